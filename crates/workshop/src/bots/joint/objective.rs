//! What a joint search is for: one more piece placed or nailed. This estimates how far off that is.

use std::cell::OnceCell;
use std::collections::VecDeque;

use baldosa_core::{Cell, Grid};

use crate::builder::{Builder, Hands, Tool};
use crate::map::{Ground, Map};
use crate::piece::PieceKind;
use crate::world::KnownWorld;

/// The cost in steps of crossing one cell of a pit or a counter, for a piece that can be thrown and
/// for anything else.
const THROW_COST: u16 = 2;
const GAP_COST: u16 = 16;
/// A step of the load counts for this many steps of a builder who goes to fetch it.
const CARRY_WEIGHT: u32 = 3;

/// The number of slots filled, plus the number of those that are nailed.
pub(super) fn progress(world: &KnownWorld<'_>) -> usize {
    let filling = world.placed.iter().filter(|placed| placed.fills.is_some());
    filling.map(|placed| 1 + usize::from(placed.nailed)).sum()
}

/// Something that has to be brought to a site.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Load {
    Piece(PieceKind),
    Hammer,
}

impl Load {
    fn held_in(hands: Hands) -> Option<Self> {
        match hands {
            Hands::Wielding(Tool::Hammer, _) => Some(Self::Hammer),
            _ => hands.piece().map(|piece| Self::Piece(piece.kind)),
        }
    }

    fn carriers(self) -> usize {
        if matches!(self, Self::Piece(kind) if kind.heavy) { 2 } else { 1 }
    }
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Estimate {
    pub(super) cost: u32,
    /// The part of the cost that is the load's own way, without the builders' way to it.
    pub(super) carry: u32,
    /// Where the most promising load is.
    pub(super) load_at: Cell,
}

/// Its distances treat every hazard as plain floor, and every door as open. The search finds out
/// what they really allow.
#[derive(Clone)]
pub(super) struct Objective {
    wanted: Vec<Wanted>,
    /// For each cell, a builder's distances to it.
    walks: Grid<OnceCell<Box<Distances>>>,
}

#[derive(Clone)]
struct Wanted {
    load: Load,
    /// The racks or stands that supply it.
    sources: Vec<Cell>,
    /// Its distances to the nearest place that needs it.
    carry: Distances,
}

impl Objective {
    pub(super) fn of(world: &KnownWorld<'_>) -> Self {
        let mut wanted = Vec::new();
        let mut want = |load, sources: Vec<Cell>, targets: Vec<Cell>, gap_cost| {
            if !targets.is_empty() && wanted.iter().all(|other: &Wanted| other.load != load) {
                wanted.push(Wanted {
                    load,
                    sources,
                    carry: Distances::to(targets, world.map, gap_cost),
                });
            }
        };
        for kind in world.info.racks.iter().map(|rack| rack.piece.kind) {
            let slots = world.open_slots_for(kind).flat_map(|slot| slot.cells.iter().copied());
            let racks = world.racks(|supplied| supplied == kind).collect();
            want(
                Load::Piece(kind),
                racks,
                slots.collect(),
                if kind.heavy { GAP_COST } else { THROW_COST },
            );
        }
        let unnailed = world.placed.iter().filter(|p| p.fills.is_some() && !world.is_done(p));
        let nails = unnailed.flat_map(|placed| placed.cells()).collect();
        want(Load::Hammer, world.hammer_stands().collect(), nails, GAP_COST);
        Self { wanted, walks: Grid::from_fn(world.map.size(), |_| OnceCell::new()) }
    }

    pub(super) fn wants(&self, load: Load) -> bool {
        self.wanted.iter().any(|wanted| wanted.load == load)
    }

    /// Estimates the work that is left for the builders in `seats`, by the load that needs least.
    /// Returns `None` if there is no load to work on. Racks count only if they `may_take` from one.
    pub(super) fn estimate(
        &self,
        world: &KnownWorld<'_>,
        seats: &[usize],
        may_take: bool,
    ) -> Option<Estimate> {
        let builders = || seats.iter().map(|&seat| &world.crew[seat]);
        let held = builders().filter_map(|builder| {
            let missing = usize::from(builder.hands.is_gripping());
            Some((Load::held_in(builder.hands)?, builder.cell, missing))
        });
        let flying = world.flights.iter().map(|flight| (flight.cell, flight.piece));
        let lying =
            world.loose.iter().chain(flying).map(|(cell, piece)| (Load::Piece(piece.kind), cell));
        let supplied = self.wanted.iter().filter(|wanted| may_take || wanted.load == Load::Hammer);
        let stored =
            supplied.flat_map(|wanted| wanted.sources.iter().map(|&cell| (wanted.load, cell)));
        let unheld = lying.chain(stored).map(|(load, cell)| (load, cell, load.carriers()));

        let estimate = |(load, cell, missing): (Load, Cell, usize)| {
            let carry = self.wanted.iter().find(|wanted| wanted.load == load)?.carry.at(cell)?;
            let walk = |builder: &Builder| {
                let walks = self.walks[cell]
                    .get_or_init(|| Distances::to(vec![cell], world.map, GAP_COST).into());
                let delay = u32::from(builder.away) + 2 * u32::from(builder.hands != Hands::Empty);
                Some(walks.at(builder.cell)? + delay + CARRY_WEIGHT)
            };
            let walks = builders().filter(|builder| !builder.hands.is_gripping()).filter_map(walk);
            let fetch = match missing {
                0 => 0,
                1 => walks.min()?,
                _ => walks.sum(),
            };
            Some(Estimate { cost: CARRY_WEIGHT * carry + fetch, carry, load_at: cell })
        };
        held.chain(unheld).filter_map(estimate).min()
    }
}

/// The steps from every cell to the nearest of some targets.
#[derive(Clone)]
struct Distances(Grid<u16>);

impl Distances {
    fn to(targets: Vec<Cell>, map: &Map, gap_cost: u16) -> Self {
        let mut steps = Grid::filled(map.size(), u16::MAX);
        targets.iter().for_each(|&target| steps[target] = 0);
        let mut open = VecDeque::from(targets);
        while let Some(cell) = open.pop_front() {
            for next in cell.neighbours() {
                let is_gap = matches!(map.at(next), Ground::Pit | Ground::Counter);
                let through = steps[cell].saturating_add(if is_gap { gap_cost } else { 1 });
                // A rack or a stand gets a distance, but nothing passes through it.
                if steps.get(next).is_some_and(|&known| through < known) {
                    steps[next] = through;
                    open.extend(Some(next).filter(|_| is_gap || map.is_floor(next)));
                }
            }
        }
        Self(steps)
    }

    fn at(&self, cell: Cell) -> Option<u32> {
        Some(self.0[cell]).filter(|&steps| steps < u16::MAX).map(u32::from)
    }
}
