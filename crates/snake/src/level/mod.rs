//! A valid level, and the way from a file's text to one.

mod draft;
mod layout;
mod lines;
pub(crate) mod pockets;
mod repaint;

use std::fmt;

use baldosa_core::Diagnostics;

use crate::spot::{SIZE, Spot, Spots};
use crate::square::Ground;
pub(crate) use draft::Draft;
pub(crate) use layout::{Checks, Start};
use lines::List;
pub(crate) use repaint::repaint;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Level {
    pub(crate) squares: Spots<u8>,
    pub(crate) items: u16,
    pub(crate) play_area: Vec<Spot>,
    /// Never empty.
    pub(crate) starts: Vec<Start>,
}

impl Level {
    pub(crate) fn read(text: &str, checks: Checks, found: &mut Diagnostics) -> Option<Self> {
        let draft = Draft::read(text, found)?;
        // The layout of a misread file would only mislead.
        if found.has_errors() {
            return None;
        }
        let ground = draft.ground();
        let (area, starts) = layout::check(&draft, &ground, checks, found);
        (!found.has_errors()).then(|| Self {
            squares: ground.map(Ground::code),
            items: draft.items.len() as u16,
            play_area: area.into_iter().map(Spot::of).collect(),
            starts,
        })
    }
}

/// Prints the level file.
impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&to_text(&self.squares.map(Ground::from_code)))
    }
}

/// Writes the level file for a board, which need not be valid.
pub(crate) fn to_text(ground: &Spots<Ground>) -> String {
    let line = |list: List| {
        let entries = SIZE.cells().filter_map(|cell| list.entry(ground[Spot::of(cell)], cell));
        lines::join(&Vec::from_iter(entries)) + "\n"
    };
    List::ALL.map(line).concat()
}
