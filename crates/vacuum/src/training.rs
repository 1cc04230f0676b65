//! The vacuum's features, action mask and shaping, for version 1 of the training environments.

use std::ops::Range;

use baldosa_core::observe::fraction_byte;
use baldosa_core::training::{Codes, Planes, Schema, Training, Way};
use baldosa_core::{Cell, features};

use crate::event::SeatEvent;
use crate::room::{Ground, MAX_DIRT};
use crate::rules::{AUTO_EMPTY_TICKS, Action, Vacuum};
use crate::settings::Config;
use crate::state::State;
use crate::view::View;

const FIRST_STEPS: Codes = Codes::Flags(&[
    "up",
    "down",
    "left",
    "right",
    "up-left",
    "down-right",
    "up-right",
    "down-left",
]);

features! {
    enum Plane {
        Ground("ground", Codes::Classes(&["furniture", "unseen"])),
        Dirt("dirt", Codes::Amount(MAX_DIRT)),
        Actor("actor", Codes::Classes(&["vacuum", "cat"])),
        Battery("battery", Codes::BYTE),
        BatteryLow("battery-low", Codes::BYTE),
        Bag("bag", Codes::BYTE),
        BagLow("bag-low", Codes::BYTE),
        Emptying("emptying", Codes::Amount(AUTO_EMPTY_TICKS)),
        CatStay("cat-stay", Codes::BYTE),
        CatStayLow("cat-stay-low", Codes::BYTE),
    }
}

features! {
    enum Vector {
        DirtWay("dirt-way", FIRST_STEPS),
        DirtSteps("dirt-steps", Way::LENGTHS),
        Battery("battery", Codes::BYTE),
        Bag("bag", Codes::BYTE),
        Emptying("emptying", Codes::Amount(AUTO_EMPTY_TICKS)),
    }
}

const SCHEMA: Schema = Schema {
    rules: 1,
    settings: &[],
    planes: Plane::ALL,
    window_planes: Plane::Battery as usize,
    vector: Vector::ALL,
    events: SeatEvent::NAMES,
    shaping: &["approach"],
    partners: [&[], &[]],
};

pub(crate) struct VacuumTraining;

/// The way to the nearest dirt, over the floor that is in sight. Dirt underfoot is left out,
/// unless `clean` would take it, because the vacuum must leave the cell and come back.
fn way_to_dirt(view: &View<'_>) -> Option<Way> {
    if view.can_clean() {
        return Some(Way::HERE);
    }
    let exits = |cell: Cell| {
        view.room.open_dirs(cell).filter(move |&dir| view.config.sees(view.vacuum, cell.step(dir)))
    };
    Way::search(view.vacuum, exits, |cell| view.ground(cell).is_some_and(|it| it.dirt() > 0))
}

/// The shares of the battery that is left, and of the bag that is filled.
fn gauges(view: &View<'_>) -> (u8, u8) {
    let battery = view.battery_left().zip(view.config.battery);
    (
        battery.map_or(u8::MAX, |(left, full)| fraction_byte(left, full)),
        view.config.bag.map_or(0, |size| fraction_byte(view.counts.bag, size)),
    )
}

impl Training<Vacuum> for VacuumTraining {
    fn schema(&self) -> &'static Schema {
        &SCHEMA
    }

    fn focus(&self, view: &View<'_>, _: usize) -> Cell {
        view.vacuum
    }

    fn paint(&self, view: &View<'_>, _: usize, planes: &mut Planes<'_>) {
        planes.paint(Plane::Ground, |cell| match view.ground(cell) {
            Some(Ground::Floor(_)) => 0,
            None if view.size().contains(cell) => 2,
            Some(Ground::Furniture(_)) | None => 1,
        });
        planes.paint(Plane::Dirt, |cell| view.ground(cell).map_or(0, |ground| ground.dirt()));
        planes.set(Plane::Actor, view.vacuum, 1);
        let (battery, bag) = gauges(view);
        planes.fill(Plane::Battery, battery);
        planes.fill(Plane::BatteryLow, view.battery_left().unwrap_or(0) as u8);
        planes.fill(Plane::Bag, bag);
        planes.fill(Plane::BagLow, view.counts.bag as u8);
        planes.fill(Plane::Emptying, view.stalled_ticks());
        if let Some((cell, age)) = view.cat().zip(view.cat_age()) {
            planes.set(Plane::Actor, cell, 2);
            planes.fill(Plane::CatStay, fraction_byte(age.into(), view.config.cat_visit.into()));
            planes.fill(Plane::CatStayLow, age as u8);
        }
    }

    fn paint_state(&self, game: &Vacuum, state: &State, planes: &mut Planes<'_>) {
        let config = Config { sight: None, ..game.config };
        self.paint(&View::new(&game.room, &config, state), 0, planes);
    }

    fn write_vector(&self, view: &View<'_>, _: usize, vector: &mut [u8]) {
        if let Some(way) = way_to_dirt(view) {
            (vector[Vector::DirtWay], vector[Vector::DirtSteps]) = (way.first_steps, way.length());
        }
        let (battery, bag) = gauges(view);
        (vector[Vector::Battery], vector[Vector::Bag]) = (battery, bag);
        vector[Vector::Emptying] = view.stalled_ticks();
    }

    fn allows(&self, view: &View<'_>, _: usize, action: Action) -> bool {
        match action {
            Action::Wait => true,
            Action::Move(dir) => {
                let is_cat_there = view.cat() == Some(view.vacuum.step(dir));
                view.room.is_open(view.vacuum, dir) && !is_cat_there && !view.bag_is_full()
            }
            Action::Empty => view.counts.bag > 0,
            Action::Clean => view.can_clean(),
        }
    }

    fn potential(&self, view: &View<'_>, _: Range<usize>, _: usize) -> i32 {
        way_to_dirt(view).map_or(0, Way::closeness)
    }
}
