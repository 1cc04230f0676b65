//! The default bot. Each tick it decides afresh from what it sees, so it works with any mate.

use baldosa_core::{Cell, Player, Rng, Seat};

use super::distances::{Distances, FAR};
use super::footwork::{follow, go, go_and_use, next_turn, stand_aside};
use super::jobs::{self, Work};
use super::mates::{Mates, Outlook, PATIENCE};
use crate::level::Ground;
use crate::piece::Piece;
use crate::state::{Builder, Hands, Placed};
use crate::tick::Use;
use crate::{Action, MAX_CREW, TICKS_A_SECOND, View, Workshop};

/// How long the bot holds a heavy piece for which nobody comes.
const GRIP_PATIENCE: u32 = 12 * TICKS_A_SECOND;

pub(super) struct Crew {
    distances: Distances,
    mates: Mates,
    memory: Memory,
    rng: Rng,
}

#[derive(Default)]
struct Memory {
    /// When it last had something in hand.
    busy_at: u32,
    /// Nobody came to help with a heavy piece, so light work goes first.
    let_down: bool,
    /// People's misplaced pieces that they called it to, by their handles.
    called_to_lift: Vec<Cell>,
    /// For each seat whose last call asked for a piece, the empty counter at which it did.
    orders: [Option<Cell>; MAX_CREW],
    /// The counter of an order that this bot is to serve.
    serving: Option<Cell>,
}

impl Crew {
    pub(super) fn new(rng: Rng) -> Self {
        Self {
            distances: Distances::default(),
            mates: Mates::default(),
            memory: Memory::default(),
            rng,
        }
    }
}

impl Player<Workshop> for Crew {
    fn act(&mut self, view: &View<'_>, seat: Seat) -> Action {
        self.distances.fit(&view.level.map);
        self.mates.watch(view);
        let outlook = Outlook { view, seat, mates: &self.mates, distances: &self.distances };
        self.memory.update(&outlook);
        let me = outlook.me();
        // Beside a person it acts four times a second, which is also a bearer's pace.
        let holds_back = seat.people != 0 && view.tick % 2 == 1 && me.hands.partner().is_none();
        // Two who block each other must not both keep doing the same.
        let hesitates = (me.pushes == 1 || outlook.is_dithering()) && self.rng.one_in(3);
        if me.away > 0 || holds_back || hesitates {
            return Action::Wait;
        }
        let action = match me.hands {
            Hands::Empty => answer_grip(&outlook)
                .or_else(|| answer_call(&outlook, &self.memory.orders))
                .or_else(|| self.memory.fetch(&outlook)),
            Hands::Carrying(piece) | Hands::Leading(piece, _) => {
                self.memory.deliver(&outlook, piece)
            }
            Hands::Gripping(..) => Some(self.memory.await_help(&outlook)),
            Hands::Helping(leader) => Some(follow(&outlook, &view.crew[usize::from(leader)])),
        };
        action.or_else(|| stand_aside(&outlook)).unwrap_or_default()
    }
}

impl Memory {
    fn update(&mut self, outlook: &Outlook<'_>) {
        let view = outlook.view;
        if outlook.me().hands != Hands::Empty {
            self.busy_at = view.tick;
        }
        self.called_to_lift
            .retain(|&handle| view.placed.iter().any(|placed| placed.handle == handle));
        self.serving = self.serving.filter(|&counter| view.loose.at(counter).is_none());
        for (seat, mate) in outlook.others() {
            let Some(call) = mate.call.filter(|call| call.age == 1) else { continue };
            self.called_to_lift.extend(
                view.placed
                    .iter()
                    .find(|placed| placed.covers(call.cell))
                    .map(|placed| placed.handle),
            );
            let counter = call.cell.step(call.facing);
            let is_bare =
                outlook.map().at(counter) == Ground::Counter && view.loose.at(counter).is_none();
            self.orders[seat] = Some(counter).filter(|_| {
                is_bare
                    && mate.hands == Hands::Empty
                    && is_on_site_side(outlook, call.cell, counter)
            });
            if self.orders[seat].is_some() && outlook.is_nearest(counter, |other, _| other != seat)
            {
                self.serving = Some(counter);
            }
        }
    }

    fn work(&self, outlook: &Outlook<'_>) -> Work {
        let may_lift = |stray: &Placed| {
            !outlook.seat.is_person(stray.by.into()) || self.called_to_lift.contains(&stray.handle)
        };
        Work::survey(outlook, may_lift)
    }

    fn fetch(&self, outlook: &Outlook<'_>) -> Option<Action> {
        let (work, view) = (self.work(outlook), outlook.view);
        if leaves_last_slot(outlook) {
            return None;
        }
        let heavy_last = self.let_down || outlook.seat.people != 0;
        let waited = view.tick - self.busy_at > PATIENCE;
        let share = |trust| work.share(outlook, trust, heavy_last);
        match share(true).or_else(|| waited.then(|| share(false))?) {
            Some((job, cell)) => go_and_use(outlook, cell, |usage| job.is_done_by(usage)),
            // All is built, and what is left over is out of reach.
            None if waited
                && view.all_filled()
                && outlook.seat.people == 0
                && outlook.others().all(|(seat, _)| !outlook.is_reliable(seat)) =>
            {
                let mut bells = outlook.map().fixtures(|ground| ground == Ground::Bell);
                bells.find_map(|bell| go_and_use(outlook, bell, |usage| usage == Use::Ring))
            }
            None => None,
        }
    }

    fn deliver(&self, outlook: &Outlook<'_>, piece: Piece) -> Option<Action> {
        let Some(slot) = self.work(outlook).claims[outlook.seat.index] else {
            let (_, taker) = jobs::disposal(outlook, outlook.me().cell, piece.kind)?;
            return go_and_use(outlook, taker, |usage| matches!(usage, Use::Return | Use::Bin));
        };
        let slot = &outlook.view.level.slots[slot];
        let Some(handle) = piece.handle_to_cover(&slot.cells) else {
            return Some(next_turn(piece, slot));
        };
        let steps_to = |cell| outlook.distance(outlook.me().cell, cell);
        let order = self
            .serving
            .filter(|&counter| !piece.kind.heavy && steps_to(counter) < steps_to(handle));
        let pass = order.or_else(|| jobs::hand_over(outlook, handle)).and_then(|counter| {
            let is_free = |cell| !outlook.others().any(|(_, mate)| mate.cell == cell);
            let there = |pose: &Builder| {
                is_free(pose.cell) && outlook.view.usage(pose) == Some(Use::PutOnCounter(counter))
            };
            go(outlook, Some(counter), there, Action::Use)
        });
        pass.or_else(|| {
            let there = |pose: &Builder| {
                pose.cell == handle && outlook.view.usage(pose) == Some(Use::SetDown)
            };
            go(outlook, Some(handle), there, Action::Use)
        })
    }

    fn await_help(&mut self, outlook: &Outlook<'_>) -> Action {
        let (me, waited) = (outlook.seat.index, outlook.still_for(outlook.seat.index));
        let near = || {
            outlook
                .others()
                .filter(|(_, mate)| outlook.distance(mate.cell, outlook.me().cell) < FAR)
        };
        let all_grip = near().all(|(_, mate)| mate.hands.is_gripping());
        let goes_first = |(seat, mate): (usize, &Builder)| {
            mate.hands.is_gripping() && (outlook.seat.is_person(seat) || all_grip && seat < me)
        };
        // Each seat's patience differs, so that two grippers never give up in step.
        let gives_up = waited > GRIP_PATIENCE + TICKS_A_SECOND * me as u32;
        self.let_down |= gives_up;
        if gives_up || near().any(goes_first) {
            Action::Use
        } else if waited > TICKS_A_SECOND && outlook.me().call.is_none() {
            Action::Call
        } else {
            Action::Wait
        }
    }
}

/// On a level that teaches the keys, the last piece is a learner's for the first half of the time.
fn leaves_last_slot(outlook: &Outlook<'_>) -> bool {
    let (view, (left, whole)) = (outlook.view, outlook.view.clock());
    let by_person = |placed: &Placed| outlook.seat.is_person(placed.by.into());
    let is_learning =
        view.level.teach && outlook.seat.people != 0 && !view.placed.iter().any(by_person);
    is_learning && view.placed.len() + 1 >= view.level.slots.len() && left > whole / 2
}

/// Whether `cell` is on the side of a counter from which the sites are nearer.
fn is_on_site_side(outlook: &Outlook<'_>, cell: Cell, counter: Cell) -> bool {
    let to_site = |from| {
        outlook.view.level.slots.iter().map(|slot| outlook.distance(from, slot.handle)).min()
    };
    outlook.map().sides(counter).all(|side| to_site(cell) <= to_site(side))
}

/// Goes to help a mate who holds a heavy piece, unless a nearer bot is likely to.
fn answer_grip(outlook: &Outlook<'_>) -> Option<Action> {
    outlook.others().filter(|(_, mate)| mate.hands.is_gripping()).find_map(|(seat, mate)| {
        let mine = outlook.map().within_two_steps(outlook.me().cell, mate.cell)
            || outlook.still_for(seat) > PATIENCE
            || outlook.is_nearest(mate.cell, |_, other| other.hands == Hands::Empty);
        mine.then(|| go_and_use(outlook, mate.cell, |usage| matches!(usage, Use::Help(_))))?
    })
}

/// Comes to a call: to its piece, to the far side of its counter, or just near.
fn answer_call(outlook: &Outlook<'_>, orders: &[Option<Cell>]) -> Option<Action> {
    let (view, map) = (outlook.view, outlook.map());
    outlook.others().find_map(|(seat, mate)| {
        let call = mate.call.filter(|_| !mate.hands.is_gripping() && orders[seat].is_none())?;
        if !outlook
            .is_nearest(call.cell, |other, builder| other != seat && builder.hands == Hands::Empty)
        {
            return None;
        }
        let ahead = call.cell.step(call.facing);
        if let Some(cell) =
            [ahead, call.cell].into_iter().find(|&cell| view.loose.at(cell).is_some())
        {
            return go_and_use(outlook, cell, |usage| usage == Use::PickUp(cell));
        }
        if let Some(stray) =
            view.placed.iter().find(|placed| placed.fills.is_none() && placed.covers(call.cell))
        {
            return go_and_use(outlook, stray.handle, |usage| usage == Use::Lift(stray.handle));
        }
        if map.at(ahead) == Ground::Counter {
            let across = |pose: &Builder| pose.ahead() == ahead && pose.cell != call.cell;
            return go(outlook, Some(ahead), across, Action::Wait);
        }
        let beside = |pose: &Builder| map.within_two_steps(pose.cell, call.cell);
        go(outlook, Some(call.cell), beside, Action::Wait)
    })
}
