//! What each hazard that depends only on the clock does to each of its cells, at each time.

use super::{AnyHazard, Hazard, Hides};
use crate::footing::Footing;
use crate::map::{HazardSpot, Map};

/// A larger timetable would take longer to build than it saves.
pub(crate) const MAX_TIMETABLE: usize = 1 << 16;

#[derive(Debug, PartialEq, Eq)]
pub(super) struct Timetables {
    /// One for each hazard of the level.
    tables: Vec<Option<Timetable>>,
    /// For each timetable and each time in its period, an entry for each of its cells.
    entries: Box<[Entry]>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Timetable {
    start: u32,
    period: u32,
    cells: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Entry {
    pub(super) footing: Footing,
    pub(super) hides: Hides,
}

impl Entry {
    #[inline(never)]
    pub(super) fn of(hazard: &AnyHazard, spot: HazardSpot, time: u32) -> Self {
        Self { footing: hazard.footing(spot, time), hides: hazard.hides(spot, time) }
    }
}

impl Timetables {
    pub(super) fn new(hazards: &[AnyHazard], map: &Map) -> Self {
        let mut entries = Vec::new();
        let table = |(hazard, index): (&AnyHazard, u8)| {
            let spots = map.landmarks().filter_map(|(_, ground)| ground.spot());
            let spots = Vec::from_iter(spots.filter(|spot| spot.hazard == index));
            let cells = spots.iter().map(|spot| usize::from(spot.index) + 1).max()?;
            let period = hazard
                .period()
                .filter(|&period| cells.saturating_mul(period as usize) <= MAX_TIMETABLE)?;
            let start = entries.len();
            entries.resize(start + period as usize * cells, Entry::of(hazard, spots[0], 0));
            for (row, time) in entries[start..].chunks_mut(cells).zip(0..) {
                for &spot in &spots {
                    row[usize::from(spot.index)] = Entry::of(hazard, spot, time);
                }
            }
            Some(Timetable { start: start as u32, period, cells: cells as u32 })
        };
        Self { tables: hazards.iter().zip(0..).map(table).collect(), entries: entries.into() }
    }

    /// `None` if the spot's hazard has no timetable.
    #[inline]
    pub(super) fn at(&self, spot: HazardSpot, time: u32) -> Option<Entry> {
        let Timetable { start, period, cells } = self.tables[usize::from(spot.hazard)]?;
        Some(self.entries[(start + time % period * cells) as usize + usize::from(spot.index)])
    }
}
