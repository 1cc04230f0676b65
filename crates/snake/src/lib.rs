//! Snake: eat everything on a 20×20 board without hitting a wall or yourself.
//!
//! This crate is internal to Baldosa, and its interface is not stable.
#![doc(hidden)]

mod about;
mod body;
mod bots;
mod consumable;
mod editor;
mod event;
mod game;
mod generator;
mod ground;
mod level;
mod observe;
mod person;
mod pos;
mod scene;
mod view;
mod world;

use std::sync::Arc;
use std::time::Duration;

use baldosa_core::scene::{Board, Row, Scene};
use baldosa_core::{
    About, Checksum, Diagnostics, Events, Game, Label, Outcome, Player, Rng, Settings, Stream,
    Value,
};
use serde_json::json;

use consumable::PowerUp;
use event::Crash;
pub use game::{Snake, State};
use level::Checks;
pub use level::Level;
pub use view::View;
pub use world::Action;
use world::World;

impl Game for Snake {
    const ABOUT: &'static About = &about::ABOUT;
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
            .map(|parsed| scene::ground(&parsed.ground()))
    }

    fn label(_: &Level) -> Label {
        Label::SOLO
    }

    fn new(level: Arc<Level>, settings: &Settings, _players: usize) -> Self {
        let endless = settings.get(&about::ENDLESS) == Value::Word("on");
        Self { level, endless, pace: settings.number(&about::PACE).expect("pace has no words") }
    }

    #[inline]
    fn start(&self, seed: u64) -> State {
        let mut rng = Rng::new(seed, Stream::World);
        State { world: World::new(&self.level, rng.pick(&self.level.starts)), rng }
    }

    #[inline(always)]
    fn step(&self, state: &mut State, actions: &[Action], events: &mut impl Events) {
        if let Some(eaten) = state.world.advance(actions[0], events)
            && self.endless
        {
            self.respawn(state, eaten);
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
            None => (state.world.items_left == 0).then_some(Outcome::win("cleared")),
        }
    }

    fn score(&self, state: &State) -> i64 {
        state.world.score
    }

    fn stats(&self, State { world, .. }: &State) -> serde_json::Value {
        json!({
            "length": world.length(),
            "eaten": world.eaten(),
            "items_left": world.items_left,
            "crash": world.crash.map(Crash::id),
        })
    }

    fn summary(&self, state: &State) -> Vec<Row> {
        scene::summary(&state.world)
    }

    fn fingerprint(State { world, rng }: &State, checksum: &mut Checksum) {
        checksum.cell(world.head().cell()).number(world.length()).number(world.growth);
        checksum.number(world.score as u64).number(world.items_left).number(rng.fingerprint());
    }

    fn audit(&self, state: &State) -> Result<(), &'static str> {
        state.world.audit(&self.level)
    }

    fn view<'a>(&'a self, state: &'a State) -> View<'a> {
        View { world: &state.world, endless: self.endless }
    }

    fn scene(view: &View<'_>) -> Scene {
        scene::of(view.world)
    }

    fn describe(view: &View<'_>) -> serde_json::Value {
        view.describe()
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
