//! The levels of a batch. A fixed level is loaded once, and all threads share it and its tables.

use std::ops::{Index, IndexMut};
use std::sync::Arc;

use baldosa_arcade::{Level, MatchConfig};
use baldosa_core::Game;
use baldosa_core::observe::{FieldOfView, Observer};

/// A level that is ready to be played.
pub(crate) struct LoadedLevel<G: Game> {
    pub(crate) game: G,
    pub(crate) level: Level,
    /// Its index in [`EnvConfig::levels`](crate::EnvConfig::levels).
    pub(crate) index: usize,
}

impl<G: Game> LoadedLevel<G> {
    pub(crate) fn new(configs: &[MatchConfig], index: usize, seed: u64) -> Arc<Self> {
        let (config, level) = (&configs[index], configs[index].level(seed));
        let parsed = level.downcast::<G>().expect("a batch has levels of one game");
        Arc::new(Self { game: G::new(parsed, &config.settings, config.seats.len()), level, index })
    }
}

/// An item for each level of a batch, which is `None` if the level is made from each seed.
pub(crate) type FixedLevels<G> = Arc<[Option<Arc<LoadedLevel<G>>>]>;

pub(crate) fn load_fixed<G: Game>(configs: &[MatchConfig]) -> FixedLevels<G> {
    let load = |(index, MatchConfig { source, .. }): (usize, &MatchConfig)| {
        let is_fixed = !source.is_seeded() && !source.is_generated();
        is_fixed.then(|| LoadedLevel::new(configs, index, 0))
    };
    configs.iter().enumerate().map(load).collect()
}

/// A level, and this thread's own observer of it.
pub(crate) struct ObservedLevel<G: Game> {
    pub(crate) loaded: Arc<LoadedLevel<G>>,
    pub(crate) observer: G::Observer,
}

/// A position in [`ShardLevels`].
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct LevelId(u32);

/// The fixed levels that a shard has played so far, and each environment's latest seeded one.
pub(crate) struct ShardLevels<G: Game> {
    fixed: FixedLevels<G>,
    fov: FieldOfView,
    observed: Vec<ObservedLevel<G>>,
    id_of_fixed: Vec<Option<LevelId>>,
    id_of_env: Vec<Option<LevelId>>,
}

impl<G: Game> ShardLevels<G> {
    pub(crate) fn new(fixed: FixedLevels<G>, fov: FieldOfView) -> Self {
        let id_of_fixed = vec![None; fixed.len()];
        Self { fixed, fov, observed: Vec::new(), id_of_fixed, id_of_env: Vec::new() }
    }

    /// The batch's level with this index, unless it is made from each seed.
    #[inline]
    pub(crate) fn fixed(&mut self, index: usize) -> Option<LevelId> {
        if self.id_of_fixed[index].is_none() {
            self.id_of_fixed[index] = Some(self.put(None, self.fixed[index].clone()?));
        }
        self.id_of_fixed[index]
    }

    /// Keeps a level that was made from a seed, in place of this environment's previous one.
    pub(crate) fn set_seeded(&mut self, env: usize, loaded: Arc<LoadedLevel<G>>) -> LevelId {
        self.id_of_env.resize(self.id_of_env.len().max(env + 1), None);
        let id = self.put(self.id_of_env[env], loaded);
        *self.id_of_env[env].insert(id)
    }

    #[cold]
    fn put(&mut self, old: Option<LevelId>, loaded: Arc<LoadedLevel<G>>) -> LevelId {
        let level = ObservedLevel { observer: G::Observer::new(&loaded.game, self.fov), loaded };
        match old {
            Some(id) => self[id] = level,
            None => self.observed.push(level),
        }
        old.unwrap_or(LevelId(self.observed.len() as u32 - 1))
    }
}

impl<G: Game> Index<LevelId> for ShardLevels<G> {
    type Output = ObservedLevel<G>;

    #[inline]
    fn index(&self, id: LevelId) -> &ObservedLevel<G> {
        &self.observed[id.0 as usize]
    }
}

impl<G: Game> IndexMut<LevelId> for ShardLevels<G> {
    #[inline]
    fn index_mut(&mut self, id: LevelId) -> &mut ObservedLevel<G> {
        &mut self.observed[id.0 as usize]
    }
}
