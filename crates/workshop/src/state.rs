//! All that changes during a level.

use arrayvec::ArrayVec;
use baldosa_core::{Cell, Checksum, Dir, Grid, Rng, Stream, audit};

use crate::MAX_CREW;
use crate::hazards::{Hazard, Hazards};
use crate::level::{Ground, Level, MAX_SITE_CELLS};
use crate::piece::Piece;

/// The smallest piece covers three cells.
const MAX_PLACED: usize = MAX_SITE_CELLS / 3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct State {
    pub(crate) tick: u32,
    pub(crate) ended: bool,
    pub(crate) crew: ArrayVec<Builder, MAX_CREW>,
    pub(crate) loose: Loose,
    pub(crate) placed: ArrayVec<Placed, MAX_PLACED>,
    /// A flight lasts four ticks, so no builder has more in the air.
    pub(crate) flights: ArrayVec<Flight, { 4 * MAX_CREW }>,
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
}

impl Hands {
    #[inline]
    pub(crate) fn piece(self) -> Option<Piece> {
        match self {
            Self::Carrying(piece) | Self::Gripping(piece, _) | Self::Leading(piece, _) => {
                Some(piece)
            }
            Self::Empty | Self::Helping(_) => None,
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

    #[inline]
    pub(crate) fn is_gripping(self) -> bool {
        matches!(self, Self::Gripping(..))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Origin {
    Rack,
    Loose(Cell),
    /// By its handle.
    Placed(Cell),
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

/// The pieces that lie on the floor and on counters, one to a cell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Loose {
    pieces: Grid<Option<Piece>>,
    count: u32,
}

impl Loose {
    #[inline]
    pub(crate) fn at(&self, cell: Cell) -> Option<Piece> {
        *self.pieces.get(cell)?
    }

    pub(crate) fn count(&self) -> u32 {
        self.count
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = (Cell, Piece)> {
        self.pieces
            .iter()
            .filter_map(|(cell, piece)| Some((cell, (*piece)?)))
            .take(self.count as usize)
    }

    /// Lays a piece on a cell that has none.
    pub(crate) fn put(&mut self, cell: Cell, piece: Piece) {
        self.pieces[cell] = Some(piece);
        self.count += 1;
    }

    pub(crate) fn take(&mut self, cell: Cell) -> Option<Piece> {
        self.pieces[cell].take().inspect(|_| self.count -= 1)
    }
}

/// What became of the pieces, and the mistakes that the score counts.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Ledger {
    pub(crate) taken: u32,
    /// Back in a rack, or in a bin.
    pub(crate) returned: u32,
    pub(crate) wasted: u32,
    pub(crate) lost: u32,
    pub(crate) wrong_placements: u32,
}

impl State {
    pub(crate) fn new(level: &Level, players: usize, seed: u64) -> Self {
        Self {
            tick: 0,
            ended: false,
            crew: level.map.starts[..players].iter().copied().map(Builder::at).collect(),
            loose: Loose { pieces: Grid::filled(level.map.size(), None), count: 0 },
            placed: ArrayVec::new(),
            flights: ArrayVec::new(),
            bell: 0,
            hazards: level.hazards.clone(),
            ledger: Ledger::default(),
            rng: Rng::new(seed, Stream::World),
        }
    }

    #[inline]
    pub(crate) fn builder_on(&self, cell: Cell) -> Option<usize> {
        self.crew.iter().position(|builder| builder.is_on(cell))
    }

    /// Whether a builder or a hazard stands on `cell`.
    #[inline]
    pub(crate) fn is_taken(&self, cell: Cell) -> bool {
        self.builder_on(cell).is_some() || self.hazards.stands_on(cell)
    }

    /// The seats, from the one whose turn it is to win a contest.
    #[inline]
    pub(crate) fn seats_in_turn(&self) -> impl Iterator<Item = usize> + Clone + use<> {
        let seats = self.crew.len();
        let first = (self.tick % seats as u32) as usize;
        (first..first + seats).map(move |seat| if seat < seats { seat } else { seat - seats })
    }

    /// How many slots are filled exactly.
    #[inline]
    pub(crate) fn exact(&self) -> usize {
        self.placed.iter().filter(|placed| placed.fills.is_some()).count()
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
        let Ledger { taken, returned, wasted, lost, wrong_placements } = self.ledger;
        for count in [taken, returned, wasted, lost, wrong_placements, self.rng.fingerprint()] {
            checksum.number(count);
        }
    }

    pub(crate) fn audit(&self, level: &Level) -> Result<(), &'static str> {
        let map = &level.map;
        let present = || self.crew.iter().enumerate().filter(|(_, builder)| builder.away == 0);
        let alone = |(seat, builder): (usize, &Builder)| {
            self.builder_on(builder.cell) == Some(seat) && !self.hazards.stands_on(builder.cell)
        };
        let paired = |(seat, builder): (usize, &Builder)| {
            builder.hands.partner().map(|partner| &self.crew[partner]).is_none_or(|partner| {
                partner.hands.partner() == Some(seat)
                    && map.within_two_steps(builder.cell, partner.cell)
            })
        };
        let light = |builder: &Builder| !matches!(builder.hands, Hands::Carrying(piece) if piece.kind.heavy);
        let on_site = |cell| {
            matches!(map.at(cell), Ground::Site(_))
                && self.placed.iter().filter(|p| p.covers(cell)).count() == 1
        };
        let lying = || {
            self.loose
                .pieces
                .iter()
                .filter(|(_, piece)| piece.is_some())
                .map(|(cell, _)| map.at(cell))
        };
        let held = self.crew.iter().filter_map(|builder| builder.hands.piece()).count();
        let about = (held + lying().count() + self.placed.len() + self.flights.len()) as u32;
        let Ledger { taken, returned, wasted, lost, .. } = self.ledger;
        audit([
            (present().all(|(_, builder)| map.is_floor(builder.cell)), "builders stand on floor"),
            (present().all(alone), "one builder to a cell"),
            (present().all(paired), "bearers come in pairs, within two steps"),
            (self.crew.iter().all(light), "nobody carries a heavy piece alone"),
            (
                self.placed.iter().flat_map(Placed::cells).all(on_site),
                "placed pieces lie apart, on sites",
            ),
            (
                lying().all(|ground| ground.is_floor() || ground == Ground::Counter),
                "loose pieces can be reached",
            ),
            (lying().count() == self.loose.count as usize, "loose pieces are counted"),
            (taken == about + returned + wasted + lost, "every piece is accounted for"),
        ])
    }
}
