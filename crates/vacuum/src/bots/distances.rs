//! The steps between each two places that a tour may visit.

use baldosa_core::Cell;

use super::known_map::KnownMap;
use super::search::Search;

/// The distance used for dirt that has been seen but has no known route.
const UNREACHABLE: i32 = 1 << 20;

/// A complete graph. Its nodes are the dirty cells, then the start, then a dummy end node at
/// distance zero from all the others.
pub(super) struct Distances {
    nodes: usize,
    steps: Vec<i32>,
}

impl Distances {
    pub(super) fn new(dirty: &[Cell], from: Cell, map: &KnownMap, search: &mut Search) -> Self {
        let nodes = dirty.len() + 2;
        let mut steps = vec![0; nodes * nodes];
        for (row, &cell) in steps.chunks_mut(nodes).zip(dirty.iter().chain([&from])) {
            let mut missing = dirty.len();
            search.flood(map, cell, None, |cell| {
                missing -= usize::from(map.dirt(cell) > 0);
                missing == 0
            });
            for (distance, &to) in row.iter_mut().zip(dirty) {
                *distance = search.steps_to(to).map_or(UNREACHABLE, |steps| steps as i32);
            }
        }
        Self { nodes, steps }
    }

    pub(super) fn dirty_cells(&self) -> usize {
        self.nodes - 2
    }

    pub(super) fn start(&self) -> usize {
        self.nodes - 2
    }

    pub(super) fn end(&self) -> usize {
        self.nodes - 1
    }

    pub(super) fn between(&self, from: usize, to: usize) -> i32 {
        self.steps[from * self.nodes + to]
    }
}
