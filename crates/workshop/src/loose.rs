//! The pieces that lie on the floor and on counters, one to a cell.

use baldosa_core::{Cell, Grid, Size};

use crate::cells::CellSet;
use crate::piece::{PackedPiece, Piece};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct LoosePieces {
    /// Each piece, with the low bits of the time when it was put there.
    pieces: Grid<Option<(PackedPiece, u16)>>,
    cells: CellSet,
    /// A bit for each row with a piece.
    rows: u64,
    count: u32,
}

impl LoosePieces {
    pub(crate) fn none(size: Size) -> Self {
        Self { pieces: Grid::filled(size, None), cells: CellSet::NONE, rows: 0, count: 0 }
    }

    #[inline]
    pub(crate) fn at(&self, cell: Cell) -> Option<Piece> {
        self.pieces.get(cell)?.map(|(piece, _)| piece.into())
    }

    #[inline]
    pub(crate) fn has(&self, cell: Cell) -> bool {
        self.cells.contains(cell)
    }

    pub(crate) fn clear(&mut self) {
        for cell in self.cells.clone().in_rows(self.rows) {
            self.set(cell, None);
        }
    }

    pub(crate) fn count(&self) -> u32 {
        self.count
    }

    pub(crate) fn cells(&self) -> &CellSet {
        &self.cells
    }

    /// The cells that have a piece, in reading order.
    #[inline]
    pub(crate) fn places(&self) -> impl Iterator<Item = Cell> {
        self.cells.in_rows(self.rows)
    }

    #[inline]
    pub(crate) fn iter(&self) -> impl Iterator<Item = (Cell, Piece)> {
        self.places().filter_map(|cell| Some((cell, self.at(cell)?)))
    }

    /// The cells of the pieces that have lain for `ticks` or more at `time`.
    pub(crate) fn older_than(&self, ticks: u32, time: u32) -> impl Iterator<Item = Cell> {
        let is_old = move |(_, laid): (PackedPiece, u16)| {
            u32::from((time as u16).wrapping_sub(laid)) >= ticks
        };
        self.places().filter(move |&cell| self.pieces[cell].is_some_and(is_old))
    }

    /// Lays a piece on a cell that has none.
    pub(crate) fn put(&mut self, cell: Cell, piece: Piece, time: u32) {
        self.set(cell, Some((piece.into(), time as u16)));
    }

    pub(crate) fn take(&mut self, cell: Cell) -> Option<Piece> {
        self.set(cell, None).map(|(piece, _)| piece.into())
    }

    /// Moves a piece to a cell that has none.
    pub(crate) fn shift(&mut self, from: Cell, to: Cell) {
        let lying = self.set(from, None);
        self.set(to, lying);
    }

    /// Copies the contents of one cell from `other`.
    pub(crate) fn copy(&mut self, other: &Self, cell: Cell) {
        if self.has(cell) || other.has(cell) {
            self.set(cell, other.pieces[cell]);
        }
    }

    fn set(&mut self, cell: Cell, lying: Option<(PackedPiece, u16)>) -> Option<(PackedPiece, u16)> {
        let before = std::mem::replace(&mut self.pieces[cell], lying);
        self.count = self.count + u32::from(lying.is_some()) - u32::from(before.is_some());
        self.cells.remove(cell);
        self.cells.extend(lying.map(|_| cell));
        self.rows =
            self.rows & !(1 << cell.row) | u64::from(self.cells.has_row(cell.row)) << cell.row;
        before
    }
}
