//! What version 1 of the environments adds to version 0. Its observations are not written by a
//! step, but by a call of their own, so the caller can restart some episodes in between.

mod observed;
mod one_hot;
mod tally;

use baldosa_core::training::{Schema, Training};
use baldosa_core::{Game, Size};

pub use observed::{Observed, Subject};
pub use one_hot::{channel_names, write_one_hot};
pub(crate) use tally::Tally;

#[derive(Clone)]
pub struct V1Config {
    pub schema: &'static Schema,
    /// The size to which the whole board is padded.
    pub board: Size,
    /// The discount with which shaping is worked out.
    pub gamma: f64,
    /// Each episode draws one of these for all the seats that do not learn. It is the name of a
    /// scripted mate, or `None` for one whose actions the caller gives.
    pub mates: Vec<Option<&'static str>>,
}

pub(crate) fn training<G: Game>() -> &'static dyn Training<G> {
    G::training().expect("only a game that has it is opened as version 1")
}

/// The schema of the game with this id, if it has a version 1.
pub fn schema_of(game: &str) -> Option<&'static Schema> {
    struct Finder<'a>(&'a str, Option<&'static Schema>);

    impl baldosa_arcade::Visitor for Finder<'_> {
        fn visit<G: Game>(&mut self) {
            if G::ABOUT.id == self.0 {
                self.1 = G::training().map(Training::schema);
            }
        }
    }
    let mut finder = Finder(game, None);
    baldosa_arcade::visit_games(&mut finder);
    finder.1
}
