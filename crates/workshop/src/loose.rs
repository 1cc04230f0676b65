//! The pieces that lie on the floor and on counters, one to a cell.

use baldosa_core::Cell;

use crate::cells::CellSet;
use crate::map::{Ground, Map};
use crate::piece::{PackedPiece, Piece};
use crate::reserved::Reserved;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct LoosePieces {
    /// In reading order.
    pieces: Reserved<Lying>,
    /// A bit for each row, and for each column, that has a piece. They rule out most cells with no
    /// search.
    rows: u64,
    cols: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Lying {
    cell: Cell,
    piece: PackedPiece,
    /// The low bits of the time when it was put there.
    since: u16,
}

impl LoosePieces {
    pub(crate) fn none(map: &Map) -> Self {
        let room = map.count(|ground| ground.is_floor() || ground == Ground::Counter);
        Self { pieces: Reserved::new(room), rows: 0, cols: 0 }
    }

    fn index_of(&self, cell: Cell) -> Result<usize, usize> {
        self.pieces.binary_search_by_key(&cell, |lying| lying.cell)
    }

    pub(crate) fn at(&self, cell: Cell) -> Option<Piece> {
        Some(self.pieces[self.index_of(cell).ok()?].piece.into())
    }

    #[inline]
    pub(crate) fn has(&self, cell: Cell) -> bool {
        let bit = |bits: u64, index: i16| bits.wrapping_shr(index as u32) & 1;
        bit(self.rows, cell.row) & bit(self.cols, cell.col) == 1 && self.index_of(cell).is_ok()
    }

    pub(crate) fn clear(&mut self) {
        self.pieces.clear();
        self.update_bits();
    }

    pub(crate) fn count(&self) -> u32 {
        self.pieces.len() as u32
    }

    pub(crate) fn cells(&self) -> CellSet {
        self.places().collect()
    }

    /// The cells that have a piece, in reading order.
    #[inline]
    pub(crate) fn places(&self) -> impl Iterator<Item = Cell> {
        self.pieces.iter().map(|lying| lying.cell)
    }

    #[inline]
    pub(crate) fn iter(&self) -> impl Iterator<Item = (Cell, Piece)> {
        self.pieces.iter().map(|lying| (lying.cell, lying.piece.into()))
    }

    /// For how many ticks each piece has lain at `time`, in reading order.
    pub(crate) fn ages(&self, time: u32) -> impl Iterator<Item = u32> {
        self.pieces.iter().map(move |lying| (time as u16).wrapping_sub(lying.since).into())
    }

    /// The cells of the pieces that have lain for `ticks` or more at `time`.
    pub(crate) fn older_than(&self, ticks: u32, time: u32) -> impl Iterator<Item = Cell> {
        self.places()
            .zip(self.ages(time))
            .filter(move |&(_, age)| age >= ticks)
            .map(|(cell, _)| cell)
    }

    /// Lays a piece on a cell that has none.
    pub(crate) fn put(&mut self, cell: Cell, piece: Piece, time: u32) {
        self.insert(Lying { cell, piece: piece.into(), since: time as u16 });
    }

    pub(crate) fn take(&mut self, cell: Cell) -> Option<Piece> {
        self.remove(cell).map(|lying| lying.piece.into())
    }

    /// Moves a piece to a cell that has none.
    pub(crate) fn shift(&mut self, from: Cell, to: Cell) {
        if let Some(lying) = self.remove(from) {
            self.insert(Lying { cell: to, ..lying });
        }
    }

    /// Copies the contents of some cells from `other`.
    pub(crate) fn copy(&mut self, other: &Self, cells: &CellSet) {
        self.pieces.retain(|lying| !cells.contains(lying.cell));
        self.pieces.extend(other.pieces.iter().filter(|lying| cells.contains(lying.cell)));
        self.pieces.sort_unstable_by_key(|lying| lying.cell);
        self.update_bits();
    }

    fn insert(&mut self, lying: Lying) {
        match self.index_of(lying.cell) {
            Ok(index) => self.pieces[index] = lying,
            Err(index) => self.pieces.insert(index, lying),
        }
        self.update_bits();
    }

    fn remove(&mut self, cell: Cell) -> Option<Lying> {
        let index = self.index_of(cell).ok()?;
        let lying = self.pieces.remove(index);
        self.update_bits();
        Some(lying)
    }

    fn update_bits(&mut self) {
        let add =
            |(rows, cols): (u64, u64), cell: Cell| (rows | 1 << cell.row, cols | 1 << cell.col);
        (self.rows, self.cols) = self.places().fold((0, 0), add);
    }
}
