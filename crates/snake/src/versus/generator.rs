//! Generates arenas that look the same from each side, so that no start is better than another.

use baldosa_core::generator::Difficulty;
use baldosa_core::{Cell, Grid, Rng, Size};

use super::arena::drawing::{Drawing, FLOOR, WALL};
use super::arena::usual_starts;

pub(super) const SIZES: [Size; 5] =
    [Size::new(13, 13), Size::new(15, 15), Size::new(15, 15), Size::new(17, 17), Size::new(17, 17)];
/// The rows and columns of a block of wall.
const BLOCKS: [Size; 6] = [
    Size::new(1, 1),
    Size::new(1, 2),
    Size::new(2, 1),
    Size::new(1, 3),
    Size::new(3, 1),
    Size::new(2, 2),
];
const TRIES: usize = 200;

/// Blocks touch neither each other nor the edge, so there is no dead end.
pub(super) fn write(rng: &mut Rng, difficulty: Difficulty) -> String {
    let (size, mut wanted) = (difficulty.select(SIZES), difficulty.select([2, 3, 4, 6, 8]));
    let (mut symbols, last) = (Grid::filled(size, FLOOR), size.rows - 1);
    let quarter_turn = |cell: Cell| Cell::new(cell.col, last - cell.row);
    let starts = usual_starts(size).concat();
    for _ in 0..TRIES {
        let (corner, block) =
            (Cell::new(rng.between(1..=last), rng.between(1..=last)), rng.pick(&BLOCKS));
        let mut block = Vec::from_iter(block.cells().map(|at| corner + at));
        let mut planted = symbols.clone();
        let fits = (0..4).all(|_| {
            let is_clear = |&cell: &Cell| {
                let mut around = Size::new(3, 3).cells().map(|at| cell + at - Cell::new(1, 1));
                let is_near_start = starts.iter().any(|start| start.manhattan(cell) <= 1);
                !is_near_start && around.all(|near| planted.get(near) == Some(&FLOOR))
            };
            let fits = block.iter().all(is_clear);
            block.iter().filter(|_| fits).for_each(|&cell| planted[cell] = WALL);
            block.iter_mut().for_each(|cell| *cell = quarter_turn(*cell));
            fits
        });
        if fits && wanted > 0 {
            (symbols, wanted) = (planted, wanted - 1);
        }
    }
    Drawing::new(symbols).text()
}
