//! The clock that paces a match on screen, at a speed that the viewer can change.

use std::time::{Duration, Instant};

use crossterm::event::KeyCode;

/// In quarters of the game's own pace.
const SPEEDS: [u32; 8] = [1, 2, 4, 8, 16, 32, 64, 256];
const NORMAL: usize = 2;
/// Ticks further overdue than this are given up, rather than played in a rush.
const BACKLOG: Duration = Duration::from_millis(60);

pub(crate) struct Clock {
    speed: usize,
    pub(crate) next_tick: Instant,
}

impl Clock {
    pub(crate) fn new() -> Self {
        Self { speed: NORMAL, next_tick: Instant::now() }
    }

    pub(crate) fn press(&mut self, key: KeyCode) {
        match key {
            KeyCode::Char('+' | '=') => self.speed = (self.speed + 1).min(SPEEDS.len() - 1),
            KeyCode::Char('-') => self.speed = self.speed.saturating_sub(1),
            _ => {}
        }
    }

    pub(crate) fn label(&self) -> String {
        format!("x{}", f64::from(SPEEDS[self.speed]) / 4.0)
    }

    /// Calls `tick` for each tick that is due. It returns the next one's length, or `None` to stop.
    pub(crate) fn run(&mut self, mut tick: impl FnMut() -> Option<Duration>) {
        let now = Instant::now();
        if now > self.next_tick + BACKLOG {
            self.next_tick = now;
        }
        while self.next_tick <= now && now.elapsed() < BACKLOG {
            let Some(length) = tick() else { return };
            self.next_tick += length * 4 / SPEEDS[self.speed];
        }
    }
}
