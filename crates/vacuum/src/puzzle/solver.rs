//! The fewest moves that clean a room from any position, by the Held-Karp algorithm.
//!
//! A route is an order in which to take the units of dirt, joined by shortest paths. A path may
//! cross other dirt and take it early, but that never makes the rest longer. So the best order is
//! exactly as long as the best route.

use std::collections::VecDeque;

use baldosa_core::{Cell, Grid};

use crate::room::Room;

/// The distance from a cell that has no path to the dirt.
const UNREACHABLE: u16 = u16::MAX / 2;

/// A cell that is dirty at the start.
struct Spot {
    cell: Cell,
    /// The dirt that is left in the room is one number, with a digit for each spot. This digit's
    /// base is the spot's level plus one.
    base: usize,
    place_value: usize,
    /// The moves that it takes to enter the spot from each cell.
    distances: Grid<u16>,
}

pub(super) struct Solver {
    spots: Vec<Spot>,
    /// `rest[dirt * spots.len() + spot]` is the fewest moves that take all of `dirt` from `spot`.
    rest: Vec<u16>,
}

/// How many different amounts of dirt a room's cells can hold together as it is cleaned. The
/// solver's time and memory grow in proportion.
pub(super) fn dirt_states(room: &Room) -> usize {
    let bases = room.layout.grid.values().iter().map(|ground| usize::from(ground.dirt()) + 1);
    bases.fold(1, usize::saturating_mul)
}

impl Solver {
    /// The vacuum must be able to reach all of the room's dirt.
    pub(super) fn new(room: &Room) -> Self {
        let (mut spots, mut states) = (Vec::new(), 1);
        for (cell, ground) in room.layout.grid.iter().filter(|(_, ground)| ground.dirt() > 0) {
            let base = usize::from(ground.dirt()) + 1;
            spots.push(Spot { cell, base, place_value: states, distances: distances(room, cell) });
            states *= base;
        }
        let count = spots.len();
        let to_spot = |to: &Spot| Vec::from_iter(spots.iter().map(|from| to.distances[from.cell]));
        let between = Vec::from_iter(spots.iter().map(to_spot));

        // Taking dirt lowers the number, so each row depends only on earlier ones.
        let mut rest = vec![u16::MAX; states * count];
        rest[..count].fill(0);
        for dirt in 1..states {
            let (earlier, row) = rest.split_at_mut(dirt * count);
            for (index, next) in spots.iter().enumerate() {
                if (dirt / next.place_value).is_multiple_of(next.base) {
                    continue;
                }
                let after = earlier[(dirt - next.place_value) * count + index];
                for (best, distance) in row.iter_mut().zip(&between[index]) {
                    *best = (*best).min(distance + after);
                }
            }
        }
        Self { spots, rest }
    }

    /// The fewest moves that clean the room from a cell. `dirt_at` gives the dirt that is left.
    pub(super) fn moves_to_clean(&self, from: Cell, dirt_at: impl Fn(Cell) -> u8) -> usize {
        let digit = |spot: &Spot| usize::from(dirt_at(spot.cell)) * spot.place_value;
        let dirt: usize = self.spots.iter().map(digit).sum();
        let via = |(index, next): (usize, &Spot)| {
            next.distances[from] + self.rest[(dirt - next.place_value) * self.spots.len() + index]
        };
        let dirty = self.spots.iter().enumerate().filter(|(_, spot)| dirt_at(spot.cell) > 0);
        dirty.map(via).min().unwrap_or(0).into()
    }

    /// The moves from a cell to the nearest dirt, which are none if the cell itself is dirty.
    pub(super) fn moves_to_dirt(&self, from: Cell, dirt_at: impl Fn(Cell) -> u8) -> usize {
        let dirty = self.spots.iter().filter(|spot| dirt_at(spot.cell) > 0);
        let moves = dirty.map(|spot| if spot.cell == from { 0 } else { spot.distances[from] });
        moves.min().unwrap_or(0).into()
    }
}

/// Searches outward from `to`, which gives the way back too because every move can be reversed.
fn distances(room: &Room, to: Cell) -> Grid<u16> {
    let mut distances = Grid::filled(room.layout.grid.size(), UNREACHABLE);
    distances[to] = 0;
    let mut queue = VecDeque::from([to]);
    while let Some(cell) = queue.pop_front() {
        for next in room.open_dirs(cell).map(|dir| cell.step(dir)) {
            if distances[next] == UNREACHABLE {
                distances[next] = distances[cell] + 1;
                queue.push_back(next);
            }
        }
    }
    // To clean its own cell again, the vacuum must leave it and come back.
    distances[to] = 2;
    distances
}
