//! Prepares a bot that is a source file to run under its language's runner.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::OnceLock;
use std::{fs, io};

use baldosa_arcade::Error;
use baldosa_arcade::external::{Cause, SourceLanguage};
use tempfile::TempDir;

use crate::process::{Launch, locate};
use crate::{BotFiles, Sandbox, java};

/// The runner of each language, unpacked when it is first needed, and the sandbox if there is one.
#[derive(Debug, Default)]
pub struct Runners {
    folders: [OnceLock<Result<TempDir, Cause>>; 3],
    sandbox: Option<Sandbox>,
}

/// A bot that has been compiled, if its language needs that.
#[derive(Debug)]
pub(crate) struct PreparedBot {
    words: Vec<OsString>,
    /// The runner's folder.
    library: PathBuf,
    classes: Option<TempDir>,
}

impl Runners {
    pub fn new(sandbox: Option<Sandbox>) -> Self {
        Self { sandbox, ..Self::default() }
    }

    pub fn is_confined(&self) -> bool {
        self.sandbox.is_some()
    }

    /// `main` is one of `files`, and `path` is where the runner will find it.
    pub(crate) fn prepare(
        &self,
        language: SourceLanguage,
        files: &BotFiles,
        main: &Path,
        path: &Path,
    ) -> Result<PreparedBot, Cause> {
        let folder = self.folders[language as usize].get_or_init(|| unpack(language));
        let library = folder.as_ref().map_err(Cause::clone)?.path().to_owned();
        let (runner, mut classes) = (library.join(language.runner_files()[0].0).into(), None);
        let arguments = match language {
            // With these, Python writes UTF-8 on Windows too, and leaves no `__pycache__`.
            SourceLanguage::Python => vec!["-Xutf8".into(), "-B".into(), runner, path.into()],
            SourceLanguage::JavaScript => vec![runner, path.into()],
            SourceLanguage::Java => {
                let folder = classes.insert(java::compile(self, &library, files, main)?);
                java::arguments(&library, folder.path(), main)
            }
        };
        let words = [vec![language.interpreter().into()], arguments].concat();
        Ok(PreparedBot { words, library, classes })
    }

    /// With `files`, the bot runs in a copy of them. The sandbox needs that.
    pub(crate) fn launch_bot(
        &self,
        bot: &PreparedBot,
        files: Option<&BotFiles>,
    ) -> Result<Launch, Cause> {
        let readable = bot.classes.iter().map(TempDir::path).chain([&*bot.library]);
        let mut launch = match files {
            Some(files) => self.launch_in_copy(&bot.words, files, &Vec::from_iter(readable))?,
            None => launch_in_place(&bot.words, None),
        };
        // Otherwise a set of strings has another order on each run.
        launch.command.env("PYTHONHASHSEED", "0");
        Ok(launch)
    }

    pub(crate) fn launch_in_copy(
        &self,
        words: &[OsString],
        files: &BotFiles,
        readable: &[&Path],
    ) -> Result<Launch, Cause> {
        let scratch = files.unpack().map_err(no_temporary_folder)?;
        let command = match &self.sandbox {
            Some(sandbox) => sandbox.command(words, scratch.path(), readable)?,
            None => launch_in_place(words, Some(scratch.path())).command,
        };
        Ok(Launch { command, scratch: Some(scratch), is_confined: self.is_confined() })
    }
}

pub(crate) fn launch_in_place(words: &[OsString], folder: Option<&Path>) -> Launch {
    let mut command = Command::new(locate(words[0].as_ref(), folder));
    command.args(&words[1..]);
    if let Some(folder) = folder {
        command.current_dir(folder);
    }
    Launch { command, scratch: None, is_confined: false }
}

fn unpack(language: SourceLanguage) -> Result<TempDir, Cause> {
    let folder = TempDir::with_prefix("baldosa-runner-").map_err(no_temporary_folder)?;
    for (name, text) in language.runner_files() {
        fs::write(folder.path().join(name), text).map_err(no_temporary_folder)?;
    }
    if language == SourceLanguage::Java {
        java::compile_library(folder.path())?;
    }
    Ok(folder)
}

fn no_temporary_folder(error: io::Error) -> Cause {
    Cause::CannotStart(Error::writing(&std::env::temp_dir(), &error).message())
}
