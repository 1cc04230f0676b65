//! A batch, split into one shard for each thread. Results do not depend on how it is split.

use baldosa_arcade::{Visitor, visit_games};
use baldosa_core::observe::{FieldOfView, Observer};
use baldosa_core::{Action, Game, Size};

use crate::levels::{LoadedLevel, ShardLevels, load_fixed};
use crate::outputs::front;
use crate::shard::Shard;
use crate::v1::{Observed, Subject};
use crate::workers::Workers;
use crate::{Env, EnvConfig, KeepGoing, LevelChoice, Outputs, Snapshot};

/// A type-erased batch. The caller checks sizes, actions and indices.
pub trait Envs: Send {
    fn config(&self) -> &EnvConfig;
    /// Rows, columns and planes of one seat's observation. In version 1, they are 0.
    fn shape(&self) -> [usize; 3];
    /// A size that is large enough for the board of any episode.
    fn largest_board(&self) -> Size;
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
    /// Writes the action that one of the game's bots would take for each learner.
    fn advise(&mut self, bot: &str, actions: &mut [u8], keep_going: KeepGoing<'_>);

    /// Starts a new episode in one environment. It writes no observation.
    fn restart(
        &mut self,
        index: usize,
        seed: u64,
        level: LevelChoice<'_>,
        keep_going: KeepGoing<'_>,
    );
    /// Writes what version 1 reports, of the environments that are `wanted`, or of all.
    fn report(&mut self, subject: &Subject, wanted: Option<&[bool]>, out: Observed<'_>);

    fn env(&mut self, index: usize) -> Box<dyn Env + '_>;
    /// Puts an environment in the state of a snapshot, and writes its observations.
    fn restore(&mut self, index: usize, snapshot: &Snapshot, observations: &mut [u8]);
}

pub fn open(config: EnvConfig) -> Box<dyn Envs> {
    struct Opener(Option<EnvConfig>, Option<Box<dyn Envs>>);

    impl Visitor for Opener {
        fn visit<G: Game>(&mut self) {
            let is_of_game =
                |config: &mut EnvConfig| G::ABOUT.id == config.levels[0].source.game.about.id;
            if let Some(config) = self.0.take_if(is_of_game) {
                self.1 = Some(Box::new(Batch::<G>::new(config)));
            }
        }
    }
    let mut opener = Opener(Some(config), None);
    visit_games(&mut opener);
    opener.1.expect("every game is in the catalog")
}

struct Batch<G: Game> {
    config: EnvConfig,
    board: Size,
    /// That of version 0's observations.
    fov: Option<FieldOfView>,
    shards: Vec<Shard<G>>,
    workers: Workers,
    /// How many environments each shard has. The last may have fewer.
    shard_size: usize,
    /// How many actions the level that offers the most has.
    action_count: usize,
    is_ready: bool,
}

impl<G: Game> Batch<G> {
    fn new(config: EnvConfig) -> Self {
        let (board, shard_size) = (config.largest_board(), config.envs.div_ceil(config.threads));
        let fov = config.radius.map_or(FieldOfView::Board(board), FieldOfView::Window);
        let fov = config.v1.is_none().then_some(fov);
        let fixed = load_fixed::<G>(&config.levels);
        let counts = fixed.iter().enumerate().map(|(index, level)| {
            let level = level.clone().unwrap_or_else(|| LoadedLevel::new(&config.levels, index, 0));
            level.game.actions().len()
        });
        let action_count = counts.max().expect("a batch has a level");
        let is_slow =
            board.area() > 1 << 12 || config.levels.iter().any(|level| level.source.is_generated());
        let shard = |_| Shard::new(ShardLevels::new(fixed.clone(), fov), config.learners, is_slow);
        let shards = (0..config.envs.div_ceil(shard_size)).map(shard).collect();
        let workers = Workers::default();
        Self { config, board, fov, shards, workers, shard_size, action_count, is_ready: false }
    }

    fn observation_bytes_per_shard(&self) -> usize {
        self.shard_size * self.config.learners * self.shape().iter().product::<usize>()
    }
}

impl<G: Game> Envs for Batch<G> {
    fn config(&self) -> &EnvConfig {
        &self.config
    }

    fn shape(&self) -> [usize; 3] {
        let shape = |size: Size| [size.rows as usize, size.cols as usize, G::Observer::PLANES];
        self.fov.map(FieldOfView::size).map(shape).unwrap_or_default()
    }

    fn largest_board(&self) -> Size {
        self.board
    }

    fn actions(&self) -> Vec<&'static str> {
        let offered = &G::Action::ALL[..self.action_count];
        offered.iter().map(|&(_, name)| name).collect()
    }

    fn shaping(&self) -> &'static [&'static str] {
        self.config.v1.as_ref().map_or(G::Observer::SHAPING, |v1| v1.schema.shaping)
    }

    fn set_shaping(&mut self, weights: Vec<(usize, f64)>) {
        (self.config.shaping, self.is_ready) = (weights, false);
    }

    fn is_ready(&self) -> bool {
        self.is_ready
    }

    fn reset(&mut self, seeds: &[u64], mut observations: &mut [u8], keep_going: KeepGoing<'_>) {
        let (config, bytes) = (&self.config, self.observation_bytes_per_shard());
        let parts = self.shards.iter_mut().zip(seeds.chunks(self.shard_size));
        self.is_ready = self.workers.run_all(parts.map(|(shard, seeds)| {
            let out = front(&mut observations, bytes);
            move || shard.reset(config, seeds, out, keep_going)
        }));
    }

    fn step(&mut self, actions: &[u8], mut outputs: Outputs<'_>, keep_going: KeepGoing<'_>) {
        let (config, shard_size, bytes) =
            (&self.config, self.shard_size, self.observation_bytes_per_shard());
        let parts = self.shards.iter_mut().zip(actions.chunks(shard_size * config.acting_seats()));
        self.is_ready = self.workers.run_all(parts.map(|(shard, actions)| {
            let outputs = outputs.split_off(bytes, shard_size * config.results_per_env());
            move || shard.step(config, actions, outputs, keep_going)
        }));
    }

    fn advise(&mut self, bot: &str, actions: &mut [u8], keep_going: KeepGoing<'_>) {
        let config = &self.config;
        let parts =
            self.shards.iter_mut().zip(actions.chunks_mut(self.shard_size * config.learners));
        self.workers
            .run_all(parts.map(|(shard, out)| move || shard.advise(config, bot, out, keep_going)));
    }

    fn restart(
        &mut self,
        index: usize,
        seed: u64,
        level: LevelChoice<'_>,
        keep_going: KeepGoing<'_>,
    ) {
        let (shard, index) = (&mut self.shards[index / self.shard_size], index % self.shard_size);
        self.is_ready &= shard.restart(&self.config, index, seed, level, keep_going);
    }

    fn report(&mut self, subject: &Subject, wanted: Option<&[bool]>, mut out: Observed<'_>) {
        let (config, shard_size) = (&self.config, self.shard_size);
        let parts = self.shards.iter_mut().zip((0..config.envs).step_by(shard_size));
        self.workers.run_all(parts.map(|(shard, first)| {
            let out = out.split_off(shard_size.min(config.envs - first), config.envs - first);
            move || {
                shard.report(config, subject, wanted.map(|wanted| &wanted[first..]), out);
                true
            }
        }));
    }

    fn env(&mut self, index: usize) -> Box<dyn Env + '_> {
        Box::new(self.shards[index / self.shard_size].env(&self.config, index % self.shard_size))
    }

    fn restore(&mut self, index: usize, snapshot: &Snapshot, observations: &mut [u8]) {
        let saved = snapshot.0.downcast_ref().expect("the snapshot is of this game");
        self.shards[index / self.shard_size].restore(
            &self.config,
            index % self.shard_size,
            saved,
            observations,
        );
    }
}
