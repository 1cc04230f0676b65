//! Cells, directions and rectangular grids.

use std::ops::{Add, Index, IndexMut, Sub};

use serde::Serialize;

/// A place on a board, or the offset between two. Cells sort in reading order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(into = "[i16; 2]")]
#[repr(align(4))] // So that it is moved and compared as one word.
pub struct Cell {
    pub row: i16,
    pub col: i16,
}

impl Cell {
    pub const fn new(row: i16, col: i16) -> Self {
        Self { row, col }
    }

    #[inline]
    pub const fn step(self, dir: Dir) -> Self {
        let offset = dir.offset();
        Self::new(self.row + offset.row, self.col + offset.col)
    }

    /// The four cells that share a side with this one.
    #[inline]
    pub fn neighbours(self) -> [Self; 4] {
        Dir::STRAIGHT.map(|dir| self.step(dir))
    }

    /// Steps to `other` on an open floor, without diagonals.
    #[inline]
    pub const fn manhattan(self, other: Self) -> u16 {
        self.row.abs_diff(other.row) + self.col.abs_diff(other.col)
    }

    /// Steps to `other` on an open floor, with diagonals.
    #[inline]
    pub fn chebyshev(self, other: Self) -> u16 {
        self.row.abs_diff(other.row).max(self.col.abs_diff(other.col))
    }

    /// True of about one cell in `many`, in no visible pattern: for scattering decoration.
    pub fn is_one_in(self, many: u32) -> bool {
        let mixed = ((self.row as u32) << 16 ^ self.col as u32).wrapping_mul(0x9e37_79b9);
        ((mixed ^ mixed >> 15).wrapping_mul(0x85eb_ca6b) >> 16).is_multiple_of(many)
    }
}

impl Add for Cell {
    type Output = Self;

    #[inline]
    fn add(self, offset: Self) -> Self {
        Self::new(self.row + offset.row, self.col + offset.col)
    }
}

impl Sub for Cell {
    type Output = Self;

    #[inline]
    fn sub(self, origin: Self) -> Self {
        Self::new(self.row - origin.row, self.col - origin.col)
    }
}

impl From<Cell> for [i16; 2] {
    fn from(cell: Cell) -> Self {
        [cell.row, cell.col]
    }
}

/// One of the eight directions. The four straight ones come first, and index tables of four.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Dir {
    #[default]
    Up,
    Down,
    Left,
    Right,
    UpLeft,
    DownRight,
    UpRight,
    DownLeft,
}

impl Dir {
    pub const STRAIGHT: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];
    pub const ALL: [Self; 8] = {
        use Dir::*;
        [Up, Down, Left, Right, UpLeft, DownRight, UpRight, DownLeft]
    };

    #[inline]
    pub const fn offset(self) -> Cell {
        const ROWS: [i16; 8] = [-1, 1, 0, 0, -1, 1, -1, 1];
        const COLS: [i16; 8] = [0, 0, -1, 1, -1, 1, 1, -1];
        Cell::new(ROWS[self as usize], COLS[self as usize])
    }

    /// The name of the action that moves this way.
    pub const fn name(self) -> &'static str {
        ["up", "down", "left", "right", "up-left", "down-right", "up-right", "down-left"]
            [self as usize]
    }

    #[inline]
    pub const fn opposite(self) -> Self {
        Self::ALL[self as usize ^ 1]
    }
}

/// The extent of a board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Size {
    pub rows: i16,
    pub cols: i16,
}

impl Size {
    pub const fn new(rows: i16, cols: i16) -> Self {
        Self { rows, cols }
    }

    /// A line for each row, with a character for each cell.
    pub fn draw(self, symbol: impl Fn(Cell) -> char) -> Vec<String> {
        let line = |row| (0..self.cols).map(|col| symbol(Cell::new(row, col))).collect();
        (0..self.rows).map(line).collect()
    }

    /// The smallest size that holds both.
    pub fn max(self, other: Self) -> Self {
        Self::new(self.rows.max(other.rows), self.cols.max(other.cols))
    }

    pub const fn area(self) -> usize {
        self.rows as usize * self.cols as usize
    }

    #[inline]
    pub const fn contains(self, cell: Cell) -> bool {
        (cell.row as u16) < self.rows as u16 && (cell.col as u16) < self.cols as u16
    }

    /// Every cell, in reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        (0..self.rows).flat_map(move |row| (0..self.cols).map(move |col| Cell::new(row, col)))
    }
}

/// A value for each cell of a board.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Grid<T> {
    size: Size,
    values: Box<[T]>,
}

impl<T> Grid<T> {
    pub fn filled(size: Size, value: T) -> Self
    where
        T: Clone,
    {
        Self { size, values: vec![value; size.area()].into() }
    }

    pub fn from_fn(size: Size, value: impl FnMut(Cell) -> T) -> Self {
        Self { size, values: size.cells().map(value).collect() }
    }

    pub fn map<U>(&self, value: impl FnMut(&T) -> U) -> Grid<U> {
        Grid { size: self.size, values: self.values.iter().map(value).collect() }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    /// The value at `cell`, or `None` off the board.
    #[inline]
    pub fn get(&self, cell: Cell) -> Option<&T> {
        self.size.contains(cell).then(|| &self[cell])
    }

    /// In reading order.
    pub fn values(&self) -> &[T] {
        &self.values
    }

    /// Every cell with its value, in reading order.
    pub fn iter(&self) -> impl Iterator<Item = (Cell, &T)> + Clone {
        self.size.cells().zip(&self.values)
    }

    #[inline]
    fn offset(&self, cell: Cell) -> usize {
        debug_assert!(self.size.contains(cell), "{cell:?} is off a board of {:?}", self.size);
        cell.row as usize * self.size.cols as usize + cell.col as usize
    }
}

impl<T> Index<Cell> for Grid<T> {
    type Output = T;

    #[inline]
    fn index(&self, cell: Cell) -> &T {
        &self.values[self.offset(cell)]
    }
}

impl<T> IndexMut<Cell> for Grid<T> {
    #[inline]
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        &mut self.values[self.offset(cell)]
    }
}

impl Size {
    /// Groups the `open` cells into the regions that `next` connects.
    ///
    /// Regions, and the cells of each, come in reading order.
    pub fn regions<N: IntoIterator<Item = Cell>>(
        self,
        open: impl Fn(Cell) -> bool,
        next: impl Fn(Cell) -> N,
    ) -> Vec<Vec<Cell>> {
        let mut waiting = Grid::from_fn(self, open);
        let mut claim = |cell| self.contains(cell) && std::mem::take(&mut waiting[cell]);
        let mut regions = Vec::new();
        for first in self.cells() {
            if !claim(first) {
                continue;
            }
            let mut region = vec![first];
            let mut done = 0;
            while let Some(&cell) = region.get(done) {
                region.extend(next(cell).into_iter().filter(|&cell| claim(cell)));
                done += 1;
            }
            region.sort_unstable();
            regions.push(region);
        }
        regions
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn opposite_directions_cancel() {
        for dir in Dir::ALL {
            assert_eq!(dir.offset() + dir.opposite().offset(), Cell::default());
        }
    }

    #[test]
    fn a_wall_separates_two_regions() {
        let regions = Size::new(2, 3).regions(|cell| cell.col != 1, Cell::neighbours);
        let column = |col| vec![Cell::new(0, col), Cell::new(1, col)];
        assert_eq!(regions, [column(0), column(2)]);
    }
}
