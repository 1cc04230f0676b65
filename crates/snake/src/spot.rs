//! Cells as places in one flat array that includes the outer wall, so no move leaves it.

use std::ops::{Index, IndexMut};

use baldosa_core::{Cell, Dir, Size};

pub(crate) const SIZE: Size = Size::new(20, 20);
/// The outer wall is so thick that a window of this reach never sees past it. One thickness serves
/// as a row's right and as the next one's left.
pub(crate) const MARGIN: i16 = 5;
pub(crate) const STRIDE: i16 = SIZE.cols + MARGIN;
/// With a few to spare, for a copy that reads past the end of a row.
const SPOTS: usize = ((SIZE.rows + 2 * MARGIN) * STRIDE) as usize + 18;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Spot(u16);

impl Spot {
    #[inline]
    pub(crate) const fn of(cell: Cell) -> Self {
        Self(((cell.row + MARGIN) * STRIDE + cell.col + MARGIN) as u16)
    }

    #[inline]
    pub(crate) const fn cell(self) -> Cell {
        // From the wall's column at the left, so that the one at the right is in the same row.
        let (place, stride) = (self.0 + 1 - MARGIN as u16, STRIDE as u16);
        Cell::new((place / stride) as i16 - MARGIN, (place % stride) as i16 - 1)
    }

    /// The neighbour in a straight direction.
    #[inline]
    pub(crate) const fn step(self, dir: Dir) -> Self {
        // A byte for each direction, which is quicker to shift out than to look up.
        const STEPS: i32 = i32::from_le_bytes([-STRIDE as u8, STRIDE as u8, -1i8 as u8, 1]);
        self.along((STEPS >> (dir as u32 % 4 * 8)) as i8 as i16)
    }

    /// So many places to the right, running over into other rows.
    #[inline]
    pub(crate) const fn along(self, places: i16) -> Self {
        Self(self.0.wrapping_add_signed(places))
    }
}

/// A value for each spot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Spots<T>([T; SPOTS]);

impl<T: Copy> Spots<T> {
    pub(crate) fn filled(value: T) -> Self {
        Self([value; SPOTS])
    }

    pub(crate) fn map<U>(&self, convert: impl FnMut(T) -> U) -> Spots<U> {
        Spots(self.0.map(convert))
    }

    /// The values from a spot on to the right, running over into the next row.
    #[inline]
    pub(crate) fn onward(&self, first: Spot) -> &[T] {
        &self.0[usize::from(first.0)..]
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
        &self.0[usize::from(spot.0)]
    }
}

impl<T> IndexMut<Spot> for Spots<T> {
    #[inline]
    fn index_mut(&mut self, spot: Spot) -> &mut T {
        &mut self.0[usize::from(spot.0)]
    }
}
