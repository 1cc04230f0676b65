//! What a room shows at one moment, the same for every page and in no language yet.

use std::sync::Arc;
use std::time::Duration;

use baldosa_arcade::store::Entry;
use baldosa_arcade::{Cabinet, Outing, Receipt};
use baldosa_core::scene::{Panel, Prompt, Row};
use baldosa_core::{Cell, Event, Message};
use baldosa_paint::Drawing;
use serde::Serialize;

use super::company::{Guest, Visit};

#[derive(Clone)]
pub(crate) enum Bulletin {
    Opening,
    Frame(Arc<Frame>),
    Closed(Message),
}

pub(crate) struct Frame {
    pub(crate) game: Cabinet,
    pub(crate) tick: u64,
    /// How long things take to move to where this frame has them; zero after a jump.
    pub(crate) glide: Duration,
    pub(crate) drawing: Drawing,
    pub(crate) focus: Vec<Cell>,
    pub(crate) panels: Vec<Panel>,
    pub(crate) prompts: Vec<Prompt>,
    /// Since the frame before.
    pub(crate) events: Vec<Event>,
    pub(crate) status: Status,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase", tag = "phase", content = "count")]
pub(crate) enum Phase {
    /// Before the first game, while people take their seats.
    Waiting,
    Countdown(u8),
    Running,
    Paused,
    Over,
}

/// What seldom changes from one tick to the next.
#[derive(Clone, PartialEq)]
pub(crate) struct Status {
    pub(crate) title: Message,
    /// Counts the matches that the room has had.
    pub(crate) round: u32,
    pub(crate) phase: Phase,
    /// Where it is the viewers' to choose.
    pub(crate) speed: Option<f64>,
    pub(crate) takes_players: bool,
    /// Whether one more who sits down would get a new seat.
    pub(crate) can_grow: bool,
    pub(crate) restarts_campaign: bool,
    /// For each seat, the bot that is in it if no person is, or who played it in a replay.
    pub(crate) seats: Vec<String>,
    pub(crate) guests: Vec<Guest>,
    pub(crate) host: Option<Visit>,
    /// The length of a replay, and how it ends.
    pub(crate) replay: Option<(u64, Message)>,
    pub(crate) results: Option<Results>,
    /// What could not be saved.
    pub(crate) problems: Vec<Message>,
}

impl Status {
    pub(crate) fn guest(&self, visit: Visit) -> Option<&Guest> {
        self.guests.iter().find(|guest| guest.visit == Some(visit))
    }
}

#[derive(Clone, PartialEq)]
pub(crate) struct Results {
    pub(crate) outcome: Message,
    pub(crate) won: bool,
    pub(crate) stars: u8,
    pub(crate) rows: Vec<Row>,
    pub(crate) total: i64,
    pub(crate) time: Duration,
    pub(crate) seed: u64,
    /// The best games, and this one's id.
    pub(crate) ranking: Option<(Vec<Entry>, i64)>,
    /// The name of its file.
    pub(crate) replay: Option<String>,
    pub(crate) has_next: bool,
    pub(crate) is_midway: bool,
}

impl Results {
    pub(super) fn of(outing: &Outing, receipt: Receipt) -> Self {
        let verdict = outing.now.verdict();
        Self {
            outcome: outing.now.level.game.outcome_name(verdict.outcome),
            won: verdict.outcome.won,
            stars: verdict.stars,
            rows: outing.summary(),
            total: outing.score(),
            time: outing.time(),
            seed: outing.now.seed,
            ranking: receipt.ranking,
            replay: receipt.replay.as_deref().map(super::replay_name),
            has_next: outing.has_next(),
            is_midway: outing.is_midway(),
        }
    }
}
