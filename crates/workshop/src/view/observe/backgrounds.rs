//! The part of an observation that can be worked out in advance: the ground and the slots.

use baldosa_core::Cell;
use baldosa_core::observe::{FieldOfView, PaddedGrid};

use super::codes::{self, Bytes, GROUND, PIECE, PLANES, POSES, SLOT, Terrain};
use super::timed_ground::TimedCells;
use crate::hazards::Hazard;
use crate::level::Level;
use crate::map::Ground;
use crate::state::State;

pub(crate) struct Backgrounds {
    pub(super) fov: FieldOfView,
    /// For each stage, the board with nothing on it.
    stages: Vec<PaddedGrid<PLANES>>,
    /// For each number of revealed slots, its stage.
    stage_of: Vec<u8>,
    pub(super) timed: Vec<TimedCells>,
    /// The other cells whose ground changes.
    pub(super) changing_cells: Vec<Cell>,
    pub(super) bells: Vec<Cell>,
}

impl Backgrounds {
    pub(super) fn new(level: &Level, fov: FieldOfView) -> Self {
        let (map, state) = (&level.map, State::new(level, 0, 0));
        let (mut stages, mut stage_of, mut shown) = (Vec::new(), Vec::new(), 0);
        while stages.is_empty() || shown < level.info.slots.len() {
            shown = level.info.next_stage_end(shown);
            stage_of.resize(shown + 1, stages.len() as u8);
            let paint = |cell| empty_cell(level, &state, cell, shown);
            stages.push(PaddedGrid::new(map.size(), fov, Terrain::Wall.alone(), paint));
        }
        let (mut timed, mut changing_cells) = (Vec::new(), Vec::new());
        for (hazard, index) in level.hazards.iter().zip(0..) {
            let belongs_to_hazard = |ground: Ground| match ground {
                Ground::Rack(_) => hazard.affects_racks(),
                _ => ground.spot().is_some_and(|spot| spot.hazard == index),
            };
            let cells = Vec::from_iter(map.cells_of(belongs_to_hazard));
            if hazard.period() != Some(1) {
                match hazard
                    .period()
                    .and_then(|period| TimedCells::groups(level, fov, &cells, period))
                {
                    Some(groups) => timed.extend(groups),
                    None => changing_cells.extend(&cells),
                }
            }
        }
        let bells = map.cells_of(|ground| ground == Ground::Bell).collect();
        Self { fov, stages, stage_of, timed, changing_cells, bells }
    }

    /// The board with nothing on it, when so many slots are `revealed`.
    #[inline(always)]
    pub(super) fn stage(&self, revealed: usize) -> &PaddedGrid<PLANES> {
        &self.stages[usize::from(self.stage_of[revealed])]
    }
}

/// The bytes of a cell with nothing on it, when the first slots are `shown`.
fn empty_cell(level: &Level, state: &State, cell: Cell, shown: usize) -> Bytes {
    let mut bytes = [0; PLANES];
    bytes[GROUND] = codes::ground(level, state, cell);
    if let Ground::Rack(rack) = level.map.at(cell) {
        let piece = level.info.racks[usize::from(rack)].piece;
        (bytes[PIECE], bytes[POSES]) = (codes::kind(piece.kind), codes::pose_and_fragility(piece));
    }
    match level.info.slot_at[cell].and_then(|slot| level.info.slots[..shown].get(usize::from(slot)))
    {
        Some(slot) if slot.handle == cell => {
            (bytes[SLOT], bytes[POSES]) =
                (codes::kind(slot.piece.kind), codes::pose(slot.piece) << 4);
        }
        Some(_) => bytes[SLOT] = codes::SLOT_CELL,
        None => {}
    }
    bytes
}
