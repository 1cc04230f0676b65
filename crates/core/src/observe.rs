//! A game's view as bytes, for programs that learn. The layouts are in `docs/observations.md`.

use std::ops::{Index, IndexMut};

use crate::{Cell, Game, Size};

/// The part of a board that an observation covers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lens {
    /// From its top left corner. No board is larger.
    Board(Size),
    /// This many cells to each side of a seat's own.
    Window(i16),
}

impl Lens {
    pub const fn size(self) -> Size {
        match self {
            Self::Board(size) => size,
            Self::Window(reach) => Size::new(2 * reach + 1, 2 * reach + 1),
        }
    }

    /// The board's cell that comes first, for a seat on `focus`.
    #[inline]
    pub fn corner(self, focus: Cell) -> Cell {
        match self {
            Self::Board(_) => Cell::default(),
            Self::Window(reach) => focus - Cell::new(reach, reach),
        }
    }
}

/// Writes observations of one game's states: row by row, with `PLANES` bytes to a cell.
///
/// It holds what can be worked out from the level alone, and serves any number of states.
pub trait Observer<G: Game>: Send {
    const PLANES: usize;
    /// The names of the figures that can shape rewards.
    const SHAPING: &'static [&'static str] = &[];

    fn new(game: &G, lens: Lens) -> Self;
    /// Fills `out` for as many of the first seats as it has room for, and allocates nothing.
    fn observe(&mut self, view: &G::View<'_>, out: &mut [u8]);
    /// How the figure at this place of `SHAPING` stands. Its reward is its change.
    fn shaping(_view: &G::View<'_>, _place: usize) -> i64 {
        0
    }
}

/// `part` of `whole` in 255ths. Only nothing is 0, and only all is 255.
#[inline]
pub fn share(part: u64, whole: u64) -> u8 {
    if part >= whole { u8::MAX } else { (254 * part).div_ceil(whole) as u8 }
}

/// A board of cells of `N` bytes, with so wide a margin that a window is a copy of each row.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Canvas<const N: usize> {
    cells: Box<[[u8; N]]>,
    /// One margin serves as a row's right and as the next one's left.
    stride: u16,
    /// The place of the board's first cell.
    origin: u32,
    lens: Lens,
}

impl<const N: usize> Canvas<N> {
    pub fn new(size: Size, lens: Lens, outside: [u8; N], paint: impl Fn(Cell) -> [u8; N]) -> Self {
        let (whole, margin) = match lens {
            Lens::Board(whole) => (whole, 0),
            Lens::Window(reach) => (size, reach as usize),
        };
        assert!(size.rows <= whole.rows && size.cols <= whole.cols, "the lens takes the board");
        let stride = whole.cols as usize + margin;
        let cells = vec![outside; (whole.rows as usize + 2 * margin) * stride + margin].into();
        let origin = (margin * stride + margin) as u32;
        let mut canvas = Self { cells, stride: stride as u16, origin, lens };
        size.cells().for_each(|cell| canvas[cell] = paint(cell));
        canvas
    }

    #[inline]
    fn place(&self, Cell { row, col }: Cell) -> usize {
        (self.origin as isize + isize::from(row) * self.stride as isize + isize::from(col)) as usize
    }

    /// Copies what the lens covers for a seat on `focus`.
    #[inline]
    pub fn shoot(&self, focus: Cell, out: &mut [[u8; N]]) {
        let Lens::Window(reach) = self.lens else { return out.copy_from_slice(&self.cells) };
        let (cells, stride) =
            (&self.cells[self.place(self.lens.corner(focus))..], self.stride.into());
        // A row of a length that is known here is a few moves, and not a call.
        match reach {
            2 => copy_square(cells, stride, 5, out),
            3 => copy_square(cells, stride, 7, out),
            4 => copy_square(cells, stride, 9, out),
            5 => copy_square(cells, stride, 11, out),
            _ => copy_square(cells, stride, 2 * reach as usize + 1, out),
        }
    }
}

#[inline(always)]
fn copy_square<T: Copy>(cells: &[T], stride: usize, side: usize, out: &mut [T]) {
    let out = &mut out[..side * side];
    for row in 0..side {
        out[row * side..][..side].copy_from_slice(&cells[row * stride..row * stride + side]);
    }
}

impl<const N: usize> Index<Cell> for Canvas<N> {
    type Output = [u8; N];

    #[inline]
    fn index(&self, cell: Cell) -> &[u8; N] {
        &self.cells[self.place(cell)]
    }
}

impl<const N: usize> IndexMut<Cell> for Canvas<N> {
    #[inline]
    fn index_mut(&mut self, cell: Cell) -> &mut [u8; N] {
        let place = self.place(cell);
        &mut self.cells[place]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_window_of_any_reach_shows_the_outside_beyond_every_edge() {
        let size = Size::new(3, 4);
        let paint = |cell: Cell| {
            [if size.contains(cell) { (1 + 4 * cell.row + cell.col) as u8 } else { 0 }]
        };
        for lens in (1..8).map(Lens::Window).chain([Lens::Board(Size::new(4, 6))]) {
            let (canvas, mut out) =
                (Canvas::new(size, lens, [0], paint), vec![[9]; lens.size().area()]);
            for focus in size.cells() {
                canvas.shoot(focus, &mut out);
                assert_eq!(
                    out,
                    Vec::from_iter(lens.size().cells().map(|at| paint(lens.corner(focus) + at)))
                );
            }
        }
    }

    #[test]
    fn a_share_tells_almost_from_wholly() {
        assert_eq!([0, 1, 500, 999, 1000].map(|part| share(part, 1000)), [0, 1, 127, 254, 255]);
    }
}
