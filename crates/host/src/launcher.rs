//! Runs external bots as child processes, and connects to those that are servers.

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
use crate::remote_bot::RemoteBot;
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
    /// Added to a match's number, so that servers get other ids from each run.
    first_match_id: u64,
}

/// Runs one student's submission, which is held in memory.
#[derive(Debug)]
pub struct SubmissionLauncher {
    pub launcher: Arc<ProcessLauncher>,
    pub language: SourceLanguage,
    pub files: BotFiles,
    /// The one of `files` that has the function.
    pub main: PathBuf,
}

impl ProcessLauncher {
    /// `logs` is the folder in which each game's standard error is saved.
    pub fn new(limits: BotLimits, logs: Option<PathBuf>, sandbox: Option<Sandbox>) -> Self {
        let (runners, first_match_id) = (Runners::new(sandbox), crate::fresh_seed() << 32);
        Self { limits, logs, runners, first_match_id, ..Self::default() }
    }

    /// Refuses to run more programs than this at once.
    pub fn limited_to(self, processes: usize) -> Self {
        Self { most_processes: Some(processes), ..self }
    }

    /// Keeps the process of a bot in one function for later games, so that they start at once.
    pub fn keeping_runners(self) -> Self {
        Self { processes: Arc::new(BotProcesses::keeping_runners()), ..self }
    }

    /// With a `path`, the file runs where it is unless it is confined. Otherwise it runs in a copy.
    fn source_file(
        &self,
        language: SourceLanguage,
        files: &BotFiles,
        main: &Path,
        path: Option<&Path>,
    ) -> Result<(Launch, Option<Arc<PreparedBot>>), Cause> {
        refuse_whole_program(path.unwrap_or(main), &files.text(main), language)?;
        let in_place = path.filter(|_| !self.runners.is_confined());
        let place = in_place.unwrap_or(main);
        let prepare = || self.runners.prepare(language, files, main, place).map(Arc::new);
        let mut prepared = self.prepared.lock().unwrap_or_else(PoisonError::into_inner);
        let bot =
            prepared.entry((place.to_owned(), files.clone())).or_insert_with(prepare).clone()?;
        drop(prepared);
        Ok((self.runners.launch_bot(&bot, in_place.is_none().then_some(files))?, Some(bot)))
    }

    fn start(
        &self,
        program: &Program,
        label: &str,
        (launch, prepared): (Launch, Option<Arc<PreparedBot>>),
    ) -> Result<Box<dyn Connection>, Cause> {
        let (process, stderr) = Process::start(launch)?;
        let log = LogReader::start(stderr, self.logs.as_deref(), label)?;
        Ok(Box::new(self.processes.add(program, process, log, prepared)))
    }

    /// In the sandbox, a command gets a copy of each file and folder that it names.
    fn command(&self, program: &Program) -> Result<Launch, Cause> {
        if !self.runners.is_confined() {
            let words = Vec::from_iter(program.words.iter().map(OsString::from));
            return Ok(launch_in_place(&words, program.folder.as_deref()));
        }
        let (words, files) = own_files(program).map_err(cannot_start)?;
        let program = Path::new(&words[0]);
        let readable = Vec::from_iter(program.is_absolute().then_some(program));
        self.runners.launch_in_copy(&words, &files, &readable)
    }
}

/// The files and folders that a program's words name, and the words that would name their copies.
fn own_files(program: &Program) -> Result<(Vec<OsString>, BotFiles), Error> {
    let mut words = Vec::from_iter(program.words.iter().map(OsString::from));
    let (folder, mut files) =
        (program.folder.as_deref().unwrap_or(".".as_ref()), BotFiles::default());
    if program.language.is_some() {
        return files.add(words[0].as_ref()).map(|()| (words, files));
    }
    let real_folder = folder.canonicalize().unwrap_or_default();
    for (index, word) in words.iter_mut().enumerate() {
        let Ok(path) = folder.join(&word).canonicalize() else { continue };
        // A program that is found on the path, or that belongs to the system, stays where it is.
        let is_own = index > 0 || Path::new(word).is_relative() && program.words[0].contains('/');
        // The folder that it was started from may hold other people's work.
        if is_own && !real_folder.starts_with(&path) && (path.is_file() || path.is_dir()) {
            files.add(&path)?;
            *word = Path::new(".").join(file_name(&path)).into();
        }
    }
    Ok((words, files))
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

    fn files_of(&self, program: &Program) -> Vec<(PathBuf, Vec<u8>)> {
        own_files(program).map(|(_, files)| Vec::from_iter(files.0)).unwrap_or_default()
    }

    fn launch(
        &self,
        program: &Program,
        label: &str,
        match_number: u64,
    ) -> Result<Box<dyn Connection>, Cause> {
        if program.is_server {
            let id = self.first_match_id + match_number;
            return Ok(Box::new(RemoteBot::start(&program.words[0], id, self.limits)?));
        }
        if let Some(bot) = self.processes.resume(program) {
            return Ok(Box::new(bot));
        }
        if let Some(most) = self.most_processes.filter(|&most| !self.processes.make_room(most)) {
            return Err(Cause::CannotStart(msg!("bot-too-many-running", most = most)));
        }
        let launch = match program.language {
            Some(language) => {
                let (path, (_, files)) =
                    (Path::new(&program.words[0]), own_files(program).map_err(cannot_start)?);
                self.source_file(language, &files, file_name(path).as_ref(), Some(path))?
            }
            None => (self.command(program)?, None),
        };
        self.start(program, label, launch)
    }
}

impl Launcher for SubmissionLauncher {
    fn limits(&self) -> BotLimits {
        self.launcher.limits
    }

    fn files_of(&self, _: &Program) -> Vec<(PathBuf, Vec<u8>)> {
        Vec::from_iter(self.files.0.clone())
    }

    fn launch(&self, program: &Program, label: &str, _: u64) -> Result<Box<dyn Connection>, Cause> {
        let launch = self.launcher.source_file(self.language, &self.files, &self.main, None)?;
        self.launcher.start(program, label, launch)
    }
}
