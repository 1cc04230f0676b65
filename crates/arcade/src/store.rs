//! The interface to saved data: rankings, progress and replays.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use baldosa_core::{Message, Settings, msg};
use serde::{Deserialize, Serialize};

use crate::{Error, GameEntry, LevelSource, Replay};

/// How many games a ranking shows.
pub const RANKED: usize = 5;
/// The most characters in a player's name.
pub const LONGEST_NAME: usize = 14;
/// In a ranking's settings, the key whose value is the bot that did the players' work.
pub const ASSIST: &str = "assist";

/// Each error is a message for the player. Play goes on after it.
pub trait Store {
    /// Adds a game to a ranking, and returns its id.
    fn add_entry(&mut self, ranking: &Ranking, entry: &Entry) -> Result<i64, Message>;
    fn rename_entry(&mut self, id: i64, name: &str) -> Result<(), Message>;
    /// The name on the latest entry that names one person. A team's names are joined by commas.
    fn last_name(&self) -> Result<String, Message>;
    /// The best games of a ranking: by score, then by time, then the earlier first.
    fn best(&self, ranking: &Ranking) -> Result<Vec<Entry>, Message>;
    /// All the games of a ranking, in the order in which they were added.
    fn entries(&self, ranking: &Ranking) -> Result<Vec<Entry>, Message>;
    /// Every ranking that has a game, the latest played first.
    fn rankings(&self) -> Result<Vec<Ranking>, Message>;

    /// Keeps the best of what is stored and what is given.
    fn add_progress(&mut self, progress: &Progress) -> Result<(), Message>;
    fn progress(&self) -> Result<Vec<Progress>, Message>;

    /// Keeps a replay under a new name.
    fn add_replay(&mut self, replay: &Replay) -> Result<PathBuf, Message>;
    /// Replaces a replay with a longer one of the same match.
    fn replace_replay(&mut self, path: &Path, replay: &Replay) -> Result<(), Message>;
    /// Keeps a replay from another store under its name, or a new one if a different replay has
    /// that name. If it is already there, nothing changes.
    fn import_replay(&mut self, name: &str, text: &str) -> Result<(), Message>;
    /// The latest first.
    fn replays(&self) -> Result<Vec<PathBuf>, Message>;
    /// When one of `replays` was played, as RFC 3339, if that is known.
    fn played_at(&self, _replay: &Path) -> Option<String> {
        None
    }
    /// The text of one of `replays`.
    fn read_replay(&self, path: &Path) -> Result<String, Error>;
}

/// A store that several threads use in turn.
#[derive(Clone)]
pub struct SharedStore(Arc<Mutex<dyn Store + Send>>);

impl SharedStore {
    pub fn new(store: impl Store + Send + 'static) -> Self {
        Self(Arc::new(Mutex::new(store)))
    }

    /// The lock ignores poisoning, so that a panic in one thread does not stop the others saving.
    pub fn lock(&self) -> MutexGuard<'_, dyn Store + Send + 'static> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// A saved replay's name begins with the local time in this format.
pub const REPLAY_TIME_FORMAT: &str = "%Y-%m-%d-%H%M%S";

/// What a saved replay is called on screen.
pub fn replay_name(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}

/// Identifies a ranking. Games are ranked together if they differ in nothing but `level`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Ranking {
    pub game: String,
    pub level: String,
    /// The SHA-256 of the level's text, or of a campaign's texts. For a level that is made anew
    /// from each seed, it is that of the level's name.
    pub digest: String,
    pub rules: u32,
    pub settings: BTreeMap<String, String>,
    pub players: u32,
}

impl Ranking {
    /// Whether `stored` is this same ranking, saved before the game had some of its settings.
    /// Those settings must be at their defaults here.
    pub fn continues(&self, stored: &Self) -> bool {
        let defaults = GameEntry::named(&self.game).ok();
        let defaults = defaults.and_then(|game| Settings::resolve(game.about.settings, []).ok());
        let is_default = |key: &str, value: &str| {
            let mut defaults = defaults.iter().flat_map(Settings::iter);
            defaults.any(|default| default.0 == key && default.1.to_string() == value)
        };
        let mut settings = self.settings.clone();
        settings.retain(|key, value| stored.settings.contains_key(key) || !is_default(key, value));
        *stored == Self { settings, level: stored.level.clone(), ..self.clone() }
    }

    /// This ranking, with the settings that it already has in a store that holds `stored`.
    pub(crate) fn as_stored(&self, stored: &[Self]) -> Self {
        let earlier = stored.iter().find(|old| self.continues(old)).unwrap_or(self);
        Self { settings: earlier.settings.clone(), ..self.clone() }
    }

    pub fn title(&self) -> Message {
        let entry = GameEntry::named(&self.game).ok();
        let known = entry.and_then(|game| {
            let level = LevelSource::named(game, &self.level).map(|source| source.title());
            level.or_else(|| Some(game.world_named(&self.level)?.name()))
        });
        let game = entry.map_or_else(|| self.game.as_str().into(), |game| game.message("name"));
        let level = known.unwrap_or_else(|| self.level.as_str().into());
        let title = msg!("ranking-of", game = game, level = level, players = self.players);
        match entry.is_some_and(|game| game.about.rules == self.rules) {
            true => title,
            false => msg!("ranking-under-rules", title = title, rules = self.rules),
        }
    }

    /// The settings as the menus name them. One that this version does not know keeps its key.
    pub fn described_settings(&self) -> Message {
        let game = GameEntry::named(&self.game).ok();
        Message::list(self.settings.iter().map(|(key, value)| {
            if key == ASSIST {
                return msg!("with-assist", bot = msg!("bot-name", name = value.as_str()));
            }
            let game = game.filter(|game| game.about.settings.iter().any(|known| known.key == key));
            let label =
                game.map_or(key.as_str().into(), |game| game.message(&format!("label-{key}")));
            msg!("setting-is", label = label, value = msg!("setting-word", word = value.as_str()))
        }))
    }

    /// The settings as they would be typed.
    pub fn settings_line(&self) -> String {
        Vec::from_iter(self.settings.iter().map(|(key, value)| format!("{key}={value}"))).join(" ")
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Entry {
    /// Given by the store.
    #[serde(skip)]
    pub id: i64,
    pub name: String,
    pub score: i64,
    /// Game time, without pauses.
    pub milliseconds: i64,
    pub outcome: String,
    /// As RFC 3339 in UTC. If it is empty, the store gives it the present time.
    pub played_at: String,
}

impl Entry {
    /// The time that a store should keep for it.
    pub fn played_at_or(&self, now: jiff::Timestamp) -> String {
        if self.played_at.is_empty() { format!("{now:.0}") } else { self.played_at.clone() }
    }

    pub fn player(&self) -> Message {
        if self.name.is_empty() { msg!("no-name") } else { self.name.as_str().into() }
    }

    pub fn time(&self) -> Message {
        Message::clock(self.milliseconds.unsigned_abs() / 1000)
    }
}

/// The best stars and score so far on a built-in or daily level.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Progress {
    pub game: String,
    pub level: String,
    pub stars: u8,
    pub score: i64,
}
