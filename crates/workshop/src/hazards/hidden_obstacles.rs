//! Obstacles that are seen only from the next cell.

use baldosa_core::scene::{Color, Tile};

use super::{About, DrawContext, Hazard, Hides, Plan};
use crate::map::{Map, Role, Spot};

pub(super) const ABOUT: About =
    About { hides: true, ..About::new("hidden_obstacles", &[('?', Role::Obstacle)], &[]) };

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct HiddenObstacles;

impl HiddenObstacles {
    pub(super) fn new(_: &Plan, _: &Map) -> Self {
        Self
    }
}

impl Hazard for HiddenObstacles {
    fn hides(&self, _: Spot, _: u32) -> Hides {
        Hides::Itself
    }

    fn look(&self, _: Spot, _: &DrawContext<'_>) -> Tile {
        Tile::new("hidden-obstacle", ["▒▒", "HH"], Color(0xafd7ff)).on(Color(0x005f87))
    }
}

#[cfg(test)]
mod tests {
    use crate::trial::Trial;

    #[test]
    fn it_passes_for_floor_until_someone_is_on_the_next_cell() {
        let mut trial = Trial::new("1..?.");
        assert!(!trial.play(">").shows_tile("hidden-obstacle"));
        assert!(trial.play("> >").shows("..1?.").shows_tile("hidden-obstacle"));
        assert!(!trial.play("<").shows_tile("hidden-obstacle"));
    }

    #[test]
    fn it_stops_a_throw_seen_or_not() {
        Trial::new("a1...?.").play("< u > t . . .").shows("a.1.*?.");
    }
}
