//! The clock that paces a match on screen, at a speed that the viewer can change.

use std::time::{Duration, Instant};

/// In quarters of the game's own pace.
const SPEEDS: [u32; 8] = [1, 2, 4, 8, 16, 32, 64, 256];
const NORMAL: usize = 2;
/// Ticks further overdue than this are given up, rather than played in a rush.
const BACKLOG: Duration = Duration::from_millis(60);

pub struct Clock {
    speed: usize,
    pub next_tick: Instant,
}

impl Default for Clock {
    fn default() -> Self {
        Self { speed: NORMAL, next_tick: Instant::now() }
    }
}

impl Clock {
    /// The count before people play, and the length of each of its beats.
    pub const COUNT: u8 = 3;
    pub const BEAT: Duration = Duration::from_millis(650);

    /// Goes up or down the speeds, as far as there are any.
    pub fn shift(&mut self, notches: isize) {
        self.speed = self.speed.saturating_add_signed(notches).min(SPEEDS.len() - 1);
    }

    /// How many times the game's own pace it runs at.
    pub fn speed(&self) -> f64 {
        f64::from(SPEEDS[self.speed]) / 4.0
    }

    /// How long a tick of this length takes at the present speed.
    pub fn scaled(&self, length: Duration) -> Duration {
        length * 4 / SPEEDS[self.speed]
    }

    /// Calls `tick` for each tick that is due. It returns the next one's length, or `None` to stop.
    pub fn run(&mut self, mut tick: impl FnMut() -> Option<Duration>) {
        let now = Instant::now();
        if now > self.next_tick + BACKLOG {
            self.next_tick = now;
        }
        while self.next_tick <= now && now.elapsed() < BACKLOG {
            let Some(length) = tick() else { return };
            self.next_tick += self.scaled(length);
        }
    }
}
