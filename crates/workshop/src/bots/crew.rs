//! The default bot. Each tick it decides afresh from what it sees, so it works with any mate.

use baldosa_core::{Player, Rng, Seat};

use super::calls::Calls;
use super::distances::{Distances, FAR};
use super::footwork::{follow, go, go_and_use, next_turn, stand_aside};
use super::jobs::{self, Work};
use super::mates::{Mates, Outlook, PATIENCE};
use crate::level::Ground;
use crate::piece::Piece;
use crate::state::{Builder, Hands, Placed};
use crate::tick::Use;
use crate::{Action, TICKS_A_SECOND, View, Workshop};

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
    calls: Calls,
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
                .or_else(|| self.memory.calls.answer(&outlook))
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
        if outlook.me().hands != Hands::Empty {
            self.busy_at = outlook.view.tick;
        }
        self.calls.listen(outlook);
    }

    fn work(&self, outlook: &Outlook<'_>) -> Work {
        Work::survey(outlook, |stray| self.calls.may_lift(outlook, stray))
    }

    fn fetch(&self, outlook: &Outlook<'_>) -> Option<Action> {
        if leaves_last_slot(outlook) {
            return None;
        }
        let (work, view) = (self.work(outlook), outlook.view);
        let heavy_last = self.let_down || outlook.seat.people != 0;
        let waited = view.tick - self.busy_at > PATIENCE;
        let share = |trust| work.share(outlook, trust, heavy_last);
        match share(true).or_else(|| waited.then(|| share(false))?) {
            Some((job, cell)) => go_and_use(outlook, cell, |usage| job.is_done_by(usage)),
            // All is built, and what is left over is out of reach.
            None if view.all_filled()
                && outlook.seat.people == 0
                && work.is_beyond_everyone(outlook) =>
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
            .calls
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

/// Goes to help a mate who holds a heavy piece, unless a nearer bot is likely to.
fn answer_grip(outlook: &Outlook<'_>) -> Option<Action> {
    outlook.others().filter(|(_, mate)| mate.hands.is_gripping()).find_map(|(seat, mate)| {
        let mine = outlook.map().within_two_steps(outlook.me().cell, mate.cell)
            || outlook.still_for(seat) > PATIENCE
            || outlook.is_nearest(mate.cell, |_, other| other.hands == Hands::Empty);
        mine.then(|| go_and_use(outlook, mate.cell, |usage| matches!(usage, Use::Help(_))))?
    })
}
