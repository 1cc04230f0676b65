//! Version 0's observation has two bytes for each cell: what is on it, and a number about that.

use std::array::from_fn;

use baldosa_core::observe::{self, FieldOfView, PaddedGrid};
use baldosa_core::training::amount;
use baldosa_core::{Cell, Size};

use super::game::{State, Versus};
use super::position::Position;
use super::view::View;

const FLOOR: u8 = 0;
const WALL: u8 = 1;
const FOOD: u8 = 2;
/// The codes of a head and of a body.
const OWN: [u8; 2] = [3, 4];
const RIVAL: [u8; 2] = [5, 6];
/// This is added to the code of a cell that is a hazard.
const HAZARD: u8 = 8;

pub struct Observer {
    ground: PaddedGrid<2>,
    fov: FieldOfView,
}

/// The observations of `N` seats, which are drawn together so that the position is read only once.
struct Pictures<'a, const N: usize> {
    cells: [&'a mut [[u8; 2]]; N],
    /// The top left cell of each, unless they show the whole board.
    corners: Option<[Cell; N]>,
    size: Size,
}

impl<const N: usize> Pictures<'_, N> {
    /// Changes a cell in each picture that shows it. `change` is given the picture's index.
    #[inline(always)]
    fn change(&mut self, cell: Cell, change: impl Fn(usize, &mut [u8; 2])) {
        let offset = |at: Cell| at.row as usize * self.size.cols as usize + at.col as usize;
        for (index, cells) in self.cells.iter_mut().enumerate() {
            match self.corners.map(|corners| cell - corners[index]) {
                None => change(index, &mut cells[offset(cell)]),
                Some(at) if self.size.contains(at) => change(index, &mut cells[offset(at)]),
                Some(_) => {}
            }
        }
    }

    #[inline(always)]
    fn draw(mut self, game: &Versus, position: &Position, first_seat: usize) {
        for cell in position.food.cells() {
            self.change(cell, |_, codes| *codes = [FOOD, 0]);
        }
        for (seat, snake) in position.living() {
            let parts: [_; N] =
                from_fn(|index| if first_seat + index == seat { OWN } else { RIVAL });
            // As one number, the two bytes take one instruction to write.
            let bytes =
                |code: u8, number: u8| (u16::from(code) | u16::from(number) << 8).to_le_bytes();
            // From the tail, so that of the segments on one cell, the last to leave it is shown.
            for free_in in 1..snake.length() {
                let cell = snake.body[snake.length() - free_in];
                self.change(cell, |index, codes| *codes = bytes(parts[index][1], amount(free_in)));
            }
            self.change(snake.head(), |index, codes| *codes = bytes(parts[index][0], snake.health));
        }
        if game.shrink.is_some() {
            position
                .hazards
                .cells()
                .for_each(|cell| self.change(cell, |_, codes| codes[0] += HAZARD));
        }
    }
}

impl Observer {
    /// Writes the observations of `N` seats, from `first_seat` on.
    fn write<const N: usize>(
        &self,
        game: &Versus,
        position: &Position,
        first_seat: usize,
        out: &mut [u8],
    ) {
        let (size, mut out) = (self.fov.size(), out.as_chunks_mut().0);
        let mut cells: [_; N] =
            from_fn(|_| out.split_off_mut(..size.area()).expect("room for each seat"));
        // Each arm is compiled apart, so that the whole board needs no test of what is in sight.
        if let FieldOfView::Board(_) = self.fov {
            cells.iter_mut().for_each(|cells| self.ground.copy_view(Cell::default(), cells));
            Pictures { cells, corners: None, size }.draw(game, position, first_seat);
        } else {
            let corners = from_fn(|index| {
                let focus = position.snakes[first_seat + index].last_cell_on_floor();
                self.ground.copy_view(focus, cells[index]);
                self.fov.corner(focus)
            });
            Pictures { cells, corners: Some(corners), size }.draw(game, position, first_seat);
        }
    }
}

impl observe::Observer<Versus> for Observer {
    const PLANES: usize = 2;
    const SHAPING: &[&str] = &["length"];

    fn new(game: &Versus, fov: FieldOfView) -> Self {
        let code = |cell| [if game.arena.floor.contains(cell) { FLOOR } else { WALL }, 0];
        Self { ground: PaddedGrid::new(game.arena.size, fov, [WALL, 0], code), fov }
    }

    fn observe(&mut self, view: &View<'_>, out: &mut [u8]) {
        self.write::<1>(view.game, view.position, view.seat, out);
    }

    #[inline]
    fn observe_each_seat(&mut self, game: &Versus, state: &State, seats: usize, out: &mut [u8]) {
        let write = [Self::write::<1>, Self::write::<2>, Self::write::<3>, Self::write::<4>];
        write[seats - 1](self, game, &state.position, 0, out);
    }

    fn shaping(view: &View<'_>, _: usize) -> i64 {
        view.snake().length() as i64
    }
}
