//! Presses shut passages on a cycle, and crush what is caught under them.

use baldosa_core::scene::{Color, Tile};

use super::parts::{Cycle, Phase, warning};
use super::{About, DrawContext, Hazard, Knob, Plan};
use crate::footing::{Footing, Habit};
use crate::map::{Map, Role, Spot};

const REST: Knob = Cycle::rest_knob(2);
const SHUT: Knob = Knob { key: "shut_seconds", default: 2, range: 1..=60 };
const RIPPLE: Knob = Cycle::ripple_knob(2);
pub(super) const ABOUT: About =
    About::new("presses", &[('T', Role::Doorway)], &[REST, SHUT, RIPPLE]);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Presses(Cycle);

impl Presses {
    pub(super) fn new(plan: &Plan, _: &Map) -> Self {
        Self(Cycle::new(plan, &REST, &RIPPLE, plan.ticks(&SHUT)))
    }
}

impl Hazard for Presses {
    fn period(&self) -> Option<u32> {
        Some(self.0.period())
    }

    fn footing(&self, spot: Spot, time: u32) -> Footing {
        if self.0.is_busy(spot.cell, time) { Footing::Crushing } else { Footing::Firm }
    }

    fn habit(&self, _: Spot, _: u32) -> Habit {
        Habit::timed(self.0.wait_for_rest() / 2)
    }

    fn look(&self, spot: Spot, context: &DrawContext<'_>) -> Tile {
        match self.0.phase(spot.cell, context.time) {
            Phase::Resting => Tile::new("press", ["╘╛", "L]"], Color(0xffaf00)).on(Color(0x303030)),
            Phase::Warning => warning("press-warning", ["▼!", "V!"]),
            Phase::Busy => Tile::new("press-shut", ["╳╳", "><"], Color::NIGHT).on(Color(0xffaf00)),
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::trial::Trial;

    fn line(map: &str) -> Trial {
        Trial::with(map, "[presses]\nshut_seconds = 1\nripple_ticks = 0")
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
        let mut trial = line("a1TT2a");
        assert!(trial.play("<> uu >< .u .>").wait(3).shows_tile("press-warning"));
        trial.wait(7).shows("a.1*2a").wait(1).shows("a...2a");
        assert_eq!(trial.sheet().lost, 2);
    }
}
