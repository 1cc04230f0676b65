//! The rooms with one door. A snake leaves one only if it fits inside, or by a swan.

use baldosa_core::Cell;

use crate::field::Field;
use crate::level::pockets;
use crate::spot::{SIZE, Spot, Spots};
use crate::square::Ground;

pub(super) struct Rooms {
    /// The room that each spot lies in, if any.
    numbers: Spots<Option<u8>>,
    areas: Vec<u16>,
}

impl Rooms {
    pub(super) fn of(field: &Field) -> Self {
        let is_floor = |cell| field.ground(Spot::of(cell)) != Ground::Wall;
        let mut regions = SIZE.regions(is_floor, Cell::neighbours).into_iter();
        let play_area = regions.find(|cells| cells.contains(&field.head().cell()));
        let mut rooms = Self { numbers: Spots::filled(None), areas: Vec::new() };
        let pockets = pockets::find(&play_area.expect("the head is on floor"));
        for (pocket, number) in pockets.iter().filter(|p| !p.is_largest_block).zip(0..) {
            pocket.cells.iter().for_each(|&cell| rooms.numbers[Spot::of(cell)] = Some(number));
            rooms.areas.push(pocket.cells.len() as u16);
        }
        rooms
    }

    pub(super) fn at(&self, spot: Spot) -> Option<usize> {
        self.numbers[spot].map(usize::from)
    }

    pub(super) fn areas(&self) -> &[u16] {
        &self.areas
    }
}
