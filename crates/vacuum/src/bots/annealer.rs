//! Shortens a tour by simulated annealing.

use baldosa_core::Rng;

use super::distances::Distances;

/// The cooling schedule. At each stage, a change that adds one step is accepted once in this many.
const SCHEDULE: [u32; 8] = [5, 7, 9, 12, 16, 24, 48, 200];
/// One annealing run gets this many changes for each pair of stops. Any further budget goes to
/// restarts, because a run cannot recover from visiting a home's rooms in a bad order.
const RUN_LENGTH: usize = 10;

/// A path through the nodes of some [`Distances`], from their start to their end.
pub(super) struct Annealer<'a> {
    distances: &'a Distances,
    path: Vec<usize>,
}

impl<'a> Annealer<'a> {
    pub(super) fn new(distances: &'a Distances, stops: impl Iterator<Item = usize>) -> Self {
        let path = [distances.start()].into_iter().chain(stops).chain([distances.end()]).collect();
        Self { distances, path }
    }

    pub(super) fn stops(&self) -> &[usize] {
        &self.path[1..self.path.len() - 1]
    }

    fn distance(&self, from: usize, to: usize) -> i32 {
        self.distances.between(from, to)
    }

    /// The distance between two positions of the path.
    fn gap(&self, from: usize, to: usize) -> i32 {
        self.distance(self.path[from], self.path[to])
    }

    /// Adds a stop where it costs least.
    pub(super) fn insert(&mut self, node: usize) {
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
    pub(super) fn improve(&mut self, changes: usize, rng: &mut Rng) {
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
