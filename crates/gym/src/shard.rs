//! One thread's environments and the levels that they play. This is the inner loop of training.

use std::ops::Range;
use std::slice::ChunksExact;

use baldosa_core::observe::FieldOfView;
use baldosa_core::{Game, Rng, Stream};

use crate::env::EnvRef;
use crate::episode::{Episode, LoadedLevel, Step};
use crate::{EnvConfig, Outputs};

/// This many environments are stepped before any is observed, because the CPU stalls when a wide
/// copy reads a byte that was only just written.
const GROUP: usize = 32;

/// Checked before a level is generated, which can be slow. If it is false, the call returns early
/// and the batch needs a reset.
pub type KeepGoing<'a> = &'a (dyn Fn() -> bool + Sync);

/// The seed of the episode that follows this one. It is below 2^53, so a float can hold it.
#[inline]
pub fn next_seed(seed: u64) -> u64 {
    let mut rng = Rng::new(seed, Stream::NextEpisode);
    u64::from(rng.below(1 << 26)) << 27 | u64::from(rng.below(1 << 27))
}

/// Its methods that return a `bool` return false if `keep_going` stopped them.
pub(crate) struct Shard<G: Game> {
    /// One for each level, or for each environment if the level is made from the seed.
    levels: Vec<LoadedLevel<G>>,
    episodes: Vec<Episode<G>>,
    fov: FieldOfView,
    learners: usize,
    is_seeded: bool,
    /// Every other step runs backward, so it starts with the episodes that are still in the cache.
    runs_backward: bool,
}

impl<G: Game> Shard<G> {
    pub(crate) fn new(config: &EnvConfig, fov: FieldOfView) -> Self {
        let (source, learners) = (&config.levels[0].source, config.learners);
        let is_seeded = source.is_seeded() || source.is_generated();
        let fixed = config.levels.iter().filter(|_| !is_seeded);
        let levels = fixed.map(|level| LoadedLevel::new(level, 0, fov)).collect();
        Self { levels, episodes: Vec::new(), fov, learners, is_seeded, runs_backward: false }
    }

    /// The most actions that any level offers.
    pub(crate) fn action_count(&self, config: &EnvConfig) -> usize {
        let count = |level: &LoadedLevel<G>| level.game.actions().len();
        let of_seeded = || count(&LoadedLevel::new(&config.levels[0], 0, self.fov));
        self.levels.iter().map(count).max().unwrap_or_else(of_seeded)
    }

    pub(crate) fn env<'a>(&'a mut self, config: &'a EnvConfig, index: usize) -> EnvRef<'a, G> {
        let episode = &mut self.episodes[index];
        EnvRef { config, level: &self.levels[episode.level], episode }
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
        if !self.is_seeded
            && let ([level], Some(episode)) = (&self.levels[..], self.episodes.get_mut(index))
        {
            episode.restart(config, &level.game, seed);
            return true;
        }
        self.start_on_new_level(config, index, seed, keep_going)
    }

    #[cold]
    fn start_on_new_level(
        &mut self,
        config: &EnvConfig,
        index: usize,
        seed: u64,
        keep_going: KeepGoing<'_>,
    ) -> bool {
        if self.is_seeded {
            let is_slow =
                config.levels[0].source.is_generated() || config.largest_board().area() > 1 << 12;
            if is_slow && !keep_going() {
                return false;
            }
            set_or_push(
                &mut self.levels,
                index,
                LoadedLevel::new(&config.levels[0], seed, self.fov),
            );
        }
        let level = if self.is_seeded { index } else { (seed % self.levels.len() as u64) as usize };
        set_or_push(
            &mut self.episodes,
            index,
            Episode::new(config, &self.levels[level].game, level, seed),
        );
        true
    }

    pub(crate) fn reset(
        &mut self,
        config: &EnvConfig,
        seeds: &[u64],
        out: &mut [u8],
        keep_going: KeepGoing<'_>,
    ) -> bool {
        self.episodes.reserve_exact(seeds.len() - self.episodes.len());
        let observations = out.chunks_exact_mut(out.len() / seeds.len());
        seeds.iter().zip(observations).enumerate().all(|(index, (&seed, out))| {
            let has_started = self.start(config, index, seed, keep_going);
            if has_started {
                self.observe(index..index + 1, out);
            }
            has_started
        })
    }

    #[inline(never)]
    fn observe(&mut self, indices: Range<usize>, out: &mut [u8]) {
        let observations = out.chunks_exact_mut(out.len() / indices.len());
        for (episode, out) in self.episodes[indices].iter().zip(observations) {
            episode.observe(&mut self.levels[episode.level], self.learners, out);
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
        let groups = count.div_ceil(GROUP);
        self.runs_backward ^= true;
        (0..groups).all(|turn| {
            let first = GROUP * if self.runs_backward { groups - 1 - turn } else { turn };
            let group = first..count.min(first + GROUP);
            let mut out = out.part(group.clone(), bytes, self.results_per_env());
            let actions = &actions[first * config.learners..];
            // With the constant 1, the compiler removes the loops over seats.
            let is_complete = match config.learners {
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
                episode.step(config, &self.levels[episode.level].game, actions, write);
            }
        }
        true
    }
}

fn set_or_push<T>(items: &mut Vec<T>, index: usize, item: T) {
    match items.get_mut(index) {
        Some(old) => *old = item,
        None => items.push(item),
    }
}
