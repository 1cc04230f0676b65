//! Runs external bots as child processes.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use baldosa_arcade::Error;
use baldosa_arcade::external::{
    BotLimits, Cause, Connection, Launcher, PREFIX, Program, SourceLanguage, quoted,
};
use baldosa_core::msg;

use crate::files::file_name;
use crate::log::LogReader;
use crate::process::{Launch, Process};
use crate::runner::{PreparedBot, launch_in_place};
use crate::running_bot::BotProcesses;
use crate::{BotFiles, Runners, Sandbox};

type Prepared = Result<Arc<PreparedBot>, Cause>;

#[derive(Debug, Default)]
pub struct ProcessLauncher {
    limits: BotLimits,
    logs: Option<PathBuf>,
    runners: Runners,
    /// Each source file, by its path and its texts, so that it is compiled once for all games.
    prepared: Mutex<BTreeMap<(PathBuf, BotFiles), Prepared>>,
    processes: Arc<BotProcesses>,
    most_processes: Option<usize>,
}

impl ProcessLauncher {
    /// `logs` is the folder in which each game's standard error is saved.
    pub fn new(limits: BotLimits, logs: Option<PathBuf>, sandbox: Option<Sandbox>) -> Self {
        Self { limits, logs, runners: Runners::new(sandbox), ..Self::default() }
    }

    /// Refuses to run more programs than this at once.
    pub fn limited_to(self, processes: usize) -> Self {
        Self { most_processes: Some(processes), ..self }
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
        if let Some(bot) = self.processes.resume(program) {
            return Ok(Box::new(bot));
        }
        if let Some(most) = self.most_processes.filter(|&most| !self.processes.make_room(most)) {
            return Err(Cause::CannotStart(msg!("bot-too-many-running", most = most)));
        }
        let (launch, prepared) = match program.language {
            Some(language) => {
                let (launch, bot) = self.source_file(program.words[0].as_ref(), language)?;
                (launch, Some(bot))
            }
            None => (self.command(program)?, None),
        };
        let (process, stderr) = Process::start(launch)?;
        let log = LogReader::start(stderr, self.logs.as_deref(), label)?;
        Ok(Box::new(self.processes.add(program, process, log, prepared)))
    }
}
