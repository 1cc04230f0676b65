//! How long external bots take to answer.

use std::ops::AddAssign;
use std::time::Duration;

/// A bot's first answer is left out, since it includes the program's start.
#[derive(Clone, Copy, Debug, Default)]
pub struct MoveTimes {
    moves: u64,
    total: Duration,
    pub longest: Duration,
}

impl MoveTimes {
    pub(super) fn of_one(time: Duration) -> Self {
        Self { moves: 1, total: time, longest: time }
    }

    /// `None` if no move was timed.
    pub fn mean(&self) -> Option<Duration> {
        (self.moves > 0).then(|| self.total.div_f64(self.moves as f64))
    }
}

impl AddAssign for MoveTimes {
    fn add_assign(&mut self, other: Self) {
        self.moves += other.moves;
        self.total += other.total;
        self.longest = self.longest.max(other.longest);
    }
}
