//! Snake: eat everything on a 20×20 board without hitting a wall or yourself.
//!
//! This crate is plumbing between Baldosa's crates, not a stable interface.
#![doc(hidden)]

mod about;
mod body;
mod bots;
mod consumable;
mod editor;
mod event;
mod field;
mod game;
mod generator;
mod level;
mod observe;
mod person;
mod scene;
mod spot;
mod square;
mod view;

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
pub use field::Action;
use field::Field;
pub use game::{Snake, State};
use level::Checks;
pub use level::Level;
pub use view::View;

impl Game for Snake {
    const ABOUT: &'static About = &about::ABOUT;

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
        level::Draft::read(text, &mut Diagnostics::default())
            .map(|draft| scene::ground(&draft.ground()))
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
        State { field: Field::new(&self.level, rng.pick(&self.level.starts)), rng }
    }

    #[inline(always)]
    fn step(&self, state: &mut State, actions: &[Action], events: &mut impl Events) {
        if let Some(eaten) = state.field.advance(actions[0], events)
            && self.endless
        {
            self.serve_again(state, eaten);
        }
    }

    fn tick_length(&self, state: &State) -> Duration {
        let tick = Duration::from_secs(1) / self.pace;
        if state.field.effect_left(PowerUp::Hamburger) > 0 { tick * 3 / 2 } else { tick }
    }

    #[inline]
    fn outcome(&self, state: &State) -> Option<Outcome> {
        match state.field.crash {
            Some(_) => Some(Outcome::loss("crashed")),
            None => (state.field.items_left == 0).then_some(Outcome::win("cleared")),
        }
    }

    fn score(&self, state: &State) -> i64 {
        state.field.score
    }

    fn stats(&self, State { field, .. }: &State) -> serde_json::Value {
        json!({
            "length": field.length(),
            "eaten": field.eaten(),
            "items_left": field.items_left,
            "crash": field.crash.map(Crash::id),
        })
    }

    fn summary(&self, state: &State) -> Vec<Row> {
        scene::summary(&state.field)
    }

    fn fingerprint(State { field, rng }: &State, checksum: &mut Checksum) {
        checksum.cell(field.head().cell()).number(field.length()).number(field.growth);
        checksum.number(field.score as u64).number(field.items_left).number(rng.fingerprint());
    }

    fn audit(&self, state: &State) -> Result<(), &'static str> {
        state.field.audit(&self.level)
    }

    fn view<'a>(&'a self, state: &'a State) -> View<'a> {
        View { field: &state.field, endless: self.endless }
    }

    fn scene(view: &View<'_>) -> Scene {
        scene::of(view.field)
    }

    fn describe(view: &View<'_>) -> serde_json::Value {
        view.describe()
    }

    fn bot(name: &str, rng: Rng) -> Option<Box<dyn Player<Self>>> {
        bots::named(name, rng)
    }

    fn person(_: &str, _: Rng) -> Box<dyn Player<Self>> {
        Box::new(person::Turns::default())
    }
}

#[cfg(test)]
mod tests;
