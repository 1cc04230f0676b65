//! The state of a cleaning, and the vacuum's part of a tick.

use baldosa_core::{Cell, Dir, Event, Events, Grid, Outcome, Rng, Stream, audit};

use crate::about::{FullBag, Setup};
use crate::cat::Cat;
use crate::room::{MAX_DIRT, Room, Square};

/// Ticks that a full bag takes to empty itself.
const AUTO_EMPTY_TICKS: u8 = 10;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Action {
    #[default]
    Wait,
    Move(Dir),
    Empty,
}

impl baldosa_core::Action for Action {
    const ALL: &[(Self, &str)] = &[
        (Self::Wait, "wait"),
        (Self::Move(Dir::Up), "up"),
        (Self::Move(Dir::Down), "down"),
        (Self::Move(Dir::Left), "left"),
        (Self::Move(Dir::Right), "right"),
        (Self::Move(Dir::UpLeft), "up-left"),
        (Self::Move(Dir::UpRight), "up-right"),
        (Self::Move(Dir::DownLeft), "down-left"),
        (Self::Move(Dir::DownRight), "down-right"),
        (Self::Empty, "empty"),
    ];
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct State {
    pub(crate) dirt: Grid<u8>,
    pub(crate) vacuum: Cell,
    pub(crate) cat: Option<Cat>,
    pub(crate) counts: Counts,
    /// Ticks spent with a full bag that empties itself.
    stalled: u8,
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

impl State {
    pub(crate) fn new(room: &Room, seed: u64) -> Self {
        let mut rng = Rng::new(seed, Stream::World);
        let cat = room.picture.cat.map(Cat::arriving);
        Self {
            dirt: room.picture.squares.map(|square| square.dirt()),
            vacuum: rng.pick(&room.starts),
            counts: Counts {
                dirt_left: room.dirt,
                cat_visits: cat.is_some().into(),
                ..Counts::default()
            },
            cat,
            stalled: 0,
            rng,
        }
    }

    #[inline]
    pub(crate) fn tick(
        &mut self,
        room: &Room,
        setup: &Setup,
        action: Action,
        events: &mut impl Events,
    ) {
        match action {
            Action::Empty => self.empty_bag(events),
            _ if self.bag_is_full(setup) => self.stall(setup, events),
            Action::Move(dir) => self.drive(room, dir, events),
            Action::Wait => {}
        }
        self.move_cat(room, setup, events);
    }

    #[inline]
    fn drive(&mut self, room: &Room, dir: Dir, events: &mut impl Events) {
        let to = self.vacuum.step(dir);
        if !room.is_open(self.vacuum, dir) || self.cat.is_some_and(|cat| cat.cell == to) {
            self.counts.bumps += 1;
            return;
        }
        self.vacuum = to;
        self.counts.steps += 1;
        if self.dirt[to] > 0 {
            self.dirt[to] -= 1;
            self.counts.dirt_left -= 1;
            self.counts.dirt_collected += 1;
            self.counts.bag += 1;
            events.emit(Event { id: "vacuum-cleaned", cell: to, points: crate::view::DIRT_POINTS });
        }
    }

    fn stall(&mut self, setup: &Setup, events: &mut impl Events) {
        self.stalled += u8::from(setup.full_bag == FullBag::Auto);
        if self.stalled == AUTO_EMPTY_TICKS {
            self.empty_bag(events);
        }
    }

    fn empty_bag(&mut self, events: &mut impl Events) {
        if self.counts.bag > 0 {
            (self.counts.bag, self.stalled) = (0, 0);
            self.counts.bags_emptied += 1;
            events.emit(Event::new("vacuum-bag-emptied", self.vacuum));
        }
    }

    #[inline]
    pub(crate) fn bag_is_full(&self, setup: &Setup) -> bool {
        Some(self.counts.bag) == setup.bag
    }

    #[inline]
    pub(crate) fn outcome(&self, setup: &Setup) -> Option<Outcome> {
        if self.counts.dirt_left == 0 {
            Some(Outcome::win("clean"))
        } else if Some(self.counts.steps) == setup.battery {
            Some(Outcome::loss("battery-empty"))
        } else if setup.full_bag == FullBag::Stop && self.bag_is_full(setup) {
            Some(Outcome::loss("bag-full"))
        } else {
            None
        }
    }

    pub(crate) fn audit(&self, room: &Room, setup: &Setup) -> Result<(), &'static str> {
        let counts = &self.counts;
        let inside = |cell| room.region.binary_search(&cell).is_ok();
        let on_floor = |cell| matches!(room.picture.squares[cell], Square::Floor(_));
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
                self.cat.is_none_or(|cat| inside(cat.cell) && cat.cell != self.vacuum),
                "the cat has its own cell",
            ),
            (setup.bag.is_none_or(|most| counts.bag <= most), "the bag never overflows"),
            (setup.battery.is_none_or(|most| counts.steps <= most), "every step costs battery"),
        ])
    }
}
