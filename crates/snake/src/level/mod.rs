//! A valid level, and the way from a file's text to one.

mod draft;
mod layout;
mod lines;
pub(crate) mod pockets;
mod repaint;

use std::fmt;

use baldosa_core::{Cell, Diagnostics, Dir};

use crate::consumable::Consumable;
use crate::spot::{SIZE, Spot, Spots};
pub(crate) use draft::Draft;
pub(crate) use repaint::repaint;

/// What each line lists: walls, then two sets of consumables.
const LISTS: [Option<&[Consumable]>; 3] =
    [None, Some(Consumable::FOODS), Some(Consumable::POWER_UPS)];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Ground {
    #[default]
    Floor,
    Wall,
    Item(Consumable),
}

impl Ground {
    /// How it is written, if it belongs in this one of the three lists.
    fn entry(self, list: usize, Cell { row, col }: Cell) -> Option<String> {
        match (self, LISTS[list]) {
            (Self::Wall, None) => Some(format!("{row},{col}")),
            (Self::Item(item), Some(kinds)) => {
                let kind = kinds.iter().position(|&kind| kind == item)? + 1;
                Some(format!("{kind},{row},{col}"))
            }
            _ => None,
        }
    }
}

/// One way to begin a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Start {
    pub(crate) tail: Spot,
    pub(crate) heading: Dir,
    pub(crate) length: u16,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Level {
    pub(crate) squares: Spots<u8>,
    pub(crate) items: u16,
    pub(crate) play_area: Vec<Spot>,
    /// Never empty.
    pub(crate) starts: Vec<Start>,
}

impl Level {
    pub(crate) fn read(text: &str, found: &mut Diagnostics) -> Option<Self> {
        let draft = Draft::read(text, found)?;
        // The layout of a misread file would only mislead.
        if found.has_errors() {
            return None;
        }
        let level = layout::check(&draft, found);
        (!found.has_errors()).then_some(level)
    }
}

/// Prints the level file.
impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Text(&self.squares.map(crate::square::ground)).fmt(f)
    }
}

/// The file of a board, valid or not.
pub(crate) struct Text<'a>(pub(crate) &'a Spots<Ground>);

impl fmt::Display for Text<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for list in 0..LISTS.len() {
            let entry = |cell| self.0[Spot::of(cell)].entry(list, cell);
            writeln!(f, "{}", lines::join(&Vec::from_iter(SIZE.cells().filter_map(entry))))?;
        }
        Ok(())
    }
}
