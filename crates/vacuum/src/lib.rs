//! Vacuum: a robot with a battery and a bag cleans a furnished room, while a cat dirties it.
//! [`Vacuum`] is that simulation, and [`puzzle`] is a second game in the same rooms.
//!
//! This crate is internal to Baldosa, and its interface is not stable.
#![doc(hidden)]

mod about;
mod bots;
mod cat;
mod editor;
mod event;
mod generator;
mod guide;
mod observe;
pub mod puzzle;
mod review;
mod room;
mod rules;
mod scene;
pub mod search_space;
mod settings;
mod state;
mod training;
mod view;

use std::sync::Arc;
use std::time::Duration;

use baldosa_core::generator::Difficulty;
use baldosa_core::scene::{Board, Row, Scene};
use baldosa_core::training::Training;
use baldosa_core::{
    About, Checksum, Diagnostics, Events, Game, Label, Message, Outcome, Player, Reading, Rng,
    Settings, Trace, msg,
};
use serde_json::json;

pub use room::Room;
pub use rules::{Action, Vacuum};
use settings::Config;
pub use state::State;
pub use view::View;

impl Game for Vacuum {
    const ABOUT: &'static About = &about::ABOUT;
    const SOUNDS: &'static str = include_str!("../sounds.json");

    type Level = Room;
    type State = State;
    type Action = Action;
    type View<'a> = View<'a>;
    type Observer = observe::Observer;

    fn read(text: &str, found: &mut Diagnostics) -> Option<Room> {
        Room::read(text, found)
    }

    fn read_structure(text: &str, _rules: u32, found: &mut Diagnostics) -> Option<Room> {
        Room::read_plain(text, found)
    }

    fn reading(room: &Room, text: &str) -> Reading {
        room.reading(text)
    }

    fn sketch(text: &str) -> Option<Board> {
        room::Layout::read(text, &mut Diagnostics::default()).map(|layout| scene::sketch(&layout))
    }

    fn label(_: &Room) -> Label {
        Label::SOLO
    }

    fn write_unproved(rng: &mut Rng, difficulty: Difficulty) -> String {
        generator::home::write_unproved(rng, difficulty)
    }

    fn new(room: Arc<Room>, settings: &Settings, _players: usize) -> Self {
        let config = Config::new(settings, room.floor_cells);
        let room = match room.directions == config.directions {
            true => room,
            false => Arc::new(Room::new(room.layout.clone(), config.directions)),
        };
        Self { config, room }
    }

    fn actions(&self) -> &'static [(Action, &'static str)] {
        Action::on_offer(self.config.cleaning)
    }

    fn start(&self, seed: u64) -> State {
        State::new(&self.room, seed)
    }

    #[inline]
    fn step(&self, state: &mut State, actions: &[Action], events: &mut impl Events) {
        if self.outcome(state).is_none() {
            state.tick(&self.room, &self.config, actions[0], events);
        }
    }

    fn tick_length(&self, _: &State) -> Duration {
        Duration::from_secs(1) / 8
    }

    #[inline]
    fn outcome(&self, state: &State) -> Option<Outcome> {
        state.outcome(&self.config)
    }

    fn score(&self, state: &State) -> i64 {
        self.view(state).dirt_points() - state.counts.steps as i64
    }

    fn star_goals(&self) -> Vec<Message> {
        vec![msg!("vacuum-star-goal")]
    }

    fn stats(&self, state: &State) -> serde_json::Value {
        let counts = &state.counts;
        json!({
            "steps": counts.steps,
            "bumps": counts.bumps,
            "dirt_start": self.room.dirt,
            "dirt_left": counts.dirt_left,
            "dirt_collected": counts.dirt_collected,
            "dirt_added": counts.dirt_added,
            "battery_left": self.view(state).battery_left(),
            "bag": counts.bag,
            "bags_emptied": counts.bags_emptied,
            "cat_visits": counts.cat_visits,
        })
    }

    fn summary(&self, state: &State) -> Vec<Row> {
        scene::summary(&self.view(state))
    }

    fn fingerprint(state: &State, checksum: &mut Checksum) {
        let counts = &state.counts;
        checksum.cell(state.vacuum).number(counts.steps).number(counts.bumps).number(counts.bag);
        checksum.number(counts.dirt_left).number(counts.dirt_added).number(state.rng.fingerprint());
    }

    fn audit(&self, state: &State) -> Result<(), &'static str> {
        state.audit(&self.room, &self.config)
    }

    fn view<'a>(&'a self, state: &'a State) -> View<'a> {
        View::new(&self.room, &self.config, state)
    }

    fn scene(view: &View<'_>) -> Scene {
        scene::of(view)
    }

    fn describe(view: &View<'_>) -> serde_json::Value {
        view.describe()
    }

    fn trace(view: &View<'_>) -> Option<Trace> {
        Some(Trace { cell: view.vacuum, figure: view.counts.dirt_left as i64 })
    }

    fn training() -> Option<&'static dyn Training<Self>> {
        Some(&training::VacuumTraining)
    }

    fn bot(name: &str, rng: Rng) -> Option<Box<dyn Player<Self>>> {
        Some(Box::new(bots::Driver::new(bots::Strategy::named(name)?, rng)))
    }

    fn person(bot: &str, rng: Rng) -> Box<dyn Player<Self>> {
        Box::new(guide::Guide::new(bots::Strategy::named(bot), rng))
    }
}

#[cfg(test)]
mod tests;
