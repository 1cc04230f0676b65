//! How long bots take to answer.

use std::iter::Sum;
use std::ops::AddAssign;
use std::time::Duration;

use serde::{Deserialize, Serialize};

/// A program's first answer is left out, since it includes its start.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct MoveTimes {
    moves: u64,
    total: Duration,
    pub longest: Duration,
    /// How often a server was late, or gave no valid move.
    pub missed: u64,
}

impl MoveTimes {
    pub(crate) fn of_one(time: Duration, is_missed: bool) -> Self {
        Self { moves: 1, total: time, longest: time, missed: is_missed.into() }
    }

    /// `None` if no move was timed.
    pub fn mean(&self) -> Option<Duration> {
        (self.moves > 0).then(|| self.total.div_f64(self.moves as f64))
    }
}

impl AddAssign for MoveTimes {
    fn add_assign(&mut self, other: Self) {
        self.moves += other.moves;
        self.missed += other.missed;
        self.total += other.total;
        self.longest = self.longest.max(other.longest);
    }
}

impl Sum for MoveTimes {
    fn sum<I: Iterator<Item = Self>>(all: I) -> Self {
        let mut sum = Self::default();
        all.for_each(|times| sum += times);
        sum
    }
}
