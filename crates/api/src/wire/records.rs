//! Rankings and saved replays.

use baldosa_arcade::store;
use baldosa_core::Translator;
use serde::Serialize;
use ts_rs::TS;

/// Part of a long list.
#[derive(Serialize, TS)]
pub struct ListPart<T> {
    pub items: Vec<T>,
    /// The length of the whole list.
    pub total: usize,
}

#[derive(Serialize, TS)]
pub struct Ranking {
    pub game: String,
    pub title: String,
    pub settings: String,
    pub best: Vec<Entry>,
}

#[derive(Serialize, TS)]
pub struct Entry {
    name: String,
    score: i64,
    time: String,
    day: String,
}

impl Entry {
    pub(crate) fn list(entries: &[store::Entry], translator: &Translator) -> Vec<Self> {
        let convert = |entry: &store::Entry| Self {
            name: translator.translate(&entry.player()),
            score: entry.score,
            time: translator.translate(&entry.time()),
            day: translator.translate(&entry.day()),
        };
        entries.iter().map(convert).collect()
    }
}

#[derive(Serialize, TS)]
#[serde(untagged)]
pub enum SavedReplay {
    Readable { name: String, game: &'static str, title: String, outcome: String, score: i64 },
    Unreadable { name: String, error: String },
}
