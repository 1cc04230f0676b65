//! A store in memory, whose contents the tests can read.

use std::path::{Path, PathBuf};

use baldosa_arcade::store::{Entry, Progress, Ranking, Store};
use baldosa_arcade::{Error, Playback, Replay};
use baldosa_core::Message;

#[derive(Default)]
pub(crate) struct MemoryStore {
    pub(crate) entries: Vec<(Ranking, Entry)>,
    pub(crate) progress: Vec<Progress>,
    pub(crate) replays: Vec<Playback>,
    pub(crate) refuses_entries: bool,
    pub(crate) cannot_list_rankings: bool,
}

impl MemoryStore {
    /// How many replays, entries and stars were saved.
    pub(crate) fn counts(&self) -> [usize; 3] {
        [self.replays.len(), self.entries.len(), self.progress.len()]
    }
}

impl Store for MemoryStore {
    fn add_entry(&mut self, ranking: &Ranking, entry: &Entry) -> Result<i64, Message> {
        if self.refuses_entries {
            return Err("full".into());
        }
        let id = self.entries.len() as i64;
        self.entries.push((ranking.clone(), Entry { id, ..entry.clone() }));
        Ok(id)
    }

    fn rename_entry(&mut self, id: i64, name: &str) -> Result<(), Message> {
        if self.refuses_entries {
            return Err("full".into());
        }
        self.entries[id as usize].1.name = name.to_owned();
        Ok(())
    }

    fn best(&self, ranking: &Ranking) -> Result<Vec<Entry>, Message> {
        let entries = self.entries.iter().filter(|(other, _)| other == ranking);
        Ok(entries.map(|(_, entry)| entry.clone()).collect())
    }

    fn rankings(&self) -> Result<Vec<Ranking>, Message> {
        if self.cannot_list_rankings {
            return Err("damaged".into());
        }
        Ok(self.entries.iter().map(|(ranking, _)| ranking.clone()).collect())
    }

    fn add_progress(&mut self, progress: &Progress) -> Result<(), Message> {
        self.progress.push(progress.clone());
        Ok(())
    }

    /// It also verifies the replay.
    fn add_replay(&mut self, replay: &Replay) -> Result<PathBuf, Message> {
        self.replays.push(Playback::read("replay", &replay.to_json()).unwrap());
        Ok((self.replays.len() - 1).to_string().into())
    }

    fn replace_replay(&mut self, path: &Path, replay: &Replay) -> Result<(), Message> {
        let index: usize = path.to_str().unwrap().parse().unwrap();
        self.replays[index] = Playback::read("replay", &replay.to_json()).unwrap();
        Ok(())
    }

    fn last_name(&self) -> Result<String, Message> {
        unreachable!("a session does not read this")
    }

    fn progress(&self) -> Result<Vec<Progress>, Message> {
        Ok(self.progress.clone())
    }

    fn entries(&self, _: &Ranking) -> Result<Vec<Entry>, Message> {
        unreachable!("a session makes no backup")
    }

    fn import_replay(&mut self, _: &str, _: &str) -> Result<(), Message> {
        unreachable!("a session makes no backup")
    }

    fn replays(&self) -> Result<Vec<PathBuf>, Message> {
        unreachable!("a session does not read this")
    }

    fn read_replay(&self, _: &Path) -> Result<String, Error> {
        unreachable!("a session does not read this")
    }
}
