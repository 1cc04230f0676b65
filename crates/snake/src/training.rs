//! Snake's features, action mask and shaping, for version 1 of the training environments.

use std::ops::Range;

use baldosa_core::training::{Codes, Planes, Schema, Training, Way, amount};
use baldosa_core::{Cell, Dir, features};

use crate::consumable::PowerUp;
use crate::event::SeatEvent;
use crate::game::Snake;
use crate::ground::{BODY, FLOOR, HEAD, ITEM, TAIL, WALL};
use crate::pos::{Pos, SIZE};
use crate::view::View;
use crate::world::{Action, World};

const GROUNDS: Codes = Codes::Classes(&[
    "wall",
    "strawberry",
    "banana",
    "avocado",
    "pear",
    "cherry",
    "hamburger",
    "paint-can",
    "swan",
]);
const EFFECT_TICKS: Codes = Codes::Amount(PowerUp::TICKS);

features! {
    enum Plane {
        Ground("ground", GROUNDS),
        Snake("snake", Codes::Classes(&["body", "tail", "head"])),
        Direction("direction", Codes::DIRECTIONS),
        FreeIn("free-in", Codes::BYTE),
        FreeInRest("free-in-rest", Codes::BYTE),
        Growth("growth", Codes::BYTE),
        Hamburger("hamburger", EFFECT_TICKS),
        PaintCan("paint-can", EFFECT_TICKS),
        Swan("swan", EFFECT_TICKS),
    }
}

features! {
    enum Vector {
        MealWay("meal-way", Way::STRAIGHT),
        MealSteps("meal-steps", Way::LENGTHS),
        Heading("heading", Codes::DIRECTIONS),
        Length("length", Codes::BYTE),
        Growth("growth", Codes::Amount(16)),
        Hamburger("hamburger", EFFECT_TICKS),
        PaintCan("paint-can", EFFECT_TICKS),
        Swan("swan", EFFECT_TICKS),
    }
}

const EFFECTS: [(PowerUp, Plane, Vector); 3] = [
    (PowerUp::Hamburger, Plane::Hamburger, Vector::Hamburger),
    (PowerUp::PaintCan, Plane::PaintCan, Vector::PaintCan),
    (PowerUp::Swan, Plane::Swan, Vector::Swan),
];

const SCHEMA: Schema = Schema {
    rules: 1,
    settings: &[],
    planes: Plane::ALL,
    window_planes: Plane::FreeInRest as usize,
    vector: Vector::ALL,
    events: SeatEvent::NAMES,
    shaping: &["approach"],
    partners: [&[], &[]],
};

pub(crate) struct SnakeTraining;

/// The way to the nearest consumable, round the walls and the body as they are now.
fn way_to_meal(world: &World) -> Option<Way> {
    let code = |cell| world.codes[Pos::of(cell)];
    let exits = |cell: Cell| {
        let is_open = move |&dir: &Dir| matches!(code(cell.step(dir)), FLOOR | ITEM..BODY);
        Dir::STRAIGHT.into_iter().filter(is_open)
    };
    Way::search(world.head().cell(), exits, |cell| code(cell) != FLOOR)
}

impl Training<Snake> for SnakeTraining {
    fn schema(&self) -> &'static Schema {
        &SCHEMA
    }

    fn focus(&self, view: &View<'_>, _: usize) -> Cell {
        view.head()
    }

    fn paint(&self, &View { world, .. }: &View<'_>, _: usize, planes: &mut Planes<'_>) {
        planes.paint(Plane::Ground, |cell| match SIZE.contains(cell) {
            true => Some(world.codes[Pos::of(cell)]).filter(|&code| code < BODY).unwrap_or(FLOOR),
            false => WALL,
        });
        // Where the snake crosses itself, the newer segment is painted last, as it leaves last.
        for (pos, free_in) in world.body().zip(1u16..) {
            let (part, dir) = match world.codes[pos] {
                HEAD => (3, world.heading as u8),
                code @ TAIL.. => (2, code - TAIL),
                code => (1, code - BODY),
            };
            planes.set(Plane::Snake, pos.cell(), part);
            planes.set(Plane::Direction, pos.cell(), 1 + dir);
            planes.set(Plane::FreeIn, pos.cell(), amount(free_in));
            planes.set(Plane::FreeInRest, pos.cell(), amount(free_in.saturating_sub(255)));
        }
        planes.fill(Plane::Growth, amount(world.growth));
        for (power_up, plane, _) in EFFECTS {
            planes.fill(plane, world.effect_left(power_up));
        }
    }

    fn write_vector(&self, &View { world, .. }: &View<'_>, _: usize, vector: &mut [u8]) {
        if let Some(way) = way_to_meal(world) {
            (vector[Vector::MealWay], vector[Vector::MealSteps]) = (way.first_steps, way.length());
        }
        vector[Vector::Heading] = 1 + world.heading as u8;
        vector[Vector::Length] = amount(world.length());
        vector[Vector::Growth] = world.growth.min(16) as u8;
        for (power_up, _, feature) in EFFECTS {
            vector[feature] = world.effect_left(power_up);
        }
    }

    fn allows(&self, view: &View<'_>, _: usize, action: Action) -> bool {
        action != Action::Turn(view.world.heading.opposite())
    }

    fn potential(&self, view: &View<'_>, _: Range<usize>, _: usize) -> i32 {
        way_to_meal(view.world).map_or(0, Way::closeness)
    }
}
