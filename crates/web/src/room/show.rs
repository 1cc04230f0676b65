//! What runs in a room: a game, or a replay.

use baldosa_arcade::{Match, Outing, Playback};
use baldosa_core::scene::Scene;
use baldosa_core::{Event, Message};

pub(crate) enum Show {
    Game(Box<Outing>),
    Replay(Box<Playback>),
}

impl Show {
    pub(super) fn now(&self) -> &Match {
        match self {
            Self::Game(outing) => &outing.now,
            Self::Replay(playback) => playback.now(),
        }
    }

    pub(super) fn title(&self) -> Message {
        match self {
            Self::Game(outing) => outing.title(),
            Self::Replay(playback) => playback.now().level.heading(),
        }
    }

    pub(super) fn scene(&self) -> Scene {
        match self {
            Self::Game(outing) => outing.scene(),
            Self::Replay(playback) => playback.now().scene(),
        }
    }

    pub(super) fn seats(&self) -> Vec<String> {
        match self {
            Self::Game(outing) => {
                outing.now.seats().iter().map(|seat| seat.as_bot().name().to_owned()).collect()
            }
            Self::Replay(playback) => playback.players().to_vec(),
        }
    }

    /// Whether earlier levels count toward this one's score.
    pub(super) fn is_in_campaign(&self) -> bool {
        matches!(self, Self::Game(outing) if outing.restarts_campaign())
    }

    /// Whether drawing it, or jumping through it, is heavy work.
    pub(crate) fn is_large(&self) -> bool {
        let area = || self.scene().board.size().area();
        match self {
            Self::Game(outing) => outing.is_casual() && area() > 2_500,
            Self::Replay(playback) => playback.verdict.ticks > 100_000 || area() > 10_000,
        }
    }

    pub(super) fn is_at_end(&self) -> bool {
        match self {
            Self::Game(outing) => outing.now.outcome().is_some(),
            Self::Replay(playback) => playback.is_at_end(),
        }
    }

    /// Plays a tick. Where a game's events tell no points, the last gets the change in score.
    pub(super) fn tick(&mut self, events: &mut Vec<Event>) {
        let (before, first) = (self.now().score(), events.len());
        match self {
            Self::Game(outing) => outing.now.tick(events),
            Self::Replay(playback) => playback.step(events),
        }
        let fresh = &mut events[first..];
        if fresh.iter().all(|event| event.points == 0)
            && let Some(last) = fresh.last_mut()
            && !self.is_at_end()
        {
            last.points = (self.now().score() - before).try_into().unwrap_or(0);
        }
    }
}
