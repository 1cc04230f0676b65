//! Finds the frame in a text, cuts out the rows inside it, and puts others in their place.

use baldosa_core::text::{is_blank, is_zero_width};
use baldosa_core::{Cell, Diagnostic, Diagnostics, Grid, Message, Size, Span, msg};

use super::glyph::{CAT, DIRT, Glyph, VACUUM, WIDE};

pub(crate) const MAX_SIDE: usize = 1000;

/// Whether a text holds a frame line, or a glyph that only a room would have.
pub(crate) fn looks_like_one(text: &str) -> bool {
    // Among digits, three zeros are part of a number.
    let stands_alone = |line: &str, glyph: &str| {
        line.contains(glyph) && (glyph != "000" || !line.contains([',', ';']))
    };
    text.lines().any(|line| {
        Edge::of(Line::new((line, 0))).is_some()
            || VACUUM.iter().chain(&DIRT[1..]).chain([&CAT]).any(|glyph| stands_alone(line, glyph))
    })
}

/// A line after its indent.
#[derive(Clone, Copy)]
struct Line<'a> {
    number: usize,
    indent: usize,
    text: &'a str,
}

impl<'a> Line<'a> {
    fn new((whole, number): (&'a str, usize)) -> Self {
        let text = whole.trim_start_matches(is_blank);
        Self { number, indent: whole[..whole.len() - text.len()].chars().count(), text }
    }

    /// The characters that show, as they were before a page prettified them, with their columns.
    fn symbols(self) -> impl Iterator<Item = (char, usize)> + Clone {
        let plain = |c| match c {
            '•' => '·',
            '“' | '”' => '"',
            c if c.is_whitespace() && c != '\t' => ' ',
            c => c,
        };
        self.text.chars().map(plain).zip(self.indent + 1..).filter(|&(c, _)| !is_zero_width(c))
    }

    /// `whole` is this line with its indent. Its first `symbols` give way to `new`.
    fn rewritten(self, whole: &str, symbols: usize, new: &str) -> String {
        let end = self.span(symbols - 1).column;
        whole.chars().take(self.indent).chain(new.chars()).chain(whole.chars().skip(end)).collect()
    }

    /// Marks the `place`th symbol, or the end of a shorter line.
    fn span(self, place: usize) -> Span {
        let column = self.symbols().take(place + 1).last().map_or(1, |(_, column)| column);
        Span::new(self.number, column, 1)
    }
}

/// A line that is `+`, dashes, `+`.
struct Edge<'a> {
    line: Line<'a>,
    dashes: usize,
}

impl<'a> Edge<'a> {
    fn of(line: Line<'a>) -> Option<Self> {
        let mut symbols = line.symbols().map(|(c, _)| c);
        symbols.next().filter(|&c| c == '+')?;
        let dashes = symbols.clone().take_while(|&c| c == '-').count();
        let closed = dashes > 0 && symbols.nth(dashes) == Some('+') && symbols.next() != Some('-');
        closed.then_some(Self { line, dashes })
    }
}

/// The rows of a well-shaped frame.
pub(crate) struct Frame<'a> {
    pub(super) top: Span,
    pub(crate) size: Size,
    rows: Vec<Line<'a>>,
}

impl<'a> Frame<'a> {
    pub(crate) fn find(text: &'a str, found: &mut Diagnostics) -> Option<Self> {
        let mut lines = text.lines().zip(1..).map(Line::new);
        let Some(top) = lines.find_map(Edge::of) else {
            found.push(
                Diagnostic::error("no-frame", msg!("vacuum-no-frame")).at(Span::new(1, 1, 0)),
            );
            return None;
        };
        let width = top.dashes;
        let top_span = Span { len: width + 2, ..top.line.span(0) };
        let inside = lines.clone();
        let Some(bottom) = lines.find_map(Edge::of) else {
            found.push(Diagnostic::error("no-frame", msg!("vacuum-no-bottom")).at(top_span));
            return None;
        };
        let height = bottom.line.number - top.line.number - 1;
        if width / WIDE > MAX_SIDE || height > MAX_SIDE {
            let message =
                msg!("vacuum-too-large", width = width / WIDE, height = height, most = MAX_SIDE);
            found.push(Diagnostic::error("too-large", message).at(top_span));
            return None;
        }

        let rows: Vec<Line<'a>> = inside.take(height).collect();
        let mut faults = Vec::new();
        if width % WIDE != 0 {
            faults.push((msg!("vacuum-odd-width", width = width), top_span));
        }
        if bottom.dashes != width {
            let message = msg!("vacuum-unequal-edges", top = width, bottom = bottom.dashes);
            faults.push((message, bottom.line.span(bottom.dashes + 1)));
        }
        faults.extend([top, bottom].iter().filter_map(|edge| touching(edge.line, edge.dashes)));
        faults.extend(rows.iter().filter_map(|&row| misshapen(row, width)));
        if let Some(below) = lines.next().filter(|line| line.text.starts_with('|')) {
            faults.push((msg!("vacuum-row-below"), below.span(0)));
        }
        let sound = faults.is_empty();
        for (message, span) in faults {
            found.push(Diagnostic::error("ragged-row", message).at(span));
        }
        sound.then(|| Self {
            top: top_span,
            size: Size::new(height as i16, (width / WIDE) as i16),
            rows,
        })
    }

    /// Every cell in reading order, with its three characters and their place in the file.
    pub(super) fn cells(&self) -> impl Iterator<Item = (Glyph, Span)> {
        self.rows.iter().flat_map(|row| {
            let mut symbols = row.symbols().skip(1);
            (0..self.size.cols).filter_map(move |_| {
                let three = [symbols.next()?, symbols.next()?, symbols.next()?];
                Some((three.map(|(c, _)| c), Span::new(row.number, three[0].1, WIDE)))
            })
        })
    }

    pub(crate) fn glyphs(&self) -> Grid<Glyph> {
        let mut cells = self.cells();
        Grid::from_fn(self.size, |_| cells.next().expect("every row fits the frame").0)
    }

    /// `text`, which it was found in, with other cells. What stands around the frame is kept.
    pub(crate) fn redraw(&self, text: &str, glyphs: &Grid<Glyph>) -> String {
        let (old, size) = (self.glyphs(), glyphs.size());
        let row_of = |glyphs: &Grid<Glyph>, row| {
            let cells = (0..glyphs.size().cols).flat_map(|col| glyphs[Cell::new(row, col)]);
            format!("|{}|", String::from_iter(cells))
        };
        let lines = Vec::from_iter(text.split('\n'));
        let (top, bottom) = (self.top.line - 1, self.top.line + self.rows.len());
        let rewritten = |place: usize, new: &str| {
            Line::new((lines[place], place + 1)).rewritten(lines[place], self.top.len, new)
        };
        let indent = String::from_iter(lines[top].chars().take_while(|&c| is_blank(c)));
        let row = |row: i16| match (row_of(glyphs, row), top + 1 + row as usize) {
            (new, place) if place >= bottom => format!("{indent}{new}"),
            (new, place) if new == row_of(&old, row) => lines[place].to_owned(),
            (new, place) => rewritten(place, &new),
        };
        let edge = format!("+{}+", "-".repeat(WIDE * size.cols as usize));
        let framed = [rewritten(top, &edge)].into_iter().chain((0..size.rows).map(row));
        let framed = Vec::from_iter(framed.chain([rewritten(bottom, &edge)])).join("\n");
        [&lines[..top], &[&framed], &lines[bottom + 1..]].concat().join("\n")
    }

    pub(super) fn span(&self, cell: Cell) -> Span {
        Span { len: WIDE, ..self.rows[cell.row as usize].span(1 + WIDE * cell.col as usize) }
    }
}

/// What is wrong with the shape of a row, if anything.
fn misshapen(row: Line<'_>, width: usize) -> Option<(Message, Span)> {
    let symbols = || row.symbols().map(|(c, _)| c);
    if symbols().next() != Some('|') {
        return Some((msg!("vacuum-no-left-border"), row.span(0)));
    }
    if symbols().nth(width + 1) == Some('|') {
        return touching(row, width);
    }
    Some(match symbols().take(width + 2).position(|c| c == '\t') {
        Some(tab) => (msg!("vacuum-tab"), row.span(tab)),
        None => (msg!("vacuum-no-right-border", width = width), row.span(width + 1)),
    })
}

fn touching(line: Line<'_>, width: usize) -> Option<(Message, Span)> {
    let (beyond, _) = line.symbols().nth(width + 2)?;
    (!is_blank(beyond)).then(|| (msg!("vacuum-touching-text"), line.span(width + 2)))
}
