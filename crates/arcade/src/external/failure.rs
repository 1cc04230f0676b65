//! Why an external bot lost its game.

use std::path::PathBuf;
use std::time::Duration;

use baldosa_core::{Message, msg};

use super::traceback::Traceback;

/// The longest line that a bot may write, in bytes.
pub const LONGEST_LINE: usize = 64 << 10;
/// How many characters of a line of the log a message quotes.
const LONGEST_QUOTE: usize = 200;

#[derive(Clone, Debug)]
pub enum Cause {
    CannotStart(Message),
    /// With the compiler's errors.
    DoesNotCompile(String),
    /// It exited or closed its output, as the message says.
    Exited(Message),
    Silent {
        time: Duration,
        has_answered: bool,
        hint: Message,
    },
    LineTooLong,
    /// It answered this earlier tick again.
    Repeated(u64),
    InvalidAnswer(Message),
}

impl Cause {
    pub fn message(&self) -> Message {
        match self {
            Self::CannotStart(why) | Self::Exited(why) | Self::InvalidAnswer(why) => why.clone(),
            Self::DoesNotCompile(_) => msg!("bot-does-not-compile"),
            Self::Silent { time, has_answered, hint } => {
                let id = if *has_answered { "bot-silent" } else { "bot-silent-at-start" };
                msg!(id, seconds = time.as_secs_f64().to_string(), hint = hint.clone())
            }
            Self::LineTooLong => msg!("bot-endless-line", kib = LONGEST_LINE >> 10),
            &Self::Repeated(tick) => msg!("bot-repeated", tick = tick),
        }
    }
}

#[derive(Clone, Debug)]
pub struct Failure {
    pub bot: String,
    pub seat: usize,
    pub tick: u64,
    pub(super) cause: Cause,
    /// The end of its standard error.
    pub log: String,
    pub log_file: Option<PathBuf>,
}

impl Failure {
    /// The `reason` field of `run --json`.
    pub fn reason(&self) -> &'static str {
        match self.cause {
            Cause::CannotStart(_) | Cause::DoesNotCompile(_) => "cannot-start",
            Cause::Exited(_) => "exited",
            Cause::Silent { .. } => "silent",
            Cause::LineTooLong | Cause::Repeated(_) => "flooded",
            Cause::InvalidAnswer(_) => "nonsense",
        }
    }

    pub fn message(&self) -> Message {
        msg!("bot-failed", bot = self.bot.as_str(), tick = self.tick, cause = self.cause.message())
    }

    /// The message with the bot's own error, for where there is no room for the whole log.
    pub fn summary(&self) -> Message {
        let has_exited = matches!(self.cause, Cause::Exited(_));
        match self.log.lines().last() {
            Some(last) if has_exited && Traceback::find(&self.log).is_none() => {
                msg!("bot-failed-saying", failure = self.message(), words = quote(last))
            }
            _ => with_place(self.message(), &self.log),
        }
    }
}

/// Adds the error, the file and the line to a message, if the log ends with a traceback.
pub fn with_place(failure: Message, log: &str) -> Message {
    let Some(Traceback { error, file, line }) = Traceback::find(log) else { return failure };
    msg!("bot-failed-at", failure = failure, file = quote(file), line = line, error = quote(error))
}

fn quote(line: &str) -> String {
    line.trim().chars().take(LONGEST_QUOTE).collect()
}
