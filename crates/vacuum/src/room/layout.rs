//! What is on each cell of a room, and how Baldosa prints it.

use std::fmt;

use baldosa_core::{Cell, Diagnostic, Diagnostics, Grid, Size, Span, msg};

use super::drawing::{Drawing, without_screen_codes};
use super::glyph::{CAT, Scale, VACUUM};

pub(crate) const MAX_DIRT: u8 = 4;

/// What one cell of a file shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Content {
    /// Floor, with its dirt level.
    Floor(u8),
    Furniture(Furniture),
    Vacuum,
    Cat,
}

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
            Self::Floor(dirt) => Scale::Older.glyphs()[usize::from(dirt)],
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
        Drawing::find(&without_screen_codes(text), found).map(|drawing| drawing.layout(found))
    }

    /// `cells` are in reading order. An invalid one is reported, and treated as clean floor.
    pub(super) fn from_cells(
        size: Size,
        cells: impl Iterator<Item = (Result<Content, Diagnostic>, Span)>,
        found: &mut Diagnostics,
    ) -> Self {
        let mut grid = Grid::filled(size, Ground::Floor(0));
        let (mut vacuums, mut cats) = (Vec::new(), Vec::new());
        for (cell, (content, span)) in size.cells().zip(cells) {
            match content {
                Ok(Content::Floor(dirt)) => grid[cell] = Ground::Floor(dirt),
                Ok(Content::Furniture(furniture)) => grid[cell] = Ground::Furniture(furniture),
                Ok(Content::Vacuum) => vacuums.push((cell, span)),
                Ok(Content::Cat) => cats.push((cell, span)),
                Err(error) => found.push(error.at(span).on([cell])),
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
