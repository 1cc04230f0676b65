//! All that changes during a level.

mod audit;
mod built;
mod loose;

use arrayvec::ArrayVec;
use baldosa_core::{Cell, Checksum, Dir, Rng, Stream};

use crate::MAX_CREW;
use crate::hazards::{Hazards, Tool};
use crate::level::Level;
use crate::piece::Piece;
use built::Built;
pub(crate) use loose::Loose;

/// A flight lasts four ticks, so no builder has more in the air.
pub(crate) const MAX_FLIGHTS: usize = 4 * MAX_CREW;
/// The hazards' clock starts at up to this many ticks, by the seed.
const HEAD_STARTS: u32 = 512;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct State {
    pub(crate) tick: u32,
    /// How far the hazards' clock is ahead of the game's.
    pub(crate) head_start: u32,
    pub(crate) ended: bool,
    pub(crate) crew: ArrayVec<Builder, MAX_CREW>,
    pub(crate) loose: Loose,
    pub(crate) placed: Built,
    pub(crate) flights: ArrayVec<Flight, MAX_FLIGHTS>,
    /// Ticks left in which a second ring of the bell hands the work in.
    pub(crate) bell: u8,
    pub(crate) hazards: Hazards,
    pub(crate) ledger: Ledger,
    pub(crate) rng: Rng,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Builder {
    pub(crate) cell: Cell,
    pub(crate) facing: Dir,
    pub(crate) hands: Hands,
    /// Ticks until the next step is allowed.
    pub(crate) rest: u8,
    /// The way in which they slide, and cannot step meanwhile.
    pub(crate) slide: Option<Dir>,
    /// Steps tried against whoever stands ahead.
    pub(crate) pushes: u8,
    /// Ticks until a builder who fell is back. Until then they are on no cell.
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
        self.cell == cell && self.away == 0
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Hands {
    Empty,
    Carrying(Piece),
    /// Holding a heavy piece alone, which cannot leave the place that it came from.
    Gripping(Piece, Origin),
    /// The first bearer of a heavy piece, with the seat of the second.
    Leading(Piece, u8),
    /// The second bearer, with the seat of the first.
    Helping(u8),
    /// With the cell of the tool's stand.
    Wielding(Tool, Cell),
    /// Full of a mirage, for this many more ticks.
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

    /// The seat of the other bearer.
    #[inline]
    pub(crate) fn partner(self) -> Option<usize> {
        match self {
            Self::Leading(_, seat) | Self::Helping(seat) => Some(seat.into()),
            _ => None,
        }
    }

    /// Whether they are one of the two under a heavy piece.
    #[inline]
    pub(crate) fn is_bearing(self) -> bool {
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
    /// Ticks since it was made.
    pub(crate) age: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Placed {
    pub(crate) piece: Piece,
    pub(crate) handle: Cell,
    /// The slot that it fills exactly, in the right material.
    pub(crate) fills: Option<u8>,
    pub(crate) nailed: bool,
    /// The seat that set it down.
    pub(crate) by: u8,
}

impl Placed {
    pub(crate) fn cells(&self) -> impl ExactSizeIterator<Item = Cell> + Clone + use<> {
        self.piece.cells(self.handle)
    }

    pub(crate) fn covers(&self, cell: Cell) -> bool {
        self.handle.chebyshev(cell) <= 3 && self.cells().any(|own| own == cell)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Flight {
    pub(crate) piece: Piece,
    pub(crate) cell: Cell,
    pub(crate) dir: Dir,
    pub(crate) cells_left: u8,
    pub(crate) thrower: u8,
}

/// What became of the pieces, and the mistakes that the score counts.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Ledger {
    pub(crate) taken: u32,
    /// Back in a rack, or in a bin.
    pub(crate) returned: u32,
    pub(crate) wasted: u32,
    pub(crate) lost: u32,
    pub(crate) key_lost: u32,
    pub(crate) wrong_placements: u32,
}

fn head_start(seed: u64) -> u32 {
    Rng::new(seed, Stream::Level).below(HEAD_STARTS)
}

impl State {
    pub(crate) fn new(level: &Level, players: usize, seed: u64) -> Self {
        Self {
            tick: 0,
            head_start: head_start(seed),
            ended: false,
            crew: level.map.starts[..players].iter().copied().map(Builder::at).collect(),
            loose: Loose::none(level.map.size()),
            placed: Built::none(&level.map),
            flights: ArrayVec::new(),
            bell: 0,
            hazards: level.hazards.clone(),
            ledger: Ledger::default(),
            rng: Rng::new(seed, Stream::World),
        }
    }

    /// The same as `new`, in place.
    pub(crate) fn restart(&mut self, level: &Level, seed: u64) {
        let Self {
            tick,
            head_start: start,
            ended,
            crew,
            loose,
            placed,
            flights,
            bell,
            hazards,
            ledger,
            rng,
        } = self;
        (*tick, *ended, *bell, *ledger) = Default::default();
        (*start, *rng) = (head_start(seed), Rng::new(seed, Stream::World));
        crew.iter_mut().zip(&level.map.starts).for_each(|(own, &cell)| *own = Builder::at(cell));
        loose.clear();
        placed.clear();
        flights.clear();
        hazards.clone_from(&level.hazards);
    }

    /// The time on the hazards' clock.
    #[inline]
    pub(crate) fn time(&self) -> u32 {
        self.head_start + self.tick
    }

    /// The builders who are on a cell, with their seats.
    #[inline]
    pub(crate) fn present(&self) -> impl Iterator<Item = (usize, &Builder)> {
        self.crew.iter().enumerate().filter(|(_, builder)| builder.away == 0)
    }

    /// The seats, from the one whose turn it is to win a contest.
    #[inline]
    pub(crate) fn seats_in_turn(&self) -> impl Iterator<Item = usize> + Clone + use<> {
        let seats = self.crew.len();
        let first = (self.tick % seats as u32) as usize;
        (first..first + seats).map(move |seat| if seat < seats { seat } else { seat - seats })
    }

    pub(crate) fn fingerprint(&self, checksum: &mut Checksum) {
        for builder in &self.crew {
            checksum
                .cell(builder.cell)
                .number(builder.facing as u8)
                .number(builder.hands.piece().is_some());
        }
        for cell in self
            .placed
            .iter()
            .flat_map(Placed::cells)
            .chain(self.loose.iter().map(|(cell, _)| cell))
        {
            checksum.cell(cell);
        }
        let Ledger { taken, returned, wasted, lost, wrong_placements, .. } = self.ledger;
        for count in [taken, returned, wasted, lost, wrong_placements, self.rng.fingerprint()] {
            checksum.number(count);
        }
    }
}
