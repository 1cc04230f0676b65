//! A player's view of the game: the battery, the bag, and the part of the room that is in sight.

use baldosa_core::{Cell, Size};
use serde_json::{Value, json};

use crate::room::{Ground, Room};
use crate::rules::DIRT_POINTS;
use crate::settings::{Cleaning, Config};
use crate::state::{Counts, State};

pub struct View<'a> {
    pub(crate) config: &'a Config,
    pub(crate) counts: &'a Counts,
    pub(crate) vacuum: Cell,
    pub(crate) room: &'a Room,
    state: &'a State,
}

impl<'a> View<'a> {
    pub(crate) fn new(room: &'a Room, config: &'a Config, state: &'a State) -> Self {
        Self { config, counts: &state.counts, vacuum: state.vacuum, room, state }
    }

    pub(crate) fn size(&self) -> Size {
        self.state.dirt.size()
    }

    fn sees(&self, cell: Cell) -> bool {
        self.config.sees(self.vacuum, cell)
    }

    /// Returns what is on a cell, or `None` if the cell is out of sight or outside the room.
    pub(crate) fn ground(&self, cell: Cell) -> Option<Ground> {
        match self.room.layout.grid.get(cell).filter(|_| self.sees(cell))? {
            Ground::Floor(_) => Some(Ground::Floor(self.state.dirt[cell])),
            &furniture => Some(furniture),
        }
    }

    /// The dirt of every cell in reading order, if all are in sight.
    #[inline]
    pub(crate) fn all_dirt(&self) -> Option<&[u8]> {
        self.config.sight.is_none().then(|| self.state.dirt.values())
    }

    #[inline]
    pub(crate) fn cat(&self) -> Option<Cell> {
        self.state.cat.map(|cat| cat.cell).filter(|&cell| self.sees(cell))
    }

    /// The ticks since the cat arrived, if it is in sight.
    pub(crate) fn cat_age(&self) -> Option<u16> {
        self.cat().and(self.state.cat).map(|cat| cat.age)
    }

    pub(crate) fn stalled_ticks(&self) -> u8 {
        self.state.stalled_ticks
    }

    pub(crate) fn battery_left(&self) -> Option<u64> {
        self.config.battery.map(|full| full - self.counts.steps)
    }

    pub(crate) fn bag_is_full(&self) -> bool {
        self.state.bag_is_full(self.config)
    }

    /// Whether the vacuum stands on dirt that the action `clean` would take.
    pub(crate) fn can_clean(&self) -> bool {
        self.config.cleaning == Cleaning::ByAction
            && self.state.dirt[self.vacuum] > 0
            && !self.bag_is_full()
    }

    pub(crate) fn describe(&self) -> Value {
        let symbol = |cell| match self.ground(cell) {
            None => '?',
            Some(Ground::Furniture(_)) => '#',
            Some(Ground::Floor(0)) => '.',
            Some(Ground::Floor(dirt)) => char::from(b'0' + dirt),
        };
        json!({
            "map": self.size().draw(symbol),
            "vacuum": self.vacuum,
            "cat": self.cat(),
            "dirt_left": self.counts.dirt_left,
            "battery": self.battery_left(),
            "bag": self.counts.bag,
            "bag_size": self.config.bag,
        })
    }

    pub(crate) fn dirt_start(&self) -> u64 {
        self.room.dirt
    }

    pub(crate) fn dirt_points(&self) -> i64 {
        i64::from(DIRT_POINTS) * (self.room.dirt as i64 - self.counts.dirt_left as i64)
    }
}
