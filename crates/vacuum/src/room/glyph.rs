//! The three characters that stand for a cell in a room file.

/// The glyph of each dirt level, starting with clean floor.
pub(crate) const DIRT: [&str; 5] = [" · ", "ooo", "***", "OOO", "000"];
pub(crate) const VACUUM: [&str; 3] = ["(O)", "(o)", "(0)"];
pub(crate) const CAT: &str = "\"^\"";
pub(super) const OTHER_CLEAN: [&str; 2] = [" . ", "   "];
/// The number of characters in a cell.
pub(super) const CELL_WIDTH: usize = 3;

pub(crate) type Glyph = [char; CELL_WIDTH];

pub(crate) fn glyph(text: &str) -> Glyph {
    let mut symbols = text.chars();
    [(); CELL_WIDTH].map(|()| symbols.next().unwrap_or(' '))
}
