//! Smoke billows on a cycle. It halves the speed, and hides what is in it.

use baldosa_core::scene::{Color, Tile};

use super::parts::{Cycle, Phase, WARNING_SIGN};
use super::{DrawContext, Hazard, HazardConfig, HazardDef, HazardSetting, Hides};
use crate::footing::{Footing, TypicalFooting};
use crate::map::{HazardSpot, Map, SymbolRole};

const REST: HazardSetting = Cycle::rest_setting(3);
const BILLOW: HazardSetting = HazardSetting { key: "billow_seconds", default: 5, range: 1..=60 };
const RIPPLE: HazardSetting = Cycle::ripple_setting(2);
pub(super) const DEF: HazardDef = HazardDef {
    hides: true,
    ..HazardDef::new("smoke", &[('S', SymbolRole::Floor)], &[REST, BILLOW, RIPPLE])
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Smoke(Cycle);

impl Smoke {
    pub(super) fn new(config: &HazardConfig, _: &Map) -> Self {
        Self(Cycle::new(config, &REST, &RIPPLE, config.ticks(&BILLOW)))
    }
}

impl Hazard for Smoke {
    fn period(&self) -> Option<u32> {
        Some(self.0.period())
    }

    fn footing(&self, spot: HazardSpot, time: u32) -> Footing {
        if self.0.is_busy(spot.cell, time) { Footing::Slow } else { Footing::Firm }
    }

    fn typical_footing(&self, _: HazardSpot, _: u32) -> TypicalFooting {
        TypicalFooting::constant(Footing::Slow)
    }

    fn hides(&self, spot: HazardSpot, time: u32) -> Hides {
        if self.0.is_busy(spot.cell, time) { Hides::Things } else { Hides::Nothing }
    }

    fn tile(&self, spot: HazardSpot, context: &DrawContext<'_>) -> Tile {
        match self.0.phase(spot.cell, context.time) {
            Phase::Resting => Tile::new("vent", ["≡ ", "= "], Color(0x767676)),
            Phase::Warning => {
                Tile::new("smoke-warning", ["≡!", "=!"], Color::NOTICE).and(WARNING_SIGN)
            }
            Phase::Busy => Tile::new("smoke", ["&&"; 2], Color(0xbcbcbc)).on(Color(0x585858)),
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::scenario::Scenario;

    fn flue() -> Scenario {
        Scenario::with("a1.SSS..", "[smoke]\nrest_seconds = 2\nripple_ticks = 0")
    }

    #[test]
    fn it_halves_the_speed_only_while_it_billows() {
        flue().play("> > > > >").shows("a.....1.");
        assert!(flue().wait(8).shows_tile("smoke-warning"));
        flue().wait(16).play("> > > > >").shows("a...1...");
    }

    #[test]
    fn it_hides_a_piece_from_all_but_the_next_cell() {
        let mut scenario = flue();
        scenario.play("< u > > u < <").seen("a1.*....").wait(9).seen("a1......");
        scenario.play(">").seen("a.1*....");
    }
}
