//! A batch as one shard for each thread. No environment depends on its shard, or on any other.

use std::ops::Range;
use std::thread;

use baldosa_core::observe::{FieldOfView, Observer};
use baldosa_core::{Action, Game};

use crate::shard::Shard;
use crate::{Env, Envs, GoOn, Outputs, Plan};

pub(crate) struct Batch<G: Game> {
    plan: Plan,
    fov: FieldOfView,
    shards: Vec<Shard<G>>,
    /// Environments in each shard but the last.
    share: usize,
    is_ready: bool,
}

impl<G: Game> Batch<G> {
    pub(crate) fn new(plan: Plan) -> Self {
        let (fov, share) = (plan.fov(), plan.envs.div_ceil(plan.threads));
        let shards = (0..plan.envs.div_ceil(share)).map(|_| Shard::new(&plan, fov)).collect();
        Self { plan, fov, shards, share, is_ready: false }
    }

    fn bytes_of_one(&self) -> usize {
        self.plan.learners * self.shape().iter().product::<usize>()
    }
}

/// Whether all the jobs went through. Threads last one call, so a process may fork between calls.
fn together(mut jobs: impl ExactSizeIterator<Item = impl FnOnce() -> bool + Send>) -> bool {
    let own = jobs.next().expect("a batch has a shard");
    if jobs.len() == 0 {
        return own();
    }
    thread::scope(|scope| {
        let others = Vec::from_iter(jobs.map(|job| scope.spawn(job)));
        let joined = others.into_iter().map(|other| other.join());
        joined.fold(own(), |all, other| {
            other.unwrap_or_else(|panic| std::panic::resume_unwind(panic)) && all
        })
    })
}

impl<'a> Outputs<'a> {
    #[inline]
    pub(crate) fn part(&mut self, envs: Range<usize>, bytes_of_one: usize) -> Outputs<'_> {
        Outputs {
            observations: &mut self.observations
                [envs.start * bytes_of_one..envs.end * bytes_of_one],
            rewards: &mut self.rewards[envs.clone()],
            terminated: &mut self.terminated[envs.clone()],
            truncated: &mut self.truncated[envs.clone()],
            scores: &mut self.scores[envs.clone()],
            won: &mut self.won[envs.clone()],
            shaping: self.shaping.get_mut(envs).unwrap_or_default(),
        }
    }

    fn split_off(&mut self, envs: usize, bytes_of_one: usize) -> Self {
        fn first<'a, T>(items: &mut &'a mut [T], count: usize) -> &'a mut [T] {
            items.split_off_mut(..count.min(items.len())).unwrap_or_default()
        }
        Self {
            observations: first(&mut self.observations, envs * bytes_of_one),
            rewards: first(&mut self.rewards, envs),
            terminated: first(&mut self.terminated, envs),
            truncated: first(&mut self.truncated, envs),
            scores: first(&mut self.scores, envs),
            won: first(&mut self.won, envs),
            shaping: first(&mut self.shaping, envs),
        }
    }
}

impl<G: Game> Envs for Batch<G> {
    fn plan(&self) -> &Plan {
        &self.plan
    }

    fn shape(&self) -> [usize; 3] {
        let size = self.fov.size();
        [size.rows as usize, size.cols as usize, G::Observer::PLANES]
    }

    fn actions(&self) -> Vec<&'static str> {
        G::Action::names()
    }

    fn shaping(&self) -> &'static [&'static str] {
        G::Observer::SHAPING
    }

    fn set_shaping(&mut self, weights: Vec<(usize, f64)>) {
        (self.plan.shaping, self.is_ready) = (weights, false);
    }

    fn is_ready(&self) -> bool {
        self.is_ready
    }

    fn reset(&mut self, seeds: &[u64], observations: &mut [u8], go_on: GoOn<'_>) {
        let (plan, bytes) = (&self.plan, self.share * self.bytes_of_one());
        let parts = self
            .shards
            .iter_mut()
            .zip(seeds.chunks(self.share))
            .zip(observations.chunks_mut(bytes));
        self.is_ready = together(
            parts.map(|((shard, seeds), out)| move || shard.reset(plan, seeds, out, go_on)),
        );
    }

    fn step(&mut self, actions: &[u8], mut outputs: Outputs<'_>, go_on: GoOn<'_>) {
        let (plan, share, bytes) = (&self.plan, self.share, self.bytes_of_one());
        let parts = self.shards.iter_mut().zip(actions.chunks(share * plan.learners));
        self.is_ready = together(parts.map(|(shard, actions)| {
            let outputs = outputs.split_off(share, bytes);
            move || shard.step(plan, actions, outputs, go_on)
        }));
    }

    fn env(&mut self, index: usize) -> Box<dyn Env + '_> {
        Box::new(self.shards[index / self.share].env(&self.plan, index % self.share))
    }
}
