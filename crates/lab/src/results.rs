//! Collects a comparison's episodes, and ranks the contenders.

use std::collections::BTreeMap;

use baldosa_arcade::external::{Failure, MoveTimes};

use crate::comparison::{Comparison, Episode, Team};
use crate::estimate::Estimate;
use crate::trace_summary::TraceSummary;

#[derive(Clone, Copy)]
pub(crate) struct GameResult {
    pub(crate) level: usize,
    pub(crate) score: i64,
    pub(crate) won: bool,
    pub(crate) failed: bool,
}

pub struct Results<'a> {
    pub(crate) comparison: &'a Comparison,
    /// Each team's games in the order of the fixtures, up to the first that it did not finish.
    games: BTreeMap<Team, Vec<GameResult>>,
    /// The episodes of the fixture whose results are still arriving.
    fixture: Vec<Episode>,
    /// Each contender's worst game, with its distance from the best score of that fixture.
    worst: BTreeMap<usize, (Episode, i64)>,
    /// For each contender, the first game in a pair in which it failed.
    failed_in_pairs: BTreeMap<usize, Episode>,
    /// Of each contender's games without another contender.
    pub(crate) move_times: BTreeMap<usize, MoveTimes>,
    /// By level and contender.
    pub(crate) traces: BTreeMap<(usize, usize), TraceSummary>,
}

impl<'a> Results<'a> {
    pub fn new(comparison: &'a Comparison) -> Self {
        let (games, fixture, worst, failed_in_pairs, move_times, traces) = Default::default();
        Self { comparison, games, fixture, worst, failed_in_pairs, move_times, traces }
    }

    pub fn add(&mut self, mut episode: Episode) {
        let Episode { team, level, round, score, .. } = episode;
        let games = self.games.entry(team).or_default();
        if games.len() as u64 == round * self.comparison.levels.len() as u64 + level as u64 {
            games.push(GameResult {
                level,
                score,
                won: episode.outcome.won,
                failed: episode.failure.is_some(),
            });
        }
        if let Some(trace) = episode.trace.take() {
            let source = &self.comparison.levels[level].source;
            match self.traces.get_mut(&(level, team[0])) {
                Some(all) => all.merge(trace, !source.is_seeded() && !source.is_generated()),
                None => drop(self.traces.insert((level, team[0]), trace)),
            }
        }
        if team[0] == team[1] {
            *self.move_times.entry(team[0]).or_default() += episode.move_times;
            self.fixture.retain(|other| (other.round, other.level) == (round, level));
            self.fixture.push(episode);
            if self.fixture.len() == self.comparison.playable().count() {
                self.finish_fixture();
            }
        } else if let Some(failed_contender) = episode.failed_contender() {
            self.failed_in_pairs.entry(failed_contender).or_insert(episode);
        }
    }

    fn finish_fixture(&mut self) {
        let best = self.fixture.iter().map(|episode| episode.score).max().unwrap_or(0);
        let quality = |(episode, lag): &(Episode, i64)| {
            (episode.failure.is_none(), episode.outcome.won, -lag, episode.score)
        };
        for episode in self.fixture.drain(..) {
            let (contender, lag) = (episode.team[0], best - episode.score);
            let game = (episode, lag);
            if self.worst.get(&contender).is_none_or(|old| quality(&game) < quality(old)) {
                self.worst.insert(contender, game);
            }
        }
    }

    /// A failure is worse than a loss, and a loss than a win. Ties go to the game that is furthest
    /// behind the best bot on that fixture.
    pub(crate) fn worst(&self, contender: usize) -> Option<&Episode> {
        self.worst.get(&contender).map(|(episode, _)| episode)
    }

    /// The fixtures that all these teams finished: whole rounds, or else a part of the first.
    fn shared_fixtures(&self, teams: impl Iterator<Item = Team>) -> usize {
        let least = teams.map(|team| self.games.get(&team).map_or(0, Vec::len)).min().unwrap_or(0);
        let levels = self.comparison.levels.len();
        if least < levels { least } else { least - least % levels }
    }

    /// The fixtures on which contenders are judged.
    pub fn fixtures(&self) -> usize {
        self.shared_fixtures(self.comparison.playable().map(|contender| [contender; 2]))
    }

    pub(crate) fn rounds(&self) -> usize {
        self.fixtures().div_ceil(self.comparison.levels.len())
    }

    /// The fixtures that every pair finished, which may be fewer.
    pub(crate) fn paired_fixtures(&self) -> usize {
        let playable = self.comparison.playable();
        let teams =
            playable.clone().flat_map(|a| playable.clone().map(move |b| [a.min(b), a.max(b)]));
        if playable.clone().count() < 2 { 0 } else { self.shared_fixtures(teams) }
    }

    pub(crate) fn team_games(&self, [a, b]: Team, fixtures: usize) -> &[GameResult] {
        self.games.get(&[a.min(b), a.max(b)]).map_or(&[], |games| &games[..fixtures])
    }

    pub(crate) fn games(&self, contender: usize) -> &[GameResult] {
        self.team_games([contender; 2], self.fixtures())
    }

    /// A sample is a round's mean score. Single games are not independent samples: their scores
    /// depend on the level, and games with the same seed may be correlated.
    pub(crate) fn samples(&self, contender: usize) -> Vec<f64> {
        self.games(contender).chunks(self.comparison.levels.len()).map(mean_score).collect()
    }

    pub(crate) fn estimate(&self, contender: usize) -> Option<Estimate> {
        Estimate::of(&self.samples(contender))
    }

    pub(crate) fn always_failed(&self, contender: usize) -> bool {
        self.games(contender).iter().all(|game| game.failed)
    }

    /// The contenders that played, from the highest mean score down. One that always failed comes
    /// last, as doing nothing can score more than doing badly.
    pub(crate) fn ranking(&self) -> Vec<usize> {
        let mut ranking =
            Vec::from_iter(self.comparison.playable().filter(|_| self.fixtures() > 0));
        ranking.sort_by_cached_key(|&contender| self.sort_key(contender));
        ranking
    }

    fn sort_key(&self, contender: usize) -> (bool, i128) {
        let sum: i128 = self.games(contender).iter().map(|game| i128::from(game.score)).sum();
        (self.always_failed(contender), -sum)
    }

    /// Each contender of the ranking with its rank, counted from 1. Tied contenders share a rank.
    pub(crate) fn ranks(&self) -> Vec<(usize, usize)> {
        let ranking = self.ranking();
        let keys = Vec::from_iter(ranking.iter().map(|&contender| self.sort_key(contender)));
        let rank = |key| 1 + keys.partition_point(|other| other < key);
        ranking.into_iter().zip(keys.iter().map(rank)).collect()
    }

    /// A game in which the contender failed: alone, or else in a pair.
    pub(crate) fn failed_game(&self, contender: usize) -> Option<&Episode> {
        let alone = self.worst(contender).filter(|episode| episode.failure.is_some());
        alone.or(self.failed_in_pairs.get(&contender))
    }

    /// One failure of each contender that had any, with its level and seed.
    pub fn failures(&self) -> impl Iterator<Item = (&Failure, &str, u64)> {
        self.comparison.playable().filter_map(|contender| self.failed_game(contender)).filter_map(
            |episode| {
                let level = self.comparison.levels[episode.level].source.name.as_str();
                Some((episode.failure.as_ref()?, level, self.comparison.seed + episode.round))
            },
        )
    }
}

pub(crate) fn mean_score(games: &[GameResult]) -> f64 {
    games.iter().map(|game| game.score as f64).sum::<f64>() / games.len() as f64
}

/// In percent.
pub(crate) fn win_rate(games: &[GameResult]) -> f64 {
    100.0 * games.iter().filter(|game| game.won).count() as f64 / games.len() as f64
}
