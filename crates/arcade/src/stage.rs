//! From the name of a level to a match that is ready to begin.

use std::path::Path;

use baldosa_core::generator::Difficulty;
use baldosa_core::{BuiltIn, Label, LevelText, Message, PresetContext, Settings, Size, msg};

use crate::{Cabinet, Error, Level, Match, Occupant, Options, files};

/// The game's name for a built-in level that has none of its own, or else the file's.
pub(crate) fn title_by_name(game: Cabinet, name: &str) -> Message {
    if let Some(difficulty) = difficulty_of(name) {
        return msg!("generated-level", difficulty = difficulty.number());
    }
    match game.about.levels.iter().any(|level| level.name == name) {
        true => game.says(&format!("level-{name}")),
        false => Path::new(Path::new(name).file_name().unwrap_or_default()).into(),
    }
}

fn generated_name(difficulty: Difficulty) -> String {
    format!("generated-{difficulty}")
}

fn difficulty_of(name: &str) -> Option<Difficulty> {
    Difficulty::ALL.into_iter().find(|&own| generated_name(own).eq_ignore_ascii_case(name))
}

/// A level as it was chosen: one of a series, built in or from a file.
#[derive(Clone)]
pub struct Stage {
    pub game: Cabinet,
    pub name: String,
    pub is_built_in: bool,
    source: Source,
    place: usize,
    series: usize,
}

#[derive(Clone)]
enum Source {
    Fixed(Level),
    Seeded(fn(u64, &Settings) -> String),
    /// Making one can take a good part of a second.
    Generated(Difficulty),
}

impl From<Level> for Stage {
    fn from(level: Level) -> Self {
        Self {
            game: level.game,
            name: level.name.clone(),
            is_built_in: false,
            source: Source::Fixed(level),
            place: 0,
            series: 1,
        }
    }
}

impl Stage {
    /// All of a game's own levels.
    pub fn built_in(game: Cabinet) -> Vec<Self> {
        (0..game.about.levels.len()).map(|place| Self::built_in_at(game, place)).collect()
    }

    pub(crate) fn built_in_at(game: Cabinet, place: usize) -> Self {
        let (BuiltIn { name, text }, series) = (&game.about.levels[place], game.about.levels.len());
        let source = match *text {
            LevelText::Fixed(text) => {
                Source::Fixed(Level::read(game, name, text).expect("built-in levels are valid"))
            }
            LevelText::Seeded(write) => Source::Seeded(write),
        };
        Self { game, name: (*name).to_owned(), is_built_in: true, source, place, series }
    }

    /// The game's generator at each difficulty, which makes a new level from each seed.
    pub fn generated(game: Cabinet) -> Vec<Self> {
        let stage = |(place, difficulty)| Self {
            game,
            name: generated_name(difficulty),
            is_built_in: false,
            source: Source::Generated(difficulty),
            place,
            series: Difficulty::ALL.len(),
        };
        Difficulty::ALL.into_iter().enumerate().map(stage).collect()
    }

    /// The built-in or generated levels of exactly this name.
    pub fn named(game: Cabinet, name: &str) -> Option<Self> {
        let place = game.about.levels.iter().position(|level| level.name == name);
        let generated = || Self::generated(game).into_iter().find(|own| own.name == name);
        place.map(|place| Self::built_in_at(game, place)).or_else(generated)
    }

    /// The place of the built-in level that `choice` names or numbers.
    pub fn place_of(game: Cabinet, choice: &Path) -> Option<usize> {
        let (levels, choice) = (game.about.levels, choice.to_str()?);
        let by_number =
            || choice.parse::<usize>().ok()?.checked_sub(1).filter(|&place| place < levels.len());
        levels.iter().position(|level| level.name.eq_ignore_ascii_case(choice)).or_else(by_number)
    }

    /// The levels that `--level` means: a built-in or generated one, else a file or a folder.
    pub fn chosen(game: Cabinet, choice: &Path) -> Result<Vec<Self>, Error> {
        if let Some(place) = Self::place_of(game, choice) {
            return Ok(vec![Self::built_in_at(game, place)]);
        }
        if let Some(stage) = Self::named(game, &choice.to_string_lossy().to_ascii_lowercase()) {
            return Ok(vec![stage]);
        }
        if !choice.exists() && choice.components().count() < 2 && choice.extension().is_none() {
            let built_in = game.about.levels.iter().map(|level| level.name.to_owned());
            let known = Message::list(built_in.chain(Difficulty::ALL.map(generated_name)));
            return Err(Error::Usage(msg!("unknown-level", name = choice, known = known)));
        }
        let paths =
            if choice.is_dir() { files::levels_of(game, choice)? } else { vec![choice.to_owned()] };
        let stage = |(place, path): (usize, &std::path::PathBuf)| {
            let level = Level::read(game, &path.to_string_lossy(), &files::read(path)?)?;
            Ok(Self { place, series: paths.len(), ..level.into() })
        };
        paths.iter().enumerate().map(stage).collect()
    }

    /// What to call the level: by the name in its file, the game's name for it, or its path.
    pub fn title(&self) -> Message {
        match &self.source {
            Source::Fixed(level) => level.title(),
            Source::Seeded(_) | Source::Generated(_) => title_by_name(self.game, &self.name),
        }
    }

    /// A seeded level's is that of one written with the default settings.
    pub fn label(&self) -> Label {
        if let Source::Generated(_) = self.source {
            return Label { players: self.game.about.generator.players.clone(), ..Label::SOLO };
        }
        let defaults = Settings::resolve(self.game.about.settings, []).expect("valid defaults");
        self.level(0, &defaults).label()
    }

    pub fn is_generated(&self) -> bool {
        matches!(self.source, Source::Generated(_))
    }

    pub fn is_file(&self) -> bool {
        !self.is_built_in && !self.is_generated()
    }

    pub fn is_seeded(&self) -> bool {
        matches!(self.source, Source::Seeded(_))
    }

    /// Checks the options against the level.
    pub fn prepare(&self, options: &Options) -> Result<Prepared, Error> {
        let about = self.game.about;
        let with_person = options.humans.is_some_and(|humans| humans > 0);
        let presets =
            (about.presets)(PresetContext { with_person, stage: self.place, stages: self.series });
        let presets = presets.iter().map(|(key, value)| (*key, value.as_str()));
        let choices = options.settings.iter().map(|(key, value)| (key.as_str(), value.as_str()));
        let settings =
            Settings::resolve(about.settings, presets.chain(choices)).map_err(Error::Usage)?;
        let seats = options.lineup(about, &self.name, self.label().players)?;
        Ok(Prepared { stage: self.clone(), settings, seats })
    }

    fn level(&self, seed: u64, settings: &Settings) -> Level {
        let text = match self.source {
            Source::Fixed(ref level) => return level.clone(),
            Source::Seeded(write) => write(seed, settings),
            Source::Generated(difficulty) => self.game.generate(seed, difficulty),
        };
        Level::read(self.game, &self.name, &text).expect("a game writes valid levels")
    }
}

/// A stage with its settings and seats: all that a match needs but a seed.
#[derive(Clone)]
pub struct Prepared {
    pub stage: Stage,
    pub settings: Settings,
    pub seats: Vec<Occupant>,
}

impl Prepared {
    pub fn level(&self, seed: u64) -> Level {
        self.stage.level(seed, &self.settings)
    }

    /// A size that holds the board of any seed.
    pub fn largest_board(&self) -> Size {
        match self.stage.source {
            Source::Generated(difficulty) => {
                difficulty.select(self.stage.game.about.generator.largest)
            }
            _ => (self.stage.game.sketch)(&self.level(0).text).expect("a valid level").size(),
        }
    }

    pub fn begin(&self, seed: u64) -> Match {
        Match::new(self.level(seed), self.settings.clone(), self.seats.clone(), seed)
    }
}
