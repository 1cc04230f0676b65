//! What a contest's episodes add up to.

use std::collections::BTreeMap;

use baldosa_arcade::external::Failure;

use crate::contest::{Contest, Episode, Team};
use crate::estimate::Estimate;
use crate::trail::Trail;

#[derive(Clone, Copy)]
pub(crate) struct Mark {
    pub(crate) level: usize,
    pub(crate) score: i64,
    pub(crate) won: bool,
    pub(crate) failed: bool,
}

pub struct Results<'a> {
    pub(crate) contest: &'a Contest,
    /// Each team's, in the order of the fixtures, up to the first that it did not finish.
    marks: BTreeMap<Team, Vec<Mark>>,
    /// The episodes of the fixture that is coming in.
    fixture: Vec<Episode>,
    /// By contender, with how far it fell behind the best score of its fixture.
    worst: BTreeMap<usize, (Episode, i64)>,
    /// By contender, the first game beside another in which it failed.
    failed_in_pairs: BTreeMap<usize, Episode>,
    /// By level and contender.
    pub(crate) trails: BTreeMap<(usize, usize), Trail>,
}

impl<'a> Results<'a> {
    pub fn new(contest: &'a Contest) -> Self {
        let (marks, fixture, worst, failed_in_pairs, trails) = Default::default();
        Self { contest, marks, fixture, worst, failed_in_pairs, trails }
    }

    pub fn add(&mut self, mut episode: Episode) {
        let Episode { team, level, round, score, .. } = episode;
        let marks = self.marks.entry(team).or_default();
        if marks.len() as u64 == round * self.contest.levels.len() as u64 + level as u64 {
            marks.push(Mark {
                level,
                score,
                won: episode.outcome.won,
                failed: episode.failure.is_some(),
            });
        }
        if let Some(trail) = episode.trail.take() {
            let source = &self.contest.levels[level].source;
            match self.trails.get_mut(&(level, team[0])) {
                Some(all) => all.merge(trail, !source.is_seeded() && !source.is_generated()),
                None => drop(self.trails.insert((level, team[0]), trail)),
            }
        }
        if team[0] == team[1] {
            self.fixture.retain(|own| (own.round, own.level) == (round, level));
            self.fixture.push(episode);
            if self.fixture.len() == self.contest.able().count() {
                self.judge_fixture();
            }
        } else if let Some(culprit) = episode.culprit() {
            self.failed_in_pairs.entry(culprit).or_insert(episode);
        }
    }

    fn judge_fixture(&mut self) {
        let best = self.fixture.iter().map(|own| own.score).max().unwrap_or(0);
        let merit =
            |(own, lag): &(Episode, i64)| (own.failure.is_none(), own.outcome.won, -lag, own.score);
        for episode in self.fixture.drain(..) {
            let (contender, lag) = (episode.team[0], best - episode.score);
            let game = (episode, lag);
            if self.worst.get(&contender).is_none_or(|old| merit(&game) < merit(old)) {
                self.worst.insert(contender, game);
            }
        }
    }

    /// A failure, or else a loss, or else a win: the one furthest behind the best bot there.
    pub(crate) fn worst(&self, contender: usize) -> Option<&Episode> {
        self.worst.get(&contender).map(|(episode, _)| episode)
    }

    /// The fixtures that all these teams finished: whole rounds, or else a part of the first.
    fn shared_fixtures(&self, teams: impl Iterator<Item = Team>) -> usize {
        let least = teams.map(|team| self.marks.get(&team).map_or(0, Vec::len)).min().unwrap_or(0);
        let levels = self.contest.levels.len();
        if least < levels { least } else { least - least % levels }
    }

    /// The fixtures on which contenders are judged.
    pub fn fixtures(&self) -> usize {
        self.shared_fixtures(self.contest.able().map(|own| [own; 2]))
    }

    pub(crate) fn rounds(&self) -> usize {
        self.fixtures().div_ceil(self.contest.levels.len())
    }

    /// The fixtures that every pair finished, which may be fewer.
    pub(crate) fn paired_fixtures(&self) -> usize {
        let able = self.contest.able();
        let teams = able.clone().flat_map(|a| able.clone().map(move |b| [a.min(b), a.max(b)]));
        if able.clone().count() < 2 { 0 } else { self.shared_fixtures(teams) }
    }

    pub(crate) fn marks_of(&self, [a, b]: Team, fixtures: usize) -> &[Mark] {
        self.marks.get(&[a.min(b), a.max(b)]).map_or(&[], |marks| &marks[..fixtures])
    }

    pub(crate) fn marks(&self, contender: usize) -> &[Mark] {
        self.marks_of([contender; 2], self.fixtures())
    }

    /// A sample is a round's mean score. Single games would not do: their scores differ by level,
    /// which is no chance at all, and those of one seed may be alike.
    pub(crate) fn samples(&self, contender: usize) -> Vec<f64> {
        self.marks(contender).chunks(self.contest.levels.len()).map(mean_score).collect()
    }

    pub(crate) fn estimate(&self, contender: usize) -> Option<Estimate> {
        Estimate::of(&self.samples(contender))
    }

    pub(crate) fn always_failed(&self, contender: usize) -> bool {
        self.marks(contender).iter().all(|mark| mark.failed)
    }

    /// The contenders that played, by falling mean score. One that always failed comes last, as
    /// doing nothing can score more than doing badly.
    pub(crate) fn ranking(&self) -> Vec<usize> {
        let mut ranking = Vec::from_iter(self.contest.able().filter(|_| self.fixtures() > 0));
        ranking.sort_by_cached_key(|&own| self.demerit(own));
        ranking
    }

    fn demerit(&self, contender: usize) -> (bool, i128) {
        let sum: i128 = self.marks(contender).iter().map(|mark| i128::from(mark.score)).sum();
        (self.always_failed(contender), -sum)
    }

    /// The ranking, each with its rank from 1. Those that tie share one.
    pub(crate) fn ranks(&self) -> Vec<(usize, usize)> {
        let ranking = self.ranking();
        let demerits = Vec::from_iter(ranking.iter().map(|&own| self.demerit(own)));
        let rank = |own| 1 + demerits.partition_point(|other| other < own);
        ranking.into_iter().zip(demerits.iter().map(rank)).collect()
    }

    /// A game in which it failed: by itself, or else beside another.
    pub(crate) fn failed_game(&self, contender: usize) -> Option<&Episode> {
        let alone = self.worst(contender).filter(|own| own.failure.is_some());
        alone.or(self.failed_in_pairs.get(&contender))
    }

    /// One failure of each contender that had any, with its level and seed.
    pub fn failures(&self) -> impl Iterator<Item = (&Failure, &str, u64)> {
        self.contest.able().filter_map(|own| self.failed_game(own)).filter_map(|episode| {
            let level = self.contest.levels[episode.level].source.name.as_str();
            Some((episode.failure.as_ref()?, level, self.contest.seed + episode.round))
        })
    }
}

pub(crate) fn mean_score(marks: &[Mark]) -> f64 {
    marks.iter().map(|mark| mark.score as f64).sum::<f64>() / marks.len() as f64
}

/// In percent.
pub(crate) fn win_rate(marks: &[Mark]) -> f64 {
    100.0 * marks.iter().filter(|mark| mark.won).count() as f64 / marks.len() as f64
}
