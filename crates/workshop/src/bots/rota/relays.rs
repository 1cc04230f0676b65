//! Throws and hand-overs: where there is no other way, and where they save a long walk.

use baldosa_core::Cell;

use super::{Draft, LAST_RESORT, LOYALTY};
use crate::bots::atlas::FAR;
use crate::bots::task::{Source, Task};
use crate::builder::Hands;
use crate::limits::TICKS_A_SECOND;
use crate::piece::Kind;
use crate::shop::{By, Pass};

/// The steps that a hand-over must save to be worth its trouble.
const MARGIN: u32 = 6;
/// What it costs, in steps, to queue behind a mate at the same place.
const QUEUE: u32 = 12;
/// How long a bot waits for a mate with full hands, who may be waiting for the bot in turn.
const STANDOFF_TICKS: u32 = 8 * TICKS_A_SECOND;

/// A mate who has stood still for this long is taken to be staying there.
const SETTLED_TICKS: u32 = 2 * TICKS_A_SECOND;

#[derive(Clone, Copy)]
struct Relay {
    cost: u32,
    pass: Pass,
    catcher: usize,
    /// The ticks until the giver and the catcher are at their posts, and the steps from there.
    arrivals: [u32; 2],
    onward: u32,
}

#[derive(Clone, Copy)]
pub(super) struct Throw {
    pass: Pass,
    slot: Option<usize>,
    lands_at: u32,
}

impl Draft<'_> {
    /// A piece in the air keeps its slot, and whoever was to catch it stays put.
    pub(super) fn keep_catchers(&mut self) {
        let shop = &self.outlook.shop;
        for seat in self.seats() {
            let throw = match self.before.tasks[seat] {
                Some(Task::Pass { pass, .. })
                    if self.hands(seat) == Hands::Empty && shop.crew[seat].is_on(pass.from) =>
                {
                    let cells = u32::from(pass.from.manhattan(pass.counter().unwrap_or(pass.to)));
                    Some(Throw {
                        pass,
                        slot: self.before.claims[seat],
                        lands_at: shop.time + cells - 1,
                    })
                }
                _ => self.before.throws[seat],
            };
            self.rota.throws[seat] = throw.filter(|throw| shop.time < throw.lands_at);
            let Some(Throw { pass, slot, .. }) = self.rota.throws[seat] else { continue };
            self.open.retain(|&other| Some(other) != slot);
            for catcher in
                self.seats().filter(|&mate| self.before.tasks[mate] == Some(Task::Receive(pass)))
            {
                self.book(catcher, Task::Receive(pass), (2 * QUEUE, pass.to));
            }
        }
    }

    pub(super) fn plan_passes(&mut self) {
        for seat in self.seats() {
            let (Some(Task::Deliver(slot)), Some(piece)) =
                (self.rota.tasks[seat], self.hands(seat).piece())
            else {
                continue;
            };
            let handle = self.outlook.shop.brief.slots[slot].handle;
            let Some(relay) = self.best_relay(seat, piece.kind, handle) else { continue };
            let Relay { pass, catcher, arrivals: [giver_in, catcher_in], onward, .. } = relay;
            let is_safe = self.can_let_go(seat, piece.kind, relay);
            self.rota.tasks[seat] = Some(Task::Pass { pass, is_safe });
            let met_in = giver_in.max(catcher_in);
            self.free[seat] = (if is_safe { giver_in } else { met_in }, pass.from);
            let done = (met_in + onward * self.pace(catcher), self.ends_up(pass.to, handle));
            self.book(catcher, Task::Receive(pass), done);
        }
    }

    fn best_relay(&self, seat: usize, kind: Kind, handle: Cell) -> Option<Relay> {
        let (outlook, shop) = (self.outlook, &self.outlook.shop);
        let (cell, pace) = (shop.crew[seat].cell, self.pace(seat));
        let (walks, direct) = (outlook.atlas.from(cell), outlook.distance(cell, handle));
        let is_forced = direct == FAR;
        if !is_forced && (kind.heavy || outlook.seat.is_person(seat)) {
            return None;
        }
        let whole = outlook.carry(cell, handle, kind.heavy);
        // With more to fetch, a pass saves the giver the walk back as well.
        let way_back = if self.open.is_empty() { 0 } else { direct / 2 };
        let mut best: Option<Relay> = None;
        for &pass in outlook.atlas.passes(shop).iter().filter(|pass| pass.takes(kind.heavy)) {
            let (walk, onward) = (walks.at(pass.from), outlook.carry(pass.to, handle, kind.heavy));
            let is_ordered =
                |mate: usize| pass.counter().is_some_and(|c| self.calls.orders[mate] == Some(c));
            let helps = match is_forced {
                true => walks.at(pass.to) == FAR,
                false => walk + onward + MARGIN < direct || self.seats().any(is_ordered),
            };
            if !helps
                || walk == FAR
                || onward >= whole
                || pass.counter().is_some_and(|c| shop.loose.has(c))
            {
                continue;
            }
            let is_same = matches!(self.before.tasks[seat], Some(Task::Pass { pass: own, .. }) if own == pass);
            let trouble = (QUEUE * u32::from(self.is_crowded(pass))
                + 2 * LOYALTY * u32::from(!is_same))
                * pace;
            for catcher in self.seats().filter(|&mate| mate != seat) {
                let Some(arrival) = self.arrival(catcher, pass.to) else { continue };
                let (walk, carry) = (walk * pace, onward * self.pace(catcher));
                let ticks = walk.max(arrival) + carry + trouble;
                let is_across = outlook.atlas.from(self.free[catcher].1).at(pass.to) + MARGIN
                    < walks.at(pass.to);
                let pays = is_across
                    && outlook.is_reliable(catcher)
                    && !self.hands(catcher).is_gripping()
                    && ticks + MARGIN * pace < (direct + 2 * LOYALTY + way_back) * pace;
                // A mate who has a mind of their own is served where they stand.
                let is_elsewhere = outlook.mate(catcher).still_for > SETTLED_TICKS
                    && !shop.crew[catcher].is_on(pass.to);
                let cost = ticks
                    + 2 * QUEUE * pace * u32::from(is_elsewhere)
                    + (walk + arrival) / 4
                    + LAST_RESORT * u32::from(!is_ordered(catcher));
                if (is_forced || pays || is_ordered(catcher))
                    && best.is_none_or(|best| cost < best.cost)
                {
                    best = Some(Relay { cost, pass, catcher, arrivals: [walk, arrival], onward });
                }
            }
        }
        best
    }

    fn is_crowded(&self, pass: Pass) -> bool {
        self.rota.tasks.iter().any(|task| {
            matches!(task, Some(Task::Pass { pass: other, .. })
                if other.from == pass.from || other.to == pass.to || other.to == pass.from)
        })
    }

    /// Whether the piece will be caught, or else will keep until it is picked up.
    fn can_let_go(&self, seat: usize, kind: Kind, relay: Relay) -> bool {
        let (shop, Relay { pass, catcher, arrivals: [_, arrival], .. }) =
            (&self.outlook.shop, relay);
        let is_quiet = self.rota.throws.iter().flatten().all(|throw| throw.pass.to != pass.to);
        let is_awaited = shop.crew[catcher].is_on(pass.to) && self.is_idle(catcher) && is_quiet;
        // A piece that lands in the dark would be as good as lost.
        let lands_whole = match pass.by {
            By::Counter => true,
            By::Lob(counter) => is_quiet && shop.is_clear(counter),
            By::Throw { lands } => lands && !kind.fragile && shop.is_clear(pass.to),
        };
        // A person may be looking elsewhere, so only being at the post counts.
        let is_bot = !self.outlook.seat.is_person(catcher);
        let keeps =
            shop.loose_life().is_none_or(|life| is_bot && arrival + 4 * self.pace(catcher) <= life);
        let is_standoff = is_bot
            && self.hands(catcher) != Hands::Empty
            && self.outlook.mate(seat).still_for > STANDOFF_TICKS;
        is_awaited || lands_whole && (keeps || is_standoff)
    }

    /// Whether a piece from `stand` would have to be taken from the hand by someone who will
    /// have a piece of their own to hand over. They would wait for each other for ever.
    pub(super) fn meets_a_relay(&self, stand: Cell, kind: Kind) -> bool {
        let (outlook, shop) = (self.outlook, &self.outlook.shop);
        let relays = |seat: usize| match self.rota.tasks[seat] {
            Some(Task::Fetch { source: Source::Rack(_), is_relayed }) => is_relayed,
            task => matches!(task, Some(Task::Pass { .. })),
        };
        let is_beyond = |seat: usize| outlook.atlas.from(self.free[seat].1).at(stand) == FAR;
        let is_fragile =
            || shop.brief.racks.iter().any(|r| r.piece.kind.fragile && r.piece.kind.suits(kind));
        (shop.loose_life().is_some() || is_fragile())
            && self.seats().any(|seat| relays(seat) && is_beyond(seat))
    }
}
