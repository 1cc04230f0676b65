//! A lantern lights a wide circle in the dark. The builder who holds it can carry nothing else.

use baldosa_core::Cell;
use baldosa_core::scene::{Color, Tile};

use super::{Device, DrawContext, Hazard, HazardConfig, HazardDef, HazardSetting};
use crate::builder::{Builder, Tool};
use crate::cells::{CellSet, square};
use crate::map::{HazardSpot, Map, SymbolRole};

const LIGHT: HazardSetting = HazardSetting { key: "light_cells", default: 4, range: 2..=12 };
pub(super) const DEF: HazardDef =
    HazardDef { max_count: 4, ..HazardDef::new("lantern", &[('L', SymbolRole::Device)], &[LIGHT]) };

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Lantern {
    hooks: Box<[Cell]>,
    reach: i16,
}

impl Lantern {
    pub(super) fn new(config: &HazardConfig, _: &Map) -> Self {
        Self { hooks: config.cells_of("L").collect(), reach: config.setting(&LIGHT) as i16 }
    }
}

impl Hazard for Lantern {
    fn device(&self, _: HazardSpot, _: u32) -> Option<Device> {
        Some(Device::Stand { tool: Tool::Lantern, ready_in: 0, uses_left: None })
    }

    /// On its hook it lights only the adjacent cells, so that it can be found.
    fn light(&self, crew: &[Builder], lit: &mut CellSet) {
        for &hook in &self.hooks {
            let carrier = crew.iter().find(|builder| builder.hands.stand() == Some(hook));
            let (centre, reach) = carrier.map_or((hook, 1), |carrier| (carrier.cell, self.reach));
            lit.extend(square(centre, reach).filter(|&cell| {
                let Cell { row, col } = cell - centre;
                row * row + col * col <= reach * (reach + 1)
            }));
        }
    }

    fn tile(&self, spot: HazardSpot, context: &DrawContext<'_>) -> Tile {
        match context.tool_on(self, spot) {
            Some(_) => Tile::new("lantern-hook", ["☼)", "*)"], Color::NIGHT)
                .on(Color(0xffff87))
                .and(Tool::Lantern.sprite().scaled(80)),
            None => Tile::new("lantern-hook", ["··", ".."], Color::NOTICE).on(Color(0x585858)),
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::scenario::Scenario;

    fn cellar() -> Scenario {
        Scenario::with("L.1....a ..a.....", "[darkness]\n[lantern]\nlight_cells = 3")
    }

    #[test]
    fn it_glows_on_its_hook_and_lights_a_ring_around_its_carrier() {
        cellar().seen("L.1.????").play("< u > >").seen("L..1...? ..a....?");
    }

    #[test]
    fn its_carrier_takes_no_piece_and_letting_go_sends_it_back() {
        let mut scenario = cellar();
        assert!(!scenario.play("< u > v u").holds(0));
        assert!(scenario.seen("L.1.????").play("u").holds(0));
    }
}
