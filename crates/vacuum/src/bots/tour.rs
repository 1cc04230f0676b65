//! The planner's whole route: a stop for each unit of dirt, in an order found by annealing.

use baldosa_core::{Cell, Rng};

use super::chart::Chart;
use super::search::Search;

/// Beyond this much dirt, or dirt × cells, planning is too slow: the nearest dirt comes first.
const MOST_STOPS: usize = 400;
const MOST_WORK: usize = 2_000_000;
/// Planning runs up a debt of work, of which each tick pays this much. While more than
/// `MOST_DEBT` is owed, the old plan stands, so a tick's mean cost is bounded in any room.
const WORK_A_TICK: usize = 500;
const MOST_DEBT: usize = 4_000_000;
/// Changes tried for each pair of a new stop and any stop.
const EFFORT: usize = 80;
const MOST_CHANGES: usize = 640_000;
/// Stages of cooling: a change that adds a step is taken with chance 1 in each of these.
const ODDS: [u32; 8] = [5, 7, 9, 12, 16, 24, 48, 200];
/// The changes that one cooling needs for each pair of stops. More are better spent on fresh
/// starts, since no cooling gets out of a bad order of a home's rooms.
const COOLING: usize = 10;
/// The distance to dirt that has been seen, but to which no way is known.
const NO_WAY: i32 = 1 << 20;

#[derive(Default)]
pub(super) struct Tour {
    stops: Vec<Cell>,
    debt: usize,
}

impl Tour {
    pub(super) fn wait_a_tick(&mut self) {
        self.debt = self.debt.saturating_sub(WORK_A_TICK);
    }

    /// The dirt to go to now. The tour is planned anew when the chart shows dirt that it lacks.
    pub(super) fn next_stop(
        &mut self,
        chart: &Chart,
        search: &mut Search,
        from: Cell,
        rng: &mut Rng,
    ) -> Option<Cell> {
        let units = chart.units_of_dirt();
        if units > MOST_STOPS || units * chart.size().area() > MOST_WORK {
            return None;
        }
        // A cell that was entered loses its earliest stops.
        let mut place = 0;
        while let Some(&stop) = self.stops.get(place) {
            if self.visits(stop) > chart.dirt(stop).into() {
                self.stops.remove(place);
            } else {
                place += 1;
            }
        }
        if self.stops.len() < units && self.debt < MOST_DEBT {
            self.plan(chart, search, from, rng);
        }
        self.stops.first().copied()
    }

    fn visits(&self, cell: Cell) -> usize {
        self.stops.iter().filter(|&&stop| stop == cell).count()
    }

    fn plan(&mut self, chart: &Chart, search: &mut Search, from: Cell, rng: &mut Rng) {
        let dirty: Vec<Cell> = chart.size().cells().filter(|&cell| chart.dirt(cell) > 0).collect();
        let place = |cell| dirty.binary_search(cell).expect("every stop is dirty");
        let mut order = Order::new(&dirty, from, chart, search);
        order.path.splice(1..1, self.stops.iter().map(place));
        for cell in &dirty {
            (self.visits(*cell)..chart.dirt(*cell).into()).for_each(|_| order.insert(place(cell)));
        }
        let stops = order.path.len() - 2;
        let changes = (EFFORT * stops * (stops - self.stops.len())).min(MOST_CHANGES);
        order.improve(changes, rng);
        self.debt += changes + dirty.len() * chart.size().area();
        self.stops = order.path[1..=stops].iter().map(|&place| dirty[place]).collect();
    }
}

/// A path through places: the dirty cells, then the start, then an end that is near everything.
struct Order {
    places: usize,
    distances: Vec<i32>,
    path: Vec<usize>,
}

impl Order {
    fn new(dirty: &[Cell], from: Cell, chart: &Chart, search: &mut Search) -> Self {
        let places = dirty.len() + 2;
        let mut distances = vec![0; places * places];
        for (row, &cell) in distances.chunks_mut(places).zip(dirty.iter().chain([&from])) {
            let mut missing = dirty.len();
            search.spread(chart, cell, None, |cell| {
                missing -= usize::from(chart.dirt(cell) > 0);
                missing == 0
            });
            for (distance, &to) in row.iter_mut().zip(dirty) {
                *distance = search.steps_to(to).map_or(NO_WAY, |steps| steps as i32);
            }
        }
        Self { places, distances, path: vec![places - 2, places - 1] }
    }

    fn distance(&self, from: usize, to: usize) -> i32 {
        self.distances[from * self.places + to]
    }

    /// The distance between two positions of the path.
    fn gap(&self, from: usize, to: usize) -> i32 {
        self.distance(self.path[from], self.path[to])
    }

    /// Adds a stop where it costs least.
    fn insert(&mut self, place: usize) {
        let detour = |&at: &usize| {
            self.distance(self.path[at - 1], place) + self.distance(place, self.path[at])
                - self.gap(at - 1, at)
        };
        self.path.insert((1..self.path.len()).min_by_key(detour).unwrap_or(1), place);
    }

    fn steps(&self) -> i32 {
        (1..self.path.len()).map(|to| self.gap(to - 1, to)).sum()
    }

    /// Anneals the path, then as many shuffled ones as `changes` allow, and keeps the shortest.
    fn improve(&mut self, changes: usize, rng: &mut Rng) {
        let stops = self.path.len() - 2;
        let coolings = (changes / (COOLING * stops * stops)).max(1);
        self.anneal(changes / coolings, rng);
        let mut best = (self.steps(), self.path.clone());
        for _ in 1..coolings {
            (1..=stops).for_each(|stop| self.path.swap(stop, 1 + rng.index(stop)));
            self.anneal(changes / coolings, rng);
            best = best.min((self.steps(), self.path.clone()));
        }
        self.path = best.1;
    }

    /// Tries random changes, taking ever fewer that lengthen the path, and keeps the best seen.
    fn anneal(&mut self, changes: usize, rng: &mut Rng) {
        let stops = self.path.len() - 2;
        let (mut best, mut above_best) = (self.path.clone(), 0);
        for odds in ODDS {
            for _ in 0..changes / ODDS.len() {
                let (a, b) = (1 + rng.index(stops), 1 + rng.index(stops));
                let (first, last) = (a.min(b), a.max(b));
                if first == last {
                    continue;
                }
                let cut = first + 1 + rng.index(last - first);
                let (change, [turn_front, turn_back]) = self.best_swap(first, cut, last);
                if (0..change).all(|_| rng.one_in(odds)) {
                    if turn_front {
                        self.path[first..cut].reverse();
                    }
                    if turn_back {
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

    /// The fewest steps added by swapping `first..cut` and `cut..=last`, and which of the two
    /// are to be turned round for that.
    fn best_swap(&self, first: usize, cut: usize, last: usize) -> (i32, [bool; 2]) {
        let old = self.gap(first - 1, first) + self.gap(cut - 1, cut) + self.gap(last, last + 1);
        let swap = |turns @ [turn_front, turn_back]: [bool; 2]| {
            let front = if turn_front { [cut - 1, first] } else { [first, cut - 1] };
            let back = if turn_back { [last, cut] } else { [cut, last] };
            let new = self.gap(first - 1, back[0])
                + self.gap(back[1], front[0])
                + self.gap(front[1], last + 1);
            (new - old, turns)
        };
        swap([false, false])
            .min(swap([false, true]))
            .min(swap([true, false]))
            .min(swap([true, true]))
    }
}
