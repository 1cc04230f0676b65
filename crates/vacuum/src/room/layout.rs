//! Parses and prints the cells of a room, which are three characters each.

use std::fmt;

use baldosa_core::{Cell, Diagnostic, Diagnostics, Grid, Span, msg};

use super::frame::Frame;
use super::glyph::{CAT, DIRT, OTHER_CLEAN, VACUUM};

pub(crate) const MAX_DIRT: u8 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ground {
    /// Floor, with its dirt level.
    Floor(u8),
    Furniture(Furniture),
}

impl Ground {
    #[inline]
    pub(crate) fn dirt(self) -> u8 {
        match self {
            Self::Floor(dirt) => dirt,
            Self::Furniture(_) => 0,
        }
    }

    pub(crate) fn glyph(self) -> &'static str {
        match self {
            Self::Floor(dirt) => DIRT[usize::from(dirt)],
            Self::Furniture(furniture) => furniture.glyph(),
        }
    }
}

/// A cell of furniture. Its three characters are stored as base-6 digits, to be printed again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Furniture(u8);

impl Furniture {
    const STROKES: &[u8; 6] = b"#[]+-|";
    pub(crate) const SOLID: Self = Self(0);

    pub(crate) fn from_chars(strokes: [char; 3]) -> Option<Self> {
        let digit = |c| Self::STROKES.iter().position(|&stroke| char::from(stroke) == c);
        strokes.into_iter().try_fold(0, |code, c| Some(code * 6 + digit(c)? as u8)).map(Self)
    }

    fn glyph(self) -> &'static str {
        static GLYPHS: [[u8; 3]; 216] = {
            let (mut glyphs, mut code, strokes) = ([[0; 3]; 216], 0, Furniture::STROKES);
            while code < glyphs.len() {
                glyphs[code] = [strokes[code / 36], strokes[code / 6 % 6], strokes[code % 6]];
                code += 1;
            }
            glyphs
        };
        str::from_utf8(&GLYPHS[usize::from(self.0)]).expect("the strokes are ASCII")
    }
}

/// A room as its file shows it, before checking that it can be cleaned.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Layout {
    pub(crate) grid: Grid<Ground>,
    pub(crate) vacuum: Option<Cell>,
    pub(crate) cat: Option<Cell>,
}

impl Layout {
    pub(crate) fn read(text: &str, found: &mut Diagnostics) -> Option<Self> {
        Frame::find(text, found).map(|frame| Self::of(&frame, found))
    }

    /// Parses a frame's cells. An invalid cell is reported, and treated as clean floor.
    pub(super) fn of(frame: &Frame<'_>, found: &mut Diagnostics) -> Self {
        let mut grid = Grid::filled(frame.size, Ground::Floor(0));
        let (mut vacuums, mut cats) = (Vec::new(), Vec::new());
        for (cell, (symbols, span)) in frame.size.cells().zip(frame.cells()) {
            let is = |glyph: &&str| glyph.chars().eq(symbols);
            if let Some(dirt) = DIRT.iter().position(is) {
                grid[cell] = Ground::Floor(dirt as u8);
            } else if let Some(furniture) = Furniture::from_chars(symbols) {
                grid[cell] = Ground::Furniture(furniture);
            } else if VACUUM.iter().any(is) {
                vacuums.push((cell, span));
            } else if is(&CAT) {
                cats.push((cell, span));
            } else if !OTHER_CLEAN.iter().any(is) {
                let message = match symbols.contains(&'\t') {
                    true => msg!("vacuum-tab"),
                    false => msg!("vacuum-unknown-cell", cell = String::from_iter(symbols)),
                };
                found.push(Diagnostic::error("unknown-cell", message).at(span).on([cell]));
            }
        }
        let mut at_most_one = |all: &[(Cell, Span)], code, message: &'static str| {
            let (&(first, first_span), others) = all.split_first()?;
            for &(cell, span) in others {
                found.push(
                    Diagnostic::error(code, msg!(message))
                        .at(span)
                        .at(first_span)
                        .on([first, cell]),
                );
            }
            Some(first)
        };
        let vacuum = at_most_one(&vacuums, "two-vacuums", "vacuum-two-vacuums");
        Self { grid, vacuum, cat: at_most_one(&cats, "two-cats", "vacuum-two-cats") }
    }
}

impl fmt::Display for Layout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let size = self.grid.size();
        let edge = "---".repeat(size.cols as usize);
        writeln!(f, "+{edge}+")?;
        for row in 0..size.rows {
            let glyph = |col| match Cell::new(row, col) {
                cell if Some(cell) == self.vacuum => VACUUM[0],
                cell if Some(cell) == self.cat => CAT,
                cell => self.grid[cell].glyph(),
            };
            writeln!(f, "|{}|", (0..size.cols).map(glyph).collect::<String>())?;
        }
        writeln!(f, "+{edge}+")
    }
}
