//! What is saved of a match (its replay, stars and ranking entries), and how it is written.

use std::path::PathBuf;
use std::sync::{Arc, Mutex, PoisonError};

use baldosa_core::Message;

use crate::store::{Entry, Progress, Ranking, Store};
use crate::{Daily, Replay};

/// All that the store should hold of one match.
///
/// Its clones share a record of what has been written, and [`Self::write`] writes only the rest.
/// So a save can be tried again, or changed and written again, and nothing is stored twice.
#[derive(Clone, Debug, Default)]
pub struct Save {
    /// Which of its session's matches this is.
    pub round: u32,
    /// Goes up with each change, so that a [`Saved`] can be told from those of earlier revisions.
    pub revision: u32,
    pub replay: Option<Arc<Replay>>,
    pub progress: Option<Progress>,
    /// Set if the answer should tell the streak.
    pub daily: Option<Daily>,
    /// A ranking, and the match's entries in it. Once they are set, only their names may change.
    pub entries: Option<(Ranking, Vec<Entry>)>,
    written: Arc<Mutex<Written>>,
}

#[derive(Debug, Default)]
struct Written {
    replay: Option<(PathBuf, Arc<Replay>)>,
    progress: Option<Progress>,
    /// The id and name of each entry.
    entries: Vec<(i64, String)>,
}

/// What came of writing a [`Save`].
#[derive(Clone, Debug, Default)]
pub struct Saved {
    pub round: u32,
    pub revision: u32,
    pub problems: Vec<Message>,
    pub replay: Option<PathBuf>,
    /// The store's id for each of the entries that have been written.
    pub entry_ids: Vec<i64>,
    /// The best games of the entries' ranking.
    pub best: Vec<Entry>,
    /// See [`Daily::streak`].
    pub streak: Option<Message>,
}

impl Save {
    pub fn of_round(round: u32) -> Self {
        Self { round, ..Self::default() }
    }

    /// Whether both are about the same match, so that only the later one need be written.
    pub fn is_same_match(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.written, &other.written)
    }

    /// The replay is a file, so it is written even if the database fails, and the other way round.
    pub fn write(&self, store: &mut dyn Store) -> Saved {
        let written = &mut *self.written.lock().unwrap_or_else(PoisonError::into_inner);
        let replay = self.write_replay(written, store);
        let best =
            self.write_progress(written, store).and_then(|()| self.write_entries(written, store));
        Saved {
            round: self.round,
            revision: self.revision,
            problems: replay.err().into_iter().chain(best.clone().err()).collect(),
            replay: written.replay.as_ref().map(|(path, _)| path.clone()),
            entry_ids: written.entries.iter().map(|&(id, _)| id).collect(),
            best: best.unwrap_or_default(),
            streak: self.daily.and_then(|daily| daily.streak(&store.progress().ok()?)),
        }
    }

    fn write_replay(&self, written: &mut Written, store: &mut dyn Store) -> Result<(), Message> {
        let Some(replay) = &self.replay else { return Ok(()) };
        let path = match &written.replay {
            None => store.add_replay(replay)?,
            Some((_, old)) if old == replay => return Ok(()),
            Some((path, _)) => store.replace_replay(path, replay).map(|()| path.clone())?,
        };
        written.replay = Some((path, replay.clone()));
        Ok(())
    }

    fn write_progress(&self, written: &mut Written, store: &mut dyn Store) -> Result<(), Message> {
        if let Some(progress) = self.progress.as_ref().filter(|_| written.progress != self.progress)
        {
            store.add_progress(progress)?;
            written.progress = Some(progress.clone());
        }
        Ok(())
    }

    /// Returns the best games of the ranking.
    fn write_entries(
        &self,
        written: &mut Written,
        store: &mut dyn Store,
    ) -> Result<Vec<Entry>, Message> {
        let Some((ranking, entries)) = &self.entries else { return Ok(Vec::new()) };
        // Another ranking that cannot be read must not keep this game from being saved.
        let ranking = ranking.as_stored(&store.rankings().unwrap_or_default());
        for (index, entry) in entries.iter().enumerate() {
            match written.entries.get_mut(index) {
                None => {
                    written.entries.push((store.add_entry(&ranking, entry)?, entry.name.clone()))
                }
                Some((_, name)) if *name == entry.name => {}
                Some((id, name)) => {
                    store.rename_entry(*id, &entry.name)?;
                    name.clone_from(&entry.name);
                }
            }
        }
        store.best(&ranking)
    }
}
