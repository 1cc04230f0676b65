//! The contract between a game and everything that runs one.

use std::fmt::Debug;
use std::ops::RangeInclusive;
use std::sync::Arc;
use std::time::Duration;

use crate::generator::Tuning;
use crate::observe::Observer;
use crate::scene::{Board, Row, Scene};
use crate::{About, Cell, Checksum, Diagnostics, Input, Message, Rng, Settings};

/// A game's rules, set up with one level, its settings and a number of seats.
///
/// The same setup, seed and actions give the same states on every platform.
pub trait Game: Sized + Send + Sync + 'static {
    const ABOUT: &'static About;

    /// Immutable, and valid by construction.
    type Level: Send + Sync;
    /// All that changes during play, the random generator included.
    type State: Clone + Eq + Debug + Send;
    type Action: Action;
    /// What the players can see: all that bots and scenes are given.
    type View<'a>;
    type Observer: Observer<Self>;

    /// Reads a level from decoded text. There is a level unless `found` gains an error.
    fn read(text: &str, found: &mut Diagnostics) -> Option<Self::Level>;
    /// The board that `text` draws, valid or not, for diagnostics to mark.
    fn sketch(text: &str) -> Option<Board>;
    fn label(level: &Self::Level) -> Label;
    /// Where levels have a time limit and star scores, those that bots' games suggest. There
    /// are none if `go_on` turns false first.
    fn tuning(_level: &Self::Level, _go_on: &dyn Fn() -> bool) -> Option<Tuning> {
        None
    }

    /// `players` lies in the range of the level's label.
    fn new(level: Arc<Self::Level>, settings: &Settings, players: usize) -> Self;
    fn start(&self, seed: u64) -> Self::State;
    /// The same as `start`, into a state of this game. Random play starts over very often.
    #[inline]
    fn restart(&self, state: &mut Self::State, seed: u64) {
        *state = self.start(seed);
    }
    /// Plays one tick, with an action for each seat. Allocates nothing, and leaves a finished
    /// game as it is.
    fn step(&self, state: &mut Self::State, actions: &[Self::Action], events: &mut impl Events);
    /// How long the next tick lasts for people.
    fn tick_length(&self, state: &Self::State) -> Duration;

    fn outcome(&self, state: &Self::State) -> Option<Outcome>;
    fn score(&self, state: &Self::State) -> i64;
    /// Where the score is slow to work out: a number that changes, within a game, whenever it may.
    fn score_key(&self, _state: &Self::State) -> Option<u64> {
        None
    }
    fn stars(&self, state: &Self::State) -> u8 {
        self.outcome(state).is_some_and(|outcome| outcome.won).into()
    }
    /// Figures for scripts, as a JSON object.
    fn stats(&self, state: &Self::State) -> serde_json::Value;
    /// The result for people, item by item.
    fn summary(&self, state: &Self::State) -> Vec<Row>;

    /// Adds enough of the state to show that a replay has drifted. Fixed for a rules version.
    fn fingerprint(state: &Self::State, checksum: &mut Checksum);
    /// Checks the game's invariants, and names the first that is broken.
    fn audit(&self, state: &Self::State) -> Result<(), &'static str>;

    fn view<'a>(&'a self, state: &'a Self::State) -> Self::View<'a>;
    fn scene(view: &Self::View<'_>) -> Scene;
    /// The view as a JSON object, for outside bots. Its fields are a promise.
    fn describe(view: &Self::View<'_>) -> serde_json::Value;
    /// For a game whose course is worth charting. Its texts then hold `ID-trace`, for the figure.
    fn trace(_view: &Self::View<'_>) -> Option<Trace> {
        None
    }

    /// The bot called `name`, if it is one of those in [`About::bots`].
    fn bot(name: &str, rng: Rng) -> Option<Box<dyn Player<Self>>>;
    /// Turns a person's input into actions. `bot` is the one that they guide, if the game has that.
    fn person(bot: &str, rng: Rng) -> Box<dyn Player<Self>>;
}

/// What a seat can do on a tick. The default is to wait.
pub trait Action: Copy + Eq + Debug + Default + Send + 'static {
    /// Every action with its name. Replays store places in this list, so its order is a rule.
    const ALL: &'static [(Self, &'static str)];

    fn names() -> Vec<&'static str> {
        Self::ALL.iter().map(|&(_, name)| name).collect()
    }

    fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().find(|(_, own)| *own == name).map(|&(action, _)| action)
    }

    fn index(self) -> usize {
        Self::ALL.iter().position(|&(action, _)| action == self).expect("every action is listed")
    }
}

/// Whoever fills a seat: a bot, or a person's hands.
pub trait Player<G: Game>: Send {
    /// Called once on every tick.
    fn act(&mut self, view: &G::View<'_>, seat: Seat) -> G::Action;

    /// Takes a person's input between ticks.
    fn hear(&mut self, _input: Input, _view: &G::View<'_>) {}

    /// Adds to the scene what this player aims at, or needs to be told.
    fn annotate(&self, _view: &G::View<'_>, _seat: Seat, _scene: &mut Scene) {}
}

/// A player's place in a game.
#[derive(Clone, Copy, Debug)]
pub struct Seat {
    pub index: usize,
    /// A bit for each seat that a person fills.
    pub people: u8,
}

impl Seat {
    pub fn is_person(self, seat: usize) -> bool {
        self.people >> seat & 1 == 1
    }
}

/// Where a player is at one moment, and how a figure stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Trace {
    pub cell: Cell,
    pub figure: i64,
}

/// What a menu needs to know of a level.
#[derive(Clone, Debug)]
pub struct Label {
    /// The level's own name, if its format has one.
    pub title: Option<Message>,
    pub players: RangeInclusive<usize>,
    /// Where it lies on the game's map, if not on the one `island`.
    pub region: Option<Region>,
}

/// A part of a game's map, with its sprite.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Region {
    pub name: Message,
    pub island: &'static str,
}

impl Label {
    pub const SOLO: Self = Self { title: None, players: 1..=1, region: None };
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome {
    pub id: &'static str,
    pub won: bool,
}

impl Outcome {
    pub const fn win(id: &'static str) -> Self {
        Self { id, won: true }
    }

    pub const fn loss(id: &'static str) -> Self {
        Self { id, won: false }
    }
}

/// Something that happened on a tick, for toasts and sounds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Event {
    /// The message that tells it, given `$points`.
    pub id: &'static str,
    pub cell: Cell,
    pub points: i32,
}

impl Event {
    pub const fn new(id: &'static str, cell: Cell) -> Self {
        Self { id, cell, points: 0 }
    }
}

/// What kind of news an event is, which decides its sound and its look.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Cue {
    Gain,
    Success,
    Knock,
    Whoosh,
    Notice,
    Mishap,
}

/// Where events go. `()` drops them at no cost.
pub trait Events {
    /// Whether it is worth working out what to tell it.
    const LISTENS: bool = true;
    fn emit(&mut self, event: Event);
}

impl Events for () {
    const LISTENS: bool = false;
    #[inline]
    fn emit(&mut self, _: Event) {}
}

impl Events for Vec<Event> {
    fn emit(&mut self, event: Event) {
        self.push(event);
    }
}

/// The name of the first invariant that does not hold, for [`Game::audit`].
pub fn audit<const N: usize>(invariants: [(bool, &'static str); N]) -> Result<(), &'static str> {
    invariants.into_iter().find(|&(holds, _)| !holds).map_or(Ok(()), |(_, name)| Err(name))
}
