//! Belts carry builders and loose pieces, and reverse.

use baldosa_core::Dir;
use baldosa_core::scene::{Color, Sprite, Stack, Tile};

use super::parts::{WARNING_SIGN, WARNING_TICKS, warning};
use super::{About, DrawContext, Hazard, Knob, Plan};
use crate::footing::{Footing, Habit};
use crate::map::{Map, Role, Spot};

const STEP: Knob = Knob { key: "step_ticks", default: 2, range: 2..=16 };
const REVERSE: Knob = Knob { key: "reverse_seconds", default: 6, range: 2..=3600 };
/// In the order of [`Dir::STRAIGHT`].
const SYMBOLS: [(char, Role); 4] =
    [('U', Role::Trap), ('V', Role::Trap), ('<', Role::Trap), ('>', Role::Trap)];
pub(super) const ABOUT: About = About::new("belts", &SYMBOLS, &[STEP, REVERSE]);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Belts {
    step_ticks: u32,
    run_ticks: u32,
}

impl Belts {
    pub(super) fn new(plan: &Plan, _: &Map) -> Self {
        Self { step_ticks: plan.knob(&STEP), run_ticks: plan.ticks(&REVERSE) }
    }

    fn heading(&self, spot: Spot, time: u32) -> Dir {
        let place = SYMBOLS.iter().position(|&(symbol, _)| symbol == spot.symbol);
        let drawn = Dir::STRAIGHT[place.unwrap_or_default()];
        if (time / self.run_ticks).is_multiple_of(2) { drawn } else { drawn.opposite() }
    }
}

impl Hazard for Belts {
    fn period(&self) -> Option<u32> {
        Some(2 * self.run_ticks * self.step_ticks)
    }

    fn footing(&self, spot: Spot, time: u32) -> Footing {
        let moves = time.is_multiple_of(self.step_ticks);
        if moves { Footing::Moving(self.heading(spot, time)) } else { Footing::Firm }
    }

    fn habit(&self, _: Spot, _: u32) -> Habit {
        Habit::timed(0)
    }

    fn look(&self, spot: Spot, context: &DrawContext<'_>) -> Tile {
        const GLYPHS: [[[&str; 2]; 2]; 4] = [
            [["∧∧", "/\\"], ["∧!", "^!"]],
            [["∨∨", "\\/"], ["∨!", "v!"]],
            [["‹‹", "<="], ["‹!", "<!"]],
            [["››", "=>"], ["›!", ">!"]],
        ];
        let heading = self.heading(spot, context.time);
        let [running, turning] = GLYPHS[heading as usize];
        let belt = |name| Stack::from(Sprite::new(name).toward(heading));
        if context.time % self.run_ticks + WARNING_TICKS >= self.run_ticks {
            warning("belt-reversing", turning)
                .with_sprites(belt("belt-reversing").and(WARNING_SIGN))
        } else {
            Tile::new("belt", running, Color(0xd7d75f))
                .on(Color(0x444444))
                .with_sprites(belt("belt"))
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::trial::Trial;

    #[test]
    fn a_belt_adds_to_a_walk_with_it_and_halves_one_against_it() {
        Trial::new("1>>>>>>>.").play("> > > >").shows("......1..");
        Trial::new("1<<<<<<<.").play("> > > >").shows("..1......");
    }

    #[test]
    fn it_warns_then_reverses() {
        let mut trial = Trial::with("1>>># #####", "[belts]\nreverse_seconds = 2");
        assert!(trial.play(">").wait(7).shows("...1#").shows_tile("belt-reversing"));
        trial.wait(8).shows("...1#").wait(5).shows("1...#");
    }

    #[test]
    fn pieces_ride_it_queue_at_its_end_and_are_lost_in_a_pit() {
        let mut trial = Trial::new("a1#### #=#### #>>>=#");
        trial.play("< u v t < u v t < u v t").wait(12).shows("a1#### #=#### #.***#");
        let lost = Trial::new("a1 #= #>_").play("< u v t").wait(6).sheet();
        assert_eq!((lost.lost, lost.wasted), (1, 0));
    }

    #[test]
    fn a_rider_picks_up_a_piece_that_rides_along() {
        assert!(Trial::new("a1>>>>>>").play("< u . > . u u").holds(0));
        assert!(Trial::new("a1>>>>>>").play("< u . > . u . u").holds(0));
    }

    #[test]
    fn it_carries_each_bearer_apart() {
        assert!(!Trial::new("h1>>>> .2....").play("< u .u > . .").holds(0));
    }
}
