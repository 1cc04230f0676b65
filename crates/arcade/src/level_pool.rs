//! A pool of generated levels, for training.

use baldosa_core::generator::Difficulty;
use baldosa_core::{Rng, Stream};

use crate::GameEntry;

/// The most levels in a pool.
pub const MAX_POOL: u32 = 1_000_000;

/// An endless series of levels, of which a pool is the start.
#[derive(Clone, Copy)]
pub struct LevelPool {
    pub game: GameEntry,
    pub difficulty: Difficulty,
    pub seed: u64,
    /// Whether bots must win each level, which takes about a hundred times as long.
    pub is_proved: bool,
}

impl LevelPool {
    /// The file name of a level. A folder of them is played in the order of their indices.
    pub fn name(&self, index: u32) -> String {
        let (about, number) = (self.game.about, index + 1);
        match &about.folder {
            Some(rule) => rule.pattern.replace('N', &number.to_string()),
            None => format!("level-{number}.{}", about.editor.extension),
        }
    }

    pub fn text(&self, index: u32) -> String {
        // The seed is scrambled, so that the pools of nearby seeds share no level.
        let seed = Rng::new(self.seed, Stream::Level).seed() + u64::from(index);
        match self.is_proved {
            true => self.game.generate(seed, self.difficulty),
            false => self.game.generate_unproved(seed, self.difficulty),
        }
    }
}
