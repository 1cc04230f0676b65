//! One tick, as its fixed phases.

mod flight;
mod forces;
mod hands;
mod movement;
mod usage;

use baldosa_core::{Cell, Dir, Event, Events};

use crate::hazards::{Hazard, Requests, Surroundings};
use crate::level::Level;
use crate::state::State;
use crate::{MAX_CREW, TICKS_A_SECOND, Workshop};
pub(crate) use flight::THROW_RANGE;
pub(crate) use usage::{Refusal, Use, best_precision, filled_slot, judge, refusal};

const CALL_TICKS: u8 = 5 * TICKS_A_SECOND as u8;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Action {
    #[default]
    Wait,
    Step(Dir),
    Use,
    Rotate,
    Mirror,
    Throw,
    Call,
}

impl baldosa_core::Action for Action {
    const ALL: &[(Self, &str)] = &[
        (Self::Wait, "wait"),
        (Self::Step(Dir::Up), "up"),
        (Self::Step(Dir::Down), "down"),
        (Self::Step(Dir::Left), "left"),
        (Self::Step(Dir::Right), "right"),
        (Self::Use, "use"),
        (Self::Rotate, "rotate"),
        (Self::Mirror, "mirror"),
        (Self::Throw, "throw"),
        (Self::Call, "call"),
    ];
}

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
    tick.movement(&intents);
    tick.forced_movement();
    tick.hands(&intents);
    tick.world();
    tick.ending(game.last_tick);
}

impl<E: Events> Tick<'_, E> {
    fn intents(&self, actions: &[Action]) -> Intents {
        let mut intents = Intents::default();
        for ((intent, builder), &action) in intents.iter_mut().zip(&self.state.crew).zip(actions) {
            if builder.away == 0 {
                let usage = if action == Action::Use {
                    judge(self.level, self.state, builder)
                } else {
                    None
                };
                *intent = Intent { action, usage };
            }
        }
        intents
    }

    fn forced_movement(&mut self) {
        self.ask_hazards(|hazards, around, requests| hazards.force(around, requests));
    }

    fn world(&mut self) {
        self.fly();
        self.ask_hazards(|hazards, around, requests| hazards.advance(around, requests));
        self.state.bell = self.state.bell.saturating_sub(1);
        for seat in 0..self.state.crew.len() {
            let builder = &mut self.state.crew[seat];
            match &mut builder.call {
                Some(call) if call.age < CALL_TICKS => call.age += 1,
                call => *call = None,
            }
            if builder.away > 0 {
                self.climb_back(seat);
            }
        }
    }

    #[inline]
    fn ask_hazards(
        &mut self,
        ask: impl FnOnce(&mut crate::hazards::Hazards, &mut Surroundings<'_>, &mut Requests),
    ) {
        if self.level.hazard_plans.is_empty() {
            return;
        }
        let State { hazards, crew, loose, rng, .. } = self.state;
        let mut requests = Requests::new();
        ask(hazards, &mut Surroundings { map: &self.level.map, crew, loose, rng }, &mut requests);
        requests.iter().for_each(|&request| self.settle(request));
    }

    fn ending(&mut self, last_tick: u32) {
        let state = &mut *self.state;
        state.tick += 1;
        let slots = self.level.slots.len();
        let tidy =
            state.placed.len() == slots && state.loose.count() == 0 && state.flights.is_empty();
        state.ended = self.handed_in || state.tick >= last_tick || tidy && state.exact() == slots;
        while self.state.ended && !self.state.flights.is_empty() {
            self.fly();
        }
    }

    fn tell(&mut self, id: &'static str, cell: Cell) {
        self.events.emit(Event::new(id, cell));
    }
}

#[cfg(test)]
mod tests;
