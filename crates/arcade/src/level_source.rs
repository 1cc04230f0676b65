//! From the name of a level to a match that is ready to begin.

use std::path::Path;

use baldosa_core::generator::Difficulty;
use baldosa_core::{BuiltIn, Label, LevelText, Message, PresetContext, Settings, Size, msg};

use crate::level::{default_title, generated_name};
use crate::{Error, GameEntry, Level, Match, Occupant, Options};

/// A level that a user can choose: a fixed one, or one that is made anew from each seed.
#[derive(Clone)]
pub struct LevelSource {
    pub game: GameEntry,
    pub name: String,
    pub is_built_in: bool,
    kind: Kind,
    /// Its index in its series, and the length of the series. Presets may depend on both.
    index: usize,
    count: usize,
}

#[derive(Clone)]
enum Kind {
    Fixed(Level),
    Seeded(fn(u64, &Settings) -> String),
    /// Making one can take a good part of a second.
    Generated(Difficulty),
}

impl From<Level> for LevelSource {
    fn from(level: Level) -> Self {
        Self {
            game: level.game,
            name: level.name.clone(),
            is_built_in: false,
            kind: Kind::Fixed(level),
            index: 0,
            count: 1,
        }
    }
}

impl LevelSource {
    /// All of a game's built-in levels.
    pub fn built_in(game: GameEntry) -> Vec<Self> {
        (0..game.about.levels.len()).map(|index| Self::built_in_at(game, index)).collect()
    }

    pub fn built_in_at(game: GameEntry, index: usize) -> Self {
        let (BuiltIn { name, text }, count) = (&game.about.levels[index], game.about.levels.len());
        let kind = match *text {
            LevelText::Fixed(text) => {
                Kind::Fixed(Level::read(game, name, text).expect("built-in levels are valid"))
            }
            LevelText::Seeded(write) => Kind::Seeded(write),
        };
        Self { game, name: (*name).to_owned(), is_built_in: true, kind, index, count }
    }

    /// The game's generator at each difficulty, which makes a new level from each seed.
    pub fn generated(game: GameEntry) -> Vec<Self> {
        let source = |(index, difficulty)| Self {
            game,
            name: generated_name(difficulty),
            is_built_in: false,
            kind: Kind::Generated(difficulty),
            index,
            count: Difficulty::ALL.len(),
        };
        Difficulty::ALL.into_iter().enumerate().map(source).collect()
    }

    /// The built-in or generated levels of exactly this name.
    pub fn named(game: GameEntry, name: &str) -> Option<Self> {
        let index = game.about.levels.iter().position(|level| level.name == name);
        let generated = || Self::generated(game).into_iter().find(|source| source.name == name);
        index.map(|index| Self::built_in_at(game, index)).or_else(generated)
    }

    /// The index of the built-in level that `choice` names or numbers.
    pub fn index_of(game: GameEntry, choice: &Path) -> Option<usize> {
        let (levels, choice) = (game.about.levels, choice.to_str()?);
        let by_number =
            || choice.parse::<usize>().ok()?.checked_sub(1).filter(|&index| index < levels.len());
        levels.iter().position(|level| level.name.eq_ignore_ascii_case(choice)).or_else(by_number)
    }

    /// Levels from files, as one series in the order given.
    pub fn series(levels: Vec<Level>) -> Vec<Self> {
        let count = levels.len();
        let source = |(index, level): (usize, Level)| Self { index, count, ..level.into() };
        levels.into_iter().enumerate().map(source).collect()
    }

    /// What to call the level: by the name in its file, the game's name for it, or its path.
    pub fn title(&self) -> Message {
        match &self.kind {
            Kind::Fixed(level) => level.title(),
            Kind::Seeded(_) | Kind::Generated(_) => default_title(self.game, &self.name),
        }
    }

    /// For a seeded level, this is the label of one made with the default settings.
    pub fn label(&self) -> Label {
        if let Kind::Generated(_) = self.kind {
            return Label { players: self.game.about.generator.players.clone(), ..Label::SOLO };
        }
        let defaults = Settings::resolve(self.game.about.settings, []).expect("valid defaults");
        self.level(0, &defaults.with_rules(self.game.about.rules)).label()
    }

    pub fn is_generated(&self) -> bool {
        matches!(self.kind, Kind::Generated(_))
    }

    pub fn is_file(&self) -> bool {
        !self.is_built_in && !self.is_generated()
    }

    pub fn is_seeded(&self) -> bool {
        matches!(self.kind, Kind::Seeded(_))
    }

    /// Checks the options against the level.
    pub fn configure(&self, options: &Options) -> Result<MatchConfig, Error> {
        let about = self.game.about;
        let rules = options.rules.unwrap_or(about.rules);
        if !(1..=about.rules).contains(&rules) {
            let (game, known) = (about.id, Message::list(1..=about.rules));
            return Err(Error::Usage(msg!(
                "unknown-rules",
                version = rules,
                game = game,
                known = known
            )));
        }
        let with_person = options.humans.is_some_and(|humans| humans > 0);
        let presets =
            (about.presets)(PresetContext { with_person, stage: self.index, stages: self.count });
        let presets = presets.iter().map(|(key, value)| (*key, value.as_str()));
        let presets = presets.chain(match &self.kind {
            Kind::Fixed(level) => level.reading.presets.clone(),
            Kind::Seeded(_) | Kind::Generated(_) => Vec::new(),
        });
        let choices = options.settings.iter().map(|(key, value)| (key.as_str(), value.as_str()));
        let settings =
            Settings::resolve(about.settings, presets.chain(choices)).map_err(Error::Usage)?;
        let mut source = self.clone();
        if let Kind::Fixed(level) = &mut source.kind {
            *level = level.under_rules(rules)?;
        }
        let seats = options.lineup(about, &source.name, source.label().players)?;
        Ok(MatchConfig { source, settings: settings.with_rules(rules), seats })
    }

    fn level(&self, seed: u64, settings: &Settings) -> Level {
        let text = match self.kind {
            Kind::Fixed(ref level) => return level.clone(),
            Kind::Seeded(write) => write(seed, settings),
            Kind::Generated(difficulty) => self.game.generate(seed, difficulty),
        };
        Level::read_structure(self.game, &self.name, &text, settings.rules())
            .expect("a game makes levels that every version of its rules can read")
    }
}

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
        match self.source.kind {
            Kind::Generated(difficulty) => {
                difficulty.select(self.source.game.about.generator.largest)
            }
            _ => (self.source.game.sketch)(&self.level(0).text).expect("a valid level").size(),
        }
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

    pub fn start(&self, seed: u64) -> Match {
        Match::new(self.level(seed), self.settings.clone(), self.seats.clone(), seed)
    }
}
