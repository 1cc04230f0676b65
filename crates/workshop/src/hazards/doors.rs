//! Doors that open for a while when two builders stand on two plates.

use baldosa_core::scene::{Color, Tile};

use super::parts::{Latches, WARNING_TICKS, door_tile, warning};
use super::{
    Device, DrawContext, Hazard, HazardConfig, HazardContext, HazardDef, HazardSetting,
    HazardState, Request, Requests,
};
use crate::event::EventKind;
use crate::footing::{Footing, TypicalFooting};
use crate::map::{HazardSpot, Map, SymbolRole};

const OPEN: HazardSetting = HazardSetting { key: "open_seconds", default: 5, range: 1..=60 };
const PLATE: char = 'P';
pub(super) const DEF: HazardDef = HazardDef {
    find_error: |config, _| config.require(2, "P").or_else(|| config.require(1, "|")),
    takes_turns: true,
    ..HazardDef::new("doors", &[(PLATE, SymbolRole::Trap), ('|', SymbolRole::Doorway)], &[OPEN])
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Doors {
    latches: Latches,
    open_ticks: u32,
    shut_at: u32,
}

impl Doors {
    pub(super) fn new(config: &HazardConfig, map: &Map) -> Self {
        Self { latches: Latches::new(config, map), open_ticks: config.ticks(&OPEN), shut_at: 0 }
    }
}

impl Hazard for Doors {
    fn footing(&self, spot: HazardSpot, time: u32) -> Footing {
        self.latches.footing(spot, spot.symbol == PLATE || time < self.shut_at)
    }

    fn typical_footing(&self, spot: HazardSpot, time: u32) -> TypicalFooting {
        match self.footing(spot, time) {
            Footing::Firm if spot.symbol != PLATE => TypicalFooting::timed(0),
            footing => TypicalFooting::constant(footing),
        }
    }

    fn device(&self, spot: HazardSpot, _: u32) -> Option<Device> {
        (spot.symbol == PLATE).then_some(Device::Plate)
    }

    fn state(&self, _: HazardSpot, time: u32) -> HazardState {
        HazardState { ticks: self.shut_at.saturating_sub(time), count: 0 }
    }

    fn advance(&mut self, context: &mut HazardContext<'_>, requests: &mut Requests) {
        let present = context.crew.iter().filter(|builder| builder.away == 0);
        let spots = present.filter_map(|builder| context.map.at(builder.cell).spot());
        if let Some(second) = spots.filter(|spot| spot.symbol == PLATE).nth(1) {
            if context.time >= self.shut_at {
                requests.push(Request::Emit(second.cell, EventKind::DoorsOpen));
            }
            self.shut_at = context.time + 1 + self.open_ticks;
        }
    }

    fn tile(&self, spot: HazardSpot, context: &DrawContext<'_>) -> Tile {
        const GREEN: Color = Color(0x5fd787);
        const OPEN: Tile = Tile::new("door-open", ["╎╎", "''"], GREEN);
        const SHUT: Tile = Tile::new("door", ["╫╫", "||"], Color::NIGHT).on(GREEN);
        if spot.symbol == PLATE {
            let sprite = if context.has_builder(spot.cell) { "plate-pressed" } else { "plate" };
            Tile::new(sprite, ["[]"; 2], GREEN).on(Color(0x005f00))
        } else if (1..=WARNING_TICKS).contains(&self.shut_at.saturating_sub(context.time)) {
            warning("door-closing", ["╎!", "'!"])
        } else {
            door_tile(self, spot, context, [OPEN, SHUT])
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::scenario::Scenario;

    fn porch() -> Scenario {
        Scenario::with("1P.|.. 2P.###", "[doors]\nopen_seconds = 2")
    }

    #[test]
    fn one_plate_opens_nothing_and_two_open_the_door_for_a_while() {
        porch().play("> . > > >").shows("..1...");
        porch().play(">> >< > >").shows("....1.");
        let mut late = porch();
        assert!(late.play(">> ><").wait(7).shows_tile("door-closing"));
        late.wait(8).play(">").shows("..1...");
    }

    #[test]
    fn a_shut_door_opens_from_the_far_side_and_harms_nobody_in_it() {
        porch().play(">> >< > >").wait(20).play("< <").shows("..1...").play(">").shows("..1...");
        porch().play(">> >< >").wait(30).shows("...1..").play(">").shows("....1.");
    }

    #[test]
    fn a_shut_door_stops_a_throw() {
        Scenario::new("a1..|. PP####").play("< u > t . .").shows("a.1*..");
    }
}
