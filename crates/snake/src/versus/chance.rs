//! The rules that draw random numbers: the start of a round, new food, and the shrinking board.

use arrayvec::ArrayVec;
use baldosa_core::{Cell, Dir, Rng};

use super::MAX_SNAKES;
use super::arena::Arena;
use super::cell_set::CellSet;
use super::position::Position;
use super::snake::Snake;

/// The chance of one more food on a turn, in percent.
pub const FOOD_CHANCE: u32 = 15;
/// How many cells are drawn at random for a food, before the free ones are listed instead.
const TRIES: usize = 8;

impl Position {
    #[inline]
    pub(super) fn start_round(&mut self, arena: &Arena, rng: &mut Rng) {
        (self.food, self.hazards, self.turn) = Default::default();
        let mut starts = rng.pick(&arena.starts);
        for (seat, snake) in self.snakes.iter_mut().enumerate() {
            starts.swap(seat, seat + rng.index(MAX_SNAKES - seat));
            snake.place(starts[seat]);
        }
        let taken = &starts[..self.snakes.len()];
        let is_free = |cell: &Cell| arena.floor.contains(*cell) && !taken.contains(cell);
        for &start in taken {
            let places = first_food_places(arena, start);
            let free = places.filter(|cell| is_free(cell) && !self.food.contains(*cell));
            let free = ArrayVec::<Cell, 4>::from_iter(free);
            if !free.is_empty() {
                self.food.insert(rng.pick(&free));
            }
        }
        if is_free(&arena.centre()) {
            self.food.insert(arena.centre());
        }
    }

    /// Adds a food if there is none, and otherwise by chance.
    #[inline]
    pub(super) fn spawn_food(&mut self, arena: &Arena, rng: &mut Rng) {
        if self.food.is_empty() || rng.below(100) < FOOD_CHANCE {
            let is_free = |&cell: &Cell| {
                let is_clear = |(_, snake): (_, &Snake)| {
                    snake.head().manhattan(cell) > 1 && snake.segments_on(cell) == 0
                };
                !self.food.contains(cell) && self.living().all(is_clear)
            };
            let drawn = (0..TRIES).map(|_| rng.pick(&arena.floor_cells)).find(is_free);
            let listed = || rng.choose(arena.floor_cells.iter().copied().filter(is_free));
            drawn.or_else(listed).into_iter().for_each(|cell| self.food.insert(cell));
        }
    }

    /// Turns the safe cells along a random side into hazards. The last row or column stays safe.
    #[cold]
    pub(super) fn shrink(&mut self, arena: &Arena, rng: &mut Rng) {
        let (safe, outward) =
            (arena.floor.without(&self.hazards), rng.pick(&Dir::STRAIGHT).offset());
        let reach = |cell: Cell| cell.row * outward.row + cell.col * outward.col;
        let edge = safe.cells().map(reach).max();
        let lost = CellSet::from_iter(safe.cells().filter(|&cell| Some(reach(cell)) == edge));
        if lost != safe {
            self.hazards = self.hazards.or(&lost);
        }
    }
}

/// The diagonal neighbours of a start that lie away from the centre, on one axis at least, and that
/// are not a corner of the board.
#[inline]
fn first_food_places(arena: &Arena, start: Cell) -> impl Iterator<Item = Cell> {
    let (outward, size) = (start - arena.centre(), arena.size);
    let leads_away = move |way: &Cell| way.row * outward.row > 0 || way.col * outward.col > 0;
    let is_corner = move |cell: &Cell| {
        [0, size.rows - 1].contains(&cell.row) && [0, size.cols - 1].contains(&cell.col)
    };
    let diagonals = Dir::ALL[Dir::STRAIGHT.len()..].iter().map(|dir| dir.offset());
    diagonals.filter(leads_away).map(move |way| start + way).filter(move |cell| !is_corner(cell))
}
