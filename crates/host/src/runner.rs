//! Runs a bot that is a source file with a function, `choose`. A runner in the same language speaks
//! the protocol for it; the runners are in this crate's `runners` folder.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};
use std::{fs, io};

use baldosa_arcade::Error;
use baldosa_arcade::external::{Cause, PREFIX, PYTHON, SourceLanguage, quoted};
use baldosa_core::{Message, msg};
use tempfile::TempDir;

use crate::{files, java};

macro_rules! embed {
    ($folder:literal: $($name:literal)*) => {
        &[$(($name, include_str!(concat!("../runners/", $folder, "/", $name)))),*]
    };
}

const PYTHON_FILES: &[(&str, &str)] = embed!("python": "baldosa_runner.py" "baldosa_library.py");
const JAVASCRIPT_FILES: &[(&str, &str)] = embed!("javascript": "runner.mjs" "library.mjs");
const JAVA_FILES: &[(&str, &str)] = embed!("java/baldosa": "Runner.java" "Json.java" "Cell.java"
    "Step.java" "Successor.java" "Problem.java" "View.java" "SnakeView.java" "VacuumView.java"
    "WorkshopView.java");

/// The runners' exit statuses.
const NO_CHOOSE: i32 = 65;
const NO_ACTION: i32 = 66;

/// A runner that is ready to start, in a temporary folder.
#[derive(Debug)]
pub(crate) struct Runner {
    /// The command's words, or else the compiler's errors.
    pub(crate) command: Result<Vec<OsString>, String>,
    _folder: TempDir,
}

/// The runner of each file, by its path and its text, so that it is compiled once for all games.
#[derive(Debug, Default)]
pub(crate) struct Runners(Mutex<BTreeMap<(PathBuf, String), Arc<Runner>>>);

impl Runners {
    pub(crate) fn get(&self, path: &Path, language: SourceLanguage) -> Result<Arc<Runner>, Cause> {
        let source = files::read(path).map_err(|error| Cause::CannotStart(error.message()))?;
        refuse_whole_program(path, &source, language)?;
        let mut runners = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let key = (path.to_owned(), source);
        if let Some(runner) = runners.get(&key) {
            return Ok(runner.clone());
        }
        let runner = Arc::new(Runner::new(path, &key.1, language)?);
        runners.insert(key, runner.clone());
        Ok(runner)
    }
}

/// The program that runs a language's files.
pub(crate) fn interpreter(language: SourceLanguage) -> &'static str {
    match language {
        SourceLanguage::Python => PYTHON,
        SourceLanguage::JavaScript => "node",
        SourceLanguage::Java => "java",
    }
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
    let program = interpreter(language);
    let bot = quoted(&format!("{PREFIX}{program} {}", quoted(&path.to_string_lossy())));
    Err(Cause::CannotStart(msg!("bot-is-a-program", input = input, bot = bot)))
}

impl Runner {
    fn new(path: &Path, source: &str, language: SourceLanguage) -> Result<Self, Cause> {
        let files = match language {
            SourceLanguage::Python => PYTHON_FILES,
            SourceLanguage::JavaScript => JAVASCRIPT_FILES,
            SourceLanguage::Java => JAVA_FILES,
        };
        let folder = unpack(files).map_err(|error| {
            Cause::CannotStart(Error::writing(&std::env::temp_dir(), &error).message())
        })?;
        let main = || folder.path().join(files[0].0).into();
        let arguments = match language {
            // With these, Python writes UTF-8 on Windows too, and leaves no `__pycache__`.
            SourceLanguage::Python => Ok(vec!["-Xutf8".into(), "-B".into(), main(), path.into()]),
            SourceLanguage::JavaScript => Ok(vec![main(), path.into()]),
            SourceLanguage::Java => {
                let library = files.iter().map(|(name, _)| *name);
                java::compile(folder.path(), library, path, source)?
            }
        };
        let command = arguments.map(|rest| [vec![interpreter(language).into()], rest].concat());
        Ok(Self { command, _folder: folder })
    }
}

fn unpack(files: &[(&str, &str)]) -> io::Result<TempDir> {
    let folder = TempDir::with_prefix("baldosa-runner-")?;
    files.iter().try_for_each(|(name, text)| fs::write(folder.path().join(name), text))?;
    Ok(folder)
}

/// What a runner means by an exit status, if it is one of its own.
pub(crate) fn explain_exit(status: i32) -> Option<Message> {
    match status {
        NO_CHOOSE => Some(msg!("bot-no-choose")),
        NO_ACTION => Some(msg!("bot-no-action")),
        _ => None,
    }
}
