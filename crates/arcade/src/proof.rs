//! Proves a level: the default bot must win it from every seed, with every number of players.

use std::time::Duration;

use baldosa_core::generator::{PROOF_SEEDS, Tuning};
use baldosa_core::{Diagnostic, Message, msg};
use rayon::prelude::*;

use crate::{Level, MAX_TICKS, Options, Prepared, Stage};

pub struct Proof {
    pub bot: &'static str,
    pub trials: Vec<Trial>,
    pub tuning: Option<Tuning>,
}

/// How the default bot did with one number of players.
pub struct Trial {
    pub players: usize,
    pub wins: usize,
    pub lost_seeds: Vec<u64>,
    /// Of the games that it won, if any.
    pub median: Option<Win>,
}

pub struct Win {
    pub score: i64,
    pub ticks: u64,
    /// As long as it would take on screen.
    pub time: Duration,
}

/// Follows a proof, from any of its threads.
pub trait Witness: Sync {
    fn game_played(&self) {}

    /// Asked on every tick. Once it is no, games under way count neither as won nor as lost.
    fn is_patient(&self) -> bool {
        true
    }
}

impl Witness for () {}

impl Proof {
    /// How many games it takes to prove a level.
    pub fn games(level: &Level) -> u64 {
        PROOF_SEEDS * level.label().players.count() as u64
    }

    /// Plays the games on the current pool of threads, and suggests nothing.
    pub fn untuned(level: &Level, witness: &impl Witness) -> Self {
        let stage = Stage::from(level.clone());
        let trial = |players| {
            let options = Options { players: Some(players), ..Options::default() };
            Trial::of(&stage.prepare(&options).expect("the level takes this many"), witness)
        };
        let trials = level.label().players.map(trial).collect();
        Self { bot: level.game.about.default_bot, trials, tuning: None }
    }

    pub fn of(level: &Level, witness: &impl Witness) -> Self {
        let tune = || level.layout.tuning(&|| witness.is_patient());
        let (proof, tuning) = rayon::join(|| Self::untuned(level, witness), tune);
        Self { tuning, ..proof }
    }

    pub fn holds(&self) -> bool {
        self.trials.iter().all(|trial| trial.wins as u64 == PROOF_SEEDS)
    }

    /// An error for each number of players with which the bot loses from some seed.
    pub fn faults(&self) -> impl Iterator<Item = Diagnostic> {
        self.trials.iter().filter(|trial| !trial.lost_seeds.is_empty()).map(|trial| {
            let seeds = Message::list(trial.lost_seeds.iter().copied());
            let why =
                msg!("proof-unproved", bot = self.bot, players = trial.players, seeds = seeds);
            Diagnostic::error("unproved", why)
        })
    }

    /// A line for each trial with a win in it, and one for the tuning.
    pub fn figures(&self) -> impl Iterator<Item = Message> {
        let trials = self.trials.iter().filter_map(|trial| {
            let median = trial.median.as_ref()?;
            Some(msg!(
                "proof-trial",
                bot = self.bot,
                players = trial.players,
                wins = trial.wins,
                games = trial.wins + trial.lost_seeds.len(),
                score = median.score,
                time = Message::clock(median.time.as_secs()),
                ticks = median.ticks,
            ))
        });
        trials.chain(self.tuning.iter().map(|Tuning { seconds, stars }| {
            let stars =
                stars.iter().map(|(players, [two, three])| format!("{players} = [{two}, {three}]"));
            msg!("proof-suggested", seconds = *seconds, stars = Message::list(stars))
        }))
    }
}

impl Trial {
    fn of(stage: &Prepared, witness: &impl Witness) -> Self {
        let play = |seed| {
            let (mut game, mut events) = (stage.begin(seed), Vec::new());
            while game.outcome().is_none() && game.ticks() < MAX_TICKS {
                witness.is_patient().then(|| game.tick(&mut events))?;
                events.clear();
            }
            witness.game_played();
            let win = Win { score: game.score(), ticks: game.ticks(), time: game.elapsed() };
            Some(if game.outcome().is_some_and(|own| own.won) { Ok(win) } else { Err(seed) })
        };
        let (lost_seeds, wins): (Vec<_>, Vec<_>) =
            (0..PROOF_SEEDS).into_par_iter().filter_map(play).partition_map(Into::into);
        let median = (!wins.is_empty()).then(|| Win {
            score: median(&wins, |win| win.score),
            ticks: median(&wins, |win| win.ticks),
            time: median(&wins, |win| win.time),
        });
        Self { players: stage.seats.len(), wins: wins.len(), lost_seeds, median }
    }
}

/// The lower of the middle two, so that it is a figure that a game really had.
fn median<T: Ord + Copy>(wins: &[Win], figure: impl Fn(&Win) -> T) -> T {
    let mut figures = Vec::from_iter(wins.iter().map(figure));
    figures.sort_unstable();
    figures[(figures.len() - 1) / 2]
}
