//! Shares out the work. Every `crew` bot does this from the same view, so they agree unasked.

use baldosa_core::Cell;

use super::distances::FAR;
use super::mates::Outlook;
use crate::MAX_CREW;
use crate::level::Ground;
use crate::piece::Kind;
use crate::state::{Hands, Placed};
use crate::tick::Use;

/// Added to the steps of a job, to put it after others.
const RELAY_COST: u32 = 100;
const LAST_RESORT_COST: u32 = 1000;
/// The steps that a hand-over must save to be worth its trouble.
const HAND_OVER_MARGIN: u32 = 8;

/// A piece to pick up.
#[derive(Clone, Copy)]
pub(super) struct Job {
    kind: Kind,
    source: Source,
    /// The slot that it is for; with none, it is to be cleared away.
    slot: Option<usize>,
}

#[derive(Clone, Copy)]
enum Source {
    Rack,
    Loose(Cell),
    Placed(Cell),
}

impl Job {
    pub(super) fn is_done_by(self, usage: Use) -> bool {
        match self.source {
            Source::Rack => matches!(usage, Use::Take(piece) if piece.kind == self.kind),
            Source::Loose(cell) => usage == Use::PickUp(cell),
            Source::Placed(handle) => usage == Use::Lift(handle),
        }
    }
}

pub(super) struct Work {
    /// The slot that each seat's piece is for.
    pub(super) claims: [Option<usize>; MAX_CREW],
    jobs: Vec<Job>,
}

impl Work {
    /// `may_lift` says which misplaced pieces are the bot's to move.
    pub(super) fn survey(outlook: &Outlook<'_>, may_lift: impl Fn(&Placed) -> bool) -> Self {
        let view = outlook.view;
        let slots = &view.level.slots;
        let strays = || view.placed.iter().filter(|placed| placed.fills.is_none());
        let covered = |slot: usize| {
            strays().any(|stray| slots[slot].cells.iter().any(|&cell| stray.covers(cell)))
        };
        let mut open: Vec<usize> =
            (0..slots.len()).filter(|&slot| !view.is_filled(slot) && !covered(slot)).collect();

        // People choose first, then whoever is nearest.
        let mut offers = Vec::new();
        for (seat, builder) in outlook.crew() {
            let fitting = open.iter().filter(|&&slot| {
                builder.hands.piece().is_some_and(|p| p.kind == slots[slot].piece.kind)
            });
            let is_bot = !outlook.seat.is_person(seat);
            offers.extend(fitting.map(|&slot| {
                (is_bot, outlook.distance(builder.cell, slots[slot].handle), seat, slot)
            }));
        }
        offers.sort_unstable();
        let mut claims = [None; MAX_CREW];
        for (.., seat, slot) in offers {
            if claims[seat].is_none() && !claims.contains(&Some(slot)) {
                claims[seat] = Some(slot);
            }
        }
        open.retain(|&slot| !claims.contains(&Some(slot)));

        let mut jobs = Vec::new();
        for (cell, piece) in view.loose.iter() {
            let near = |builder: &crate::state::Builder| outlook.distance(builder.cell, cell);
            let reachable = outlook.crew().any(|(_, builder)| near(builder) < FAR);
            let wanted =
                open.iter().position(|&slot| reachable && slots[slot].piece.kind == piece.kind);
            let slot = wanted.map(|place| open.remove(place));
            let theirs = |(seat, builder): (usize, &crate::state::Builder)| {
                outlook.seat.is_person(seat) && builder.hands == Hands::Empty && near(builder) <= 1
            };
            if !outlook.crew().any(theirs) {
                jobs.push(Job { kind: piece.kind, source: Source::Loose(cell), slot });
            }
        }
        let liftable = strays().filter(|stray| may_lift(stray));
        jobs.extend(liftable.map(|stray| Job {
            kind: stray.piece.kind,
            source: Source::Placed(stray.handle),
            slot: None,
        }));
        jobs.extend(open.into_iter().map(|slot| Job {
            kind: slots[slot].piece.kind,
            source: Source::Rack,
            slot: Some(slot),
        }));
        Self { claims, jobs }
    }

    /// Whether there are jobs left, with no piece in the air, and nobody could do any of them.
    pub(super) fn is_beyond_everyone(&self, outlook: &Outlook<'_>) -> bool {
        let can_do = |&job: &Job| {
            outlook.crew().any(|(_, builder)| cost(outlook, builder.cell, job).is_some())
        };
        !self.jobs.is_empty() && outlook.view.flights.is_empty() && !self.jobs.iter().any(can_do)
    }

    /// This bot's job and where it begins, when the cheapest jobs are given out first.
    ///
    /// Without `trust` no job is left to a mate. With `heavy_last` light work comes first.
    pub(super) fn share(
        &self,
        outlook: &Outlook<'_>,
        trust: bool,
        heavy_last: bool,
    ) -> Option<(Job, Cell)> {
        let me = outlook.seat.index;
        let mut offers = Vec::new();
        for (seat, builder) in outlook.crew() {
            if builder.hands == Hands::Empty && (seat == me || trust && outlook.is_reliable(seat)) {
                for (index, &job) in self.jobs.iter().enumerate() {
                    let delay = if heavy_last && job.kind.heavy { LAST_RESORT_COST } else { 0 };
                    offers.extend(
                        cost(outlook, builder.cell, job)
                            .map(|(cost, cell)| (cost + delay, seat, index, cell)),
                    );
                }
            }
        }
        offers.sort_unstable();
        let mut given = [None; MAX_CREW];
        for (_, seat, index, cell) in offers {
            if given[seat].is_none() && !given.contains(&Some(index)) {
                if seat == me {
                    return Some((self.jobs[index], cell));
                }
                given[seat] = Some(index);
            }
        }
        None
    }
}

/// The steps that a job takes from `from`, and the cell of its piece, if it can be done at all.
fn cost(outlook: &Outlook<'_>, from: Cell, job: Job) -> Option<(u32, Cell)> {
    let (level, map) = (outlook.view.level, outlook.map());
    let fetch = |source: Cell| {
        let stands = map.sides(source).chain(Some(source).filter(|&cell| map.is_floor(cell)));
        let carry = |stand: Cell| match job.slot.map(|slot| level.slots[slot].handle) {
            None => disposal(outlook, stand, job.kind).map_or(FAR, |(steps, _)| steps),
            Some(slot) => match outlook.distance(stand, slot) {
                // A piece on a counter has been relayed already.
                FAR if map.at(source) != Ground::Counter => crossings(outlook, stand, slot)
                    .map(|way| RELAY_COST + way.before + way.after)
                    .min()
                    .unwrap_or(FAR),
                steps => steps,
            },
        };
        let steps = stands.map(|stand| outlook.distance(from, stand) + carry(stand)).min()?;
        (steps < FAR).then_some((steps, source))
    };
    match job.source {
        Source::Rack => level.racks_of(job.kind).filter_map(fetch).min(),
        Source::Loose(cell) | Source::Placed(cell) => fetch(cell),
    }
}

/// The nearest bin or rack that takes `kind`, with the steps to it.
pub(super) fn disposal(outlook: &Outlook<'_>, from: Cell, kind: Kind) -> Option<(u32, Cell)> {
    let takers = outlook
        .map()
        .fixtures(|ground| ground == Ground::Bin)
        .chain(outlook.view.level.racks_of(kind));
    takers.map(|cell| (outlook.distance(from, cell), cell)).min().filter(|&(steps, _)| steps < FAR)
}

/// A way to a slot across a counter.
struct Crossing {
    counter: Cell,
    far_side: Cell,
    before: u32,
    after: u32,
}

fn crossings(outlook: &Outlook<'_>, from: Cell, slot: Cell) -> impl Iterator<Item = Crossing> {
    let map = outlook.map();
    map.fixtures(|ground| ground == Ground::Counter).filter_map(move |counter| {
        let (after, far_side) =
            map.sides(counter).map(|side| (outlook.distance(side, slot), side)).min()?;
        let before = outlook.distance(from, counter);
        (before < FAR && after < FAR).then_some(Crossing { counter, far_side, before, after })
    })
}

/// The empty counter on which to leave this bot's piece, if that is the only way to `slot`, or
/// if a free mate beyond it would get the piece there sooner.
pub(super) fn hand_over(outlook: &Outlook<'_>, slot: Cell) -> Option<Cell> {
    let me = outlook.me();
    let direct = outlook.distance(me.cell, slot);
    let steps = |way: &Crossing| {
        let free = outlook
            .others()
            .filter(|&(seat, mate)| outlook.is_reliable(seat) && mate.hands == Hands::Empty);
        let mate = free.map(|(_, mate)| outlook.distance(mate.cell, way.far_side)).min();
        let wait = if direct == FAR {
            0
        } else {
            mate.filter(|_| me.hands.partner().is_none()).unwrap_or(FAR)
        };
        way.before.max(wait) + way.after + HAND_OVER_MARGIN
    };
    let empty = crossings(outlook, me.cell, slot)
        .filter(|way| outlook.view.loose.at(way.counter).is_none());
    empty
        .map(|way| (steps(&way), way.counter))
        .min()
        .filter(|&(steps, _)| steps < direct)
        .map(|(_, counter)| counter)
}
