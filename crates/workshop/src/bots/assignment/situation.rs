//! What an assignment of tasks depends on, apart from where the builders are.

use std::mem::{Discriminant, discriminant};

use baldosa_core::Cell;

use crate::bots::forecast::Forecast;
use crate::builder::Hands;
use crate::limits::MAX_CREW;

/// The tasks are assigned again whenever this changes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Situation {
    /// For each builder, the kind of thing that they hold, whether they have fallen, and whether
    /// they have stalled.
    crew: [Option<(Discriminant<Hands>, bool, bool)>; MAX_CREW],
    /// How many pieces are loose, in the air, placed and nailed, and how many slots are shown.
    counts: [u16; 5],
    /// The sum of the loose pieces' cells, which changes when the floor moves one.
    loose_at: Cell,
    skips_racks: bool,
}

impl Situation {
    #[inline]
    pub(super) fn of(forecast: &Forecast<'_>, skips_racks: bool) -> Self {
        let world = &forecast.world;
        let builder = |seat| {
            let (builder, stats) = (world.crew.get(seat)?, forecast.stats_of(seat));
            Some((discriminant(&builder.hands), builder.away > 0, stats.is_stalled()))
        };
        let (loose, flying) = (world.loose.count() as usize, world.flights.len());
        let nailed = world.placed.iter().filter(|placed| placed.nailed).count();
        let add = |sum: Cell, cell: Cell| {
            Cell::new(sum.row.wrapping_add(cell.row), sum.col.wrapping_add(cell.col))
        };
        Self {
            crew: std::array::from_fn(builder),
            counts: [loose, flying, world.placed.len(), nailed, world.slots.len()]
                .map(|n| n as u16),
            loose_at: world.loose.places().fold(Cell::default(), add),
            skips_racks,
        }
    }
}
