//! A bot's process during a game, and between games if it has asked to stay running.

use std::path::PathBuf;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};
use std::time::{Duration, Instant};

use baldosa_arcade::external::{CHOOSE, Cause, Connection, Log, Program, RunnerError};
use baldosa_core::{Message, msg};

use crate::log::LogReader;
use crate::process::Process;
use crate::runner::PreparedBot;
use crate::silence;

/// How long a program may take to exit by itself once its game has ended.
const EXIT_TIME: Duration = Duration::from_secs(1);

pub(crate) struct BotProcess {
    /// Its command and folder.
    program: (String, Option<PathBuf>),
    process: Process,
    log: LogReader,
    /// Set if a runner speaks for it. It keeps its compiled classes from being deleted.
    prepared: Option<Arc<PreparedBot>>,
    /// Whether its last game was left before it answered, so that its next line is to be dropped.
    owes_answer: bool,
    _counted: Arc<()>,
}

/// A launcher's processes. It holds those that wait for another game, and counts them all.
#[derive(Default)]
pub(crate) struct BotProcesses {
    idle: Mutex<Vec<BotProcess>>,
    counter: Arc<()>,
    /// Whether a runner stays running too. It loads its bot's file anew for each game.
    keeps_runners: bool,
}

impl std::fmt::Debug for BotProcesses {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{} processes", self.count())
    }
}

impl BotProcesses {
    pub(crate) fn keeping_runners() -> Self {
        Self { keeps_runners: true, ..Self::default() }
    }

    fn idle(&self) -> MutexGuard<'_, Vec<BotProcess>> {
        self.idle.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn count(&self) -> usize {
        Arc::strong_count(&self.counter) - 1
    }

    /// Ends idle processes until fewer than `most` run, and returns whether that was enough.
    pub(crate) fn make_room(&self, most: usize) -> bool {
        while self.count() >= most && self.idle().pop().is_some() {}
        self.count() < most
    }

    /// Connects to an idle process of this program, if there is one.
    pub(crate) fn resume(self: &Arc<Self>, program: &Program) -> Option<RunningBot> {
        let mut idle = self.idle();
        idle.retain_mut(|bot| bot.process.is_running());
        let key = (program.command.clone(), program.folder.clone());
        let index = idle.iter().position(|bot| bot.program == key)?;
        Some(self.connect(idle.remove(index)))
    }

    pub(crate) fn add(
        self: &Arc<Self>,
        program: &Program,
        process: Process,
        log: LogReader,
        prepared: Option<Arc<PreparedBot>>,
    ) -> RunningBot {
        let (program, _counted) =
            ((program.command.clone(), program.folder.clone()), self.counter.clone());
        self.connect(BotProcess { program, process, log, prepared, owes_answer: false, _counted })
    }

    fn connect(self: &Arc<Self>, bot: BotProcess) -> RunningBot {
        RunningBot {
            is_persistent: self.keeps_runners && bot.prepared.is_some(),
            bot: Some(bot),
            home: Arc::downgrade(self),
            is_asked: false,
            last_line: String::new(),
            last_send: Instant::now(),
        }
    }
}

pub(crate) struct RunningBot {
    /// It is taken only when the connection ends.
    bot: Option<BotProcess>,
    home: Weak<BotProcesses>,
    is_persistent: bool,
    /// Whether it has yet to answer the last line.
    is_asked: bool,
    last_line: String,
    last_send: Instant,
}

impl RunningBot {
    fn bot(&mut self) -> &mut BotProcess {
        self.bot.as_mut().expect("the connection is open")
    }
}

impl Connection for RunningBot {
    fn send(&mut self, line: &str) {
        (self.last_send, self.is_asked) = (Instant::now(), true);
        self.bot().process.send(line);
        line.clone_into(&mut self.last_line);
    }

    fn time_since_send(&self) -> Duration {
        self.last_send.elapsed()
    }

    fn receive(&mut self, timeout: Duration) -> Result<Option<Vec<u8>>, Cause> {
        let bot = self.bot();
        let Some(line) = bot.process.receive(timeout)? else { return Ok(None) };
        if std::mem::take(&mut bot.owes_answer) {
            return self.receive(Duration::ZERO);
        }
        if let Some(error) = bot.prepared.as_ref().and_then(|_| RunnerError::read(&line)) {
            return Err(Cause::Exited(error.message(CHOOSE)));
        }
        self.is_asked = false;
        Ok(Some(line))
    }

    fn explain_silence(&mut self) -> Message {
        let line = self.last_line.clone();
        let BotProcess { process, log, prepared, .. } = self.bot();
        match prepared {
            Some(_) => msg!("bot-hint-choose"),
            None => silence::explain(process, &line, &log.stop()),
        }
    }

    fn persist(&mut self) {
        self.is_persistent = true;
    }

    fn close(mut self: Box<Self>, last_line: Option<&str>) -> Log {
        if let Some(line) = last_line.filter(|_| self.is_persistent) {
            // A runner would exit on this line, and its bot never sees it.
            if self.bot().prepared.is_none() {
                self.bot().process.send(line);
            }
            return Log::default();
        }
        let BotProcess { process, log, .. } = self.bot.take().expect("the connection is open");
        match last_line {
            Some(line) => process.finish(line, EXIT_TIME),
            None => drop(process),
        }
        log.close()
    }
}

impl Drop for RunningBot {
    fn drop(&mut self) {
        if let Some((bot, home)) =
            self.bot.take().filter(|_| self.is_persistent).zip(self.home.upgrade())
        {
            home.idle().push(BotProcess { owes_answer: self.is_asked, ..bot });
        }
    }
}
