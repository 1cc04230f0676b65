//! The levels of a batch. A fixed level is loaded once, and all threads share it and its tables.

use std::ops::{Index, IndexMut};
use std::sync::Arc;

use baldosa_arcade::{Level, MatchConfig};
use baldosa_core::observe::{FieldOfView, Observer};
use baldosa_core::{Game, Settings};

/// A level that is ready to be played.
pub(crate) struct LoadedLevel<G: Game> {
    pub(crate) game: G,
    pub(crate) level: Level,
    pub(crate) settings: Settings,
    /// Its index in [`EnvConfig::levels`](crate::EnvConfig::levels), if it is one of them.
    pub(crate) index: Option<usize>,
}

impl<G: Game> LoadedLevel<G> {
    pub(crate) fn new(configs: &[MatchConfig], index: usize, seed: u64) -> Arc<Self> {
        Self::of(&configs[index], Some(index), seed)
    }

    pub(crate) fn of(config: &MatchConfig, index: Option<usize>, seed: u64) -> Arc<Self> {
        let (level, settings) = (config.level(seed), config.settings.clone());
        let parsed = level.downcast::<G>().expect("a batch has levels of one game");
        Arc::new(Self {
            game: G::new(parsed, &settings, config.seats.len()),
            level,
            settings,
            index,
        })
    }
}

/// The level on which an episode is to be played.
#[derive(Clone, Copy)]
pub enum LevelChoice<'a> {
    /// The one of the batch's levels that the seed picks.
    BySeed,
    Listed(usize),
    /// A level that is not one of the batch's, but has the same game and seats.
    Other(&'a MatchConfig),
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
    /// Version 1 has none.
    pub(crate) observer: Option<G::Observer>,
}

/// A position in [`ShardLevels`].
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct LevelId(u32);

/// The fixed levels that a shard has played so far, and the latest that was made for each
/// environment.
pub(crate) struct ShardLevels<G: Game> {
    fixed: FixedLevels<G>,
    fov: Option<FieldOfView>,
    observed: Vec<ObservedLevel<G>>,
    id_of_fixed: Vec<Option<LevelId>>,
    id_of_env: Vec<Option<LevelId>>,
}

impl<G: Game> ShardLevels<G> {
    pub(crate) fn new(fixed: FixedLevels<G>, fov: Option<FieldOfView>) -> Self {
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

    /// Keeps a level that was made for one episode, in place of this environment's previous one.
    pub(crate) fn set_own(&mut self, env: usize, loaded: Arc<LoadedLevel<G>>) -> LevelId {
        self.id_of_env.resize(self.id_of_env.len().max(env + 1), None);
        let id = self.put(self.id_of_env[env], loaded);
        *self.id_of_env[env].insert(id)
    }

    #[cold]
    fn put(&mut self, old: Option<LevelId>, loaded: Arc<LoadedLevel<G>>) -> LevelId {
        let level = ObservedLevel {
            observer: self.fov.map(|fov| G::Observer::new(&loaded.game, fov)),
            loaded,
        };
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
