//! A forward model, with which a bot tries out actions by the real rules.

use std::sync::Arc;

use baldosa_core::{Game, Rng, Stream};

use super::View;
use crate::action::Action;
use crate::game::{Cache, Workshop};
use crate::level::Level;
use crate::state::{Counters, State};
use crate::world::KnownWorld;

/// The game as the crew knows it. Unseen cells are plain floor in it, its random generator is not
/// the game's, and it has no creatures, because their moves cannot be foreseen.
pub(crate) struct ForwardModel(Workshop);

impl ForwardModel {
    /// Returns the model of `world`, which `view` has handed out, and its present state. The
    /// state's counters start from zero.
    pub(crate) fn of(view: &View<'_>, world: &KnownWorld<'_>) -> (Self, State) {
        let level = Arc::new(Level { map: world.map.clone(), ..Level::clone(&view.game.level) });
        let mut state = State {
            loose: world.loose.clone(),
            counters: Counters::default(),
            rng: Rng::new(0, Stream::World),
            ..view.state.clone()
        };
        state.flights.clear();
        state.flights.extend_from_slice(world.flights);
        state.hazards.remove_creatures();
        (Self(Workshop { level, cache: Cache::default(), ..*view.game }), state)
    }

    pub(crate) fn step(&self, state: &mut State, actions: &[Action]) {
        self.0.step(state, actions, &mut ());
    }

    pub(crate) fn world<'a>(&'a self, state: &'a State) -> KnownWorld<'a> {
        KnownWorld::full(&self.0.level, state)
    }
}

#[cfg(test)]
mod tests {
    use baldosa_core::{Cell, Dir};

    use super::*;
    use crate::scenario::Scenario;
    use crate::view::Memory;

    #[test]
    fn the_model_has_nothing_that_the_crew_cannot_know() {
        let mut scenario = Scenario::with("a1..#.W", "[darkness]");
        scenario.state.rng = Rng::new(7, Stream::World);
        let (view, mut memory) = (scenario.game.view(&scenario.state), Memory::default());
        let (model, mut state) = ForwardModel::of(&view, &view.world(&mut memory));
        assert_ne!(state.rng, scenario.state.rng);
        // The builder walks through the wall and the goat, which are both in the dark.
        (0..5).for_each(|_| model.step(&mut state, &[Action::Step(Dir::Right)]));
        assert_eq!(state.crew[0].cell, Cell::new(0, 6));
    }
}
