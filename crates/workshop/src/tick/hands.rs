//! The hands phase: using, turning, throwing and calling.

use arrayvec::ArrayVec;
use baldosa_core::{Cell, Events};

use super::usage::{Refusal, Use, best_precision, filled_slot, judge, refusal};
use super::{Action, Intents, Tick};
use crate::TICKS_A_SECOND;
use crate::level::{Ground, MAX_SIZE};
use crate::piece::{Orientation, Piece};
use crate::score::PASSABLE;
use crate::state::{Builder, Call, Hands, Origin, Placed};

const BELL_TICKS: u8 = 3 * TICKS_A_SECOND as u8;

impl<E: Events> Tick<'_, E> {
    pub(super) fn hands(&mut self, intents: &Intents) {
        let bell_was_rung = self.state.bell > 0;
        for seat in self.state.seats_in_turn() {
            let builder = &mut self.state.crew[seat];
            match (intents[seat].action, intents[seat].usage) {
                (Action::Rotate, _) => turn(builder, Orientation::rotated),
                (Action::Mirror, _) => turn(builder, Orientation::flipped),
                (Action::Throw, _) => self.throw(seat),
                (Action::Call, _) if builder.away == 0 => {
                    builder.call =
                        Some(Call { cell: builder.cell, facing: builder.facing, age: 0 });
                }
                // If a mate or a hazard got there first, `use` does nothing rather than something else.
                (_, Some(usage)) if self.still_holds(seat, usage) => {
                    self.apply(seat, usage, bell_was_rung)
                }
                _ => {}
            }
        }
    }

    fn still_holds(&self, seat: usize, usage: Use) -> bool {
        let builder = &self.state.crew[seat];
        builder.away == 0 && judge(self.level, self.state, builder) == Some(usage)
    }

    fn apply(&mut self, seat: usize, usage: Use, bell_was_rung: bool) {
        let cell = self.state.crew[seat].cell;
        match usage {
            Use::Help(leader) => self.help(seat, leader),
            Use::LetGo | Use::Drop => self.let_go(seat),
            Use::Take(piece) => {
                self.state.ledger.taken += 1;
                self.take_hold(seat, piece, Origin::Rack);
            }
            Use::Return | Use::Bin => {
                self.state.ledger.returned += u32::from(self.release(seat).is_some())
            }
            Use::Ring => {
                self.handed_in = bell_was_rung;
                self.state.bell = BELL_TICKS;
            }
            Use::PutOnCounter(counter) => {
                if let Some(piece) = self.release(seat) {
                    self.state.loose.put(counter, piece);
                }
            }
            Use::PickUp(from) => {
                if let Some(piece) = self.state.loose.take(from) {
                    self.take_hold(seat, piece, Origin::Loose(from));
                }
            }
            Use::SetDown => self.set_down(seat, cell),
            Use::Refused(Refusal::SticksOut) => self.tell("workshop-sticks-out", cell),
            Use::Refused(Refusal::Collides) => {
                self.state.ledger.wrong_placements += 1;
                self.tell("workshop-collides", cell);
            }
            Use::Lift(handle) => {
                if let Some(index) =
                    self.state.placed.iter().position(|placed| placed.handle == handle)
                {
                    let piece = self.state.placed.remove(index).piece;
                    self.take_hold(seat, piece, Origin::Placed(handle));
                }
            }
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

    fn set_down(&mut self, seat: usize, handle: Cell) {
        let Some(piece) = self.release(seat) else { return };
        self.state.ledger.wrong_placements +=
            u32::from(best_precision(self.level, piece, handle) < PASSABLE);
        let exact = self.place(seat, piece, handle);
        self.tell(
            if exact { "workshop-placed-exactly" } else { "workshop-placed-roughly" },
            handle,
        );
    }

    fn place(&mut self, seat: usize, piece: Piece, handle: Cell) -> bool {
        let fills = filled_slot(self.level, piece, handle);
        self.state.placed.push(Placed { piece, handle, fills, by: seat as u8 });
        fills.is_some()
    }

    /// Empties the hands of a builder, and of any other bearer. Returns the piece, now nowhere.
    pub(super) fn release(&mut self, seat: usize) -> Option<Piece> {
        let own = std::mem::replace(&mut self.state.crew[seat].hands, Hands::Empty);
        let other = own
            .partner()
            .map(|partner| std::mem::replace(&mut self.state.crew[partner].hands, Hands::Empty));
        own.piece().or(other.and_then(Hands::piece))
    }

    /// Drops whatever a builder holds. A piece gripped alone stays where it came from, so that
    /// nobody inches one along without help.
    pub(super) fn let_go(&mut self, seat: usize) {
        let Builder { hands, cell, .. } = self.state.crew[seat];
        let Some(piece) = self.release(seat) else { return };
        match hands {
            Hands::Gripping(_, Origin::Rack) => self.state.ledger.returned += 1,
            Hands::Gripping(_, Origin::Placed(handle))
                if refusal(self.level, self.state, piece, handle).is_none() =>
            {
                self.place(seat, piece, handle);
            }
            Hands::Gripping(_, Origin::Placed(from) | Origin::Loose(from)) => self.lay(piece, from),
            Hands::Helping(leader) => self.lay(piece, self.state.crew[usize::from(leader)].cell),
            _ => self.lay(piece, cell),
        }
    }

    /// Leaves a piece loose on `cell`, or on the nearest free floor.
    pub(super) fn lay(&mut self, piece: Piece, cell: Cell) {
        let is_free = |cell| self.state.loose.at(cell).is_none();
        let spot = match self.level.map.at(cell) {
            Ground::Pit => None,
            _ if is_free(cell) => Some(cell),
            _ => self.nearest_floor(cell, is_free),
        };
        match spot {
            Some(spot) => self.state.loose.put(spot, piece),
            None => {
                self.state.ledger.wasted += 1;
                self.tell("workshop-wasted", cell);
            }
        }
    }

    /// The `wanted` floor cell that is fewest steps from `from`.
    pub(super) fn nearest_floor(&self, from: Cell, wanted: impl Fn(Cell) -> bool) -> Option<Cell> {
        let mut seen = [0u64; MAX_SIZE.rows as usize];
        let mut first_visit = |cell: &Cell| {
            let (row, bit) = (&mut seen[cell.row as usize], 1 << cell.col);
            std::mem::replace(row, *row | bit) & bit == 0
        };
        let mut queue = ArrayVec::<Cell, { MAX_SIZE.area() }>::new();
        queue.extend(Some(from).filter(&mut first_visit));
        for done in 0.. {
            let cell = *queue.get(done)?;
            if self.level.map.is_floor(cell) && wanted(cell) {
                return Some(cell);
            }
            queue.extend(self.level.map.sides(cell).filter(&mut first_visit));
        }
        None
    }
}

fn turn(builder: &mut Builder, change: fn(Orientation) -> Orientation) {
    if let Hands::Carrying(piece) | Hands::Leading(piece, _) = &mut builder.hands {
        piece.orientation = change(piece.orientation);
    }
}
