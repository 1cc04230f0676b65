//! Sends bots to look for racks in the dark.

use baldosa_core::Cell;

use super::{Assigner, SWITCH_COST};
use crate::bots::distance_map::UNREACHABLE;
use crate::bots::task::Task;
use crate::cells::square;
use crate::map::Ground;

/// Two searchers keep this many steps apart if they can.
const SEARCH_SPACING: u32 = 8;

impl Assigner<'_> {
    /// Sends idle bots to the edge of the area that has been seen.
    pub(super) fn explore(&mut self) {
        let world = &self.forecast.world;
        let lacks_hammer = world.info.needs_nails && world.hammer_stands().next().is_none();
        if self.lacks_racks() || lacks_hammer || world.all_done() {
            for seat in self.bots() {
                if self.is_idle(seat) {
                    self.assignment.tasks[seat] = self.frontier(seat).map(Task::Explore);
                }
            }
        }
    }

    /// Whether some open slot needs a piece that no known rack supplies.
    pub(super) fn lacks_racks(&self) -> bool {
        let world = &self.forecast.world;
        self.open_slots.iter().any(|&slot| world.racks_for(&world.slots[slot]).next().is_none())
    }

    /// The best floor cell from which a builder would see something new.
    pub(super) fn frontier(&self, seat: usize) -> Option<Cell> {
        let map = self.forecast.world.map;
        let walks = self.forecast.distances.from(self.available[seat].1);
        let is_unseen = |cell| map.at(cell) == Ground::Unseen;
        let cost = |cell: Cell| {
            let from = |task: &Option<Task>| match task {
                Some(Task::Explore(other)) => Some(u32::from(other.manhattan(cell))),
                _ => None,
            };
            let crowding = self
                .assignment
                .tasks
                .iter()
                .filter_map(from)
                .map(|gap| 2 * SEARCH_SPACING.saturating_sub(gap));
            // Racks are set in walls, so following a wall is better than crossing open floor.
            let is_by_wall = square(cell, 1).any(|near| !map.is_floor(near));
            walks.at(cell)
                + crowding.sum::<u32>()
                + from(&self.previous.tasks[seat]).map_or(0, |gap| gap.min(SWITCH_COST))
                + if is_by_wall { 0 } else { SEARCH_SPACING }
        };
        // Nobody can stop at the edge of ice, so the target there is the unseen cell beyond.
        let is_slick = |cell| self.forecast.world.footing(cell, 0).is_slick();
        let is_edge = |&cell: &Cell| {
            let mut sides = cell.neighbours().into_iter();
            walks.at(cell) < UNREACHABLE
                && if is_unseen(cell) { sides.any(is_slick) } else { sides.any(is_unseen) }
        };
        map.size().cells().filter(is_edge).min_by_key(|&cell| cost(cell))
    }
}
