//! What the crew can see. All seats share one view, which hides the random generator and the dark.

mod model;
mod observe;

use crate::cells::CellSet;
use crate::game::{Cache, Workshop};
use crate::level::Level;
use crate::limits::TICKS_PER_SECOND;
use crate::loose::LoosePieces;
use crate::map::{Ground, Map};
use crate::score;
use crate::stars::{self, Mark};
use crate::state::{Flight, State};
use crate::visibility::{Sight, Visibility};
use crate::world::KnownWorld;

pub(crate) use model::ForwardModel;
pub(crate) use observe::Backgrounds;
pub use observe::Observer;
pub(crate) use observe::codes::{Terrain, coming_terrain, kind, pose, pose_and_fragility, terrain};

pub struct View<'a> {
    game: &'a Workshop,
    state: &'a State,
}

/// What a player has seen so far of a level that hides things. The default is empty.
#[derive(Clone, Default)]
pub(crate) struct Memory(Option<Box<Seen>>);

#[derive(Clone)]
struct Seen {
    /// It is `None` if the level hides no ground.
    map: Option<Map>,
    loose: LoosePieces,
    flights: Vec<Flight>,
    visible: CellSet,
}

impl<'a> View<'a> {
    pub(crate) fn new(game: &'a Workshop, state: &'a State) -> Self {
        Self { game, state }
    }

    /// Adds what is visible now to `memory`, and returns the world as the player then knows it.
    pub(crate) fn world<'s>(&'s self, memory: &'s mut Memory) -> KnownWorld<'s> {
        let (level, state) = (&*self.game.level, self.state);
        let full = KnownWorld::full(level, state);
        if !level.hides_things {
            return full;
        }
        let seen = memory.0.get_or_insert_with(|| Box::new(Seen::nothing(level)));
        seen.look(level, state);
        let map = seen.map.as_ref().unwrap_or(&level.map);
        full.with_knowledge(map, &seen.loose, &seen.flights, &seen.visible)
    }

    /// The game and its state, for observations, which hide things themselves as they are painted.
    pub(crate) fn unhidden(&self) -> (&'a Workshop, &'a State) {
        (self.game, self.state)
    }

    /// The tables that this set-up's games share, unless they would give away hidden ground.
    pub(crate) fn cache(&self) -> Option<&'a Cache> {
        (!self.game.level.hides_ground).then_some(&self.game.cache)
    }

    pub(crate) fn tick(&self) -> u32 {
        self.state.tick
    }

    pub(crate) fn has_ended(&self) -> bool {
        self.state.ended
    }

    pub(crate) fn is_won(&self) -> bool {
        self.has_ended() && self.game.sheet(self.state).is_complete()
    }

    pub(crate) fn bell_has_rung(&self) -> bool {
        self.state.bell > 0 && !self.state.ended
    }

    /// The ticks left on the clock that the crew sees, and how many it began with.
    pub(crate) fn clock(&self) -> (u32, u32) {
        if self.in_overtime() {
            (self.game.last_tick - self.tick(), self.game.last_tick - self.limit())
        } else {
            (self.limit() - self.tick(), self.limit())
        }
    }

    pub(crate) fn marks(&self) -> Vec<Mark> {
        stars::marks(self.game, self.state)
    }

    pub(crate) fn in_overtime(&self) -> bool {
        self.tick() > self.limit()
    }

    fn limit(&self) -> u32 {
        let overtime = score::overtime_seconds(self.game.level.info.scoring);
        self.game.last_tick - overtime * TICKS_PER_SECOND
    }
}

impl Seen {
    fn nothing(level: &Level) -> Self {
        Self {
            map: level.hides_ground.then(|| level.map.unseen()),
            loose: LoosePieces::none(&level.map),
            flights: Vec::new(),
            visible: CellSet::NONE,
        }
    }

    fn look(&mut self, level: &Level, state: &State) {
        let sight = Sight::new(level, state);
        if let Some(map) = &mut self.map {
            for cell in level.map.size().cells().filter(|&cell| sight.is_lit(cell)) {
                match sight.at(cell) {
                    Visibility::Disguised if map.at(cell) != Ground::Unseen => {}
                    Visibility::Disguised => map.learn(cell, Ground::Floor),
                    _ => map.learn(cell, level.map.at(cell)),
                }
            }
        }
        self.visible.clone_from(sight.lit_cells());
        for cell in level.hiding_places.iter().filter(|&cell| !sight.at(cell).shows_things()) {
            self.visible.remove(cell);
        }
        self.loose.copy(&state.loose, &self.visible);
        self.flights.clear();
        self.flights
            .extend(state.flights.iter().filter(|flight| self.visible.contains(flight.cell)));
    }
}
