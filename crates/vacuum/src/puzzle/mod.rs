//! The puzzle: clean a small room in the fewest moves, one turn at a time.
//!
//! It plays the simulation's rules with no cat, bag or battery, and adds undo and a par.

mod about;
mod bots;
mod editor;
mod generator;
mod level;
mod observe;
mod person;
mod rules;
mod scene;
mod solver;
mod stars;
mod view;

use std::sync::Arc;
use std::time::Duration;

use baldosa_core::generator::Difficulty;
use baldosa_core::scene::{Board, Row, Scene};
use baldosa_core::{
    About, Checksum, Diagnostics, Events, Game, Label, Message, Outcome, Player, Reading, Review,
    Rng, Settings, Trace,
};
use serde_json::json;

use crate::Vacuum;
pub use level::Level;
pub use rules::{Action, Puzzle, State};
pub use view::View;

impl Game for Puzzle {
    const ABOUT: &'static About = &about::ABOUT;
    const SOUNDS: &'static str = Vacuum::SOUNDS;

    type Level = Level;
    type State = State;
    type Action = Action;
    type View<'a> = View<'a>;
    type Observer = observe::Observer;

    fn read(text: &str, found: &mut Diagnostics) -> Option<Level> {
        Level::read(text, found)
    }

    fn read_structure(text: &str, _rules: u32, found: &mut Diagnostics) -> Option<Level> {
        Level::read_plain(text, found)
    }

    fn reading(level: &Level, text: &str) -> Reading {
        level.room.reading(text)
    }

    fn sketch(text: &str) -> Option<Board> {
        Vacuum::sketch(text).map(scene::with_badges)
    }

    fn label(_: &Level) -> Label {
        Label::SOLO
    }

    fn write_unproved(rng: &mut Rng, difficulty: Difficulty) -> String {
        generator::write_unproved(rng, difficulty)
    }

    fn new(level: Arc<Level>, _: &Settings, _players: usize) -> Self {
        Self::on(level)
    }

    fn start(&self, _seed: u64) -> State {
        State::new(&self.simulation)
    }

    #[inline]
    fn step(&self, state: &mut State, actions: &[Action], events: &mut impl Events) {
        if state.outcome().is_none() {
            state.tick(&self.simulation, actions[0], events);
        }
    }

    fn tick_length(&self, _: &State) -> Duration {
        Duration::from_millis(100)
    }

    #[inline]
    fn outcome(&self, state: &State) -> Option<Outcome> {
        state.outcome()
    }

    fn score(&self, state: &State) -> i64 {
        self.simulation.score(&state.simulation)
    }

    fn stars(&self, state: &State) -> u8 {
        if state.is_clean() { self.marks.stars(state.moves()) } else { 0 }
    }

    fn star_goals(&self) -> Vec<Message> {
        self.marks.goals()
    }

    fn review(&self, state: &State, review: &mut Review) {
        if state.is_clean() {
            self.marks.review(state.moves(), review);
        }
    }

    fn stats(&self, state: &State) -> serde_json::Value {
        let counts = &state.simulation.counts;
        json!({
            "moves": state.moves(),
            "par": self.marks.par,
            "undos": state.undos,
            "bumps": counts.bumps,
            "dirt_start": self.level.room.dirt,
            "dirt_left": counts.dirt_left,
        })
    }

    fn summary(&self, state: &State) -> Vec<Row> {
        scene::summary(&self.view(state))
    }

    fn fingerprint(state: &State, checksum: &mut Checksum) {
        let counts = &state.simulation.counts;
        checksum.cell(state.simulation.vacuum).number(counts.steps).number(counts.bumps);
        checksum.number(counts.dirt_left).number(state.undos);
    }

    fn audit(&self, state: &State) -> Result<(), &'static str> {
        self.simulation.audit(&state.simulation)?;
        let (start, moves) = (self.level.start(), state.route());
        let end = moves.iter().fold(start, |cell, step| cell.step(step.dir));
        let cleaned = moves.iter().filter(|step| step.cleaned).count() as u64;
        baldosa_core::audit([
            (end == state.simulation.vacuum, "the route leads to the vacuum"),
            (cleaned == state.simulation.counts.dirt_collected, "the route cleaned the dirt"),
            (!state.is_clean() || moves.len() >= self.marks.par, "no route beats par"),
        ])
    }

    fn view<'a>(&'a self, state: &'a State) -> View<'a> {
        View::new(self, state)
    }

    fn scene(view: &View<'_>) -> Scene {
        scene::of(view)
    }

    fn describe(view: &View<'_>) -> serde_json::Value {
        view.describe()
    }

    fn trace(view: &View<'_>) -> Option<Trace> {
        Vacuum::trace(&view.simulation)
    }

    fn bot(name: &str, rng: Rng) -> Option<Box<dyn Player<Self>>> {
        Some(Box::new(bots::Bot::named(name, rng)?))
    }

    fn person(_bot: &str, _: Rng) -> Box<dyn Player<Self>> {
        Box::new(person::Person::default())
    }
}

#[cfg(test)]
mod tests;
