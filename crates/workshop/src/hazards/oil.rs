//! Oil: builders slide, and drop their piece if they slide into something.

use baldosa_core::scene::{Color, Tile};

use super::{DrawContext, Hazard, HazardConfig, HazardDef};
use crate::footing::Footing;
use crate::map::{HazardSpot, Map, SymbolRole};

pub(super) const DEF: HazardDef = HazardDef::new("oil", &[('O', SymbolRole::Trap)], &[]);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Oil;

impl Oil {
    pub(super) fn new(_: &HazardConfig, _: &Map) -> Self {
        Self
    }
}

impl Hazard for Oil {
    fn period(&self) -> Option<u32> {
        Some(1)
    }

    fn footing(&self, _: HazardSpot, _: u32) -> Footing {
        Footing::Oily
    }

    fn tile(&self, _: HazardSpot, _: &DrawContext<'_>) -> Tile {
        Tile::new("oil", ["§§", "SS"], Color(0xaf5fd7)).on(Color(0x000000))
    }
}

#[cfg(test)]
mod tests {
    use crate::scenario::Scenario;

    #[test]
    fn a_slide_that_runs_out_keeps_the_piece() {
        assert!(Scenario::new("a1OO.#").play("< u > . . .").shows("a...1#").holds(0));
    }

    #[test]
    fn a_slide_into_something_drops_the_piece_and_a_fragile_one_is_lost() {
        Scenario::new("a1OO# ###.#").play("< u > . . v").shows("a..*# ###1#");
        assert_eq!(Scenario::new("f1OO2").play("< u > . .").sheet().lost, 1);
    }
}
