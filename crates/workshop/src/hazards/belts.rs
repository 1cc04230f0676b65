//! Belts carry builders and loose pieces, and reverse.

use baldosa_core::Dir;
use baldosa_core::scene::{Color, Sprite, Stack, Tile};

use super::parts::{WARNING_SIGN, WARNING_TICKS, warning};
use super::{DrawContext, Hazard, HazardConfig, HazardDef, HazardSetting};
use crate::footing::{Footing, TypicalFooting};
use crate::map::{HazardSpot, Map, SymbolRole};

const STEP: HazardSetting = HazardSetting { key: "step_ticks", default: 2, range: 2..=16 };
const REVERSE: HazardSetting =
    HazardSetting { key: "reverse_seconds", default: 6, range: 2..=3600 };
/// In the order of [`Dir::STRAIGHT`].
const SYMBOLS: [(char, SymbolRole); 4] = [
    ('U', SymbolRole::Trap),
    ('V', SymbolRole::Trap),
    ('<', SymbolRole::Trap),
    ('>', SymbolRole::Trap),
];
pub(super) const DEF: HazardDef = HazardDef::new("belts", &SYMBOLS, &[STEP, REVERSE]);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Belts {
    step_ticks: u32,
    run_ticks: u32,
}

impl Belts {
    pub(super) fn new(config: &HazardConfig, _: &Map) -> Self {
        Self { step_ticks: config.setting(&STEP), run_ticks: config.ticks(&REVERSE) }
    }

    fn heading(&self, spot: HazardSpot, time: u32) -> Dir {
        let place = SYMBOLS.iter().position(|&(symbol, _)| symbol == spot.symbol);
        let drawn = Dir::STRAIGHT[place.unwrap_or_default()];
        if (time / self.run_ticks).is_multiple_of(2) { drawn } else { drawn.opposite() }
    }
}

impl Hazard for Belts {
    fn period(&self) -> Option<u32> {
        Some(2 * self.run_ticks * self.step_ticks)
    }

    fn footing(&self, spot: HazardSpot, time: u32) -> Footing {
        let moves = time.is_multiple_of(self.step_ticks);
        if moves { Footing::Moving(self.heading(spot, time)) } else { Footing::Firm }
    }

    fn typical_footing(&self, _: HazardSpot, _: u32) -> TypicalFooting {
        TypicalFooting::timed(0)
    }

    fn tile(&self, spot: HazardSpot, context: &DrawContext<'_>) -> Tile {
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
    use crate::scenario::Scenario;

    #[test]
    fn a_belt_adds_to_a_walk_with_it_and_halves_one_against_it() {
        Scenario::new("1>>>>>>>.").play("> > > >").shows("......1..");
        Scenario::new("1<<<<<<<.").play("> > > >").shows("..1......");
    }

    #[test]
    fn it_warns_then_reverses() {
        let mut scenario = Scenario::with("1>>># #####", "[belts]\nreverse_seconds = 2");
        assert!(scenario.play(">").wait(7).shows("...1#").shows_tile("belt-reversing"));
        scenario.wait(8).shows("...1#").wait(5).shows("1...#");
    }

    #[test]
    fn pieces_ride_it_queue_at_its_end_and_are_lost_in_a_pit() {
        let mut scenario = Scenario::new("a1#### #=#### #>>>=#");
        scenario.play("< u v t < u v t < u v t").wait(12).shows("a1#### #=#### #.***#");
        let lost = Scenario::new("a1 #= #>_").play("< u v t").wait(6).sheet();
        assert_eq!((lost.lost, lost.wasted), (1, 0));
    }

    #[test]
    fn a_rider_picks_up_a_piece_that_rides_along() {
        assert!(Scenario::new("a1>>>>>>").play("< u . > . u u").holds(0));
        assert!(Scenario::new("a1>>>>>>").play("< u . > . u . u").holds(0));
    }

    #[test]
    fn it_carries_each_carrier_apart() {
        assert!(!Scenario::new("h1>>>> .2....").play("< u .u > . .").holds(0));
    }
}
