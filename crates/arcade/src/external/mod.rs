//! External bots: programs that take a seat and exchange lines of JSON. See `docs/protocol.md`.
//!
//! This module holds the protocol and its time limits. A [`Launcher`] does the I/O.

mod bot;
mod failure;
mod move_times;
mod program;
mod reply;
mod runner;
mod setup;
mod shell_words;
mod starter;
mod traceback;

pub(crate) use bot::{Answer, ExternalBot};
pub use failure::{Cause, Failure, LONGEST_LINE, with_place};
pub use move_times::MoveTimes;
pub use program::{BotLimits, Connection, Launcher, Log, PREFIX, Program};
pub use reply::{LONGEST_NOTE, Reply};
pub use runner::{CHOOSE, RunnerError, SourceLanguage};
pub(crate) use setup::observation;
pub use shell_words::{PYTHON, quoted};
pub use starter::starter_in;

/// What is wrong with a line as the answer to tick 1 of a game whose only action is `wait`.
#[cfg(feature = "fuzzing")]
pub fn error_in_answer(line: &[u8]) -> Option<baldosa_core::Message> {
    let cause = reply::Reply::read(line, 1, &["wait"]).err()?;
    let (bot, log, log_file) = Default::default();
    Some(Failure { bot, seat: 0, tick: 1, cause, log, log_file }.message())
}
