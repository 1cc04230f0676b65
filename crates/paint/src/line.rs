//! Lines of coloured text, and their terminal escape codes.

use std::fmt::Write;

use baldosa_core::scene::Color;
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Span {
    pub text: String,
    /// The text's colour, or `None` for the terminal's default.
    pub color: Option<Color>,
    pub background: Option<Color>,
    pub bold: bool,
}

impl Span {
    pub fn plain(text: impl Into<String>) -> Self {
        Self { text: text.into(), ..Self::default() }
    }

    pub fn colored(text: impl Into<String>, color: Color) -> Self {
        Self { color: Some(color), ..Self::plain(text) }
    }

    pub fn bold(self) -> Self {
        Self { bold: true, ..self }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Line(pub Vec<Span>);

impl From<Span> for Line {
    fn from(span: Span) -> Self {
        Self(vec![span])
    }
}

impl From<String> for Line {
    fn from(text: String) -> Self {
        Span::plain(text).into()
    }
}

impl Line {
    pub fn width(&self) -> usize {
        self.0.iter().map(|span| span.text.width()).sum()
    }

    pub fn and(mut self, more: impl Into<Self>) -> Self {
        self.0.extend(more.into().0);
        self
    }

    /// Pads the line with spaces, or truncates it, to exactly `width` columns.
    pub fn fit_to_width(mut self, width: usize) -> Self {
        let mut remaining = width;
        let mut cut = false;
        for span in &mut self.0 {
            span.text.retain(|c| {
                let columns = c.width().unwrap_or(0);
                cut |= columns > remaining;
                remaining -= if cut { 0 } else { columns };
                !cut
            });
        }
        self.and(" ".repeat(remaining))
    }

    /// Aligns this line left and `right` right in `width` columns, truncating this one if needed.
    pub fn justify(self, right: impl Into<Self>, width: usize) -> Self {
        let right = right.into();
        self.fit_to_width(width.saturating_sub(right.width() + 1)).and(" ".to_owned()).and(right)
    }

    /// Returns the line with ANSI escape codes, and without trailing spaces.
    pub fn ansi(&self, colors: ColorDepth) -> String {
        let mut text = String::new();
        for span in &self.0 {
            let color = |color: Option<Color>| colors.convert(color?);
            let style =
                anstyle::Style::new().fg_color(color(span.color)).bg_color(color(span.background));
            let style = if span.bold && colors != ColorDepth::None { style.bold() } else { style };
            let _infallible = write!(text, "{style}{}{style:#}", span.text);
        }
        text.truncate(text.trim_end().len());
        text
    }
}

/// The colour depth that a terminal supports.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ColorDepth {
    None,
    Palette256,
    TrueColor,
}

impl ColorDepth {
    pub fn convert(self, Color(rgb): Color) -> Option<anstyle::Color> {
        let [_, red, green, blue] = rgb.to_be_bytes();
        let rgb = anstyle::RgbColor(red, green, blue);
        match self {
            Self::None => None,
            Self::Palette256 => Some(anstyle_lossy::rgb_to_xterm(rgb).into()),
            Self::TrueColor => Some(rgb.into()),
        }
    }
}

/// Transliterates text to ASCII, replacing accents and typographic signs.
pub(crate) fn to_ascii(text: &str) -> String {
    let signs = [
        ("·", "-"),
        ("«", "\""),
        ("»", "\""),
        ("¡", ""),
        ("¿", ""),
        ("↑", "^"),
        ("↓", "v"),
        ("←", "<"),
        ("→", ">"),
    ];
    deunicode::deunicode_with_tofu(
        &signs.into_iter().fold(text.to_owned(), |text, (sign, ascii)| text.replace(sign, ascii)),
        "?",
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn fitting_counts_columns_not_characters() {
        let fit =
            |text: &str, width| Line::from(text.to_owned()).and("!".to_owned()).fit_to_width(width);
        assert_eq!(fit("ñ日本a", 4).ansi(ColorDepth::None), "ñ日");
        assert_eq!([fit("ñ日本a", 4).width(), fit("ñ", 4).width()], [4, 4]);
    }
}
