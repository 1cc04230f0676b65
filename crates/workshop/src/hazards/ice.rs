//! Ice: builders slide until something stops them.

use baldosa_core::scene::{Color, Tile};

use super::{About, DrawContext, Hazard, Plan};
use crate::footing::Footing;
use crate::map::{Map, Role, Spot};

pub(super) const ABOUT: About = About::new("ice", &[('*', Role::Trap)], &[]);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Ice;

impl Ice {
    pub(super) fn new(_: &Plan, _: &Map) -> Self {
        Self
    }
}

impl Hazard for Ice {
    fn period(&self) -> Option<u32> {
        Some(1)
    }

    fn footing(&self, _: Spot, _: u32) -> Footing {
        Footing::Slick
    }

    fn look(&self, _: Spot, _: &DrawContext<'_>) -> Tile {
        Tile::new("ice", ["/ "; 2], Color(0xd7ffff)).on(Color(0x5f87af))
    }
}

#[cfg(test)]
mod tests {
    use crate::trial::Trial;

    #[test]
    fn a_builder_slides_a_cell_a_tick_to_firm_floor_and_cannot_steer() {
        let mut trial = Trial::new("1***.. ......");
        trial.play("> v").shows("..1... ......").play("v v . .").shows("....1. ......");
    }

    #[test]
    fn a_wall_or_a_mate_stops_a_slide_and_the_builder_can_step_off() {
        Trial::new("1**# ....").play("> . . v").shows("...# ..1.");
        Trial::new("1**2").play("> . . . .").shows("..12");
    }

    #[test]
    fn two_slide_in_file_and_a_pit_takes_whoever_slides_into_it() {
        Trial::new("12****.#").play(">> . > . . . .").shows(".....12#");
        assert_eq!(Trial::new("a1*_").play("< u > .").sheet().lost, 1);
    }

    #[test]
    fn a_slide_parts_two_bearers_but_not_if_they_slide_together() {
        assert!(!Trial::new("h1***. .2....").play("< u .u > .").holds(0));
        assert!(Trial::new("h1***. .2***.").play("< u .u >> . . . .").shows("h....1").holds(0));
    }
}
