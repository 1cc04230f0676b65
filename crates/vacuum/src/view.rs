//! What the vacuum perceives: its own gauges, and the room as far as its sight reaches.

use baldosa_core::{Cell, Size};
use serde_json::{Value, json};

use crate::room::{Room, Square};
use crate::rules::DIRT_POINTS;
use crate::settings::Setup;
use crate::state::{Counts, State};

pub struct View<'a> {
    pub(crate) setup: &'a Setup,
    pub(crate) counts: &'a Counts,
    pub(crate) vacuum: Cell,
    room: &'a Room,
    state: &'a State,
}

impl<'a> View<'a> {
    pub(crate) fn new(room: &'a Room, setup: &'a Setup, state: &'a State) -> Self {
        Self { setup, counts: &state.counts, vacuum: state.vacuum, room, state }
    }

    pub(crate) fn size(&self) -> Size {
        self.state.dirt.size()
    }

    fn sees(&self, cell: Cell) -> bool {
        self.setup.sees(self.vacuum, cell)
    }

    /// What is on a cell, unless it is out of sight or out of the room.
    pub(crate) fn square(&self, cell: Cell) -> Option<Square> {
        match self.room.picture.squares.get(cell).filter(|_| self.sees(cell))? {
            Square::Floor(_) => Some(Square::Floor(self.state.dirt[cell])),
            &furniture => Some(furniture),
        }
    }

    /// The dirt of every cell in reading order, if all are in sight.
    #[inline]
    pub(crate) fn all_dirt(&self) -> Option<&[u8]> {
        self.setup.sight.is_none().then(|| self.state.dirt.values())
    }

    #[inline]
    pub(crate) fn cat(&self) -> Option<Cell> {
        self.state.cat.map(|cat| cat.cell).filter(|&cell| self.sees(cell))
    }

    pub(crate) fn battery_left(&self) -> Option<u64> {
        self.setup.battery.map(|full| full - self.counts.steps)
    }

    pub(crate) fn bag_is_full(&self) -> bool {
        self.state.bag_is_full(self.setup)
    }

    pub(crate) fn describe(&self) -> Value {
        let symbol = |cell| match self.square(cell) {
            None => '?',
            Some(Square::Furniture(_)) => '#',
            Some(Square::Floor(0)) => '.',
            Some(Square::Floor(dirt)) => char::from(b'0' + dirt),
        };
        json!({
            "map": self.size().draw(symbol),
            "vacuum": self.vacuum,
            "cat": self.cat(),
            "dirt_left": self.counts.dirt_left,
            "battery": self.battery_left(),
            "bag": self.counts.bag,
            "bag_size": self.setup.bag,
        })
    }

    pub(crate) fn dirt_start(&self) -> u64 {
        self.room.dirt
    }

    pub(crate) fn dirt_points(&self) -> i64 {
        i64::from(DIRT_POINTS) * (self.room.dirt as i64 - self.counts.dirt_left as i64)
    }
}
