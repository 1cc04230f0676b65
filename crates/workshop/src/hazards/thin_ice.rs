//! Thin ice melts after it is walked on, and freezes again later.

use baldosa_core::scene::{Color, Tile};

use super::parts::warning;
use super::{About, DrawContext, Hazard, Knob, Plan, Requests, Surroundings};
use crate::footing::{Footing, Habit};
use crate::map::{Map, Role, Spot};

const CRACK: Knob = Knob { key: "crack_seconds", default: 1, range: 1..=10 };
const FREEZE: Knob = Knob { key: "freeze_seconds", default: 6, range: 1..=60 };
const SYMBOL: char = '+';
pub(super) const ABOUT: About = About::new("thin_ice", &[(SYMBOL, Role::Trap)], &[CRACK, FREEZE]);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct ThinIce {
    /// For each cell, when it is whole again.
    whole_at: Box<[u32]>,
    crack_ticks: u32,
    freeze_ticks: u32,
}

impl ThinIce {
    pub(super) fn new(plan: &Plan, _: &Map) -> Self {
        let whole_at = vec![0; plan.cells.len()].into();
        Self { whole_at, crack_ticks: plan.ticks(&CRACK), freeze_ticks: plan.ticks(&FREEZE) }
    }

    fn whole_in(&self, spot: Spot, time: u32) -> u32 {
        self.whole_at[usize::from(spot.index)].saturating_sub(time)
    }
}

impl Hazard for ThinIce {
    fn footing(&self, spot: Spot, time: u32) -> Footing {
        let is_water = (1..=self.freeze_ticks).contains(&self.whole_in(spot, time));
        if is_water { Footing::Gone } else { Footing::Brittle }
    }

    fn habit(&self, _: Spot, _: u32) -> Habit {
        Habit::timed(1)
    }

    fn advance(&mut self, around: &mut Surroundings<'_>, _: &mut Requests) {
        let present = around.crew.iter().filter(|builder| builder.away == 0);
        for spot in present.filter_map(|builder| around.map.at(builder.cell).spot()) {
            let next = around.time + 1;
            if spot.symbol == SYMBOL && self.whole_in(spot, next) == 0 {
                self.whole_at[usize::from(spot.index)] =
                    next + self.crack_ticks + self.freeze_ticks;
            }
        }
    }

    fn look(&self, spot: Spot, context: &DrawContext<'_>) -> Tile {
        match self.whole_in(spot, context.time) {
            0 => Tile::new("thin-ice", ["┼┼", "++"], Color(0x5f87af)).on(Color(0xafd7d7)),
            ticks if ticks > self.freeze_ticks => warning("thin-ice-cracking", ["┼!", "+!"]),
            _ => Tile::new("thin-ice-melted", ["∙∙", ".."], Color(0xafd7d7)).on(Color(0x005f87)),
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::trial::Trial;

    #[test]
    fn it_cracks_for_a_second_melts_and_freezes_again() {
        let mut trial = Trial::with("1+.", "[thin_ice]\nfreeze_seconds = 2");
        assert!(trial.play("> >").shows_tile("thin-ice-cracking"));
        trial.wait(7).play("<").shows("..1").wait(14).play("<").shows("..1").play("<").shows(".1.");
    }

    #[test]
    fn whoever_lingers_falls_in() {
        let mut trial = Trial::new("a1+");
        trial.play("< u >").wait(7).shows("a.1").wait(1).shows("a..");
        assert_eq!(trial.sheet().lost, 1);
    }

    #[test]
    fn a_mate_who_follows_closely_gets_across() {
        Trial::new("21++..").play(">> >> >> >>").wait(20).shows("....21");
    }
}
