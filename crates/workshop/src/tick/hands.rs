//! The hands phase: using, turning, throwing and calling.

use std::hint::select_unpredictable;

use baldosa_core::{Cell, Events};

use super::dropping::Blame;
use super::{Intent, Intents, Tick};
use crate::action::Action;
use crate::builder::{Builder, Call, Hands, Origin};
use crate::event::{EventKind, SeatEvent};
use crate::hazards::{Hazard, Requests};
use crate::limits::TICKS_PER_SECOND;
use crate::piece::{Orientation, Piece, Placed};
use crate::score::PASSABLE;
use crate::state::seats_in_turn;
use crate::world::{Refusal, UseEffect};

const BELL_TICKS: u8 = 3 * TICKS_PER_SECOND as u8;
const FADE_TICKS: u8 = TICKS_PER_SECOND as u8;

impl<E: Events> Tick<'_, E> {
    #[inline(always)]
    pub(super) fn use_hands(&mut self, seats: usize, intents: &Intents) {
        let bell_was_rung = self.state.bell > 0;
        for seat in seats_in_turn(seats, self.state.tick) {
            let (builder, intent) = (&mut self.state.crew[seat], &intents[seat]);
            let (action, is_present) = (intent.action, builder.away == 0);
            // Random play defeats the branch predictor, so a call takes no branch, and the actions
            // that leave the hands alone share one.
            let call = Some(Call { cell: builder.cell, facing: builder.facing, age: 0 });
            let calls = is_present & matches!(action, Action::Call);
            builder.call = select_unpredictable(calls, call, builder.call);
            let handles = matches!(action, Action::Rotate | Action::Mirror | Action::Throw);
            let is_holding = !matches!(builder.hands, Hands::Empty);
            if calls {
                self.tally(seat, SeatEvent::Called);
            }
            if is_present & (handles & is_holding | intent.effect.is_some()) {
                self.handle(seat, intent, bell_was_rung);
            }
        }
    }

    #[inline(never)]
    fn handle(&mut self, seat: usize, intent: &Intent, bell_was_rung: bool) {
        let builder = &mut self.state.crew[seat];
        match (intent.action, intent.effect) {
            (Action::Rotate, _) => turn(builder, Orientation::rotated),
            (Action::Mirror, _) => turn(builder, Orientation::flipped),
            (Action::Throw, _) => self.throw(seat),
            (_, Some(intended)) => {
                if let Some(effect) = self.confirm_effect(seat, intended) {
                    self.apply(seat, effect, bell_was_rung);
                }
            }
            _ => {}
        }
    }

    /// Returns the intended effect if it is still possible, so that `use` never does something
    /// else. A piece that the floor has just moved is still picked up if it is within reach.
    fn confirm_effect(&self, seat: usize, intended: UseEffect) -> Option<UseEffect> {
        let effect = self.world().use_effect(&self.state.crew[seat])?;
        let has_ridden = match (intended, effect) {
            (UseEffect::PickUp(was), UseEffect::PickUp(is)) => {
                self.world().footing(was, 0).drift(None).is_some_and(|dir| was.step(dir) == is)
            }
            _ => false,
        };
        (effect == intended || has_ridden).then_some(effect)
    }

    fn apply(&mut self, seat: usize, effect: UseEffect, bell_was_rung: bool) {
        let cell = self.state.crew[seat].cell;
        if let Some(event) = seat_event(effect) {
            self.tally(seat, event);
        }
        match effect {
            UseEffect::Help(leader) => self.help(seat, leader),
            UseEffect::LetGo | UseEffect::Drop | UseEffect::PutBack(_) => {
                self.let_go(seat, Blame::Builder)
            }
            UseEffect::Take(piece) => self.take(seat, piece),
            UseEffect::Return | UseEffect::Bin => {
                self.state.counters.returned += u32::from(self.release(seat).is_some())
            }
            UseEffect::Ring => {
                self.handed_in = bell_was_rung;
                self.state.bell = BELL_TICKS;
            }
            UseEffect::Press(button) => self.operate(button),
            UseEffect::TakeTool(tool, stand) => {
                self.state.crew[seat].hands = Hands::Wielding(tool, stand)
            }
            UseEffect::Nail(handle) => self.nail(seat, handle),
            UseEffect::PutOnCounter(counter) => {
                if let Some(piece) = self.release(seat) {
                    self.lay(piece, counter, Blame::Builder);
                }
            }
            UseEffect::PickUp(from) => {
                if let Some(piece) = self.state.loose.take(from) {
                    self.take_hold(seat, piece, Origin::Loose(from));
                }
            }
            UseEffect::SetDown => self.set_down(seat, cell),
            UseEffect::Refused(Refusal::SticksOut) => self.emit(EventKind::SticksOut, cell),
            UseEffect::Refused(Refusal::Collides) => {
                self.state.counters.wrong_placements += 1;
                self.emit(EventKind::Collides, cell);
            }
            UseEffect::Lift(handle) => {
                if let Some(index) = self.placed_at(handle) {
                    let Placed { piece, nailed, .. } = self.state.placed.remove(index);
                    self.take_hold(seat, piece, Origin::Placed { handle, nailed });
                }
            }
        }
    }

    fn placed_at(&self, handle: Cell) -> Option<usize> {
        self.state.placed.iter().position(|placed| placed.handle == handle)
    }

    fn take(&mut self, seat: usize, piece: Piece) {
        let rack = self.state.crew[seat].ahead();
        self.state.counters.taken += 1;
        if self.world().is_mirage(rack, 0) {
            self.state.crew[seat].hands = Hands::Fading(FADE_TICKS);
            self.record_loss(piece, Blame::Builder);
            self.emit(EventKind::Mirage, rack);
        } else {
            self.take_hold(seat, piece, Origin::Rack);
        }
    }

    fn take_hold(&mut self, seat: usize, piece: Piece, origin: Origin) {
        let hands =
            if piece.kind.heavy { Hands::Gripping(piece, origin) } else { Hands::Carrying(piece) };
        self.state.crew[seat].hands = hands;
    }

    fn help(&mut self, seat: usize, leader: usize) {
        let crew = &mut self.state.crew;
        if let Hands::Gripping(piece, _) = crew[leader].hands {
            (crew[leader].hands, crew[leader].call) = (Hands::Leading(piece, seat as u8), None);
            crew[seat].hands = Hands::Helping(leader as u8);
        }
    }

    fn nail(&mut self, seat: usize, handle: Cell) {
        if let (Some(index), Some(stand)) =
            (self.placed_at(handle), self.state.crew[seat].hands.stand())
        {
            self.state.placed.nail(index);
            self.emit(EventKind::Nailed, handle);
            self.operate(stand);
        }
    }

    /// Tells a hazard that its button, or the tool from its stand, has been used.
    fn operate(&mut self, cell: Cell) {
        if let Some(spot) = self.level.map.at(cell).spot() {
            let (time, mut requests) = (self.state.time(), Requests::new());
            self.state.hazards[spot].operate(spot, time, &mut requests);
            requests.iter().for_each(|&request| self.apply_request(request));
        }
    }

    fn set_down(&mut self, seat: usize, handle: Cell) {
        let Some(piece) = self.release(seat) else { return };
        self.state.counters.wrong_placements +=
            u32::from(self.level.info.best_precision(piece, handle) < PASSABLE);
        let exact = self.place(seat, piece, handle, false);
        self.emit(if exact { EventKind::PlacedExactly } else { EventKind::PlacedRoughly }, handle);
        self.tally(seat, if exact { SeatEvent::Placed } else { SeatEvent::Misplaced });
        let (info, state) = (&self.level.info, &mut *self.state);
        let before = state.revealed;
        while state.revealed < info.slots.len()
            && info.is_stage_built(state.revealed, &state.placed)
        {
            state.revealed = info.next_stage_end(state.revealed);
        }
        if state.revealed > before {
            self.emit(EventKind::NextStage, info.slots[before].handle);
        }
    }

    pub(super) fn place(&mut self, seat: usize, piece: Piece, handle: Cell, nailed: bool) -> bool {
        let fills = self.level.info.filled_slot(piece, handle);
        self.state.placed.push(Placed { piece, handle, fills, nailed, by: seat as u8 });
        fills.is_some()
    }
}

/// What training counts an effect as. Setting a piece down is counted once its fit is known.
fn seat_event(effect: UseEffect) -> Option<SeatEvent> {
    use UseEffect::*;
    Some(match effect {
        Take(_) => SeatEvent::Took,
        PickUp(_) => SeatEvent::PickedUp,
        Lift(_) => SeatEvent::Lifted,
        Help(_) => SeatEvent::Helped,
        PutOnCounter(_) => SeatEvent::Passed,
        Drop | LetGo => SeatEvent::Dropped,
        Return | Bin => SeatEvent::Discarded,
        Nail(_) => SeatEvent::Nailed,
        Press(_) => SeatEvent::Pressed,
        SetDown | Refused(_) | Ring | TakeTool(..) | PutBack(_) => return None,
    })
}

fn turn(builder: &mut Builder, change: fn(Orientation) -> Orientation) {
    if let Hands::Carrying(piece) | Hands::Leading(piece, _) = &mut builder.hands {
        piece.orientation = change(piece.orientation);
    }
}
