//! What is on a spot, as one byte. Observations show these very bytes, so a view is a copy.

use crate::consumable::Consumable;
use crate::level::Ground;

pub(crate) const FLOOR: u8 = 0;
pub(crate) const WALL: u8 = 1;
/// Plus the consumable's place.
pub(crate) const ITEM: u8 = 2;
/// Each plus the direction toward the head. Where the snake crosses itself, the later coil shows.
pub(crate) const BODY: u8 = 10;
pub(crate) const TAIL: u8 = 14;
pub(crate) const HEAD: u8 = 128;

pub(crate) fn of(ground: Ground) -> u8 {
    match ground {
        Ground::Floor => FLOOR,
        Ground::Wall => WALL,
        Ground::Item(item) => ITEM + item as u8,
    }
}

/// The snake lies on floor.
#[inline]
pub(crate) fn ground(square: u8) -> Ground {
    match square {
        WALL => Ground::Wall,
        ITEM..BODY => Ground::Item(Consumable::ALL[usize::from(square - ITEM)]),
        _ => Ground::Floor,
    }
}
