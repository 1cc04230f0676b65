//! What can happen on a tick, and how it is reported to the front ends.

use baldosa_core::{Cell, Cue, Event};

#[derive(Clone, Copy)]
pub(crate) enum EventKind {
    Cleaned,
    BagEmptied,
    CatArrived,
    // The rest happen only in the puzzle.
    Bumped,
    /// A diagonal move was refused between two corners.
    TooNarrow,
    Undone,
    Restarted,
}

impl EventKind {
    /// The id of the event, which is also the id of the message that describes it.
    #[inline]
    fn id(self) -> &'static str {
        match self {
            Self::Cleaned => "vacuum-cleaned",
            Self::BagEmptied => "vacuum-bag-emptied",
            Self::CatArrived => "vacuum-cat-came",
            Self::Bumped => "vacuum-bumped",
            Self::TooNarrow => "vacuum-too-narrow",
            Self::Undone => "vacuum-undone",
            Self::Restarted => "vacuum-restarted",
        }
    }

    #[inline]
    pub(crate) fn at(self, cell: Cell) -> Event {
        Event::new(self.id(), cell)
    }
}

pub(crate) fn cue(id: &str) -> Cue {
    let cues = [
        (EventKind::Cleaned, Cue::Gain),
        (EventKind::BagEmptied, Cue::Whoosh),
        (EventKind::Bumped, Cue::Knock),
        (EventKind::TooNarrow, Cue::Knock),
        (EventKind::Undone, Cue::Whoosh),
        (EventKind::Restarted, Cue::Whoosh),
    ];
    cues.into_iter().find(|(kind, _)| kind.id() == id).map_or(Cue::Notice, |(_, cue)| cue)
}

/// What training counts for each seat.
#[derive(Clone, Copy)]
pub(crate) enum SeatEvent {
    Cleaned,
    Bumped,
    Emptied,
}

impl SeatEvent {
    pub(crate) const NAMES: &[&str] = &["cleaned", "bumped", "emptied"];
}
