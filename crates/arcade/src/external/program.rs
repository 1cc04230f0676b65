//! An external bot's program, and the traits through which it is run.

use std::fmt::Debug;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use baldosa_core::{Message, msg};

use super::failure::Cause;
use super::runner::SourceLanguage;
use super::shell_words;
use crate::battlesnake::{self, Exchange};

/// A bot's name that starts with this is a command.
pub const PREFIX: &str = "exec:";

/// How long an external bot may take. `None` means no limit.
#[derive(Clone, Copy, Debug, Default)]
pub struct BotLimits {
    /// To start and give its first answer.
    pub start_time: Option<Duration>,
    pub move_time: Option<Duration>,
    /// For each request to a bot that is a server.
    pub request_time: Option<Duration>,
}

/// Starts programs.
pub trait Launcher: Debug + Send + Sync {
    fn limits(&self) -> BotLimits;
    /// `label` names the program's log. All the programs of one match get the same `match_number`,
    /// and those of no other match in this process do.
    fn launch(
        &self,
        program: &Program,
        label: &str,
        match_number: u64,
    ) -> Result<Box<dyn Connection>, Cause>;
    /// The names and contents of the program's own files, by which a change to it can be noticed.
    fn files_of(&self, _program: &Program) -> Vec<(PathBuf, Vec<u8>)> {
        Vec::new()
    }
}

/// A running program. Dropping the connection ends the program, unless it persists.
pub trait Connection: Send {
    fn send(&mut self, line: &str);
    /// Sends a server a line that takes no answer.
    fn tell(&mut self, _line: &str) {}
    /// For a server, more about its last answer.
    fn exchange(&self) -> Option<&Exchange> {
        None
    }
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
    /// If this is set, it is a Battlesnake server, and its only word is its address.
    pub is_server: bool,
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
        Ok(Self { name: format!("{PREFIX}{command}"), ..Self::of_words(command, words, launcher) })
    }

    fn of_words(command: &str, words: Vec<String>, launcher: &Arc<dyn Launcher>) -> Self {
        Self {
            name: command.to_owned(),
            command: command.to_owned(),
            folder: None,
            words,
            language: None,
            is_server: false,
            is_assist: false,
            launcher: launcher.clone(),
        }
    }

    /// Whether a bot's name is a command, an address or a source file.
    pub fn is_named_by(name: &str) -> bool {
        let is_source = SourceLanguage::of_file(name).is_some();
        name.starts_with(PREFIX) || battlesnake::is_address(name) || is_source
    }

    /// The program that a bot's name stands for, given that [`Self::is_named_by`] it.
    pub fn of_name(name: &str, launcher: &Arc<dyn Launcher>) -> Result<Self, Message> {
        if let Some(command) = name.strip_prefix(PREFIX) {
            return Self::new(command, launcher);
        } else if battlesnake::is_address(name) {
            let words = vec![battlesnake::base_address(name)?];
            return Ok(Self { is_server: true, ..Self::of_words(name, words, launcher) });
        }
        let language = SourceLanguage::of_file(name);
        Ok(Self { language, ..Self::of_words(name, vec![name.to_owned()], launcher) })
    }

    /// A program that its launcher knows without a command.
    pub fn of_launcher(name: &str, launcher: Arc<dyn Launcher>) -> Self {
        Self { name: name.to_owned(), ..Self::of_words(PREFIX, vec![PREFIX.to_owned()], &launcher) }
    }

    /// Fails if it cannot play the game with this id.
    pub fn check_game(&self, id: &str) -> Result<(), Message> {
        if self.is_server { battlesnake::check_game(id) } else { Ok(()) }
    }

    /// See [`Launcher::files_of`].
    pub fn files(&self) -> Vec<(PathBuf, Vec<u8>)> {
        self.launcher.files_of(self)
    }

    /// What `--bot` takes to run it.
    pub fn argument(&self) -> String {
        let prefix = if self.language.is_some() || self.is_server { "" } else { PREFIX };
        format!("{prefix}{}", self.command)
    }

    /// For `serve`, whose rankings are shared by people who did not write the program.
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
