//! Everything that changes during a game.

use baldosa_core::{Cell, Grid, Outcome, Rng, Stream, audit};

use crate::room::{Ground, MAX_DIRT, Room};
use crate::settings::{Config, FullBag};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct State {
    pub(crate) dirt: Grid<u8>,
    pub(crate) vacuum: Cell,
    pub(crate) cat: Option<Cat>,
    pub(crate) counts: Counts,
    /// The ticks spent so far waiting for a full bag to empty itself.
    pub(crate) stalled_ticks: u8,
    pub(crate) rng: Rng,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Counts {
    pub(crate) steps: u64,
    pub(crate) bumps: u64,
    pub(crate) dirt_left: u64,
    pub(crate) dirt_collected: u64,
    pub(crate) dirt_added: u64,
    pub(crate) bag: u64,
    pub(crate) bags_emptied: u64,
    pub(crate) cat_visits: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Cat {
    pub(crate) cell: Cell,
    /// The ticks since the cat arrived.
    pub(crate) age: u16,
}

impl Cat {
    pub(crate) fn arriving(cell: Cell) -> Self {
        Self { cell, age: 0 }
    }
}

impl State {
    pub(crate) fn new(room: &Room, seed: u64) -> Self {
        let mut rng = Rng::new(seed, Stream::World);
        let cat = room.layout.cat.map(Cat::arriving);
        Self {
            dirt: room.layout.grid.map(|ground| ground.dirt()),
            vacuum: rng.pick(&room.starts),
            counts: Counts {
                dirt_left: room.dirt,
                cat_visits: cat.is_some().into(),
                ..Counts::default()
            },
            cat,
            stalled_ticks: 0,
            rng,
        }
    }

    #[inline]
    pub(crate) fn bag_is_full(&self, config: &Config) -> bool {
        Some(self.counts.bag) == config.bag
    }

    #[inline]
    pub(crate) fn outcome(&self, config: &Config) -> Option<Outcome> {
        if self.counts.dirt_left == 0 {
            Some(Outcome::win("clean"))
        } else if Some(self.counts.steps) == config.battery {
            Some(Outcome::loss("battery-empty"))
        } else if config.full_bag == FullBag::Stop && self.bag_is_full(config) {
            Some(Outcome::loss("bag-full"))
        } else {
            None
        }
    }

    pub(crate) fn audit(&self, room: &Room, config: &Config) -> Result<(), &'static str> {
        let counts = &self.counts;
        let inside = |cell| room.region.binary_search(&cell).is_ok();
        let on_floor = |cell| matches!(room.layout.grid[cell], Ground::Floor(_));
        // A room read for a replay may start with the cat shut off from the vacuum.
        let cat_can_be_on =
            |cell| inside(cell) || on_floor(cell) && !room.layout.cat.is_none_or(inside);
        let mut dirty = self.dirt.iter().filter(|&(_, &dirt)| dirt > 0);
        let total: u64 = self.dirt.iter().map(|(_, &dirt)| u64::from(dirt)).sum();
        audit([
            (
                room.dirt + counts.dirt_added == counts.dirt_left + counts.dirt_collected,
                "dirt is conserved",
            ),
            (total == counts.dirt_left, "the dirt left is what lies on the floor"),
            (
                dirty.all(|(cell, &dirt)| on_floor(cell) && dirt <= MAX_DIRT),
                "dirt is on floor, up to 4",
            ),
            (inside(self.vacuum), "the vacuum stays in its region"),
            (
                self.cat.is_none_or(|cat| cat_can_be_on(cat.cell) && cat.cell != self.vacuum),
                "the cat has its own cell",
            ),
            (config.bag.is_none_or(|max| counts.bag <= max), "the bag never overflows"),
            (config.battery.is_none_or(|max| counts.steps <= max), "every step costs battery"),
        ])
    }
}
