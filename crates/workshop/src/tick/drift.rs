//! What the floor does to builders and pieces: slides, rides, flings and falls.

use baldosa_core::{Cell, Dir, Events};

use super::Tick;
use super::dropping::Blame;
use super::movement::{Moved, Targets};
use crate::event::EventKind;
use crate::footing::Footing;
use crate::map::Ground;
use crate::motion::Motion;

impl<E: Events> Tick<'_, E> {
    /// Moves all builders who slide or ride. One who has just stepped starts sliding next tick.
    pub(super) fn drift_crew(&mut self, stepped: Moved) {
        let world = self.world();
        let mut ways = [None; crate::limits::MAX_CREW];
        let mut targets = Targets::default();
        for (seat, builder) in self.state.present() {
            let slide = builder.slide.filter(|_| !stepped[seat]);
            ways[seat] = world.footing(builder.cell, 0).drift(slide);
            targets[seat] =
                ways[seat].and_then(|dir| world.destination(builder.cell, Motion::Drift(dir), 0));
        }
        if ways.iter().any(Option::is_some) {
            let targets = self.resolve_steps(targets, false);
            for (seat, dir) in (0..).zip(ways).filter_map(|(seat, dir)| Some((seat, dir?))) {
                match targets[seat] {
                    Some(cell) => self.arrive(seat, cell, Motion::Drift(dir)),
                    None => self.bump(seat),
                }
            }
        }
        self.state.seats_in_turn().for_each(|seat| self.fling(seat));
        (0..self.state.crew.len()).for_each(|seat| self.drop_if_separated(seat));
    }

    fn bump(&mut self, seat: usize) {
        let builder = &mut self.state.crew[seat];
        let (cell, was_sliding) = (builder.cell, builder.slide.take().is_some());
        if was_sliding && self.world().footing(cell, 0) == Footing::Oily {
            self.emit(EventKind::Slipped, cell);
            self.let_go(seat, Blame::Hazard);
        }
    }

    fn fling(&mut self, seat: usize) {
        let (world, builder) = (self.world(), self.state.crew[seat]);
        if let (0, Footing::Erupting(cells)) = (builder.away, world.footing(builder.cell, 0)) {
            let fling = |cells| Motion::Fling(builder.facing, cells);
            let landing = |cells| world.destination(builder.cell, fling(cells), 0);
            let aim = landing(cells);
            // Someone in the way shortens a fling, but never so that it ends in a fall.
            let is_fair = |cell| Some(cell) == aim || !world.footing(cell, 1).is_deadly();
            let mut landings = (1..=cells).rev().filter_map(landing);
            let Some(cell) = landings.find(|&cell| !world.is_occupied(cell) && is_fair(cell))
            else {
                return;
            };
            self.arrive(seat, cell, fling(cells));
            self.emit(EventKind::Flung, cell);
        }
    }

    #[inline]
    pub(super) fn has_unstable_pieces(&self) -> bool {
        self.state.loose.places().any(|cell| self.level.map.is_unstable(cell))
    }

    /// Moves the loose pieces that ride or are flung.
    pub(super) fn drift_pieces(&mut self) {
        let mut waiting = self.state.loose.cells();
        // A piece may have to wait for the one ahead of it to move.
        loop {
            let next = waiting.iter().find_map(|cell| Some((cell, self.ride(cell)?)));
            let Some((from, to)) = next else { break };
            waiting.remove(from);
            self.state.loose.shift(from, to);
        }
        for from in waiting.iter() {
            let Footing::Erupting(cells) = self.world().footing(from, 0) else { continue };
            let dir = self.state.rng.pick(&Dir::STRAIGHT);
            if let Some(to) = self.world().flight_end(from, dir, cells, 0)
                && let Some(piece) = self.state.loose.take(from)
            {
                self.land(piece, to, Blame::Hazard);
            }
        }
    }

    /// The free cell to which the floor carries the piece on `cell`.
    fn ride(&self, cell: Cell) -> Option<Cell> {
        let world = self.world();
        let Footing::Moving(dir) = world.footing(cell, 0) else { return None };
        let to = cell.step(dir);
        let is_open = world.map.at(to) == Ground::Counter || !world.footing(to, 0).stops(dir);
        (is_open && !world.loose.has(to)).then_some(to)
    }

    /// Removes the builders and pieces whose floor is about to vanish or crush them.
    pub(super) fn apply_falls(&mut self) {
        for seat in 0..self.state.crew.len() {
            let builder = &self.state.crew[seat];
            match self.world().footing(builder.cell, 1) {
                _ if builder.away > 0 => {}
                Footing::Gone => self.fall(seat, EventKind::Fell),
                Footing::Crushing => self.fall(seat, EventKind::Crushed),
                _ => {}
            }
        }
        if self.has_unstable_pieces() {
            for cell in self.state.loose.cells().iter() {
                if self.world().footing(cell, 1).is_deadly() {
                    self.destroy_loose(cell, EventKind::Lost);
                }
            }
        }
    }
}
