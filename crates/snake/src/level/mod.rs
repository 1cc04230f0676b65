//! A valid level, and the way from a file's text to one.

mod draft;
mod layout;
mod lines;
mod pockets;

use std::fmt;

use baldosa_core::{Diagnostics, Dir};

use crate::consumable::Consumable;
use crate::spot::{SIZE, Spot, Spots};
pub(crate) use draft::Draft;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Ground {
    #[default]
    Floor,
    Wall,
    Item(Consumable),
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
    pub(crate) ground: Spots<Ground>,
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
        Text(&self.ground).fmt(f)
    }
}

/// The file of a board, valid or not.
pub(crate) struct Text<'a>(pub(crate) &'a Spots<Ground>);

impl fmt::Display for Text<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for kinds in [None, Some(Consumable::FOODS), Some(Consumable::POWER_UPS)] {
            let entry = |cell: baldosa_core::Cell| match (self.0[Spot::of(cell)], kinds) {
                (Ground::Wall, None) => Some(format!("{},{}", cell.row, cell.col)),
                (Ground::Item(item), Some(kinds)) => {
                    let kind = kinds.iter().position(|&kind| kind == item)? + 1;
                    Some(format!("{kind},{},{}", cell.row, cell.col))
                }
                _ => None,
            };
            let entries: Vec<_> = SIZE.cells().filter_map(entry).collect();
            writeln!(f, "{}", if entries.is_empty() { ";".to_owned() } else { entries.join(";") })?;
        }
        Ok(())
    }
}
