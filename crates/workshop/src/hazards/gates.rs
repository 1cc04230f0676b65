//! Two buttons, pressed within a second of each other, switch which gate is open.

use baldosa_core::Cell;
use baldosa_core::scene::{Color, Tile};

use super::parts::{Latches, door_tile};
use super::{
    Device, DrawContext, Hazard, HazardConfig, HazardDef, HazardSetting, HazardState, Request,
    Requests,
};
use crate::event::EventKind;
use crate::footing::Footing;
use crate::limits::TICKS_PER_SECOND;
use crate::map::{HazardSpot, Map, SymbolRole};

const WINDOW: HazardSetting = HazardSetting { key: "window_seconds", default: 1, range: 1..=10 };
const BUTTON: char = '@';
pub(super) const DEF: HazardDef = HazardDef {
    find_error: |config, _| config.require(2, "@").or_else(|| config.require(1, "XY")),
    ..HazardDef::new(
        "gates",
        &[(BUTTON, SymbolRole::Device), ('X', SymbolRole::Doorway), ('Y', SymbolRole::Doorway)],
        &[WINDOW],
    )
};

/// The buttons do nothing while the gates swing, so that extra presses do not switch them back.
const SWING_TICKS: u32 = TICKS_PER_SECOND;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Gates {
    latches: Latches,
    window_ticks: u32,
    /// The symbol of the gates that are open.
    open: char,
    /// The last press, if no other has matched it.
    press: Option<(Cell, u32)>,
    settled_at: u32,
}

impl Gates {
    pub(super) fn new(config: &HazardConfig, map: &Map) -> Self {
        let (latches, window_ticks) = (Latches::new(config, map), config.ticks(&WINDOW));
        Self { latches, window_ticks, open: 'X', press: None, settled_at: 0 }
    }

    fn waiting(&self, button: Cell, time: u32) -> Option<u32> {
        self.press.filter(|&(cell, _)| cell == button).map(|(_, at)| time - at)
    }

    fn is_lit(&self, button: Cell, time: u32) -> bool {
        self.waiting(button, time).is_some_and(|ticks| ticks <= self.window_ticks)
    }
}

impl Hazard for Gates {
    fn footing(&self, spot: HazardSpot, _: u32) -> Footing {
        self.latches.footing(spot, spot.symbol == self.open)
    }

    fn device(&self, spot: HazardSpot, time: u32) -> Option<Device> {
        let (is_lit, waiting) = (self.is_lit(spot.cell, time), self.waiting(spot.cell, time));
        (spot.symbol == BUTTON).then_some(Device::Button { is_lit, waiting })
    }

    fn state(&self, spot: HazardSpot, time: u32) -> HazardState {
        let lit_for = |waited| (self.window_ticks + 1).saturating_sub(waited);
        HazardState {
            ticks: self.waiting(spot.cell, time).map_or(0, lit_for),
            count: self.settled_at.saturating_sub(time) as u8,
        }
    }

    fn operate(&mut self, spot: HazardSpot, time: u32, requests: &mut Requests) {
        let matches = |(cell, at): (Cell, u32)| cell != spot.cell && time - at <= self.window_ticks;
        if self.press.is_some_and(matches) {
            self.open = if self.open == 'X' { 'Y' } else { 'X' };
            (self.press, self.settled_at) = (None, time + SWING_TICKS);
            requests.push(Request::Emit(spot.cell, EventKind::GatesSwitch));
        } else if time >= self.settled_at {
            self.press = Some((spot.cell, time));
        }
    }

    fn tile(&self, spot: HazardSpot, context: &DrawContext<'_>) -> Tile {
        const CYAN: Color = Color(0x00d7d7);
        const PINK: Color = Color(0xff87af);
        const X: [Tile; 2] = [
            Tile::new("gate-x-open", ["x "; 2], CYAN),
            Tile::new("gate-x", ["XX"; 2], Color::NIGHT).on(CYAN),
        ];
        const Y: [Tile; 2] = [
            Tile::new("gate-y-open", ["y "; 2], PINK),
            Tile::new("gate-y", ["YY"; 2], Color::NIGHT).on(PINK),
        ];
        match spot.symbol {
            BUTTON if self.is_lit(spot.cell, context.time) => {
                Tile::new("button-pressed", ["●!", "@!"], Color::NIGHT).on(Color::GOOD)
            }
            BUTTON => Tile::new("button", ["●)", "@)"], Color(0xffffff)).on(Color(0xaf0000)),
            symbol => door_tile(self, spot, context, if symbol == 'X' { X } else { Y }),
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::scenario::Scenario;

    fn yard() -> Scenario {
        Scenario::new("##@@## .X12Y.")
    }

    #[test]
    fn two_presses_within_a_second_switch_the_gates() {
        yard().play("<> <>").shows("##@@## 1..2..");
        yard().play("^^ u").wait(7).play(".u <> <>").shows("##@@## ..1..2");
        yard().play("^^ u").wait(8).play(".u <> <>").shows("##@@## 1..2..");
    }

    #[test]
    fn a_press_that_has_lapsed_is_no_longer_told_to_bots() {
        let is_on = |ticks| yard().play("^^ u").wait(ticks).described().contains(r#""on":true"#);
        assert_eq!([is_on(0), is_on(9)], [true, false]);
    }

    #[test]
    fn one_button_twice_does_nothing_and_eager_presses_switch_once() {
        yard().play("^^ u u u .>").shows("##@@## ..12..");
        yard().play("^^ uu uu uu .>").shows("##@@## ..1.2.");
    }

    #[test]
    fn a_shut_gate_lets_a_builder_back() {
        let mut scenario = Scenario::new("###@@# .X312Y");
        scenario.play("^^< uu< ...").shows("###@@# 3..12.");
        scenario.play("..> ..>").shows("###@@# ..312.").play("..<").shows("###@@# ..312.");
    }
}
