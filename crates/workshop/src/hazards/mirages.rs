//! Mirages: each rack shimmers at times, and a piece taken then fades in the hand.

use baldosa_core::Cell;
use baldosa_core::scene::{Color, Tile};

use super::parts::{Cycle, Phase, warning};
use super::{DrawContext, Hazard, HazardConfig, HazardDef, HazardSetting, Overlay};
use crate::map::{Ground, Map};

const REST: HazardSetting = Cycle::rest_setting(5);
const SHIMMER: HazardSetting = HazardSetting { key: "shimmer_seconds", default: 3, range: 1..=60 };
const RIPPLE: HazardSetting = Cycle::ripple_setting(3);
pub(super) const DEF: HazardDef = HazardDef::new("mirages", &[], &[REST, SHIMMER, RIPPLE]);

const FLICKER_TICKS: u32 = 4;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Mirages(Cycle);

impl Mirages {
    pub(super) fn new(config: &HazardConfig, _: &Map) -> Self {
        Self(Cycle::new(config, &REST, &RIPPLE, config.ticks(&SHIMMER)))
    }
}

impl Hazard for Mirages {
    fn period(&self) -> Option<u32> {
        Some(self.0.period())
    }

    fn affects_racks(&self) -> bool {
        true
    }

    fn is_mirage(&self, cell: Cell, time: u32) -> bool {
        self.0.is_busy(cell, time)
    }

    fn draw(&self, context: &DrawContext<'_>, overlay: &mut Overlay<'_>) {
        const WARNING: Tile = warning("mirage-warning", ["~!"; 2]);
        const MIRAGE: Tile = Tile::new("mirage", ["≈≈", "~~"], Color(0xffffff)).on(Color(0x875faf));
        // The rack's tag shows half of the time, so that players can tell which rack it is.
        let is_sheer = (context.time / FLICKER_TICKS) % 2 == 1;
        for rack in context.map.cells_of(|ground| matches!(ground, Ground::Rack(_))) {
            let tile = match self.0.phase(rack, context.time) {
                Phase::Resting => continue,
                Phase::Warning => WARNING,
                Phase::Busy => MIRAGE,
            };
            if is_sheer { overlay.tint(rack, tile) } else { overlay.mark(rack, tile) }
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::builder::Hands;
    use crate::scenario::Scenario;

    fn oasis() -> Scenario {
        Scenario::with(
            "AAA a1.",
            "[mirages]\nrest_seconds = 2\nshimmer_seconds = 1\nripple_ticks = 0",
        )
    }

    #[test]
    fn a_rack_warns_and_is_still_real_while_it_does() {
        let mut scenario = oasis();
        assert!(!scenario.wait(7).shows_tile("mirage-warning"));
        assert!(scenario.wait(1).shows_tile("mirage-warning"));
        assert_eq!(scenario.wait(6).play("< u ^ u").outcome(), Some("complete"));
    }

    #[test]
    fn a_mirage_is_wasted_cannot_be_placed_and_fades_within_a_second() {
        let mut scenario = oasis();
        assert!(scenario.wait(15).play("<").shows_tile("mirage"));
        scenario.play("u ^ u t").shows("A1A a..");
        assert_eq!(
            (scenario.wait(4).state.crew[0].hands, scenario.sheet().wasted),
            (Hands::Empty, 1)
        );
    }
}
