//! Finds the rooms that have one door. The snake can leave such a room only if its whole body fits
//! inside, or with a swan.

use baldosa_core::Cell;

use crate::ground::Ground;
use crate::level::pockets;
use crate::pos::{Pos, PosMap, SIZE};
use crate::world::World;

pub(super) struct Rooms {
    /// The index of the room that each cell belongs to, if any.
    indices: PosMap<Option<u8>>,
    areas: Vec<u16>,
}

impl Rooms {
    pub(super) fn of(world: &World) -> Self {
        let is_floor = |cell| world.ground(Pos::of(cell)) != Ground::Wall;
        let mut regions = SIZE.regions(is_floor, Cell::neighbours).into_iter();
        let play_area = regions.find(|cells| cells.contains(&world.head().cell()));
        let mut rooms = Self { indices: PosMap::filled(None), areas: Vec::new() };
        let pockets = pockets::find(&play_area.expect("the head is on floor"));
        for (pocket, index) in pockets.iter().filter(|p| !p.is_largest_block).zip(0..) {
            pocket.cells.iter().for_each(|&cell| rooms.indices[Pos::of(cell)] = Some(index));
            rooms.areas.push(pocket.cells.len() as u16);
        }
        rooms
    }

    pub(super) fn at(&self, pos: Pos) -> Option<usize> {
        self.indices[pos].map(usize::from)
    }

    pub(super) fn areas(&self) -> &[u16] {
        &self.areas
    }
}
