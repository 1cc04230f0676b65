//! The movement phase, which resolves all steps together before it takes any.

use std::hint::select_unpredictable;

use baldosa_core::{Cell, Events};

use super::{Intents, Tick};
use crate::action::Action;
use crate::limits::MAX_CREW;
use crate::map::Ground;
use crate::motion::Motion;

/// Half a second of pushing swaps places.
const PUSHES_TO_SWAP: u8 = 4;

pub(super) type Targets = [Option<Cell>; MAX_CREW];
pub(super) type Moved = [bool; MAX_CREW];

/// Where a builder will be after the movement phase, if nobody is in the way.
#[derive(Clone, Copy, Default)]
struct Attempt {
    cell: Cell,
    is_step: bool,
    is_onto_hazard: bool,
}

impl<E: Events> Tick<'_, E> {
    #[inline(always)]
    pub(super) fn move_builders(&mut self, seats: usize, intents: &Intents) -> Moved {
        let mut attempts = [Attempt::default(); MAX_CREW];
        for seat in 0..seats {
            attempts[seat] = self.turn_builder(seat, intents[seat].action);
        }
        if self.is_crowded(&attempts[..seats]) {
            return self.move_together(attempts.map(|it| it.is_step.then_some(it.cell)));
        }
        for (seat, &Attempt { cell, is_onto_hazard, .. }) in attempts[..seats].iter().enumerate() {
            self.state.crew[seat].cell = cell;
            // Arriving on plain floor changes nothing else.
            if is_onto_hazard {
                self.step(seat, cell);
            }
        }
        attempts.map(|attempt| attempt.is_step)
    }

    /// Random play defeats the branch predictor, so this works out a step even if there is none.
    #[inline(always)]
    fn turn_builder(&mut self, seat: usize, action: Action) -> Attempt {
        let (map, time) = (&self.level.map, self.state.time());
        let (builder, hazards) = (&mut self.state.crew[seat], &self.state.hazards);
        builder.rest = builder.rest.saturating_sub(1);
        let wants_step = matches!(action, Action::Step(_));
        let step = select_unpredictable(wants_step, action, Action::Step(builder.facing));
        let Action::Step(dir) = step else { unreachable!("both are steps") };
        // Turning starts the count of pushes again.
        builder.pushes *= u8::from(std::mem::replace(&mut builder.facing, dir) == dir);
        let can_step = wants_step
            & (builder.rest == 0)
            & builder.slide.is_none()
            & !builder.hands.is_gripping();
        let ahead = builder.ahead();
        let (is_open, is_hazard) = match (!hazards.is_empty()).then(|| map.at(ahead)) {
            Some(Ground::HazardFloor(spot)) => (hazards.footing(spot, time).admits(dir), true),
            _ => (map.is_safe(ahead), false),
        };
        let is_step = can_step & is_open;
        let cell = select_unpredictable(is_step, ahead, builder.cell);
        Attempt { cell, is_step, is_onto_hazard: is_step & is_hazard }
    }

    /// Whether any builder's step, or push, may depend on someone else. On most ticks none does.
    #[inline(always)]
    fn is_crowded(&self, attempts: &[Attempt]) -> bool {
        let (crew, mut is_crowded) = (&self.state.crew[..attempts.len()], false);
        for (seat, (builder, attempt)) in crew.iter().zip(attempts).enumerate() {
            is_crowded |= (builder.pushes > 0) | builder.hands.is_carrying_heavy();
            for (other, others) in crew[..seat].iter().zip(attempts) {
                is_crowded |= (attempt.cell == others.cell)
                    | (attempt.cell == other.cell)
                    | (others.cell == builder.cell);
            }
        }
        self.state.hazards.creatures(|creature| {
            attempts.iter().for_each(|attempt| is_crowded |= attempt.cell == creature.cell);
        });
        is_crowded
    }

    /// Takes the steps that can be taken at once, and turns the others into pushes.
    #[inline(never)]
    pub(super) fn move_together(&mut self, wanted: Targets) -> Moved {
        let (steps, mut moved) = (self.resolve_steps(wanted, true), [false; MAX_CREW]);
        for seat in 0..self.state.crew.len() {
            if let Some(cell) = steps[seat] {
                self.step(seat, cell);
                moved[seat] = true;
            }
        }
        for seat in self.state.seats_in_turn() {
            if self.state.crew[seat].pushes > 0
                && !self.world().is_occupied(self.state.crew[seat].ahead())
            {
                self.state.crew[seat].pushes = 0;
            }
            if let Some(cell) = wanted[seat].filter(|_| !moved[seat]) {
                self.push(seat, cell, &mut moved);
            }
        }
        moved
    }

    /// Cancels the steps that cannot be taken, until the others can all be taken at once.
    ///
    /// Voluntary steps are also cancelled if they would separate the carriers of a heavy piece.
    pub(super) fn resolve_steps(&self, mut steps: Targets, is_voluntary: bool) -> Targets {
        let crew = &self.state.crew;
        let seats = self.state.seats_in_turn();
        for (turn, seat) in seats.clone().enumerate() {
            if seats.clone().take(turn).any(|earlier| steps[earlier] == steps[seat]) {
                steps[seat] = None;
            }
        }
        let refused = |steps: &Targets, seat: usize| {
            let Some(cell) = steps[seat] else { return false };
            // A builder blocks a cell by staying on it, or by walking into this one head on.
            let is_in_the_way =
                |other: usize| steps[other].is_none_or(|step| step == crew[seat].cell);
            let is_too_far_from = |partner: usize| {
                !self.level.map.within_two_steps(cell, steps[partner].unwrap_or(crew[partner].cell))
            };
            self.world().builder_on(cell).is_some_and(is_in_the_way)
                || self.state.hazards.stands_on(cell)
                || is_voluntary && crew[seat].hands.partner().is_some_and(is_too_far_from)
        };
        while let Some(seat) = seats.clone().find(|&seat| refused(&steps, seat)) {
            steps[seat] = None;
        }
        steps
    }

    fn step(&mut self, seat: usize, cell: Cell) {
        self.arrive(seat, cell, Motion::Step(self.state.crew[seat].facing));
    }

    /// Puts a builder on the cell where a motion ends.
    #[inline(always)]
    pub(super) fn arrive(&mut self, seat: usize, cell: Cell, motion: Motion) {
        let footing = self.world().footing(cell, 0);
        let builder = &mut self.state.crew[seat];
        (builder.cell, builder.slide, builder.pushes) = (cell, motion.slide_after(footing), 0);
        if let Some(ticks) = motion.rest_after(footing, builder.hands.is_carrying_heavy()) {
            builder.rest = ticks;
        }
    }

    /// Pushes whoever has stayed on `cell`, and swaps places with them after enough pushes.
    fn push(&mut self, seat: usize, cell: Cell, moved: &mut Moved) {
        let other = self.world().builder_on(cell);
        if !other.map_or_else(|| self.state.hazards.stands_on(cell), |other| !moved[other]) {
            return;
        }
        let builder = &mut self.state.crew[seat];
        builder.pushes = PUSHES_TO_SWAP.min(builder.pushes + 1);
        let (here, partner) =
            (builder.cell, builder.hands.partner().filter(|&partner| Some(partner) != other));
        if builder.pushes < PUSHES_TO_SWAP
            || partner.is_some_and(|partner| {
                !self.level.map.within_two_steps(cell, self.state.crew[partner].cell)
            })
        {
            return;
        }
        if let Some(other) = other {
            let back = self.state.crew[seat].facing.opposite();
            self.step(seat, cell);
            self.arrive(other, here, Motion::Drift(back));
            self.drop_if_separated(other);
            (moved[seat], moved[other]) = (true, true);
        } else if let Some(aside) = self.place_for_creature(here) {
            self.step(seat, cell);
            self.state.hazards.give_way(cell, aside);
            moved[seat] = true;
        }
    }

    /// Where a creature goes when the builder on `pusher` takes its cell: to the builder's cell if
    /// it may stand there, and otherwise to the nearest free one where it may. Refusing the swap
    /// instead would let a creature between two traps block a corridor for ever.
    fn place_for_creature(&self, pusher: Cell) -> Option<Cell> {
        if !self.confines_creatures {
            return Some(pusher);
        }
        let is_free = |cell| cell == pusher || !self.world().is_occupied(cell);
        self.nearest_floor(pusher, |cell| self.level.map.is_safe(cell) && is_free(cell))
    }
}
