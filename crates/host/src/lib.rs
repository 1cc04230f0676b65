//! What Baldosa needs of the operating system: files, processes, HTTP requests, threads, signals, the time zone
//! and random seeds.
//!
//! This crate is internal to Baldosa, not a stable interface.
#![doc(hidden)]

pub mod atomic;
mod bot_files;
pub mod files;
mod graded;
mod java;
mod launcher;
mod log;
mod parallel;
mod process;
mod process_group;
mod proof;
mod remote_bot;
mod runner;
mod running_bot;
mod sandbox;
mod saver;
#[cfg(unix)]
mod signals;
mod silence;
mod usage;
#[cfg(windows)]
pub mod windows_console;

pub use bot_files::BotFiles;
pub use graded::{GradedProgram, Unanswered};
pub use launcher::{ProcessLauncher, SubmissionLauncher};
pub use parallel::in_parallel;
pub use proof::{prove, prove_untuned};
pub use runner::Runners;
pub use sandbox::Sandbox;
pub use saver::Saver;
#[cfg(unix)]
pub use signals::ending_signals;

/// A random seed of up to nine digits, which is easy to pass on and which no spreadsheet rounds.
pub fn fresh_seed() -> u64 {
    let clock = || std::time::UNIX_EPOCH.elapsed().map_or(0, |since| since.as_nanos() as u64);
    getrandom::u64().unwrap_or_else(|_| clock()) % 1_000_000_000
}

/// The date in UTC, so that the daily level changes for everyone at once.
pub fn today() -> baldosa_arcade::Date {
    jiff::tz::Offset::UTC.to_datetime(jiff::Timestamp::now()).date()
}

/// An RFC 3339 time, to the minute, in this machine's time zone. Any other text is kept as it is.
pub fn local_time(time: &str) -> String {
    let local = |time: jiff::Timestamp| time.to_zoned_datetime(jiff::tz::TimeZone::system());
    time.parse().map_or(time.to_owned(), |time| local(time).strftime("%Y-%m-%d %H:%M").to_string())
}
