//! What a sitting leaves in the store: replays, stars and ranks.

use std::collections::BTreeMap;
use std::path::PathBuf;

use baldosa_core::Message;
use sha2::{Digest, Sha256};

use super::Outing;
use crate::store::{CAMPAIGN, Entry, Progress, Store, Table};

/// What was saved of a match.
#[derive(Default)]
pub struct Receipt {
    pub replay: Option<PathBuf>,
    /// The best games of its table, and its own id, whether or not it is among them.
    pub ranking: Option<(Vec<Entry>, i64)>,
    pub problems: Vec<Message>,
}

impl Outing {
    /// Saves a match that has ended. A campaign that can go on is not ranked yet.
    pub fn conclude(&mut self, store: &mut dyn Store) -> Receipt {
        self.save(store, !self.is_midway())
    }

    /// Saves whatever is unsaved, before a restart or a departure. A level given up halfway is not
    /// ranked, but a campaign is, once it has cleared a level.
    pub fn leave(&mut self, store: &mut dyn Store) -> Receipt {
        self.save(store, self.now.outcome().is_some() || self.restarts_campaign())
    }

    fn save(&mut self, store: &mut dyn Store, rank: bool) -> Receipt {
        let mut receipt = Receipt::default();
        // Only people's matches are recorded.
        let Some(replay) = self.now.replay() else { return receipt };
        let verdict = self.now.verdict();
        // What fails now is tried again on leaving.
        if verdict.ticks > 0 {
            if !self.replay_is_saved {
                receipt.replay = store
                    .add_replay(&replay)
                    .map_err(|problem| receipt.problems.push(problem))
                    .ok();
                self.replay_is_saved = receipt.replay.is_some();
            }
            let stage = &self.stages[self.place].stage;
            if stage.is_built_in && verdict.outcome.won {
                let (game, level) = (stage.game.about.id.to_owned(), stage.name.clone());
                let progress = Progress { game, level, stars: verdict.stars, score: verdict.score };
                receipt.problems.extend(store.add_progress(&progress).err());
            }
        }
        if rank && !self.is_casual && !self.is_ranked {
            let outcome =
                if self.is_midway() { crate::running::ABANDONED } else { verdict.outcome };
            receipt.ranking =
                self.rank(store, outcome.id).map_err(|problem| receipt.problems.push(problem)).ok();
        }
        receipt
    }

    /// Ranks the game at once, so that it is kept even if no name is typed.
    fn rank(&mut self, store: &mut dyn Store, outcome: &str) -> Result<(Vec<Entry>, i64), Message> {
        let entry = Entry {
            name: self.player.clone().map_or_else(|| store.last_name(), Ok)?,
            score: self.score(),
            milliseconds: self.time().as_millis() as i64,
            outcome: outcome.to_owned(),
            ..Entry::default()
        };
        let table = self.table();
        let id = store.add_entry(&table, &entry)?;
        self.is_ranked = true;
        Ok((store.best(&table)?, id))
    }

    fn table(&self) -> Table {
        let stages =
            if self.continuous { &self.stages[..] } else { &self.stages[self.place..=self.place] };
        let mut digest = Sha256::new();
        let mut settings = BTreeMap::<String, Vec<String>>::new();
        for (place, stage) in stages.iter().enumerate() {
            // No level's text holds a NUL.
            digest.update(if place == 0 { "" } else { "\0" });
            let level =
                if self.continuous { stage.level(self.now.seed) } else { self.now.level.clone() };
            digest.update(level.text.as_bytes());
            stage
                .settings
                .iter()
                .filter(|(key, _)| !stage.stage.game.about.level_settings.contains(key))
                .for_each(|(key, value)| {
                    settings.entry(key.to_owned()).or_default().push(value.to_string())
                });
        }
        let one_or_each = |(key, values): (String, Vec<String>)| {
            let same = values.iter().all(|value| *value == values[0]);
            (key, if same { values[0].clone() } else { values.join(",") })
        };
        let first = &stages[0].stage;
        let level = match (self.continuous, first.is_built_in) {
            (false, _) => first.name.clone(),
            (true, true) => CAMPAIGN.to_owned(),
            (true, false) => {
                std::path::Path::new(&first.name).with_file_name("").to_string_lossy().into_owned()
            }
        };
        Table {
            game: first.game.about.id.to_owned(),
            level,
            digest: digest.finalize().iter().map(|byte| format!("{byte:02x}")).collect(),
            rules: first.game.about.rules,
            settings: settings.into_iter().map(one_or_each).collect(),
            players: self.now.seats().len() as u32,
        }
    }
}
