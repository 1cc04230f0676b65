//! Runs external bots as child processes.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, Instant};

use baldosa_arcade::external::{BotLimits, Cause, Connection, Launcher, Log, Program};
use baldosa_core::{Message, msg};

use crate::log::LogReader;
use crate::process::Process;
use crate::runner::{self, Runner, Runners};
use crate::silence;

/// How long a program may take to exit by itself once its game has ended.
const EXIT_TIME: Duration = Duration::from_secs(1);

#[derive(Debug, Default)]
pub struct ProcessLauncher {
    limits: BotLimits,
    logs: Option<PathBuf>,
    runners: Runners,
}

impl ProcessLauncher {
    /// `logs` is the folder in which each game's standard error is saved.
    pub fn new(limits: BotLimits, logs: Option<PathBuf>) -> Self {
        Self { limits, logs, runners: Runners::default() }
    }
}

impl Launcher for ProcessLauncher {
    fn limits(&self) -> BotLimits {
        self.limits
    }

    fn launch(&self, program: &Program, label: &str) -> Result<Box<dyn Connection>, Cause> {
        let file = Path::new(&program.words[0]);
        let runner = program.language.map(|language| self.runners.get(file, language));
        let runner = runner.transpose()?;
        let words = match runner.as_ref().map(|runner| &runner.command) {
            None => program.words.iter().map(OsString::from).collect(),
            Some(Ok(words)) => words.clone(),
            Some(Err(errors)) => return Ok(Box::new(CompileErrors(errors.clone()))),
        };
        let (process, stderr) = Process::start(&words, program.folder.as_deref())?;
        let log = LogReader::start(stderr, self.logs.as_deref(), label)?;
        let (last_line, last_send) = (String::new(), Instant::now());
        Ok(Box::new(RunningBot { process, log, last_line, last_send, runner }))
    }
}

struct RunningBot {
    process: Process,
    log: LogReader,
    last_line: String,
    last_send: Instant,
    runner: Option<Arc<Runner>>,
}

impl Connection for RunningBot {
    fn send(&mut self, line: &str) {
        self.last_send = Instant::now();
        self.process.send(line);
        line.clone_into(&mut self.last_line);
    }

    fn time_since_send(&self) -> Duration {
        self.last_send.elapsed()
    }

    fn receive(&mut self, timeout: Duration) -> Result<Option<Vec<u8>>, Cause> {
        self.process.receive(timeout).map_err(|cause| {
            let status = self.runner.as_ref().and(self.process.exit_code());
            status.and_then(runner::explain_exit).map_or(cause, Cause::Exited)
        })
    }

    fn explain_silence(&mut self) -> Message {
        match self.runner {
            Some(_) => msg!("bot-hint-choose"),
            None => silence::explain(&mut self.process, &self.last_line, &self.log.stop()),
        }
    }

    fn close(self: Box<Self>, last_line: Option<&str>) -> Log {
        match last_line {
            Some(line) => self.process.finish(line, EXIT_TIME),
            None => drop(self.process),
        }
        self.log.close()
    }
}

/// Stands in for a bot that does not compile. The compiler's errors are its log.
struct CompileErrors(String);

impl Connection for CompileErrors {
    fn send(&mut self, _: &str) {}

    fn time_since_send(&self) -> Duration {
        Duration::ZERO
    }

    fn receive(&mut self, _: Duration) -> Result<Option<Vec<u8>>, Cause> {
        Err(Cause::CannotStart(self.explain_silence()))
    }

    fn explain_silence(&mut self) -> Message {
        msg!("bot-does-not-compile")
    }

    fn close(self: Box<Self>, _: Option<&str>) -> Log {
        Log { last_lines: self.0, file: None }
    }
}
