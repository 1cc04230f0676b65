//! Presses shut passages on a cycle, and crush what is caught under them.

use baldosa_core::scene::{Color, Tile};

use super::parts::{Cycle, Phase, warning};
use super::{DrawContext, Hazard, HazardConfig, HazardDef, HazardSetting};
use crate::footing::{Footing, TypicalFooting};
use crate::map::{HazardSpot, Map, SymbolRole};

const REST: HazardSetting = Cycle::rest_setting(2);
const SHUT: HazardSetting = HazardSetting { key: "shut_seconds", default: 2, range: 1..=60 };
const RIPPLE: HazardSetting = Cycle::ripple_setting(2);
pub(super) const DEF: HazardDef =
    HazardDef::new("presses", &[('T', SymbolRole::Doorway)], &[REST, SHUT, RIPPLE]);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Presses(Cycle);

impl Presses {
    pub(super) fn new(config: &HazardConfig, _: &Map) -> Self {
        Self(Cycle::new(config, &REST, &RIPPLE, config.ticks(&SHUT)))
    }
}

impl Hazard for Presses {
    fn period(&self) -> Option<u32> {
        Some(self.0.period())
    }

    fn footing(&self, spot: HazardSpot, time: u32) -> Footing {
        if self.0.is_busy(spot.cell, time) { Footing::Crushing } else { Footing::Firm }
    }

    fn typical_footing(&self, _: HazardSpot, _: u32) -> TypicalFooting {
        TypicalFooting::timed(self.0.wait_for_rest() / 2)
    }

    fn tile(&self, spot: HazardSpot, context: &DrawContext<'_>) -> Tile {
        match self.0.phase(spot.cell, context.time) {
            Phase::Resting => Tile::new("press", ["╘╛", "L]"], Color(0xffaf00)).on(Color(0x303030)),
            Phase::Warning => warning("press-warning", ["▼!", "V!"]),
            Phase::Busy => Tile::new("press-shut", ["╳╳", "><"], Color::NIGHT).on(Color(0xffaf00)),
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::scenario::Scenario;

    fn line(map: &str) -> Scenario {
        Scenario::with(map, "[presses]\nshut_seconds = 1\nripple_ticks = 0")
    }

    #[test]
    fn a_shut_press_stops_builders_and_throws_until_it_lifts() {
        line("a1.T.")
            .play("< u >")
            .wait(13)
            .play("> t .")
            .shows("a.1..")
            .wait(5)
            .play("> >")
            .shows("a.*.1");
    }

    #[test]
    fn it_warns_then_crushes_a_builder_and_a_loose_piece() {
        let mut scenario = line("a1TT2a");
        assert!(scenario.play("<> uu >< .u .>").wait(3).shows_tile("press-warning"));
        scenario.wait(7).shows("a.1*2a").wait(1).shows("a...2a");
        assert_eq!(scenario.sheet().lost, 2);
    }
}
