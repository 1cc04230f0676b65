//! A batch, split into one shard for each thread. Results do not depend on how it is split.

use std::thread;

use baldosa_arcade::{Visitor, visit_games};
use baldosa_core::observe::{FieldOfView, Observer};
use baldosa_core::{Action, Game};

use crate::shard::Shard;
use crate::{Env, EnvConfig, KeepGoing, Outputs};

/// A type-erased batch. The caller checks sizes, actions and indices.
pub trait Envs: Send {
    fn config(&self) -> &EnvConfig;
    /// Rows, columns and planes of one seat's observation.
    fn shape(&self) -> [usize; 3];
    fn actions(&self) -> Vec<&'static str>;
    /// The names of the game's shaping terms.
    fn shaping(&self) -> &'static [&'static str];
    fn set_shaping(&mut self, weights: Vec<(usize, f64)>);
    /// Whether it has been reset, which `step` and `env` need.
    fn is_ready(&self) -> bool;

    fn reset(&mut self, seeds: &[u64], observations: &mut [u8], keep_going: KeepGoing<'_>);
    /// Actions are indices into [`Self::actions`]. An environment whose episode ended on the
    /// previous step ignores its action, and starts again from its [`next_seed`](crate::next_seed).
    fn step(&mut self, actions: &[u8], outputs: Outputs<'_>, keep_going: KeepGoing<'_>);

    fn env(&mut self, index: usize) -> Box<dyn Env + '_>;
}

pub fn open(config: EnvConfig) -> Box<dyn Envs> {
    struct Opener(EnvConfig, Option<Box<dyn Envs>>);

    impl Visitor for Opener {
        fn visit<G: Game>(&mut self) {
            if G::ABOUT.id == self.0.levels[0].source.game.about.id {
                self.1 = Some(Box::new(Batch::<G>::new(self.0.clone())));
            }
        }
    }
    let mut opener = Opener(config, None);
    visit_games(&mut opener);
    opener.1.expect("every game is in the catalog")
}

struct Batch<G: Game> {
    config: EnvConfig,
    fov: FieldOfView,
    shards: Vec<Shard<G>>,
    /// How many environments each shard has. The last may have fewer.
    shard_size: usize,
    /// How many actions the level that offers the most has.
    action_count: usize,
    is_ready: bool,
}

impl<G: Game> Batch<G> {
    fn new(config: EnvConfig) -> Self {
        let (fov, shard_size) = (config.fov(), config.envs.div_ceil(config.threads));
        let shards: Vec<Shard<G>> =
            (0..config.envs.div_ceil(shard_size)).map(|_| Shard::new(&config, fov)).collect();
        let action_count = shards[0].action_count(&config);
        Self { config, fov, shards, shard_size, action_count, is_ready: false }
    }

    fn observation_bytes_per_shard(&self) -> usize {
        self.shard_size * self.config.learners * self.shape().iter().product::<usize>()
    }
}

/// Runs the jobs in parallel, and returns whether all returned true. No thread outlives the call,
/// so a process may fork between calls.
fn run_all(mut jobs: impl ExactSizeIterator<Item = impl FnOnce() -> bool + Send>) -> bool {
    let first = jobs.next().expect("a batch has a shard");
    if jobs.len() == 0 {
        return first();
    }
    thread::scope(|scope| {
        let others = Vec::from_iter(jobs.map(|job| scope.spawn(job)));
        let joined = others.into_iter().map(|other| other.join());
        joined.fold(first(), |all, other| {
            other.unwrap_or_else(|panic| std::panic::resume_unwind(panic)) && all
        })
    })
}

impl<G: Game> Envs for Batch<G> {
    fn config(&self) -> &EnvConfig {
        &self.config
    }

    fn shape(&self) -> [usize; 3] {
        let size = self.fov.size();
        [size.rows as usize, size.cols as usize, G::Observer::PLANES]
    }

    fn actions(&self) -> Vec<&'static str> {
        let offered = &G::Action::ALL[..self.action_count];
        offered.iter().map(|&(_, name)| name).collect()
    }

    fn shaping(&self) -> &'static [&'static str] {
        G::Observer::SHAPING
    }

    fn set_shaping(&mut self, weights: Vec<(usize, f64)>) {
        (self.config.shaping, self.is_ready) = (weights, false);
    }

    fn is_ready(&self) -> bool {
        self.is_ready
    }

    fn reset(&mut self, seeds: &[u64], observations: &mut [u8], keep_going: KeepGoing<'_>) {
        let (config, bytes) = (&self.config, self.observation_bytes_per_shard());
        let parts = self
            .shards
            .iter_mut()
            .zip(seeds.chunks(self.shard_size))
            .zip(observations.chunks_mut(bytes));
        self.is_ready = run_all(
            parts.map(|((shard, seeds), out)| move || shard.reset(config, seeds, out, keep_going)),
        );
    }

    fn step(&mut self, actions: &[u8], mut outputs: Outputs<'_>, keep_going: KeepGoing<'_>) {
        let (config, shard_size, bytes) =
            (&self.config, self.shard_size, self.observation_bytes_per_shard());
        let parts = self.shards.iter_mut().zip(actions.chunks(shard_size * config.learners));
        self.is_ready = run_all(parts.map(|(shard, actions)| {
            let outputs = outputs.split_off(bytes, shard_size * config.results_per_env());
            move || shard.step(config, actions, outputs, keep_going)
        }));
    }

    fn env(&mut self, index: usize) -> Box<dyn Env + '_> {
        Box::new(self.shards[index / self.shard_size].env(&self.config, index % self.shard_size))
    }
}
