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

    /// The directions in which a creature of `hazard` can step from `cell`.
    pub(in crate::hazards) fn exits(&self, hazard: &impl Hazard, cell: Cell) -> ArrayVec<Dir, 4> {
        let sides = cell.neighbours();
        let mut is_open = sides.map(|side| self.map.is_safe(side));
        let mut occupy =
            |taken: Cell| (0..4).for_each(|side| is_open[side] &= sides[side] != taken);
        self.crew
            .iter()
            .filter(|builder| builder.away == 0)
            .for_each(|builder| occupy(builder.cell));
        hazard.creatures(&mut |creature| occupy(creature.cell));
        self.others.creatures(&mut |creature| occupy(creature.cell));
        // Which are open is hard to predict, so each is written, and only then counted or not.
        let (mut exits, mut count) = (Dir::STRAIGHT, 0);
        for (dir, is_open) in Dir::STRAIGHT.into_iter().zip(is_open) {
            exits[count] = dir;
            count += usize::from(is_open);
        }
        let mut exits = ArrayVec::from(exits);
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
