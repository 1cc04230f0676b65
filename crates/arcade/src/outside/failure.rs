//! Why an outside bot lost its game.

use std::path::PathBuf;
use std::process::ExitStatus;
use std::time::Duration;

use baldosa_core::{Message, msg};

use super::process::LONGEST_LINE;

#[derive(Clone, Debug)]
pub(crate) enum Cause {
    CannotStart(Message),
    /// With no status, it closed its output and ran on.
    Exited(Option<ExitStatus>),
    /// For this long, and whether it had answered before.
    Silent(Duration, bool),
    EndlessLine,
    /// It answered this earlier tick once more.
    Repeated(u64),
    Nonsense(Message),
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
    /// A name for scripts.
    pub fn reason(&self) -> &'static str {
        match self.cause {
            Cause::CannotStart(_) => "cannot-start",
            Cause::Exited(_) => "exited",
            Cause::Silent(..) => "silent",
            Cause::EndlessLine | Cause::Repeated(_) => "flooded",
            Cause::Nonsense(_) => "nonsense",
        }
    }

    pub fn message(&self) -> Message {
        let cause = match &self.cause {
            Cause::CannotStart(why) | Cause::Nonsense(why) => why.clone(),
            Cause::Exited(None) => msg!("bot-closed-output"),
            Cause::Exited(Some(status)) => match status.code() {
                Some(code) => msg!("bot-exited", status = code),
                None => msg!("bot-killed", signal = status.to_string()),
            },
            Cause::Silent(time, had_answered) => {
                let id = if *had_answered { "bot-silent" } else { "bot-silent-at-start" };
                msg!(id, seconds = time.as_secs_f64().to_string())
            }
            Cause::EndlessLine => msg!("bot-endless-line", kib = LONGEST_LINE >> 10),
            &Cause::Repeated(tick) => msg!("bot-repeated", tick = tick),
        };
        msg!("bot-failed", bot = self.bot.as_str(), tick = self.tick, cause = cause)
    }
}
