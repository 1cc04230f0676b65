//! A game as it was set up, and its state. `lib.rs` implements `Game` on them.

use std::sync::Arc;

use baldosa_core::Rng;

use crate::consumable::Consumable;
use crate::field::Field;
use crate::level::Level;

pub struct Snake {
    pub(crate) level: Arc<Level>,
    pub(crate) endless: bool,
    /// Ticks a second.
    pub(crate) pace: u32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct State {
    pub(crate) field: Field,
    pub(crate) rng: Rng,
}

impl Snake {
    #[cold]
    pub(crate) fn serve_again(&self, state: &mut State, eaten: Consumable) {
        let free = self.level.play_area.iter().filter(|&&spot| state.field.is_free(spot));
        if let Some(&spot) = state.rng.choose(free) {
            state.field.serve(spot, eaten);
        }
    }
}
