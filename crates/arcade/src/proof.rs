//! Proves a level: the default bot must win it from every seed, with every number of players.

use std::time::Duration;

use baldosa_core::generator::{PROOF_SEEDS, Tuning};
use baldosa_core::{Diagnostic, Message, msg};

use crate::{Level, LevelSource, MAX_TICKS, MatchConfig, Options};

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
    /// The medians of the games that it won, if any.
    pub median: Option<Win>,
}

pub struct Win {
    pub score: i64,
    pub ticks: u64,
    /// How long the game would take on screen.
    pub time: Duration,
}

/// Receives the progress of a proof, from any of its threads, and can stop it.
pub trait ProofProgress: Sync {
    fn game_played(&self) {}

    /// Checked on every tick. Once it is false, unfinished games count as neither won nor lost.
    fn keep_going(&self) -> bool {
        true
    }
}

impl ProofProgress for () {}

impl Proof {
    /// How many games it takes to prove a level.
    pub fn games(level: &Level) -> u64 {
        PROOF_SEEDS * level.label().players.count() as u64
    }

    /// The default bot in every seat, for each number of players that the level takes.
    pub fn configs(level: &Level) -> impl Iterator<Item = MatchConfig> {
        let source = LevelSource::from(level.clone());
        level.label().players.map(move |players| {
            let options = Options { players: Some(players), ..Options::default() };
            source.configure(&options).expect("the level takes this many")
        })
    }

    /// Proves and tunes a level, one game after another.
    pub fn sequential(level: &Level, progress: &impl ProofProgress) -> Self {
        let trial = |config| {
            let games = (0..PROOF_SEEDS).filter_map(|seed| play(&config, seed, progress));
            Trial::of(&config, games.collect())
        };
        let trials = Self::configs(level).map(trial).collect();
        let tuning = level.tuning(&|| progress.keep_going());
        Self { bot: level.game.about.default_bot, trials, tuning }
    }

    pub fn holds(&self) -> bool {
        self.trials.iter().all(|trial| trial.wins as u64 == PROOF_SEEDS)
    }

    /// An error for each number of players with which the bot loses from some seed.
    pub fn errors(&self) -> impl Iterator<Item = Diagnostic> {
        self.trials.iter().filter(|trial| !trial.lost_seeds.is_empty()).map(|trial| {
            let seeds = Message::list(trial.lost_seeds.iter().copied());
            let why =
                msg!("proof-unproved", bot = self.bot, players = trial.players, seeds = seeds);
            Diagnostic::error("unproved", why)
        })
    }

    /// A line for each trial with a win in it, and one for the tuning.
    pub fn summary(&self) -> impl Iterator<Item = Message> {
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

/// Plays one game of a proof. A loss gives its seed, and a game that was given up gives `None`.
pub fn play(
    config: &MatchConfig,
    seed: u64,
    progress: &impl ProofProgress,
) -> Option<Result<Win, u64>> {
    let (mut game, mut events) = (config.start(seed), Vec::new());
    while game.outcome().is_none() && game.ticks() < MAX_TICKS {
        progress.keep_going().then(|| game.tick(&mut events))?;
        events.clear();
    }
    progress.game_played();
    let win = Win { score: game.score(), ticks: game.ticks(), time: game.elapsed() };
    // Where the bot plays against itself, a draw proves as much as a win.
    let is_won = game.outcome().is_some_and(|it| it.won || config.source.game.is_per_seat);
    Some(if is_won { Ok(win) } else { Err(seed) })
}

impl Trial {
    /// Sums up the games that [`play`] played with one config.
    pub fn of(config: &MatchConfig, games: Vec<Result<Win, u64>>) -> Self {
        let lost_seeds = games.iter().filter_map(|game| game.as_ref().err().copied()).collect();
        let wins = Vec::from_iter(games.into_iter().flatten());
        let median = (!wins.is_empty()).then(|| Win {
            score: median(&wins, |win| win.score),
            ticks: median(&wins, |win| win.ticks),
            time: median(&wins, |win| win.time),
        });
        Self { players: config.seats.len(), wins: wins.len(), lost_seeds, median }
    }
}

/// With an even count this is the lower middle value, so it is one that a game really had.
fn median<T: Ord + Copy>(wins: &[Win], value: impl Fn(&Win) -> T) -> T {
    let mut values = Vec::from_iter(wins.iter().map(value));
    values.sort_unstable();
    values[(values.len() - 1) / 2]
}
