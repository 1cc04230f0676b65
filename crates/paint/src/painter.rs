//! The language and character set that all text is drawn with.

use baldosa_core::{Message, Translator};

use crate::line::{Line, Span, to_ascii};

/// Draws text in a user's language, using only characters that their terminal supports.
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

    /// Returns `ascii` if the output is limited to ASCII, and `plain` otherwise.
    pub fn glyph(self, plain: &'static str, ascii: &'static str) -> &'static str {
        if self.ascii { ascii } else { plain }
    }

    pub fn heading(self, message: &Message) -> Line {
        Span::plain(self.translate(message)).bold().into()
    }

    pub fn stars(self, earned: u8, max: u8) -> String {
        (0..max)
            .map(|star| if star < earned { self.glyph("★", "*") } else { self.glyph("☆", ".") })
            .collect()
    }
}
