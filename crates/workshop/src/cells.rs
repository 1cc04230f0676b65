//! A set of cells, stored inline as one bit for each cell of the largest map.

use baldosa_core::Cell;

use crate::limits::MAX_SIZE;

const ROWS: usize = MAX_SIZE.rows as usize;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct CellSet([u64; ROWS]);

impl CellSet {
    pub(crate) const NONE: Self = Self([0; ROWS]);
    pub(crate) const ALL: Self = Self([u64::MAX; ROWS]);

    #[inline]
    pub(crate) fn contains(&self, cell: Cell) -> bool {
        let row = self.0.get(usize::from(cell.row as u16)).copied().unwrap_or(0);
        row.checked_shr((cell.col as u16).into()).unwrap_or(0) & 1 == 1
    }

    /// Adds `cell`, and returns whether it was new. A cell outside the largest map is ignored.
    #[inline]
    pub(crate) fn insert(&mut self, cell: Cell) -> bool {
        let is_new = MAX_SIZE.contains(cell) && !self.contains(cell);
        if is_new {
            self.0[cell.row as usize] |= 1 << cell.col;
        }
        is_new
    }

    pub(crate) fn remove(&mut self, cell: Cell) {
        self.0[cell.row as usize] &= !(1 << cell.col);
    }

    /// Iterates in reading order.
    pub(crate) fn iter(&self) -> impl Iterator<Item = Cell> + Clone {
        let (mut row, mut bits) = (0, self.0[0]);
        std::iter::from_fn(move || {
            while bits == 0 {
                row += 1;
                bits = *self.0.get(row)?;
            }
            let col = bits.trailing_zeros();
            bits &= bits - 1;
            Some(Cell::new(row as i16, col as i16))
        })
    }

    /// Adds the adjacent cells that are in `within`, in the first `rows`. Returns whether any was new.
    pub(crate) fn spread(&mut self, within: &Self, rows: usize) -> bool {
        let (mut above, mut added) = (0, 0);
        for at in 0..rows.min(ROWS) {
            let (row, below) = (self.0[at], self.0.get(at + 1).copied().unwrap_or(0));
            let new = (row << 1 | row >> 1 | above | below) & within.0[at] & !row;
            (self.0[at], above, added) = (row | new, row, added | new);
        }
        added != 0
    }
}

impl Extend<Cell> for CellSet {
    fn extend<I: IntoIterator<Item = Cell>>(&mut self, cells: I) {
        for cell in cells {
            self.insert(cell);
        }
    }
}

impl FromIterator<Cell> for CellSet {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        let mut set = Self::NONE;
        set.extend(cells);
        set
    }
}

/// The cells in a straight line from `cell`, not including it.
pub(crate) fn line(cell: Cell, dir: baldosa_core::Dir) -> impl Iterator<Item = Cell> + Clone {
    std::iter::successors(Some(cell.step(dir)), move |cell| Some(cell.step(dir)))
}

/// The square of cells that are at most `reach` from `centre`, diagonals included.
pub(crate) fn square(centre: Cell, reach: i16) -> impl Iterator<Item = Cell> {
    let corner = centre - Cell::new(reach, reach);
    baldosa_core::Size::new(2 * reach + 1, 2 * reach + 1).cells().map(move |cell| corner + cell)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_set_spreads_to_the_sides_and_stops_at_the_edges() {
        let corner = Cell::new(MAX_SIZE.rows - 1, MAX_SIZE.cols - 1);
        let mut set = CellSet::from_iter([Cell::new(0, 0), Cell::new(-1, 0), corner]);
        let within =
            CellSet::from_iter([Cell::new(0, 1), Cell::new(1, 1), corner - Cell::new(1, 0)]);
        assert!(set.spread(&within, ROWS));
        assert_eq!(
            Vec::from_iter(set.iter()),
            [Cell::new(0, 0), Cell::new(0, 1), corner - Cell::new(1, 0), corner]
        );
    }
}
