//! The three characters that stand for a cell in a framed room, and what they usually mean.

use super::layout::{Content, Furniture};

pub(crate) const CLEAN: [&str; 3] = [" · ", " . ", "   "];
pub(crate) const VACUUM: [&str; 3] = ["(O)", "(o)", "(0)"];
pub(crate) const CAT: &str = "\"^\"";
/// The cats that students draw.
pub(super) const OTHER_CATS: [&str; 8] = ["^o^", "^w^", "^3^", "^=^", "=^=", "GGG", "ggg", ">G<"];
/// These could as well be the vacuum, so they are a cat only in a room that shows a vacuum too.
pub(super) const ROUND_CATS: [&str; 2] = ["(G)", "(^)"];
/// The number of characters in a cell.
pub(super) const CELL_WIDTH: usize = 3;

pub(crate) type Glyph = [char; CELL_WIDTH];

pub(crate) fn glyph(text: &str) -> Glyph {
    let mut symbols = text.chars();
    [(); CELL_WIDTH].map(|()| symbols.next().unwrap_or(' '))
}

pub(super) fn position(spellings: &[&str], glyph: Glyph) -> Option<usize> {
    spellings.iter().position(|spelling| spelling.chars().eq(glyph))
}

pub(super) fn is_one_of(spellings: &[&str], glyph: Glyph) -> bool {
    position(spellings, glyph).is_some()
}

/// The two ways in which the exercise has written the levels of dirt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Scale {
    Older,
    Newer,
}

impl Scale {
    pub(super) const ALL: [Self; 2] = [Self::Older, Self::Newer];

    /// The glyph of each level of dirt, starting with clean floor.
    pub(crate) const fn glyphs(self) -> &'static [&'static str; 5] {
        match self {
            Self::Older => &[CLEAN[0], "ooo", "***", "OOO", "000"],
            Self::Newer => &[CLEAN[0], "...", "ooo", "OOO", "***"],
        }
    }

    /// A legend that declares this scale, with a line for each level.
    pub(crate) fn legend(self) -> String {
        let line = |(glyph, level): (&&str, u8)| format!("{glyph} = {level}");
        Vec::from_iter(self.glyphs()[1..].iter().zip(1..).map(line)).join("\n")
    }

    pub(super) fn id(self) -> &'static str {
        match self {
            Self::Older => "older",
            Self::Newer => "newer",
        }
    }

    pub(super) fn other(self) -> Self {
        match self {
            Self::Older => Self::Newer,
            Self::Newer => Self::Older,
        }
    }

    /// What a glyph means on this scale, in the format that Baldosa itself writes.
    pub(super) fn content(self, glyph: Glyph) -> Option<Content> {
        let dirt = position(self.glyphs(), glyph).map(|level| Content::Floor(level as u8));
        dirt.or_else(|| fixed_content(glyph))
    }

    /// Whether the glyph is dirt on this scale, and means nothing on the other.
    pub(super) fn is_marked_by(self, glyph: Glyph) -> bool {
        is_one_of(self.glyphs(), glyph) && !is_one_of(self.other().glyphs(), glyph)
    }
}

/// The meaning of a glyph that no scale and no legend can change.
pub(super) fn fixed_content(glyph: Glyph) -> Option<Content> {
    match () {
        () if is_one_of(&CLEAN, glyph) => Some(Content::Floor(0)),
        () if is_one_of(&VACUUM, glyph) => Some(Content::Vacuum),
        () if is_one_of(&[CAT], glyph) => Some(Content::Cat),
        () => Furniture::from_chars(glyph).map(Content::Furniture),
    }
}
