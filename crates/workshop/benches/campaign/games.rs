//! Plays a level on every seed, with one line-up of bots.

use std::sync::Arc;
use std::time::{Duration, Instant};

use baldosa_core::{Game, Rng, Seat, Stream};
use baldosa_workshop::{Level, Workshop};
use rayon::prelude::*;

pub(crate) const SEEDS: u64 = 20;

pub(crate) struct GameResult {
    pub(crate) won: bool,
    pub(crate) seconds: f64,
    pub(crate) score: i64,
    pub(crate) stars: u8,
    /// The time of all decisions together, their number, and the longest.
    pub(crate) decision_time: Duration,
    pub(crate) decisions: u32,
    pub(crate) longest: Duration,
}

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

fn play(game: &Workshop, bots: &[&str], seed: u64) -> GameResult {
    let bot =
        |(seat, name): (usize, &&str)| Workshop::bot(name, Rng::new(seed, Stream::Seat(seat)));
    let mut bots = Vec::from_iter(bots.iter().enumerate().filter_map(bot));
    let (mut state, mut times, mut elapsed) = (game.start(seed), Vec::new(), Duration::ZERO);
    let outcome = loop {
        let actions = Vec::from_iter(bots.iter_mut().enumerate().map(|(index, bot)| {
            let began = Instant::now();
            let action = bot.act(&game.view(&state), Seat { index, people: 0 });
            times.push(began.elapsed());
            action
        }));
        game.step(&mut state, &actions, &mut ());
        elapsed += game.tick_length(&state);
        if let Some(outcome) = game.outcome(&state) {
            break outcome;
        }
    };
    GameResult {
        won: outcome.won,
        seconds: elapsed.as_secs_f64(),
        score: game.score(&state),
        stars: game.stars(&state),
        decision_time: times.iter().sum(),
        decisions: times.len() as u32,
        longest: times.into_iter().max().unwrap_or_default(),
    }
}
