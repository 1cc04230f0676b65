//! The features, action mask and shaping, for version 1 of the training environments.

use std::ops::Range;

use baldosa_core::training::{Codes, Planes, Schema, Training, Way, amount};
use baldosa_core::{Cell, features};

use super::bots::way_to_food;
use super::game::Versus;
use super::snake::FULL_HEALTH;
use super::view::View;
use crate::world::Action;

const HEALTH: Codes = Codes::Amount(FULL_HEALTH);
/// A lead in length is shown up to this.
const LONGEST_LEAD: u8 = 8;

features! {
    enum Plane {
        Ground("ground", Codes::Classes(&["wall", "food"])),
        Hazard("hazard", Codes::Amount(1)),
        Snake("snake", Codes::Classes(&["own-head", "own-body", "rival-head", "rival-body"])),
        FreeIn("free-in", Codes::BYTE),
        Health("health", HEALTH),
        ShrinkIn("shrink-in", Codes::BYTE),
    }
}

features! {
    enum Vector {
        FoodWay("food-way", Way::STRAIGHT),
        FoodSteps("food-steps", Way::LENGTHS),
        Heading("heading", Codes::DIRECTIONS),
        Health("health", HEALTH),
        Length("length", Codes::BYTE),
        Ahead("ahead", Codes::Amount(LONGEST_LEAD)),
        Behind("behind", Codes::Amount(LONGEST_LEAD)),
        Rivals("rivals", Codes::Amount(super::MAX_SNAKES as u8 - 1)),
        ShrinkIn("shrink-in", Codes::BYTE),
    }
}

const SCHEMA: Schema = Schema {
    rules: 1,
    settings: &[],
    planes: Plane::ALL,
    window_planes: Plane::ShrinkIn as usize,
    vector: Vector::ALL,
    events: &["ate", "died"],
    shaping: &["length", "approach"],
    partners: [&[], &[]],
};

pub(super) struct VersusTraining;

impl Training<Versus> for VersusTraining {
    fn schema(&self) -> &'static Schema {
        &SCHEMA
    }

    fn focus(&self, view: &View<'_>, seat: usize) -> Cell {
        view.position.snakes[seat].last_cell_on_floor()
    }

    fn paint(&self, view: &View<'_>, own_seat: usize, planes: &mut Planes<'_>) {
        let position = view.position;
        planes.paint(Plane::Ground, |cell| (!view.arena().floor.contains(cell)).into());
        position.food.cells().for_each(|cell| planes.set(Plane::Ground, cell, 2));
        position.hazards.cells().for_each(|cell| planes.set(Plane::Hazard, cell, 1));
        for (seat, snake) in position.living() {
            let head = if seat == own_seat { 1 } else { 3 };
            // From the tail, so that of the segments on one cell, the last to leave it is shown.
            for (&cell, free_in) in snake.body.iter().rev().zip(1usize..) {
                planes.set(Plane::Snake, cell, head + 1);
                planes.set(Plane::FreeIn, cell, amount(free_in));
            }
            planes.set(Plane::Snake, snake.head(), head);
            planes.set(Plane::Health, snake.head(), snake.health);
        }
        view.turns_to_shrink()
            .into_iter()
            .for_each(|turns| planes.fill(Plane::ShrinkIn, amount(turns)));
    }

    fn write_vector(&self, view: &View<'_>, seat: usize, vector: &mut [u8]) {
        let (view, rivals) = (View { seat, ..*view }, view.position.rivals_of(seat));
        if let Some(way) = way_to_food(&view) {
            (vector[Vector::FoodWay], vector[Vector::FoodSteps]) = (way.first_steps, way.length());
        }
        let (snake, longest) = (view.snake(), rivals.clone().map(|(_, it)| it.length()).max());
        let lead = |ahead: usize, behind| amount(ahead.saturating_sub(behind)).min(LONGEST_LEAD);
        vector[Vector::Heading] = 1 + snake.heading as u8;
        vector[Vector::Health] = if snake.is_alive() { snake.health } else { 0 };
        vector[Vector::Length] = amount(snake.length());
        vector[Vector::Ahead] = lead(snake.length(), longest.unwrap_or(0));
        vector[Vector::Behind] = lead(longest.unwrap_or(0), snake.length());
        vector[Vector::Rivals] = rivals.count() as u8;
        vector[Vector::ShrinkIn] = view.turns_to_shrink().map_or(0, amount);
    }

    /// A move into a wall or into its own neck is left out. A body may have gone by then.
    fn allows(&self, view: &View<'_>, seat: usize, action: Action) -> bool {
        let (snake, Action::Turn(dir)) = (&view.position.snakes[seat], action) else { return true };
        snake.is_alive()
            && view.arena().floor.contains(snake.head().step(dir))
            && !snake.is_backward(dir)
    }

    fn potential(&self, view: &View<'_>, seats: Range<usize>, term: usize) -> i32 {
        let of_seat = |seat| {
            let view = View { seat, ..*view };
            match SCHEMA.shaping[term] {
                "length" => view.snake().length() as i32,
                _ => way_to_food(&view).map_or(0, Way::closeness),
            }
        };
        seats.map(of_seat).sum()
    }
}
