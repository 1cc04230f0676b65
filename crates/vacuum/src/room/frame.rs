//! Finds a room's frame in a text, and reads or replaces the rows inside it.

use baldosa_core::text::{is_blank, is_zero_width};
use baldosa_core::{Cell, Diagnostic, Diagnostics, Grid, Message, Size, Span, msg};

use super::MAX_SIDE;
use super::glyph::{CELL_WIDTH, Glyph};

/// A legend is looked for in this many lines above the frame, and as many below it.
const LEGEND_REACH: usize = 100;

/// What a frame's top and bottom edges are drawn with.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Stroke {
    Dashes,
    Equals,
}

impl Stroke {
    pub(super) const ALL: [Self; 2] = [Self::Dashes, Self::Equals];

    fn symbol(self) -> char {
        match self {
            Self::Dashes => '-',
            Self::Equals => '=',
        }
    }

    /// The stroke of the first edge in a text.
    pub(super) fn first_in(text: &str) -> Option<Self> {
        lines(text).find_map(|line| Self::ALL.into_iter().find(|&s| Edge::of(line, s).is_some()))
    }
}

fn lines(text: &str) -> impl Iterator<Item = Line<'_>> + Clone {
    text.lines().zip(1..).map(Line::new)
}

/// A line of the file without its indent.
#[derive(Clone, Copy)]
struct Line<'a> {
    number: usize,
    indent: usize,
    text: &'a str,
}

impl<'a> Line<'a> {
    fn new((raw, number): (&'a str, usize)) -> Self {
        let text = raw.trim_start_matches(is_blank);
        Self { number, indent: raw[..raw.len() - text.len()].chars().count(), text }
    }

    /// Returns the visible characters with their columns. Bullets, curly quotes and special spaces,
    /// which come from pasting a web page, are turned back into their plain forms.
    fn symbols(self) -> impl Iterator<Item = (char, usize)> + Clone {
        let plain = |c| match c {
            '•' => '·',
            '“' | '”' => '"',
            c if c.is_whitespace() && c != '\t' => ' ',
            c => c,
        };
        self.text.chars().map(plain).zip(self.indent + 1..).filter(|&(c, _)| !is_zero_width(c))
    }

    /// Replaces the first `symbols` symbols with `new`. `raw` is this line including its indent.
    fn rewritten(self, raw: &str, symbols: usize, new: &str) -> String {
        let end = self.span(symbols - 1).column;
        raw.chars().take(self.indent).chain(new.chars()).chain(raw.chars().skip(end)).collect()
    }

    /// Returns the span of the symbol at index `index`, or of the last one if the line is shorter.
    fn span(self, index: usize) -> Span {
        let column = self.symbols().take(index + 1).last().map_or(1, |(_, column)| column);
        Span::new(self.number, column, 1)
    }
}

/// The top or bottom edge of a frame: `+`, a run of strokes, `+`.
struct Edge<'a> {
    line: Line<'a>,
    width: usize,
}

impl<'a> Edge<'a> {
    fn of(line: Line<'a>, stroke: Stroke) -> Option<Self> {
        let mut symbols = line.symbols().map(|(c, _)| c);
        symbols.next().filter(|&c| c == '+')?;
        let width = symbols.clone().take_while(|&c| c == stroke.symbol()).count();
        let is_closed =
            width > 0 && symbols.nth(width) == Some('+') && symbols.next() != Some(stroke.symbol());
        is_closed.then_some(Self { line, width })
    }
}

/// A frame whose shape is valid, and the rows inside it.
pub(crate) struct Frame<'a> {
    pub(super) top: Span,
    pub(crate) size: Size,
    stroke: Stroke,
    rows: Vec<Line<'a>>,
}

impl<'a> Frame<'a> {
    /// Whether a text has an edge whose width is a whole number of cells.
    pub(super) fn has_edge_for_cells(text: &str) -> bool {
        let edges = |line| Stroke::ALL.into_iter().filter_map(move |stroke| Edge::of(line, stroke));
        lines(text).flat_map(edges).any(|edge| edge.width % CELL_WIDTH == 0)
    }

    /// How many lines lie between the first two edges of a stroke, if there are two.
    pub(super) fn height(text: &str, stroke: Stroke) -> Option<usize> {
        let mut edges = lines(text).filter_map(|line| Edge::of(line, stroke));
        let (top, bottom) = (edges.next()?, edges.next()?);
        Some(bottom.line.number - top.line.number - 1)
    }

    pub(super) fn find(text: &'a str, stroke: Stroke, found: &mut Diagnostics) -> Option<Self> {
        let (mut lines, edge) = (lines(text), |line| Edge::of(line, stroke));
        let Some(top) = lines.find_map(edge) else {
            found.push(
                Diagnostic::error("no-frame", msg!("vacuum-no-frame")).at(Span::new(1, 1, 0)),
            );
            return None;
        };
        let width = top.width;
        let top_span = Span { len: width + 2, ..top.line.span(0) };
        let inside = lines.clone();
        let Some(bottom) = lines.find_map(edge) else {
            found.push(Diagnostic::error("no-frame", msg!("vacuum-no-bottom")).at(top_span));
            return None;
        };
        let height = bottom.line.number - top.line.number - 1;
        if width / CELL_WIDTH > MAX_SIDE || height > MAX_SIDE {
            let cols = width / CELL_WIDTH;
            let message = msg!("vacuum-too-large", width = cols, height = height, most = MAX_SIDE);
            found.push(Diagnostic::error("too-large", message).at(top_span));
            return None;
        }

        let rows: Vec<Line<'a>> = inside.take(height).collect();
        let mut errors = Vec::new();
        if width % CELL_WIDTH != 0 {
            errors.push((msg!("vacuum-odd-width", width = width), top_span));
        }
        if bottom.width != width {
            let message = msg!("vacuum-unequal-edges", top = width, bottom = bottom.width);
            errors.push((message, bottom.line.span(bottom.width + 1)));
        }
        errors.extend([top, bottom].iter().filter_map(|edge| tail_error(edge.line, edge.width)));
        errors.extend(rows.iter().filter_map(|&row| row_error(row, width)));
        if let Some(below) = lines.next().filter(|line| line.text.starts_with('|')) {
            errors.push((msg!("vacuum-row-below"), below.span(0)));
        }
        let is_valid = errors.is_empty();
        for (message, span) in errors {
            found.push(Diagnostic::error("ragged-row", message).at(span));
        }
        is_valid.then(|| Self {
            top: top_span,
            size: Size::new(height as i16, (width / CELL_WIDTH) as i16),
            stroke,
            rows,
        })
    }

    /// Returns each cell's glyph and its span in the file, in reading order.
    pub(super) fn cells(&self) -> impl Iterator<Item = (Glyph, Span)> {
        self.rows.iter().flat_map(|row| {
            let mut symbols = row.symbols().skip(1);
            (0..self.size.cols).filter_map(move |_| {
                let three = [symbols.next()?, symbols.next()?, symbols.next()?];
                Some((three.map(|(c, _)| c), Span::new(row.number, three[0].1, CELL_WIDTH)))
            })
        })
    }

    pub(crate) fn glyphs(&self) -> Grid<Glyph> {
        let mut cells = self.cells();
        Grid::from_fn(self.size, |_| cells.next().expect("every row fits the frame").0)
    }

    /// Returns `text` with this frame's cells replaced by `glyphs`. The text around it is
    /// preserved.
    pub(crate) fn redraw(&self, text: &str, glyphs: &Grid<Glyph>) -> String {
        let (old, size) = (self.glyphs(), glyphs.size());
        let row_of = |glyphs: &Grid<Glyph>, row| {
            let cells = (0..glyphs.size().cols).flat_map(|col| glyphs[Cell::new(row, col)]);
            format!("|{}|", String::from_iter(cells))
        };
        let lines = Vec::from_iter(text.split('\n'));
        let (top, bottom) = (self.top.line - 1, self.top.line + self.rows.len());
        let rewritten = |index: usize, new: &str| {
            Line::new((lines[index], index + 1)).rewritten(lines[index], self.top.len, new)
        };
        let indent = String::from_iter(lines[top].chars().take_while(|&c| is_blank(c)));
        let row = |row: i16| match (row_of(glyphs, row), top + 1 + row as usize) {
            (new, index) if index >= bottom => format!("{indent}{new}"),
            (new, index) if new == row_of(&old, row) => lines[index].to_owned(),
            (new, index) => rewritten(index, &new),
        };
        let edge = format!(
            "+{}+",
            self.stroke.symbol().to_string().repeat(CELL_WIDTH * size.cols as usize)
        );
        let framed = [rewritten(top, &edge)].into_iter().chain((0..size.rows).map(row));
        let framed = Vec::from_iter(framed.chain([rewritten(bottom, &edge)])).join("\n");
        [&lines[..top], &[&framed], &lines[bottom + 1..]].concat().join("\n")
    }

    /// Returns `text` with `new` inserted under this frame's bottom edge.
    pub(crate) fn with_lines_below(&self, text: &str, new: &str) -> String {
        let mut lines = Vec::from_iter(text.split('\n'));
        lines.insert(self.top.line + self.rows.len() + 1, new);
        lines.join("\n")
    }

    /// Returns the lines of `text` in which a legend may be: those near this frame, and what is to
    /// the right of its rows, or of the rows of later frames.
    pub(super) fn surroundings(&self, text: &str) -> impl Iterator<Item = Vec<char>> {
        let first = self.top.line.saturating_sub(1 + LEGEND_REACH);
        let nearby = lines(text).skip(first).take(self.rows.len() + 2 + 2 * LEGEND_REACH);
        nearby.map(|line| {
            let symbols = line.symbols().map(|(c, _)| c);
            let is_row = row_error(line, self.top.len - 2).is_none();
            let is_own = (self.top.line..=self.top.line + self.rows.len()).contains(&line.number);
            // A box as wide as the room may hold a legend. Its words have vowels that glyphs lack.
            let is_vowel = |c: char| "aeiu".contains(c.to_ascii_lowercase());
            let is_cells = is_row && (is_own || !symbols.clone().take(self.top.len).any(is_vowel));
            symbols.skip(if is_cells { self.top.len } else { 0 }).collect()
        })
    }
}

/// Returns the error in a row's shape, if there is one.
fn row_error(row: Line<'_>, width: usize) -> Option<(Message, Span)> {
    let symbols = || row.symbols().map(|(c, _)| c);
    if symbols().next() != Some('|') {
        return Some((msg!("vacuum-no-left-border"), row.span(0)));
    }
    if symbols().nth(width + 1) == Some('|') {
        return tail_error(row, width);
    }
    Some(match symbols().take(width + 2).position(|c| c == '\t') {
        Some(tab) => (msg!("vacuum-tab"), row.span(tab)),
        None => (msg!("vacuum-no-right-border", width = width), row.span(width + 1)),
    })
}

/// Returns an error if text follows the right border without a space between them.
fn tail_error(line: Line<'_>, width: usize) -> Option<(Message, Span)> {
    let (beyond, _) = line.symbols().nth(width + 2)?;
    (!is_blank(beyond)).then(|| (msg!("vacuum-touching-text"), line.span(width + 2)))
}
