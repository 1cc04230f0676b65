//! Errors and warnings found in a user's file, each with its position in the text and on the board.

use std::ops::Range;

use serde::Serialize;

use crate::{Cell, Message};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Severity {
    Error,
    /// Leaves the file valid.
    Warning,
}

/// A part of one line, in characters. Lines and columns count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Span {
    pub line: usize,
    pub column: usize,
    pub len: usize,
}

impl Span {
    pub const fn new(line: usize, column: usize, len: usize) -> Self {
        Self { line, column, len }
    }

    /// The span of a range of bytes, cut at the end of its first line.
    pub fn of(text: &str, bytes: Range<usize>) -> Self {
        let (before, rest) = text.split_at(text.floor_char_boundary(bytes.start));
        let line_start = before.rfind('\n').map_or(0, |end| end + 1);
        let inside = rest.char_indices().take_while(|&(at, c)| at < bytes.len() && c != '\n');
        let line = before.bytes().filter(|&byte| byte == b'\n').count() + 1;
        Self::new(line, before[line_start..].chars().count() + 1, inside.count())
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagnostic {
    pub severity: Severity,
    /// A name for scripts; never translated.
    pub code: &'static str,
    pub message: Message,
    /// Where the problem is, then any related positions. Empty if it concerns the whole file.
    pub spans: Vec<Span>,
    pub cells: Vec<Cell>,
}

impl Diagnostic {
    pub fn error(code: &'static str, message: Message) -> Self {
        Self { severity: Severity::Error, code, message, spans: Vec::new(), cells: Vec::new() }
    }

    pub fn warning(code: &'static str, message: Message) -> Self {
        Self { severity: Severity::Warning, ..Self::error(code, message) }
    }

    pub fn at(mut self, span: Span) -> Self {
        self.spans.push(span);
        self
    }

    pub fn on(mut self, cells: impl IntoIterator<Item = Cell>) -> Self {
        self.cells.extend(cells);
        self
    }

    fn sort_key(&self) -> (Severity, Option<Span>) {
        (self.severity, self.spans.first().copied())
    }
}

/// The diagnostics of one file: errors before warnings, each in reading order.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Diagnostics {
    kept: Vec<Diagnostic>,
    omitted: usize,
}

impl Diagnostics {
    /// How many are kept; the rest are only counted.
    pub const LIMIT: usize = 100;

    pub fn push(&mut self, diagnostic: Diagnostic) {
        let place = self.kept.partition_point(|kept| kept.sort_key() <= diagnostic.sort_key());
        self.kept.insert(place, diagnostic);
        if self.kept.len() > Self::LIMIT {
            self.kept.pop();
            self.omitted += 1;
        }
    }

    pub fn has_errors(&self) -> bool {
        self.kept.first().is_some_and(|first| first.severity == Severity::Error)
    }

    pub fn iter(&self) -> impl Iterator<Item = &Diagnostic> {
        self.kept.iter()
    }

    pub fn omitted(&self) -> usize {
        self.omitted
    }

    /// The distinct codes of one severity, in alphabetical order.
    pub fn codes(&self, severity: Severity) -> Vec<&'static str> {
        let codes = self.iter().filter(|found| found.severity == severity).map(|found| found.code);
        codes.collect::<std::collections::BTreeSet<_>>().into_iter().collect()
    }
}

impl From<Diagnostic> for Diagnostics {
    fn from(diagnostic: Diagnostic) -> Self {
        Self { kept: vec![diagnostic], omitted: 0 }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_flood_of_warnings_hides_no_error() {
        let mut found = Diagnostics::default();
        for column in 1..=150 {
            found.push(Diagnostic::warning("noise", "".into()).at(Span::new(1, column, 1)));
        }
        found.push(Diagnostic::error("broken", "".into()).at(Span::new(2, 1, 1)));
        assert!(found.has_errors());
        assert_eq!((found.iter().count(), found.omitted()), (100, 51));
    }

    #[test]
    fn spans_count_characters_and_stay_on_one_line() {
        assert_eq!(Span::of("a\nñandú\nb", 4..11), Span::new(2, 2, 4));
    }
}
