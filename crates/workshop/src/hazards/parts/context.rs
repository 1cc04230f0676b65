//! What a hazard may look at on its turn, and when it is drawn.

use arrayvec::ArrayVec;
use baldosa_core::{Cell, Dir, Rng};

use crate::builder::{Builder, Tool};
use crate::hazards::Hazard;
use crate::hazards::set::Others;
use crate::loose::LoosePieces;
use crate::map::{HazardSpot, Map};

pub(crate) struct HazardContext<'a> {
    pub(in crate::hazards) map: &'a Map,
    pub(in crate::hazards) crew: &'a [Builder],
    pub(in crate::hazards) loose: &'a LoosePieces,
    pub(in crate::hazards) time: u32,
    pub(in crate::hazards) rng: &'a mut Rng,
    pub(in crate::hazards) others: &'a Others<'a>,
}

impl HazardContext<'_> {
    pub(in crate::hazards) fn builder_on(&self, cell: Cell) -> Option<usize> {
        self.crew.iter().position(|builder| builder.is_on(cell))
    }

    /// Whether a creature of `hazard` can step onto `cell`.
    #[inline(always)]
    pub(in crate::hazards) fn is_open(&self, hazard: &impl Hazard, cell: Cell) -> bool {
        let has_builder = self.crew.iter().fold(false, |any, builder| any | builder.is_on(cell));
        self.map.is_safe(cell)
            & !(has_builder | hazard.stands_on(cell) | self.others.stands_on(cell))
    }

    /// The directions in which a creature of `hazard` can step from `cell`.
    pub(in crate::hazards) fn exits(&self, hazard: &impl Hazard, cell: Cell) -> ArrayVec<Dir, 4> {
        // Which are open is hard to predict, so each is written, and only then counted or not.
        let (mut exits, mut count) = (ArrayVec::from(Dir::STRAIGHT), 0);
        for dir in Dir::STRAIGHT {
            exits[count] = dir;
            count += usize::from(self.is_open(hazard, cell.step(dir)));
        }
        exits.truncate(count);
        exits
    }

    /// Returns `heading` three times in four, if it is open, so that creatures tend to go straight.
    pub(in crate::hazards) fn onward(&mut self, exits: &[Dir], heading: Dir) -> Option<Dir> {
        Some(heading).filter(|dir| exits.contains(dir) && !self.rng.one_in(4))
    }
}

/// What the crew knows of the world, for drawing a hazard.
pub(crate) struct DrawContext<'a> {
    pub(crate) map: &'a Map,
    pub(crate) crew: &'a [Builder],
    pub(crate) loose: &'a LoosePieces,
    pub(crate) time: u32,
}

impl DrawContext<'_> {
    pub(in crate::hazards) fn has_builder(&self, cell: Cell) -> bool {
        self.crew.iter().any(|builder| builder.is_on(cell))
    }

    pub(in crate::hazards) fn tool_on(
        &self,
        hazard: &impl Hazard,
        spot: HazardSpot,
    ) -> Option<Tool> {
        hazard.device(spot, self.time)?.available_tool(spot.cell, self.crew)
    }
}
