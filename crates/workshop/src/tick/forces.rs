//! The one resolver of what hazards ask for: pushes, falls and thefts.

use baldosa_core::{Cell, Events};

use super::Tick;
use crate::TICKS_A_SECOND;
use crate::hazards::Request;
use crate::level::Ground;
use crate::state::Builder;

const FALL_TICKS: u8 = 3 * TICKS_A_SECOND as u8;

impl<E: Events> Tick<'_, E> {
    pub(super) fn settle(&mut self, request: Request) {
        match request {
            Request::Shove(seat, _) if self.state.crew[seat].away > 0 => {}
            Request::Shove(seat, dir) => {
                let from = self.state.crew[seat].cell;
                let to = from.step(dir);
                if self.level.map.at(to) == Ground::Pit {
                    return self.fall(seat);
                }
                self.let_go(seat);
                if self.level.map.is_floor(to) && !self.state.is_taken(to) {
                    self.displace(seat, to);
                }
                self.tell("workshop-shoved", from);
            }
            Request::Steal(cell) => {
                if self.state.loose.take(cell).is_some() {
                    self.state.ledger.lost += 1;
                    self.tell("workshop-stolen", cell);
                }
            }
        }
    }

    /// Moves a builder against their will. Parting two bearers drops their piece.
    pub(super) fn displace(&mut self, seat: usize, to: Cell) {
        let partner =
            self.state.crew[seat].hands.partner().map(|partner| self.state.crew[partner].cell);
        if partner.is_some_and(|partner| !self.level.map.within_two_steps(to, partner)) {
            self.let_go(seat);
        }
        let builder = &mut self.state.crew[seat];
        (builder.cell, builder.pushes) = (to, 0);
    }

    /// The builder is gone for a while, and so for good is a piece that they carry or lead.
    fn fall(&mut self, seat: usize) {
        let Builder { cell, hands, .. } = self.state.crew[seat];
        if hands.piece().is_some() && !hands.is_gripping() {
            self.release(seat);
            self.state.ledger.lost += 1;
        }
        self.let_go(seat);
        self.state.crew[seat] = Builder { away: FALL_TICKS, ..Builder::at(cell) };
        self.tell("workshop-fell", cell);
    }

    /// Counts a fall down, and ends it on the nearest free cell to the builder's start.
    pub(super) fn climb_back(&mut self, seat: usize) {
        if self.state.crew[seat].away > 1 {
            self.state.crew[seat].away -= 1;
        } else if let Some(cell) =
            self.nearest_floor(self.level.map.starts[seat], |cell| !self.state.is_taken(cell))
        {
            self.state.crew[seat] = Builder::at(cell);
        }
    }
}
