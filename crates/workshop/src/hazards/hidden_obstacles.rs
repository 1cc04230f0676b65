//! Hidden obstacles are visible only from an adjacent cell.

use baldosa_core::scene::{Color, Tile};

use super::{DrawContext, Hazard, HazardConfig, HazardDef, Hides};
use crate::map::{HazardSpot, Map, SymbolRole};

pub(super) const DEF: HazardDef = HazardDef {
    hides: true,
    ..HazardDef::new("hidden_obstacles", &[('?', SymbolRole::Obstacle)], &[])
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct HiddenObstacles;

impl HiddenObstacles {
    pub(super) fn new(_: &HazardConfig, _: &Map) -> Self {
        Self
    }
}

impl Hazard for HiddenObstacles {
    fn hides(&self, _: HazardSpot, _: u32) -> Hides {
        Hides::Itself
    }

    fn tile(&self, _: HazardSpot, _: &DrawContext<'_>) -> Tile {
        Tile::new("hidden-obstacle", ["▒▒", "HH"], Color(0xafd7ff)).on(Color(0x005f87))
    }
}

#[cfg(test)]
mod tests {
    use crate::scenario::Scenario;

    #[test]
    fn it_passes_for_floor_until_someone_is_on_the_next_cell() {
        let mut scenario = Scenario::new("1..?.");
        assert!(!scenario.play(">").shows_tile("hidden-obstacle"));
        assert!(scenario.play("> >").shows("..1?.").shows_tile("hidden-obstacle"));
        assert!(!scenario.play("<").shows_tile("hidden-obstacle"));
    }

    #[test]
    fn it_stops_a_throw_seen_or_not() {
        Scenario::new("a1...?.").play("< u > t . . .").shows("a.1.*?.");
    }
}
