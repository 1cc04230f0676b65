//! From the name of a level to a match that is ready to begin.

use std::path::Path;
use std::sync::Arc;

use baldosa_core::{BuiltIn, Diagnostics, Label, LevelText, Message, Occasion, Settings, msg};

use crate::play::Layout;
use crate::{Cabinet, Error, Faults, Match, Occupant, Options, files};

/// A valid level, with the text that it was read from.
#[derive(Clone)]
pub struct Level {
    pub game: Cabinet,
    pub name: String,
    pub text: Arc<str>,
    pub(crate) layout: Arc<dyn Layout>,
}

impl Level {
    /// Reads a level. Its faults are all there is to show, warnings too, whether or not it is valid.
    pub fn check(game: Cabinet, name: &str, text: &str) -> (Option<Self>, Faults) {
        let mut diagnostics = Diagnostics::default();
        let layout = (game.read)(text, &mut diagnostics);
        let mut faults = Faults { name: name.to_owned(), ..Faults::default() };
        if diagnostics.iter().next().is_some() {
            let marks_cells = diagnostics.iter().any(|diagnostic| !diagnostic.cells.is_empty());
            let board = if marks_cells { (game.sketch)(text) } else { None };
            faults = Faults { text: text.to_owned(), diagnostics, board, ..faults };
        }
        (
            layout.map(|layout| Self { game, name: name.to_owned(), text: text.into(), layout }),
            faults,
        )
    }

    pub(crate) fn read(game: Cabinet, name: &str, text: &str) -> Result<Self, Error> {
        let (level, faults) = Self::check(game, name, text);
        level.ok_or_else(|| Error::Invalid(Box::new(faults)))
    }

    pub fn label(&self) -> Label {
        self.layout.label()
    }

    pub fn title(&self) -> Message {
        self.label().title.unwrap_or_else(|| title_by_name(self.game, &self.name))
    }

    /// Its title, after its game's name.
    pub fn heading(&self) -> Message {
        msg!("title", game = self.game.says("name"), level = self.title())
    }
}

/// The game's name for a built-in level that has none of its own, or else the file's.
fn title_by_name(game: Cabinet, name: &str) -> Message {
    match game.about.levels.iter().any(|level| level.name == name) {
        true => game.says(&format!("level-{name}")),
        false => Path::new(Path::new(name).file_name().unwrap_or_default()).into(),
    }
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

    /// The place of the built-in level that `choice` names or numbers.
    pub fn place_of(game: Cabinet, choice: &Path) -> Option<usize> {
        let (levels, choice) = (game.about.levels, choice.to_str()?);
        let by_number =
            || choice.parse::<usize>().ok()?.checked_sub(1).filter(|&place| place < levels.len());
        levels.iter().position(|level| level.name.eq_ignore_ascii_case(choice)).or_else(by_number)
    }

    /// The levels that `--level` means: a built-in name or number, else a file or a folder.
    pub fn chosen(game: Cabinet, choice: &Path) -> Result<Vec<Self>, Error> {
        if let Some(place) = Self::place_of(game, choice) {
            return Ok(vec![Self::built_in_at(game, place)]);
        }
        if !choice.exists() && choice.components().count() < 2 && choice.extension().is_none() {
            let known = Message::list(game.about.levels.iter().map(|level| level.name));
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
            Source::Seeded(_) => title_by_name(self.game, &self.name),
        }
    }

    /// A seeded level's is that of one written with the default settings.
    pub fn label(&self) -> Label {
        let defaults = Settings::resolve(self.game.about.settings, []).expect("valid defaults");
        self.level(0, &defaults).label()
    }

    pub fn is_seeded(&self) -> bool {
        matches!(self.source, Source::Seeded(_))
    }

    /// Checks the options against the level.
    pub fn prepare(&self, options: &Options) -> Result<Prepared, Error> {
        let about = self.game.about;
        let with_person = options.humans.is_some_and(|humans| humans > 0);
        let presets =
            (about.presets)(Occasion { with_person, stage: self.place, stages: self.series });
        let presets = presets.iter().map(|(key, value)| (*key, value.as_str()));
        let choices = options.settings.iter().map(|(key, value)| (key.as_str(), value.as_str()));
        let settings =
            Settings::resolve(about.settings, presets.chain(choices)).map_err(Error::Usage)?;
        let seats = options.lineup(about, &self.name, self.level(0, &settings).label().players)?;
        Ok(Prepared { stage: self.clone(), settings, seats })
    }

    fn level(&self, seed: u64, settings: &Settings) -> Level {
        match &self.source {
            Source::Fixed(level) => level.clone(),
            Source::Seeded(write) => Level::read(self.game, &self.name, &write(seed, settings))
                .expect("seeded levels are valid"),
        }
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

    pub fn begin(&self, seed: u64) -> Match {
        Match::new(self.level(seed), self.settings.clone(), self.seats.clone(), seed)
    }
}
