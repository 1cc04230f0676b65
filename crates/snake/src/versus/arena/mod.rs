//! An arena: the floor of a board, and where the snakes may start on it.

pub(super) mod drawing;
mod read;

use std::ops::RangeInclusive;

use baldosa_core::{Cell, Size};

use super::MAX_SNAKES;
use super::cell_set::{CellSet, MAX_SIDE};
pub(super) use read::{read, symbols};

/// The lengths that a board's sides may have.
pub(super) const SIDES: RangeInclusive<i16> = 5..=MAX_SIDE;
pub(super) const STANDARD_SIZE: Size = Size::new(11, 11);

type Starts = [Cell; MAX_SNAKES];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Arena {
    pub(super) size: Size,
    /// Every other cell is a wall.
    pub(super) floor: CellSet,
    /// The same cells, to draw one at random.
    pub(super) floor_cells: Vec<Cell>,
    /// Each round takes one of these sets at random.
    pub(super) starts: Vec<Starts>,
}

impl Arena {
    /// With no `marked` starts, the snakes start in the corners or in the middles of the sides.
    pub(super) fn new(size: Size, floor_cells: Vec<Cell>, marked: Option<Starts>) -> Self {
        let floor = CellSet::from_iter(floor_cells.iter().copied());
        let starts = match marked {
            Some(starts) => vec![starts],
            None => usual_starts(size).map(|wanted| nearest_floor(wanted, &floor)).into(),
        };
        Self { size, floor, floor_cells, starts }
    }

    pub(super) fn centre(&self) -> Cell {
        centre(self.size)
    }

    pub(super) fn is_standard(&self) -> bool {
        let is_open = self.floor_cells.len() == self.size.area();
        self.size == STANDARD_SIZE && is_open && self.starts == usual_starts(self.size)
    }
}

fn centre(size: Size) -> Cell {
    Cell::new((size.rows - 1) / 2, (size.cols - 1) / 2)
}

/// The corners, and the middles of the sides, each one cell in from the edge.
pub(super) fn usual_starts(size: Size) -> [Starts; 2] {
    let (Cell { row, col }, bottom, right) = (centre(size), size.rows - 2, size.cols - 2);
    let corners = [(1, 1), (1, right), (bottom, 1), (bottom, right)];
    let middles = [(1, col), (row, 1), (row, right), (bottom, col)];
    [corners, middles].map(|starts| starts.map(|(row, col)| Cell::new(row, col)))
}

/// Moves each start that is in a wall to the nearest floor, but not into a passage or next to
/// another start, if that can be helped.
fn nearest_floor(wanted: Starts, floor: &CellSet) -> Starts {
    let mut taken = Vec::<Cell>::new();
    wanted.map(|wanted| {
        let cost = |&cell: &Cell| {
            let exits = cell.neighbours().into_iter().filter(|&next| floor.contains(next)).count();
            let is_crowded = taken.iter().any(|other| other.manhattan(cell) < 2);
            (is_crowded, exits < 3, cell.manhattan(wanted))
        };
        let free = floor.cells().filter(|cell| !taken.contains(cell));
        *taken.push_mut(free.min_by_key(cost).expect("an arena has room for every snake"))
    })
}
