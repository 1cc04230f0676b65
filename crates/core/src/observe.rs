//! A game's view as bytes, for programs that learn. The layouts are in `docs/observations-v0.md`.

use std::ops::{Index, IndexMut};

// The names of release 0.1.0. An enum is re-exported, so that its variants can be imported.
#[doc(hidden)]
pub use self::FieldOfView as Lens;
#[allow(deprecated)]
pub use crate::deprecated::{Canvas, share};
use crate::{Cell, Game, Size};

/// The part of a board that an observation covers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FieldOfView {
    /// The whole board, padded on the right and below to this size.
    Board(Size),
    /// A square centred on the player, with this radius in cells.
    Window(i16),
}

impl FieldOfView {
    pub const fn size(self) -> Size {
        match self {
            Self::Board(size) => size,
            Self::Window(radius) => Size::new(2 * radius + 1, 2 * radius + 1),
        }
    }

    /// The top left cell of the observation of a player on `focus`.
    #[inline]
    pub fn corner(self, focus: Cell) -> Cell {
        match self {
            Self::Board(_) => Cell::default(),
            Self::Window(radius) => focus - Cell::new(radius, radius),
        }
    }
}

/// Writes observations of one game's states: row by row, with `PLANES` bytes to a cell.
///
/// It caches what depends only on the level, so one observer serves any number of states.
pub trait Observer<G: Game>: Send {
    const PLANES: usize;
    /// The names of the reward shaping terms.
    const SHAPING: &'static [&'static str] = &[];

    fn new(game: &G, fov: FieldOfView) -> Self;
    /// Writes one observation after another, from seat 0, until `out` is full. It allocates
    /// nothing. In a [`Game::PER_SEAT`] game, `view` is one seat's, and `out` holds only that one.
    fn observe(&mut self, view: &G::View<'_>, out: &mut [u8]);
    /// In a [`Game::PER_SEAT`] game, writes the observations of the first `seats`, which fill `out`.
    /// Override it if they have much in common that can be worked out once.
    #[inline]
    fn observe_each_seat(&mut self, game: &G, state: &G::State, seats: usize, out: &mut [u8]) {
        for (seat, out) in out.chunks_exact_mut(out.len() / seats).enumerate() {
            self.observe(&game.seat_view(state, seat), out);
        }
    }
    /// The value of the term at this index of `SHAPING`. A step's reward is its change.
    fn shaping(_view: &G::View<'_>, _term: usize) -> i64 {
        0
    }
}

/// Scales `part / whole` to a byte. Only exactly 0 gives 0, and only `whole` gives 255.
#[inline]
pub fn fraction_byte(part: u64, whole: u64) -> u8 {
    if part >= whole { u8::MAX } else { (254 * part).div_ceil(whole) as u8 }
}

/// A grid with `N` bytes for each cell, padded so that a window needs no bounds checks to copy.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PaddedGrid<const N: usize> {
    cells: Box<[[u8; N]]>,
    /// One margin serves as a row's right and as the next one's left.
    stride: u16,
    /// The index in `cells` of the board's first cell.
    origin: u32,
    fov: FieldOfView,
}

impl<const N: usize> PaddedGrid<N> {
    pub fn new(
        size: Size,
        fov: FieldOfView,
        outside: [u8; N],
        paint: impl Fn(Cell) -> [u8; N],
    ) -> Self {
        let (whole, margin) = match fov {
            FieldOfView::Board(whole) => (whole, 0),
            FieldOfView::Window(radius) => (size, radius as usize),
        };
        assert!(
            size.rows <= whole.rows && size.cols <= whole.cols,
            "the board fits the field of view"
        );
        let stride = whole.cols as usize + margin;
        let cells = vec![outside; (whole.rows as usize + 2 * margin) * stride + margin].into();
        let origin = (margin * stride + margin) as u32;
        let mut grid = Self { cells, stride: stride as u16, origin, fov };
        size.cells().for_each(|cell| grid[cell] = paint(cell));
        grid
    }

    #[inline]
    fn offset(&self, Cell { row, col }: Cell) -> usize {
        (self.origin as isize + isize::from(row) * self.stride as isize + isize::from(col)) as usize
    }

    /// Becomes a copy of a grid of the same shape, and allocates nothing.
    #[inline]
    pub fn copy_from(&mut self, source: &Self) {
        self.cells.copy_from_slice(&source.cells);
    }

    /// Copies the field of view of a player on `focus`.
    #[inline(always)]
    pub fn copy_view(&self, focus: Cell, out: &mut [[u8; N]]) {
        let FieldOfView::Window(radius) = self.fov else { return out.copy_from_slice(&self.cells) };
        let (cells, stride) =
            (&self.cells[self.offset(self.fov.corner(focus))..], self.stride.into());
        // With a constant length, copying a row compiles to a few moves instead of a call.
        match radius {
            2 => copy_square(cells, stride, 5, out),
            3 => copy_square(cells, stride, 7, out),
            4 => copy_square(cells, stride, 9, out),
            5 => copy_square(cells, stride, 11, out),
            _ => copy_square(cells, stride, 2 * radius as usize + 1, out),
        }
    }

    /// Like [`Self::copy_view`], but each cell is passed through `map`.
    #[inline(always)]
    pub fn map_view(&self, focus: Cell, out: &mut [[u8; N]], map: impl Fn([u8; N]) -> [u8; N]) {
        if let FieldOfView::Board(_) = self.fov {
            out.iter_mut().zip(&self.cells).for_each(|(out, &cell)| *out = map(cell));
        } else {
            self.copy_view(focus, out);
            out.iter_mut().for_each(|cell| *cell = map(*cell));
        }
    }
}

#[inline(always)]
fn copy_square<T: Copy>(cells: &[T], stride: usize, side: usize, out: &mut [T]) {
    // Slicing both once lets the compiler drop the bounds checks of each row.
    let (cells, out) = (&cells[..(side - 1) * stride + side], &mut out[..side * side]);
    for row in 0..side {
        out[row * side..][..side].copy_from_slice(&cells[row * stride..row * stride + side]);
    }
}

impl<const N: usize> Index<Cell> for PaddedGrid<N> {
    type Output = [u8; N];

    #[inline]
    fn index(&self, cell: Cell) -> &[u8; N] {
        &self.cells[self.offset(cell)]
    }
}

impl<const N: usize> IndexMut<Cell> for PaddedGrid<N> {
    #[inline]
    fn index_mut(&mut self, cell: Cell) -> &mut [u8; N] {
        let offset = self.offset(cell);
        &mut self.cells[offset]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_window_of_any_radius_shows_the_outside_beyond_every_edge() {
        let size = Size::new(3, 4);
        let paint = |cell: Cell| {
            [if size.contains(cell) { (1 + 4 * cell.row + cell.col) as u8 } else { 0 }]
        };
        for fov in (1..8).map(FieldOfView::Window).chain([FieldOfView::Board(Size::new(4, 6))]) {
            let (grid, mut out) =
                (PaddedGrid::new(size, fov, [0], paint), vec![[9]; fov.size().area()]);
            for focus in size.cells() {
                grid.copy_view(focus, &mut out);
                assert_eq!(
                    out,
                    Vec::from_iter(fov.size().cells().map(|at| paint(fov.corner(focus) + at)))
                );
            }
        }
    }

    #[test]
    fn only_exact_fractions_reach_the_ends() {
        assert_eq!(
            [0, 1, 500, 999, 1000].map(|part| fraction_byte(part, 1000)),
            [0, 1, 127, 254, 255]
        );
    }
}
