//! Runs external bots as child processes.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use baldosa_arcade::external::{BotLimits, Cause, Connection, Launcher, Log, Program};

use crate::log::LogReader;
use crate::process::Process;

/// How long a program may take to exit by itself once its game has ended.
const EXIT_TIME: Duration = Duration::from_secs(1);

#[derive(Debug, Default)]
pub struct ProcessLauncher {
    pub limits: BotLimits,
    /// The folder in which each game's standard error is saved.
    pub logs: Option<PathBuf>,
}

impl Launcher for ProcessLauncher {
    fn limits(&self) -> BotLimits {
        self.limits
    }

    fn launch(&self, program: &Program, label: &str) -> Result<Box<dyn Connection>, Cause> {
        let (process, stderr) = Process::start(program)?;
        let log = LogReader::start(stderr, self.logs.as_deref(), label)?;
        Ok(Box::new(RunningBot { process, log, last_send: Instant::now() }))
    }
}

struct RunningBot {
    process: Process,
    log: LogReader,
    last_send: Instant,
}

impl Connection for RunningBot {
    fn send(&mut self, line: &str) {
        self.last_send = Instant::now();
        self.process.send(line);
    }

    fn time_since_send(&self) -> Duration {
        self.last_send.elapsed()
    }

    fn receive(&mut self, timeout: Duration) -> Result<Option<Vec<u8>>, Cause> {
        self.process.receive(timeout)
    }

    fn close(self: Box<Self>, last_line: Option<&str>) -> Log {
        match last_line {
            Some(line) => self.process.finish(line, EXIT_TIME),
            None => drop(self.process),
        }
        self.log.close()
    }
}
