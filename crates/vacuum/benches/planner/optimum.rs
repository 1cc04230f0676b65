//! Finds the fewest steps that clean a room, by branch and bound with Held–Karp bounds.
//!
//! It parses the room file itself, and shares no code with the rules or the bots.

use std::collections::{BTreeMap, VecDeque};

use baldosa_core::{Cell, Dir};

/// The rounds of subgradient ascent at the root, and in branches, which inherit their penalties.
const FIRST_ROUNDS: u32 = 2000;
const LATER_ROUNDS: u32 = 40;
/// Keeps rounding errors from lifting a bound over a whole number.
const EPSILON: f64 = 1e-6;

/// The room must show the vacuum and have no cat.
pub(crate) fn fewest_steps(text: &str) -> u32 {
    let mut search = Search::new(text);
    let (start, penalties) = (search.dirt.len(), vec![0.0; search.dirt.len()]);
    (0..).find(|&steps| search.can_clean(start, steps, &penalties)).unwrap()
}

/// The graph's nodes are the dirty cells, followed by the start.
struct Search {
    /// A node is two steps from itself, because the vacuum must leave and return to clean it again.
    distances: Vec<Vec<u32>>,
    dirt: Vec<u8>,
    /// For each node and remaining dirt, the largest number of steps known to be too few.
    too_few: BTreeMap<(usize, Vec<u8>), u32>,
}

impl Search {
    fn new(text: &str) -> Self {
        let (mut floor, mut nodes, mut dirt, mut start) =
            (Vec::new(), Vec::new(), Vec::new(), None);
        for (row, line) in (0..).zip(text.lines().filter_map(|line| line.strip_prefix('|'))) {
            for (col, symbols) in (0..).zip(Vec::from_iter(line.chars()).chunks_exact(3)) {
                let cell = Cell::new(row, col);
                if let Some(level) = "o*O0".find(symbols[0]) {
                    nodes.push(cell);
                    dirt.push(level as u8 + 1);
                } else if symbols[0] == '(' {
                    start = Some(cell);
                } else if symbols[0] != ' ' {
                    continue;
                }
                floor.push(cell);
            }
        }
        let from = |&node: &Cell| {
            let steps = steps_from(node, &floor);
            nodes.iter().map(|node| steps[node]).collect()
        };
        let distances = nodes.iter().chain([&start.expect("a vacuum")]).map(from).collect();
        Self { distances, dirt, too_few: BTreeMap::new() }
    }

    fn can_clean(&mut self, at: usize, steps: u32, penalties: &[f64]) -> bool {
        let dirty = Vec::from_iter((0..self.dirt.len()).filter(|&node| self.dirt[node] > 0));
        if dirty.is_empty() {
            return true;
        }
        let state = (at, self.dirt.clone());
        if self.too_few.get(&state).is_some_and(|&max| steps <= max) {
            return false;
        }
        self.too_few.insert(state, steps);
        let Some(penalties) = self.ascend(at, &dirty, steps, penalties) else { return false };
        dirty.iter().any(|&next| {
            let distance = self.distances[at][next];
            // If other dirt lies on a shortest path to `next`, stopping there first is no worse.
            let is_on_the_way =
                |&via: &usize| self.distances[at][via] + self.distances[via][next] == distance;
            if distance > steps || dirty.iter().any(is_on_the_way) {
                return false;
            }
            self.dirt[next] -= 1;
            let is_clean = self.can_clean(next, steps - distance, &penalties);
            self.dirt[next] += 1;
            is_clean
        })
    }

    /// Returns `None` if some penalties prove that `steps` is too few, or else the best ones found.
    fn ascend(
        &self,
        at: usize,
        dirty: &[usize],
        steps: u32,
        penalties: &[f64],
    ) -> Option<Vec<f64>> {
        let rounds = if at == self.dirt.len() { FIRST_ROUNDS } else { LATER_ROUNDS };
        let mut penalties = penalties.to_vec();
        let mut best = (f64::MIN, penalties.clone());
        for round in 0..rounds {
            let (bound, surplus) = self.bound(at, dirty, &penalties);
            let norm: f64 = surplus.iter().map(|ends| ends * ends).sum();
            if bound > f64::from(steps) + EPSILON {
                return None;
            } else if bound > best.0 {
                best = (bound, penalties.clone());
            }
            if norm == 0.0 {
                break;
            }
            let cooling = 1.0 - f64::from(round) / f64::from(rounds);
            let rate = cooling * (f64::from(steps) + 0.5 - bound) / norm;
            penalties.iter_mut().zip(surplus).for_each(|(penalty, ends)| *penalty += rate * ends);
        }
        Some(best.1)
    }

    /// Returns a lower bound on the steps, and how far each node's degree exceeds that in a route.
    ///
    /// A route consists of a first edge, a spanning tree of first visits, an edge for each repeat
    /// visit, and a free end. The bound takes the cheapest of each, and adds a node's penalty for
    /// every edge that ends there.
    fn bound(&self, at: usize, dirty: &[usize], penalties: &[f64]) -> (f64, Vec<f64>) {
        let mut surplus = Vec::from_iter(self.dirt.iter().map(|&level| -2.0 * f64::from(level)));
        let distance = |from: usize, to: usize| f64::from(self.distances[from][to]);
        let cost = |from, to| distance(from, to) + penalties[from] + penalties[to];
        let cheapest = |cost: &dyn Fn(usize) -> f64| {
            let costs = dirty.iter().map(|&node| (cost(node), node));
            costs.min_by(|a, b| a.0.total_cmp(&b.0)).unwrap().1
        };
        let first = cheapest(&|node| distance(at, node) + penalties[node]);
        surplus[first] += 1.0;
        surplus[cheapest(&|node| penalties[node])] += 1.0;
        let mut steps = distance(at, first);
        let mut add_edges = |from: usize, to: usize, edges: f64| {
            steps += edges * distance(from, to);
            surplus[from] += edges;
            surplus[to] += edges;
        };

        for &node in dirty.iter().filter(|&&node| self.dirt[node] > 1) {
            add_edges(cheapest(&|from| cost(from, node)), node, f64::from(self.dirt[node] - 1));
        }
        // This is Prim's algorithm. `links` holds the cheapest edge from the tree to each other
        // node.
        let mut links =
            Vec::from_iter(dirty[1..].iter().map(|&to| (cost(dirty[0], to), dirty[0], to)));
        while let Some(next) = (0..links.len()).min_by(|&a, &b| links[a].0.total_cmp(&links[b].0)) {
            let (_, from, joined) = links.swap_remove(next);
            add_edges(from, joined, 1.0);
            for link in links.iter_mut().filter(|link| cost(joined, link.2) < link.0) {
                *link = (cost(joined, link.2), joined, link.2);
            }
        }
        let extra: f64 = surplus.iter().zip(penalties).map(|(ends, penalty)| ends * penalty).sum();
        (steps + extra, surplus)
    }
}

/// Returns the steps needed to enter each cell from `start`. `floor` must be in reading order.
fn steps_from(start: Cell, floor: &[Cell]) -> BTreeMap<Cell, u32> {
    let is_floor = |cell| floor.binary_search(&cell).is_ok();
    let (mut steps, mut queue) = (BTreeMap::new(), VecDeque::from([(start, 0)]));
    while let Some((from, taken)) = queue.pop_front() {
        for to in Dir::ALL.map(|dir| from.step(dir)) {
            let corners = [Cell::new(from.row, to.col), Cell::new(to.row, from.col)];
            if is_floor(to) && corners.into_iter().any(is_floor) && !steps.contains_key(&to) {
                steps.insert(to, taken + 1);
                queue.push_back((to, taken + 1));
            }
        }
    }
    steps
}
