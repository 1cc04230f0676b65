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
const EFFORT: usize = 250;
const MOST_CHANGES: usize = 2_000_000;
/// Stages of cooling: a change that adds a step is taken with chance 1 in each of these.
const ODDS: [u32; 8] = [5, 7, 9, 12, 16, 24, 48, 200];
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
        order.anneal(changes, rng);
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
                // Either reverse the stretch, or move up to three stops from one end to the other.
                let shift = rng.index(4).min(last - first);
                let cut = if a < b { first + shift } else { last + 1 - shift };
                let change = self.change(first, (shift > 0).then_some(cut), last);
                if (0..change).all(|_| rng.one_in(odds)) {
                    match shift {
                        0 => self.path[first..=last].reverse(),
                        _ => self.path[first..=last].rotate_left(cut - first),
                    }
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

    /// The steps added by reversing `first..=last`, or by swapping its parts around `cut`.
    fn change(&self, first: usize, cut: Option<usize>, last: usize) -> i32 {
        let ends = self.gap(first - 1, first) + self.gap(last, last + 1);
        match cut {
            None => self.gap(first - 1, last) + self.gap(first, last + 1) - ends,
            Some(cut) => {
                self.gap(first - 1, cut) + self.gap(last, first) + self.gap(cut - 1, last + 1)
                    - self.gap(cut - 1, cut)
                    - ends
            }
        }
    }
}
