//! Plans throws and hand-overs, where there is no other way or where they save a long walk.
//!
//! A *pass* is one way to get a piece to a mate: a throw, or leaving it on a counter. A *relay* is
//! a delivery that uses a pass. Costs are estimates in ticks, and their small factors are
//! heuristics.

use baldosa_core::Cell;

use super::{Assigner, LAST_RESORT, SWITCH_COST};
use crate::bots::distance_map::UNREACHABLE;
use crate::bots::task::{Source, Task};
use crate::builder::Hands;
use crate::limits::TICKS_PER_SECOND;
use crate::piece::PieceKind;
use crate::world::{Pass, PassMethod};

/// The fewest steps that a hand-over must save to be chosen.
const MIN_SAVING: u32 = 6;
/// What it costs, in steps, to queue behind a mate at the same place.
const QUEUE_COST: u32 = 12;
/// How long a bot waits for a mate with full hands, who may be waiting for this bot too.
const DEADLOCK_TICKS: u32 = 8 * TICKS_PER_SECOND;

/// A mate who has stood still for this long is assumed to be staying there.
const SETTLED_TICKS: u32 = 2 * TICKS_PER_SECOND;

#[derive(Clone, Copy)]
struct Relay {
    cost: u32,
    pass: Pass,
    catcher: usize,
    /// The ticks until the giver, and the catcher, are in position.
    arrivals: [u32; 2],
    /// The steps that the catcher then has to carry the piece.
    onward: u32,
}

#[derive(Clone, Copy)]
pub(super) struct Throw {
    pass: Pass,
    slot: Option<usize>,
    lands_at: u32,
}

impl Assigner<'_> {
    /// While a piece is in the air, its slot stays reserved and its catcher stays in position.
    pub(super) fn keep_catchers(&mut self) {
        let world = &self.forecast.world;
        for seat in self.seats() {
            let throw = match self.previous.tasks[seat] {
                Some(Task::Pass { pass, .. })
                    if self.hands(seat) == Hands::Empty && world.crew[seat].is_on(pass.from) =>
                {
                    let cells = u32::from(pass.from.manhattan(pass.counter().unwrap_or(pass.to)));
                    Some(Throw {
                        pass,
                        slot: self.previous.claims[seat],
                        lands_at: world.time + cells - 1,
                    })
                }
                _ => self.previous.throws[seat],
            };
            self.assignment.throws[seat] = throw.filter(|throw| world.time < throw.lands_at);
            let Some(Throw { pass, slot, .. }) = self.assignment.throws[seat] else { continue };
            self.open_slots.retain(|&other| Some(other) != slot);
            for catcher in
                self.seats().filter(|&mate| self.previous.tasks[mate] == Some(Task::Receive(pass)))
            {
                self.schedule(catcher, Task::Receive(pass), (2 * QUEUE_COST, pass.to));
            }
        }
    }

    pub(super) fn plan_passes(&mut self) {
        for seat in self.seats() {
            let (Some(Task::Deliver(slot)), Some(piece)) =
                (self.assignment.tasks[seat], self.hands(seat).piece())
            else {
                continue;
            };
            let handle = self.forecast.world.slots[slot].handle;
            let Some(relay) = self.best_relay(seat, piece.kind, handle) else { continue };
            let Relay { pass, catcher, arrivals: [giver_in, catcher_in], onward, .. } = relay;
            let can_release = self.can_release(seat, piece.kind, relay);
            self.assignment.tasks[seat] = Some(Task::Pass { pass, can_release });
            let met_in = giver_in.max(catcher_in);
            self.available[seat] = (if can_release { giver_in } else { met_in }, pass.from);
            let done = (met_in + onward * self.pace(catcher), self.ends_up(pass.to, handle));
            self.schedule(catcher, Task::Receive(pass), done);
        }
    }

    fn best_relay(&self, seat: usize, kind: PieceKind, handle: Cell) -> Option<Relay> {
        let (forecast, world) = (self.forecast, &self.forecast.world);
        let (cell, pace) = (world.crew[seat].cell, self.pace(seat));
        let (walks, direct) = (forecast.distances.from(cell), forecast.distance(cell, handle));
        let is_forced = direct == UNREACHABLE;
        if !is_forced && (kind.heavy || forecast.seat.is_person(seat)) {
            return None;
        }
        let whole_carry = forecast.carry(cell, handle, kind.heavy);
        // If more pieces remain to be fetched, a pass also saves the giver the walk back.
        let way_back = if self.open_slots.is_empty() { 0 } else { direct / 2 };
        let mut best: Option<Relay> = None;
        for &pass in forecast.distances.passes(world).iter().filter(|pass| pass.takes(kind.heavy)) {
            let (walk, onward) = (walks.at(pass.from), forecast.carry(pass.to, handle, kind.heavy));
            let is_ordered =
                |mate: usize| pass.counter().is_some_and(|c| self.calls.orders[mate] == Some(c));
            let helps = match is_forced {
                true => walks.at(pass.to) == UNREACHABLE,
                false => walk + onward + MIN_SAVING < direct || self.seats().any(is_ordered),
            };
            if !helps
                || walk == UNREACHABLE
                || onward >= whole_carry
                || pass.counter().is_some_and(|c| world.loose.has(c))
            {
                continue;
            }
            let is_same = matches!(self.previous.tasks[seat], Some(Task::Pass { pass: planned, .. }) if planned == pass);
            let overhead = (QUEUE_COST * u32::from(self.is_crowded(pass))
                + 2 * SWITCH_COST * u32::from(!is_same))
                * pace;
            for catcher in self.seats().filter(|&mate| mate != seat) {
                let Some(arrival) = self.arrival(catcher, pass.to) else { continue };
                let (walk, carry) = (walk * pace, onward * self.pace(catcher));
                let ticks = walk.max(arrival) + carry + overhead;
                let is_much_nearer = forecast.distances.from(self.available[catcher].1).at(pass.to)
                    + MIN_SAVING
                    < walks.at(pass.to);
                let is_worthwhile = is_much_nearer
                    && forecast.is_reliable(catcher)
                    && !self.hands(catcher).is_gripping()
                    && ticks + MIN_SAVING * pace < (direct + 2 * SWITCH_COST + way_back) * pace;
                // A mate who stays put may not follow the plan, so prefer to pass to where they
                // are.
                let is_elsewhere = forecast.stats_of(catcher).still_for > SETTLED_TICKS
                    && !world.crew[catcher].is_on(pass.to);
                // `LAST_RESORT` makes a catcher whom a person has called there beat any other.
                let cost = ticks
                    + 2 * QUEUE_COST * pace * u32::from(is_elsewhere)
                    + (walk + arrival) / 4
                    + LAST_RESORT * u32::from(!is_ordered(catcher));
                if (is_forced || is_worthwhile || is_ordered(catcher))
                    && best.is_none_or(|best| cost < best.cost)
                {
                    best = Some(Relay { cost, pass, catcher, arrivals: [walk, arrival], onward });
                }
            }
        }
        best
    }

    fn is_crowded(&self, pass: Pass) -> bool {
        self.assignment.tasks.iter().any(|task| {
            matches!(task, Some(Task::Pass { pass: other, .. })
                if other.from == pass.from || other.to == pass.to || other.to == pass.from)
        })
    }

    /// Whether the piece will be caught, or else will survive until it is picked up.
    fn can_release(&self, seat: usize, kind: PieceKind, relay: Relay) -> bool {
        let (world, Relay { pass, catcher, arrivals: [_, arrival], .. }) =
            (&self.forecast.world, relay);
        let has_no_throw_inbound =
            self.assignment.throws.iter().flatten().all(|throw| throw.pass.to != pass.to);
        let is_awaited =
            world.crew[catcher].is_on(pass.to) && self.is_idle(catcher) && has_no_throw_inbound;
        // A piece that lands in the dark might never be found.
        let lands_whole = match pass.method {
            PassMethod::Counter => true,
            PassMethod::Lob(counter) => has_no_throw_inbound && world.is_visible(counter),
            PassMethod::Throw { lands } => lands && !kind.fragile && world.is_visible(pass.to),
        };
        // A person may not be paying attention, so they count only once they are in position.
        let is_bot = !self.forecast.seat.is_person(catcher);
        let is_fetched_in_time = world
            .loose_lifetime()
            .is_none_or(|life| is_bot && arrival + 4 * self.pace(catcher) <= life);
        let is_deadlock = is_bot
            && self.hands(catcher) != Hands::Empty
            && self.forecast.stats_of(seat).still_for > DEADLOCK_TICKS;
        is_awaited || lands_whole && (is_fetched_in_time || is_deadlock)
    }

    /// Whether a piece from `stand` would have to be passed hand to hand to a builder who also has
    /// a piece to pass. The two would wait for each other for ever.
    pub(super) fn would_deadlock(&self, stand: Cell, kind: PieceKind) -> bool {
        let (forecast, world) = (self.forecast, &self.forecast.world);
        let relays = |seat: usize| match self.assignment.tasks[seat] {
            Some(Task::Fetch { source: Source::Rack(_), is_relayed }) => is_relayed,
            task => matches!(task, Some(Task::Pass { .. })),
        };
        let cannot_reach =
            |seat: usize| forecast.distances.from(self.available[seat].1).at(stand) == UNREACHABLE;
        let is_fragile =
            || world.info.racks.iter().any(|r| r.piece.kind.fragile && r.piece.kind.suits(kind));
        (world.loose_lifetime().is_some() || is_fragile())
            && self.seats().any(|seat| relays(seat) && cannot_reach(seat))
    }
}
