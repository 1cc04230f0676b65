//! The hazards of one level, and the questions that concern them all.

use std::ops::{Index, IndexMut};
use std::sync::Arc;

use baldosa_core::{Cell, Rng};

use super::timetables::{Entry, Timetables};
use super::{AnyHazard, Creature, Hazard, HazardConfig, HazardContext, Hides};
use crate::builder::Builder;
use crate::cells::CellSet;
use crate::footing::Footing;
use crate::loose::LoosePieces;
use crate::map::{HazardSpot, Map};

/// Only the hazards that one level has, so that the others cost no time.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Hazards {
    all: Box<[AnyHazard]>,
    /// The indices of those that take turns, and of those that have creatures, as bits.
    taking_turns: u32,
    with_creatures: u32,
    timetables: Arc<Timetables>,
}

/// The indices of the bits that are set, from the lowest.
#[inline]
fn indices(mut bits: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then(|| bits.trailing_zeros() as usize);
        bits &= bits.wrapping_sub(1);
        lowest
    })
}

impl Hazards {
    pub(crate) fn new(configs: &[HazardConfig], map: &Map) -> Self {
        let bits = |has: fn(&HazardConfig) -> bool| {
            configs.iter().rfold(0, |bits, config| bits << 1 | u32::from(has(config)))
        };
        let all: Box<[_]> = configs.iter().map(|config| AnyHazard::new(config, map)).collect();
        Self {
            timetables: Arc::new(Timetables::new(&all, map)),
            all,
            taking_turns: bits(|config| config.def.takes_turns),
            with_creatures: bits(|config| config.def.has_creatures()),
        }
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = &AnyHazard> {
        self.all.iter()
    }

    #[inline]
    pub(crate) fn is_empty(&self) -> bool {
        self.all.is_empty()
    }

    #[inline]
    pub(crate) fn stands_on(&self, cell: Cell) -> bool {
        indices(self.with_creatures).any(|index| self.all[index].stands_on(cell))
    }

    /// Calls `show` with each creature.
    #[inline(always)]
    pub(crate) fn creatures(&self, mut show: impl FnMut(Creature)) {
        for index in indices(self.with_creatures) {
            self.all[index].creatures(&mut show);
        }
    }

    pub(crate) fn threatens(&self, cell: Cell, ticks: u32) -> bool {
        indices(self.with_creatures).any(|index| self.all[index].threatens(cell, ticks))
    }

    #[inline]
    pub(crate) fn any_takes_turns(&self) -> bool {
        self.taking_turns != 0
    }

    #[inline]
    pub(crate) fn footing(&self, spot: HazardSpot, time: u32) -> Footing {
        self.entry(spot, time).footing
    }

    #[inline]
    pub(crate) fn hides(&self, spot: HazardSpot, time: u32) -> Hides {
        self.entry(spot, time).hides
    }

    #[inline]
    fn entry(&self, spot: HazardSpot, time: u32) -> Entry {
        self.timetables.at(spot, time).unwrap_or_else(|| Entry::of(&self[spot], spot, time))
    }

    pub(crate) fn give_way(&mut self, from: Cell, to: Cell) {
        self.all.iter_mut().for_each(|hazard| hazard.give_way(from, to));
    }

    pub(crate) fn remove_creatures(&mut self) {
        self.all.iter_mut().for_each(Hazard::remove_creatures);
    }

    pub(crate) fn light(&self, crew: &[Builder]) -> CellSet {
        let mut lit = CellSet::ALL;
        self.iter().for_each(|hazard| hazard.light(crew, &mut lit));
        lit
    }

    /// Calls `turn` on each hazard that takes turns, with a context that includes the others.
    #[inline(always)]
    pub(crate) fn for_each_with_context(
        &mut self,
        (map, crew, loose, time): (&Map, &[Builder], &LoosePieces, u32),
        rng: &mut Rng,
        mut turn: impl FnMut(&mut AnyHazard, &mut HazardContext<'_>),
    ) {
        for index in indices(self.taking_turns) {
            let (before, rest) = self.all.split_at_mut(index);
            let Some((hazard, after)) = rest.split_first_mut() else { break };
            let with_creatures = self.with_creatures & !(1 << index);
            let others = &Others { before, after, with_creatures };
            turn(hazard, &mut HazardContext { map, crew, loose, time, rng, others });
        }
    }
}

/// All the hazards but the one whose turn it is.
pub(super) struct Others<'a> {
    before: &'a [AnyHazard],
    after: &'a [AnyHazard],
    with_creatures: u32,
}

impl Others<'_> {
    /// Calls `show` with each of their creatures.
    #[inline(always)]
    pub(super) fn creatures(&self, show: &mut impl FnMut(Creature)) {
        let Self { before, after, with_creatures } = *self;
        for index in indices(with_creatures) {
            before.get(index).unwrap_or_else(|| &after[index - before.len() - 1]).creatures(show);
        }
    }
}

impl Index<HazardSpot> for Hazards {
    type Output = AnyHazard;

    #[inline]
    fn index(&self, spot: HazardSpot) -> &AnyHazard {
        &self.all[usize::from(spot.hazard)]
    }
}

impl IndexMut<HazardSpot> for Hazards {
    fn index_mut(&mut self, spot: HazardSpot) -> &mut AnyHazard {
        &mut self.all[usize::from(spot.hazard)]
    }
}
