//! Sand halves the speed.

use baldosa_core::scene::{Color, Tile};

use super::{DrawContext, Hazard, HazardConfig, HazardDef};
use crate::footing::Footing;
use crate::map::{HazardSpot, Map, SymbolRole};

pub(super) const DEF: HazardDef = HazardDef::new("sand", &[(':', SymbolRole::Floor)], &[]);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Sand;

impl Sand {
    pub(super) fn new(_: &HazardConfig, _: &Map) -> Self {
        Self
    }
}

impl Hazard for Sand {
    fn period(&self) -> Option<u32> {
        Some(1)
    }

    fn footing(&self, _: HazardSpot, _: u32) -> Footing {
        Footing::Slow
    }

    fn tile(&self, _: HazardSpot, _: &DrawContext<'_>) -> Tile {
        Tile::new("sand", ["∙·", ".:"], Color(0xd7af5f)).on(Color(0x87875f))
    }
}

#[cfg(test)]
mod tests {
    use crate::scenario::Scenario;

    #[test]
    fn a_step_on_sand_takes_two_ticks() {
        Scenario::new("1::....").play("> > > >").shows("..1....").play("> >").shows("....1..");
    }

    #[test]
    fn sand_and_a_heavy_piece_do_not_stack() {
        Scenario::new("h1:::. .2:::.").play("< u .u >> >> >> >>").shows("h..1.. ...2..");
    }
}
