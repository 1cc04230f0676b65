//! Walking distances on the empty floor, each worked out when first asked for.

use std::cell::OnceCell;
use std::collections::VecDeque;

use baldosa_core::{Cell, Grid};

use crate::level::Map;

/// The distance to where one cannot walk. A few of these still add up without overflow.
pub(super) const FAR: u32 = 10_000;

#[derive(Default)]
pub(super) struct Distances(Grid<OnceCell<Grid<u16>>>);

impl Distances {
    pub(super) fn fit(&mut self, map: &Map) {
        if self.0.size() != map.size() {
            self.0 = Grid::filled(map.size(), OnceCell::new());
        }
    }

    /// Steps from a floor cell to `to`. A fixture counts as one step from the floor beside it.
    pub(super) fn between(&self, map: &Map, from: Cell, to: Cell) -> u32 {
        self.0[to].get_or_init(|| flood(map, to))[from].into()
    }
}

fn flood(map: &Map, from: Cell) -> Grid<u16> {
    let mut steps = Grid::filled(map.size(), FAR as u16);
    steps[from] = 0;
    let mut queue = VecDeque::from([from]);
    while let Some(cell) = queue.pop_front() {
        for next in map.sides(cell) {
            if steps[next] > steps[cell] + 1 {
                steps[next] = steps[cell] + 1;
                queue.push_back(next);
            }
        }
    }
    steps
}
