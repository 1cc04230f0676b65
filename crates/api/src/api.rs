//! The state that all requests share: translations, built-in levels and the store.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use baldosa_arcade::external::Program;
use baldosa_arcade::store::{SharedStore, Store};
use baldosa_arcade::{CATALOG, Date, GameEntry, LevelSource};
use baldosa_core::{Language, Message, Texts, Translator, msg};

use crate::Limits;
use crate::checks::Checks;

pub struct Config {
    /// The messages of every crate, including this one.
    pub texts: Vec<Texts>,
    pub store: SharedStore,
    /// Why the store cannot keep anything, if so. The page shows it.
    pub store_problem: Option<Message>,
    pub limits: Limits,
    pub fresh_seed: fn() -> u64,
    pub today: fn() -> Date,
}

pub struct Api {
    pub limits: Limits,
    pub(crate) store_problem: Option<Message>,
    pub(crate) fresh_seed: fn() -> u64,
    pub(crate) today: fn() -> Date,
    /// The built-in levels of each game.
    pub(crate) levels: Vec<Vec<LevelSource>>,
    pub(crate) checks: Checks,
    /// The programs that a page may choose as bots, by their names alone.
    pub(crate) programs: Vec<Arc<Program>>,
    translators: [Translator; 2],
    store: SharedStore,
    replay_summaries: Mutex<BTreeMap<PathBuf, ReplaySummary>>,
}

/// What the list of replays shows of one. It is cached, as finding it means playing the replay.
#[derive(Clone)]
pub(crate) struct ReplaySummary {
    /// The length of the file, which grows while its game is being played.
    pub(crate) bytes: usize,
    pub(crate) game: &'static str,
    pub(crate) title: Message,
    pub(crate) outcome: Message,
    pub(crate) score: i64,
}

/// The API, answering in one language.
#[derive(Clone, Copy)]
pub struct Call<'a> {
    pub(crate) api: &'a Api,
    pub(crate) translator: &'a Translator,
}

impl Api {
    pub fn new(Config { texts, store, store_problem, limits, fresh_seed, today }: Config) -> Self {
        Self {
            limits,
            store_problem,
            fresh_seed,
            today,
            levels: CATALOG.iter().copied().map(LevelSource::built_in).collect(),
            checks: Checks::default(),
            translators: Language::ALL.map(|language| Translator::new(language, texts.clone())),
            store,
            replay_summaries: Mutex::default(),
            programs: Vec::new(),
        }
    }

    /// Offers programs beside the built-in bots of every game.
    pub fn offering(self, programs: Vec<Arc<Program>>) -> Self {
        Self { programs, ..self }
    }

    pub fn in_language(&self, language: Language) -> Call<'_> {
        Call { api: self, translator: &self.translators[language as usize] }
    }

    /// A level that is not built in has to be generated, which can take a while.
    pub(crate) fn is_built_in(&self, level: &str) -> bool {
        self.levels.iter().flatten().any(|source| source.name == level)
    }

    pub(crate) fn built_in_levels(&self, game: &str) -> Result<&[LevelSource], Message> {
        let id = GameEntry::named(game).map_err(|error| error.message())?.about.id;
        let levels = self.levels.iter().find(|levels| levels[0].game.about.id == id);
        Ok(levels.expect("every game's levels are loaded"))
    }

    pub(crate) fn game(&self, name: &str) -> Result<GameEntry, Message> {
        Ok(self.built_in_levels(name)?[0].game)
    }

    /// The series that a level belongs to, and the level's index in it.
    pub(crate) fn series(
        &self,
        game: &str,
        level: &str,
    ) -> Result<(Vec<LevelSource>, usize), Message> {
        let built_in = self.built_in_levels(game)?;
        match built_in.iter().position(|source| source.name == level) {
            Some(index) => Ok((built_in.to_vec(), index)),
            None => LevelSource::named_on((self.today)(), built_in[0].game, level)
                .map(|source| (vec![source], 0))
                .ok_or_else(|| msg!("web-no-level", name = Message::excerpt(level))),
        }
    }

    pub(crate) fn store(&self) -> MutexGuard<'_, dyn Store + Send + 'static> {
        self.store.lock()
    }

    pub(crate) fn replay_summaries(&self) -> MutexGuard<'_, BTreeMap<PathBuf, ReplaySummary>> {
        self.replay_summaries.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Call<'_> {
    pub fn translate(self, message: &Message) -> String {
        self.translator.translate(message)
    }
}
