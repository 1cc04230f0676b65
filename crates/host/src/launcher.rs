//! Runs external bots as child processes.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use baldosa_arcade::Error;
use baldosa_arcade::external::{
    BotLimits, CHOOSE, Cause, Connection, Launcher, Log, PREFIX, Program, RunnerError,
    SourceLanguage, quoted,
};
use baldosa_core::{Message, msg};

use crate::files::file_name;
use crate::log::LogReader;
use crate::process::{Launch, Process};
use crate::runner::{PreparedBot, launch_in_place};
use crate::{BotFiles, Runners, Sandbox, silence};

/// How long a program may take to exit by itself once its game has ended.
const EXIT_TIME: Duration = Duration::from_secs(1);

type Prepared = Result<Arc<PreparedBot>, Cause>;

#[derive(Debug, Default)]
pub struct ProcessLauncher {
    limits: BotLimits,
    logs: Option<PathBuf>,
    runners: Runners,
    /// Each source file, by its path and its texts, so that it is compiled once for all games.
    prepared: Mutex<BTreeMap<(PathBuf, BotFiles), Prepared>>,
}

impl ProcessLauncher {
    /// `logs` is the folder in which each game's standard error is saved.
    pub fn new(limits: BotLimits, logs: Option<PathBuf>, sandbox: Option<Sandbox>) -> Self {
        Self { limits, logs, runners: Runners::new(sandbox), prepared: Mutex::default() }
    }

    fn source_file(
        &self,
        path: &Path,
        language: SourceLanguage,
    ) -> Result<(Launch, Arc<PreparedBot>), Cause> {
        let (mut files, main) = (BotFiles::default(), PathBuf::from(file_name(path)));
        files.add(path).map_err(cannot_start)?;
        refuse_whole_program(path, &files.text(&main), language)?;
        let is_confined = self.runners.is_confined();
        let prepare = || {
            let place = if is_confined { &main } else { path };
            self.runners.prepare(language, &files, &main, place).map(Arc::new)
        };
        let mut prepared = self.prepared.lock().unwrap_or_else(PoisonError::into_inner);
        let bot =
            prepared.entry((path.to_owned(), files.clone())).or_insert_with(prepare).clone()?;
        drop(prepared);
        Ok((self.runners.launch_bot(&bot, is_confined.then_some(&files))?, bot))
    }

    /// In the sandbox, a command gets a copy of each file and folder that it names.
    fn command(&self, program: &Program) -> Result<Launch, Cause> {
        let mut words = Vec::from_iter(program.words.iter().map(OsString::from));
        if !self.runners.is_confined() {
            return Ok(launch_in_place(&words, program.folder.as_deref()));
        }
        let (folder, mut files) =
            (program.folder.as_deref().unwrap_or(".".as_ref()), BotFiles::default());
        let real_folder = folder.canonicalize().unwrap_or_default();
        for (index, word) in words.iter_mut().enumerate() {
            let Ok(path) = folder.join(&word).canonicalize() else { continue };
            // A program that is found on the path, or that belongs to the system, stays where it is.
            let is_own =
                index > 0 || Path::new(word).is_relative() && program.words[0].contains('/');
            // The folder that it was started from may hold other people's work.
            if is_own && !real_folder.starts_with(&path) && (path.is_file() || path.is_dir()) {
                files.add(&path).map_err(cannot_start)?;
                *word = Path::new(".").join(file_name(&path)).into();
            }
        }
        let program = Path::new(&words[0]);
        let readable = Vec::from_iter(program.is_absolute().then_some(program));
        self.runners.launch_in_copy(&words, &files, &readable)
    }
}

fn cannot_start(error: Error) -> Cause {
    Cause::CannotStart(error.message())
}

/// A file that reads standard input, as those of `new-bot` do, speaks the protocol itself.
fn refuse_whole_program(path: &Path, source: &str, language: SourceLanguage) -> Result<(), Cause> {
    let input = match language {
        SourceLanguage::Python => "sys.stdin",
        SourceLanguage::JavaScript => "process.stdin",
        SourceLanguage::Java => "System.in",
    };
    if !source.contains(input) || !source.contains("tick") {
        return Ok(());
    }
    let program = language.interpreter();
    let bot = quoted(&format!("{PREFIX}{program} {}", quoted(&path.to_string_lossy())));
    Err(Cause::CannotStart(msg!("bot-is-a-program", input = input, bot = bot)))
}

impl Launcher for ProcessLauncher {
    fn limits(&self) -> BotLimits {
        self.limits
    }

    fn launch(&self, program: &Program, label: &str) -> Result<Box<dyn Connection>, Cause> {
        let (launch, prepared) = match program.language {
            Some(language) => {
                let (launch, bot) = self.source_file(program.words[0].as_ref(), language)?;
                (launch, Some(bot))
            }
            None => (self.command(program)?, None),
        };
        let (process, stderr) = Process::start(launch)?;
        let log = LogReader::start(stderr, self.logs.as_deref(), label)?;
        let (last_line, last_send) = (String::new(), Instant::now());
        Ok(Box::new(RunningBot { process, log, last_line, last_send, prepared }))
    }
}

struct RunningBot {
    process: Process,
    log: LogReader,
    last_line: String,
    last_send: Instant,
    /// Set if a runner speaks for it. It keeps its compiled classes from being deleted.
    prepared: Option<Arc<PreparedBot>>,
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
        let line = self.process.receive(timeout)?;
        match line.as_deref().filter(|_| self.prepared.is_some()).and_then(RunnerError::read) {
            Some(error) => Err(Cause::Exited(error.message(CHOOSE))),
            None => Ok(line),
        }
    }

    fn explain_silence(&mut self) -> Message {
        match self.prepared {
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
