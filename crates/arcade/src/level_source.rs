//! From the name of a level to a match that is ready to begin.

use std::path::Path;
use std::sync::{Arc, OnceLock};

use baldosa_core::generator::Difficulty;
use baldosa_core::scene::Board;
use baldosa_core::{BuiltIn, Label, LevelText, Message, Mode, PresetContext, Settings, Size, msg};

use crate::level::{default_title, generated_name};
use crate::{DAILY, Daily, Date, Error, GameEntry, Level, MatchConfig, Options, WorldEntry};

/// A level that a user can choose: a fixed one, or one that is made anew from each seed.
#[derive(Clone)]
pub struct LevelSource {
    pub game: GameEntry,
    pub name: String,
    kind: Kind,
    /// Where a built-in level belongs.
    pub world: Option<WorldEntry>,
    mode: Option<&'static Mode>,
    /// Its index in its series, and the length of the series. Presets may depend on both.
    index: usize,
    count: usize,
    /// Whether settings have [reshaped](baldosa_core::Game::reshape) its fixed level.
    is_reshaped: bool,
}

#[derive(Clone)]
enum Kind {
    Fixed(Level),
    Seeded(fn(u64, &Settings) -> String),
    /// Making one can take a good part of a second.
    Generated(Difficulty),
    /// Its text is generated when it is first needed.
    Daily(Daily, Arc<OnceLock<String>>),
}

impl From<Level> for LevelSource {
    fn from(level: Level) -> Self {
        Self::new(level.game, level.name.clone(), Kind::Fixed(level))
    }
}

impl LevelSource {
    fn new(game: GameEntry, name: String, kind: Kind) -> Self {
        Self { game, name, kind, world: None, mode: None, index: 0, count: 1, is_reshaped: false }
    }

    /// All of a game's built-in levels.
    pub fn built_in(game: GameEntry) -> Vec<Self> {
        (0..game.about.levels.len()).map(|index| Self::built_in_at(game, index)).collect()
    }

    /// The levels that bots play when the user names none. Where seats compete, that is the first.
    pub fn usual(game: GameEntry) -> Vec<Self> {
        if game.is_per_seat { vec![Self::built_in_at(game, 0)] } else { Self::built_in(game) }
    }

    pub fn built_in_at(game: GameEntry, index: usize) -> Self {
        let (BuiltIn { name, text }, world) = (&game.about.levels[index], game.world_of(index));
        let kind = match *text {
            LevelText::Fixed(text) => {
                Kind::Fixed(Level::read(game, name, text).expect("built-in levels are valid"))
            }
            LevelText::Seeded(write) => Kind::Seeded(write),
        };
        let (index, count) = (index - world.levels.start, world.levels.len());
        Self { index, count, world: Some(world), ..Self::new(game, (*name).to_owned(), kind) }
    }

    pub fn modes(game: GameEntry) -> Vec<Self> {
        let source = |mode: &'static Mode| {
            let level = Level::read(game, mode.name, mode.text).expect("a mode's level is valid");
            Self { mode: Some(mode), ..level.into() }
        };
        game.modes.iter().map(source).collect()
    }

    /// Today's level, under the name `daily`.
    pub fn of_today(game: GameEntry, date: Date) -> Self {
        Self { name: DAILY.to_owned(), ..Self::of_day(Daily { game, date }) }
    }

    /// It has the presets of a generated level of the middle difficulty.
    fn of_day(daily: Daily) -> Self {
        let (count, kind) = (Difficulty::ALL.len(), Kind::Daily(daily, Arc::default()));
        Self { index: count / 2, count, ..Self::new(daily.game, daily.name(), kind) }
    }

    /// The game's generator at each difficulty, which makes a new level from each seed.
    pub fn generated(game: GameEntry) -> Vec<Self> {
        let source = |(index, difficulty)| Self {
            index,
            count: Difficulty::ALL.len(),
            ..Self::new(game, generated_name(difficulty), Kind::Generated(difficulty))
        };
        Difficulty::ALL.into_iter().enumerate().map(source).collect()
    }

    /// The level of exactly this name, unless it is a file or depends on today's date.
    pub fn named(game: GameEntry, name: &str) -> Option<Self> {
        let index = game.about.levels.iter().position(|level| level.name == name);
        let mut others = [Self::generated, Self::modes].into_iter().flat_map(|list| list(game));
        (index.map(|index| Self::built_in_at(game, index)))
            .or_else(|| others.find(|source| source.name == name))
            .or_else(|| Daily::named(game, name).map(Self::of_day))
    }

    /// Like [`Self::named`], but it also knows the name `daily`.
    pub fn named_on(today: Date, game: GameEntry, name: &str) -> Option<Self> {
        Self::named(game, name).or_else(|| (name == DAILY).then(|| Self::of_today(game, today)))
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
            Kind::Daily(daily, _) => daily.title(),
        }
    }

    /// For a seeded level, this is the label of one made with the default settings.
    pub fn label(&self) -> Label {
        if let Kind::Generated(_) | Kind::Daily(..) = self.kind {
            return Label { players: self.game.about.generator.players.clone(), ..Label::SOLO };
        }
        let defaults = Settings::resolve(self.game.about.settings, []).expect("valid defaults");
        self.level(0, &defaults.with_rules(self.game.about.rules)).label()
    }

    /// See [`Game::trophy`](baldosa_core::Game::trophy).
    pub fn trophy(&self) -> Option<Board> {
        if let Kind::Fixed(level) = &self.kind { level.parsed.trophy() } else { None }
    }

    pub fn is_generated(&self) -> bool {
        matches!(self.kind, Kind::Generated(_))
    }

    pub fn is_file(&self) -> bool {
        matches!(self.kind, Kind::Fixed(_)) && self.world.is_none() && self.mode.is_none()
    }

    pub fn daily(&self) -> Option<Daily> {
        if let Kind::Daily(daily, _) = self.kind { Some(daily) } else { None }
    }

    /// A name that will mean the same level tomorrow.
    pub fn lasting_name(&self) -> String {
        self.daily().map_or_else(|| self.name.clone(), Daily::name)
    }

    /// Whether a win is saved as progress. A daily level counts only on its own day.
    pub fn earns_stars(&self) -> bool {
        self.world.is_some() || self.daily().is_some() && self.name == DAILY
    }

    pub fn is_seeded(&self) -> bool {
        matches!(self.kind, Kind::Seeded(_))
    }

    /// Whether the game's [`level_settings`](baldosa_core::About::level_settings) apply to it.
    pub fn takes_level_settings(&self) -> bool {
        match &self.kind {
            Kind::Fixed(level) => {
                self.is_reshaped
                    || level.parsed.reshape(&self.game.about.default_settings()).is_some()
            }
            _ => self.is_seeded(),
        }
    }

    /// The name of a built-in level that [takes them](Self::takes_level_settings).
    pub fn example_of_level_settings(game: GameEntry) -> String {
        let mut levels = Self::built_in(game).into_iter().chain(Self::generated(game));
        levels.find(Self::takes_level_settings).map(|level| level.name).unwrap_or_default()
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
            Kind::Seeded(_) | Kind::Generated(_) | Kind::Daily(..) => Vec::new(),
        });
        let presets = presets.chain(self.mode.iter().flat_map(|mode| mode.presets).copied());
        let choices = options.settings.iter().map(|(key, value)| (key.as_str(), value.as_str()));
        let settings =
            Settings::resolve(about.settings, presets.chain(choices)).map_err(Error::Usage)?;
        let mut source = self.clone();
        if let Kind::Fixed(level) = &mut source.kind {
            let reshaped = level.parsed.reshape(&settings);
            source.is_reshaped |= reshaped.is_some();
            *level = match reshaped {
                Some(text) => Level::read_structure(self.game, &self.name, &text, rules)?,
                None => level.under_rules(rules)?,
            };
        }
        let seats = options.lineup(self.game, &source.name, source.label().players)?;
        Ok(MatchConfig { source, settings: settings.with_rules(rules), seats })
    }

    /// A size that is large enough for the board of any seed.
    pub(crate) fn largest_board(&self, settings: &Settings) -> Size {
        match self.kind {
            Kind::Generated(difficulty) => difficulty.select(self.game.about.generator.largest),
            _ => (self.game.sketch)(&self.level(0, settings).text).expect("a valid level").size(),
        }
    }

    pub(crate) fn level(&self, seed: u64, settings: &Settings) -> Level {
        let text = match self.kind {
            Kind::Fixed(ref level) => return level.clone(),
            Kind::Seeded(write) => write(seed, settings),
            Kind::Generated(difficulty) => self.game.generate(seed, difficulty),
            Kind::Daily(daily, ref text) => {
                text.get_or_init(|| self.game.generate(daily.seed(), Difficulty::MIDDLE)).clone()
            }
        };
        Level::read_structure(self.game, &self.name, &text, settings.rules())
            .expect("a game makes levels that every version of its rules can read")
    }
}
