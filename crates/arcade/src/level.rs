//! A level that has been read, whatever its game.

use std::sync::Arc;

use baldosa_core::{Diagnostics, Label, Message, msg};

use crate::play::Layout;
use crate::stage::title_by_name;
use crate::{Cabinet, Error, Faults};

/// A valid level, with the text that it was read from.
#[derive(Clone)]
pub struct Level {
    pub game: Cabinet,
    pub name: String,
    pub text: Arc<str>,
    pub(crate) layout: Arc<dyn Layout>,
}

impl Level {
    /// Reads a level. Its faults are all there is to show, warnings too, whether or not it is valid.
    pub fn check(game: Cabinet, name: &str, text: &str) -> (Option<Self>, Faults) {
        let mut diagnostics = Diagnostics::default();
        let layout = (game.read)(text, &mut diagnostics);
        let mut faults = Faults { name: name.to_owned(), ..Faults::default() };
        if diagnostics.iter().next().is_some() {
            let marks_cells = diagnostics.iter().any(|diagnostic| !diagnostic.cells.is_empty());
            let board = if marks_cells { (game.sketch)(text) } else { None };
            faults = Faults { text: text.to_owned(), diagnostics, board, ..faults };
        }
        (
            layout.map(|layout| Self { game, name: name.to_owned(), text: text.into(), layout }),
            faults,
        )
    }

    pub(crate) fn read(game: Cabinet, name: &str, text: &str) -> Result<Self, Error> {
        let (level, faults) = Self::check(game, name, text);
        level.ok_or_else(|| Error::Invalid(Box::new(faults)))
    }

    pub fn label(&self) -> Label {
        self.layout.label()
    }

    pub fn title(&self) -> Message {
        self.label().title.unwrap_or_else(|| title_by_name(self.game, &self.name))
    }

    /// Its title, after its game's name.
    pub fn heading(&self) -> Message {
        msg!("title", game = self.game.says("name"), level = self.title())
    }
}
