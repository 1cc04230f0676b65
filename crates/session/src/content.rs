//! What a session shows: a game that is being played, or a replay.

use baldosa_arcade::{Match, Playback, Viewpoint};
use baldosa_core::scene::Scene;
use baldosa_core::{Event, Message};

use crate::Playthrough;

pub enum Content {
    Game(Box<Playthrough>),
    /// `fresh_seed` is for restarts after someone has taken the replay over.
    Replay {
        playback: Box<Playback>,
        fresh_seed: fn() -> u64,
    },
}

impl Content {
    pub fn game(playthrough: Playthrough) -> Self {
        Self::Game(Box::new(playthrough))
    }

    pub fn replay(playback: Playback, fresh_seed: fn() -> u64) -> Self {
        Self::Replay { playback: Box::new(playback), fresh_seed }
    }

    pub fn current(&self) -> &Match {
        match self {
            Self::Game(playthrough) => &playthrough.current,
            Self::Replay { playback, .. } => playback.current(),
        }
    }

    pub(crate) fn playthrough(&mut self) -> Option<&mut Playthrough> {
        if let Self::Game(playthrough) = self { Some(playthrough) } else { None }
    }

    pub(crate) fn title(&self) -> Message {
        match self {
            Self::Game(playthrough) => playthrough.title(),
            Self::Replay { playback, .. } => playback.current().level.heading(),
        }
    }

    pub(crate) fn world(&self) -> usize {
        let Self::Game(playthrough) = self else { return 0 };
        playthrough.source().world.as_ref().map_or(0, |world| world.index)
    }

    pub(crate) fn scene(&self, viewpoint: Viewpoint) -> Scene {
        let heading = match self {
            Self::Game(playthrough) => playthrough.score_rows(viewpoint),
            Self::Replay { .. } => {
                Vec::from_iter(self.current().score_row(None, self.current().score()))
            }
        };
        self.current().scene_for(viewpoint, heading)
    }

    /// For each seat, the bot that plays it when no person does, or its player in the replay.
    pub(crate) fn seat_names(&self) -> Vec<String> {
        match self {
            Self::Game(playthrough) => {
                let seats = playthrough.current.seats().iter();
                seats.map(|seat| seat.as_bot().name().to_owned()).collect()
            }
            Self::Replay { playback, .. } => playback.players().to_vec(),
        }
    }

    pub(crate) fn has_earlier_levels(&self) -> bool {
        matches!(self, Self::Game(playthrough) if playthrough.has_earlier_levels())
    }

    pub(crate) fn is_at_end(&self) -> bool {
        match self {
            Self::Game(playthrough) => playthrough.current.outcome().is_some(),
            Self::Replay { playback, .. } => playback.is_at_end(),
        }
    }

    /// Plays a tick. If none of its events has points, the last one gets the change in a
    /// score that all seats share.
    pub(crate) fn tick(&mut self, events: &mut Vec<Event>) {
        let (score_before, first) = (self.current().score(), events.len());
        match self {
            Self::Game(playthrough) => playthrough.current.tick(events),
            Self::Replay { playback, .. } => playback.step(events),
        }
        let new_events = &mut events[first..];
        if new_events.iter().all(|event| event.points == 0)
            && let Some(last) = new_events.last_mut()
            && !self.is_at_end()
            && !self.current().level.game.is_per_seat
        {
            last.points = (self.current().score() - score_before).try_into().unwrap_or(0);
        }
    }
}
