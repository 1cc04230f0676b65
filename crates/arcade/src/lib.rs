//! The layer between games and front ends: the catalog, levels, seats, matches and replays.
//!
//! It does no I/O and reads no clock. This crate is internal to Baldosa, not a stable interface.
#![doc(hidden)]

mod backup;
pub mod battlesnake;
mod catalog;
mod challenge;
mod daily;
mod dyn_game;
mod error;
pub mod external;
mod game_match;
mod level;
mod level_pool;
mod level_source;
mod lineup;
mod link;
mod match_config;
mod playback;
pub mod proof;
mod replay;
mod result;
mod saving;
pub mod store;
mod versioned;
mod worlds;

pub use backup::Backup;
pub use baldosa_vacuum::search_space;
pub use baldosa_workshop::Sheet;
pub use catalog::{CATALOG, GameEntry, Visitor, texts, visit_games};
pub use challenge::Challenge;
pub use daily::{DAILY, Daily, Date};
pub use error::{Error, FileDiagnostics, decode, io_cause};
pub use game_match::{MAX_SEATS, Match};
pub use level::Level;
pub use level_pool::{LevelPool, MAX_POOL};
pub use level_source::LevelSource;
pub use lineup::{Occupant, Options, PERSON};
pub use link::Link;
pub use match_config::MatchConfig;
pub use playback::Playback;
pub use replay::Replay;
pub use result::{ABANDONED, MatchResult, SeatResult, Viewpoint};
pub use saving::{Save, Saved};
pub use worlds::WorldEntry;

/// The default limit on the ticks of a match that has no screen.
pub const MAX_TICKS: u64 = 1_000_000;
