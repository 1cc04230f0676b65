//! What a cell of the floor plan can be.

use baldosa_core::Cell;

use crate::piece::Rack;

/// The symbols of the sites, in order.
pub(crate) const SITES: [(u8, &str); 4] = [(0, "A"), (1, "B"), (2, "C"), (3, "D")];
pub(crate) const SYMBOLS: [(Ground, char); 8] = [
    (Ground::Floor, '.'),
    (Ground::Wall, '#'),
    (Ground::Obstacle, '^'),
    (Ground::Pit, '_'),
    (Ground::Counter, '='),
    (Ground::Bin, '%'),
    (Ground::Bell, '!'),
    (Ground::Outside, ' '),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)] // A tag of its own is faster to match on than one that is packed into a field.
pub(crate) enum Ground {
    Floor,
    Site(u8),
    /// Floor whose footing a hazard decides.
    HazardFloor(HazardSpot),
    /// A cell that the crew has not seen, which is assumed to be floor. Only known maps have it.
    Unseen,
    Outside,
    Wall,
    /// A wall with the look of its scene: a tree, a rock, a barrel.
    Obstacle,
    Pit,
    Counter,
    Bin,
    Bell,
    /// A rack, by its index among the level's racks.
    Rack(u8),
    /// A hazard's device or obstacle.
    HazardSolid(HazardSpot),
}

impl Ground {
    pub(crate) fn of(spot: HazardSpot) -> Self {
        match spot.role {
            SymbolRole::Spawn => Self::Floor,
            SymbolRole::Floor | SymbolRole::Trap | SymbolRole::Doorway => Self::HazardFloor(spot),
            SymbolRole::Device | SymbolRole::Obstacle => Self::HazardSolid(spot),
        }
    }

    #[inline]
    pub(crate) fn spot(self) -> Option<HazardSpot> {
        match self {
            Self::HazardFloor(spot) | Self::HazardSolid(spot) => Some(spot),
            _ => None,
        }
    }

    #[inline]
    pub(crate) fn role(self) -> Option<SymbolRole> {
        self.spot().map(|spot| spot.role)
    }

    /// Its symbol in a level file. `?` stands for unseen here, so a hidden obstacle is shown as
    /// `^`.
    pub(crate) fn symbol(self, racks: &[Rack]) -> char {
        match self {
            Self::Site(site) => SITES[usize::from(site)].1.chars().next(),
            Self::Rack(rack) => Some(racks[usize::from(rack)].symbol),
            Self::HazardSolid(spot) if spot.role == SymbolRole::Obstacle => {
                Some(Self::Obstacle.symbol(racks))
            }
            Self::HazardFloor(spot) | Self::HazardSolid(spot) => Some(spot.symbol),
            _ => SYMBOLS.iter().find(|&&(ground, _)| ground == self).map(|&(_, symbol)| symbol),
        }
        .unwrap_or('?')
    }

    /// Whether a builder can ever stand on it.
    #[inline]
    pub(crate) fn is_floor(self) -> bool {
        matches!(self, Self::Floor | Self::Site(_) | Self::HazardFloor(_) | Self::Unseen)
    }

    /// Whether it is floor that never vanishes, shuts or moves what is on it.
    pub(super) fn is_safe(self) -> bool {
        self.is_floor() && self.role().is_none_or(|role| role == SymbolRole::Floor)
    }

    /// Whether a thrown piece is known always to pass over it.
    pub(crate) fn is_open_above(self) -> bool {
        match self {
            Self::Floor | Self::Site(_) | Self::Pit | Self::Counter => true,
            Self::HazardFloor(spot) => spot.role != SymbolRole::Doorway,
            _ => false,
        }
    }

    /// Whether `use` acts on it.
    pub(crate) fn is_fixture(self) -> bool {
        matches!(self, Self::Counter | Self::Bin | Self::Bell | Self::Rack(_))
            || self.role() == Some(SymbolRole::Device)
    }
}

/// What kind of cell a hazard's symbol stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SymbolRole {
    /// Plain floor, on which a creature begins.
    Spawn,
    /// Floor that creatures walk on too.
    Floor,
    /// Floor that creatures keep off.
    Trap,
    /// Floor that creatures keep off, and that is sometimes shut.
    Doorway,
    /// Part of the wall, to be used from beside it.
    Device,
    Obstacle,
}

/// A cell that belongs to a hazard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct HazardSpot {
    pub(crate) cell: Cell,
    /// The index of the cell among the hazard's cells.
    pub(crate) index: u16,
    /// The index of the hazard among the level's hazards.
    pub(crate) hazard: u8,
    pub(crate) role: SymbolRole,
    pub(crate) symbol: char,
}
