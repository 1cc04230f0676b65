//! The middle between games and front ends: the catalog, level files, seats, matches and replays.
//!
//! This crate is plumbing between Baldosa's crates, not a stable interface.
#![doc(hidden)]

mod catalog;
mod clock;
mod error;
pub mod files;
mod level;
mod lineup;
mod outing;
pub mod outside;
mod play;
mod playback;
mod proof;
mod replay;
mod running;
mod stage;
pub mod store;

pub use baldosa_workshop::Sheet;
pub use catalog::{CATALOG, Cabinet, Visitor, texts, visit_games};
pub use clock::Clock;
pub use error::{Error, Faults};
pub use level::Level;
pub use lineup::{Occupant, Options};
pub use outing::{Outing, Receipt};
pub use playback::Playback;
pub use proof::{Proof, Trial, Witness};
pub use replay::Replay;
pub use running::{Match, Verdict};
pub use stage::{Prepared, Stage};

/// Ticks after which a game with no screen is cut short, unless told otherwise.
pub const MAX_TICKS: u64 = 1_000_000;

/// A seed of up to nine digits, which is easy to pass on, and which no spreadsheet rounds.
pub fn fresh_seed() -> u64 {
    let clock = || std::time::UNIX_EPOCH.elapsed().map_or(0, |since| since.as_nanos() as u64);
    getrandom::u64().unwrap_or_else(|_| clock()) % 1_000_000_000
}
