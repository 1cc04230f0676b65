//! Snake: eat everything on a 20×20 board without hitting a wall or yourself. [`versus`] is a game
//! of its own, for several snakes.
//!
//! This crate is internal to Baldosa, and its interface is not stable.
#![doc(hidden)]

mod about;
mod body;
mod bots;
mod built_in;
mod consumable;
mod distance;
mod editor;
mod event;
mod game;
mod generator;
mod ground;
mod level;
mod observe;
mod panels;
mod person;
mod pos;
mod scene;
mod stars;
mod supply;
mod training;
mod variant;
pub mod versus;
mod view;
mod world;

use std::sync::Arc;
use std::time::Duration;

use baldosa_core::generator::Difficulty;
use baldosa_core::scene::{Board, Row, Scene};
use baldosa_core::training::Training;
use baldosa_core::{
    About, Checksum, Diagnostics, Events, Game, Label, Message, Mode, Outcome, Player, Review, Rng,
    Settings, Stream, Value,
};
use serde_json::json;

use consumable::PowerUp;
use event::Crash;
pub use game::{Snake, State};
use level::Checks;
pub use level::Level;
use supply::Supply;
use variant::Variant;
pub use view::View;
pub use world::Action;
use world::World;

/// The original variant's ticks per second, which no setting changes.
const ORIGINAL_PACE: u32 = 5;

impl Game for Snake {
    const ABOUT: &'static About = &about::ABOUT;
    const WORLDS: &'static [baldosa_core::World] = built_in::WORLDS;
    const MODES: &'static [Mode] = built_in::MODES;
    const SOUNDS: &'static str = include_str!("../sounds.json");

    type Level = Level;
    type State = State;
    type Action = Action;
    type View<'a> = View<'a>;
    type Observer = observe::Observer;

    fn read(text: &str, found: &mut Diagnostics) -> Option<Level> {
        Level::read(text, Checks::All, found)
    }

    fn read_structure(text: &str, _rules: u32, found: &mut Diagnostics) -> Option<Level> {
        Level::read(text, Checks::Structure, found)
    }

    fn sketch(text: &str) -> Option<Board> {
        level::ParsedLevel::read(text, &mut Diagnostics::default())
            .map(|parsed| scene::ground(&parsed.ground(), scene::WALL))
    }

    fn label(level: &Level) -> Label {
        Label { region: built_in::region(level), ..Label::SOLO }
    }

    fn write_unproved(rng: &mut Rng, difficulty: Difficulty) -> String {
        generator::write_unproved(rng, difficulty)
    }

    fn new(level: Arc<Level>, settings: &Settings, _players: usize) -> Self {
        let endless = settings.get(&about::ENDLESS) == Value::Word("on");
        let (variant, pace) = match settings.get(&about::VARIANT) {
            Value::Word("original") => (Variant::Original, ORIGINAL_PACE),
            _ => (Variant::Standard, settings.number(&about::PACE).expect("pace has no words")),
        };
        Self { level, endless, variant, pace }
    }

    #[inline]
    fn start(&self, seed: u64) -> State {
        let mut rng = Rng::new(seed, Stream::World);
        let world = World::new(&self.level, rng.pick(&self.level.starts), self.variant);
        let mut state = State { world, rng, supply: Supply::default(), shortest_route: 0 };
        if self.variant == Variant::Original {
            self.reveal_next(&mut state);
        }
        state
    }

    #[inline(always)]
    fn step(&self, state: &mut State, actions: &[Action], events: &mut impl Events) {
        if let Some(eaten) = state.world.advance(actions[0], events) {
            self.after_meal(state, eaten);
        }
    }

    fn tick_length(&self, state: &State) -> Duration {
        let tick = Duration::from_secs(1) / self.pace;
        if state.world.effect_left(PowerUp::Hamburger) > 0 { tick * 3 / 2 } else { tick }
    }

    #[inline]
    fn outcome(&self, state: &State) -> Option<Outcome> {
        match state.world.crash {
            Some(_) => Some(Outcome::loss("crashed")),
            None => state.world.is_cleared().then_some(Outcome::win("cleared")),
        }
    }

    fn score(&self, state: &State) -> i64 {
        state.world.score
    }

    fn stars(&self, state: &State) -> u8 {
        stars::earned(self, state)
    }

    fn star_goals(&self) -> Vec<Message> {
        stars::goals(self)
    }

    fn review(&self, state: &State, review: &mut Review) {
        review.notes.extend(stars::notes(self, state));
    }

    fn stats(&self, state: &State) -> serde_json::Value {
        let world = &state.world;
        json!({
            "length": world.length(),
            "eaten": world.eaten(),
            "items_left": world.items_left,
            "crash": world.crash.map(Crash::id),
            "stars": self.stars(state),
        })
    }

    fn summary(&self, state: &State) -> Vec<Row> {
        panels::summary(&state.world)
    }

    fn fingerprint(State { world, rng, .. }: &State, checksum: &mut Checksum) {
        checksum.cell(world.head().cell()).number(world.length()).number(world.growth);
        checksum.number(world.score as u64).number(world.items_left).number(rng.fingerprint());
    }

    fn audit(&self, state: &State) -> Result<(), &'static str> {
        state.world.audit(&self.level)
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

    fn training() -> Option<&'static dyn Training<Self>> {
        Some(&training::SnakeTraining)
    }

    fn bot(name: &str, rng: Rng) -> Option<Box<dyn Player<Self>>> {
        bots::named(name, rng)
    }

    fn person(_: &str, _: Rng) -> Box<dyn Player<Self>> {
        Box::new(person::TurnQueue::default())
    }
}

#[cfg(test)]
mod tests;
