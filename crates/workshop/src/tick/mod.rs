//! One tick, as its fixed phases.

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
use crate::hazards::{AnyHazard, Hazard, Requests, Surroundings};
use crate::level::Level;
use crate::limits::{MAX_CREW, TICKS_A_SECOND};
use crate::shop::{Shop, Use};
use crate::state::State;
use crate::visibility::Sight;
use movement::Moved;

const CALL_TICKS: u8 = 5 * TICKS_A_SECOND as u8;

/// What a builder sets out to do, judged before anything moves.
#[derive(Clone, Copy, Default)]
struct Intent {
    action: Action,
    /// What `use` would do: the very thing that the screen has named.
    usage: Option<Use>,
}

type Intents = [Intent; MAX_CREW];

/// A tick under way. Each phase adds its methods, in its own file.
struct Tick<'a, E> {
    level: &'a Level,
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
    let mut tick = Tick { level: &game.level, state, events, handed_in: false };
    let intents = tick.intents(actions);
    let stepped = tick.movement(&intents);
    tick.forced_movement(stepped);
    tick.hands(&intents);
    tick.world();
    tick.ending(game.last_tick);
}

impl<E: Events> Tick<'_, E> {
    #[inline]
    fn shop(&self) -> Shop<'_> {
        Shop::whole(self.level, self.state)
    }

    fn intents(&self, actions: &[Action]) -> Intents {
        let mut intents = Intents::default();
        for ((intent, builder), &action) in intents.iter_mut().zip(&self.state.crew).zip(actions) {
            if builder.away == 0 {
                let usage = if action == Action::Use { self.shop().usage(builder) } else { None };
                *intent = Intent { action, usage };
            }
        }
        intents
    }

    fn forced_movement(&mut self, stepped: Moved) {
        if self.state.hazards.is_empty() {
            return;
        }
        let shop = self.shop();
        let is_adrift = |own: &Builder| {
            own.slide.is_some() | own.hands.is_bearing() | shop.is_unsteady(own.cell)
        };
        if self.state.crew.iter().any(is_adrift) {
            self.drift_crew(stepped);
        }
        if self.has_unsteady_pieces() {
            self.drift_pieces();
        }
        self.ask_hazards(AnyHazard::force);
        self.swallow();
    }

    fn world(&mut self) {
        if !self.state.flights.is_empty() {
            self.fly();
        }
        if !self.state.hazards.is_empty() {
            self.ask_hazards(AnyHazard::advance);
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
                self.climb_back(seat);
            }
        }
    }

    #[inline]
    fn ask_hazards(&mut self, ask: impl Fn(&mut AnyHazard, &mut Surroundings<'_>, &mut Requests)) {
        let (time, mut requests) = (self.state.time(), Requests::new());
        let State { hazards, crew, loose, rng, .. } = self.state;
        hazards.take_turns((&self.level.map, crew, loose, time), rng, |hazard, around| {
            ask(hazard, around, &mut requests);
        });
        requests.iter().for_each(|&request| self.settle(request));
    }

    fn ending(&mut self, last_tick: u32) {
        let Shop { brief, placed, loose, flights, .. } = self.shop();
        let tidy = placed.len() == brief.slots.len() && loose.count() == 0 && flights.is_empty();
        let is_last = self.state.tick + 1 >= last_tick;
        self.state.ended = self.handed_in || is_last || tidy && self.shop().all_done();
        while self.state.ended && !self.state.flights.is_empty() {
            self.fly();
        }
        self.state.tick += 1;
    }

    /// Announces what happens on `cell`, if the crew can see it.
    fn tell(&mut self, event: EventKind, cell: Cell) {
        if E::LISTENS && Sight::new(self.level, self.state).shows_things(cell) {
            self.events.emit(Event::new(event.id(), cell));
        }
    }
}

#[cfg(test)]
mod tests;
