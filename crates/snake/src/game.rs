//! A configured game and its state. `lib.rs` implements `Game` with them.

use std::sync::Arc;

use baldosa_core::Rng;

use crate::consumable::Consumable;
use crate::level::Level;
use crate::world::World;

pub struct Snake {
    pub(crate) level: Arc<Level>,
    pub(crate) endless: bool,
    /// The speed of the game, in ticks per second.
    pub(crate) pace: u32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct State {
    pub(crate) world: World,
    pub(crate) rng: Rng,
}

impl Snake {
    /// Puts an eaten consumable back on a random free cell, for endless play.
    #[cold]
    pub(crate) fn respawn(&self, state: &mut State, eaten: Consumable) {
        let free = self.level.play_area.iter().filter(|&&pos| state.world.is_free(pos));
        if let Some(&pos) = state.rng.choose(free) {
            state.world.place_item(pos, eaten);
        }
    }
}
