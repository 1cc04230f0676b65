//! A level of any game, once it has been read.

use std::path::Path;
use std::sync::Arc;

use baldosa_core::generator::{Difficulty, Tuning};
use baldosa_core::{Diagnostics, Game, Label, Message, Reading, msg};

use crate::dyn_game::{self, Checks, DynLevel};
use crate::{DAILY, Daily, Error, FileDiagnostics, GameEntry};

/// A playable level, with the text that it was read from.
#[derive(Clone)]
pub struct Level {
    pub game: GameEntry,
    pub name: String,
    pub text: Arc<str>,
    pub reading: Arc<Reading>,
    /// The version of the rules under which it was read.
    rules: u32,
    pub(crate) parsed: Arc<dyn DynLevel>,
}

impl Level {
    /// Reads and validates a level under the latest rules. Even a valid one may have warnings.
    pub fn check(game: GameEntry, name: &str, text: &str) -> (Option<Self>, FileDiagnostics) {
        Self::parse(game, name, text, Checks::All)
    }

    /// Like [`Self::check`], without the warnings.
    pub fn read(game: GameEntry, name: &str, text: &str) -> Result<Self, Error> {
        let (level, file) = Self::check(game, name, text);
        level.ok_or_else(|| Error::Invalid(Box::new(file)))
    }

    /// Reads a level under a version of the rules, without checking that it can be won.
    pub(crate) fn read_structure(
        game: GameEntry,
        name: &str,
        text: &str,
        rules: u32,
    ) -> Result<Self, Error> {
        let (level, file) = Self::parse(game, name, text, Checks::Structure { rules });
        level.ok_or_else(|| Error::Invalid(Box::new(file)))
    }

    fn parse(
        game: GameEntry,
        name: &str,
        text: &str,
        checks: Checks,
    ) -> (Option<Self>, FileDiagnostics) {
        let mut diagnostics = Diagnostics::default();
        let parsed = (game.read)(text, checks, &mut diagnostics);
        let mut file = FileDiagnostics { name: name.to_owned(), ..FileDiagnostics::default() };
        if diagnostics.iter().next().is_some() {
            let marks_cells = diagnostics.iter().any(|diagnostic| !diagnostic.cells.is_empty());
            let board = if marks_cells { (game.sketch)(text) } else { None };
            file = FileDiagnostics { text: text.to_owned(), diagnostics, board, ..file };
        }
        let rules = match checks {
            Checks::All => game.about.rules,
            Checks::Structure { rules } => rules,
        };
        let level = |parsed: Arc<dyn DynLevel>| {
            let reading = Arc::new(match checks {
                Checks::All => parsed.reading(text),
                Checks::Structure { .. } => Reading::default(),
            });
            Self { game, name: name.to_owned(), text: text.into(), reading, rules, parsed }
        };
        (parsed.map(level), file)
    }

    /// The same level, as another version of the rules reads it.
    pub(crate) fn under_rules(&self, rules: u32) -> Result<Self, Error> {
        if rules == self.rules {
            return Ok(self.clone());
        }
        let Self { parsed, .. } =
            Self::read_structure(self.game, &self.name, self.plain_text(), rules)?;
        Ok(Self { rules, parsed, ..self.clone() })
    }

    /// The text that replays and rankings use. See [`Reading::plain_text`].
    pub fn plain_text(&self) -> &str {
        self.reading.plain_text.as_deref().unwrap_or(&self.text)
    }

    /// The level in its own type, if it is one of this game.
    pub fn downcast<G: Game>(&self) -> Option<Arc<G::Level>> {
        dyn_game::downcast::<G>(&*self.parsed)
    }

    pub fn label(&self) -> Label {
        self.parsed.label()
    }

    /// See [`Game::tuning`](baldosa_core::Game::tuning).
    pub fn tuning(&self, keep_going: &dyn Fn() -> bool) -> Option<Tuning> {
        self.parsed.tuning(keep_going)
    }

    pub fn title(&self) -> Message {
        self.label().title.unwrap_or_else(|| default_title(self.game, &self.name))
    }

    /// The game's name, and then the level's title.
    pub fn heading(&self) -> Message {
        msg!("title", game = self.game.message("name"), level = self.title())
    }
}

pub(crate) fn generated_name(difficulty: Difficulty) -> String {
    format!("generated-{difficulty}")
}

/// The title of a level whose text gives none: a message if the game has one, or the file's name.
pub(crate) fn default_title(game: GameEntry, name: &str) -> Message {
    let is_named = |&difficulty: &Difficulty| generated_name(difficulty).eq_ignore_ascii_case(name);
    if let Some(difficulty) = Difficulty::ALL.into_iter().find(is_named) {
        return msg!("generated-level", difficulty = difficulty.number());
    }
    if let Some(daily) = Daily::named(game, name) {
        return daily.title();
    }
    let is_mode = game.modes.iter().any(|mode| mode.name == name);
    match is_mode || game.about.levels.iter().any(|level| level.name == name) {
        true => game.message(&format!("level-{name}")),
        false if name == DAILY => msg!("daily-level"),
        false => Path::new(Path::new(name).file_name().unwrap_or_default()).into(),
    }
}
