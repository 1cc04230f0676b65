//! The grid of an observation, as a game paints it.

use crate::observe::FieldOfView;
use crate::{Cell, Size};

/// A byte for each plane, row and column, in that order. Painting a cell that is out of view, or a
/// plane that a window lacks, does nothing.
pub struct Planes<'a> {
    bytes: &'a mut [u8],
    /// The cell of the board that is at the top left.
    corner: Cell,
    size: Size,
}

impl<'a> Planes<'a> {
    pub fn new(bytes: &'a mut [u8], fov: FieldOfView, focus: Cell) -> Self {
        Self { bytes, corner: fov.corner(focus), size: fov.size() }
    }

    #[inline]
    pub fn shows(&self, cell: Cell) -> bool {
        self.size.contains(cell - self.corner)
    }

    #[inline]
    pub fn set(&mut self, plane: impl Into<usize>, cell: Cell, code: u8) {
        let (at, size) = (cell - self.corner, self.size);
        if size.contains(at)
            && let Some(bytes) = self.plane(plane)
        {
            bytes[at.row as usize * size.cols as usize + at.col as usize] = code;
        }
    }

    /// Gives every cell the same code, for a value that belongs to the whole game.
    #[inline]
    pub fn fill(&mut self, plane: impl Into<usize>, code: u8) {
        self.plane(plane).into_iter().for_each(|bytes| bytes.fill(code));
    }

    /// Asks for the code of every cell in view, which may be outside the board.
    #[inline]
    pub fn paint(&mut self, plane: impl Into<usize>, code: impl Fn(Cell) -> u8) {
        let (corner, cols) = (self.corner, self.size.cols as usize);
        let rows = self.plane(plane).unwrap_or_default().chunks_exact_mut(cols);
        for (row, bytes) in (0..).zip(rows) {
            for (col, byte) in (0..).zip(bytes) {
                *byte = code(corner + Cell::new(row, col));
            }
        }
    }

    #[inline]
    fn plane(&mut self, plane: impl Into<usize>) -> Option<&mut [u8]> {
        let (start, area) = (plane.into() * self.size.area(), self.size.area());
        self.bytes.get_mut(start..start + area)
    }
}
