//! Plays a level on every seed, with one line-up of bots.

use std::sync::Arc;

use baldosa_core::Game;
use baldosa_workshop::{Level, Workshop};
use rayon::prelude::*;

use crate::common::{GameResult, play};

pub(crate) const SEEDS: u64 = 20;

/// In the order of the seeds.
pub(crate) struct Games(pub(crate) Vec<GameResult>);

impl Games {
    pub(crate) fn play(level: &Arc<Level>, bots: &[&str]) -> Self {
        let settings = Workshop::ABOUT.default_settings();
        let game = Workshop::new(Arc::clone(level), &settings, bots.len());
        Self((0..SEEDS).into_par_iter().map(|seed| play(&game, bots, seed)).collect())
    }

    pub(crate) fn mean(&self, figure: impl Fn(&GameResult) -> f64) -> f64 {
        self.0.iter().map(figure).sum::<f64>() / self.0.len() as f64
    }

    pub(crate) fn win_rate(&self) -> f64 {
        self.mean(|game| game.won.into())
    }

    pub(crate) fn median_seconds(&self) -> f64 {
        let mut seconds = Vec::from_iter(self.0.iter().map(|game| game.seconds));
        seconds.sort_by(f64::total_cmp);
        (seconds[(seconds.len() - 1) / 2] + seconds[seconds.len() / 2]) / 2.0
    }

    pub(crate) fn seconds(&self) -> f64 {
        self.mean(|game| game.seconds)
    }
}

/// How much longer some line-ups' games took than the `others`, seed by seed, with the margin
/// of its 95% interval.
pub(crate) fn delay(games: &[Games], others: &[Games]) -> (f64, f64) {
    /// Student's t for 19 degrees of freedom.
    const T: f64 = 2.093;
    let seconds = |all: &[Games], seed: usize| {
        all.iter().map(|games| games.0[seed].seconds).sum::<f64>() / all.len() as f64
    };
    let delays = Vec::from_iter(
        (0..SEEDS as usize).map(|seed| seconds(games, seed) - seconds(others, seed)),
    );
    let mean = delays.iter().sum::<f64>() / SEEDS as f64;
    let squares: f64 = delays.iter().map(|delay| (delay - mean).powi(2)).sum();
    (mean, T * (squares / (SEEDS * (SEEDS - 1)) as f64).sqrt())
}
