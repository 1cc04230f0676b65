//! Notices when the crew's work has stalled. It uses only what all seats see, so every bot notices
//! on the same tick.

use super::objective::{Objective, progress};
use crate::limits::TICKS_PER_SECOND;
use crate::world::KnownWorld;

/// The work has stalled if no piece is placed for this long, and then none gets nearer to its slot
/// for as long again.
const PATIENCE: u32 = 8 * TICKS_PER_SECOND;
const MIN_PATIENCE: u32 = TICKS_PER_SECOND;
/// How often it measures how near the pieces are.
const MEASURE_TICKS: u32 = TICKS_PER_SECOND / 2;

#[derive(Clone)]
pub(super) struct StallDetector {
    patience: u32,
    progress: usize,
    /// The ticks since anything last improved.
    waited: u32,
    /// Measuring costs time, so it begins only once the patience has run out for the first time.
    watch: Option<Watch>,
}

#[derive(Clone)]
struct Watch {
    objective: Objective,
    map_revision: u32,
    least_cost: u32,
}

impl StallDetector {
    pub(super) fn new() -> Self {
        Self { patience: PATIENCE, progress: 0, waited: 0, watch: None }
    }

    /// Call this on each tick on which the bots follow their usual tasks.
    pub(super) fn has_stalled(&mut self, world: &KnownWorld<'_>) -> bool {
        if progress(world) != self.progress {
            self.restart(world, PATIENCE);
        }
        self.waited += 1;
        if !world.time.is_multiple_of(MEASURE_TICKS) {
            return false;
        }
        let is_overdue = self.waited > self.patience;
        // Seeing more of the map is progress too, and makes the old distances wrong.
        if self
            .watch
            .as_ref()
            .map_or(is_overdue, |watch| watch.map_revision != world.map.revision())
        {
            let (objective, map_revision) = (Objective::of(world), world.map.revision());
            self.watch = Some(Watch { objective, map_revision, least_cost: u32::MAX });
        }
        let seats = &[0, 1, 2, 3][..world.crew.len()];
        let Some(watch) = &mut self.watch else { return false };
        let Some(estimate) = watch.objective.estimate(world, seats, true) else { return false };
        if estimate.cost < watch.least_cost {
            (watch.least_cost, self.waited) = (estimate.cost, 0);
        }
        self.waited > self.patience
    }

    /// A joint plan has worked, so the next piece will probably need one too.
    pub(super) fn on_success(&mut self, world: &KnownWorld<'_>) {
        self.restart(world, MIN_PATIENCE.max(self.patience / 4));
    }

    /// Backs off, so that a level that cannot be won costs few searches.
    pub(super) fn on_failure(&mut self, world: &KnownWorld<'_>) {
        self.restart(world, PATIENCE.max(self.patience * 3 / 2));
    }

    fn restart(&mut self, world: &KnownWorld<'_>, patience: u32) {
        *self = Self { patience, progress: progress(world), waited: 0, watch: None };
    }
}
