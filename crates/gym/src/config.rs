//! The description of a batch of environments.

use baldosa_arcade::MatchConfig;
use baldosa_core::Size;

use crate::v1::V1Config;

#[derive(Clone)]
pub struct EnvConfig {
    /// Levels of one game, with the same number of seats. An episode's seed, modulo their count,
    /// picks one.
    pub levels: Vec<MatchConfig>,
    /// How many of the first seats take the caller's actions. Built-in bots play the rest.
    pub learners: usize,
    /// How many cells an observation covers to each side. With `None`, it covers the whole board.
    pub radius: Option<i16>,
    pub envs: usize,
    pub threads: usize,
    /// An episode is truncated after this many steps.
    pub max_steps: u64,
    /// The index of each shaping term in use, and its weight.
    pub shaping: Vec<(usize, f64)>,
    /// Whether each environment keeps the actions of its episode.
    pub is_recorded: bool,
    /// `None` for version 0.
    pub v1: Option<V1Config>,
}

impl EnvConfig {
    /// One environment with one learner, who sees the whole board.
    pub fn new(levels: Vec<MatchConfig>) -> Self {
        Self {
            levels,
            learners: 1,
            radius: None,
            envs: 1,
            threads: 1,
            max_steps: u64::MAX,
            shaping: Vec::new(),
            is_recorded: false,
            v1: None,
        }
    }

    /// A size that is large enough for the board of any episode.
    pub fn largest_board(&self) -> Size {
        self.levels.iter().map(MatchConfig::largest_board).fold(Size::default(), Size::max)
    }

    /// How many rewards a step gives for each environment: one for each learner in a game with
    /// per-seat results, or else one that they share.
    pub fn results_per_env(&self) -> usize {
        if self.levels[0].source.game.is_per_seat { self.learners } else { 1 }
    }

    /// How many of the first seats a step takes actions for. That is all of them if the caller
    /// plays one of the mates.
    pub fn acting_seats(&self) -> usize {
        let plays_a_mate = self.v1.as_ref().is_some_and(|v1| v1.mates.contains(&None));
        if plays_a_mate { self.seats() } else { self.learners }
    }

    pub fn seats(&self) -> usize {
        self.levels[0].seats.len()
    }

    /// Whether bots fill some of the seats.
    #[inline]
    pub fn has_mates(&self) -> bool {
        self.seats() > self.learners
    }
}
