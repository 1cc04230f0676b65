//! Breadth-first search over the known map. Its buffers are reused, so the cost of a search depends
//! only on the number of cells that it reaches.

use baldosa_core::{Cell, Dir, Grid};

use super::known_map::KnownMap;

#[derive(Clone, Copy)]
struct Arrival {
    by: Dir,
    steps: u32,
}

#[derive(Default)]
pub(super) struct Search {
    arrivals: Grid<Option<Arrival>>,
    reached: Vec<Cell>,
}

impl Search {
    /// Returns the shortest route to a cell that satisfies `is_goal`, in reverse order.
    pub(super) fn route(
        &mut self,
        map: &KnownMap,
        from: Cell,
        avoid: Option<Cell>,
        is_goal: impl Fn(Cell) -> bool,
    ) -> Option<Vec<Cell>> {
        let mut cell = self.flood(map, from, avoid, is_goal)?;
        let mut route = Vec::new();
        for _ in 0..self.steps_to(cell)? {
            route.push(cell);
            cell = cell.step(self.arrivals[cell]?.by.opposite());
        }
        Some(route)
    }

    /// Searches outward until it enters a cell that satisfies `is_goal`. The distance to `from`
    /// itself is two steps, because the vacuum must leave a cell and return to clean it.
    pub(super) fn flood(
        &mut self,
        map: &KnownMap,
        from: Cell,
        avoid: Option<Cell>,
        mut is_goal: impl FnMut(Cell) -> bool,
    ) -> Option<Cell> {
        if self.arrivals.size() != map.size() {
            self.arrivals = Grid::filled(map.size(), None);
        }
        self.reached.drain(..).for_each(|cell| self.arrivals[cell] = None);
        let (mut cell, mut steps) = (from, 0);
        for done in 0.. {
            for by in Dir::ALL {
                let next = cell.step(by);
                if self.arrivals.get(next).is_some_and(Option::is_none)
                    && Some(next) != avoid
                    && map.is_open(cell, by)
                {
                    self.arrivals[next] = Some(Arrival { by, steps: steps + 1 });
                    self.reached.push(next);
                    if is_goal(next) {
                        return Some(next);
                    }
                }
            }
            cell = *self.reached.get(done)?;
            steps = self.steps_to(cell)?;
        }
        None
    }

    /// The distance to a cell that the last search reached.
    pub(super) fn steps_to(&self, cell: Cell) -> Option<u32> {
        self.arrivals[cell].map(|arrival| arrival.steps)
    }
}
