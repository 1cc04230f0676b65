//! The hands phase: using, turning, throwing and calling.

use std::hint::select_unpredictable;

use baldosa_core::{Cell, Events};

use super::dropping::Blame;
use super::{Intent, Intents, Tick};
use crate::action::Action;
use crate::builder::{Builder, Call, Hands, Origin};
use crate::event::EventKind;
use crate::hazards::{Hazard, Requests};
use crate::limits::TICKS_A_SECOND;
use crate::piece::{Orientation, Piece, Placed};
use crate::score::PASSABLE;
use crate::shop::{Refusal, Use};

const BELL_TICKS: u8 = 3 * TICKS_A_SECOND as u8;
const FADE_TICKS: u8 = TICKS_A_SECOND as u8;

impl<E: Events> Tick<'_, E> {
    pub(super) fn hands(&mut self, intents: &Intents) {
        let bell_was_rung = self.state.bell > 0;
        for seat in self.state.seats_in_turn() {
            let builder = &mut self.state.crew[seat];
            let Intent { action, usage } = intents[seat];
            let handles = matches!(action, Action::Rotate | Action::Mirror | Action::Throw);
            // One branch, and not five, for the many actions that leave the hands alone.
            if !select_unpredictable(
                handles,
                builder.hands != Hands::Empty,
                usage.is_some() | (action == Action::Call),
            ) {
                continue;
            }
            match (action, usage) {
                _ if builder.away > 0 => {}
                (Action::Rotate, _) => turn(builder, Orientation::rotated),
                (Action::Mirror, _) => turn(builder, Orientation::flipped),
                (Action::Throw, _) => self.throw(seat),
                (Action::Call, _) => {
                    builder.call =
                        Some(Call { cell: builder.cell, facing: builder.facing, age: 0 });
                }
                (_, Some(meant)) => {
                    if let Some(usage) = self.as_meant(seat, meant) {
                        self.apply(seat, usage, bell_was_rung);
                    }
                }
                _ => {}
            }
        }
    }

    /// If a mate or a hazard got there first, `use` does nothing rather than something else.
    /// A piece that the floor has moved, and is still within reach, is still picked up.
    fn as_meant(&self, seat: usize, meant: Use) -> Option<Use> {
        let usage = self.shop().usage(&self.state.crew[seat])?;
        let has_ridden = match (meant, usage) {
            (Use::PickUp(was), Use::PickUp(is)) => {
                self.shop().footing(was, 0).drift(None).is_some_and(|dir| was.step(dir) == is)
            }
            _ => false,
        };
        (usage == meant || has_ridden).then_some(usage)
    }

    fn apply(&mut self, seat: usize, usage: Use, bell_was_rung: bool) {
        let cell = self.state.crew[seat].cell;
        match usage {
            Use::Help(leader) => self.help(seat, leader),
            Use::LetGo | Use::Drop | Use::PutBack(_) => self.let_go(seat, Blame::Builder),
            Use::Take(piece) => self.take(seat, piece),
            Use::Return | Use::Bin => {
                self.state.ledger.returned += u32::from(self.release(seat).is_some())
            }
            Use::Ring => {
                self.handed_in = bell_was_rung;
                self.state.bell = BELL_TICKS;
            }
            Use::Press(button) => self.operate(button),
            Use::TakeTool(tool, stand) => {
                self.state.crew[seat].hands = Hands::Wielding(tool, stand)
            }
            Use::Nail(handle) => self.nail(seat, handle),
            Use::PutOnCounter(counter) => {
                if let Some(piece) = self.release(seat) {
                    self.lay(piece, counter, Blame::Builder);
                }
            }
            Use::PickUp(from) => {
                if let Some(piece) = self.state.loose.take(from) {
                    self.take_hold(seat, piece, Origin::Loose(from));
                }
            }
            Use::SetDown => self.set_down(seat, cell),
            Use::Refused(Refusal::SticksOut) => self.tell(EventKind::SticksOut, cell),
            Use::Refused(Refusal::Collides) => {
                self.state.ledger.wrong_placements += 1;
                self.tell(EventKind::Collides, cell);
            }
            Use::Lift(handle) => {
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
        self.state.ledger.taken += 1;
        if self.shop().is_mirage(rack, 0) {
            self.state.crew[seat].hands = Hands::Fading(FADE_TICKS);
            self.write_off(piece, Blame::Builder);
            self.tell(EventKind::Mirage, rack);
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
            self.tell(EventKind::Nailed, handle);
            self.operate(stand);
        }
    }

    /// Tells a hazard that its button, or the tool from its stand, has been used.
    fn operate(&mut self, cell: Cell) {
        if let Some(spot) = self.level.map.at(cell).spot() {
            let (time, mut requests) = (self.state.time(), Requests::new());
            self.state.hazards[spot].operate(spot, time, &mut requests);
            requests.iter().for_each(|&request| self.settle(request));
        }
    }

    fn set_down(&mut self, seat: usize, handle: Cell) {
        let Some(piece) = self.release(seat) else { return };
        self.state.ledger.wrong_placements +=
            u32::from(self.level.brief.best_precision(piece, handle) < PASSABLE);
        let exact = self.place(seat, piece, handle, false);
        self.tell(if exact { EventKind::PlacedExactly } else { EventKind::PlacedRoughly }, handle);
    }

    pub(super) fn place(&mut self, seat: usize, piece: Piece, handle: Cell, nailed: bool) -> bool {
        let fills = self.level.brief.filled_slot(piece, handle);
        self.state.placed.push(Placed { piece, handle, fills, nailed, by: seat as u8 });
        fills.is_some()
    }
}

fn turn(builder: &mut Builder, change: fn(Orientation) -> Orientation) {
    if let Hands::Carrying(piece) | Hands::Leading(piece, _) = &mut builder.hands {
        piece.orientation = change(piece.orientation);
    }
}
