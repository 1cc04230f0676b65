//! The summary of many episodes of one level.

use std::collections::BTreeMap;

use baldosa_arcade::{MatchConfig, MatchResult};
use baldosa_core::scene::Row;
use baldosa_core::{Message, Outcome, msg};
use baldosa_paint::Line;

use crate::commands::report::ROW_WIDTH;
use crate::console::Console;

#[derive(Default)]
pub(super) struct Summary {
    episodes: u64,
    outcomes: BTreeMap<&'static str, (Outcome, u64)>,
    ticks: u128,
    score: i128,
    score_range: Option<(i64, i64)>,
    /// The sum of each stat that is a number.
    stats: Vec<(String, f64)>,
    /// Where seats compete, each one's wins.
    wins: Vec<u64>,
}

impl Summary {
    pub(super) fn add(&mut self, result: &MatchResult) {
        self.episodes += 1;
        self.outcomes.entry(result.outcome.id).or_insert((result.outcome, 0)).1 += 1;
        self.ticks += u128::from(result.ticks);
        self.score += i128::from(result.score);
        let (low, high) = self.score_range.unwrap_or((result.score, result.score));
        self.score_range = Some((low.min(result.score), high.max(result.score)));
        self.wins.resize(result.seats.len(), 0);
        self.wins
            .iter_mut()
            .zip(&result.seats)
            .for_each(|(wins, seat)| *wins += u64::from(seat.outcome.won));
        let stats = result.stats.as_object().into_iter().flatten();
        for (name, value) in stats.filter_map(|(name, value)| Some((name, value.as_f64()?))) {
            match self.stats.iter_mut().find(|(known, _)| known == name) {
                Some((_, sum)) => *sum += value,
                None => self.stats.push((name.clone(), value)),
            }
        }
    }

    pub(super) fn report(&self, level: &MatchConfig, seed: u64, console: &Console) -> Vec<Line> {
        let (game, (low, high)) = (level.source.game, self.score_range.unwrap_or_default());
        let mean = |sum: f64| format!("{:.1}", sum / self.episodes as f64);
        let share = |label, count: u64| {
            Row::stat(label, format!("{count} ({}%)", mean(100.0 * count as f64)))
        };
        let outcomes =
            self.outcomes.values().map(|&(it, count)| share(game.outcome_name(it), count));
        let (mut rows, ticks) =
            (Vec::from_iter(outcomes), Row::stat(msg!("cli-mean-ticks"), mean(self.ticks as f64)));
        if self.wins.len() > 1 {
            let seats = self.wins.iter().zip(1usize..);
            rows.extend(seats.map(|(&wins, seat)| share(msg!("cli-won-by", seat = seat), wins)));
            rows.push(ticks);
        } else {
            rows.push(Row::stat(msg!("cli-mean-score"), mean(self.score as f64)));
            rows.push(Row::stat(msg!("cli-score-range"), format!("{low} / {high}")));
            rows.push(ticks);
            let stat = |(name, sum): &(String, f64)| {
                Row::stat(msg!("cli-mean-stat", stat = name.as_str()), mean(*sum))
            };
            rows.extend(self.stats.iter().map(stat));
        }

        let (name, players) =
            (level.source.name.as_str(), Message::list(level.seats.iter().map(|seat| seat.name())));
        let heading = msg!(
            "cli-batch",
            game = game.message("name"),
            level = name,
            players = players,
            episodes = self.episodes,
            seed = seed
        );
        let rows = rows
            .iter()
            .map(|row| Line::from("  ".to_owned()).and(console.painter().row(row, ROW_WIDTH)));
        [console.heading(&heading)].into_iter().chain(rows).chain([Line::default()]).collect()
    }
}
