//! A set of cells, with a bit for each, so that a flood fill spreads a whole row at a time.

use std::hint::select_unpredictable;

use baldosa_core::Cell;

/// The most rows and columns of a board.
pub(super) const MAX_SIDE: i16 = 25;

/// Rows 0 and `MAX_SIDE + 1` stay empty, so that every row of a board has two neighbours.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct CellSet([u32; MAX_SIDE as usize + 2]);

impl CellSet {
    /// The cell may be off the board.
    #[inline]
    pub(super) fn contains(&self, Cell { row, col }: Cell) -> bool {
        let bits = self.0.get((row + 1) as usize).and_then(|bits| bits.checked_shr(col as u32));
        bits.is_some_and(|bits| bits & 1 == 1)
    }

    #[inline]
    pub(super) fn insert(&mut self, Cell { row, col }: Cell) {
        self.0[row as usize + 1] |= 1 << col;
    }

    #[inline]
    pub(super) fn remove(&mut self, Cell { row, col }: Cell) {
        self.0[row as usize + 1] &= !(1 << col);
    }

    #[inline]
    pub(super) fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |all, bits| all | bits) == 0
    }

    #[inline]
    pub(super) fn len(&self) -> u32 {
        self.0.iter().map(|bits| bits.count_ones()).sum()
    }

    /// In reading order. The only branch is the one that ends it, so the CPU seldom guesses wrong.
    #[inline]
    pub(super) fn cells(&self) -> impl Iterator<Item = Cell> + Clone {
        let mut rows_left =
            (0..).zip(&self.0).fold(0, |rows, (row, &bits)| rows | u32::from(bits != 0) << row);
        let mut cols_left = u32::MAX;
        std::iter::from_fn(move || {
            let row = rows_left.trailing_zeros();
            let bits = self.0.get(row as usize)? & cols_left;
            let rest = bits & (bits - 1);
            rows_left ^= u32::from(rest == 0) << row;
            cols_left = select_unpredictable(rest == 0, u32::MAX, rest);
            Some(Cell::new(row as i16 - 1, bits.trailing_zeros() as i16))
        })
    }

    /// The cells of `open` that share a side with one of these.
    #[inline]
    pub(super) fn neighbours_in(&self, open: &Self) -> Self {
        let mut near = Self::default();
        for row in 1..=MAX_SIDE as usize {
            let sides = self.0[row] << 1 | self.0[row] >> 1 | self.0[row - 1] | self.0[row + 1];
            near.0[row] = sides & open.0[row];
        }
        near
    }

    #[inline]
    pub(super) fn and(&self, other: &Self) -> Self {
        Self(std::array::from_fn(|row| self.0[row] & other.0[row]))
    }

    #[inline]
    pub(super) fn or(&self, other: &Self) -> Self {
        Self(std::array::from_fn(|row| self.0[row] | other.0[row]))
    }

    #[inline]
    pub(super) fn without(&self, other: &Self) -> Self {
        Self(std::array::from_fn(|row| self.0[row] & !other.0[row]))
    }
}

impl FromIterator<Cell> for CellSet {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        let mut set = Self::default();
        cells.into_iter().for_each(|cell| set.insert(cell));
        set
    }
}
