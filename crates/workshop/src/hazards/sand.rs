//! Sand halves the speed.

use baldosa_core::scene::{Color, Tile};

use super::{About, DrawContext, Hazard, Plan};
use crate::footing::Footing;
use crate::map::{Map, Role, Spot};

pub(super) const ABOUT: About = About::new("sand", &[(':', Role::Floor)], &[]);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Sand;

impl Sand {
    pub(super) fn new(_: &Plan, _: &Map) -> Self {
        Self
    }
}

impl Hazard for Sand {
    fn period(&self) -> Option<u32> {
        Some(1)
    }

    fn footing(&self, _: Spot, _: u32) -> Footing {
        Footing::Slow
    }

    fn look(&self, _: Spot, _: &DrawContext<'_>) -> Tile {
        Tile::new("sand", ["∙·", ".:"], Color(0xd7af5f)).on(Color(0x87875f))
    }
}

#[cfg(test)]
mod tests {
    use crate::trial::Trial;

    #[test]
    fn a_step_on_sand_takes_two_ticks() {
        Trial::new("1::....").play("> > > >").shows("..1....").play("> >").shows("....1..");
    }

    #[test]
    fn sand_and_a_heavy_piece_do_not_stack() {
        Trial::new("h1:::. .2:::.").play("< u .u >> >> >> >>").shows("h..1.. ...2..");
    }
}
