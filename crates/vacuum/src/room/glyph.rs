//! The three characters that stand for a cell in a room file.

/// The glyph of each level of dirt, from clean.
pub(crate) const DIRT: [&str; 5] = [" · ", "ooo", "***", "OOO", "000"];
pub(crate) const VACUUM: [&str; 3] = ["(O)", "(o)", "(0)"];
pub(crate) const CAT: &str = "\"^\"";
pub(super) const OTHER_CLEAN: [&str; 2] = [" . ", "   "];
/// Characters to a cell.
pub(super) const WIDE: usize = 3;

pub(crate) type Glyph = [char; WIDE];

pub(crate) fn glyph(text: &str) -> Glyph {
    let mut symbols = text.chars();
    [(); WIDE].map(|()| symbols.next().unwrap_or(' '))
}
