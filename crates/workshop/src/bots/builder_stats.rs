//! What a bot has observed of each builder, whether bot or person. It tracks itself in the same
//! way, so that all bots reach the same conclusions.

use baldosa_core::Cell;

use super::distance_map::DistanceMap;
use super::task::Task;
use crate::builder::{Builder, Hands};
use crate::limits::{MAX_CREW, TICKS_PER_SECOND};
use crate::world::KnownWorld;

/// How long a bot relies on a mate who makes no progress.
pub(super) const PATIENCE: u32 = 4 * TICKS_PER_SECOND;
const MAX_STALL: u32 = 4 * PATIENCE;
/// Longer pauses between steps than this are ignored when estimating a builder's pace.
const SLOWEST_PACE: u32 = 4;

pub(super) type CrewStats = [BuilderStats; MAX_CREW];

#[derive(Clone, Copy, Default)]
pub(super) struct BuilderStats {
    last: Option<Builder>,
    /// Ticks since their cell or their hands last changed.
    pub(super) still_for: u32,
    /// The ticks between their latest steps.
    pauses: [u32; 4],
    /// Grows on each tick on which they get no nearer to their assigned task.
    stall: u32,
    /// The target of that task, and the fewest steps that they have been from it.
    nearest: Option<(Cell, u32)>,
    /// The cell that they came from, and how many steps in a row have led straight back.
    came_from: Option<Cell>,
    reversals: u32,
}

impl BuilderStats {
    pub(super) fn update(
        &mut self,
        now: &Builder,
        task: Option<Task>,
        world: &KnownWorld<'_>,
        distances: &DistanceMap,
    ) {
        let Some(before) = self.last.replace(*now) else { return };
        self.nearest.take_if(|_| now.away > 0);
        self.still_for += 1;
        if let Some((target, waits)) = task.and_then(|task| task.target(world)) {
            let [was, is] =
                [before.cell, now.cell].map(|cell| distances.to(world, target).at(cell));
            let is_progress =
                self.nearest.is_none_or(|(earlier, steps)| earlier != target || is < steps);
            if is_progress {
                self.nearest = Some((target, is));
            }
            self.stall = match is < was && is_progress || waits && is <= 1 {
                true => self.stall.saturating_sub(SLOWEST_PACE + 1),
                false => MAX_STALL.min(self.stall + 1),
            };
        }
        if before.cell != now.cell {
            if self.still_for <= SLOWEST_PACE && !now.hands.is_carrying_heavy() {
                self.pauses.rotate_right(1);
                self.pauses[0] = self.still_for;
            }
            let reverses = self.came_from.replace(before.cell) == Some(now.cell);
            self.reversals = if reverses { self.reversals + 1 } else { 0 };
            self.still_for = 0;
        }
        if std::mem::discriminant::<Hands>(&before.hands) != std::mem::discriminant(&now.hands) {
            (self.still_for, self.stall, self.reversals, self.nearest) = (0, 0, 0, None);
        }
    }

    /// The estimated ticks that they take for a step.
    pub(super) fn pace(&self) -> u32 {
        self.pauses.into_iter().min().unwrap_or(0).max(1)
    }

    pub(super) fn has_stopped(&self) -> bool {
        self.still_for > self.pace() + 1
    }

    /// The ticks to add to any estimate of when they will finish a task.
    pub(super) fn delay(&self) -> u32 {
        4 * self.stall.saturating_sub(PATIENCE)
    }

    /// Whether they have made no progress for so long that the task should be abandoned.
    pub(super) fn has_given_up(&self) -> bool {
        self.stall == MAX_STALL
    }

    pub(super) fn forget_stall(&mut self) {
        (self.stall, self.nearest) = (0, None);
    }

    pub(super) fn is_stalled(&self) -> bool {
        self.stall > PATIENCE
    }

    /// Whether they keep stepping back and forth, as when two builders dodge each other.
    pub(super) fn is_oscillating(&self) -> bool {
        self.reversals >= 2
    }
}
