//! A configured game and its state. `lib.rs` implements `Game` with them.

use std::sync::Arc;

use baldosa_core::Rng;

use crate::consumable::Consumable;
use crate::distance::distances;
use crate::level::Level;
use crate::pos::Pos;
use crate::supply::Supply;
use crate::variant::Variant;
use crate::world::World;

pub struct Snake {
    pub(crate) level: Arc<Level>,
    pub(crate) endless: bool,
    pub(crate) variant: Variant,
    /// The speed of the game, in ticks per second.
    pub(crate) pace: u32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct State {
    pub(crate) world: World,
    pub(crate) rng: Rng,
    pub(crate) supply: Supply,
    /// In the original variant, the length of the shortest route through the consumables that have
    /// appeared, in their order.
    pub(crate) shortest_route: u32,
}

impl Snake {
    /// Puts on the board whatever follows a meal.
    #[inline]
    pub(crate) fn after_meal(&self, state: &mut State, eaten: Consumable) {
        match self.variant {
            Variant::Standard if self.endless => self.respawn(state, eaten),
            Variant::Standard => {}
            Variant::Original => self.reveal_next(state),
        }
    }

    /// Puts a consumable back on a random free cell, for endless play.
    #[cold]
    fn respawn(&self, state: &mut State, item: Consumable) {
        let free = self.level.play_area.iter().filter(|&&pos| state.world.is_free(pos));
        if let Some(&pos) = state.rng.choose(free) {
            state.world.items_left += 1;
            state.world.show_item(pos, item);
        }
    }

    /// Shows the original variant's next consumable. When all have been eaten, endless play goes
    /// on with random ones of the level's.
    #[cold]
    pub(crate) fn reveal_next(&self, state: &mut State) {
        if let Some((pos, item)) = state.supply.draw(&self.level, &mut state.rng) {
            state.world.show_item(pos, item);
            state.shortest_route += self.distance(state.world.head(), pos);
        } else if self.endless {
            let (_, item) = state.rng.pick(&self.level.items);
            self.respawn(state, item);
        }
    }

    /// Only a replay's level can have an item with no path to it, which counts as 0.
    fn distance(&self, from: Pos, to: Pos) -> u32 {
        distances(&self.level.codes, from)[to].unwrap_or(0).into()
    }
}
