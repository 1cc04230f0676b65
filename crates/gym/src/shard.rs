//! One thread's environments, and the levels that they play. Here is the inner loop.

use std::ops::Range;
use std::slice::ChunksExact;
use std::sync::Arc;

use baldosa_arcade::{Level, Prepared};
use baldosa_core::observe::{FieldOfView, Observer};
use baldosa_core::{Diagnostics, Game};

use crate::env::{Episode, Handle, Step};
use crate::{GoOn, Outputs, Plan, next_seed};

/// So many are stepped, and then observed. Reading a byte that was just written stalls a wide copy.
const GROUP: usize = 32;

/// A level, ready to be played and observed.
pub(crate) struct Setup<G: Game> {
    pub(crate) game: G,
    pub(crate) observer: G::Observer,
    pub(crate) level: Level,
}

impl<G: Game> Setup<G> {
    fn new(prepared: &Prepared, seed: u64, fov: FieldOfView) -> Self {
        let level = prepared.level(seed);
        let read = G::read(&level.text, &mut Diagnostics::default()).expect("the level is valid");
        let game = G::new(Arc::new(read), &prepared.settings, prepared.seats.len());
        Self { observer: G::Observer::new(&game, fov), game, level }
    }
}

pub(crate) struct Shard<G: Game> {
    /// One for each level; or, if the level is made from the seed, one for each environment.
    setups: Vec<Setup<G>>,
    episodes: Vec<Episode<G>>,
    fov: FieldOfView,
    is_seeded: bool,
    /// Every other step runs backward, and so begins with those that are still in the cache.
    runs_backward: bool,
}

impl<G: Game> Shard<G> {
    pub(crate) fn new(plan: &Plan, fov: FieldOfView) -> Self {
        let stage = &plan.levels[0].stage;
        let is_seeded = stage.is_seeded() || stage.is_generated();
        let fixed = plan.levels.iter().filter(|_| !is_seeded);
        let setups = fixed.map(|level| Setup::new(level, 0, fov)).collect();
        Self { setups, episodes: Vec::new(), fov, is_seeded, runs_backward: false }
    }

    pub(crate) fn env<'a>(&'a mut self, plan: &'a Plan, index: usize) -> Handle<'a, G> {
        let episode = &mut self.episodes[index];
        Handle { plan, setup: &mut self.setups[episode.setup], episode }
    }

    /// Begins an episode in an environment, or in the first that there is not yet.
    #[inline]
    fn begin(&mut self, plan: &Plan, index: usize, seed: u64, go_on: GoOn<'_>) -> bool {
        if !self.is_seeded
            && let ([setup], Some(episode)) = (&self.setups[..], self.episodes.get_mut(index))
        {
            episode.restart(plan, &setup.game, seed);
            return true;
        }
        self.begin_elsewhere(plan, index, seed, go_on)
    }

    #[cold]
    fn begin_elsewhere(&mut self, plan: &Plan, index: usize, seed: u64, go_on: GoOn<'_>) -> bool {
        if self.is_seeded {
            let is_slow =
                plan.levels[0].stage.is_generated() || plan.largest_board().area() > 1 << 12;
            if is_slow && !go_on() {
                return false;
            }
            put(&mut self.setups, index, Setup::new(&plan.levels[0], seed, self.fov));
        }
        let place = if self.is_seeded { index } else { (seed % self.setups.len() as u64) as usize };
        put(&mut self.episodes, index, Episode::new(plan, &self.setups[place].game, place, seed));
        true
    }

    pub(crate) fn reset(
        &mut self,
        plan: &Plan,
        seeds: &[u64],
        out: &mut [u8],
        go_on: GoOn<'_>,
    ) -> bool {
        self.episodes.reserve_exact(seeds.len() - self.episodes.len());
        let observations = out.chunks_exact_mut(out.len() / seeds.len());
        seeds.iter().zip(observations).enumerate().all(|(index, (&seed, out))| {
            let has_begun = self.begin(plan, index, seed, go_on);
            if has_begun {
                self.observe(index..index + 1, out);
            }
            has_begun
        })
    }

    #[inline(never)]
    fn observe(&mut self, indices: Range<usize>, out: &mut [u8]) {
        let observations = out.chunks_exact_mut(out.len() / indices.len());
        for (episode, out) in self.episodes[indices].iter().zip(observations) {
            episode.observe(&mut self.setups[episode.setup], out);
        }
    }

    pub(crate) fn step(
        &mut self,
        plan: &Plan,
        actions: &[u8],
        mut out: Outputs<'_>,
        go_on: GoOn<'_>,
    ) -> bool {
        let count = self.episodes.len();
        let bytes = out.observations.len() / count;
        let groups = count.div_ceil(GROUP);
        self.runs_backward ^= true;
        (0..groups).all(|turn| {
            let first = GROUP * if self.runs_backward { groups - 1 - turn } else { turn };
            let group = first..count.min(first + GROUP);
            let mut out = out.part(group.clone(), bytes);
            let actions = &actions[first * plan.learners..];
            // A count that is known here takes the loops out of a step.
            let went_through = match plan.learners {
                1 => self.play(plan, group.clone(), actions.chunks_exact(1), &mut out, go_on),
                seats => {
                    self.play(plan, group.clone(), actions.chunks_exact(seats), &mut out, go_on)
                }
            };
            self.observe(group, out.observations);
            went_through
        })
    }

    #[inline(always)]
    fn play(
        &mut self,
        plan: &Plan,
        group: Range<usize>,
        actions: ChunksExact<'_, u8>,
        out: &mut Outputs<'_>,
        go_on: GoOn<'_>,
    ) -> bool {
        let count = group.len();
        let (rewards, scores) = (&mut out.rewards[..count], &mut out.scores[..count]);
        let (terminated, truncated) = (&mut out.terminated[..count], &mut out.truncated[..count]);
        let won = &mut out.won[..count];
        for (at, actions) in (0..count).zip(actions) {
            let episode = &mut self.episodes[group.start + at];
            let step = if episode.is_done {
                let seed = next_seed(episode.seed);
                if !self.begin(plan, group.start + at, seed, go_on) {
                    return false;
                }
                Step::default()
            } else {
                episode.step(plan, &self.setups[episode.setup].game, actions)
            };
            (rewards[at], scores[at]) = (step.reward as f64, step.score);
            (terminated[at], truncated[at], won[at]) = (step.terminated, step.truncated, step.won);
            if let Some(shaping) = out.shaping.get_mut(at) {
                *shaping = step.shaping;
            }
        }
        true
    }
}

fn put<T>(items: &mut Vec<T>, index: usize, item: T) {
    match items.get_mut(index) {
        Some(old) => *old = item,
        None => items.push(item),
    }
}
