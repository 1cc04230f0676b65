//! Finds the drawing of a room in a file, in whichever way it is written.

use std::borrow::Cow;

use baldosa_core::{Cell, Diagnostic, Diagnostics, Finding, Size, Span, msg};

use super::frame::{Frame, Stroke};
use super::glyph::{CAT, CLEAN, Scale, VACUUM};
use super::layout::{Content, Layout};
use super::notation::Notation;
use super::textbook::Textbook;

/// The screen code with which a program erases what it has printed so far.
const CLEAR_SCREEN: &str = "\x1b[2J";

/// A room's cells in a text. Its shape is valid, but its cells may not be.
pub(crate) enum Drawing<'a> {
    Framed(Frame<'a>, Notation),
    Textbook(Textbook<'a>),
}

/// Removes the codes for colours and the cursor from a program's redirected output, and any prompt
/// that the program erased before printing on the same line. Lines keep their numbers.
pub(crate) fn without_screen_codes(text: &str) -> Cow<'_, str> {
    if !text.contains('\x1b') {
        return text.into();
    }
    let visible = |line: &str| {
        let mut screens =
            line.rsplit(CLEAR_SCREEN).map(|part| anstream::adapter::strip_str(part).to_string());
        screens.find(|screen| !screen.trim().is_empty()).unwrap_or_default()
    };
    Vec::from_iter(text.split('\n').map(visible)).join("\n").into()
}

/// Whether a text holds something that only a room would have.
pub(crate) fn looks_like_a_room(text: &str) -> bool {
    let text = without_screen_codes(text);
    let has = |line: &str, glyphs: &[&str]| glyphs.iter().any(|glyph| line.contains(glyph));
    // Dirt alone is no sign: a Snake board drawn as a grid may have runs of `*`, `O` or `0`.
    let has_cells = |line: &str| {
        let has_dirt = has(line, &Scale::Older.glyphs()[1..]);
        has(line, &VACUUM) || has(line, &[CAT]) || has_dirt && has(line, &CLEAN[..2])
    };
    text.lines().any(has_cells)
        || Frame::has_edge_for_cells(&text)
        || Textbook::find(&text).is_some()
}

impl<'a> Drawing<'a> {
    /// Finds a room in the format that Baldosa writes. Replays hold no other, and are read with
    /// this, so what it accepts must never change.
    pub(super) fn find_plain(text: &'a str, found: &mut Diagnostics) -> Option<Self> {
        Some(Self::Framed(Frame::find(text, Stroke::Dashes, found)?, Notation::PLAIN))
    }

    /// Finds a room in any format. The text must have no screen codes.
    pub(crate) fn find(text: &'a str, found: &mut Diagnostics) -> Option<Self> {
        let [dashes, equals] = Stroke::ALL.map(|stroke| Frame::height(text, stroke));
        let framed = |stroke, found: &mut Diagnostics| {
            let frame = Frame::find(text, stroke, found)?;
            let notation = Notation::infer(text, &frame, dashes.is_none());
            Some(Self::Framed(frame, notation))
        };
        let is_room = |stroke| {
            let found = &mut Diagnostics::default();
            framed(stroke, found).map(|drawing| drawing.layout(found)).is_some()
                && !found.has_errors()
        };
        let stroke = match (dashes, equals) {
            (Some(_), None) => Stroke::Dashes,
            (None, Some(_)) => Stroke::Equals,
            // One of the two frames is a box around a title or some figures.
            (Some(_), Some(_)) => (Stroke::ALL.into_iter().find(|&stroke| is_room(stroke)))
                .unwrap_or(if equals > dashes { Stroke::Equals } else { Stroke::Dashes }),
            (None, None) => match Textbook::find(text) {
                Some(world) => return world.check_shape(found).then_some(Self::Textbook(world)),
                None => Stroke::first_in(text).unwrap_or(Stroke::Dashes),
            },
        };
        framed(stroke, found)
    }

    pub(crate) fn size(&self) -> Size {
        match self {
            Self::Framed(frame, _) => frame.size,
            Self::Textbook(world) => world.size(),
        }
    }

    /// Parses the cells. An invalid cell is reported, and treated as clean floor.
    pub(crate) fn layout(&self, found: &mut Diagnostics) -> Layout {
        Layout::from_cells(self.size(), self.cells(), found)
    }

    /// Where a cell is in the text, or with `None` where the drawing starts.
    pub(super) fn span(&self, cell: Option<Cell>) -> Span {
        let index = cell.and_then(|cell| self.size().cells().position(|other| other == cell));
        match (index.and_then(|index| self.cells().nth(index)), self) {
            (Some((_, span)), _) => span,
            (None, Self::Framed(frame, _)) => frame.top,
            (None, Self::Textbook(world)) => world.header(),
        }
    }

    pub(super) fn finding(&self) -> Finding {
        match self {
            Self::Framed(_, notation) => notation.finding(),
            Self::Textbook(_) => Finding {
                key: "format",
                value: "textbook",
                message: msg!("vacuum-read-as-textbook"),
            },
        }
    }

    fn cells(&self) -> Box<dyn Iterator<Item = (Result<Content, Diagnostic>, Span)> + '_> {
        match self {
            Self::Framed(frame, notation) => Box::new(frame.cells().map(|(glyph, span)| {
                (notation.content(glyph).ok_or_else(|| notation.error(glyph)), span)
            })),
            Self::Textbook(world) => Box::new(world.cells()),
        }
    }
}
