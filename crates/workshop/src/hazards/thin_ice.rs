//! Thin ice melts after it is walked on, and freezes again later.

use baldosa_core::scene::{Color, Tile};

use super::parts::warning;
use super::{
    DrawContext, Hazard, HazardConfig, HazardContext, HazardDef, HazardSetting, HazardState,
    Requests,
};
use crate::footing::{Footing, TypicalFooting};
use crate::map::{HazardSpot, Map, SymbolRole};

const CRACK: HazardSetting = HazardSetting { key: "crack_seconds", default: 1, range: 1..=10 };
const FREEZE: HazardSetting = HazardSetting { key: "freeze_seconds", default: 6, range: 1..=60 };
const SYMBOL: char = '+';
pub(super) const DEF: HazardDef = HazardDef {
    takes_turns: true,
    ..HazardDef::new("thin_ice", &[(SYMBOL, SymbolRole::Trap)], &[CRACK, FREEZE])
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct ThinIce {
    /// For each cell, when it is whole again.
    whole_at: Box<[u32]>,
    crack_ticks: u32,
    freeze_ticks: u32,
}

impl ThinIce {
    pub(super) fn new(config: &HazardConfig, _: &Map) -> Self {
        let whole_at = vec![0; config.cells.len()].into();
        Self { whole_at, crack_ticks: config.ticks(&CRACK), freeze_ticks: config.ticks(&FREEZE) }
    }

    fn whole_in(&self, spot: HazardSpot, time: u32) -> u32 {
        self.whole_at[usize::from(spot.index)].saturating_sub(time)
    }
}

impl Hazard for ThinIce {
    fn footing(&self, spot: HazardSpot, time: u32) -> Footing {
        let is_water = (1..=self.freeze_ticks).contains(&self.whole_in(spot, time));
        if is_water { Footing::Gone } else { Footing::Brittle }
    }

    fn typical_footing(&self, _: HazardSpot, _: u32) -> TypicalFooting {
        TypicalFooting::timed(1)
    }

    fn state(&self, spot: HazardSpot, time: u32) -> HazardState {
        HazardState { ticks: self.whole_in(spot, time), count: 0 }
    }

    fn advance(&mut self, context: &mut HazardContext<'_>, _: &mut Requests) {
        let present = context.crew.iter().filter(|builder| builder.away == 0);
        for spot in present.filter_map(|builder| context.map.at(builder.cell).spot()) {
            let next = context.time + 1;
            if spot.symbol == SYMBOL && self.whole_in(spot, next) == 0 {
                self.whole_at[usize::from(spot.index)] =
                    next + self.crack_ticks + self.freeze_ticks;
            }
        }
    }

    fn tile(&self, spot: HazardSpot, context: &DrawContext<'_>) -> Tile {
        match self.whole_in(spot, context.time) {
            0 => Tile::new("thin-ice", ["┼┼", "++"], Color(0x5f87af)).on(Color(0xafd7d7)),
            ticks if ticks > self.freeze_ticks => warning("thin-ice-cracking", ["┼!", "+!"]),
            _ => Tile::new("thin-ice-melted", ["∙∙", ".."], Color(0xafd7d7)).on(Color(0x005f87)),
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::scenario::Scenario;

    #[test]
    fn it_cracks_for_a_second_melts_and_freezes_again() {
        let mut scenario = Scenario::with("1+.", "[thin_ice]\nfreeze_seconds = 2");
        assert!(scenario.play("> >").shows_tile("thin-ice-cracking"));
        scenario
            .wait(7)
            .play("<")
            .shows("..1")
            .wait(14)
            .play("<")
            .shows("..1")
            .play("<")
            .shows(".1.");
    }

    #[test]
    fn whoever_lingers_falls_in() {
        let mut scenario = Scenario::new("a1+");
        scenario.play("< u >").wait(7).shows("a.1").wait(1).shows("a..");
        assert_eq!(scenario.sheet().lost, 1);
    }

    #[test]
    fn a_mate_who_follows_closely_gets_across() {
        Scenario::new("21++..").play(">> >> >> >>").wait(20).shows("....21");
    }
}
