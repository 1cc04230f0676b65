//! The planner's tour. It has a stop for each unit of dirt, ordered by simulated annealing.

use baldosa_core::{Cell, Rng};

use super::known_map::KnownMap;
use super::search::Search;

/// Above this many units of dirt, or units × cells, planning is too slow and the planner goes to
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
/// The cooling schedule. At each stage, a change that adds one step is accepted once in this many.
const SCHEDULE: [u32; 8] = [5, 7, 9, 12, 16, 24, 48, 200];
/// One annealing run gets this many changes for each pair of stops. Any further budget goes to
/// restarts, because a run cannot recover from visiting a home's rooms in a bad order.
const RUN_LENGTH: usize = 10;
/// The distance used for dirt that has been seen but has no known route.
const UNREACHABLE: i32 = 1 << 20;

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
        let units = map.units_of_dirt();
        if units > MAX_STOPS || units * map.size().area() > MAX_WORK {
            return None;
        }
        // A cell that now has less dirt than stops loses its earliest stops.
        let mut index = 0;
        while let Some(&stop) = self.stops.get(index) {
            if self.visits(stop) > map.dirt(stop).into() {
                self.stops.remove(index);
            } else {
                index += 1;
            }
        }
        if self.stops.len() < units && self.debt < MAX_DEBT {
            self.plan(map, search, from, rng);
        }
        self.stops.first().copied()
    }

    fn visits(&self, cell: Cell) -> usize {
        self.stops.iter().filter(|&&stop| stop == cell).count()
    }

    fn plan(&mut self, map: &KnownMap, search: &mut Search, from: Cell, rng: &mut Rng) {
        let dirty: Vec<Cell> = map.size().cells().filter(|&cell| map.dirt(cell) > 0).collect();
        let node = |cell| dirty.binary_search(cell).expect("every stop is dirty");
        let mut annealer = Annealer::new(&dirty, from, map, search);
        annealer.path.splice(1..1, self.stops.iter().map(node));
        for cell in &dirty {
            (self.visits(*cell)..map.dirt(*cell).into()).for_each(|_| annealer.insert(node(cell)));
        }
        let stops = annealer.path.len() - 2;
        let changes = (CHANGES_PER_PAIR * stops * (stops - self.stops.len())).min(MAX_CHANGES);
        annealer.improve(changes, rng);
        self.debt += changes + dirty.len() * map.size().area();
        self.stops = annealer.path[1..=stops].iter().map(|&node| dirty[node]).collect();
    }
}

/// A path through a graph. Its nodes are the dirty cells, then the start, then a dummy end node at
/// distance zero from all the others.
struct Annealer {
    nodes: usize,
    distances: Vec<i32>,
    path: Vec<usize>,
}

impl Annealer {
    fn new(dirty: &[Cell], from: Cell, map: &KnownMap, search: &mut Search) -> Self {
        let nodes = dirty.len() + 2;
        let mut distances = vec![0; nodes * nodes];
        for (row, &cell) in distances.chunks_mut(nodes).zip(dirty.iter().chain([&from])) {
            let mut missing = dirty.len();
            search.flood(map, cell, None, |cell| {
                missing -= usize::from(map.dirt(cell) > 0);
                missing == 0
            });
            for (distance, &to) in row.iter_mut().zip(dirty) {
                *distance = search.steps_to(to).map_or(UNREACHABLE, |steps| steps as i32);
            }
        }
        Self { nodes, distances, path: vec![nodes - 2, nodes - 1] }
    }

    fn distance(&self, from: usize, to: usize) -> i32 {
        self.distances[from * self.nodes + to]
    }

    /// The distance between two positions of the path.
    fn gap(&self, from: usize, to: usize) -> i32 {
        self.distance(self.path[from], self.path[to])
    }

    /// Adds a stop where it costs least.
    fn insert(&mut self, node: usize) {
        let detour = |&at: &usize| {
            self.distance(self.path[at - 1], node) + self.distance(node, self.path[at])
                - self.gap(at - 1, at)
        };
        self.path.insert((1..self.path.len()).min_by_key(detour).unwrap_or(1), node);
    }

    fn steps(&self) -> i32 {
        (1..self.path.len()).map(|to| self.gap(to - 1, to)).sum()
    }

    /// Anneals the path, restarts from shuffled paths while `changes` lasts, and keeps the
    /// shortest.
    fn improve(&mut self, changes: usize, rng: &mut Rng) {
        let stops = self.path.len() - 2;
        let runs = (changes / (RUN_LENGTH * stops * stops)).max(1);
        self.anneal(changes / runs, rng);
        let mut best = (self.steps(), self.path.clone());
        for _ in 1..runs {
            (1..=stops).for_each(|stop| self.path.swap(stop, 1 + rng.index(stop)));
            self.anneal(changes / runs, rng);
            best = best.min((self.steps(), self.path.clone()));
        }
        self.path = best.1;
    }

    /// Tries random changes, accepting fewer and fewer that lengthen the path, and keeps the best.
    fn anneal(&mut self, changes: usize, rng: &mut Rng) {
        let stops = self.path.len() - 2;
        let (mut best, mut above_best) = (self.path.clone(), 0);
        for odds in SCHEDULE {
            for _ in 0..changes / SCHEDULE.len() {
                let (a, b) = (1 + rng.index(stops), 1 + rng.index(stops));
                let (first, last) = (a.min(b), a.max(b));
                if first == last {
                    continue;
                }
                let cut = first + 1 + rng.index(last - first);
                let (change, [flip_front, flip_back]) = self.best_swap(first, cut, last);
                if (0..change).all(|_| rng.one_in(odds)) {
                    if flip_front {
                        self.path[first..cut].reverse();
                    }
                    if flip_back {
                        self.path[cut..=last].reverse();
                    }
                    self.path[first..=last].rotate_left(cut - first);
                    above_best += change;
                    if above_best < 0 {
                        best.copy_from_slice(&self.path);
                        above_best = 0;
                    }
                }
            }
        }
        self.path = best;
    }

    /// Returns the fewest steps added by swapping the segments `first..cut` and `cut..=last`, and
    /// which of the two segments must be reversed to achieve that.
    fn best_swap(&self, first: usize, cut: usize, last: usize) -> (i32, [bool; 2]) {
        let old = self.gap(first - 1, first) + self.gap(cut - 1, cut) + self.gap(last, last + 1);
        let swap = |flips @ [flip_front, flip_back]: [bool; 2]| {
            let front = if flip_front { [cut - 1, first] } else { [first, cut - 1] };
            let back = if flip_back { [last, cut] } else { [cut, last] };
            let new = self.gap(first - 1, back[0])
                + self.gap(back[1], front[0])
                + self.gap(front[1], last + 1);
            (new - old, flips)
        };
        swap([false, false])
            .min(swap([false, true]))
            .min(swap([true, false]))
            .min(swap([true, true]))
    }
}
