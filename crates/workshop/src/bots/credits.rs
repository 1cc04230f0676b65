//! Keeps track of who has handled each piece, so that `mate` knows who has done how much.
//!
//! A piece is credited to everyone who held it on its way from the rack to the site. Helping with a
//! heavy piece is not holding it.

use baldosa_core::{Cell, Seat};

use crate::limits::MAX_CREW;
use crate::map::Ground;
use crate::piece::PieceKind;
use crate::world::KnownWorld;

/// A bit for each seat.
pub(super) type Seats = u8;

/// Pieces that were destroyed unseen would otherwise be remembered for ever.
const MAX_RELEASED: usize = 32;

#[derive(Clone, Default)]
pub(super) struct Credits {
    held: [Option<(PieceKind, Seats)>; MAX_CREW],
    /// The pieces that lie loose or are in the air, the latest last.
    released: Vec<(PieceKind, Seats)>,
    /// The pieces on the sites, by their handles.
    placed: Vec<(Cell, PieceKind, Seats)>,
    people: Seats,
}

impl Credits {
    /// Call this on every tick.
    pub(super) fn update(&mut self, world: &KnownWorld<'_>, me: Seat) {
        self.follow_swap(me.people);
        let is_lifted = |&mut (handle, ..): &mut (Cell, _, _)| {
            world.placed.iter().all(|placed| placed.handle != handle)
        };
        let lifted = self.placed.extract_if(.., is_lifted);
        self.released.extend(lifted.map(|(_, kind, seats)| (kind, seats)));
        for placed in world.placed {
            if self.placed.iter().all(|&(handle, ..)| handle != placed.handle) {
                let earlier = self.held[usize::from(placed.by)].take().map_or(0, |held| held.1);
                self.placed.push((placed.handle, placed.piece.kind, earlier | 1 << placed.by));
            }
        }
        let faces_store = |seat: usize| {
            matches!(world.map.at(world.crew[seat].ahead()), Ground::Rack(_) | Ground::Bin)
        };
        // Releases come first, since a piece can be thrown and caught on the same tick.
        for (seat, builder) in world.crew.iter().enumerate() {
            let released = self.held[seat].take_if(|_| builder.hands.piece().is_none());
            self.released.extend(released.filter(|_| !faces_store(seat)));
        }
        for (seat, builder) in world.crew.iter().enumerate() {
            if let (Some(piece), None) = (builder.hands.piece(), self.held[seat]) {
                let found = self.latest_released(piece.kind).filter(|_| !faces_store(seat));
                let earlier = found.map_or(0, |index| self.released.remove(index).1);
                self.held[seat] = Some((piece.kind, earlier | 1 << seat));
            }
        }
        self.released.drain(..self.released.len().saturating_sub(MAX_RELEASED));
    }

    /// When a person swaps builders with a bot, the credit goes with the player.
    fn follow_swap(&mut self, people: Seats) {
        let swapped = std::mem::replace(&mut self.people, people) ^ people;
        if (swapped & people).count_ones() == 1 && swapped.count_ones() == 2 {
            let pieces = self.held.iter_mut().flatten().chain(&mut self.released);
            let placed = self.placed.iter_mut().map(|(.., seats)| seats);
            for seats in pieces.map(|(_, seats)| seats).chain(placed) {
                *seats ^= if (*seats & swapped).count_ones() == 1 { swapped } else { 0 };
            }
        }
    }

    fn latest_released(&self, kind: PieceKind) -> Option<usize> {
        self.released.iter().rposition(|&(released, _)| released == kind)
    }

    /// Who has handled the piece that a seat holds.
    pub(super) fn of_held(&self, seat: usize) -> Seats {
        self.held[seat].map_or(0, |(_, seats)| seats | 1 << seat)
    }

    /// Who has handled a loose piece of this kind.
    pub(super) fn of_loose(&self, kind: PieceKind) -> Seats {
        self.latest_released(kind).map_or(0, |index| self.released[index].1)
    }

    /// Who has handled each piece on the sites.
    pub(super) fn of_placed(&self) -> impl Iterator<Item = Seats> + Clone {
        self.placed.iter().map(|&(.., seats)| seats)
    }
}
