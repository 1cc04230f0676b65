//! Coins: walk over every coin before time is up. It is the example of `docs/new-game.md`.
//!
//! This crate is plumbing between Baldosa's crates, not a stable interface.
#![doc(hidden)]

mod about;
mod level;
mod players;
mod sight;

use std::sync::Arc;
use std::time::Duration;

use baldosa_core::scene::{Board, Row, Scene};
use baldosa_core::{
    About, Cell, Checksum, Diagnostics, Dir, Event, Events, Game, Label, Outcome, Player, Rng,
    Settings, Stream, msg,
};
use serde_json::{Value, json};

use level::{Purse, SIZE};

const TICKS: u32 = 200;
const POINTS: i32 = 10;

pub struct Coins(Purse);

/// Nothing is hidden, so it is also the players' view.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct State {
    walker: Cell,
    coins: Purse,
    ticks_left: u32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Step(Option<Dir>);

impl baldosa_core::Action for Step {
    const ALL: &[(Self, &str)] = &[
        (Self(None), "wait"),
        (Self(Some(Dir::Up)), "up"),
        (Self(Some(Dir::Down)), "down"),
        (Self(Some(Dir::Left)), "left"),
        (Self(Some(Dir::Right)), "right"),
    ];
}

impl Game for Coins {
    const ABOUT: &'static About = &about::ABOUT;

    type Level = Purse;
    type State = State;
    type Action = Step;
    type View<'a> = &'a State;
    type Observer = sight::Observer;

    fn read(text: &str, found: &mut Diagnostics) -> Option<Purse> {
        level::read(text).map_err(|fault| found.push(fault)).ok()
    }

    fn sketch(text: &str) -> Option<Board> {
        level::parse(text).ok().map(sight::board)
    }

    fn label(_: &Purse) -> Label {
        Label::SOLO
    }

    fn new(level: Arc<Purse>, _: &Settings, _players: usize) -> Self {
        Self(*level)
    }

    fn start(&self, seed: u64) -> State {
        let bare = SIZE.cells().filter(|&cell| !self.0.has(cell));
        let walker = Rng::new(seed, Stream::World).choose(bare).expect("a level has a bare cell");
        State { walker, coins: self.0, ticks_left: TICKS }
    }

    fn step(&self, state: &mut State, actions: &[Step], events: &mut impl Events) {
        if self.outcome(state).is_some() {
            return;
        }
        state.ticks_left -= 1;
        let next = actions[0].0.map(|dir| state.walker.step(dir));
        state.walker = next.filter(|&cell| SIZE.contains(cell)).unwrap_or(state.walker);
        if state.coins.has(state.walker) {
            state.coins.set(state.walker, false);
            events.emit(Event { id: "coins-taken", cell: state.walker, points: POINTS });
        }
    }

    fn tick_length(&self, _: &State) -> Duration {
        Duration::from_millis(125)
    }

    fn outcome(&self, state: &State) -> Option<Outcome> {
        match (state.coins.count(), state.ticks_left) {
            (0, _) => Some(Outcome::win("rich")),
            (_, 0) => Some(Outcome::loss("late")),
            _ => None,
        }
    }

    fn score(&self, state: &State) -> i64 {
        i64::from(POINTS) * i64::from(self.0.count() - state.coins.count())
    }

    fn stats(&self, state: &State) -> Value {
        json!({ "coins_left": state.coins.count() })
    }

    fn summary(&self, state: &State) -> Vec<Row> {
        vec![Row::stat(msg!("coins-left"), state.coins.count())]
    }

    fn fingerprint(state: &State, checksum: &mut Checksum) {
        checksum.cell(state.walker).number(state.coins.count());
    }

    fn audit(&self, state: &State) -> Result<(), &'static str> {
        baldosa_core::audit([(!state.coins.has(state.walker), "no coin is underfoot")])
    }

    fn view<'a>(&'a self, state: &'a State) -> &'a State {
        state
    }

    fn scene(view: &&State) -> Scene {
        sight::scene(view)
    }

    fn describe(view: &&State) -> Value {
        json!({ "walker": view.walker, "coins": Vec::from_iter(view.coins.cells()) })
    }

    fn bot(name: &str, rng: Rng) -> Option<Box<dyn Player<Self>>> {
        match name {
            "random" => Some(Box::new(players::Random(rng))),
            "nearest" => Some(Box::new(players::Nearest)),
            _ => None,
        }
    }

    fn person(_: &str, _: Rng) -> Box<dyn Player<Self>> {
        Box::new(players::Person::default())
    }
}
