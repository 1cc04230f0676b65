//! Applies the hazards' requests (shoves, thefts and breakages), and the falls that follow.

use baldosa_core::{Cell, Dir, Events};

use super::Tick;
use super::dropping::Blame;
use crate::builder::{Builder, Hands};
use crate::event::{EventKind, SeatEvent};
use crate::footing::Footing;
use crate::hazards::Request;
use crate::limits::TICKS_PER_SECOND;
use crate::motion::Motion;

const FALL_TICKS: u8 = 3 * TICKS_PER_SECOND as u8;

impl<E: Events> Tick<'_, E> {
    pub(super) fn apply_request(&mut self, request: Request) {
        match request {
            Request::Shove(seat, _) if self.state.crew[seat].away > 0 => {}
            Request::Shove(seat, dir) => self.shove(seat, dir),
            Request::Destroy(cell, event) => self.destroy_loose(cell, event),
            Request::Break(stand) => {
                let crew = &mut self.state.crew;
                if let Some(holder) = crew.iter_mut().find(|b| b.hands.stand() == Some(stand)) {
                    holder.hands = Hands::Empty;
                    let cell = holder.cell;
                    self.emit(EventKind::ToolBroke, cell);
                }
            }
            Request::Emit(cell, event) => self.emit(event, cell),
        }
    }

    fn shove(&mut self, seat: usize, dir: Dir) {
        let from = self.state.crew[seat].cell;
        let to = self.world().destination(from, Motion::Drift(dir), 0);
        if to.is_some_and(|to| self.world().footing(to, 0) == Footing::Gone) {
            return self.fall(seat, EventKind::Fell);
        }
        self.emit(EventKind::Shoved, from);
        self.let_go(seat, Blame::Hazard);
        if let Some(to) = to.filter(|&to| !self.world().is_occupied(to)) {
            self.arrive(seat, to, Motion::Drift(dir));
        }
    }

    pub(super) fn destroy_loose(&mut self, cell: Cell, event: EventKind) {
        if let Some(piece) = self.state.loose.take(cell) {
            self.record_loss(piece, Blame::Hazard);
            self.emit(event, cell);
        }
    }

    /// Drops a heavy piece if its two carriers are now more than two steps apart.
    pub(super) fn drop_if_separated(&mut self, seat: usize) {
        let (crew, map) = (&self.state.crew, &self.level.map);
        let is_far = |partner: usize| !map.within_two_steps(crew[seat].cell, crew[partner].cell);
        if crew[seat].hands.partner().is_some_and(is_far) {
            self.let_go(seat, Blame::Hazard);
        }
    }

    /// Takes a builder off the map for a while. A piece that they carry or lead is lost.
    pub(super) fn fall(&mut self, seat: usize, event: EventKind) {
        let Builder { cell, hands, .. } = self.state.crew[seat];
        self.emit(event, cell);
        self.tally(seat, SeatEvent::Fell);
        if let Hands::Carrying(piece) | Hands::Leading(piece, _) = hands {
            self.release(seat);
            self.record_loss(piece, Blame::Hazard);
        }
        self.let_go(seat, Blame::Hazard);
        self.state.crew[seat] = Builder { away: FALL_TICKS, ..Builder::at(cell) };
    }

    /// Counts down a fallen builder's time, then puts them on the free cell nearest their start.
    pub(super) fn respawn(&mut self, seat: usize) {
        let is_free = |cell| self.level.map.is_safe(cell) && !self.world().is_occupied(cell);
        if self.state.crew[seat].away > 1 {
            self.state.crew[seat].away -= 1;
        } else if let Some(cell) = self.nearest_floor(self.level.map.starts[seat], is_free) {
            self.state.crew[seat] = Builder::at(cell);
        }
    }
}
