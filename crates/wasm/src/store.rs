//! A store in memory, which the worker copies to and from the browser's database as records.
//!
//! Two tabs never write different values under one key, so neither can undo the other's work.
//!
//! | Key | Value |
//! |---|---|
//! | `entry/ID` | `[ranking, entry]` |
//! | `progress/VALUE` | a level's stars and score, which the key repeats; the best record counts |
//! | `replay/NAME` | the replay's text |

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard};

use baldosa_arcade::store::{
    Entry, Progress, RANKED, REPLAY_TIME_FORMAT, Ranking, Store, replay_name,
};
use baldosa_arcade::{Error, Replay};
use baldosa_core::{Message, msg};
use jiff::Timestamp;
use jiff::fmt::strtime::BrokenDownTime;
use jiff::tz::Offset;
use serde::Serialize;

/// An entry's id is the time in milliseconds, followed by random digits that keep tabs apart.
const IDS_PER_MILLISECOND: i64 = 100_000;

#[derive(Clone, Copy)]
pub(crate) struct Clock {
    pub(crate) now: fn() -> Timestamp,
    /// Of the local time zone.
    pub(crate) offset: fn() -> Offset,
    pub(crate) fresh_seed: fn() -> u64,
}

/// Its clones share their contents.
#[derive(Clone)]
pub(crate) struct BrowserStore {
    contents: Arc<Mutex<Contents>>,
    clock: Clock,
}

#[derive(Default)]
struct Contents {
    entries: BTreeMap<i64, (Ranking, Entry)>,
    /// The ids of each ranking's entries.
    ids: BTreeMap<Ranking, Vec<i64>>,
    progress: BTreeMap<(String, String), Progress>,
    replays: BTreeMap<String, String>,
    unwritten: Vec<(String, String)>,
}

impl BrowserStore {
    pub(crate) fn new(clock: Clock) -> Self {
        Self { contents: Arc::default(), clock }
    }

    /// A record that this version cannot read is left in the database, for one that can.
    pub(crate) fn load(&self, key: &str, value: &str) {
        self.lock().load(key, value);
    }

    pub(crate) fn take_unwritten(&self) -> Vec<(String, String)> {
        std::mem::take(&mut self.lock().unwritten)
    }

    fn lock(&self) -> MutexGuard<'_, Contents> {
        self.contents.lock().expect("a panic ends the worker")
    }

    /// Keeps a replay as `NAME`, or else as `NAME~2`, and so on.
    fn write_replay(&self, name: &str, text: String, reuses_same: bool) -> PathBuf {
        let mut contents = self.lock();
        let copies = (2..).map(|copy| format!("{name}~{copy}"));
        let is_usable = |name: &String| {
            contents.replays.get(name).is_none_or(|old| reuses_same && *old == text)
        };
        let name =
            [name.to_owned()].into_iter().chain(copies).find(is_usable).expect("a free name");
        contents.write(format!("replay/{name}"), text);
        path_of(&name)
    }
}

impl Contents {
    fn load(&mut self, key: &str, value: &str) -> Option<()> {
        match key.split_once('/')? {
            ("entry", id) => {
                let id = id.parse().ok()?;
                let (ranking, entry): (Ranking, Entry) = serde_json::from_str(value).ok()?;
                let group = without_name(&ranking);
                if self.entries.insert(id, (ranking, Entry { id, ..entry })).is_none() {
                    let ids = self.ids.entry(group).or_default();
                    ids.insert(ids.partition_point(|&other| other < id), id);
                }
            }
            ("progress", _) => {
                let new: Progress = serde_json::from_str(value).ok()?;
                let key = (new.game.clone(), new.level.clone());
                let best = self.progress.entry(key).or_insert(new.clone());
                (best.stars, best.score) = (best.stars.max(new.stars), best.score.max(new.score));
            }
            ("replay", name) => drop(self.replays.insert(name.to_owned(), value.to_owned())),
            _ => {}
        }
        Some(())
    }

    fn write(&mut self, key: String, value: String) {
        self.load(&key, &value).expect("a record that was just made can be read");
        self.unwritten.push((key, value));
    }
}

/// Games are ranked together whatever name their level had.
fn without_name(ranking: &Ranking) -> Ranking {
    Ranking { level: String::new(), ..ranking.clone() }
}

fn path_of(replay: &str) -> PathBuf {
    format!("{replay}.json").into()
}

fn json(value: impl Serialize) -> String {
    serde_json::to_string(&value).expect("a record is plain data")
}

impl Store for BrowserStore {
    fn add_entry(&mut self, ranking: &Ranking, entry: &Entry) -> Result<i64, Message> {
        let (now, mut contents) = ((self.clock.now)(), self.lock());
        let random = (self.clock.fresh_seed)() as i64 % IDS_PER_MILLISECOND;
        let last = contents.entries.last_key_value().map_or(0, |(&id, _)| id);
        let id = (now.as_millisecond() * IDS_PER_MILLISECOND).max(last + 1) + random;
        let entry = Entry { played_at: entry.played_at_or(now), ..entry.clone() };
        contents.write(format!("entry/{id}"), json((ranking, entry)));
        Ok(id)
    }

    fn rename_entry(&mut self, id: i64, name: &str) -> Result<(), Message> {
        let mut contents = self.lock();
        let (ranking, entry) = &contents.entries[&id];
        let value = json((ranking, Entry { name: name.to_owned(), ..entry.clone() }));
        contents.write(format!("entry/{id}"), value);
        Ok(())
    }

    fn last_name(&self) -> Result<String, Message> {
        let contents = self.lock();
        let mut names = contents.entries.values().rev().map(|(_, entry)| &entry.name);
        Ok(names.find(|name| !name.is_empty() && !name.contains(", ")).cloned().unwrap_or_default())
    }

    fn best(&self, ranking: &Ranking) -> Result<Vec<Entry>, Message> {
        let mut entries = self.entries(ranking)?;
        entries.sort_by_key(|entry| {
            (Reverse(entry.score), entry.milliseconds, entry.played_at.clone())
        });
        entries.truncate(RANKED);
        Ok(entries)
    }

    fn entries(&self, ranking: &Ranking) -> Result<Vec<Entry>, Message> {
        let contents = self.lock();
        let ids = contents.ids.get(&without_name(ranking)).into_iter().flatten();
        Ok(ids.map(|id| contents.entries[id].1.clone()).collect())
    }

    fn rankings(&self) -> Result<Vec<Ranking>, Message> {
        let contents = self.lock();
        let mut latest = Vec::from_iter(contents.ids.values().filter_map(|ids| ids.last()));
        latest.sort_unstable_by_key(|&id| Reverse(id));
        Ok(latest.into_iter().map(|id| contents.entries[id].0.clone()).collect())
    }

    fn add_progress(&mut self, progress: &Progress) -> Result<(), Message> {
        let (mut contents, value) = (self.lock(), json(progress));
        let best = contents.progress.get(&(progress.game.clone(), progress.level.clone()));
        if best.is_none_or(|best| progress.stars > best.stars || progress.score > best.score) {
            contents.write(format!("progress/{value}"), value);
        }
        Ok(())
    }

    fn progress(&self) -> Result<Vec<Progress>, Message> {
        Ok(self.lock().progress.values().cloned().collect())
    }

    fn add_replay(&mut self, replay: &Replay) -> Result<PathBuf, Message> {
        let time = (self.clock.offset)().to_datetime((self.clock.now)());
        let name = format!("{}-{}", time.strftime(REPLAY_TIME_FORMAT), replay.label());
        Ok(self.write_replay(&name, replay.to_json(), false))
    }

    fn replace_replay(&mut self, path: &Path, replay: &Replay) -> Result<(), Message> {
        self.lock().write(format!("replay/{}", replay_name(path)), replay.to_json());
        Ok(())
    }

    fn import_replay(&mut self, name: &str, text: &str) -> Result<(), Message> {
        self.write_replay(name, text.to_owned(), true);
        Ok(())
    }

    fn replays(&self) -> Result<Vec<PathBuf>, Message> {
        Ok(self.lock().replays.keys().rev().map(|name| path_of(name)).collect())
    }

    /// It has no offset, so the page takes it as the local time that it is.
    fn played_at(&self, replay: &Path) -> Option<String> {
        let (time, _) =
            BrokenDownTime::parse_prefix(REPLAY_TIME_FORMAT, replay_name(replay)).ok()?;
        Some(time.to_datetime().ok()?.to_string())
    }

    fn read_replay(&self, path: &Path) -> Result<String, Error> {
        let name = replay_name(path);
        let text = self.lock().replays.get(&name).cloned();
        text.ok_or_else(|| Error::File(msg!("web-no-replay", name = name)))
    }
}

#[cfg(test)]
mod tests;
