//! The description of a batch of environments.

use baldosa_arcade::MatchConfig;
use baldosa_core::Size;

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
        }
    }

    /// A size that is large enough for the board of any episode.
    pub(crate) fn largest_board(&self) -> Size {
        let larger = |a: Size, b: Size| Size::new(a.rows.max(b.rows), a.cols.max(b.cols));
        self.levels.iter().map(MatchConfig::largest_board).fold(Size::default(), larger)
    }

    /// How many rewards a step gives for each environment: one for each learner in a game with
    /// per-seat results, or else one that they share.
    pub fn results_per_env(&self) -> usize {
        if self.levels[0].source.game.is_per_seat { self.learners } else { 1 }
    }

    pub(crate) fn seats(&self) -> usize {
        self.levels[0].seats.len()
    }

    /// Whether bots fill some of the seats.
    #[inline]
    pub fn has_mates(&self) -> bool {
        self.seats() > self.learners
    }
}
