//! The vacuum world as search courses write it: columns, rows, and a character for each cell.

use baldosa_core::text::is_blank;
use baldosa_core::{Cell, Diagnostic, Diagnostics, Message, Size, Span, msg};

use super::MAX_SIDE;
use super::layout::{Content, Furniture, Ground, Layout};

const SYMBOLS: [(char, Content); 4] = [
    ('_', Content::Floor(0)),
    ('#', Content::Furniture(Furniture::SOLID)),
    ('*', Content::Floor(1)),
    ('@', Content::Vacuum),
];

/// A line that is not blank.
#[derive(Clone, Copy)]
struct Line<'a> {
    number: usize,
    text: &'a str,
}

impl Line<'_> {
    /// Returns the characters that are not blank, with their spans.
    fn symbols(self) -> impl Iterator<Item = (char, Span)> {
        let symbols = self.text.chars().zip(1..).filter(|&(c, _)| !is_blank(c));
        symbols.map(move |(c, column)| (c, Span::new(self.number, column, 1)))
    }

    fn span(self) -> Span {
        Span::new(self.number, 1, self.text.chars().count())
    }

    /// Whether most of it is the grid's symbols, so that a row with a mistake still counts.
    fn is_row(self) -> bool {
        let known = self.symbols().filter(|&(c, _)| content(c).is_some()).count();
        2 * known > self.symbols().count()
    }

    /// Its numbers, if it holds only one or two.
    fn numbers(self) -> Option<Vec<usize>> {
        let words = self.text.split(is_blank).filter(|word| !word.is_empty());
        let numbers: Vec<usize> =
            words.take(3).map(|word| word.parse().ok()).collect::<Option<_>>()?;
        (numbers.len() <= 2).then_some(numbers)
    }
}

fn content(symbol: char) -> Option<Content> {
    SYMBOLS.iter().find(|&&(known, _)| known == symbol).map(|&(_, content)| content)
}

/// A header and the rows that follow it, which may not agree with each other.
pub(crate) struct Textbook<'a> {
    header: Span,
    cols: usize,
    rows: usize,
    grid: Vec<Line<'a>>,
}

impl<'a> Textbook<'a> {
    /// Finds two numbers that are followed by a row. Text above and below them is ignored.
    pub(super) fn find(text: &'a str) -> Option<Self> {
        let lines = text.lines().zip(1..).map(|(text, number)| Line { number, text });
        let mut lines = lines.filter(|line| line.symbols().next().is_some());
        let (mut numbers, mut header) = (Vec::new(), None);
        while let Some(line) = lines.next() {
            match (line.numbers(), &numbers[..], header) {
                (Some(more), ..) => {
                    numbers.extend(more);
                    header.get_or_insert(line.span());
                }
                (None, &[cols, rows], Some(header)) if line.is_row() => {
                    let others = lines.take_while(|line| line.is_row()).take(MAX_SIDE);
                    let grid = [line].into_iter().chain(others).collect();
                    return Some(Self { header, cols, rows, grid });
                }
                (None, ..) => (numbers, header) = (Vec::new(), None),
            }
        }
        None
    }

    /// Reports where the grid does not fit its header, and returns whether it does.
    pub(super) fn check_shape(&self, found: &mut Diagnostics) -> bool {
        let Self { header, cols, rows, ref grid } = *self;
        if cols.max(rows) > MAX_SIDE {
            let message = msg!("vacuum-too-large", width = cols, height = rows, most = MAX_SIDE);
            found.push(Diagnostic::error("too-large", message).at(header));
            return false;
        }
        let width = |line: &Line<'_>| line.symbols().count();
        let mut errors: Vec<(Message, Span)> = Vec::new();
        if cols != rows && grid.len() == cols && grid.iter().all(|line| width(line) == rows) {
            errors.push((msg!("vacuum-sides-swapped", cols = rows, rows = cols), header));
        } else {
            if grid.len() != rows {
                errors.push((msg!("vacuum-row-count", stated = rows, found = grid.len()), header));
            }
            errors.extend(grid.iter().filter(|line| width(line) != cols).map(|line| {
                (msg!("vacuum-row-length", stated = cols, found = width(line)), line.span())
            }));
        }
        let fits = errors.is_empty();
        for (message, span) in errors {
            found.push(Diagnostic::error("ragged-row", message).at(span));
        }
        fits
    }

    pub(super) fn header(&self) -> Span {
        self.header
    }

    pub(super) fn size(&self) -> Size {
        Size::new(self.rows as i16, self.cols as i16)
    }

    /// Returns each cell's content and its span in the file, in reading order.
    pub(super) fn cells(&self) -> impl Iterator<Item = (Result<Content, Diagnostic>, Span)> {
        let unknown = |symbol: char| {
            let message = msg!("vacuum-unknown-symbol", cell = symbol.to_string());
            Diagnostic::error("unknown-cell", message)
        };
        let symbols = self.grid.iter().flat_map(|line| line.symbols());
        symbols.map(move |(symbol, span)| (content(symbol).ok_or_else(|| unknown(symbol)), span))
    }

    /// Returns `text` with this header and grid replaced by `layout`, or `None` if the format has
    /// no symbol for something in it.
    pub(crate) fn redraw(&self, text: &str, layout: &Layout) -> Option<String> {
        let symbol = |cell: Cell| {
            let content = match layout.grid[cell] {
                _ if layout.vacuum == Some(cell) => Content::Vacuum,
                _ if layout.cat == Some(cell) => Content::Cat,
                Ground::Floor(dirt) => Content::Floor(dirt),
                Ground::Furniture(furniture) => Content::Furniture(furniture),
            };
            SYMBOLS.iter().find(|&&(_, known)| known == content).map(|&(symbol, _)| symbol)
        };
        let Size { rows, cols } = layout.grid.size();
        let row = |row| (0..cols).map(|col| symbol(Cell::new(row, col))).collect();
        let grid: Vec<String> = (0..rows).map(row).collect::<Option<_>>()?;
        let world = format!("{cols}\n{rows}\n{}", grid.join("\n"));
        let lines = Vec::from_iter(text.split('\n'));
        let (first, end) = (self.header.line - 1, self.grid[self.grid.len() - 1].number);
        Some([&lines[..first], &[&world], &lines[end..]].concat().join("\n"))
    }
}
