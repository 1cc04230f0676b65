//! Draws scenes and diagnostics as lines of coloured text, and boards as pictures. It knows no game
//! and no terminal.
//!
//! This crate is plumbing between Baldosa's crates, not a stable interface.
#![doc(hidden)]

mod board;
mod diagnostic;
mod drawing;
mod easel;
mod film;
mod line;
mod panel;

use baldosa_core::{Message, Texts, Translator};

pub use board::Window;
pub use drawing::Drawing;
pub use easel::{Camera, png};
pub use film::gif;
use line::to_ascii;
pub use line::{Colors, Line, Span};
pub use panel::beside;

pub const TEXTS: Texts = baldosa_core::texts!();

/// Draws for one reader: in their language, with the glyphs that their terminal has.
#[derive(Clone, Copy)]
pub struct Painter<'a> {
    pub translator: &'a Translator,
    pub ascii: bool,
}

impl Painter<'_> {
    pub fn translate(self, message: &Message) -> String {
        let text = self.translator.translate(message);
        if self.ascii { to_ascii(&text) } else { text }
    }

    /// The first of two ways to draw a thing, or the second in pure ASCII.
    pub fn glyph(self, plain: &'static str, ascii: &'static str) -> &'static str {
        if self.ascii { ascii } else { plain }
    }

    pub fn heading(self, message: &Message) -> Line {
        Span::plain(self.translate(message)).bold().into()
    }

    pub fn stars(self, earned: u8, most: u8) -> String {
        (0..most)
            .map(|star| if star < earned { self.glyph("★", "*") } else { self.glyph("☆", ".") })
            .collect()
    }
}
