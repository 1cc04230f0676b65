//! Snake Versus: two to four snakes, and the last one alive wins. The rules are Battlesnake's.

mod about;
mod arena;
mod bots;
mod cell_set;
mod chance;
mod editor;
mod game;
mod generator;
mod observe;
mod panels;
mod person;
mod position;
mod scene;
mod setup;
mod snake;
mod training;
mod view;

use std::sync::Arc;
use std::time::Duration;

use baldosa_core::scene::{Board, Row, Scene};
use baldosa_core::training::Training;
use baldosa_core::{
    About, Checksum, Diagnostics, Events, Game, Grid, Label, Outcome, Player, Review, Rng,
    Settings, Value, World, audit,
};
use serde_json::json;

pub use arena::Arena;
use arena::drawing::{Drawing, FLOOR};
pub use chance::FOOD_CHANCE;
use game::Phase;
pub use game::{State, Versus};
pub use setup::Setup;
pub use view::View;

use crate::world::Action;

pub const MAX_SNAKES: usize = 4;
/// The length of each tick of a pause between rounds.
const PAUSE_TICK: Duration = Duration::from_millis(220);

impl Game for Versus {
    const ABOUT: &'static About = &about::ABOUT;
    const PER_SEAT: bool = true;
    const WORLDS: &'static [World] = about::WORLDS;
    const PARTNER: &'static str = "flood-fill";
    const SOUNDS: &'static str = crate::Snake::SOUNDS;

    type Level = Arena;
    type State = State;
    type Action = Action;
    type View<'a> = View<'a>;
    type Observer = observe::Observer;

    fn read(text: &str, found: &mut Diagnostics) -> Option<Arena> {
        arena::read(text, found)
    }

    fn reshape(arena: &Arena, settings: &Settings) -> Option<String> {
        let Value::Size(size) = settings.get(&about::SIZE) else { return None };
        arena.is_standard().then(|| Drawing::new(Grid::filled(size, FLOOR)).text())
    }

    fn sketch(text: &str) -> Option<Board> {
        arena::symbols(text).as_ref().map(scene::sketch)
    }

    fn label(_: &Arena) -> Label {
        Label { players: 2..=MAX_SNAKES, ..Label::SOLO }
    }

    fn new(arena: Arc<Arena>, settings: &Settings, players: usize) -> Self {
        let number = |setting| settings.number(setting).expect("it has no words");
        let (rounds, pace) = (number(&about::ROUNDS) as u8, number(&about::PACE));
        Self { arena, players, rounds, shrink: settings.number(&about::SHRINK), pace }
    }

    fn start(&self, seed: u64) -> State {
        let position = position::Position::new(&self.arena, self.players);
        let mut state = State::new(position, seed);
        self.restart(&mut state, seed);
        state
    }

    #[inline]
    fn restart(&self, state: &mut State, seed: u64) {
        self.reset(state, seed);
    }

    #[inline]
    fn step(&self, state: &mut State, actions: &[Action], events: &mut impl Events) {
        self.tick(state, actions, events);
    }

    fn tick_length(&self, state: &State) -> Duration {
        if state.phase == Phase::Playing { Duration::from_secs(1) / self.pace } else { PAUSE_TICK }
    }

    fn can_act(&self, state: &State, seat: usize) -> bool {
        state.phase == Phase::Playing && state.position.snakes[seat].is_alive()
    }

    #[inline]
    fn outcome(&self, state: &State) -> Option<Outcome> {
        let Phase::Over { winner } = state.phase else { return None };
        Some(winner.map_or(Outcome::loss("draw"), |_| Outcome::win("decided")))
    }

    #[inline]
    fn seat_outcome(&self, state: &State, seat: usize) -> Option<Outcome> {
        self.outcome_of(state, seat)
    }

    fn score(&self, state: &State) -> i64 {
        (0..self.players).map(|seat| self.seat_score(state, seat)).sum()
    }

    #[inline]
    fn seat_score(&self, state: &State, seat: usize) -> i64 {
        state.standings[seat].outlived.into()
    }

    fn review(&self, state: &State, review: &mut Review) {
        review.notes.extend(state.winner().map(|seat| panels::verdict(&self.view(state), seat)));
    }

    fn stats(&self, state: &State) -> serde_json::Value {
        let (snakes, standings) = (state.position.snakes.iter(), &state.standings[..self.players]);
        json!({
            "winner": state.winner(),
            "rounds": state.round,
            "rounds_won": Vec::from_iter(standings.iter().map(|standing| standing.rounds_won)),
            "lengths": Vec::from_iter(snakes.clone().map(|snake| snake.length())),
            "deaths": Vec::from_iter(snakes.map(|snake| snake.death.map(|death| death.cause.id()))),
        })
    }

    fn summary(&self, state: &State) -> Vec<Row> {
        panels::summary(&self.view(state))
    }

    fn fingerprint(State { position, round, rng, .. }: &State, checksum: &mut Checksum) {
        for snake in &position.snakes {
            checksum.cell(snake.head()).number(snake.length() as u64).number(snake.health);
        }
        checksum.number(*round).number(position.turn).number(position.food.len());
        checksum.number(position.hazards.len()).number(rng.fingerprint());
    }

    fn audit(&self, State { position, .. }: &State) -> Result<(), &'static str> {
        let (floor, snakes) = (&self.arena.floor, || position.living().map(|(_, snake)| snake));
        let segments = || snakes().flat_map(|snake| &snake.body);
        let is_joined = |snake: &snake::Snake| {
            snake.body.iter().zip(snake.body.iter().skip(1)).all(|(a, b)| a.manhattan(*b) <= 1)
        };
        let is_shared = |&cell| snakes().filter(|snake| snake.segments_on(cell) > 0).count() > 1;
        audit([
            (snakes().all(|snake| snake.health > 0), "a living snake has health"),
            (snakes().all(is_joined), "a body has no gap"),
            (segments().all(|&cell| floor.contains(cell)), "a living snake is on the floor"),
            (!segments().any(is_shared), "no two snakes share a cell"),
            (!segments().any(|&cell| position.food.contains(cell)), "no food is under a snake"),
            (position.food.without(floor).is_empty(), "all food is on the floor"),
        ])
    }

    #[inline]
    fn view<'a>(&'a self, state: &'a State) -> View<'a> {
        View::new(self, state, None)
    }

    #[inline]
    fn seat_view<'a>(&'a self, state: &'a State, seat: usize) -> View<'a> {
        View::new(self, state, Some(seat))
    }

    fn scene(view: &View<'_>) -> Scene {
        scene::of(view)
    }

    fn describe(view: &View<'_>) -> serde_json::Value {
        view.describe()
    }

    fn training() -> Option<&'static dyn Training<Self>> {
        Some(&training::VersusTraining)
    }

    fn bot(name: &str, rng: Rng) -> Option<Box<dyn Player<Self>>> {
        bots::named(name, rng)
    }

    fn person(_: &str, _: Rng) -> Box<dyn Player<Self>> {
        Box::new(person::Person::default())
    }
}

#[cfg(test)]
mod tests;
