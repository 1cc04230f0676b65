//! What a game needs to make levels of its own, and to try them out with its bots.

use std::fmt;
use std::ops::RangeInclusive;
use std::sync::Arc;

use crate::{Diagnostics, Game, Player, Rng, Seat, Settings, Size, Stream};

/// A level is proved when the default bot wins it from each seed below this.
pub const PROOF_SEEDS: u64 = 20;

#[derive(Debug)]
pub struct Generator {
    /// The text of a level that has no fault or warning, and that the default bot has won.
    pub write: fn(&mut Rng, Difficulty) -> String,
    /// The seats that each of its levels takes.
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

    /// Its own of five values, which are given from the easiest.
    pub fn of<T: Copy>(self, values: [T; 5]) -> T {
        values[usize::from(self.0 - 1)]
    }
}

impl fmt::Display for Difficulty {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// What bots' games suggest for a level that has a time limit and star scores.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tuning {
    pub seconds: u32,
    /// For each number of players, the scores for two and three stars.
    pub stars: Vec<(usize, [i64; 2])>,
}

/// The level, if its text has neither errors nor warnings.
pub fn flawless<G: Game>(text: &str) -> Option<Arc<G::Level>> {
    let mut found = Diagnostics::default();
    G::read(text, &mut found).filter(|_| found.iter().next().is_none()).map(Arc::new)
}

/// A level, set up with the default settings for one kind of bot in every seat.
pub struct Rehearsal<G> {
    pub game: G,
    bot: &'static str,
    players: usize,
}

impl<G: Game> Rehearsal<G> {
    pub fn new(level: Arc<G::Level>, bot: &'static str, players: usize) -> Self {
        let settings = Settings::resolve(G::ABOUT.settings, []).expect("valid defaults");
        Self { game: G::new(level, &settings, players), bot, players }
    }

    /// The end of the game, if the bots win it before `ticks` run out. It is the game that `run` plays.
    pub fn win(&self, seed: u64, ticks: impl Iterator) -> Option<G::State> {
        let end = self.play(self.bots(seed), seed, ticks);
        self.game.outcome(&end)?.won.then_some(end)
    }

    /// One for each seat.
    pub fn bots(&self, seed: u64) -> Vec<Box<dyn Player<G>>> {
        let bot = |seat| G::bot(self.bot, Rng::new(seed, Stream::Seat(seat))).expect("a known bot");
        (0..self.players).map(bot).collect()
    }

    /// How the game stands once it ends, or `ticks` run out.
    pub fn play(
        &self,
        mut players: Vec<Box<dyn Player<G>>>,
        seed: u64,
        ticks: impl Iterator,
    ) -> G::State {
        let (mut state, mut actions) = (self.game.start(seed), Vec::new());
        for _ in ticks {
            actions.clear();
            let (view, seats) = (self.game.view(&state), players.iter_mut().enumerate());
            actions.extend(seats.map(|(index, own)| own.act(&view, Seat { index, people: 0 })));
            drop(view);
            self.game.step(&mut state, &actions, &mut ());
            if self.game.outcome(&state).is_some() {
                break;
            }
        }
        state
    }
}

/// Drafts levels of a game for one until it has one that is flawless and proved. A proof takes
/// time, so `draft` is told how many have failed, and may relent.
pub fn first_proved<G: Game>(mut draft: impl FnMut(usize) -> String, most_ticks: u32) -> String {
    let mut failures = 0;
    loop {
        let text = draft(failures);
        let Some(level) = flawless::<G>(&text) else { continue };
        let rehearsal = Rehearsal::<G>::new(level, G::ABOUT.default_bot, 1);
        if (0..PROOF_SEEDS).all(|seed| rehearsal.win(seed, 0..most_ticks).is_some()) {
            return text;
        }
        failures += 1;
    }
}
