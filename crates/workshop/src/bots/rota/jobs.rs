//! Who fetches which piece. Jobs are given out cheapest first, also to builders who are busy
//! yet, so that nobody crosses the map for what a mate will get to sooner.

use baldosa_core::Cell;

use super::{Draft, LAST_RESORT};
use crate::bots::atlas::{DOOR_TOLL, FAR, approaches};
use crate::bots::task::{Source, Task};
use crate::builder::{Builder, Hands, Origin};
use crate::limits::TICKS_A_SECOND;
use crate::map::Ground;
use crate::motion::SLOW_STEP;
use crate::piece::Kind;

/// The longest that a mirage is reckoned to last.
const MIRAGE_TICKS: u32 = 8 * TICKS_A_SECOND;

/// How often a heavy piece may be dropped before light work goes first.
const MOST_FUMBLES: u32 = 3;

struct Job {
    kind: Kind,
    ways: Vec<Way>,
    /// The steps of its shortest carry.
    least: u32,
    /// The same without the toll of a door, which may well be open later.
    due: u32,
    /// Whether it is a loose heavy piece with a shut door in its way.
    needs_door: bool,
}

/// One place at which to get a job's piece.
#[derive(Clone, Copy)]
struct Way {
    source: Source,
    stand: Cell,
    /// The steps from there to where the piece goes, and where the builder is by then.
    carry: u32,
    end: Cell,
    is_relayed: bool,
}

struct Bid {
    cost: u32,
    seat: usize,
    helper: Option<usize>,
    way: Way,
    done_in: u32,
}

impl Draft<'_> {
    /// Loose pieces go to an open slot if they suit one; the rest, and misplaced ones, go away.
    pub(super) fn gather_strays(&mut self) {
        let (outlook, shop) = (self.outlook, &self.outlook.shop);
        let mut jobs = Vec::new();
        self.rota.given_up = self.given_up();
        let has_regripped = |(seat, builder): &(usize, &Builder)| {
            matches!(builder.hands, Hands::Gripping(_, Origin::Loose(_)))
                && self.before.tasks[*seat] != Some(Task::Grip)
        };
        self.rota.fumbles =
            self.before.fumbles + outlook.crew().filter(has_regripped).count() as u32;
        for (cell, piece) in
            shop.loose.iter().filter(|(cell, _)| !self.rota.given_up.contains(cell))
        {
            let source = Source::Loose(cell);
            let for_slot = |(place, &slot): (usize, &usize)| {
                let suits = piece.kind.suits(shop.brief.slots[slot].piece.kind);
                Some((place, suits.then(|| self.job(piece.kind, [source], Some(slot)))??))
            };
            let best =
                self.open.iter().enumerate().filter_map(for_slot).min_by_key(|(_, job)| job.least);
            let job = match best {
                Some((place, job)) => {
                    self.open.remove(place);
                    Some(job)
                }
                None => self.job(piece.kind, [source], None),
            };
            // A piece beside a person is theirs, unless it is on a counter for the far side.
            let is_theirs = |(seat, builder): (usize, &Builder), job: &Job| {
                outlook.seat.is_person(seat)
                    && builder.hands == Hands::Empty
                    && builder.cell.manhattan(cell) <= 1
                    && (shop.map.is_floor(cell)
                        || job.ways.iter().any(|way| way.stand == builder.cell))
            };
            let can_wait = piece.kind.heavy && self.shuns_heavy();
            jobs.extend(
                job.filter(|job| !can_wait && !outlook.crew().any(|mate| is_theirs(mate, job))),
            );
        }
        let misplaced = shop.misplaced().filter(|p| self.calls.may_lift(outlook, p));
        jobs.extend(
            misplaced.filter_map(|p| self.job(p.piece.kind, [Source::Placed(p.handle)], None)),
        );
        self.give_out(jobs);
    }

    /// After too many fumbles, heavy pieces wait until the light work is done.
    fn shuns_heavy(&self) -> bool {
        let slots = &self.outlook.shop.brief.slots;
        self.rota.fumbles > MOST_FUMBLES
            && self.open.iter().any(|&slot| !slots[slot].piece.kind.heavy)
    }

    fn given_up(&self) -> Vec<Cell> {
        let (me, shop) = (self.outlook.seat.index, &self.outlook.shop);
        let latest = match self.before.tasks[me] {
            Some(Task::Fetch { source: Source::Loose(cell), .. })
                if self.outlook.mate(me).is_hopeless() =>
            {
                Some(cell)
            }
            _ => None,
        };
        self.before
            .given_up
            .iter()
            .copied()
            .chain(latest)
            .filter(|&cell| shop.loose.has(cell))
            .collect()
    }

    /// Where loose pieces keep, a builder on the way to fetch one for a mate is not called back.
    pub(super) fn keep_relays_going(&mut self) {
        let shop = &self.outlook.shop;
        for seat in self.bots().filter(|_| shop.loose_life().is_none()) {
            if let Some(task @ Task::Fetch { source: Source::Rack(rack), is_relayed: true }) =
                self.before.tasks[seat]
                && self.is_idle(seat)
                && self.outlook.is_reliable(seat)
                && let Some(arrival) = self.arrival_at(seat, rack)
                && let Some(place) = self.open.iter().position(|&slot| {
                    shop.racks_for(&shop.brief.slots[slot]).any(|own| own == rack)
                })
            {
                self.open.remove(place);
                self.book(seat, task, (2 * arrival + 1, self.free[seat].1));
            }
        }
    }

    pub(super) fn empty_racks(&mut self) {
        let shop = &self.outlook.shop;
        let job = |&index: &usize| {
            let slot = &shop.brief.slots[index];
            self.job(slot.piece.kind, shop.racks_for(slot).map(Source::Rack), Some(index))
        };
        if self.bots().any(|seat| self.is_idle(seat)) {
            self.give_out(self.open.iter().filter_map(job).collect());
        }
    }

    /// With no slot, the piece is to be cleared away. `None` if it cannot be done.
    fn job(
        &self,
        kind: Kind,
        sources: impl IntoIterator<Item = Source>,
        slot: Option<usize>,
    ) -> Option<Job> {
        let (outlook, shop) = (self.outlook, &self.outlook.shop);
        let handle = slot.map(|slot| shop.brief.slots[slot].handle);
        let way = |source, stand| {
            let carry = match handle {
                Some(handle) => outlook.carry(stand, handle, kind.heavy),
                None => self.disposal(stand, kind)?.0,
            };
            let end = handle.map_or(stand, |handle| self.ends_up(stand, handle));
            let is_relayed = handle.is_some_and(|handle| handle != end);
            let is_open = carry < FAR
                && self.seats().any(|seat| outlook.atlas.from(self.free[seat].1).at(stand) < FAR);
            is_open.then_some(Way { source, stand, carry, end, is_relayed })
        };
        let mut ways = Vec::new();
        for source in sources {
            ways.extend(approaches(shop, source.cell()).filter_map(|stand| way(source, stand)));
        }
        let least = ways.iter().map(|way| way.carry).min()?;
        // A piece that has been passed over a counter does not go back.
        let goes_back = |way: &Way| {
            handle.is_some()
                && shop.map.at(way.source.cell()) == Ground::Counter
                && way.carry > least + 4
        };
        ways.retain(|way| !goes_back(way));
        let is_shut_off = ways.iter().all(|way| outlook.needs_door(way.stand, way.end));
        let due = least.saturating_sub(if is_shut_off { DOOR_TOLL } else { 0 });
        // From a rack it is first carried to the controls, as the rack may be behind the other gate.
        let needs_door = is_shut_off && kind.heavy && matches!(ways[0].source, Source::Loose(_));
        Some(Job { kind, ways, least, due, needs_door })
    }

    fn give_out(&mut self, mut jobs: Vec<Job>) {
        loop {
            let bids = jobs.iter().enumerate().flat_map(|(index, job)| {
                let bids =
                    self.bots().flat_map(|seat| job.ways.iter().map(move |&way| (seat, way)));
                bids.map(move |(seat, way)| (index, job, seat, way))
            });
            let bids =
                bids.filter_map(|(index, job, seat, way)| Some((index, self.bid(job, seat, way)?)));
            let Some((index, bid)) = bids.min_by_key(|(_, bid)| bid.cost) else { return };
            let (seat, task) = self.opening(&jobs.remove(index), &bid);
            let (source, done) = (bid.way.source, (bid.done_in, bid.way.end));
            self.book(seat, task, done);
            if let Some(helper) = bid.helper {
                self.book(helper, Task::Meet(source.cell()), done);
            }
            if matches!(source, Source::Rack(_)) && !self.bots().any(|seat| self.is_idle(seat)) {
                return;
            }
        }
    }

    /// Who begins a job, and how. Whoever holds a heavy piece cannot go and work a door, so
    /// doors come first.
    fn opening(&self, job: &Job, bid: &Bid) -> (usize, Task) {
        let (outlook, Way { source, stand, end, is_relayed, .. }) = (self.outlook, bid.way);
        let is_shut_out = |seat: usize, of| outlook.needs_door(outlook.shop.crew[seat].cell, of);
        let wait = (bid.seat, Task::Meet(source.cell()));
        if job.needs_door {
            // Any bot on the near side will do: one who sets out must not lose the job by going.
            let can = |&seat: &usize| {
                self.is_idle(seat) && outlook.is_reliable(seat) && is_shut_out(seat, end)
            };
            self.bots().find(can).map_or(wait, |seat| (seat, Task::Unlock(end)))
        } else if bid.helper.is_some_and(|helper| is_shut_out(helper, stand)) {
            wait
        } else {
            (bid.seat, Task::Fetch { source, is_relayed })
        }
    }

    fn bid(&self, job: &Job, seat: usize, way: Way) -> Option<Bid> {
        let shop = &self.outlook.shop;
        let arrival = self.arrival(seat, way.stand)?;
        let (mut start, mut stride, mut helper, mut extra) = (arrival, self.pace(seat), None, 0);
        if job.kind.heavy {
            let mates = self.bots().filter(|&mate| mate != seat && self.outlook.is_reliable(mate));
            match mates.filter_map(|mate| Some((self.arrival(mate, way.stand)?, mate))).min() {
                Some((ticks, mate)) => {
                    (start, helper) = (start.max(ticks), Some(mate));
                    (stride, extra) = (stride.max(self.pace(mate)), arrival / 4);
                }
                None => extra = LAST_RESORT,
            }
            // The doors will open sooner or later, for a light piece.
            extra += LAST_RESORT * u32::from(job.needs_door || self.shuns_heavy());
            stride = stride.max(SLOW_STEP.into());
        }
        if let Source::Rack(rack) = way.source {
            if way.is_relayed && self.meets_a_relay(way.stand, job.kind) {
                return None;
            }
            let is_real = |&ticks: &u32| !shop.is_mirage(rack, ticks);
            start = (start..start + MIRAGE_TICKS).find(is_real).unwrap_or(start + MIRAGE_TICKS);
        }
        let done_in = start + (way.carry + 2) * stride;
        let is_same = |task| matches!(task, Task::Fetch { source, .. } if source == way.source);
        // Someone has to make the shortest carry anyway, and long ones are best not left for last.
        let due = job.due * (if job.kind.heavy { SLOW_STEP.into() } else { 1 }) * 5 / 4;
        let cost = (FAR + done_in + extra + self.upheaval(seat, is_same)).saturating_sub(due);
        Some(Bid { cost, seat, helper, way, done_in })
    }
}
