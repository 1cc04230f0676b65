//! Makes `mate` leave every other seat its share of the pieces to place or supply.
//!
//! A share is two thirds of an even split of the slots that have been revealed, rounded up.

use baldosa_core::Cell;

use super::Assigner;
use crate::bots::credits::{Credits, Seats};
use crate::bots::distance_map::UNREACHABLE;
use crate::bots::task::{Source, Task};
use crate::builder::Hands;
use crate::piece::PieceKind;

impl Assigner<'_> {
    fn can_reach(&self, seat: usize, cell: Cell) -> bool {
        let (world, builder) = (&self.forecast.world, self.forecast.world.crew[seat]);
        let from = if builder.away > 0 { world.map.starts[seat] } else { builder.cell };
        self.forecast.distance(from, cell) < UNREACHABLE
    }

    fn can_place_or_supply(&self, seat: usize, slot: usize) -> bool {
        let (world, slot) = (&self.forecast.world, &self.forecast.world.slots[slot]);
        self.can_reach(seat, slot.handle)
            || world.racks_for(slot).any(|rack| self.can_reach(seat, rack))
    }

    /// How many pieces a seat is short of its share. The piece that this bot holds is left out.
    fn lack(&self, credits: &Credits, seat: usize) -> usize {
        let (world, me) = (&self.forecast.world, self.forecast.seat);
        let share = (2 * world.slots.len()).div_ceil(3 * world.crew.len());
        let carriers =
            self.seats().filter(|&seat| seat != me.index && self.assignment.claims[seat].is_some());
        let pieces = credits.of_placed().chain(carriers.map(|seat| credits.of_held(seat)));
        share.saturating_sub(pieces.filter(|seats| seats >> seat & 1 == 1).count())
    }

    /// Whether all that is left belongs to this bot's share, so that no other `mate` will take it.
    pub(super) fn owns_the_rest(&self) -> bool {
        let lack = |credits| self.lack(credits, self.forecast.seat.index);
        self.credits.is_some_and(|credits| lack(credits) >= self.unclaimed.len())
    }

    /// The other seats that are short of their share, each with how many pieces it lacks.
    fn owed(&self, credits: &Credits) -> Vec<(usize, usize)> {
        let (me, lack) = (self.forecast.seat, |seat| self.lack(credits, seat));
        // Where there are too few pieces for every share, people and earlier seats come first.
        let comes_first = |&seat: &usize| {
            seat != me.index && (me.is_person(seat) || seat < me.index || lack(me.index) == 0)
        };
        let owed = self.seats().filter(comes_first).map(|seat| (seat, lack(seat)));
        owed.filter(|&(_, lack)| lack > 0).collect()
    }

    /// The seats that would miss their share if a piece that `handlers` handled filled `slot`.
    fn deprived(&self, credits: &Credits, slot: usize, handlers: Seats) -> Vec<usize> {
        let owed = self.owed(credits);
        let is_theirs = |slot| owed.iter().any(|&(seat, _)| self.can_place_or_supply(seat, slot));
        if owed.iter().any(|&(seat, _)| handlers >> seat & 1 == 1) || !is_theirs(slot) {
            return Vec::new();
        }
        let others = self.unclaimed.iter().filter(|&&other| other != slot && is_theirs(other));
        let is_enough = others.count() >= owed.iter().map(|&(_, lack)| lack).sum();
        owed.iter().map(|&(seat, _)| seat).filter(|_| !is_enough).collect()
    }

    /// Whether this bot may fetch a piece from `source` for `slot`.
    pub(super) fn may_fetch(&self, kind: PieceKind, source: Source, slot: usize) -> bool {
        let Some(credits) = self.credits else { return true };
        let handle = self.forecast.world.slots[slot].handle;
        let is_relayed = !self.can_reach(self.forecast.seat.index, handle);
        let will_get_it = |&seat: &usize| match is_relayed {
            true => self.can_reach(seat, handle),
            false => !kind.heavy && self.calls.has_asked_for_piece(seat),
        };
        let earlier = if let Source::Loose(_) = source { credits.of_loose(kind) } else { 0 };
        let handlers = self.seats().filter(will_get_it).fold(earlier, |all, seat| all | 1 << seat);
        // A piece that has already been passed is left only for someone who could still place it.
        let could_use_it = |&seat: &usize| match source {
            Source::Loose(cell) => self.can_reach(seat, cell) && self.can_reach(seat, handle),
            Source::Rack(_) | Source::Placed(_) => true,
        };
        !self.deprived(credits, slot, handlers).iter().any(could_use_it)
    }

    /// Hands the piece that this bot carries to a mate, if placing it would take from their share.
    pub(super) fn give_if_owed(&mut self) {
        let (forecast, me) = (self.forecast, self.forecast.seat.index);
        let (Some(credits), Some(Task::Deliver(slot)), Hands::Carrying(piece)) =
            (self.credits, self.assignment.tasks[me], self.hands(me))
        else {
            return;
        };
        let (cell, crew) = (forecast.me().cell, forecast.world.crew);
        let deprived = self.deprived(credits, slot, credits.of_held(me)).into_iter();
        let nearest = deprived
            .filter(|&seat| self.can_reach(seat, forecast.world.slots[slot].handle))
            .map(|seat| (forecast.distance(cell, crew[seat].cell), seat))
            .min();
        if let Some((..UNREACHABLE, seat)) = nearest {
            // Someone who has taken hold of a heavy piece needs empty hands more than this piece.
            let disposal =
                self.disposal(cell, piece.kind).filter(|_| self.hands(seat).is_gripping());
            self.assignment.tasks[me] =
                Some(disposal.map_or(Task::Give(seat), |(_, place)| Task::Dispose(place)));
        }
    }

    /// If this bot has only others' pieces left, it counts them. Beside people, it then waits by
    /// any heavy one.
    pub(super) fn stand_by(&mut self) {
        let (world, me) = (&self.forecast.world, self.forecast.seat.index);
        let Some(credits) = self.credits.filter(|_| self.is_idle(me)) else { return };
        let is_left = |&&slot: &&usize| {
            self.can_reach(me, world.slots[slot].handle)
                && !self.deprived(credits, slot, 0).is_empty()
        };
        let left = Vec::from_iter(self.open_slots.iter().filter(is_left).map(|&i| &world.slots[i]));
        let heavy = left.iter().filter(|slot| slot.piece.kind.heavy);
        let mut racks = heavy.flat_map(|slot| world.racks_for(slot));
        let is_at_hand = |&rack: &Cell| {
            self.can_reach(me, rack) && !self.forecast.needs_door(self.forecast.me().cell, rack)
        };
        let rack = racks.find(is_at_hand).filter(|_| self.forecast.seat.people != 0);
        (self.assignment.left_to_others, self.assignment.tasks[me]) =
            (left.len(), rack.map(Task::Meet));
    }
}
