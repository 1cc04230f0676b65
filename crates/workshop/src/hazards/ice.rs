//! Ice: builders slide until something stops them.

use baldosa_core::scene::{Color, Tile};

use super::{DrawContext, Hazard, HazardConfig, HazardDef};
use crate::footing::Footing;
use crate::map::{HazardSpot, Map, SymbolRole};

pub(super) const DEF: HazardDef = HazardDef::new("ice", &[('*', SymbolRole::Trap)], &[]);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Ice;

impl Ice {
    pub(super) fn new(_: &HazardConfig, _: &Map) -> Self {
        Self
    }
}

impl Hazard for Ice {
    fn period(&self) -> Option<u32> {
        Some(1)
    }

    fn footing(&self, _: HazardSpot, _: u32) -> Footing {
        Footing::Slick
    }

    fn tile(&self, _: HazardSpot, _: &DrawContext<'_>) -> Tile {
        Tile::new("ice", ["/ "; 2], Color(0xd7ffff)).on(Color(0x5f87af))
    }
}

#[cfg(test)]
mod tests {
    use crate::scenario::Scenario;

    #[test]
    fn a_builder_slides_a_cell_a_tick_to_firm_floor_and_cannot_steer() {
        let mut scenario = Scenario::new("1***.. ......");
        scenario.play("> v").shows("..1... ......").play("v v . .").shows("....1. ......");
    }

    #[test]
    fn a_wall_or_a_mate_stops_a_slide_and_the_builder_can_step_off() {
        Scenario::new("1**# ....").play("> . . v").shows("...# ..1.");
        Scenario::new("1**2").play("> . . . .").shows("..12");
    }

    #[test]
    fn two_slide_in_file_and_a_pit_takes_whoever_slides_into_it() {
        Scenario::new("12****.#").play(">> . > . . . .").shows(".....12#");
        assert_eq!(Scenario::new("a1*_").play("< u > .").sheet().lost, 1);
    }

    #[test]
    fn a_slide_parts_two_carriers_but_not_if_they_slide_together() {
        assert!(!Scenario::new("h1***. .2....").play("< u .u > .").holds(0));
        assert!(Scenario::new("h1***. .2***.").play("< u .u >> . . . .").shows("h....1").holds(0));
    }
}
