//! Cells as places in one flat array that includes the outer wall, so no move checks bounds.

use std::ops::{Index, IndexMut};

use baldosa_core::{Cell, Dir, Size};

pub(crate) const SIZE: Size = Size::new(20, 20);
const STRIDE: i16 = SIZE.cols + 2;
/// The walled board's 484 cells, rounded up so that a mask keeps any index in range.
const SPOTS: usize = 512;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Spot(u16);

impl Spot {
    pub(crate) const fn of(cell: Cell) -> Self {
        Self(((cell.row + 1) * STRIDE + cell.col + 1) as u16)
    }

    pub(crate) const fn cell(self) -> Cell {
        Cell::new(self.0 as i16 / STRIDE - 1, self.0 as i16 % STRIDE - 1)
    }

    /// The neighbour in a straight direction.
    #[inline]
    pub(crate) const fn step(self, dir: Dir) -> Self {
        Self(self.0.wrapping_add_signed([-STRIDE, STRIDE, -1, 1][dir as usize % 4]))
    }
}

/// A value for each spot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Spots<T>([T; SPOTS]);

impl<T: Copy> Spots<T> {
    pub(crate) fn filled(value: T) -> Self {
        Self([value; SPOTS])
    }
}

impl<T: Copy + Default> Default for Spots<T> {
    fn default() -> Self {
        Self::filled(T::default())
    }
}

impl<T> Index<Spot> for Spots<T> {
    type Output = T;

    #[inline]
    fn index(&self, spot: Spot) -> &T {
        &self.0[usize::from(spot.0) % SPOTS]
    }
}

impl<T> IndexMut<Spot> for Spots<T> {
    #[inline]
    fn index_mut(&mut self, spot: Spot) -> &mut T {
        &mut self.0[usize::from(spot.0) % SPOTS]
    }
}
