//! A builder, and what they hold.

use baldosa_core::scene::Sprite;
use baldosa_core::{Cell, Dir, Message, msg};

use crate::piece::Piece;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Builder {
    pub(crate) cell: Cell,
    pub(crate) facing: Dir,
    pub(crate) hands: Hands,
    /// Ticks until the next step is allowed.
    pub(crate) rest: u8,
    /// The direction in which they are sliding. They cannot step while they slide.
    pub(crate) slide: Option<Dir>,
    /// How many times in a row they have tried to step into whoever stands ahead.
    pub(crate) pushes: u8,
    /// Ticks until a builder who fell respawns. Until then they are on no cell.
    pub(crate) away: u8,
    pub(crate) call: Option<Call>,
}

impl Builder {
    pub(crate) fn at(cell: Cell) -> Self {
        Self {
            cell,
            facing: Dir::Down,
            hands: Hands::Empty,
            rest: 0,
            slide: None,
            pushes: 0,
            away: 0,
            call: None,
        }
    }

    #[inline]
    pub(crate) fn ahead(&self) -> Cell {
        self.cell.step(self.facing)
    }

    #[inline]
    pub(crate) fn is_on(&self, cell: Cell) -> bool {
        (self.cell == cell) & (self.away == 0)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)] // A tag of its own is faster to match on than one that is packed into a field.
pub(crate) enum Hands {
    Empty,
    Carrying(Piece),
    /// Holding a heavy piece alone, which cannot leave the place that it came from.
    Gripping(Piece, Origin),
    /// Carrying a heavy piece as the leader, with the helper's seat.
    Leading(Piece, u8),
    /// Carrying a heavy piece as the helper, with the leader's seat.
    Helping(u8),
    /// Holding a tool from the stand on this cell.
    Wielding(Tool, Cell),
    /// Holding a mirage, which fades in this many ticks.
    Fading(u8),
}

impl Hands {
    #[inline]
    pub(crate) fn piece(self) -> Option<Piece> {
        match self {
            Self::Carrying(piece) | Self::Gripping(piece, _) | Self::Leading(piece, _) => {
                Some(piece)
            }
            _ => None,
        }
    }

    /// The stand of the tool in hand.
    #[inline]
    pub(crate) fn stand(self) -> Option<Cell> {
        match self {
            Self::Wielding(_, stand) => Some(stand),
            _ => None,
        }
    }

    /// The seat of the other builder who carries the same heavy piece.
    #[inline]
    pub(crate) fn partner(self) -> Option<usize> {
        match self {
            Self::Leading(_, seat) | Self::Helping(seat) => Some(seat.into()),
            _ => None,
        }
    }

    /// Whether they are the leader or the helper with a heavy piece.
    #[inline]
    pub(crate) fn is_carrying_heavy(self) -> bool {
        self.partner().is_some()
    }

    #[inline]
    pub(crate) fn is_gripping(self) -> bool {
        matches!(self, Self::Gripping(..))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Origin {
    Rack,
    Loose(Cell),
    Placed { handle: Cell, nailed: bool },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Call {
    pub(crate) cell: Cell,
    pub(crate) facing: Dir,
    /// Ticks since the call was made.
    pub(crate) age: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tool {
    Hammer,
    Lantern,
}

impl Tool {
    pub(crate) const fn sprite(self) -> Sprite {
        Sprite::new(match self {
            Self::Hammer => "hammer",
            Self::Lantern => "lantern",
        })
    }
    pub(crate) fn name(self) -> Message {
        match self {
            Self::Hammer => msg!("workshop-hammer"),
            Self::Lantern => msg!("workshop-lantern"),
        }
    }
}
