//! Which pieces the blueprint still needs. Each open slot is counted for one piece only, so a
//! spare piece is never useful.

use baldosa_core::Cell;

use crate::cells::CellSet;
use crate::level::Slot;
use crate::piece::PieceKind;
use crate::world::KnownWorld;

/// A bit for each slot. The sites have room for at most 96.
type Slots = u128;

pub(super) struct Needs<'a> {
    world: &'a KnownWorld<'a>,
    /// The revealed slots on which nothing lies.
    open: Slots,
    /// Those of them for which there is no piece in hand, loose or in the air.
    unsupplied: Slots,
    /// A bit for each seat that holds a useful piece.
    useful_held: u8,
    pub(super) useful_loose: CellSet,
    pub(super) useful_flights: usize,
}

impl<'a> Needs<'a> {
    pub(super) fn of(world: &'a KnownWorld<'a>) -> Self {
        let covered = world.placed.iter().flat_map(|placed| placed.cells());
        let blocked = covered.filter_map(|cell| world.info.slot_at[cell]);
        let open =
            blocked.fold((1 << world.slots.len()) - 1, |open: Slots, slot| open & !(1 << slot));
        let mut needs = Self {
            world,
            open,
            unsupplied: open,
            useful_held: 0,
            useful_loose: CellSet::NONE,
            useful_flights: 0,
        };
        for (seat, builder) in world.crew.iter().enumerate() {
            let is_useful = builder.hands.piece().is_some_and(|piece| needs.supply(piece.kind));
            needs.useful_held |= u8::from(is_useful) << seat;
        }
        for (cell, piece) in world.loose.iter() {
            if needs.supply(piece.kind) {
                needs.useful_loose.insert(cell);
            }
        }
        needs.useful_flights =
            world.flights.iter().filter(|it| needs.supply(it.piece.kind)).count();
        needs
    }

    /// Counts a piece for a slot that has none yet, and returns whether there was such a slot.
    fn supply(&mut self, kind: PieceKind) -> bool {
        let slot = self.suiting(self.unsupplied, kind).next();
        slot.inspect(|(index, _)| self.unsupplied &= !(1 << index)).is_some()
    }

    fn suiting(
        &self,
        among: Slots,
        kind: PieceKind,
    ) -> impl Iterator<Item = (usize, &'a Slot)> + use<'a> {
        let slots = self.world.slots.iter().enumerate();
        slots.filter(move |&(index, slot)| among >> index & 1 == 1 && kind.suits(slot.piece.kind))
    }

    pub(super) fn open_slots(&self, kind: PieceKind) -> impl Iterator<Item = &'a Slot> + use<'a> {
        self.suiting(self.open, kind).map(|(_, slot)| slot)
    }

    pub(super) fn has_useful_piece(&self, seat: usize) -> bool {
        self.useful_held >> seat & 1 == 1
    }

    pub(super) fn useful_racks(&self) -> impl Iterator<Item = Cell> {
        self.world.racks(|kind| self.suiting(self.unsupplied, kind).next().is_some())
    }

    /// How many pieces have to be cleared away: spare ones that lie loose, and misplaced ones.
    pub(super) fn clutter(&self) -> usize {
        let spare = self.world.loose.places().filter(|&cell| !self.useful_loose.contains(cell));
        spare.count() + self.world.misplaced().count()
    }
}
