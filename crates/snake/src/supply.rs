//! The consumables that have yet to appear in the original variant. Players never see this.

use baldosa_core::Rng;

use crate::consumable::Consumable;
use crate::level::Level;
use crate::pos::{Pos, SIZE};

/// A bit for each of a level's items that has appeared.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Supply([u32; ((SIZE.rows * SIZE.cols) as usize).div_ceil(32)]);

impl Supply {
    /// Draws one of the items that have not appeared. The order depends on `rng` alone.
    pub(crate) fn draw(&mut self, level: &Level, rng: &mut Rng) -> Option<(Pos, Consumable)> {
        let is_left = |index: &usize| self.0[index / 32] >> (index % 32) & 1 == 0;
        let index = rng.choose((0..level.items.len()).filter(is_left))?;
        self.0[index / 32] |= 1 << (index % 32);
        Some(level.items[index])
    }
}
