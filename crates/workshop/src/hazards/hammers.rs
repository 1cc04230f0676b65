//! Hammers: pieces count only once nailed, and a hammer breaks after a few blows.

use baldosa_core::scene::{Color, Tile};

use super::{
    Device, DrawContext, Hazard, HazardConfig, HazardDef, HazardSetting, HazardState, Request,
    Requests,
};
use crate::builder::Tool;
use crate::map::{HazardSpot, Map, SymbolRole};

const BLOWS: HazardSetting = HazardSetting { key: "blows", default: 3, range: 1..=99 };
const REPLACE: HazardSetting = HazardSetting { key: "replace_seconds", default: 8, range: 1..=60 };
pub(super) const DEF: HazardDef =
    HazardDef::new("hammers", &[('H', SymbolRole::Device)], &[BLOWS, REPLACE]);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Hammers {
    stands: Box<[Hammer]>,
    blows: u8,
    replace_ticks: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Hammer {
    blows_left: u8,
    ready_at: u32,
}

impl Hammers {
    pub(super) fn new(config: &HazardConfig, _: &Map) -> Self {
        let blows = config.setting(&BLOWS) as u8;
        let stands = vec![Hammer { blows_left: blows, ready_at: 0 }; config.cells.len()].into();
        Self { stands, blows, replace_ticks: config.ticks(&REPLACE) }
    }
}

impl Hazard for Hammers {
    fn device(&self, spot: HazardSpot, time: u32) -> Option<Device> {
        let Hammer { blows_left, ready_at } = self.stands[usize::from(spot.index)];
        let ready_in = ready_at.saturating_sub(time);
        Some(Device::Stand { tool: Tool::Hammer, ready_in, uses_left: Some(blows_left) })
    }

    fn state(&self, spot: HazardSpot, time: u32) -> HazardState {
        let Hammer { blows_left, ready_at } = self.stands[usize::from(spot.index)];
        HazardState { ticks: ready_at.saturating_sub(time), count: blows_left }
    }

    fn operate(&mut self, spot: HazardSpot, time: u32, requests: &mut Requests) {
        let hammer = &mut self.stands[usize::from(spot.index)];
        hammer.blows_left -= 1;
        if hammer.blows_left == 0 {
            *hammer = Hammer { blows_left: self.blows, ready_at: time + self.replace_ticks };
            requests.push(Request::Break(spot.cell));
        }
    }

    fn tile(&self, spot: HazardSpot, context: &DrawContext<'_>) -> Tile {
        match context.tool_on(self, spot) {
            Some(_) => Tile::new("hammer-stand", ["─╢", "-H"], Color::NIGHT)
                .on(Color(0xd0d0d0))
                .and(Tool::Hammer.sprite().scaled(80)),
            None => Tile::new("hammer-stand", ["··", ".."], Color::TEXT).on(Color(0x585858)),
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::builder::Hands;
    use crate::scenario::{Scenario, structure};

    #[test]
    fn a_piece_counts_only_once_it_is_nailed() {
        let mut scenario = Scenario::new("AAA a1H");
        scenario.play("< u ^ u");
        assert_eq!(
            (scenario.sheet().structures[0].pieces.len(), scenario.sheet().left_over),
            (0, 1)
        );
        assert_eq!(scenario.play("v > u ^ u").outcome(), Some("complete"));
    }

    #[test]
    fn a_second_blow_on_one_piece_does_nothing() {
        let mut scenario = Scenario::with("AAA AAA a1H", &structure("xxx yyy", "wood = 'xy'"));
        assert!(scenario.play("< u ^ u v > u ^ u u u").state.crew[0].hands.stand().is_some());
    }

    #[test]
    fn a_spent_hammer_breaks_and_is_replaced_slowly() {
        let shelves = structure("xxx yyy", "wood = 'xy'");
        let settings = "[hammers]\nblows = 1\nreplace_seconds = 2";
        let mut scenario = Scenario::with("AAA AAA a1H", &(shelves + settings));
        scenario.play("< u ^ ^ u v v < u ^ u v > u ^ u v > u");
        assert_eq!(scenario.state.crew[0].hands, Hands::Empty);
        assert_eq!(scenario.wait(11).play("u").state.crew[0].hands, Hands::Empty);
        assert_eq!(scenario.play("u ^ ^ u").outcome(), Some("complete"));
    }

    #[test]
    fn a_hammer_has_one_holder_and_comes_back_when_let_go() {
        let mut scenario = Scenario::new("1H2");
        assert_eq!(scenario.play(">< u .u").state.crew[1].hands, Hands::Empty);
        assert_ne!(scenario.play("v u .u").state.crew[1].hands, Hands::Empty);
    }
}
