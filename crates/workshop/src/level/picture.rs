//! Text pictures: the map, and the blueprints.

use baldosa_core::text::{is_blank, is_zero_width};
use baldosa_core::{Grid, Message, Size, msg};

use crate::limits::MAX_SIZE;

/// A picture's text, without the blank rows around it.
pub(crate) struct Rows {
    rows: Vec<Vec<char>>,
    pub(super) blank_above: usize,
    /// The indent that all rows have in common.
    pub(crate) indent: usize,
}

impl Rows {
    /// Returns `None` if the text is blank.
    pub(crate) fn of(text: &str) -> Option<Self> {
        let visible = |row: &str| {
            Vec::from_iter(row.trim_end_matches(is_blank).chars().filter(|&c| !is_zero_width(c)))
        };
        let mut rows: Vec<Vec<char>> = text.lines().map(visible).collect();
        let blank_above = rows.iter().take_while(|row| row.is_empty()).count();
        rows.drain(..blank_above);
        while rows.pop_if(|row| row.is_empty()).is_some() {}
        let indent = rows.iter().filter_map(|row| row.iter().position(|&c| !is_blank(c))).min()?;
        Some(Self { rows, blank_above, indent })
    }

    /// Returns the grid of symbols, or an error message if it is too large.
    pub(crate) fn symbols(&self) -> Result<Grid<char>, Message> {
        let Self { rows, indent, .. } = self;
        let width = rows.iter().map(Vec::len).max().unwrap_or(0) - indent;
        if rows.len() > MAX_SIZE.rows as usize || width > MAX_SIZE.cols as usize {
            let Size { rows, cols } = MAX_SIZE;
            return Err(msg!("workshop-picture-too-large", cols = cols, rows = rows));
        }
        Ok(Grid::from_fn(Size::new(rows.len() as i16, width as i16), |cell| {
            let symbol = rows[cell.row as usize].get(indent + cell.col as usize).copied();
            symbol.filter(|&c| c == '\t' || !is_blank(c)).unwrap_or(' ')
        }))
    }
}
