//! Everything that changes during play.

mod placed_pieces;

use arrayvec::ArrayVec;
use baldosa_core::{Cell, Checksum, Dir, Rng, Stream};

use crate::builder::Builder;
use crate::cells::CellSet;
use crate::hazards::Hazards;
use crate::level::Level;
use crate::limits::MAX_CREW;
use crate::loose::LoosePieces;
use crate::map::Map;
use crate::piece::{Piece, Placed};
use crate::reserved::Reserved;
use placed_pieces::PlacedPieces;

/// A flight lasts four ticks, so each builder has at most four pieces in the air.
const FLIGHTS_PER_BUILDER: usize = 4;
/// The seed starts the hazards' clock at a random tick below this.
const MAX_CLOCK_OFFSET: u32 = 512;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct State {
    pub(crate) tick: u32,
    /// How far the hazards' clock is ahead of the game's.
    pub(crate) clock_offset: u32,
    pub(crate) ended: bool,
    pub(crate) crew: ArrayVec<Builder, MAX_CREW>,
    pub(crate) loose: LoosePieces,
    pub(crate) placed: PlacedPieces,
    /// How many of the level's slots the blueprints show so far.
    pub(crate) revealed: usize,
    pub(crate) flights: Reserved<Flight>,
    /// Ticks left in which a second ring of the bell ends the game.
    pub(crate) bell: u8,
    pub(crate) hazards: Hazards,
    pub(crate) counters: Counters,
    pub(crate) rng: Rng,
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
pub(crate) struct Counters {
    pub(crate) taken: u32,
    /// The pieces put back in a rack, or in a bin.
    pub(crate) returned: u32,
    pub(crate) wasted: u32,
    pub(crate) lost: u32,
    pub(crate) key_lost: u32,
    pub(crate) wrong_placements: u32,
}

fn clock_offset(seed: u64) -> u32 {
    Rng::new(seed, Stream::Level).below(MAX_CLOCK_OFFSET)
}

/// The seats of a crew in order of priority. The first seat rotates.
#[inline(always)]
pub(crate) fn seats_in_turn(seats: usize, tick: u32) -> impl Iterator<Item = usize> + Clone {
    let first = (tick % seats as u32) as usize;
    (0..seats)
        .map(move |turn| if first + turn < seats { first + turn } else { first + turn - seats })
}

impl State {
    pub(crate) fn new(level: &Level, players: usize, seed: u64) -> Self {
        Self {
            tick: 0,
            clock_offset: clock_offset(seed),
            ended: false,
            crew: level.map.starts[..players].iter().copied().map(Builder::at).collect(),
            loose: LoosePieces::none(&level.map),
            placed: PlacedPieces::none(&level.map),
            revealed: level.info.next_stage_end(0),
            flights: Reserved::new(FLIGHTS_PER_BUILDER * players),
            bell: 0,
            hazards: level.hazards.clone(),
            counters: Counters::default(),
            rng: Rng::new(seed, Stream::World),
        }
    }

    /// Resets the state to what `new` returns, reusing its allocations.
    pub(crate) fn restart(&mut self, level: &Level, seed: u64) {
        let Self {
            tick,
            clock_offset: start,
            ended,
            crew,
            loose,
            placed,
            revealed,
            flights,
            bell,
            hazards,
            counters,
            rng,
        } = self;
        (*tick, *ended, *bell, *counters) = Default::default();
        (*start, *rng) = (clock_offset(seed), Rng::new(seed, Stream::World));
        crew.iter_mut()
            .zip(&level.map.starts)
            .for_each(|(builder, &cell)| *builder = Builder::at(cell));
        loose.clear();
        placed.clear();
        *revealed = level.info.next_stage_end(0);
        flights.clear();
        hazards.clone_from(&level.hazards);
    }

    /// Moves each builder to a random cell that they could walk to over safe floor. So each stays
    /// on their own side of counters, doors and traps.
    pub(crate) fn scatter_crew(&mut self, map: &Map) {
        for seat in 0..self.crew.len() {
            let mut region = CellSet::from_iter([self.crew[seat].cell]);
            while region.spread(map.safe_floor(), map.size().rows as usize) {}
            let is_free = |&cell: &Cell| {
                let mut others = self.crew.iter().enumerate().filter(|&(other, _)| other != seat);
                map.at(cell).spot().is_none()
                    && !self.hazards.stands_on(cell)
                    && others.all(|(_, other)| other.cell != cell)
            };
            let cell = self.rng.choose(region.iter().filter(is_free));
            self.crew[seat].cell = cell.expect("the builder's own cell is free");
        }
    }

    /// The time on the hazards' clock.
    #[inline]
    pub(crate) fn time(&self) -> u32 {
        self.clock_offset + self.tick
    }

    /// The builders who are on a cell, with their seats.
    #[inline]
    pub(crate) fn present(&self) -> impl Iterator<Item = (usize, &Builder)> {
        self.crew.iter().enumerate().filter(|(_, builder)| builder.away == 0)
    }

    /// The seats in order of priority for this tick.
    #[inline]
    pub(crate) fn seats_in_turn(&self) -> impl Iterator<Item = usize> + Clone + use<> {
        seats_in_turn(self.crew.len(), self.tick)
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
        let Counters { taken, returned, wasted, lost, wrong_placements, .. } = self.counters;
        for count in [taken, returned, wasted, lost, wrong_placements, self.rng.fingerprint()] {
            checksum.number(count);
        }
    }
}
