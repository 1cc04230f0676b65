//! Decides who fetches which piece. The cheapest job is assigned first, and busy builders bid too,
//! so that nobody crosses the map for a piece that a mate will reach sooner.

use baldosa_core::Cell;

use super::{Assigner, LAST_RESORT};
use crate::bots::distance_map::{DOOR_COST, UNREACHABLE, approaches};
use crate::bots::task::{Source, Task};
use crate::builder::{Builder, Hands, Origin};
use crate::limits::TICKS_PER_SECOND;
use crate::map::Ground;
use crate::motion::SLOW_STEP;
use crate::piece::PieceKind;

/// The longest time that a rack is assumed to stay a mirage, with no real piece to take.
const MIRAGE_TICKS: u32 = 8 * TICKS_PER_SECOND;

/// How many times heavy pieces may be dropped before light pieces get priority.
const MAX_HEAVY_DROPS: u32 = 3;

struct Job {
    kind: PieceKind,
    pickups: Vec<Pickup>,
    /// The length in steps of the shortest carry.
    min_carry: u32,
    /// `min_carry` without the cost of a shut door, which may be open later.
    base_carry: u32,
    /// Whether the piece is heavy and loose, and a shut door is in its way.
    needs_door: bool,
}

/// One place where a job's piece can be picked up.
#[derive(Clone, Copy)]
struct Pickup {
    source: Source,
    stand: Cell,
    /// The steps from `stand` to the piece's destination. The builder is then at `end`.
    carry: u32,
    end: Cell,
    is_relayed: bool,
    /// Whether this bot must leave it to others.
    is_reserved: bool,
}

struct Bid {
    cost: u32,
    seat: usize,
    helper: Option<usize>,
    pickup: Pickup,
    done_in: u32,
}

impl Assigner<'_> {
    /// Sends each loose piece to an open slot that it suits. Other loose pieces, and misplaced
    /// ones, are cleared away.
    pub(super) fn assign_loose_pieces(&mut self) {
        let (forecast, world) = (self.forecast, &self.forecast.world);
        let mut jobs = Vec::new();
        self.assignment.given_up = self.given_up();
        // A builder who grips a heavy piece that lies loose shows that it was dropped earlier.
        let has_gripped_again = |(seat, builder): &(usize, &Builder)| {
            matches!(builder.hands, Hands::Gripping(_, Origin::Loose(_)))
                && self.previous.tasks[*seat] != Some(Task::Grip)
        };
        self.assignment.heavy_drops =
            self.previous.heavy_drops + forecast.crew().filter(has_gripped_again).count() as u32;
        for (cell, piece) in
            world.loose.iter().filter(|(cell, _)| !self.assignment.given_up.contains(cell))
        {
            let source = Source::Loose(cell);
            let for_slot = |(index, &slot): (usize, &usize)| {
                let suits = piece.kind.suits(world.slots[slot].piece.kind);
                Some((index, suits.then(|| self.job(piece.kind, [source], Some(slot)))??))
            };
            let best = self
                .open_slots
                .iter()
                .enumerate()
                .filter_map(for_slot)
                .min_by_key(|(_, job)| job.min_carry);
            let job = match best {
                Some((index, job)) => {
                    self.open_slots.remove(index);
                    Some(job)
                }
                None => self.job(piece.kind, [source], None),
            };
            // A piece beside a person is left to them, unless they have passed it over a counter.
            let is_theirs = |(seat, builder): (usize, &Builder), job: &Job| {
                forecast.seat.is_person(seat)
                    && builder.hands == Hands::Empty
                    && builder.cell.manhattan(cell) <= 1
                    && (world.map.is_floor(cell)
                        || job.pickups.iter().any(|pickup| pickup.stand == builder.cell))
            };
            let can_wait = piece.kind.heavy && self.postpones_heavy();
            jobs.extend(
                job.filter(|job| !can_wait && !forecast.crew().any(|mate| is_theirs(mate, job))),
            );
        }
        let misplaced = world.misplaced().filter(|p| self.calls.may_lift(forecast, p));
        jobs.extend(
            misplaced.filter_map(|p| self.job(p.piece.kind, [Source::Placed(p.handle)], None)),
        );
        self.assign_jobs(jobs);
    }

    /// After too many drops, heavy pieces wait until the light ones are placed.
    fn postpones_heavy(&self) -> bool {
        let slots = self.forecast.world.slots;
        self.assignment.heavy_drops > MAX_HEAVY_DROPS
            && self.open_slots.iter().any(|&slot| !slots[slot].piece.kind.heavy)
    }

    fn given_up(&self) -> Vec<Cell> {
        let (me, world) = (self.forecast.seat.index, &self.forecast.world);
        let latest = match self.previous.tasks[me] {
            Some(Task::Fetch { source: Source::Loose(cell), .. })
                if self.forecast.stats_of(me).has_given_up() =>
            {
                Some(cell)
            }
            _ => None,
        };
        self.previous
            .given_up
            .iter()
            .copied()
            .chain(latest)
            .filter(|&cell| world.loose.has(cell))
            .collect()
    }

    /// Lets a bot finish fetching a piece for a mate, unless a hazard destroys loose pieces.
    pub(super) fn keep_relays_going(&mut self) {
        let world = &self.forecast.world;
        for seat in self.bots().filter(|_| world.loose_lifetime().is_none()) {
            if let Some(task @ Task::Fetch { source: Source::Rack(rack), is_relayed: true }) =
                self.previous.tasks[seat]
                && self.is_idle(seat)
                && self.forecast.is_reliable(seat)
                && let Some(arrival) = self.arrival_at(seat, rack)
                && let Some(index) = self.open_slots.iter().position(|&slot| {
                    world.racks_for(&world.slots[slot]).any(|supplier| supplier == rack)
                })
            {
                self.open_slots.remove(index);
                self.schedule(seat, task, (2 * arrival + 1, self.available[seat].1));
            }
        }
    }

    pub(super) fn assign_rack_pieces(&mut self) {
        let world = &self.forecast.world;
        let job = |&index: &usize| {
            let slot = &world.slots[index];
            self.job(slot.piece.kind, world.racks_for(slot).map(Source::Rack), Some(index))
        };
        if self.bots().any(|seat| self.is_idle(seat)) {
            self.assign_jobs(self.open_slots.iter().filter_map(job).collect());
        }
    }

    /// Plans how to bring a piece to `slot`, or to clear it away if there is no slot. Returns
    /// `None` if that is impossible.
    fn job(
        &self,
        kind: PieceKind,
        sources: impl IntoIterator<Item = Source>,
        slot: Option<usize>,
    ) -> Option<Job> {
        let (forecast, world) = (self.forecast, &self.forecast.world);
        // A slot's handle is the cell that a builder faces to place its piece.
        let handle = slot.map(|slot| world.slots[slot].handle);
        let pickup = |source, stand, is_reserved| {
            let carry = match handle {
                Some(handle) => forecast.carry(stand, handle, kind.heavy),
                None => self.disposal(stand, kind)?.0,
            };
            let end = handle.map_or(stand, |handle| self.ends_up(stand, handle));
            let is_relayed = handle.is_some_and(|handle| handle != end);
            let is_reachable = carry < UNREACHABLE
                && self.seats().any(|seat| {
                    forecast.distances.from(self.available[seat].1).at(stand) < UNREACHABLE
                });
            is_reachable.then_some(Pickup { source, stand, carry, end, is_relayed, is_reserved })
        };
        let mut pickups = Vec::new();
        for source in sources {
            let is_reserved = slot.is_some_and(|slot| !self.may_fetch(kind, source, slot))
                || forecast
                    .habit
                    .is_some_and(|habit| !habit.fetches(forecast, kind, source, handle));
            let stands = approaches(world, source.cell());
            pickups.extend(stands.filter_map(|stand| pickup(source, stand, is_reserved)));
        }
        let min_carry = pickups.iter().map(|pickup| pickup.carry).min()?;
        // A piece that has been passed over a counter does not go back.
        let goes_back = |pickup: &Pickup| {
            handle.is_some()
                && world.map.at(pickup.source.cell()) == Ground::Counter
                && pickup.carry > min_carry + 4
        };
        pickups.retain(|pickup| !goes_back(pickup));
        let is_behind_door =
            pickups.iter().all(|pickup| forecast.needs_door(pickup.stand, pickup.end));
        let base_carry = min_carry.saturating_sub(if is_behind_door { DOOR_COST } else { 0 });
        // A piece from a rack is fetched before any door is opened, as that may shut off the rack.
        let needs_door =
            is_behind_door && kind.heavy && matches!(pickups[0].source, Source::Loose(_));
        Some(Job { kind, pickups, min_carry, base_carry, needs_door })
    }

    fn assign_jobs(&mut self, mut jobs: Vec<Job>) {
        loop {
            let bids = jobs.iter().enumerate().flat_map(|(index, job)| {
                let bids = self
                    .bots()
                    .flat_map(|seat| job.pickups.iter().map(move |&pickup| (seat, pickup)));
                bids.map(move |(seat, pickup)| (index, job, seat, pickup))
            });
            let bids = bids.filter_map(|(index, job, seat, pickup)| {
                Some((index, self.bid(job, seat, pickup)?))
            });
            let Some((index, bid)) = bids.min_by_key(|(_, bid)| bid.cost) else { return };
            let (seat, task) = self.first_task(&jobs.remove(index), &bid);
            let (source, done) = (bid.pickup.source, (bid.done_in, bid.pickup.end));
            self.schedule(seat, task, done);
            if let Some(helper) = bid.helper {
                self.schedule(helper, Task::Meet(source.cell()), done);
            }
            if matches!(source, Source::Rack(_)) && !self.bots().any(|seat| self.is_idle(seat)) {
                return;
            }
        }
    }

    /// Chooses who begins a job, and with which task. A builder who holds a heavy piece cannot go
    /// and open a door, so doors are opened first.
    fn first_task(&self, job: &Job, bid: &Bid) -> (usize, Task) {
        let (forecast, Pickup { source, stand, end, is_relayed, .. }) = (self.forecast, bid.pickup);
        let has_door_in_way =
            |seat: usize, to| forecast.needs_door(forecast.world.crew[seat].cell, to);
        let wait = (bid.seat, Task::Meet(source.cell()));
        if job.needs_door {
            // Any idle bot that the door blocks may open it, not only the best bidder. Walking to
            // the door makes a bot's bid worse, so the task would otherwise keep changing hands.
            let can_go = |&seat: &usize| {
                self.is_idle(seat) && forecast.is_reliable(seat) && has_door_in_way(seat, end)
            };
            self.bots().find(can_go).map_or(wait, |seat| (seat, Task::Unlock(end)))
        } else if bid.helper.is_some_and(|helper| has_door_in_way(helper, stand)) {
            wait
        } else {
            (bid.seat, Task::Fetch { source, is_relayed })
        }
    }

    fn bid(&self, job: &Job, seat: usize, pickup: Pickup) -> Option<Bid> {
        let world = &self.forecast.world;
        // Otherwise several `mate`s could each wait by a heavy piece for another to take hold.
        let may_bid = match seat == self.forecast.seat.index {
            true => !pickup.is_reserved,
            false => !job.kind.heavy || pickup.is_reserved || !self.owns_the_rest(),
        };
        let arrival = self.arrival(seat, pickup.stand).filter(|_| may_bid)?;
        let (mut start, mut pace, mut helper, mut extra) = (arrival, self.pace(seat), None, 0);
        if job.kind.heavy {
            let mates = self.bots().filter(|&mate| mate != seat && self.forecast.is_reliable(mate));
            match mates.filter_map(|mate| Some((self.arrival(mate, pickup.stand)?, mate))).min() {
                Some((ticks, mate)) => {
                    (start, helper) = (start.max(ticks), Some(mate));
                    (pace, extra) = (pace.max(self.pace(mate)), arrival / 4);
                }
                None => extra = LAST_RESORT,
            }
            // A builder who has stalled may never take hold, unless it is a door that holds them up.
            let is_stalled = self.forecast.stats_of(seat).is_stalled()
                && !self.forecast.needs_door(world.crew[seat].cell, pickup.stand);
            extra += LAST_RESORT * u32::from(is_stalled);
            // Light pieces go first, since the doors will be opened for one of them anyway.
            extra += LAST_RESORT * u32::from(job.needs_door || self.postpones_heavy());
            pace = pace.max(SLOW_STEP.into());
        }
        if let Source::Rack(rack) = pickup.source {
            if pickup.is_relayed && self.would_deadlock(pickup.stand, job.kind) {
                return None;
            }
            let is_real = |&ticks: &u32| !world.is_mirage(rack, ticks);
            start = (start..start + MIRAGE_TICKS).find(is_real).unwrap_or(start + MIRAGE_TICKS);
        }
        let done_in = start + (pickup.carry + 2) * pace;
        let is_same = |task| matches!(task, Task::Fetch { source, .. } if source == pickup.source);
        // Someone must make the carry anyway, so it is discounted, and long carries start early.
        let discount = job.base_carry * (if job.kind.heavy { SLOW_STEP.into() } else { 1 }) * 5 / 4;
        // Adding `UNREACHABLE` only keeps the cost positive after the discount.
        let cost = (UNREACHABLE + done_in + extra + self.switch_cost(seat, is_same))
            .saturating_sub(discount);
        Some(Bid { cost, seat, helper, pickup, done_in })
    }
}
