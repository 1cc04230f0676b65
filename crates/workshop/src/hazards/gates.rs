//! Two buttons, pressed within a second of each other, switch which gate is open.

use baldosa_core::Cell;
use baldosa_core::scene::{Color, Tile};

use super::parts::{Latches, door_look};
use super::{About, Device, DrawContext, Hazard, Knob, Plan, Request, Requests};
use crate::event::EventKind;
use crate::footing::Footing;
use crate::limits::TICKS_A_SECOND;
use crate::map::{Map, Role, Spot};

const WINDOW: Knob = Knob { key: "window_seconds", default: 1, range: 1..=10 };
const BUTTON: char = '@';
pub(super) const ABOUT: About = About {
    fault: |plan, _| plan.needs(2, "@").or_else(|| plan.needs(1, "XY")),
    ..About::new(
        "gates",
        &[(BUTTON, Role::Device), ('X', Role::Doorway), ('Y', Role::Doorway)],
        &[WINDOW],
    )
};

/// The buttons are dead while the gates swing, so that eager presses do not switch them back.
const SWING_TICKS: u32 = TICKS_A_SECOND;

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
    pub(super) fn new(plan: &Plan, map: &Map) -> Self {
        let (latches, window_ticks) = (Latches::new(plan, map), plan.ticks(&WINDOW));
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
    fn footing(&self, spot: Spot, _: u32) -> Footing {
        self.latches.footing(spot, spot.symbol == self.open)
    }

    fn device(&self, spot: Spot, time: u32) -> Option<Device> {
        let (is_lit, waiting) = (self.is_lit(spot.cell, time), self.waiting(spot.cell, time));
        (spot.symbol == BUTTON).then_some(Device::Button { is_lit, waiting })
    }

    fn operate(&mut self, spot: Spot, time: u32, requests: &mut Requests) {
        let matches = |(cell, at): (Cell, u32)| cell != spot.cell && time - at <= self.window_ticks;
        if self.press.is_some_and(matches) {
            self.open = if self.open == 'X' { 'Y' } else { 'X' };
            (self.press, self.settled_at) = (None, time + SWING_TICKS);
            requests.push(Request::Tell(spot.cell, EventKind::GatesSwitch));
        } else if time >= self.settled_at {
            self.press = Some((spot.cell, time));
        }
    }

    fn look(&self, spot: Spot, context: &DrawContext<'_>) -> Tile {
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
            symbol => door_look(self, spot, context, if symbol == 'X' { X } else { Y }),
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::trial::Trial;

    fn yard() -> Trial {
        Trial::new("##@@## .X12Y.")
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
        let mut trial = Trial::new("###@@# .X312Y");
        trial.play("^^< uu< ...").shows("###@@# 3..12.");
        trial.play("..> ..>").shows("###@@# ..312.").play("..<").shows("###@@# ..312.");
    }
}
