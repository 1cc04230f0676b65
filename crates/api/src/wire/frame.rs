//! What a room sends to a page.

use serde::Serialize;
use ts_rs::TS;

use super::board::{Actor, Board, Cell, Figure, Layers, Picture, Stack};
use super::records::Entry;

#[derive(Serialize, TS)]
#[serde(untagged)]
pub enum RoomMessage {
    Frame(Box<Frame>),
    /// The connection has ended for good, for this reason.
    Closed {
        closed: String,
    },
    /// Tells the page that the connection is alive.
    Heartbeat {},
}

/// Whatever is left out has not changed. A connection's first frame has a board, panels and a
/// status.
#[derive(Serialize, TS)]
pub struct Frame {
    pub tick: u64,
    /// The milliseconds that actors take to reach their cells.
    pub glide: u64,
    pub focus: Vec<Cell>,
    pub actors: Vec<Actor>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub board: Option<Board>,
    /// Places to point to while they are out of sight. The id of each is the seat that it is for.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub pointers: Option<Vec<Actor>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub figures: Option<Vec<Figure>>,
    /// The cells that changed, each by its index in the board.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub changes: Option<Vec<(usize, Layers)>>,
    /// `null` stands for a panel that has not changed.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub panels: Option<Vec<Option<Panel>>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub prompts: Option<Vec<Prompt>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub status: Option<Status>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub events: Option<Vec<GameEvent>>,
    /// New stacks, which take the next free numbers.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub stacks: Option<Vec<Stack>>,
}

#[derive(Serialize, TS)]
pub struct Row {
    pub icon: Option<u32>,
    pub label: String,
    pub value: Option<String>,
}

#[derive(Serialize, TS)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Panel {
    Rows { rows: Vec<Row> },
    Gauge { row: Row, part: u32, whole: u32, color: String },
    Trend { label: String, value: u64 },
    Pictures { pictures: Vec<CaptionedPicture> },
    Gap,
}

#[derive(Serialize, TS)]
pub struct CaptionedPicture {
    pub caption: String,
    pub picture: Picture,
}

#[derive(Serialize, TS)]
pub struct Prompt {
    pub seat: Option<usize>,
    pub controls: Vec<&'static str>,
    pub text: String,
    pub color: String,
}

#[derive(Serialize, TS)]
pub struct GameEvent {
    pub id: &'static str,
    pub cell: Cell,
    pub points: i32,
    pub text: String,
    pub cue: Cue,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum Cue {
    Gain,
    Success,
    Knock,
    Whoosh,
    Notice,
    Mishap,
}

impl From<baldosa_core::Cue> for Cue {
    fn from(cue: baldosa_core::Cue) -> Self {
        match cue {
            baldosa_core::Cue::Gain => Self::Gain,
            baldosa_core::Cue::Success => Self::Success,
            baldosa_core::Cue::Knock => Self::Knock,
            baldosa_core::Cue::Whoosh => Self::Whoosh,
            baldosa_core::Cue::Notice => Self::Notice,
            baldosa_core::Cue::Mishap => Self::Mishap,
        }
    }
}

#[derive(Serialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum Phase {
    Waiting,
    Countdown,
    Running,
    Paused,
    Saving,
    Over,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Status {
    pub phase: Phase,
    /// Whether the game runs with no seat able to act, as it does between two rounds.
    pub is_interval: bool,
    /// The number that the countdown shows.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub count: Option<u8>,
    pub game: &'static str,
    pub title: String,
    /// The index of the level's world, or 0 if it is in none.
    pub world: usize,
    pub round: u32,
    pub speed: Option<f64>,
    pub takes_players: bool,
    /// Whether one more person who sits down gets a new seat.
    pub can_grow: bool,
    /// Whether a watcher who finds no seat can wait for one to be added for the next game.
    pub can_queue: bool,
    /// Whether this page is waiting for a seat.
    pub is_queued: bool,
    /// Whether leaving or restarting should first end the campaign, so that it can be signed.
    pub can_end_campaign: bool,
    pub restarts_campaign: bool,
    pub seats: Vec<Seat>,
    pub watchers: Vec<String>,
    /// The other devices in the room.
    pub others: Vec<Member>,
    /// The seat of each person at this device.
    pub mine: Vec<usize>,
    pub has_played: bool,
    /// `null` while no player is connected.
    pub host: Option<String>,
    pub is_host: bool,
    pub problems: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub replay: Option<ReplayEnd>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub results: Option<Results>,
}

#[derive(Serialize, TS)]
pub struct Seat {
    /// The bot that plays the seat when no person does, or its player in a replay.
    pub player: String,
    pub holder: Option<SeatHolder>,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct SeatHolder {
    pub name: String,
    pub away: bool,
    /// Whether this page may take the seat.
    pub is_open: bool,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Member {
    /// It stays the same when the member reconnects.
    pub number: u32,
    pub name: String,
    pub away: bool,
    pub is_seated: bool,
    pub is_queued: bool,
}

#[derive(Serialize, TS)]
pub struct ReplayEnd {
    pub ticks: u64,
    pub outcome: String,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Results {
    pub outcome: String,
    pub won: bool,
    /// `null` for a game that was taken over from a replay, or that a bot demonstrated.
    pub stars: Option<u8>,
    pub notes: Vec<String>,
    /// The label of a button that sends `accept-offer`.
    pub offer: Option<String>,
    /// The result of a daily level, as a line to copy.
    pub share_line: Option<String>,
    pub rows: Vec<Row>,
    /// `null` on a screen that rivals share.
    pub total: Option<i64>,
    pub total_label: String,
    pub time: String,
    /// As text, since a JavaScript number cannot hold every seed.
    pub seed: String,
    pub best: Vec<Entry>,
    /// This game's entry, if it is among the best.
    pub own: Option<OwnEntry>,
    pub replay: Option<String>,
    pub has_next: bool,
    pub is_midway: bool,
}

#[derive(Serialize, TS)]
pub struct OwnEntry {
    pub place: usize,
    pub name: String,
}
