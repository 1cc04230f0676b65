//! Positions as indices into a flat array. The array includes the outer wall, so a move never goes
//! out of bounds.

use std::ops::{Index, IndexMut};

use baldosa_core::{Cell, Dir, Size};

pub(crate) const SIZE: Size = Size::new(20, 20);
/// The thickness of the outer wall. An observation window of this radius never sees past it. The
/// wall to the right of one row is also the wall to the left of the next.
pub(crate) const MARGIN: i16 = 5;
pub(crate) const STRIDE: i16 = SIZE.cols + MARGIN;
/// The length of the array, with padding for a copy that reads past the end of a row.
const LEN: usize = ((SIZE.rows + 2 * MARGIN) * STRIDE) as usize + 18;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Pos(u16);

impl Pos {
    #[inline]
    pub(crate) const fn of(cell: Cell) -> Self {
        Self(((cell.row + MARGIN) * STRIDE + cell.col + MARGIN) as u16)
    }

    #[inline]
    pub(crate) const fn cell(self) -> Cell {
        // Columns are counted from -1, so that the wall on either side of a row maps to that row.
        let (index, stride) = (self.0 + 1 - MARGIN as u16, STRIDE as u16);
        Cell::new((index / stride) as i16 - MARGIN, (index % stride) as i16 - 1)
    }

    /// Returns the neighbour above, below, to the left or to the right.
    #[inline]
    pub(crate) const fn step(self, dir: Dir) -> Self {
        // Each direction's offset is one byte of an integer, as a shift is faster than a lookup.
        const STEPS: i32 = i32::from_le_bytes([-STRIDE as u8, STRIDE as u8, -1i8 as u8, 1]);
        self.offset((STEPS >> (dir as u32 % 4 * 8)) as i8 as i16)
    }

    /// Moves `delta` cells to the right, wrapping into other rows.
    #[inline]
    pub(crate) const fn offset(self, delta: i16) -> Self {
        Self(self.0.wrapping_add_signed(delta))
    }
}

/// Stores a value for each position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct PosMap<T>([T; LEN]);

impl<T: Copy> PosMap<T> {
    pub(crate) fn filled(value: T) -> Self {
        Self([value; LEN])
    }

    pub(crate) fn map<U>(&self, convert: impl FnMut(T) -> U) -> PosMap<U> {
        PosMap(self.0.map(convert))
    }

    /// Returns the values from `first` to the end of the array, row after row.
    #[inline]
    pub(crate) fn slice_from(&self, first: Pos) -> &[T] {
        &self.0[usize::from(first.0)..]
    }
}

impl<T: Copy + Default> Default for PosMap<T> {
    fn default() -> Self {
        Self::filled(T::default())
    }
}

impl<T> Index<Pos> for PosMap<T> {
    type Output = T;

    #[inline]
    fn index(&self, pos: Pos) -> &T {
        &self.0[usize::from(pos.0)]
    }
}

impl<T> IndexMut<Pos> for PosMap<T> {
    #[inline]
    fn index_mut(&mut self, pos: Pos) -> &mut T {
        &mut self.0[usize::from(pos.0)]
    }
}
