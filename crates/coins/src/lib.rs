//! Coins: pick up every coin before time is up, alone or racing a rival.
//!
//! It is the example of `docs/new-game.md`, and the game with which the tests check rules versions
//! and per-seat results. This crate is internal to Baldosa, not a stable interface.
#![doc(hidden)]

mod about;
mod level;
mod players;
mod view;

use std::sync::Arc;
use std::time::Duration;

use baldosa_core::scene::{Board, Row, Scene};
use baldosa_core::{
    About, Cell, Checksum, Diagnostics, Dir, Event, Events, Game, Label, Outcome, Player, Rng,
    Settings, Stream, msg,
};
use serde_json::{Value, json};

use level::{CoinSet, SIZE};

const POINTS: i32 = 10;
const MAX_PLAYERS: usize = 2;

pub struct Coins {
    level: CoinSet,
    players: usize,
    ticks: u32,
    /// Since rules 2, the last coin is worth double.
    last_coin_points: i32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct State {
    walkers: [Cell; MAX_PLAYERS],
    scores: [i64; MAX_PLAYERS],
    coins: CoinSet,
    ticks_left: u32,
}

/// Nothing is hidden, but each seat sees itself as the walker and the other as its rival.
pub struct View<'a> {
    state: &'a State,
    walker: Cell,
    rival: Option<Cell>,
    /// Every seat's cell, in order.
    walkers: &'a [Cell],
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
    const PER_SEAT: bool = true;

    type Level = CoinSet;
    type State = State;
    type Action = Step;
    type View<'a> = View<'a>;
    type Observer = view::Observer;

    fn read(text: &str, found: &mut Diagnostics) -> Option<CoinSet> {
        level::read(text).map_err(|error| found.push(error)).ok()
    }

    fn sketch(text: &str) -> Option<Board> {
        level::parse(text).ok().map(view::board)
    }

    fn label(_: &CoinSet) -> Label {
        Label { players: 1..=MAX_PLAYERS, ..Label::SOLO }
    }

    fn new(level: Arc<CoinSet>, settings: &Settings, players: usize) -> Self {
        let ticks = settings.number(&about::TICKS).expect("it has no other form");
        let last_coin_points = if settings.rules() >= 2 { 2 * POINTS } else { POINTS };
        Self { level: *level, players, ticks, last_coin_points }
    }

    fn start(&self, seed: u64) -> State {
        let mut rng = Rng::new(seed, Stream::World);
        let empty = || SIZE.cells().filter(|&cell| !self.level.has(cell));
        let walkers =
            [(); MAX_PLAYERS].map(|()| rng.choose(empty()).expect("a level has an empty cell"));
        State { walkers, scores: [0; MAX_PLAYERS], coins: self.level, ticks_left: self.ticks }
    }

    fn step(&self, state: &mut State, actions: &[Step], events: &mut impl Events) {
        if self.outcome(state).is_some() {
            return;
        }
        state.ticks_left -= 1;
        for (seat, Step(dir)) in actions.iter().enumerate() {
            let next = dir.map(|dir| state.walkers[seat].step(dir));
            let Some(cell) = next.filter(|&cell| SIZE.contains(cell)) else { continue };
            state.walkers[seat] = cell;
            if state.coins.has(cell) {
                state.coins.set(cell, false);
                let points = if state.coins.count() == 0 { self.last_coin_points } else { POINTS };
                state.scores[seat] += i64::from(points);
                events.emit(Event { id: "coins-taken", cell, points });
            }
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

    fn seat_outcome(&self, state: &State, seat: usize) -> Option<Outcome> {
        let is_behind = state.scores.iter().any(|&score| score > state.scores[seat]);
        self.outcome(state).map(|outcome| if is_behind { Outcome::loss("beaten") } else { outcome })
    }

    fn score(&self, state: &State) -> i64 {
        state.scores.iter().sum()
    }

    fn seat_score(&self, state: &State, seat: usize) -> i64 {
        state.scores[seat]
    }

    fn stats(&self, state: &State) -> Value {
        json!({ "coins_left": state.coins.count() })
    }

    fn summary(&self, state: &State) -> Vec<Row> {
        vec![Row::stat(msg!("coins-left"), state.coins.count())]
    }

    fn fingerprint(state: &State, checksum: &mut Checksum) {
        checksum.cell(state.walkers[0]).number(state.coins.count());
    }

    fn audit(&self, state: &State) -> Result<(), &'static str> {
        let is_on_coin = state.walkers.iter().any(|&walker| state.coins.has(walker));
        baldosa_core::audit([(!is_on_coin, "no walker stands on a coin")])
    }

    fn view<'a>(&'a self, state: &'a State) -> View<'a> {
        self.seat_view(state, 0)
    }

    fn seat_view<'a>(&'a self, state: &'a State, seat: usize) -> View<'a> {
        let walkers = &state.walkers[..self.players];
        View { state, walker: walkers[seat], rival: walkers.get(1 - seat).copied(), walkers }
    }

    fn scene(view: &View<'_>) -> Scene {
        view::scene(view)
    }

    fn describe(view: &View<'_>) -> Value {
        let coins = Vec::from_iter(view.state.coins.cells());
        json!({ "walker": view.walker, "rival": view.rival, "coins": coins })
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
