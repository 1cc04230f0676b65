//! The five foods and three power-ups.

use baldosa_core::{Message, msg};

use crate::variant::Variant;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Consumable {
    Strawberry,
    Banana,
    Avocado,
    Pear,
    Cherry,
    Hamburger,
    PaintCan,
    Swan,
}

/// A temporary effect that the snake gets from eating a consumable.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PowerUp {
    /// Slows the clock.
    Hamburger,
    /// Doubles the points.
    PaintCan,
    /// Lets the head pass over the body.
    Swan,
}

impl PowerUp {
    pub(crate) const TICKS: u8 = 40;
}

impl Consumable {
    /// Every consumable, in the order in which a level file numbers them.
    pub(crate) const ALL: [Self; 8] = [
        Self::Strawberry,
        Self::Banana,
        Self::Avocado,
        Self::Pear,
        Self::Cherry,
        Self::Hamburger,
        Self::PaintCan,
        Self::Swan,
    ];
    pub(crate) const FOODS: &[Self] = Self::ALL.split_at(5).0;
    pub(crate) const POWER_UPS: &[Self] = Self::ALL.split_at(5).1;

    pub(crate) fn all() -> impl Iterator<Item = Self> {
        Self::ALL.into_iter()
    }

    pub(crate) const fn points(self, variant: Variant) -> i32 {
        match variant {
            Variant::Standard => [25, 50, 75, 90, 100, 50, 75, 100][self as usize],
            Variant::Original => [80, 60, 90, 100, 70, 50, 100, 75][self as usize],
        }
    }

    pub(crate) const fn growth(self, variant: Variant) -> u16 {
        match variant {
            Variant::Standard => [2, 3, 4, 5, 6, 3, 3, 3][self as usize],
            Variant::Original => [4, 2, 5, 6, 3, 3, 3, 3][self as usize],
        }
    }

    pub(crate) const fn power_up(self) -> Option<PowerUp> {
        match self {
            Self::Hamburger => Some(PowerUp::Hamburger),
            Self::PaintCan => Some(PowerUp::PaintCan),
            Self::Swan => Some(PowerUp::Swan),
            _ => None,
        }
    }

    pub(crate) const fn id(self) -> &'static str {
        ["strawberry", "banana", "avocado", "pear", "cherry", "hamburger", "paint-can", "swan"]
            [self as usize]
    }

    pub(crate) fn name(self) -> Message {
        msg!(format!("snake-{}", self.id()))
    }
}
