//! An arena's own file: the game's name on a line, and then a symbol for each cell.

use baldosa_core::text::{check_size, is_blank};
use baldosa_core::{Cell, Diagnostic, Grid, Message, Size, Span, msg};

use super::SIDES;
use crate::versus::about::{ALIAS, ID};

const MAX_KIB: usize = 64;
pub(in crate::versus) const FLOOR: char = '.';
pub(in crate::versus) const WALL: char = '#';
pub(in crate::versus) const START: char = 'S';

/// A board as it is drawn, which need not be playable.
pub(in crate::versus) struct Drawing {
    /// The text up to the game's name, with any title above it.
    heading: String,
    pub(in crate::versus) symbols: Grid<char>,
    /// The number of each row's line in the file.
    lines: Vec<usize>,
}

/// Spreadsheets and chats put these between and around the symbols.
fn is_filler(c: char) -> bool {
    is_blank(c) || ",;\"`>".contains(c)
}

/// The index of the line that names the game, if the text is an arena's file.
pub(in crate::versus) fn name_line(text: &str) -> Option<usize> {
    let is_name = |line: &str| {
        [ID, ALIAS].iter().any(|name| line.trim_matches(is_filler).eq_ignore_ascii_case(name))
    };
    text.lines().position(is_name)
}

impl Drawing {
    pub(in crate::versus) fn new(symbols: Grid<char>) -> Self {
        Self { heading: format!("{ID}\n"), symbols, lines: Vec::new() }
    }

    /// Returns `None` if the text does not name the game.
    pub(in crate::versus) fn parse(text: &str) -> Option<Result<Self, Diagnostic>> {
        let above = name_line(text)? + 1;
        Some(check_size(text, MAX_KIB).and_then(|()| Self::parse_rows(text, above)))
    }

    fn parse_rows(text: &str, above: usize) -> Result<Self, Diagnostic> {
        let (mut rows, mut lines) = (Vec::<Vec<char>>::new(), Vec::new());
        for (line, number) in text.lines().zip(1..).skip(above) {
            let row = parse_row(line, number)?;
            match rows.first().map(Vec::len) {
                _ if row.is_empty() => continue,
                Some(wanted) if wanted != row.len() => {
                    let message = msg!("snake-versus-ragged", found = row.len(), wanted = wanted);
                    let place = Span::new(number, 1, line.chars().count());
                    return Err(Diagnostic::error("ragged-row", message).at(place));
                }
                _ => {}
            }
            rows.push(row);
            lines.push(number);
        }
        let (height, width) = (rows.len(), rows.first().map_or(0, Vec::len));
        let side = |cells: usize| i16::try_from(cells).ok().filter(|side| SIDES.contains(side));
        let size = side(height).zip(side(width)).map(|(rows, cols)| Size::new(rows, cols));
        let size = size.ok_or_else(|| {
            let (min, max) = SIDES.into_inner();
            let message =
                msg!("snake-versus-bad-size", width = width, height = height, min = min, max = max);
            Diagnostic::error("bad-size", message).at(Span::new(above, 1, 1))
        })?;
        Ok(Self {
            heading: text.split_inclusive('\n').take(above).collect(),
            symbols: Grid::from_fn(size, |cell| rows[cell.row as usize][cell.col as usize]),
            lines,
        })
    }

    /// The start of a cell's line.
    pub(super) fn span(&self, cell: Cell) -> Span {
        Span::new(self.lines[cell.row as usize], 1, 1)
    }

    pub(in crate::versus) fn text(&self) -> String {
        let rows = self.symbols.size().draw(|cell| self.symbols[cell]);
        format!("{}{}\n", self.heading, rows.join("\n"))
    }
}

fn parse_row(line: &str, number: usize) -> Result<Vec<char>, Diagnostic> {
    let symbol = |(written, column): (char, usize)| match written.to_ascii_uppercase() {
        symbol @ (FLOOR | WALL | START) => Ok(symbol),
        _ => {
            let message =
                msg!("snake-versus-bad-symbol", symbol = Message::from(written.to_string()));
            Err(Diagnostic::error("unknown-symbol", message).at(Span::new(number, column, 1)))
        }
    };
    line.chars().zip(1..).filter(|&(c, _)| !is_filler(c)).map(symbol).collect()
}
