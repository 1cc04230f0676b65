//! Heat burns a piece that is left loose.

use super::parts::{WARNING_TICKS, warning};
use super::{
    DrawContext, Hazard, HazardConfig, HazardContext, HazardDef, HazardSetting, Overlay, Request,
    Requests,
};
use crate::event::EventKind;
use crate::map::Map;

const BURN: HazardSetting = HazardSetting { key: "burn_seconds", default: 5, range: 2..=60 };
pub(super) const DEF: HazardDef =
    HazardDef { takes_turns: true, ..HazardDef::new("heat", &[], &[BURN]) };

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Heat {
    burn_ticks: u32,
}

impl Heat {
    pub(super) fn new(config: &HazardConfig, _: &Map) -> Self {
        Self { burn_ticks: config.ticks(&BURN) }
    }
}

impl Hazard for Heat {
    fn advance(&mut self, context: &mut HazardContext<'_>, requests: &mut Requests) {
        let burnt = context.loose.older_than(self.burn_ticks, context.time);
        let room = requests.remaining_capacity() / 2;
        requests.extend(burnt.take(room).map(|cell| Request::Destroy(cell, EventKind::Burnt)));
    }

    fn ages_pieces(&self) -> bool {
        true
    }

    fn loose_lifetime(&self) -> Option<u32> {
        Some(self.burn_ticks)
    }

    fn draw(&self, context: &DrawContext<'_>, overlay: &mut Overlay<'_>) {
        for cell in context.loose.older_than(self.burn_ticks - WARNING_TICKS, context.time) {
            overlay.mark(cell, warning("burning", ["•!", "*!"]));
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::scenario::Scenario;

    #[test]
    fn a_loose_piece_smoulders_then_burns_after_five_seconds_even_on_a_counter() {
        let mut scenario = Scenario::with("a1=", "[heat]");
        assert!(!scenario.play("< u > u").wait(30).shows_tile("burning"));
        assert!(scenario.wait(1).shows_tile("burning"));
        scenario.wait(8).shows("a1*").wait(1).shows("a1=");
        assert_eq!((scenario.sheet().lost, scenario.sheet().wasted), (1, 0));
    }

    #[test]
    fn picking_a_piece_up_cools_it_and_a_placed_one_never_burns() {
        Scenario::with("a1=", "[heat]").play("< u > u").wait(30).play("u u").wait(30).shows("a1*");
        Scenario::with("AAA b1.", "[heat]").play("< u ^ u v").wait(60).shows("ooo");
    }
}
