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
#[serde(rename_all = "camelCase")]
pub struct Entry {
    name: String,
    score: i64,
    time: String,
    /// As RFC 3339. The page shows it in its own time zone.
    played_at: String,
}

impl Entry {
    pub(crate) fn list(entries: &[store::Entry], translator: &Translator) -> Vec<Self> {
        let convert = |entry: &store::Entry| Self {
            name: translator.translate(&entry.player()),
            score: entry.score,
            time: translator.translate(&entry.time()),
            played_at: entry.played_at.clone(),
        };
        entries.iter().map(convert).collect()
    }
}

#[derive(Serialize, TS)]
#[serde(untagged, rename_all_fields = "camelCase")]
pub enum SavedReplay {
    Readable {
        name: String,
        game: &'static str,
        title: String,
        outcome: String,
        score: i64,
        played_at: Option<String>,
    },
    Unreadable {
        name: String,
        error: String,
    },
}

#[derive(Serialize, TS)]
pub struct Imported {
    pub summary: String,
}
