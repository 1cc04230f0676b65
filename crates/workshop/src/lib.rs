//! Workshop: up to four builders fetch pieces and lay them out as a blueprint shows.
//!
//! This crate is plumbing between Baldosa's crates, not a stable interface.
#![doc(hidden)]

mod about;
mod action;
mod audit;
mod bots;
mod builder;
mod cells;
mod describe;
mod editor;
mod event;
mod footing;
mod game;
mod generator;
mod hazards;
mod level;
mod limits;
mod loose;
mod map;
mod motion;
mod person;
mod piece;
mod reachability;
mod reserved;
mod scene;
mod score;
mod stars;
mod state;
mod theme;
mod tick;
mod training;
mod tuning;
mod validate;
mod view;
mod visibility;
mod world;

use std::sync::Arc;
use std::time::Duration;

use baldosa_core::generator::{Difficulty, Tuning};
use baldosa_core::scene::{Board, Row, Scene};
use baldosa_core::training::Training;
use baldosa_core::{
    About, Checksum, Diagnostics, Events, Game, Label, Message, Outcome, Player, Review, Rng,
    Settings, Value, World,
};
use serde_json::json;

pub use action::Action;
pub use game::Workshop;
pub use level::Level;
use limits::TICKS_PER_SECOND;
pub use score::{Score, Sheet};
pub use state::State;
pub use view::{Observer, View};

impl Game for Workshop {
    const ABOUT: &'static About = &about::ABOUT;
    const WORLDS: &'static [World] =
        &[World::new("world-1", 9), World::new("world-2", 9), World::new("world-3", 9)];
    const PARTNER: &'static str = "mate";
    const SOUNDS: &'static str = include_str!("../sounds.json");

    type Level = Level;
    type State = State;
    type Action = Action;
    type View<'a> = View<'a>;
    type Observer = Observer;

    fn read(text: &str, found: &mut Diagnostics) -> Option<Level> {
        Level::read(text, found)
    }

    fn read_structure(text: &str, _rules: u32, found: &mut Diagnostics) -> Option<Level> {
        Level::read_structure(text, found)
    }

    fn sketch(text: &str) -> Option<Board> {
        Level::sketch_text(text).as_ref().map(scene::floor_plan)
    }

    fn label(level: &Level) -> Label {
        Label {
            title: Some(level.info.name.message()),
            players: level.crew_sizes(),
            region: Some(level.info.theme.region()),
        }
    }

    fn trophy(level: &Level) -> Option<Board> {
        Some(scene::trophy(&level.info))
    }

    fn write_unproved(rng: &mut Rng, difficulty: Difficulty) -> String {
        generator::write_unproved(rng, difficulty)
    }

    fn tuning(level: &Level, keep_going: &dyn Fn() -> bool) -> Option<Tuning> {
        tuning::of(level, 9, keep_going)
    }

    fn new(level: Arc<Level>, settings: &Settings, players: usize) -> Self {
        let limits = if settings.get(&about::TIME) == Value::Word("double") { 2 } else { 1 };
        let seconds = limits * level.info.seconds + score::overtime_seconds(level.info.scoring);
        let slow = settings.get(&about::PACE) == Value::Word("slow");
        let has_random_starts = settings.get(&about::STARTS) == Value::Word("random");
        let confines_creatures = settings.rules() >= 2;
        let (last_tick, cache) = (seconds * TICKS_PER_SECOND, game::Cache::default());
        Self { level, players, slow, has_random_starts, last_tick, confines_creatures, cache }
    }

    fn free_memory(&self) {
        self.cache.distances.clear();
    }

    fn start(&self, seed: u64) -> State {
        let mut state = State::new(&self.level, self.players, seed);
        if self.has_random_starts {
            state.scatter_crew(&self.level.map);
        }
        state
    }

    fn restart(&self, state: &mut State, seed: u64) {
        state.restart(&self.level, seed);
        if self.has_random_starts {
            state.scatter_crew(&self.level.map);
        }
    }

    #[inline]
    fn step(&self, state: &mut State, actions: &[Action], events: &mut impl Events) {
        if !state.ended {
            tick::play(self, state, actions, events);
        }
    }

    fn tick_length(&self, _: &State) -> Duration {
        let tick = Duration::from_secs(1) / TICKS_PER_SECOND;
        if self.slow { tick * 3 / 2 } else { tick }
    }

    #[inline]
    fn outcome(&self, state: &State) -> Option<Outcome> {
        state.ended.then(|| match self.sheet(state).is_complete() {
            true => Outcome::win("complete"),
            false => Outcome::loss("incomplete"),
        })
    }

    fn score(&self, state: &State) -> i64 {
        self.sheet(state).score().total
    }

    /// The clock and leftover pieces affect the score only once there is a piece for every slot.
    #[inline]
    fn score_key(&self, State { placed, counters, tick, .. }: &State) -> Option<u64> {
        let changes =
            placed.changes() + counters.wasted + counters.lost + counters.wrong_placements;
        let may_be_complete = placed.len() >= self.level.info.slots.len();
        Some(u64::from(changes) << 32 | u64::from(if may_be_complete { *tick } else { 0 }))
    }

    fn stars(&self, state: &State) -> u8 {
        stars::earned(self, state)
    }

    fn star_goals(&self) -> Vec<Message> {
        stars::goals(self)
    }

    fn review(&self, state: &State, review: &mut Review) {
        review.notes = stars::shortfall(self, state);
    }

    fn stats(&self, state: &State) -> serde_json::Value {
        let sheet = self.sheet(state);
        json!({ "stars": self.stars(state), "sheet": sheet, "lines": sheet.score().lines_json() })
    }

    fn summary(&self, state: &State) -> Vec<Row> {
        self.sheet(state).score().rows()
    }

    fn fingerprint(state: &State, checksum: &mut Checksum) {
        state.fingerprint(checksum);
    }

    fn audit(&self, state: &State) -> Result<(), &'static str> {
        state.audit(self)
    }

    fn view<'a>(&'a self, state: &'a State) -> View<'a> {
        View::new(self, state)
    }

    fn scene(view: &View<'_>) -> Scene {
        scene::of(view)
    }

    fn describe(view: &View<'_>) -> serde_json::Value {
        describe::of(view)
    }

    fn training() -> Option<&'static dyn Training<Self>> {
        Some(&training::WorkshopTraining)
    }

    fn bot(name: &str, rng: Rng) -> Option<Box<dyn Player<Self>>> {
        bots::named(name, rng)
    }

    fn person(_: &str, _: Rng) -> Box<dyn Player<Self>> {
        Box::new(person::Person::default())
    }
}

#[cfg(test)]
mod scenario;
