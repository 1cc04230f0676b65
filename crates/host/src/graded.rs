//! A student's program while it is graded. One process plays game after game, and is started anew
//! after a failure.
//!
//! Its time is the CPU time that it uses and the time that it sleeps, so that other work on the
//! machine takes nothing from it. Where the system does not tell those, it is the clock's time.

use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::{Duration, Instant};

use baldosa_arcade::external::{Cause, SourceLanguage};

use crate::log::LogReader;
use crate::process::Process;
use crate::runner::PreparedBot;
use crate::{BotFiles, Runners, usage};

const POLL_INTERVAL: Duration = Duration::from_millis(10);
/// A new process has this much more time for its first game.
const START_TIME: Duration = Duration::from_secs(1);

/// Why a program did not answer. It has been ended.
pub enum Unanswered {
    OutOfTime,
    /// With the end of its standard error.
    Failed(Cause, String),
    Interrupted,
}

pub struct GradedProgram<'a> {
    runners: &'a Runners,
    files: &'a BotFiles,
    bot: PreparedBot,
    running: Option<Running>,
    stop: &'a AtomicBool,
}

struct Running {
    process: Process,
    log: LogReader,
    /// The time that it has been waited for, or where CPU time is known, that it has slept.
    waited: Duration,
    /// What [`Self::time_used`] may reach in this game.
    deadline: Duration,
    last_check: Instant,
}

impl<'a> GradedProgram<'a> {
    /// `main` is the one of `files` that has the functions. Setting `stop` interrupts any wait.
    pub fn new(
        runners: &'a Runners,
        language: SourceLanguage,
        files: &'a BotFiles,
        main: &Path,
        stop: &'a AtomicBool,
    ) -> Result<Self, Cause> {
        let bot = runners.prepare(language, files, main, main)?;
        Ok(Self { runners, files, bot, running: None, stop })
    }

    /// Gives it this much time for the lines that follow, and first starts it if need be.
    pub fn begin_game(&mut self, time: Duration) -> Result<(), Cause> {
        match &mut self.running {
            Some(running) => running.deadline = running.time_used() + time,
            None => {
                let (process, stderr) =
                    Process::start(self.runners.launch_bot(&self.bot, Some(self.files))?)?;
                let (log, deadline) = (LogReader::start(stderr, None, "")?, START_TIME + time);
                let (waited, last_check) = (Duration::ZERO, Instant::now());
                self.running = Some(Running { process, log, waited, deadline, last_check });
            }
        }
        Ok(())
    }

    /// Sends a line of a game that has begun, and waits for the answer.
    pub fn ask(&mut self, line: &str) -> Result<Vec<u8>, Unanswered> {
        let mut running = self.running.take().expect("a game has begun");
        running.process.send(line);
        loop {
            let began = Instant::now();
            let answer = match running.process.receive(POLL_INTERVAL) {
                Ok(answer) => answer,
                Err(cause) => {
                    let Running { process, log, .. } = running;
                    let folder = scratch_prefix(&process);
                    drop(process);
                    return Err(Unanswered::Failed(
                        cause,
                        log.close().last_lines.replace(&folder, ""),
                    ));
                }
            };
            running.count_wait(began, answer.is_some());
            if self.stop.load(Relaxed) {
                return Err(Unanswered::Interrupted);
            } else if running.is_out_of_time() {
                return Err(Unanswered::OutOfTime);
            } else if let Some(answer) = answer {
                self.running = Some(running);
                return Ok(answer);
            }
        }
    }

    /// Removes the name of its temporary folder from a traceback.
    pub fn without_folder(&self, log: &str) -> String {
        let folder = self.running.as_ref().map(|running| scratch_prefix(&running.process));
        folder.map_or(log.to_owned(), |folder| log.replace(&folder, ""))
    }

    /// Ends it, so that the next game starts a new process.
    pub fn end(&mut self) {
        self.running = None;
    }
}

fn scratch_prefix(process: &Process) -> String {
    process.scratch.as_ref().expect("it runs in a copy").path().join("").display().to_string()
}

impl Running {
    fn count_wait(&mut self, began: Instant, has_answered: bool) {
        if !cfg!(target_os = "linux") {
            self.waited += began.elapsed();
        } else if !has_answered && !self.process.id().is_some_and(usage::is_working) {
            self.waited += POLL_INTERVAL;
        }
    }

    fn time_used(&self) -> Duration {
        self.waited + self.process.cpu_time().unwrap_or_default()
    }

    /// It asks the system only now and then, since most answers take less time than asking does.
    fn is_out_of_time(&mut self) -> bool {
        let is_due = self.last_check.elapsed() >= POLL_INTERVAL;
        if is_due {
            self.last_check = Instant::now();
        }
        is_due && self.time_used() > self.deadline
    }
}
