//! What a hazard may look at on its turn.

use arrayvec::ArrayVec;
use baldosa_core::{Cell, Dir, Rng};

use crate::hazards::{AnyHazard, Hazard};
use crate::level::Map;
use crate::state::{Builder, Loose};

pub(crate) struct Surroundings<'a> {
    pub(in crate::hazards) map: &'a Map,
    pub(in crate::hazards) crew: &'a [Builder],
    pub(in crate::hazards) loose: &'a Loose,
    pub(in crate::hazards) time: u32,
    pub(in crate::hazards) rng: &'a mut Rng,
    pub(in crate::hazards) others: [&'a [AnyHazard]; 2],
}

impl Surroundings<'_> {
    pub(in crate::hazards) fn builder_on(&self, cell: Cell) -> Option<usize> {
        self.crew.iter().position(|builder| builder.is_on(cell))
    }

    /// Whether a creature of `own` can step onto `cell`.
    pub(in crate::hazards) fn is_open(&self, own: &impl Hazard, cell: Cell) -> bool {
        self.map.is_tame(cell)
            && self.builder_on(cell).is_none()
            && !own.stands_on(cell)
            && !self.others.iter().copied().flatten().any(|other| other.stands_on(cell))
    }

    /// The ways in which a creature of `own` can step from `cell`.
    pub(in crate::hazards) fn exits(&self, own: &impl Hazard, cell: Cell) -> ArrayVec<Dir, 4> {
        Dir::STRAIGHT.into_iter().filter(|&dir| self.is_open(own, cell.step(dir))).collect()
    }

    /// Whether a creature that has nowhere to go keeps its `heading`, as it mostly does.
    pub(in crate::hazards) fn onward(&mut self, exits: &[Dir], heading: Dir) -> Option<Dir> {
        Some(heading).filter(|dir| exits.contains(dir) && !self.rng.one_in(4))
    }
}
