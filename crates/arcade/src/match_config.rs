//! A level with its settings and seats, from which matches are started.

use baldosa_core::{Settings, Size};

use crate::external::Failure;
use crate::{Level, LevelSource, Match, Occupant};

/// Everything that a match needs except its seed.
#[derive(Clone)]
pub struct MatchConfig {
    pub source: LevelSource,
    pub settings: Settings,
    pub seats: Vec<Occupant>,
}

impl MatchConfig {
    pub fn level(&self, seed: u64) -> Level {
        self.source.level(seed, &self.settings)
    }

    /// A size that is large enough for the board of any seed.
    pub fn largest_board(&self) -> Size {
        self.source.largest_board(&self.settings)
    }

    /// Changes settings, to values that the game itself has offered.
    pub fn set(&mut self, changes: &[(&str, &str)]) {
        let old = Vec::from_iter(self.settings.iter().map(|(key, value)| (key, value.to_string())));
        let choices =
            old.iter().map(|(key, value)| (*key, value.as_str())).chain(changes.iter().copied());
        let settings = Settings::resolve(self.source.game.about.settings, choices);
        self.settings = settings.expect("valid settings").with_rules(self.settings.rules());
    }

    /// If `level` is what a built-in level is for `seed`, the config to play that built-in level
    /// with the same settings and seats, under the latest rules.
    pub fn as_built_in(&self, level: &Level, seed: u64) -> Option<Self> {
        let about = level.game.about;
        let index = about.levels.iter().position(|built_in| built_in.name == level.name)?;
        let (source, settings) = (
            LevelSource::built_in_at(level.game, index),
            self.settings.clone().with_rules(about.rules),
        );
        let config = Self { source, settings, seats: self.seats.clone() };
        (config.level(seed).plain_text() == level.plain_text()).then_some(config)
    }

    /// Plays one tick, and returns the failure of an external bot that cannot do even that.
    pub fn try_out(&self, seed: u64) -> Option<Failure> {
        let mut game = self.start(seed);
        game.finish(1);
        game.failure
    }

    pub fn start(&self, seed: u64) -> Match {
        Match::new(self.level(seed), self.settings.clone(), self.seats.clone(), seed)
    }
}
