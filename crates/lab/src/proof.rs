//! Proves a level: the default bot must win it from every seed, with every number of players.

use std::convert::Infallible;
use std::time::Duration;

use baldosa_arcade::{Level, MAX_TICKS, Match, Options, Stage};
use baldosa_core::generator::PROOF_SEEDS;

use crate::{Batch, Lab};

/// How the default bot did with one number of players.
pub struct Trial {
    pub players: usize,
    pub lost_seeds: Vec<u64>,
    /// Of the games that it won, if any.
    pub median: Option<Median>,
}

impl Trial {
    pub fn wins(&self) -> u64 {
        PROOF_SEEDS - self.lost_seeds.len() as u64
    }
}

pub struct Median {
    pub score: i64,
    pub ticks: u64,
    /// As long as it would take on screen.
    pub time: Duration,
}

impl Lab {
    /// `played` is called after each game.
    pub fn prove(&self, level: &Level, mut played: impl FnMut()) -> Vec<Trial> {
        let stage = Stage::from(level.clone());
        let trial = |players| {
            let options = Options { players: Some(players), ..Options::default() };
            let level = &stage.prepare(&options).expect("the level takes this many");
            // Only a recorded game keeps its time.
            let batch =
                Batch { level, seed: 0, episodes: PROOF_SEEDS, max_ticks: MAX_TICKS, record: true };
            let (mut wins, mut lost_seeds) = (Vec::new(), Vec::new());
            let digest = |game: &Match| (game.seed, game.verdict(), game.elapsed());
            let Ok(()) = self.run(batch, digest, |(seed, verdict, time)| {
                match verdict.outcome.won {
                    true => wins.push(Median { score: verdict.score, ticks: verdict.ticks, time }),
                    false => lost_seeds.push(seed),
                }
                played();
                Ok::<_, Infallible>(())
            });
            let median = (!wins.is_empty()).then(|| Median {
                score: median(&wins, |win| win.score),
                ticks: median(&wins, |win| win.ticks),
                time: median(&wins, |win| win.time),
            });
            Trial { players, lost_seeds, median }
        };
        level.label().players.map(trial).collect()
    }
}

/// The lower of the middle two, so that it is a figure that a game really had.
fn median<T: Ord + Copy>(wins: &[Median], figure: impl Fn(&Median) -> T) -> T {
    let mut figures = Vec::from_iter(wins.iter().map(figure));
    figures.sort_unstable();
    figures[(figures.len() - 1) / 2]
}
