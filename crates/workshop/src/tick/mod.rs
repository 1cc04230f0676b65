//! Plays one tick, as a fixed sequence of phases.

mod drift;
mod dropping;
mod flight;
mod forces;
mod hands;
mod movement;

use baldosa_core::{Cell, Event, Events};

use crate::action::Action;
use crate::builder::{Builder, Hands};
use crate::event::{EventKind, SeatEvent};
use crate::game::Workshop;
use crate::hazards::{AnyHazard, Hazard, HazardContext, Requests};
use crate::level::Level;
use crate::limits::{MAX_CREW, TICKS_PER_SECOND};
use crate::state::State;
use crate::visibility::Sight;
use crate::world::{KnownWorld, UseEffect};
use movement::Moved;

pub(crate) const CALL_TICKS: u8 = 5 * TICKS_PER_SECOND as u8;

/// What a builder intends to do, worked out before anything moves.
#[derive(Clone, Copy, Default)]
struct Intent {
    action: Action,
    /// What `use` would do, which is what the prompt on screen said.
    effect: Option<UseEffect>,
}

type Intents = [Intent; MAX_CREW];

/// A tick in progress. The larger phases are implemented in their own files.
struct Tick<'a, E> {
    level: &'a Level,
    confines_creatures: bool,
    state: &'a mut State,
    events: &'a mut E,
    handed_in: bool,
}

#[inline]
pub(crate) fn play(
    game: &Workshop,
    state: &mut State,
    actions: &[Action],
    events: &mut impl Events,
) {
    let (level, confines_creatures) = (&*game.level, game.confines_creatures);
    let seats = state.crew.len();
    let mut tick = Tick { level, confines_creatures, state, events, handed_in: false };
    // With the constant 2, the usual size of a crew, the compiler removes the loops over seats.
    match seats {
        2 => tick.play_phases(2, actions),
        _ => tick.play_phases(seats, actions),
    }
    tick.check_ending(game.last_tick);
}

impl<E: Events> Tick<'_, E> {
    /// `seats` is the size of the crew.
    #[inline(always)]
    fn play_phases(&mut self, seats: usize, actions: &[Action]) {
        let intents = self.resolve_intents(&actions[..seats]);
        let stepped = self.move_builders(seats, &intents);
        if !self.state.hazards.is_empty() {
            self.apply_forced_movement(seats, stepped);
        }
        self.use_hands(seats, &intents);
        self.advance_world(seats);
    }

    #[inline]
    fn world(&self) -> KnownWorld<'_> {
        KnownWorld::full(self.level, self.state)
    }

    #[inline(always)]
    fn resolve_intents(&self, actions: &[Action]) -> Intents {
        let mut intents = Intents::default();
        for ((intent, builder), &action) in
            intents.iter_mut().zip(&self.state.crew[..actions.len()]).zip(actions)
        {
            if builder.away == 0 {
                intent.action = action;
                if matches!(action, Action::Use) {
                    intent.effect = self.use_effect(builder);
                }
            }
        }
        intents
    }

    /// This is not inlined, so that a tick with no `use` does not set up a world.
    #[inline(never)]
    fn use_effect(&self, builder: &Builder) -> Option<UseEffect> {
        self.world().use_effect(builder)
    }

    #[inline(always)]
    fn apply_forced_movement(&mut self, seats: usize, stepped: Moved) {
        let may_drift = |builder: &Builder| {
            builder.slide.is_some()
                | builder.hands.is_carrying_heavy()
                | self.level.map.is_unstable(builder.cell)
        };
        let may_drift =
            self.state.crew[..seats].iter().fold(false, |any, builder| any | may_drift(builder));
        if may_drift {
            self.drift_crew(stepped);
        }
        let has_unstable_pieces = self.has_unstable_pieces();
        if has_unstable_pieces {
            self.drift_pieces();
        }
        let has_forced = self.run_hazards(AnyHazard::force);
        // Otherwise everything is still on firm floor.
        if may_drift | has_unstable_pieces | has_forced {
            self.apply_falls();
        }
    }

    #[inline(always)]
    fn advance_world(&mut self, seats: usize) {
        if !self.state.flights.is_empty() {
            self.fly();
        }
        self.run_hazards(AnyHazard::advance);
        self.state.bell = self.state.bell.saturating_sub(1);
        for seat in 0..seats {
            let builder = &mut self.state.crew[seat];
            match &mut builder.call {
                Some(call) if call.age < CALL_TICKS => call.age += 1,
                call => *call = None,
            }
            if let Hands::Fading(ticks) = builder.hands {
                builder.hands = if ticks > 1 { Hands::Fading(ticks - 1) } else { Hands::Empty };
            }
            if builder.away > 0 {
                self.respawn(seat);
            }
        }
    }

    /// Returns whether any hazard made a request.
    #[inline(always)]
    fn run_hazards(
        &mut self,
        ask: impl Fn(&mut AnyHazard, &mut HazardContext<'_>, &mut Requests),
    ) -> bool {
        if !self.state.hazards.any_takes_turns() {
            return false;
        }
        let (time, mut requests) = (self.state.time(), Requests::new());
        let State { hazards, crew, loose, rng, .. } = self.state;
        hazards.for_each_with_context(
            (&self.level.map, crew, loose, time),
            rng,
            |hazard, around| {
                ask(hazard, around, &mut requests);
            },
        );
        requests.iter().for_each(|&request| self.apply_request(request));
        !requests.is_empty()
    }

    #[inline(always)]
    fn check_ending(&mut self, last_tick: u32) {
        let State { placed, loose, flights, .. } = &self.state;
        let tidy =
            placed.len() == self.level.info.slots.len() && loose.count() == 0 && flights.is_empty();
        let is_last = self.state.tick + 1 >= last_tick;
        self.state.ended = self.handed_in || is_last || tidy && self.world().all_done();
        while self.state.ended && !self.state.flights.is_empty() {
            self.fly();
        }
        self.state.tick += 1;
    }

    #[inline]
    fn tally(&mut self, seat: usize, event: SeatEvent) {
        self.events.tally(seat, event as usize);
    }

    /// Emits an event on `cell`, if the crew can see that cell.
    fn emit(&mut self, event: EventKind, cell: Cell) {
        if E::LISTENS && Sight::new(self.level, self.state).shows_things(cell) {
            self.events.emit(Event::new(event.id(), cell));
        }
    }
}

#[cfg(test)]
mod fast_path_tests;
#[cfg(test)]
mod tests;
