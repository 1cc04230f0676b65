//! Workshop's observations, action mask, shaping and mates, for version 1 of the training
//! environments.

mod features;
mod grid;
mod needs;
mod vector;
mod ways;

use std::ops::Range;

use baldosa_core::training::{Planes, Schema, Training, Way};
use baldosa_core::{Cell, Player, Rng};

use crate::action::Action;
use crate::bots;
use crate::builder::Hands;
use crate::event::SeatEvent;
use crate::game::Workshop;
use crate::state::State;
use crate::view::{Memory, View};
use crate::visibility::Sight;
use crate::world::{KnownWorld, Refusal, UseEffect};
use features::{Plane, Vector};
pub(crate) use grid::GroundCodes;
use needs::Needs;
use ways::{Goal, Ways};

const SCHEMA: Schema = Schema {
    rules: 2,
    settings: &[("starts", "random")],
    planes: Plane::ALL,
    window_planes: Plane::HeldFrom as usize,
    vector: Vector::ALL,
    events: SeatEvent::NAMES,
    shaping: &["approach", "carry", "place"],
    partners: bots::PARTNERS,
};

pub(crate) struct WorkshopTraining;

impl Training<Workshop> for WorkshopTraining {
    fn schema(&self) -> &'static Schema {
        &SCHEMA
    }

    fn focus(&self, view: &View<'_>, seat: usize) -> Cell {
        view.unhidden().1.crew[seat].cell
    }

    fn paint(&self, view: &View<'_>, seat: usize, planes: &mut Planes<'_>) {
        let (game, state) = view.unhidden();
        grid::paint(game, state, Some(&Sight::new(&game.level, state)), seat, planes);
    }

    fn paint_state(&self, game: &Workshop, state: &State, planes: &mut Planes<'_>) {
        grid::paint(game, state, None, 0, planes);
    }

    fn write_vector(&self, view: &View<'_>, seat: usize, vector: &mut [u8]) {
        // The memory is empty, so the world has only what is visible now.
        vector::write(&view.world(&mut Memory::default()), seat, view.clock(), vector);
    }

    /// A builder can always see the cells next to them, so this gives away nothing hidden.
    fn allows(&self, view: &View<'_>, seat: usize, action: Action) -> bool {
        let (game, state) = view.unhidden();
        let (world, me) = (KnownWorld::full(&game.level, state), &state.crew[seat]);
        match action {
            Action::Wait => true,
            _ if me.away > 0 => false,
            Action::Step(dir) => {
                dir != me.facing
                    || !me.hands.is_gripping() && world.footing(me.ahead(), 0).admits(dir)
            }
            Action::Use => {
                world.use_effect(me).is_some_and(|it| it != UseEffect::Refused(Refusal::SticksOut))
            }
            Action::Rotate | Action::Mirror => me.hands.piece().is_some(),
            Action::Throw => matches!(me.hands, Hands::Carrying(_)),
            Action::Call => true,
        }
    }

    fn potential(&self, view: &View<'_>, seats: Range<usize>, term: usize) -> i32 {
        let mut memory = Memory::default();
        let world = view.world(&mut memory);
        match SCHEMA.shaping[term] {
            "approach" => approach(&world, seats),
            "carry" => {
                let needs = Needs::of(&world);
                seats.filter(|&seat| needs.has_useful_piece(seat)).count() as i32
            }
            _ => world.placed.iter().filter(|placed| world.is_done(placed)).count() as i32,
        }
    }

    fn mate(&self, name: &str, rng: Rng) -> Option<Box<dyn Player<Workshop>>> {
        bots::beside_learners(name, rng)
    }
}

/// How near the builders in `seats` are to their goals, in steps. Each stage of a piece's way
/// to its slot is worth more than the last, and a piece that must be cleared away counts against.
fn approach(world: &KnownWorld<'_>, seats: Range<usize>) -> i32 {
    const STAGE: i32 = Way::FAR as i32;
    let needs = Needs::of(world);
    let ways = Ways::new(world, &needs, true);
    let progress = |seat| match ways.goal(seat) {
        Goal::None => STAGE,
        Goal::Fetch(way) => way.closeness(),
        Goal::Deliver { way, turns } => STAGE + (way.closeness() - turns as i32).max(0),
        Goal::Discard(way) => (STAGE + way.map_or(0, Way::closeness)) / 2,
    };
    let passed = world.loose.iter().filter(|&(cell, piece)| ways.has_been_passed(cell, piece));
    let on_their_way = (passed.count() + needs.useful_flights) as i32;
    seats.map(progress).sum::<i32>() + STAGE * on_their_way - STAGE / 2 * needs.clutter() as i32
}

#[cfg(test)]
mod tests;
