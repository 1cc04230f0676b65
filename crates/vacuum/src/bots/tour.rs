//! The planner's tour. It has a stop for each visit that a dirty cell needs.

use baldosa_core::{Cell, Rng};

use super::annealer::Annealer;
use super::distances::Distances;
use super::exact;
use super::known_map::KnownMap;
use super::search::Search;
use crate::settings::Cleaning;

/// Above this many stops, or stops × cells, planning is too slow and the planner goes to
/// the nearest dirt instead.
const MAX_STOPS: usize = 400;
const MAX_WORK: usize = 2_000_000;
/// Planning adds its cost to a debt, and each tick pays off this much. The planner does not replan
/// while the debt exceeds `MAX_DEBT`, which bounds the mean cost of a tick in any room.
const WORK_PER_TICK: usize = 500;
const MAX_DEBT: usize = 4_000_000;
/// Annealing tries this many changes, times the number of new stops, times the number of all stops.
const CHANGES_PER_PAIR: usize = 80;
const MAX_CHANGES: usize = 640_000;

#[derive(Default)]
pub(super) struct Tour {
    stops: Vec<Cell>,
    debt: usize,
}

impl Tour {
    pub(super) fn pay_debt(&mut self) {
        self.debt = self.debt.saturating_sub(WORK_PER_TICK);
    }

    /// Returns the next cell to clean. It replans first if the map has dirt that the tour lacks.
    pub(super) fn next_stop(
        &mut self,
        map: &KnownMap,
        search: &mut Search,
        from: Cell,
        rng: &mut Rng,
    ) -> Option<Cell> {
        let needed = map.total_visits_needed();
        let is_too_slow = needed > MAX_STOPS || needed * map.size().area() > MAX_WORK;
        if is_too_slow && !is_solved_exactly(map) {
            return None;
        }
        // A cell that now needs fewer visits than it has stops loses its earliest stops.
        let mut index = 0;
        while let Some(&stop) = self.stops.get(index) {
            if self.visits(stop) > map.visits_needed(stop) {
                self.stops.remove(index);
            } else {
                index += 1;
            }
        }
        if self.stops.len() < needed && self.debt < MAX_DEBT {
            self.plan(map, search, from, rng);
        }
        self.stops.first().copied()
    }

    fn visits(&self, cell: Cell) -> usize {
        self.stops.iter().filter(|&&stop| stop == cell).count()
    }

    fn plan(&mut self, map: &KnownMap, search: &mut Search, from: Cell, rng: &mut Rng) {
        let dirty: Vec<Cell> = map.size().cells().filter(|&cell| map.dirt(cell) > 0).collect();
        let distances = Distances::new(&dirty, from, map, search);
        let (order, work) = match is_solved_exactly(map) {
            true => (exact::shortest_tour(&distances), exact::work(dirty.len())),
            false => self.anneal(map, &dirty, &distances, rng),
        };
        self.debt += work + dirty.len() * map.size().area();
        self.stops = order.into_iter().map(|node| dirty[node]).collect();
    }

    /// Adds the missing stops to the tour and improves it. Returns its nodes, and the work done.
    fn anneal(
        &self,
        map: &KnownMap,
        dirty: &[Cell],
        distances: &Distances,
        rng: &mut Rng,
    ) -> (Vec<usize>, usize) {
        let node = |cell| dirty.binary_search(cell).expect("every stop is dirty");
        let mut annealer = Annealer::new(distances, self.stops.iter().map(node));
        for cell in dirty {
            (self.visits(*cell)..map.visits_needed(*cell))
                .for_each(|_| annealer.insert(node(cell)));
        }
        let stops = annealer.stops().len();
        let changes = (CHANGES_PER_PAIR * stops * (stops - self.stops.len())).min(MAX_CHANGES);
        annealer.improve(changes, rng);
        (annealer.stops().to_vec(), changes)
    }
}

fn is_solved_exactly(map: &KnownMap) -> bool {
    map.cleaning == Cleaning::ByAction && map.total_visits_needed() <= exact::MAX_CELLS
}
