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
use crate::event::EventKind;
use crate::game::Workshop;
use crate::hazards::{AnyHazard, Hazard, HazardContext, Requests};
use crate::level::Level;
use crate::limits::{MAX_CREW, TICKS_PER_SECOND};
use crate::state::State;
use crate::visibility::Sight;
use crate::world::{KnownWorld, UseEffect};
use movement::Moved;

const CALL_TICKS: u8 = 5 * TICKS_PER_SECOND as u8;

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
    let mut tick = Tick { level, confines_creatures, state, events, handed_in: false };
    let intents = tick.resolve_intents(actions);
    let stepped = tick.move_builders(&intents);
    tick.apply_forced_movement(stepped);
    tick.use_hands(&intents);
    tick.advance_world();
    tick.check_ending(game.last_tick);
}

impl<E: Events> Tick<'_, E> {
    #[inline]
    fn world(&self) -> KnownWorld<'_> {
        KnownWorld::full(self.level, self.state)
    }

    fn resolve_intents(&self, actions: &[Action]) -> Intents {
        let mut intents = Intents::default();
        for ((intent, builder), &action) in intents.iter_mut().zip(&self.state.crew).zip(actions) {
            if builder.away == 0 {
                let effect =
                    if action == Action::Use { self.world().use_effect(builder) } else { None };
                *intent = Intent { action, effect };
            }
        }
        intents
    }

    fn apply_forced_movement(&mut self, stepped: Moved) {
        if self.state.hazards.is_empty() {
            return;
        }
        let world = self.world();
        let may_drift = |builder: &Builder| {
            builder.slide.is_some()
                | builder.hands.is_carrying_heavy()
                | world.is_unstable(builder.cell)
        };
        if self.state.crew.iter().any(may_drift) {
            self.drift_crew(stepped);
        }
        if self.has_unstable_pieces() {
            self.drift_pieces();
        }
        self.run_hazards(AnyHazard::force);
        self.apply_falls();
    }

    fn advance_world(&mut self) {
        if !self.state.flights.is_empty() {
            self.fly();
        }
        if !self.state.hazards.is_empty() {
            self.run_hazards(AnyHazard::advance);
        }
        self.state.bell = self.state.bell.saturating_sub(1);
        for seat in 0..self.state.crew.len() {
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

    #[inline]
    fn run_hazards(&mut self, ask: impl Fn(&mut AnyHazard, &mut HazardContext<'_>, &mut Requests)) {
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
    }

    fn check_ending(&mut self, last_tick: u32) {
        let KnownWorld { info, placed, loose, flights, .. } = self.world();
        let tidy = placed.len() == info.slots.len() && loose.count() == 0 && flights.is_empty();
        let is_last = self.state.tick + 1 >= last_tick;
        self.state.ended = self.handed_in || is_last || tidy && self.world().all_done();
        while self.state.ended && !self.state.flights.is_empty() {
            self.fly();
        }
        self.state.tick += 1;
    }

    /// Emits an event on `cell`, if the crew can see that cell.
    fn emit(&mut self, event: EventKind, cell: Cell) {
        if E::LISTENS && Sight::new(self.level, self.state).shows_things(cell) {
            self.events.emit(Event::new(event.id(), cell));
        }
    }
}

#[cfg(test)]
mod tests;
