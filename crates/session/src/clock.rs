//! When the next tick is due, at a speed that the viewer can change.

use std::time::Duration;

use crate::Time;

/// In quarters of the game's normal speed.
const SPEEDS: [u32; 8] = [1, 2, 4, 8, 16, 32, 64, 256];
const NORMAL_SPEED: usize = 2;
/// When play is further behind than this, it goes on from the present instead of catching up.
const MAX_LAG: Duration = Duration::from_millis(60);

pub(crate) struct Clock {
    /// An index into `SPEEDS`.
    speed: usize,
    pub(crate) next_tick: Time,
}

impl Default for Clock {
    fn default() -> Self {
        Self { speed: NORMAL_SPEED, next_tick: Time::ZERO }
    }
}

impl Clock {
    /// Goes up or down the list of speeds, and stops at its ends.
    pub(crate) fn change_speed(&mut self, steps: isize) {
        self.speed = self.speed.saturating_add_signed(steps).min(SPEEDS.len() - 1);
    }

    /// As a multiple of the game's normal speed.
    pub(crate) fn speed(&self) -> f64 {
        f64::from(SPEEDS[self.speed]) / 4.0
    }

    /// How long a tick of this length takes at the current speed.
    pub(crate) fn scaled(&self, length: Duration) -> Duration {
        length * 4 / SPEEDS[self.speed]
    }

    pub(crate) fn forget_long_lag(&mut self, now: Time) {
        if now > self.next_tick + MAX_LAG {
            self.next_tick = now;
        }
    }
}
