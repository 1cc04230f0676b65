//! An external bot's program, and the traits through which it is run.

use std::fmt::Debug;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use baldosa_core::{Message, msg};

use super::failure::Cause;
use super::runner::SourceLanguage;
use super::shell_words;

/// A bot's name that starts with this is a command.
pub const PREFIX: &str = "exec:";

/// How long an external bot may take. `None` means no limit.
#[derive(Clone, Copy, Debug, Default)]
pub struct BotLimits {
    /// To start and give its first answer.
    pub start_time: Option<Duration>,
    pub move_time: Option<Duration>,
}

/// Starts programs.
pub trait Launcher: Debug + Send + Sync {
    fn limits(&self) -> BotLimits;
    /// `label` names the program's log.
    fn launch(&self, program: &Program, label: &str) -> Result<Box<dyn Connection>, Cause>;
}

/// A running program. Dropping the connection ends the program, unless it persists.
pub trait Connection: Send {
    fn send(&mut self, line: &str);
    fn time_since_send(&self) -> Duration;
    /// The program's next line, or `None` if none comes within `timeout`.
    fn receive(&mut self, timeout: Duration) -> Result<Option<Vec<u8>>, Cause>;
    /// A hint at why the program has not answered. It can only be closed afterwards.
    fn explain_silence(&mut self) -> Message;
    /// Keeps the program running for its next game, unless it is closed with no last line.
    fn persist(&mut self) {}
    /// Ends the program. If there is a last line, the program first gets a moment to read it.
    fn close(self: Box<Self>, last_line: Option<&str>) -> Log;
}

/// What a program wrote to its standard error.
#[derive(Default)]
pub struct Log {
    pub last_lines: String,
    pub file: Option<PathBuf>,
}

#[derive(Clone, Debug)]
pub struct Program {
    /// What results and replays call it.
    pub name: String,
    pub command: String,
    /// The absolute path of its working directory, if that is not Baldosa's.
    pub folder: Option<PathBuf>,
    /// The command, split into words. There is at least one.
    pub words: Vec<String>,
    /// If this is set, the command is only the path of a source file.
    pub language: Option<SourceLanguage>,
    /// Whether a game that it plays beside people earns one star at most, and is ranked apart.
    pub(crate) is_assist: bool,
    pub(super) launcher: Arc<dyn Launcher>,
}

impl Program {
    pub fn new(command: &str, launcher: &Arc<dyn Launcher>) -> Result<Self, Message> {
        let words = shell_words::split(command)
            .ok_or_else(|| msg!("bot-open-quote", command = Message::excerpt(command)))?;
        if words.is_empty() {
            return Err(msg!("bot-no-command", python = shell_words::PYTHON));
        }
        let (name, command) = (format!("{PREFIX}{command}"), command.to_owned());
        Ok(Self {
            name,
            command,
            folder: None,
            words,
            language: None,
            is_assist: false,
            launcher: launcher.clone(),
        })
    }

    /// Whether a bot's name is a command or a source file.
    pub fn is_named_by(name: &str) -> bool {
        name.starts_with(PREFIX) || SourceLanguage::of_file(name).is_some()
    }

    /// The program that a bot's name stands for, given that [`Self::is_named_by`] it.
    pub fn of_name(name: &str, launcher: &Arc<dyn Launcher>) -> Result<Self, Message> {
        if let Some(command) = name.strip_prefix(PREFIX) {
            return Self::new(command, launcher);
        }
        Ok(Self {
            name: name.to_owned(),
            command: name.to_owned(),
            folder: None,
            words: vec![name.to_owned()],
            language: SourceLanguage::of_file(name),
            is_assist: false,
            launcher: launcher.clone(),
        })
    }

    /// What `--bot` takes to run it.
    pub fn argument(&self) -> String {
        let prefix = if self.language.is_some() { "" } else { PREFIX };
        format!("{prefix}{}", self.command)
    }

    /// For a server, whose rankings are shared by people who did not write the program.
    pub fn offered_as(self, name: &str) -> Self {
        Self { name: name.to_owned(), is_assist: true, ..self }
    }

    pub fn named(self, name: String, folder: Option<PathBuf>) -> Self {
        Self { name, folder, ..self }
    }
}

impl PartialEq for Program {
    fn eq(&self, other: &Self) -> bool {
        (&self.name, &self.command, &self.folder) == (&other.name, &other.command, &other.folder)
    }
}

impl Eq for Program {}
