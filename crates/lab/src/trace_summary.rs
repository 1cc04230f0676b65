//! Sums up episodes for the report's charts: where the player went, and the charted statistic.

use std::collections::BTreeMap;

use baldosa_arcade::Match;
use baldosa_core::{Cell, Size, Trace};

/// A larger board is counted in square blocks of cells.
const LONGEST_SIDE: i16 = 48;

pub(crate) struct TraceSummary {
    pub(crate) episodes: u64,
    /// By how much the statistic changed on each tick, over all the episodes.
    changes: BTreeMap<u64, i64>,
    pub(crate) last_tick: u64,
    pub(crate) size: Size,
    /// The side of a block, in cells.
    pub(crate) block: i16,
    /// How often each block was entered, in this many of the episodes.
    pub(crate) visits: BTreeMap<Cell, u64>,
    pub(crate) mapped_episodes: u64,
    last: Option<Trace>,
}

impl TraceSummary {
    /// Returns `None` for a game that does not implement `Game::trace`.
    pub(crate) fn start(game: &Match) -> Option<Self> {
        game.trace()?;
        let size = game.scene().board.size();
        let block = (size.rows.max(size.cols) + LONGEST_SIDE - 1) / LONGEST_SIDE;
        let (changes, visits) = Default::default();
        Some(Self {
            episodes: 1,
            changes,
            last_tick: 0,
            size,
            block,
            visits,
            mapped_episodes: 1,
            last: None,
        })
    }

    /// May be called more than once on a tick.
    pub(crate) fn follow(&mut self, game: &Match) {
        let Some(now) = game.trace() else { return };
        let before = self.last.replace(now);
        self.last_tick = game.ticks();
        if before.is_none_or(|before| before.cell != now.cell) {
            let block = Cell::new(now.cell.row / self.block, now.cell.col / self.block);
            *self.visits.entry(block).or_default() += 1;
        }
        let change = now.figure - before.map_or(0, |before| before.figure);
        if change != 0 {
            *self.changes.entry(game.ticks()).or_default() += change;
        }
    }

    /// Visits are added only if both summaries are of the same board.
    pub(crate) fn merge(&mut self, other: Self, is_same_board: bool) {
        self.episodes += other.episodes;
        self.last_tick = self.last_tick.max(other.last_tick);
        for (tick, change) in other.changes {
            *self.changes.entry(tick).or_default() += change;
        }
        if is_same_board {
            self.mapped_episodes += other.mapped_episodes;
            for (block, visits) in other.visits {
                *self.visits.entry(block).or_default() += visits;
            }
        }
    }

    /// The mean value on each of these ascending ticks. A finished episode keeps its last value.
    pub(crate) fn time_series(
        &self,
        ticks: impl Iterator<Item = u64>,
    ) -> impl Iterator<Item = (u64, f64)> {
        let (mut changes, mut sum) = (self.changes.iter().peekable(), 0);
        ticks.map(move |tick| {
            while let Some((_, change)) = changes.next_if(|&(&changed_on, _)| changed_on <= tick) {
                sum += change;
            }
            (tick, sum as f64 / self.episodes as f64)
        })
    }
}

#[cfg(test)]
mod tests {
    use baldosa_arcade::{GameEntry, Level, LevelSource, Options};

    use super::*;

    fn trace(row: &str) -> TraceSummary {
        let text = format!("+---------+\n|{row}|\n+---------+");
        let level = Level::check(GameEntry::named("vacuum").unwrap(), "room", &text).0.unwrap();
        let options =
            Options { settings: vec![("cat".into(), "off".into())], ..Options::default() };
        let mut game = LevelSource::from(level).configure(&options).unwrap().start(0);
        let mut trace = TraceSummary::start(&game).unwrap();
        while game.outcome().is_none() {
            trace.follow(&game);
            game.tick(&mut Vec::new());
            trace.follow(&game);
        }
        trace
    }

    #[test]
    fn trails_give_the_mean_course_and_the_sum_of_visits() {
        let mut both = trace("(O)   ooo");
        both.merge(trace("(O)***ooo"), true);
        assert_eq!(
            Vec::from_iter(both.time_series(0..5).map(|(_, dirt)| dirt)),
            [2.0, 1.5, 0.5, 0.0, 0.0]
        );
        assert_eq!(Vec::from_iter(both.visits.into_values()), [2, 3, 2]);
    }
}
