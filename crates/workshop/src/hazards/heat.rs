//! Heat burns a piece that is left loose.

use super::parts::{WARNING_TICKS, warning};
use super::{About, DrawContext, Hazard, Knob, Overlay, Plan, Request, Requests, Surroundings};
use crate::event::EventKind;
use crate::map::Map;

const BURN: Knob = Knob { key: "burn_seconds", default: 5, range: 2..=60 };
pub(super) const ABOUT: About = About::new("heat", &[], &[BURN]);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Heat {
    burn_ticks: u32,
}

impl Heat {
    pub(super) fn new(plan: &Plan, _: &Map) -> Self {
        Self { burn_ticks: plan.ticks(&BURN) }
    }
}

impl Hazard for Heat {
    fn advance(&mut self, around: &mut Surroundings<'_>, requests: &mut Requests) {
        let burnt = around.loose.older_than(self.burn_ticks, around.time);
        let room = requests.remaining_capacity() / 2;
        requests.extend(burnt.take(room).map(|cell| Request::Destroy(cell, EventKind::Burnt)));
    }

    fn loose_life(&self) -> Option<u32> {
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
    use crate::trial::Trial;

    #[test]
    fn a_loose_piece_smoulders_then_burns_after_five_seconds_even_on_a_counter() {
        let mut trial = Trial::with("a1=", "[heat]");
        assert!(!trial.play("< u > u").wait(30).shows_tile("burning"));
        assert!(trial.wait(1).shows_tile("burning"));
        trial.wait(8).shows("a1*").wait(1).shows("a1=");
        assert_eq!((trial.sheet().lost, trial.sheet().wasted), (1, 0));
    }

    #[test]
    fn picking_a_piece_up_cools_it_and_a_placed_one_never_burns() {
        Trial::with("a1=", "[heat]").play("< u > u").wait(30).play("u u").wait(30).shows("a1*");
        Trial::with("AAA b1.", "[heat]").play("< u ^ u v").wait(60).shows("ooo");
    }
}
