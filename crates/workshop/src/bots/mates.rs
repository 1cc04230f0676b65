//! What a bot has noticed of each builder, who may be anyone. It judges itself as it does them,
//! so that all bots come to the same conclusions.

use baldosa_core::Cell;

use super::atlas::Atlas;
use super::task::Task;
use crate::builder::{Builder, Hands};
use crate::limits::{MAX_CREW, TICKS_A_SECOND};
use crate::shop::Shop;

/// How long a bot counts on a mate who gets nowhere.
pub(super) const PATIENCE: u32 = 4 * TICKS_A_SECOND;
const MAX_STALL: u32 = 4 * PATIENCE;
/// A pause between steps that is longer than this says nothing of a builder's pace.
const SLOWEST_PACE: u32 = 4;

pub(super) type Mates = [Mate; MAX_CREW];

#[derive(Clone, Copy, Default)]
pub(super) struct Mate {
    last: Option<Builder>,
    /// Ticks since their cell or their hands last changed.
    pub(super) still_for: u32,
    /// The ticks between their latest steps.
    pauses: [u32; 4],
    /// Grows while they come no nearer to the task that the rota has for them.
    stall: u32,
    /// That task's target, and the nearest that they have been to it.
    nearest: Option<(Cell, u32)>,
    /// The cell that they came from, and how many steps in a row have led straight back.
    came_from: Option<Cell>,
    doublings: u32,
}

impl Mate {
    pub(super) fn watch(
        &mut self,
        now: &Builder,
        task: Option<Task>,
        shop: &Shop<'_>,
        atlas: &Atlas,
    ) {
        let Some(before) = self.last.replace(*now) else { return };
        self.nearest.take_if(|_| now.away > 0);
        self.still_for += 1;
        if let Some((target, waits)) = task.and_then(|task| task.target(shop)) {
            let [was, is] = [before.cell, now.cell].map(|cell| atlas.to(shop, target).at(cell));
            let is_news = self.nearest.is_none_or(|(own, steps)| own != target || is < steps);
            if is_news {
                self.nearest = Some((target, is));
            }
            self.stall = match is < was && is_news || waits && is <= 1 {
                true => self.stall.saturating_sub(SLOWEST_PACE + 1),
                false => MAX_STALL.min(self.stall + 1),
            };
        }
        if before.cell != now.cell {
            if self.still_for <= SLOWEST_PACE && !now.hands.is_bearing() {
                self.pauses.rotate_right(1);
                self.pauses[0] = self.still_for;
            }
            let doubles_back = self.came_from.replace(before.cell) == Some(now.cell);
            self.doublings = if doubles_back { self.doublings + 1 } else { 0 };
            self.still_for = 0;
        }
        if std::mem::discriminant::<Hands>(&before.hands) != std::mem::discriminant(&now.hands) {
            (self.still_for, self.stall, self.doublings, self.nearest) = (0, 0, 0, None);
        }
    }

    /// The ticks that they take for a step.
    pub(super) fn pace(&self) -> u32 {
        self.pauses.into_iter().min().unwrap_or(0).max(1)
    }

    pub(super) fn has_stopped(&self) -> bool {
        self.still_for > self.pace() + 1
    }

    /// The ticks to add to any estimate of when they will get something done.
    pub(super) fn lateness(&self) -> u32 {
        4 * self.stall.saturating_sub(PATIENCE)
    }

    /// Whether they have tried their task for as long as anyone should.
    pub(super) fn is_hopeless(&self) -> bool {
        self.stall == MAX_STALL
    }

    pub(super) fn is_stalled(&self) -> bool {
        self.stall > PATIENCE
    }

    /// Whether they keep stepping to and fro, as when two make way for each other.
    pub(super) fn is_dithering(&self) -> bool {
        self.doublings >= 2
    }
}
