//! The shortest tour that visits each dirty cell once, by the Held-Karp algorithm.

use super::distances::Distances;

/// Each further cell would double the time and the memory.
pub(super) const MAX_CELLS: usize = 15;

/// How many distances [`shortest_tour`] looks up for this many cells, roughly.
pub(super) fn work(cells: usize) -> usize {
    (cells * cells / 4) << cells
}

/// Returns the dirty cells' nodes in the order of a shortest tour from the start.
pub(super) fn shortest_tour(distances: &Distances) -> Vec<usize> {
    let cells = distances.dirty_cells();
    // A set of cells is a bit mask. `rest[set * cells + from]` is the fewest steps that visit all
    // of `set`, starting from the cell `from` that is not in it.
    let mut rest = vec![0; cells << cells];
    let best_next = |rest: &[i32], set: usize, from: usize| {
        let via =
            |next: usize| distances.between(from, next) + rest[(set ^ 1 << next) * cells + next];
        (0..cells).filter(|next| set >> next & 1 == 1).map(|next| (via(next), next)).min()
    };
    for set in 1..1usize << cells {
        for from in (0..cells).filter(|from| set >> from & 1 == 0) {
            rest[set * cells + from] = best_next(&rest, set, from).map_or(0, |(steps, _)| steps);
        }
    }

    let (mut tour, mut set, mut from) = (Vec::new(), (1 << cells) - 1, distances.start());
    while let Some((_, next)) = best_next(&rest, set, from) {
        tour.push(next);
        (set, from) = (set ^ 1 << next, next);
    }
    tour
}
