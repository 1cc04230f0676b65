//! Geysers fling builders in the direction that they face, and loose pieces in a random one.

use baldosa_core::scene::{Color, Tile};

use super::parts::{Cycle, Phase, warning};
use super::{DrawContext, Hazard, HazardConfig, HazardDef, HazardSetting};
use crate::footing::{Footing, TypicalFooting};
use crate::map::{HazardSpot, Map, SymbolRole};

const REST: HazardSetting = Cycle::rest_setting(3);
const FLING: HazardSetting = HazardSetting { key: "fling_cells", default: 4, range: 1..=12 };
const RIPPLE: HazardSetting = Cycle::ripple_setting(2);
pub(super) const DEF: HazardDef =
    HazardDef::new("geysers", &[('G', SymbolRole::Trap)], &[REST, FLING, RIPPLE]);

const ERUPTION_TICKS: u32 = 4;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Geysers {
    cycle: Cycle,
    erupting: Footing,
}

impl Geysers {
    pub(super) fn new(config: &HazardConfig, _: &Map) -> Self {
        let cycle = Cycle::new(config, &REST, &RIPPLE, ERUPTION_TICKS);
        Self { cycle, erupting: Footing::Erupting(config.setting(&FLING) as u8) }
    }
}

impl Hazard for Geysers {
    fn period(&self) -> Option<u32> {
        Some(self.cycle.period())
    }

    fn footing(&self, spot: HazardSpot, time: u32) -> Footing {
        if self.cycle.is_busy(spot.cell, time) { self.erupting } else { Footing::Firm }
    }

    fn typical_footing(&self, _: HazardSpot, _: u32) -> TypicalFooting {
        TypicalFooting { footing: self.erupting, wait: Some(self.cycle.wait_for_strike()) }
    }

    fn tile(&self, spot: HazardSpot, context: &DrawContext<'_>) -> Tile {
        match self.cycle.phase(spot.cell, context.time) {
            Phase::Resting => Tile::new("geyser", ["()"; 2], Color(0x87d7ff)).on(Color(0x444444)),
            Phase::Warning => warning("geyser-warning", ["(!"; 2]),
            Phase::Busy => {
                Tile::new("geyser-erupting", ["║║", "||"], Color(0x005f87)).on(Color(0xd7ffff))
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::scenario::Scenario;

    fn field(map: &str) -> Scenario {
        Scenario::with(map, "[geysers]\nrest_seconds = 2\nripple_ticks = 0")
    }

    #[test]
    fn a_geyser_warns_then_flings_a_builder_ahead_with_their_piece() {
        let mut scenario = field("a1G_=_...");
        assert!(scenario.play("< u >").wait(5).shows_tile("geyser-warning"));
        scenario.wait(8).shows("a.1_=_...").wait(1).shows("a.._=_1..");
        assert!(scenario.play("> > >").shows("a.._=_1..").play(">").shows("a.._=_.1.").holds(0));
    }

    #[test]
    fn a_fling_falls_short_of_a_wall_or_a_mate_and_may_end_in_a_pit() {
        field("1G..#.").play(">").wait(16).shows("...1#.");
        field("1G...2").play(">").wait(16).shows("....12");
        field("1G___2").play(">").wait(20).shows(".1___2");
        assert_eq!(field("a1G____").play("< u >").wait(14).sheet().lost, 1);
    }

    #[test]
    fn a_loose_piece_is_flung_too() {
        let mut scenario = field("##_## ##_## _#1a# ##G## ##_##");
        scenario.play("> u v u ^").wait(11).shows("##_## ##_## _#1a# ##*##");
        assert_eq!(scenario.wait(4).sheet().lost, 1);
    }
}
