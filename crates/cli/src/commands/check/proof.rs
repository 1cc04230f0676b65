//! `check --prove`: how the default bot does on a level, and what that suggests.

use baldosa_arcade::Level;
use baldosa_core::generator::{PROOF_SEEDS, Tuning};
use baldosa_core::{Diagnostic, Message, msg};
use baldosa_lab::{Lab, Trial};
use serde_json::{Map, Value, json};

use crate::progress::Progress;

pub(super) struct Proof {
    bot: &'static str,
    trials: Vec<Trial>,
    tuning: Option<Tuning>,
}

impl Proof {
    pub(super) fn of(level: &Level) -> Self {
        let progress = Progress::new(PROOF_SEEDS * level.label().players.count() as u64);
        let (trials, tuning) = std::thread::scope(|scope| {
            let tuning = scope.spawn(|| level.tuning());
            (Lab::new(None).prove(level, || progress.advance()), tuning.join())
        });
        let tuning = tuning.unwrap_or_else(|panic| std::panic::resume_unwind(panic));
        Self { bot: level.game.about.default_bot, trials, tuning }
    }

    /// An error for each number of players with which the bot does not win from every seed.
    pub(super) fn faults(&self) -> impl Iterator<Item = Diagnostic> {
        self.trials.iter().filter(|trial| !trial.lost_seeds.is_empty()).map(|trial| {
            let seeds = Message::list(trial.lost_seeds.iter().copied());
            Diagnostic::error(
                "unproved",
                msg!("cli-unproved", bot = self.bot, players = trial.players, seeds = seeds),
            )
        })
    }

    pub(super) fn lines(&self) -> Vec<Message> {
        let figures = |trial: &Trial| {
            let median = trial.median.as_ref()?;
            Some(msg!(
                "cli-trial",
                bot = self.bot,
                players = trial.players,
                wins = trial.wins(),
                games = PROOF_SEEDS,
                score = median.score,
                time = Message::clock(median.time.as_secs()),
                ticks = median.ticks,
            ))
        };
        let mut lines = Vec::from_iter(self.trials.iter().filter_map(figures));
        if let Some(Tuning { seconds, stars }) = &self.tuning {
            let stars =
                stars.iter().map(|(players, [two, three])| format!("{players} = [{two}, {three}]"));
            lines.push(msg!("cli-suggested", seconds = *seconds, stars = Message::list(stars)));
        }
        lines
    }

    pub(super) fn json(&self) -> Value {
        let trial = |trial: &Trial| {
            let median = trial.median.as_ref();
            json!({
                "players": trial.players,
                "wins": trial.wins(),
                "lost_seeds": trial.lost_seeds,
                "score": median.map(|own| own.score),
                "ticks": median.map(|own| own.ticks),
                "milliseconds": median.map(|own| own.time.as_millis() as u64),
            })
        };
        let suggested = self.tuning.as_ref().map(|Tuning { seconds, stars }| {
            let stars = stars.iter().map(|(players, scores)| (players.to_string(), json!(scores)));
            json!({ "seconds": seconds, "stars": Map::from_iter(stars) })
        });
        json!({ "bot": self.bot, "trials": Value::from_iter(self.trials.iter().map(trial)), "suggested": suggested })
    }
}
