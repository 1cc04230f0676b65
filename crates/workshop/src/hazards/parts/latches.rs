//! The logic shared by doors and gates, which are shut only from the side nearer the starts.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::sync::Arc;

use baldosa_core::scene::Tile;
use baldosa_core::{Dir, Grid};

use super::{DrawContext, HazardConfig};
use crate::footing::Footing;
use crate::hazards::Hazard;
use crate::map::{HazardSpot, Map, SymbolRole};

/// For each of a hazard's cells, the side that faces the starts.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::hazards) struct Latches(Arc<[Dir]>);

impl Latches {
    pub(in crate::hazards) fn new(config: &HazardConfig, map: &Map) -> Self {
        let depths = depths(map);
        let toward_starts = |&(cell, _): &(baldosa_core::Cell, char)| {
            let sides = Dir::STRAIGHT.into_iter().filter(|&dir| map.is_floor(cell.step(dir)));
            sides.min_by_key(|&dir| depths[cell.step(dir)]).unwrap_or_default()
        };
        Self(config.cells.iter().map(toward_starts).collect())
    }

    pub(in crate::hazards) fn footing(&self, spot: HazardSpot, is_open: bool) -> Footing {
        if is_open { Footing::Firm } else { Footing::Latched(self.0[usize::from(spot.index)]) }
    }
}

/// How far each cell is from the starts: in doorways passed, then in steps.
fn depths(map: &Map) -> Grid<(u16, u16)> {
    let mut depths = Grid::filled(map.size(), (u16::MAX, 0));
    let mut open: BinaryHeap<_> = map.starts.iter().map(|&cell| Reverse(((0, 0), cell))).collect();
    while let Some(Reverse(((doors, steps), cell))) = open.pop() {
        if (doors, steps) < depths[cell] {
            depths[cell] = (doors, steps);
            let is_doorway = |cell| map.at(cell).role() == Some(SymbolRole::Doorway);
            let deeper = |next| Reverse(((doors + u16::from(is_doorway(next)), steps + 1), next));
            open.extend(map.sides(cell).map(deeper));
        }
    }
    depths
}

/// Chooses the tile of a door, which is drawn open while a builder stands in it.
pub(in crate::hazards) fn door_tile(
    hazard: &impl Hazard,
    spot: HazardSpot,
    context: &DrawContext<'_>,
    [open, shut]: [Tile; 2],
) -> Tile {
    let is_open = hazard.footing(spot, context.time) == Footing::Firm;
    if is_open || context.has_builder(spot.cell) { open } else { shut }
}
