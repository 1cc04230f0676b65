//! A validated level, and how it is read from text and written back.

mod layout;
mod lines;
mod parse;
pub(crate) mod pockets;
mod repaint;

use std::fmt;

use baldosa_core::Diagnostics;

use crate::ground::Ground;
use crate::pos::{Pos, PosMap, SIZE};
pub(crate) use layout::{Checks, Start};
use lines::List;
pub(crate) use parse::ParsedLevel;
pub(crate) use repaint::repaint;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Level {
    pub(crate) codes: PosMap<u8>,
    pub(crate) items: u16,
    pub(crate) play_area: Vec<Pos>,
    /// The possible starting positions. There is always at least one.
    pub(crate) starts: Vec<Start>,
}

impl Level {
    pub(crate) fn read(text: &str, checks: Checks, found: &mut Diagnostics) -> Option<Self> {
        let parsed = ParsedLevel::read(text, found)?;
        // After a parse error the board is incomplete, so layout errors would be misleading.
        if found.has_errors() {
            return None;
        }
        let ground = parsed.ground();
        let (area, starts) = layout::check(&parsed, &ground, checks, found);
        (!found.has_errors()).then(|| Self {
            codes: ground.map(Ground::code),
            items: parsed.items.len() as u16,
            play_area: area.into_iter().map(Pos::of).collect(),
            starts,
        })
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
