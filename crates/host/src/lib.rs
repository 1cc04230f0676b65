//! What Baldosa needs of the operating system: files, processes, threads and random seeds.
//!
//! This crate is internal to Baldosa, not a stable interface.
#![doc(hidden)]

pub mod files;
mod launcher;
mod log;
mod process;
mod proof;

pub use launcher::ProcessLauncher;
pub use proof::{prove, prove_untuned};

/// A random seed of up to nine digits, which is easy to pass on and which no spreadsheet rounds.
pub fn fresh_seed() -> u64 {
    let clock = || std::time::UNIX_EPOCH.elapsed().map_or(0, |since| since.as_nanos() as u64);
    getrandom::u64().unwrap_or_else(|_| clock()) % 1_000_000_000
}
