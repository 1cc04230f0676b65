//! The game, its actions, and the vacuum's part of a tick.

use std::sync::Arc;

use baldosa_core::{Dir, Event, Events};

use crate::event::{EventKind, SeatEvent};
use crate::room::Room;
use crate::settings::{Cleaning, Config, FullBag};
use crate::state::State;

/// Points for each unit of dirt that is collected. Each unit that the cat adds takes as many away.
pub(crate) const DIRT_POINTS: i32 = 10;
/// Ticks that a full bag takes to empty itself.
pub(crate) const AUTO_EMPTY_TICKS: u8 = 10;

/// A configured game. `lib.rs` implements `Game` for it.
pub struct Vacuum {
    pub(crate) room: Arc<Room>,
    pub(crate) config: Config,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Action {
    #[default]
    Wait,
    Move(Dir),
    Empty,
    /// Takes dirt from the vacuum's own cell, if the setting `cleaning` is `manual`.
    Clean,
}

impl Action {
    pub(crate) const EMPTY_ID: &str = "empty";

    pub(crate) fn on_offer(cleaning: Cleaning) -> &'static [(Self, &'static str)] {
        let all = <Self as baldosa_core::Action>::ALL;
        match cleaning {
            Cleaning::OnEntry => &all[..all.len() - 1],
            Cleaning::ByAction => all,
        }
    }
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
        (Self::Empty, Self::EMPTY_ID),
        (Self::Clean, "clean"),
    ];
}

impl State {
    #[inline]
    pub(crate) fn tick(
        &mut self,
        room: &Room,
        config: &Config,
        action: Action,
        events: &mut impl Events,
    ) {
        match action {
            Action::Empty => self.empty_bag(events),
            _ if self.bag_is_full(config) => self.stall(config, events),
            Action::Move(dir) => self.drive(room, config, dir, events),
            Action::Clean if config.cleaning == Cleaning::ByAction => {
                self.counts.steps += 1;
                self.clean(events);
            }
            Action::Clean | Action::Wait => {}
        }
        self.move_cat(room, config, events);
    }

    #[inline]
    fn drive(&mut self, room: &Room, config: &Config, dir: Dir, events: &mut impl Events) {
        let to = self.vacuum.step(dir);
        if !room.is_open(self.vacuum, dir) || self.cat.is_some_and(|cat| cat.cell == to) {
            self.counts.bumps += 1;
            events.tally(0, SeatEvent::Bumped as usize);
            return;
        }
        self.vacuum = to;
        self.counts.steps += 1;
        if config.cleaning == Cleaning::OnEntry {
            self.clean(events);
        }
    }

    #[inline]
    fn clean(&mut self, events: &mut impl Events) {
        let cell = self.vacuum;
        if self.dirt[cell] > 0 {
            self.dirt[cell] -= 1;
            self.counts.dirt_left -= 1;
            self.counts.dirt_collected += 1;
            self.counts.bag += 1;
            events.emit(Event { points: DIRT_POINTS, ..EventKind::Cleaned.at(cell) });
            events.tally(0, SeatEvent::Cleaned as usize);
        }
    }

    fn stall(&mut self, config: &Config, events: &mut impl Events) {
        // Only a bag that empties by itself counts the ticks. Any other waits for `Action::Empty`.
        self.stalled_ticks += u8::from(config.full_bag == FullBag::Auto);
        if self.stalled_ticks == AUTO_EMPTY_TICKS {
            self.empty_bag(events);
        }
    }

    fn empty_bag(&mut self, events: &mut impl Events) {
        if self.counts.bag > 0 {
            (self.counts.bag, self.stalled_ticks) = (0, 0);
            self.counts.bags_emptied += 1;
            events.emit(EventKind::BagEmptied.at(self.vacuum));
            events.tally(0, SeatEvent::Emptied as usize);
        }
    }
}
