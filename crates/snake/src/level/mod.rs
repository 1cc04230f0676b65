//! A validated level, and how it is read from text and written back.

mod layout;
mod lines;
mod parse;
pub(crate) mod pockets;
mod repaint;

use std::fmt;
use std::sync::OnceLock;

use baldosa_core::Diagnostics;

use crate::consumable::Consumable;
use crate::ground::Ground;
use crate::pos::{Pos, PosMap, SIZE};
use crate::stars::Marks;
pub(crate) use layout::{Checks, Start};
use lines::List;
pub(crate) use parse::ParsedLevel;
pub(crate) use repaint::repaint;

#[derive(Clone, Debug)]
pub struct Level {
    pub(crate) codes: PosMap<u8>,
    /// The consumables, in reading order.
    pub(crate) items: Vec<(Pos, Consumable)>,
    pub(crate) play_area: Vec<Pos>,
    /// The possible starting positions. There is always at least one.
    pub(crate) starts: Vec<Start>,
    /// The marks for stars, which are found when they are first needed.
    pub(crate) marks: OnceLock<Marks>,
    /// Its index among the built-in levels, likewise.
    pub(crate) built_in: OnceLock<Option<usize>>,
}

/// The board decides everything else.
impl PartialEq for Level {
    fn eq(&self, other: &Self) -> bool {
        self.codes == other.codes
    }
}

impl Eq for Level {}

impl Level {
    pub(crate) fn read(text: &str, checks: Checks, found: &mut Diagnostics) -> Option<Self> {
        let parsed = ParsedLevel::read(text, found)?;
        // After a parse error the board is incomplete, so layout errors would be misleading.
        if found.has_errors() {
            return None;
        }
        let ground = parsed.ground();
        let (area, starts) = layout::check(&parsed, &ground, checks, found);
        (!found.has_errors())
            .then(|| Self::new(&ground, area.into_iter().map(Pos::of).collect(), starts))
    }

    pub(crate) fn new(ground: &PosMap<Ground>, play_area: Vec<Pos>, starts: Vec<Start>) -> Self {
        let items = SIZE.cells().map(Pos::of).filter_map(|pos| match ground[pos] {
            Ground::Item(item) => Some((pos, item)),
            Ground::Floor | Ground::Wall => None,
        });
        let codes = ground.map(Ground::code);
        Self {
            codes,
            items: items.collect(),
            play_area,
            starts,
            marks: OnceLock::new(),
            built_in: OnceLock::new(),
        }
    }
}

/// Prints the level file.
impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&to_text(&self.codes.map(Ground::from_code)))
    }
}

/// Writes the level file for a board, which need not be valid.
pub(crate) fn to_text(ground: &PosMap<Ground>) -> String {
    let line = |list: List| {
        let entries = SIZE.cells().filter_map(|cell| list.entry(ground[Pos::of(cell)], cell));
        lines::join(&Vec::from_iter(entries)) + "\n"
    };
    List::ALL.map(line).concat()
}
