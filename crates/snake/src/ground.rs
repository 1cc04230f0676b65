//! The one-byte code for what is on a cell. Observations use the same codes, so that writing one is
//! a plain copy.

use crate::consumable::Consumable;

pub(crate) const FLOOR: u8 = 0;
pub(crate) const WALL: u8 = 1;
/// A consumable's code is this plus its index in `Consumable::ALL`.
pub(crate) const ITEM: u8 = 2;
/// A segment's code is `BODY` or `TAIL` plus the direction toward the head. Where the snake crosses
/// itself, the cell has the code of the segment that entered it last.
pub(crate) const BODY: u8 = 10;
pub(crate) const TAIL: u8 = 14;
pub(crate) const HEAD: u8 = 128;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Ground {
    #[default]
    Floor,
    Wall,
    Item(Consumable),
}

impl Ground {
    pub(crate) fn code(self) -> u8 {
        match self {
            Self::Floor => FLOOR,
            Self::Wall => WALL,
            Self::Item(item) => ITEM + item as u8,
        }
    }

    /// A cell that the snake covers counts as floor.
    #[inline]
    pub(crate) fn from_code(code: u8) -> Self {
        match code {
            WALL => Self::Wall,
            ITEM..BODY => Self::Item(Consumable::ALL[usize::from(code - ITEM)]),
            _ => Self::Floor,
        }
    }
}
