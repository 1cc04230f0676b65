//! Access to one environment of a batch.

use std::sync::Arc;

use baldosa_arcade::{MatchResult, Replay};
use baldosa_core::scene::Scene;
use baldosa_core::{Checksum, Game};

use crate::episode::Episode;
use crate::levels::LoadedLevel;
use crate::snapshot::Saved;
use crate::{EnvConfig, Snapshot};

pub trait Env {
    fn seed(&self) -> u64;
    fn steps(&self) -> u64;
    fn is_done(&self) -> bool;
    /// The learners' seats that have no outcome yet.
    fn playing_seats(&self) -> Vec<usize>;
    fn result(&self) -> MatchResult;
    /// A hash of the game's state.
    fn fingerprint(&self) -> String;
    fn scene(&self) -> Scene;
    /// The action that a built-in bot would take now in a learner's seat, if the game has that bot.
    fn advice(&mut self, seat: usize, bot: &str) -> Option<u8>;
    /// The actions that the caller gave in this episode, if it is recorded.
    fn history(&self) -> Option<Vec<u8>>;
    /// Plays a history, which restores the state that it was taken from.
    fn catch_up(&mut self, history: &[u8]);
    fn replay(&self) -> Option<Replay>;
    /// `None` if a mate cannot be copied. See [`Player::duplicate`](baldosa_core::Player::duplicate).
    fn snapshot(&self) -> Option<Snapshot>;
}

pub(crate) struct EnvRef<'a, G: Game> {
    pub(crate) config: &'a EnvConfig,
    pub(crate) level: &'a Arc<LoadedLevel<G>>,
    pub(crate) episode: &'a mut Episode<G>,
}

impl<G: Game> Env for EnvRef<'_, G> {
    fn seed(&self) -> u64 {
        self.episode.seed
    }

    fn is_done(&self) -> bool {
        self.episode.is_done
    }

    fn steps(&self) -> u64 {
        self.episode.steps
    }

    fn playing_seats(&self) -> Vec<usize> {
        let plays =
            |&seat: &usize| self.level.game.seat_outcome(&self.episode.state, seat).is_none();
        (0..self.config.learners).filter(plays).collect()
    }

    fn result(&self) -> MatchResult {
        MatchResult::of(
            &self.level.game,
            &self.episode.state,
            self.config.seats(),
            self.episode.steps,
        )
    }

    fn fingerprint(&self) -> String {
        let mut checksum = Checksum::default();
        G::fingerprint(&self.episode.state, &mut checksum);
        checksum.to_string()
    }

    fn scene(&self) -> Scene {
        G::scene(&self.level.game.view(&self.episode.state))
    }

    fn advice(&mut self, seat: usize, bot: &str) -> Option<u8> {
        self.episode.advice(self.config, &self.level.game, seat, bot)
    }

    fn history(&self) -> Option<Vec<u8>> {
        let ticks = self.episode.record()?.chunks(self.config.seats());
        Some(ticks.flat_map(|actions| &actions[..self.config.acting_seats()]).copied().collect())
    }

    fn catch_up(&mut self, history: &[u8]) {
        for actions in history.chunks_exact(self.config.acting_seats()) {
            self.episode.step(self.config, &self.level.game, actions, |_, _| {});
        }
    }

    fn replay(&self) -> Option<Replay> {
        let name = |seat| self.episode.bot_name(self.config, seat).unwrap_or("agent").to_owned();
        let names = (0..self.config.seats()).map(name);
        let ticks = self.episode.record()?.chunks(self.config.seats());
        Some(baldosa_arcade::Match::replay_of(
            self.level.level.clone(),
            &self.level.settings,
            names.collect(),
            self.episode.seed,
            ticks,
        ))
    }

    fn snapshot(&self) -> Option<Snapshot> {
        let saved = Saved { episode: self.episode.duplicate()?, level: self.level.clone() };
        Some(Snapshot(Box::new(saved)))
    }
}
