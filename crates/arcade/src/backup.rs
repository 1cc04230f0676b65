//! The file that carries a store's rankings, progress and replays to another store.

use std::collections::BTreeMap;

use baldosa_core::{Diagnostic, Message, json, msg};
use serde::{Deserialize, Serialize};

use crate::store::{Entry, Progress, Ranking, Store, replay_name};
use crate::{Error, GameEntry, versioned};

const FORMAT: &str = "baldosa-backup";
const VERSION: u32 = 1;
const INVALID: &str = "invalid-backup";
/// In bytes. A replay's name is also its file's.
const LONGEST_REPLAY_NAME: usize = 200;

#[derive(Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Backup {
    format: String,
    version: u32,
    /// The one played longest ago first.
    rankings: Vec<RankedGames>,
    progress: Vec<Progress>,
    /// The text of each replay, by name.
    replays: BTreeMap<String, String>,
}

#[derive(Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct RankedGames {
    ranking: Ranking,
    entries: Vec<Entry>,
}

impl Backup {
    pub const MAX_BYTES: usize = 64 << 20;

    pub fn of(store: &dyn Store) -> Result<Self, Message> {
        let games = |ranking| Ok(RankedGames { entries: store.entries(&ranking)?, ranking });
        let replay = |path: &std::path::PathBuf| {
            Ok((replay_name(path), store.read_replay(path).map_err(|error| error.message())?))
        };
        Ok(Self {
            format: FORMAT.to_owned(),
            version: VERSION,
            rankings: store
                .rankings()?
                .into_iter()
                .rev()
                .map(games)
                .collect::<Result<_, Message>>()?,
            progress: store.progress()?,
            replays: store.replays()?.iter().map(replay).collect::<Result<_, Message>>()?,
        })
    }

    /// It fails if the file would be too large to read again.
    pub fn to_json(&self) -> Result<String, Message> {
        let json = serde_json::to_string(self).expect("a backup is plain data") + "\n";
        let too_large = || msg!("backup-too-large", mib = Self::MAX_BYTES >> 20);
        Some(json).filter(|json| json.len() <= Self::MAX_BYTES).ok_or_else(too_large)
    }

    /// Reads and checks the whole file, so that a bad one changes no store.
    pub fn read(name: &str, text: &str) -> Result<Self, Error> {
        let read = || {
            let version = text.contains(FORMAT).then(|| versioned::version(text, FORMAT, INVALID));
            let backup: Self = match version.transpose()?.flatten() {
                None => return Err(Diagnostic::error(INVALID, msg!("not-a-backup"))),
                Some(VERSION) => json::read(text, INVALID)?,
                Some(version) => {
                    let message = msg!("newer-backup", version = version, known = VERSION);
                    return Err(Diagnostic::error("newer-version", message));
                }
            };
            backup.check().map_err(|message| Diagnostic::error(INVALID, message)).map(|()| backup)
        };
        read().map_err(|diagnostic| Error::invalid(name, "", diagnostic))
    }

    fn check(&self) -> Result<(), Message> {
        for Entry { played_at, .. } in self.rankings.iter().flat_map(|games| &games.entries) {
            if played_at.parse::<jiff::Timestamp>().is_err() {
                return Err(msg!("backup-bad-time", time = Message::excerpt(played_at)));
            }
        }
        for Progress { game, level, stars, .. } in &self.progress {
            if GameEntry::named(game).is_ok_and(|game| *stars > game.about.stars) {
                return Err(msg!("backup-bad-stars", level = Message::excerpt(level)));
            }
        }
        Ok(())
    }

    /// Adds what the store lacks, and removes nothing. Doing it twice is the same as doing it once.
    pub fn add_to(&self, store: &mut dyn Store) -> Result<(), Message> {
        let stored = store.rankings()?;
        for RankedGames { ranking, entries } in &self.rankings {
            add_entries(store, &ranking.as_stored(&stored), entries)?;
        }
        self.progress.iter().try_for_each(|progress| store.add_progress(progress))?;
        self.replays.iter().try_for_each(|(name, text)| store.import_replay(&safe_name(name), text))
    }

    /// How much it holds.
    pub fn summary(&self) -> Message {
        let games: usize = self.rankings.iter().map(|games| games.entries.len()).sum();
        let (levels, replays) = (self.progress.len(), self.replays.len());
        msg!("backup-summary", games = games, levels = levels, replays = replays)
    }
}

/// A game that is in both is not added again, even if it was signed with another name since.
fn add_entries(store: &mut dyn Store, ranking: &Ranking, entries: &[Entry]) -> Result<(), Message> {
    let game = |entry: &Entry| (entry.played_at.clone(), entry.score, entry.milliseconds);
    let mut unmatched = BTreeMap::<_, usize>::new();
    for entry in store.entries(ranking)? {
        *unmatched.entry(game(&entry)).or_default() += 1;
    }
    for entry in entries {
        match unmatched.get_mut(&game(entry)) {
            Some(count @ 1..) => *count -= 1,
            _ => drop(store.add_entry(ranking, entry)?),
        }
    }
    Ok(())
}

/// A name that no platform takes for a path or a hidden file.
fn safe_name(name: &str) -> String {
    let safe = |c: char| if c.is_alphanumeric() || "-~".contains(c) { c } else { '_' };
    let name = String::from_iter(name.chars().map(safe));
    match &name[..name.floor_char_boundary(LONGEST_REPLAY_NAME)] {
        "" => "_".to_owned(),
        name => name.to_owned(),
    }
}
