//! The timing of a hazard that repeatedly rests, warns and strikes.

use baldosa_core::Cell;

use super::{HazardConfig, HazardSetting, WARNING_TICKS};
use crate::limits::MAX_SIZE;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::hazards) struct Cycle {
    rest: u32,
    busy: u32,
    ripple: u32,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::hazards) enum Phase {
    Resting,
    /// The last second of the rest.
    Warning,
    Busy,
}

impl Cycle {
    pub(in crate::hazards) const fn rest_setting(default: u32) -> HazardSetting {
        HazardSetting { key: "rest_seconds", default, range: 2..=60 }
    }

    /// How much later each cell strikes than the one above it or to its left.
    pub(in crate::hazards) const fn ripple_setting(default: u32) -> HazardSetting {
        HazardSetting { key: "ripple_ticks", default, range: 0..=40 }
    }

    pub(in crate::hazards) fn new(
        config: &HazardConfig,
        rest: &HazardSetting,
        ripple: &HazardSetting,
        busy: u32,
    ) -> Self {
        Self { rest: config.ticks(rest), busy, ripple: config.setting(ripple) }
    }

    pub(in crate::hazards) fn period(self) -> u32 {
        self.rest + self.busy
    }

    #[inline]
    pub(in crate::hazards) fn phase(self, cell: Cell, time: u32) -> Phase {
        let period = self.period();
        let lag = self.ripple * (cell.row + cell.col) as u32;
        match (time + period * (MAX_SIZE.rows + MAX_SIZE.cols) as u32 * 3 - lag) % period {
            at if at >= self.rest => Phase::Busy,
            at if at + WARNING_TICKS >= self.rest => Phase::Warning,
            _ => Phase::Resting,
        }
    }

    #[inline]
    pub(in crate::hazards) fn is_busy(self, cell: Cell, time: u32) -> bool {
        self.phase(cell, time) == Phase::Busy
    }

    /// The mean wait until it rests, for a builder who arrives at a random time.
    pub(in crate::hazards) fn wait_for_rest(self) -> u32 {
        self.busy * self.busy / (2 * (self.rest + self.busy))
    }

    pub(in crate::hazards) fn wait_for_strike(self) -> u32 {
        self.rest * self.rest / (2 * (self.rest + self.busy))
    }
}
