//! Level generation, and the bot games that prove that a generated level can be won.

use std::fmt;
use std::ops::RangeInclusive;
use std::sync::Arc;

#[allow(deprecated)]
pub use crate::deprecated::{Rehearsal, flawless};
pub use crate::tuning::Tuning;
use crate::{Diagnostics, Game, Player, Rng, Seat, Size, Stream};

/// A level is proved when the default bot wins it from each seed below this.
pub const PROOF_SEEDS: u64 = 20;

#[derive(Debug)]
pub struct Generator {
    /// Writes a level that has no error or warning, and that the default bot has won.
    pub write: fn(&mut Rng, Difficulty) -> String,
    /// The numbers of players that every generated level accepts.
    pub players: RangeInclusive<usize>,
    /// For each difficulty, a size that holds any of its boards.
    pub largest: [Size; 5],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Difficulty(u8);

impl Difficulty {
    pub const ALL: [Self; 5] = [Self(1), Self(2), Self(3), Self(4), Self(5)];
    pub const MIDDLE: Self = Self(3);

    pub fn number(self) -> u8 {
        self.0
    }

    /// Picks the value for this difficulty, from five that are ordered from easiest to hardest.
    pub fn select<T: Copy>(self, values: [T; 5]) -> T {
        values[usize::from(self.0 - 1)]
    }
}

impl fmt::Display for Difficulty {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// The level, if its text has neither errors nor warnings.
pub fn read_without_warnings<G: Game>(text: &str) -> Option<Arc<G::Level>> {
    let mut found = Diagnostics::default();
    G::read(text, &mut found).filter(|_| found.iter().next().is_none()).map(Arc::new)
}

/// Plays a level with the default settings and the same bot in every seat.
pub struct Rollout<G> {
    pub game: G,
    bot: &'static str,
    players: usize,
}

impl<G: Game> Rollout<G> {
    pub fn new(level: Arc<G::Level>, bot: &'static str, players: usize) -> Self {
        Self { game: G::new(level, &G::ABOUT.default_settings(), players), bot, players }
    }

    /// The final state, if the bots win before `ticks` run out. `baldosa run` plays the same game.
    pub fn win(&self, seed: u64, ticks: impl Iterator) -> Option<G::State> {
        let end = self.play(self.bots(seed), seed, ticks);
        self.game.outcome(&end)?.won.then_some(end)
    }

    /// A new bot for each seat.
    pub fn bots(&self, seed: u64) -> Vec<Box<dyn Player<G>>> {
        let bot = |seat| G::bot(self.bot, Rng::new(seed, Stream::Seat(seat))).expect("a known bot");
        (0..self.players).map(bot).collect()
    }

    /// Plays until the game ends or `ticks` run out, and returns the final state.
    pub fn play(
        &self,
        mut players: Vec<Box<dyn Player<G>>>,
        seed: u64,
        ticks: impl Iterator,
    ) -> G::State {
        let (mut state, mut actions) = (self.game.start(seed), Vec::new());
        for _ in ticks {
            actions.clear();
            actions.extend(players.iter_mut().enumerate().map(|(index, player)| {
                player.act(&self.game.seat_view(&state, index), Seat { index, people: 0 })
            }));
            self.game.step(&mut state, &actions, &mut ());
            if self.game.outcome(&state).is_some() {
                break;
            }
        }
        state
    }
}

/// Calls `candidate` until it writes a level that has no errors or warnings.
pub fn first_valid<G: Game>(mut candidate: impl FnMut() -> String) -> String {
    loop {
        let text = candidate();
        if read_without_warnings::<G>(&text).is_some() {
            return text;
        }
    }
}

/// Calls `candidate` until it writes a one-player level that has no warnings and is proved.
/// `candidate` is given the number of failed proofs so far, so that it can make easier levels.
pub fn first_proved<G: Game>(mut candidate: impl FnMut(usize) -> String, max_ticks: u32) -> String {
    let mut failures = 0;
    loop {
        let text = candidate(failures);
        let Some(level) = read_without_warnings::<G>(&text) else { continue };
        let rollout = Rollout::<G>::new(level, G::ABOUT.default_bot, 1);
        if (0..PROOF_SEEDS).all(|seed| rollout.win(seed, 0..max_ticks).is_some()) {
            return text;
        }
        failures += 1;
    }
}
