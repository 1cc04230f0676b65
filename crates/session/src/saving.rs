//! Decides what is saved of a session's matches, and keeps what the store has answered.

use std::collections::BTreeMap;
use std::sync::Arc;

use baldosa_arcade::store::{Entry, Progress};
use baldosa_arcade::{Save, Saved, Viewpoint};
use baldosa_core::{Message, msg};

use crate::Playthrough;
use crate::members::Members;

#[derive(Default)]
pub(crate) struct Saving {
    /// All that has been asked to be saved of the current match.
    save: Save,
    /// Whose each of its entries is.
    viewpoints: Vec<Viewpoint>,
    /// The store's latest answer about the current match.
    pub(crate) saved: Saved,
    /// For each round that is not fully saved, why not.
    problems: BTreeMap<u32, Vec<Message>>,
}

impl Saving {
    pub(crate) fn start_round(&mut self, round: u32) {
        let problems = std::mem::take(&mut self.problems);
        *self = Self { save: Save::of_round(round), problems, ..Self::default() };
    }

    /// Returns a save if the match has changed since the last. `should_rank` says whether the score
    /// is final, so that it belongs in a ranking.
    pub(crate) fn update(
        &mut self,
        playthrough: &Playthrough,
        members: &Members,
        should_rank: bool,
    ) -> Option<Save> {
        // Only a match that people play is recorded, and nothing is saved of any other.
        let replay = playthrough.current.replay()?;
        let has_moved_on =
            playthrough.current.ticks() > 0 && self.save.replay.as_deref() != Some(&replay);
        if has_moved_on {
            (self.save.replay, self.save.progress) =
                (Some(Arc::new(replay)), progress(playthrough));
            self.save.daily = playthrough.source().daily().filter(|_| should_rank);
        }
        let is_newly_ranked = should_rank && playthrough.is_ranked() && !self.is_ranked();
        if is_newly_ranked {
            self.viewpoints = playthrough.viewpoints_of_people();
            let entries = self.viewpoints.iter().map(|&viewpoint| Entry {
                name: members.ranked_name(viewpoint),
                score: playthrough.score(viewpoint),
                milliseconds: playthrough.time().as_millis() as i64,
                outcome: playthrough.final_outcome(viewpoint).id.to_owned(),
                ..Entry::default()
            });
            self.save.entries = Some((playthrough.ranking(), entries.collect()));
        }
        (has_moved_on || is_newly_ranked).then(|| self.revise())
    }

    /// Returns a save if the name is new.
    pub(crate) fn rename(&mut self, viewpoint: Viewpoint, name: String) -> Option<Save> {
        let index = self.entry_index(viewpoint)?;
        let entry = &mut self.save.entries.as_mut()?.1[index];
        (std::mem::replace(&mut entry.name, name) != entry.name).then(|| self.revise())
    }

    fn revise(&mut self) -> Save {
        self.save.revision += 1;
        self.save.clone()
    }

    pub(crate) fn on_saved(&mut self, saved: Saved) {
        self.problems.insert(saved.round, saved.problems.clone());
        self.problems.retain(|_, problems| !problems.is_empty());
        if saved.round == self.save.round {
            // If the ranking cannot be read now, the one that was read before is still shown.
            let best = if saved.best.is_empty() { &self.saved.best } else { &saved.best }.clone();
            self.saved = Saved { best, ..saved };
        }
    }

    /// Whether the store has answered the latest save, well or badly.
    pub(crate) fn is_answered(&self) -> bool {
        self.saved.revision == self.save.revision
    }

    pub(crate) fn is_ranked(&self) -> bool {
        self.save.entries.is_some()
    }

    /// Where this viewpoint's entry is among the best games, if it is there.
    pub(crate) fn place(&self, viewpoint: Viewpoint) -> Option<usize> {
        let id = self.saved.entry_ids.get(self.entry_index(viewpoint)?)?;
        self.saved.best.iter().position(|best| best.id == *id)
    }

    /// Someone with no single seat gets the first entry.
    fn entry_index(&self, viewpoint: Viewpoint) -> Option<usize> {
        self.viewpoints.iter().position(|&seat| viewpoint.is_none() || seat == viewpoint)
    }

    pub(crate) fn problems(&self) -> Vec<Message> {
        let mut causes = Vec::from_iter(self.problems.values().flatten().cloned());
        causes.dedup();
        causes.into_iter().map(|cause| msg!("save-retrying", cause = cause)).collect()
    }
}

/// The stars and score of a win, on a level that keeps them.
fn progress(playthrough: &Playthrough) -> Option<Progress> {
    let (result, source) = (playthrough.current.result(), playthrough.source());
    let seats = playthrough.viewpoints_of_people().into_iter().map(|seat| result.seen_from(seat));
    let score = seats.filter(|seat| seat.outcome.won).map(|seat| seat.score).max()?;
    let (game, level) = (source.game.about.id.to_owned(), source.lasting_name());
    let stars = playthrough.review().stars;
    (source.earns_stars() && stars > 0).then_some(Progress { game, level, stars, score })
}
