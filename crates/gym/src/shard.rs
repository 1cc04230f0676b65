//! One thread's environments and the levels that they play. This is the inner loop of training.

use std::ops::Range;
use std::slice::ChunksExact;
use std::sync::Arc;

use baldosa_core::{Game, Rng, Stream};

use crate::env::EnvRef;
use crate::episode::{Episode, Step};
use crate::levels::{LevelChoice, LevelId, LoadedLevel, ShardLevels};
use crate::snapshot::Saved;
use crate::v1::{Observed, Subject};
use crate::{EnvConfig, Outputs};

/// This many environments are stepped before any is observed, because the CPU stalls when a wide
/// copy reads a byte that was only just written.
const GROUP: usize = 32;

/// With more levels than this, the bots' tables for a level are dropped when an episode leaves it.
const MAX_CACHED_LEVELS: usize = 256;

/// Checked before a level is made from a seed, which can be slow. If it is false, the call
/// returns early and the batch needs a reset.
pub type KeepGoing<'a> = &'a (dyn Fn() -> bool + Sync);

/// The seed of the episode that follows this one. It is below 2^53, so a float can hold it.
#[inline]
pub fn next_seed(seed: u64) -> u64 {
    Rng::new(seed, Stream::NextEpisode).seed()
}

/// Its methods that return a `bool` return false if `keep_going` stopped them.
pub(crate) struct Shard<G: Game> {
    levels: ShardLevels<G>,
    episodes: Vec<Episode<G>>,
    learners: usize,
    /// Whether making a level from a seed can take long enough to need `keep_going`.
    has_slow_levels: bool,
    /// Every other step runs backward, so it starts with the episodes that are still in the cache.
    runs_backward: bool,
}

impl<G: Game> Shard<G> {
    pub(crate) fn new(levels: ShardLevels<G>, learners: usize, has_slow_levels: bool) -> Self {
        Self { levels, episodes: Vec::new(), learners, has_slow_levels, runs_backward: false }
    }

    pub(crate) fn env<'a>(&'a mut self, config: &'a EnvConfig, index: usize) -> EnvRef<'a, G> {
        let episode = &mut self.episodes[index];
        EnvRef { config, level: &self.levels[episode.level].loaded, episode }
    }

    /// Starts an episode in an environment. An `index` just past the last adds an environment.
    #[inline]
    fn start(
        &mut self,
        config: &EnvConfig,
        index: usize,
        seed: u64,
        keep_going: KeepGoing<'_>,
    ) -> bool {
        let count = config.levels.len() as u64;
        let chosen = if count == 1 { 0 } else { (seed % count) as usize };
        self.start_listed(config, index, chosen, seed, keep_going)
    }

    /// Like `start`, on the batch's level with the index `chosen`.
    #[inline]
    fn start_listed(
        &mut self,
        config: &EnvConfig,
        index: usize,
        chosen: usize,
        seed: u64,
        keep_going: KeepGoing<'_>,
    ) -> bool {
        let Some(level) = self.levels.fixed(chosen) else {
            let may_start = !self.has_slow_levels || keep_going();
            if may_start {
                let loaded = LoadedLevel::new(&config.levels, chosen, seed);
                let level = self.levels.set_own(index, loaded);
                self.start_on_new_level(config, index, level, seed);
            }
            return may_start;
        };
        match self.episodes.get_mut(index).filter(|episode| episode.level == level) {
            Some(episode) => episode.restart(config, &self.levels[level].loaded.game, seed),
            None => self.start_on_new_level(config, index, level, seed),
        }
        true
    }

    pub(crate) fn restart(
        &mut self,
        config: &EnvConfig,
        index: usize,
        seed: u64,
        level: LevelChoice<'_>,
        keep_going: KeepGoing<'_>,
    ) -> bool {
        match level {
            LevelChoice::BySeed => self.start(config, index, seed, keep_going),
            LevelChoice::Listed(chosen) => {
                self.start_listed(config, index, chosen, seed, keep_going)
            }
            LevelChoice::Other(other) => {
                let level = self.levels.set_own(index, LoadedLevel::of(other, None, seed));
                self.start_on_new_level(config, index, level, seed);
                true
            }
        }
    }

    #[inline(never)]
    fn start_on_new_level(&mut self, config: &EnvConfig, index: usize, level: LevelId, seed: u64) {
        let episode = Episode::new(config, &self.levels[level].loaded.game, level, seed);
        let Some(old) = self.episodes.get_mut(index) else { return self.episodes.push(episode) };
        if config.levels.len() > MAX_CACHED_LEVELS {
            self.levels[old.level].loaded.game.free_memory();
        }
        *old = episode;
    }

    /// Puts a saved episode in an environment, and writes its observations.
    pub(crate) fn restore(
        &mut self,
        config: &EnvConfig,
        index: usize,
        saved: &Saved<G>,
        out: &mut [u8],
    ) {
        let mut episode = saved.episode.duplicate().expect("it was copied before");
        // The snapshot's batch may have had another limit on steps.
        let has_ended = |seat| saved.level.game.seat_outcome(&episode.state, seat).is_some();
        episode.is_done = (0..self.learners).all(has_ended) || episode.steps >= config.max_steps;
        let current = self.episodes[index].level;
        episode.level = match saved.level.index.and_then(|index| self.levels.fixed(index)) {
            Some(level) => level,
            None if Arc::ptr_eq(&self.levels[current].loaded, &saved.level) => current,
            None => self.levels.set_own(index, saved.level.clone()),
        };
        self.episodes[index] = episode;
        self.observe(index..index + 1, out);
    }

    /// Writes the action that a built-in bot would take for each learner of each environment.
    pub(crate) fn advise(
        &mut self,
        config: &EnvConfig,
        bot: &str,
        out: &mut [u8],
        keep_going: KeepGoing<'_>,
    ) -> bool {
        let mut envs = self.episodes.iter_mut().zip(out.chunks_mut(self.learners)).enumerate();
        envs.all(|(index, (episode, out))| {
            let game = &self.levels[episode.level].loaded.game;
            for (seat, action) in out.iter_mut().enumerate() {
                *action = episode.advice(config, game, seat, bot).expect("the game has this bot");
            }
            index % 64 != 63 || keep_going()
        })
    }

    pub(crate) fn reset(
        &mut self,
        config: &EnvConfig,
        seeds: &[u64],
        out: &mut [u8],
        keep_going: KeepGoing<'_>,
    ) -> bool {
        self.episodes.reserve_exact(seeds.len() - self.episodes.len());
        let start = |(index, &seed)| self.start(config, index, seed, keep_going);
        let have_started = seeds.iter().enumerate().all(start);
        if have_started {
            self.observe(0..seeds.len(), out);
        }
        have_started
    }

    /// Writes the observations of version 0. In version 1, `out` is empty.
    #[inline(never)]
    fn observe(&mut self, indices: Range<usize>, out: &mut [u8]) {
        let observations = out.chunks_exact_mut((out.len() / indices.len()).max(1));
        for (episode, out) in self.episodes[indices].iter().zip(observations) {
            episode.observe(&mut self.levels[episode.level], self.learners, out);
        }
    }

    /// Writes what version 1 reports, of the environments that are `wanted`, or of all.
    pub(crate) fn report(
        &self,
        config: &EnvConfig,
        subject: &Subject,
        wanted: Option<&[bool]>,
        mut out: Observed<'_>,
    ) {
        let mut scratch = Vec::new();
        for (index, episode) in self.episodes.iter().enumerate() {
            let out = out.split_off(1, self.episodes.len() - index);
            if wanted.is_none_or(|wanted| wanted[index]) {
                let level = &*self.levels[episode.level].loaded;
                out.write(config, (level, episode), subject, &mut scratch);
            }
        }
    }

    pub(crate) fn step(
        &mut self,
        config: &EnvConfig,
        actions: &[u8],
        mut out: Outputs<'_>,
        keep_going: KeepGoing<'_>,
    ) -> bool {
        let count = self.episodes.len();
        let bytes = out.observations.len() / count;
        let acting_seats = config.acting_seats();
        let groups = count.div_ceil(GROUP);
        self.runs_backward ^= true;
        (0..groups).all(|turn| {
            let first = GROUP * if self.runs_backward { groups - 1 - turn } else { turn };
            let group = first..count.min(first + GROUP);
            let mut out = out.part(group.clone(), bytes, self.results_per_env());
            let actions = &actions[first * acting_seats..];
            // With the constant 1, the compiler removes the loops over seats.
            let is_complete = match acting_seats {
                1 => self.step_group(
                    config,
                    group.clone(),
                    actions.chunks_exact(1),
                    &mut out,
                    keep_going,
                ),
                seats => self.step_group(
                    config,
                    group.clone(),
                    actions.chunks_exact(seats),
                    &mut out,
                    keep_going,
                ),
            };
            self.observe(group, out.observations);
            is_complete
        })
    }

    /// The same as [`EnvConfig::results_per_env`], but a constant where results are shared.
    #[inline(always)]
    fn results_per_env(&self) -> usize {
        if G::PER_SEAT { self.learners } else { 1 }
    }

    #[inline(always)]
    fn step_group(
        &mut self,
        config: &EnvConfig,
        group: Range<usize>,
        actions: ChunksExact<'_, u8>,
        out: &mut Outputs<'_>,
        keep_going: KeepGoing<'_>,
    ) -> bool {
        let results = self.results_per_env();
        // Slicing all to one length lets the compiler drop the bounds checks below.
        let count = group.len() * results;
        let (rewards, scores) = (&mut out.rewards[..count], &mut out.scores[..count]);
        let (terminated, truncated) = (&mut out.terminated[..count], &mut out.truncated[..count]);
        let won = &mut out.won[..count];
        for (env, actions) in (0..group.len()).zip(actions) {
            let mut write = |result: usize, step: Step| {
                let at = env * results + result;
                (rewards[at], scores[at]) = (step.reward as f64, step.score);
                (terminated[at], truncated[at], won[at]) =
                    (step.terminated, step.truncated, step.won);
                if let Some(shaping) = out.shaping.get_mut(at) {
                    *shaping = step.shaping;
                }
            };
            let episode = &mut self.episodes[group.start + env];
            if episode.is_done {
                let seed = next_seed(episode.seed);
                if !self.start(config, group.start + env, seed, keep_going) {
                    return false;
                }
                (0..results).for_each(|result| write(result, Step::default()));
            } else {
                episode.step(config, &self.levels[episode.level].loaded.game, actions, write);
            }
        }
        true
    }
}
