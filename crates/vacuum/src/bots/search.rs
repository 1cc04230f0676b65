//! Shortest ways across a chart. A search costs only the cells that it reaches.

use baldosa_core::{Cell, Dir, Grid};

use super::chart::Chart;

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
    /// The cells to enter on the way to the nearest `wanted` one, last first.
    pub(super) fn route(
        &mut self,
        chart: &Chart,
        from: Cell,
        avoid: Option<Cell>,
        wanted: impl Fn(Cell) -> bool,
    ) -> Option<Vec<Cell>> {
        let mut cell = self.spread(chart, from, avoid, wanted)?;
        let mut route = Vec::new();
        for _ in 0..self.steps_to(cell)? {
            route.push(cell);
            cell = cell.step(self.arrivals[cell]?.by.opposite());
        }
        Some(route)
    }

    /// Searches outward until it enters a `wanted` cell. Since only entering cleans, `from`
    /// itself lies two steps away.
    pub(super) fn spread(
        &mut self,
        chart: &Chart,
        from: Cell,
        avoid: Option<Cell>,
        mut wanted: impl FnMut(Cell) -> bool,
    ) -> Option<Cell> {
        if self.arrivals.size() != chart.size() {
            self.arrivals = Grid::filled(chart.size(), None);
        }
        self.reached.drain(..).for_each(|cell| self.arrivals[cell] = None);
        let (mut cell, mut steps) = (from, 0);
        for done in 0.. {
            for by in Dir::ALL {
                let next = cell.step(by);
                if self.arrivals.get(next).is_some_and(Option::is_none)
                    && Some(next) != avoid
                    && chart.is_open(cell, by)
                {
                    self.arrivals[next] = Some(Arrival { by, steps: steps + 1 });
                    self.reached.push(next);
                    if wanted(next) {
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
