//! Scrolling over a board that is too large to show whole.

use baldosa_core::scene::{Board, Frame};
use baldosa_core::{Cell, Size};

/// The part of a board that is shown.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Window {
    pub corner: Cell,
    pub size: Size,
}

impl Window {
    pub fn whole(board: &Board) -> Self {
        Self { corner: Cell::default(), size: board.size() }
    }

    /// Whether the board is drawn with a one-character border, for its frame or for scroll arrows.
    pub fn has_border(self, board: &Board) -> bool {
        board.frame != Frame::None || self != Self::whole(board)
    }

    /// Returns a window of at most `max_size`, scrolled just enough to keep `focus` off its edges.
    pub fn follow(self, board: Size, max_size: Size, focus: Cell) -> Self {
        let axis = |start: i16, whole: i16, max_size: i16, focus: i16| {
            let shown = whole.min(max_size.max(1));
            let margin = (shown - 1) / 3;
            (start.clamp(focus + margin + 1 - shown, focus - margin).clamp(0, whole - shown), shown)
        };
        let (row, rows) = axis(self.corner.row, board.rows.max(1), max_size.rows, focus.row);
        let (col, cols) = axis(self.corner.col, board.cols.max(1), max_size.cols, focus.col);
        Self {
            corner: Cell::new(row, col),
            size: Size::new(rows.min(board.rows), cols.min(board.cols)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_window_scrolls_only_when_the_focus_nears_its_edge() {
        let corner = |window: Window, col| {
            window.follow(Size::new(5, 100), Size::new(9, 10), Cell::new(4, col))
        };
        let first = corner(Window::default(), 6);
        assert_eq!(first, Window { corner: Cell::new(0, 0), size: Size::new(5, 10) });
        assert_eq!([7, 50, 99].map(|col| corner(first, col).corner.col), [1, 44, 90]);
    }
}
