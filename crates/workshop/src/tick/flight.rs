//! Thrown pieces, which fly one cell each tick until they are caught or land.

use baldosa_core::Events;

use super::Tick;
use super::dropping::Blame;
use crate::builder::{Builder, Hands};
use crate::event::{EventKind, SeatEvent};
use crate::motion::THROW_RANGE;
use crate::state::Flight;

impl<E: Events> Tick<'_, E> {
    pub(super) fn throw(&mut self, seat: usize) {
        if let Builder { hands: Hands::Carrying(piece), cell, facing, .. } = self.state.crew[seat] {
            self.release(seat);
            self.tally(seat, SeatEvent::Threw);
            self.state.flights.push(Flight {
                piece,
                cell,
                dir: facing,
                cells_left: THROW_RANGE,
                thrower: seat as u8,
            });
        } else if let Hands::Gripping(..) | Hands::Leading(..) | Hands::Helping(_) =
            self.state.crew[seat].hands
        {
            self.emit(EventKind::TooHeavy, self.state.crew[seat].cell);
        }
    }

    #[inline]
    pub(super) fn fly(&mut self) {
        let mut index = 0;
        while let Some(&flight) = self.state.flights.get(index) {
            match self.advance(flight) {
                Some(onward) => {
                    self.state.flights[index] = onward;
                    index += 1;
                }
                None => drop(self.state.flights.remove(index)),
            }
        }
    }

    /// Moves a flight one cell, or returns `None` if it ends.
    fn advance(&mut self, mut flight: Flight) -> Option<Flight> {
        // Someone may have walked under it since the last tick.
        if self.catch(flight) {
            return None;
        }
        if let Some(next) = self.world().flight_end(flight.cell, flight.dir, 1, 1) {
            flight.cell = next;
            flight.cells_left -= 1;
        } else {
            flight.cells_left = 0;
        }
        if self.catch(flight) {
            return None;
        }
        if flight.cells_left == 0 {
            self.land(flight.piece, flight.cell, Blame::Builder);
        }
        (flight.cells_left > 0).then_some(flight)
    }

    fn catch(&mut self, flight: Flight) -> bool {
        let able = |&seat: &usize| {
            seat != usize::from(flight.thrower) && self.state.crew[seat].hands == Hands::Empty
        };
        let Some(seat) = self.world().builder_on(flight.cell).filter(able) else { return false };
        self.state.crew[seat].hands = Hands::Carrying(flight.piece);
        self.emit(EventKind::Caught, flight.cell);
        self.tally(seat, SeatEvent::Caught);
        true
    }
}
