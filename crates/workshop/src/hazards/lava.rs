//! Lava floods and drains on a cycle.

use baldosa_core::scene::{Color, Tile};

use super::parts::{Cycle, Phase, warning};
use super::{DrawContext, Hazard, HazardConfig, HazardDef, HazardSetting};
use crate::footing::{Footing, TypicalFooting};
use crate::map::{HazardSpot, Map, SymbolRole};

const REST: HazardSetting = Cycle::rest_setting(4);
const FLOOD: HazardSetting = HazardSetting { key: "flood_seconds", default: 3, range: 1..=60 };
const RIPPLE: HazardSetting = Cycle::ripple_setting(0);
pub(super) const DEF: HazardDef =
    HazardDef::new("lava", &[('~', SymbolRole::Trap)], &[REST, FLOOD, RIPPLE]);

/// A builder crosses about this many cells for each wait, so the wait is shared among them.
const CELLS_PER_CROSSING: u32 = 4;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Lava(Cycle);

impl Lava {
    pub(super) fn new(config: &HazardConfig, _: &Map) -> Self {
        Self(Cycle::new(config, &REST, &RIPPLE, config.ticks(&FLOOD)))
    }
}

impl Hazard for Lava {
    fn period(&self) -> Option<u32> {
        Some(self.0.period())
    }

    fn footing(&self, spot: HazardSpot, time: u32) -> Footing {
        if self.0.is_busy(spot.cell, time) { Footing::Gone } else { Footing::Firm }
    }

    fn typical_footing(&self, _: HazardSpot, _: u32) -> TypicalFooting {
        TypicalFooting::timed(self.0.wait_for_rest() / CELLS_PER_CROSSING)
    }

    fn tile(&self, spot: HazardSpot, context: &DrawContext<'_>) -> Tile {
        match self.0.phase(spot.cell, context.time) {
            Phase::Resting => Tile::new("lava-bed", ["~ "; 2], Color(0xd75f00)).on(Color(0x303030)),
            Phase::Warning => warning("lava-warning", ["~!"; 2]),
            Phase::Busy => Tile::new("lava", ["≈≈", "~~"], Color(0xffd700)).on(Color(0xd75f00)),
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::scenario::Scenario;

    fn ford(map: &str) -> Scenario {
        Scenario::with(map, "[lava]\nrest_seconds = 2\nflood_seconds = 1")
    }

    #[test]
    fn toward_a_flood_a_builder_only_turns_until_it_drains() {
        ford("1~.").wait(16).play("> > > > > > > >").shows("1..").play("> >").shows("..1");
    }

    #[test]
    fn a_flood_warns_then_takes_the_piece_and_sends_the_builder_back_in_three_seconds() {
        let mut scenario = ford("a1~");
        assert!(scenario.play("< u >").wait(5).shows_tile("lava-warning"));
        scenario
            .wait(7)
            .shows("a.1")
            .wait(1)
            .shows("a..")
            .wait(22)
            .shows("a..")
            .wait(1)
            .shows("a1.");
        assert_eq!((scenario.holds(0), scenario.sheet().lost), (false, 1));
    }

    #[test]
    fn a_piece_left_on_the_bed_is_lost_and_one_thrown_into_the_flood_is_wasted() {
        let left = ford("a1~#").play("< u > u <").wait(11).sheet();
        let thrown = ford("a1~#").play("< u").wait(14).play("> t . .").sheet();
        assert_eq!([left.lost, left.wasted, thrown.lost, thrown.wasted], [1, 0, 0, 1]);
    }

    #[test]
    fn a_ripple_floods_each_cell_after_the_one_before() {
        let mut scenario = Scenario::with("1~~ #23", "[lava]\nrest_seconds = 2\nripple_ticks = 4");
        scenario.wait(8).play(".^^").wait(11).shows("1.3").wait(4).shows("1..");
    }

    #[test]
    fn a_heavy_piece_is_lost_with_its_leader_and_dropped_with_its_second() {
        let first = ford("h1~ .2.").play("< u .u >").wait(12).sheet();
        let second = ford("h1. .2~").play("< u .u .>").wait(12).sheet();
        assert_eq!([first.lost, first.left_over, second.lost, second.left_over], [1, 0, 0, 1]);
    }
}
