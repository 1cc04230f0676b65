//! What can happen on a tick, and how it is reported to the front ends.

use baldosa_core::{Cell, Cue, Event};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Crash {
    Wall,
    Body,
}

impl Crash {
    pub(crate) fn id(self) -> &'static str {
        match self {
            Self::Wall => "wall",
            Self::Body => "body",
        }
    }
}

#[derive(Clone, Copy)]
pub(crate) enum EventKind {
    Ate,
    Crashed(Crash),
}

impl EventKind {
    /// The id of the event, which is also the id of the message that describes it.
    #[inline]
    pub(crate) fn id(self) -> &'static str {
        match self {
            Self::Ate => "snake-ate",
            Self::Crashed(Crash::Wall) => "snake-hit-wall",
            Self::Crashed(Crash::Body) => "snake-hit-body",
        }
    }

    #[inline]
    pub(crate) fn at(self, cell: Cell) -> Event {
        Event::new(self.id(), cell)
    }
}

pub(crate) fn cue(id: &str) -> Cue {
    if id == EventKind::Ate.id() { Cue::Gain } else { Cue::Mishap }
}

/// What training counts for each seat.
#[derive(Clone, Copy)]
pub(crate) enum SeatEvent {
    Ate,
    Crashed,
}

impl SeatEvent {
    pub(crate) const NAMES: &[&str] = &["ate", "crashed"];
}
