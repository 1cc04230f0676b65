//! A game's built-in levels, in their worlds, and which of them are open.

use std::ops::Range;

use baldosa_core::{Campaign, Message, World, msg};

use crate::store::Progress;
use crate::{GameEntry, LevelSource};

/// The id of the only world of a game that declares none.
const CAMPAIGN: &str = "campaign";

/// One world of a game.
#[derive(Clone, Debug)]
pub struct WorldEntry {
    game: GameEntry,
    pub id: &'static str,
    /// Its place among the game's worlds, from 0.
    pub index: usize,
    /// The indices of its built-in levels.
    pub levels: Range<usize>,
}

impl WorldEntry {
    pub fn name(&self) -> Message {
        match self.game.worlds {
            [] => msg!("the-campaign"),
            _ => self.game.message(&format!("world-{}", self.id)),
        }
    }

    pub fn sources(&self) -> Vec<LevelSource> {
        self.levels.clone().map(|index| LevelSource::built_in_at(self.game, index)).collect()
    }
}

impl GameEntry {
    /// There is always at least one.
    pub fn worlds(self) -> Vec<WorldEntry> {
        let whole = [World::new(CAMPAIGN, self.about.levels.len())];
        let mut end = 0;
        let entry = |(index, world): (usize, &World)| {
            end += world.levels;
            WorldEntry { game: self, id: world.id, index, levels: end - world.levels..end }
        };
        let worlds = if self.worlds.is_empty() { &whole } else { self.worlds };
        worlds.iter().enumerate().map(entry).collect()
    }

    pub fn world_named(self, id: &str) -> Option<WorldEntry> {
        self.worlds().into_iter().find(|world| world.id == id)
    }

    /// The world of the built-in level at this index.
    pub(crate) fn world_of(self, level: usize) -> WorldEntry {
        let world = self.worlds().into_iter().find(|world| world.levels.contains(&level));
        world.expect("the worlds cover every level")
    }

    /// The stars earned on each built-in level, or `None` for one that is still locked.
    pub fn stars(self, progress: &[Progress]) -> Vec<Option<u8>> {
        let earned = |level: usize| self.stars_on(self.about.levels[level].name, progress);
        let is_open = |level: usize| match self.about.campaign {
            Campaign::Open => true,
            Campaign::Continuous if self.world_of(level).levels.start == level => true,
            _ => level == 0 || earned(level - 1) > 0 || earned(level) > 0,
        };
        (0..self.about.levels.len()).map(|level| is_open(level).then(|| earned(level))).collect()
    }

    pub(crate) fn stars_on(self, level: &str, progress: &[Progress]) -> u8 {
        let done = progress.iter().find(|done| done.game == self.about.id && done.level == level);
        done.map_or(0, |done| done.stars)
    }
}
