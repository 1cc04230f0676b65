//! What a session saves of a match (its replay, stars and ranking entries), and how it is written.

use std::path::PathBuf;

use baldosa_arcade::store::{Entry, Progress, Ranking, Store};
use baldosa_arcade::{ABANDONED, Replay, Viewpoint};
use baldosa_core::Message;

use crate::Playthrough;
use crate::members::Members;

/// A request to write to the store.
#[derive(Debug, Default)]
pub struct Save {
    /// The match that it is about. See [`Status::round`](crate::Status::round).
    round: u32,
    pub replay: Option<Replay>,
    pub progress: Option<Progress>,
    /// A ranking, and the entries to add to it.
    pub entries: Option<(Ranking, Vec<(Viewpoint, Entry)>)>,
    /// The id of an entry, and its new name.
    pub rename: Option<(i64, String)>,
}

/// What came of a [`Save`].
#[derive(Debug, Default)]
pub struct Saved {
    pub problems: Vec<Message>,
    pub(crate) round: u32,
    pub(crate) failed: Unsaved,
    pub(crate) replay: Option<PathBuf>,
    pub(crate) best: Vec<Entry>,
    /// The id and new name of an entry that was renamed.
    pub(crate) renamed: Option<(i64, String)>,
    entry_ids: Vec<(Viewpoint, i64)>,
}

/// The parts of a match that have yet to be written.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Unsaved {
    replay: bool,
    progress: bool,
    entries: bool,
}

impl Unsaved {
    pub(crate) const ALL: Self = Self { replay: true, progress: true, entries: true };

    pub(crate) fn add(&mut self, other: Self) {
        self.replay |= other.replay;
        self.progress |= other.progress;
        self.entries |= other.entries;
    }

    /// Asks to save the parts that are due, and counts them as saved. `should_rank` says whether
    /// the score is final, so that it belongs in a ranking.
    pub(crate) fn take(
        &mut self,
        playthrough: &Playthrough,
        members: &Members,
        round: u32,
        should_rank: bool,
    ) -> Option<Save> {
        // Only a match that people play is recorded, and nothing is saved of any other.
        let replay = playthrough.current.replay()?;
        let (result, source) = (playthrough.current.result(), playthrough.source());
        let viewpoints = playthrough.viewpoints_of_people();
        let mut save = Save { round, ..Save::default() };
        if result.ticks > 0 && std::mem::take(&mut self.replay) {
            save.replay = Some(replay);
        }
        let results = viewpoints.iter().map(|&viewpoint| result.seen_from(viewpoint));
        if let Some(score) = results.filter(|seat| seat.outcome.won).map(|seat| seat.score).max()
            && result.ticks > 0
            && source.is_built_in
            && std::mem::take(&mut self.progress)
        {
            let (game, level) = (source.game.about.id.to_owned(), source.name.clone());
            save.progress = Some(Progress { game, level, stars: result.stars, score });
        }
        if should_rank && !playthrough.is_unranked() && std::mem::take(&mut self.entries) {
            let entry = |viewpoint| {
                let outcome = result.seen_from(viewpoint).outcome;
                let entry = Entry {
                    name: members.ranked_name(viewpoint),
                    score: playthrough.score(viewpoint),
                    milliseconds: playthrough.time().as_millis() as i64,
                    outcome: if playthrough.is_between_levels() { ABANDONED } else { outcome }
                        .id
                        .to_owned(),
                    ..Entry::default()
                };
                (viewpoint, entry)
            };
            save.entries =
                Some((playthrough.ranking(), viewpoints.into_iter().map(entry).collect()));
        }
        (save.replay.is_some() || save.progress.is_some() || save.entries.is_some()).then_some(save)
    }
}

impl Save {
    pub(crate) fn rename(round: u32, entry_id: i64, name: String) -> Self {
        Self { round, rename: Some((entry_id, name)), ..Self::default() }
    }

    /// Writes each part, even if another fails.
    pub fn write(self, store: &mut dyn Store) -> Saved {
        let mut saved = Saved { round: self.round, ..Saved::default() };
        if let Some(replay) = self.replay {
            saved.replay = saved.check(store.add_replay(&replay));
            saved.failed.replay = saved.replay.is_none();
        }
        if let Some(progress) = self.progress {
            saved.failed.progress = saved.check(store.add_progress(&progress)).is_none();
        }
        if let Some((ranking, entries)) = self.entries {
            let written = saved.add_entries(ranking, entries, store);
            saved.check(written);
            saved.failed.entries = saved.entry_ids.is_empty();
        }
        if let Some((entry_id, name)) = self.rename {
            saved.renamed =
                saved.check(store.rename_entry(entry_id, &name)).map(|()| (entry_id, name));
        }
        saved
    }
}

impl Saved {
    fn check<T>(&mut self, result: Result<T, Message>) -> Option<T> {
        result.map_err(|problem| self.problems.push(problem)).ok()
    }

    fn add_entries(
        &mut self,
        mut ranking: Ranking,
        entries: Vec<(Viewpoint, Entry)>,
        store: &mut dyn Store,
    ) -> Result<(), Message> {
        // Another ranking that cannot be read must not keep this game from being saved.
        let stored = store.rankings().unwrap_or_default();
        if let Some(stored) = stored.into_iter().find(|old| ranking.continues(old)) {
            ranking.settings = stored.settings;
        }
        for (viewpoint, entry) in entries {
            self.entry_ids.push((viewpoint, store.add_entry(&ranking, &entry)?));
        }
        self.best = store.best(&ranking)?;
        Ok(())
    }

    /// The id of this viewpoint's entry. Someone with no single seat gets the first entry.
    pub(crate) fn entry_of(&self, viewpoint: Viewpoint) -> Option<i64> {
        let mut ids = self.entry_ids.iter();
        ids.find(|(seat, _)| viewpoint.is_none() || *seat == viewpoint).map(|&(_, id)| id)
    }
}
