//! Outside bots: programs that take a seat, and speak JSON lines. See `docs/protocol.md`.

mod failure;
mod log;
mod process;
mod protocol;
mod words;

use std::path::PathBuf;
use std::sync::Arc;
use std::time::{Duration, Instant};

use baldosa_core::{Message, msg};

pub(crate) use failure::Cause;
pub use failure::Failure;
use log::Log;
use process::Process;
pub(crate) use protocol::{LONGEST_NOTE, Reply, last_line, line};

pub use words::quoted;

/// What marks a bot's name as a command.
pub const PREFIX: &str = "exec:";
/// How long a program may take to end by itself, once its game has.
const FAREWELL: Duration = Duration::from_secs(1);

/// What is wrong with a line as an answer to tick 1, in a game of waiting. For `fuzz/`.
#[cfg(feature = "fuzzing")]
pub fn fault_in_answer(line: &[u8]) -> Option<Message> {
    let cause = Reply::read(line, 1, &["wait"]).err()?;
    let (bot, log, log_file) = Default::default();
    Some(Failure { bot, seat: 0, tick: 1, cause, log, log_file }.message())
}

/// What outside bots are granted.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Terms {
    /// To start, and give the first answer. `None` is for ever.
    pub start_time: Option<Duration>,
    pub move_time: Option<Duration>,
    /// A folder for each game's standard error.
    pub logs: Option<PathBuf>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Program {
    /// What results and replays call it.
    pub name: String,
    pub command: String,
    /// Where it runs, if not where Baldosa does. It is absolute.
    pub folder: Option<PathBuf>,
    /// Never empty.
    words: Vec<String>,
    terms: Terms,
}

impl Program {
    pub fn new(command: &str, terms: &Terms) -> Result<Self, Message> {
        let words = words::split(command)
            .ok_or_else(|| msg!("bot-open-quote", command = Message::excerpt(command)))?;
        if words.is_empty() {
            return Err(msg!("bot-no-command"));
        }
        let (name, command) = (format!("{PREFIX}{command}"), command.to_owned());
        Ok(Self { name, command, folder: None, words, terms: terms.clone() })
    }

    pub fn named(self, name: String, folder: Option<PathBuf>) -> Self {
        Self { name, folder, ..self }
    }
}

/// A program in its seat, for one game. It starts when it is first asked, and ends when dropped.
pub(crate) struct Guest {
    program: Arc<Program>,
    process: Option<Process>,
    log: Log,
    /// The tick that it has yet to answer, and when it was asked.
    question: Option<(u64, Instant)>,
    reply: Option<Reply>,
    has_answered: bool,
}

impl Guest {
    pub(crate) fn new(program: Arc<Program>) -> Self {
        let log = Log::default();
        Self { program, process: None, log, question: None, reply: None, has_answered: false }
    }

    pub(crate) fn has_started(&self) -> bool {
        self.process.is_some()
    }

    /// `label` names its log.
    pub(crate) fn start(&mut self, label: &str) -> Result<(), Cause> {
        let (process, errors) = Process::start(&self.program)?;
        self.process = Some(process);
        self.log = Log::drain(errors, self.program.terms.logs.as_deref(), label)?;
        Ok(())
    }

    /// Whether it has neither a question to answer nor an answer to be played.
    pub(crate) fn is_idle(&self) -> bool {
        self.question.is_none() && self.reply.is_none()
    }

    pub(crate) fn ask(&mut self, tick: u64, line: &str) {
        self.question = Some((tick, Instant::now()));
        self.process.iter_mut().for_each(|process| process.send(line));
    }

    /// For how long it has owed an answer.
    pub(crate) fn delay(&self) -> Option<Duration> {
        self.question.map(|(_, asked)| asked.elapsed())
    }

    /// The time that it has for the answer that it owes.
    fn allowance(&self) -> Option<Duration> {
        let terms = &self.program.terms;
        if self.has_answered { terms.move_time } else { terms.start_time }
    }

    /// Whether a game on screen stands still for it: as it starts, or if it has no limit.
    pub(crate) fn holds_the_game(&self) -> bool {
        self.delay().is_some_and(|delay| {
            self.allowance().is_none_or(|allowed| !self.has_answered && delay < allowed)
        })
    }

    /// What to tell those who watch, if it keeps them waiting.
    pub(crate) fn excuse(&self) -> Option<Message> {
        let seconds = self.delay()?.as_secs();
        let bot = self.program.name.as_str();
        match (self.has_answered, seconds) {
            (true, 0) => None,
            (true, _) => Some(msg!("bot-late", bot = bot, seconds = seconds)),
            (false, ..3) => Some(msg!("bot-starting", bot = bot)),
            (false, _) => Some(msg!("bot-never-answered", bot = bot, seconds = seconds)),
        }
    }

    /// Waits up to `patience` for the answer that it owes. `actions` are the game's names for them.
    pub(crate) fn listen(&mut self, patience: Duration, actions: &[&str]) -> Result<(), Cause> {
        if let (Some((tick, _)), Some(process)) = (self.question, &mut self.process)
            && let Some(line) = process.receive(patience)?
        {
            self.reply = Some(Reply::read(&line, tick, actions)?);
            (self.question, self.has_answered) = (None, true);
        }
        Ok(())
    }

    /// As `listen`, and it fails once its time is up.
    pub(crate) fn demand(&mut self, patience: Duration, actions: &[&str]) -> Result<(), Cause> {
        let (Some(allowed), Some(delay)) = (self.allowance(), self.delay()) else {
            return self.listen(patience, actions);
        };
        let left = allowed.saturating_sub(delay);
        self.listen(patience.min(left), actions)?;
        match self.question {
            Some(_) if left.is_zero() => Err(Cause::Silent(allowed, self.has_answered)),
            _ => Ok(()),
        }
    }

    pub(crate) fn take_reply(&mut self) -> Option<Reply> {
        self.reply.take()
    }

    /// Tells it the end, and gives it a moment to finish.
    pub(crate) fn dismiss(mut self, line: &str) {
        if let Some(process) = self.process.take() {
            process.finish(line, FAREWELL);
        }
        self.log.close();
    }

    pub(crate) fn expel(mut self, seat: usize, tick: u64, cause: Cause) -> Failure {
        self.process = None;
        let (log, log_file) = self.log.close();
        Failure { bot: self.program.name.clone(), seat, tick, cause, log, log_file }
    }
}
