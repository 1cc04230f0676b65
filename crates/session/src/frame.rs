//! What a session shows at one moment, before it is translated or drawn.

use std::path::PathBuf;
use std::time::Duration;

use baldosa_arcade::store::Entry;
use baldosa_arcade::{GameEntry, Viewpoint};
use baldosa_core::Message;
use baldosa_core::scene::{Row, Scene};

use crate::{ClientId, MemberStatus, Playthrough, Saved};

pub struct Frame {
    pub game: GameEntry,
    pub tick: u64,
    /// How long this tick lasts at the current speed.
    pub tick_length: Duration,
    pub scene: Scene,
    pub status: Status,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// People are taking their seats before the first game.
    Waiting,
    Countdown(u8),
    Running,
    Paused,
    /// The game has ended, and its results are shown once it has been saved.
    Saving,
    Over,
}

impl Phase {
    /// Whether time is passing, and the game takes input.
    pub fn is_live(self) -> bool {
        matches!(self, Self::Countdown(_) | Self::Running)
    }
}

/// The part of a frame that seldom changes from one tick to the next.
#[derive(Clone, PartialEq)]
pub struct Status {
    pub title: Message,
    /// How many matches came before this one in the session.
    pub round: u32,
    pub phase: Phase,
    /// `None` if the viewers cannot change it.
    pub speed: Option<f64>,
    /// False if the session is only for watching.
    pub takes_players: bool,
    /// Whether one more person who sits down would get a new seat.
    pub can_add_seat: bool,
    /// Whether a restart goes back to the first level of a campaign.
    pub restarts_campaign: bool,
    /// For each seat, the bot that plays it when no person does, or its player in the replay.
    pub seats: Vec<String>,
    pub members: Vec<MemberStatus>,
    pub host: Option<ClientId>,
    /// For a replay, its length in ticks and its outcome.
    pub replay: Option<(u64, Message)>,
    pub results: Option<Results>,
    /// Why the last save failed, if it did.
    pub problems: Vec<Message>,
}

impl Status {
    pub fn member(&self, client: ClientId) -> Option<&MemberStatus> {
        self.members.iter().find(|member| member.client == Some(client))
    }
}

#[derive(Clone, PartialEq)]
pub struct Results {
    pub outcome: Message,
    pub won: bool,
    pub stars: u8,
    pub rows: Vec<Row>,
    pub total: i64,
    pub time: Duration,
    pub seed: u64,
    /// The best games of the ranking, or none if this game was not ranked.
    pub best: Vec<Entry>,
    /// This game's index in `best`, if it is among them.
    pub place: Option<usize>,
    pub replay: Option<PathBuf>,
    pub has_next: bool,
    pub is_between_levels: bool,
}

impl Results {
    pub(crate) fn of(playthrough: &Playthrough, saved: &Saved, viewpoint: Viewpoint) -> Self {
        let (current, entry) = (&playthrough.current, saved.entry_of(viewpoint));
        let result = current.result();
        let outcome = result.seen_from(viewpoint).outcome;
        Self {
            outcome: current.level.game.outcome_name(outcome),
            won: outcome.won,
            stars: if outcome.won || !result.outcome.won { result.stars } else { 0 },
            rows: playthrough.summary(viewpoint),
            total: playthrough.score(viewpoint),
            time: playthrough.time(),
            seed: current.seed,
            best: saved.best.clone(),
            place: saved.best.iter().position(|best| Some(best.id) == entry),
            replay: saved.replay.clone(),
            has_next: playthrough.has_next(),
            is_between_levels: playthrough.is_between_levels(),
        }
    }
}
