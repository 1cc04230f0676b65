//! Bots that are a source file with a function. A runner in the same language speaks the protocol
//! for them, on a computer and in a browser alike; the runners are in this crate's `runners` folder.

use baldosa_core::{Message, msg};
use serde::{Deserialize, Serialize};

use super::shell_words::PYTHON;

/// The function that a runner calls, unless the `start` of a game names another.
pub const CHOOSE: &str = "choose";

macro_rules! embed {
    ($folder:literal: $($name:literal)*) => {
        &[$(($name, include_str!(concat!("../../runners/", $folder, "/", $name)))),*]
    };
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum SourceLanguage {
    Python,
    JavaScript,
    Java,
}

impl SourceLanguage {
    pub const ALL: [Self; 3] = [Self::Python, Self::JavaScript, Self::Java];

    pub fn of_file(path: &str) -> Option<Self> {
        match &*path.rsplit_once('.')?.1.to_ascii_lowercase() {
            "py" => Some(Self::Python),
            "js" | "mjs" => Some(Self::JavaScript),
            "java" => Some(Self::Java),
            _ => None,
        }
    }

    /// What `--template` calls it.
    pub fn id(self) -> &'static str {
        ["python", "javascript", "java"][self as usize]
    }

    /// The usual name of a bot's file.
    pub fn bot_file(self) -> &'static str {
        ["bot.py", "bot.js", "Bot.java"][self as usize]
    }

    /// The program that runs its files.
    pub fn interpreter(self) -> &'static str {
        [PYTHON, "node", "java"][self as usize]
    }

    /// The runner and the library, by name. The first file reads and writes the pipes, so a browser
    /// has its own in place of that one.
    pub fn runner_files(self) -> &'static [(&'static str, &'static str)] {
        match self {
            Self::Python => {
                embed!("python": "baldosa_main.py" "baldosa_runner.py" "baldosa_library.py")
            }
            Self::JavaScript => embed!("javascript": "main.mjs" "runner.mjs" "library.mjs"),
            Self::Java => embed!("java/baldosa": "Runner.java" "Json.java" "Cell.java" "Step.java"
                "Successor.java" "Problem.java" "State.java" "View.java" "SnakeView.java"
                "VersusView.java" "VacuumView.java" "WorkshopView.java"),
        }
    }
}

/// What a runner answers when the bot's function gave no answer.
#[derive(Deserialize)]
pub struct RunnerError {
    error: Kind,
    /// The exception, with only the bot's own calls.
    #[serde(default)]
    pub log: String,
    /// What the bot printed before it failed.
    #[serde(default)]
    pub note: String,
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Kind {
    Exception,
    NoFunction,
    NoResult,
}

impl RunnerError {
    pub fn read(line: &[u8]) -> Option<Self> {
        line.starts_with(b"{\"error\"").then(|| serde_json::from_slice(line).ok())?
    }

    pub fn message(&self, function: &str) -> Message {
        match self.error {
            Kind::Exception => msg!("bot-raised"),
            Kind::NoFunction => msg!("bot-no-function", function = function),
            Kind::NoResult => msg!("bot-no-result", function = function),
        }
    }
}
