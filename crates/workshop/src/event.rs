//! What can happen on a tick, and how it is reported to the front ends.

use baldosa_core::Cue;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum EventKind {
    PlacedExactly,
    PlacedRoughly,
    Nailed,
    NextStage,
    Caught,
    Flung,
    DoorsOpen,
    GatesSwitch,
    SticksOut,
    Collides,
    TooHeavy,
    Mirage,
    ToolBroke,
    Slipped,
    Shoved,
    Fell,
    Crushed,
    Shattered,
    Wasted,
    Lost,
    Stolen,
    Scrapped,
    Burnt,
}

impl EventKind {
    /// The id of the event, which is also the id of the message that describes it.
    pub(crate) fn id(self) -> &'static str {
        match self {
            Self::PlacedExactly => "workshop-placed-exactly",
            Self::PlacedRoughly => "workshop-placed-roughly",
            Self::Nailed => "workshop-nailed",
            Self::NextStage => "workshop-next-stage",
            Self::Caught => "workshop-caught",
            Self::Flung => "workshop-flung",
            Self::DoorsOpen => "workshop-doors-open",
            Self::GatesSwitch => "workshop-gates-switch",
            Self::SticksOut => "workshop-sticks-out",
            Self::Collides => "workshop-collides",
            Self::TooHeavy => "workshop-too-heavy",
            Self::Mirage => "workshop-mirage",
            Self::ToolBroke => "workshop-tool-broke",
            Self::Slipped => "workshop-slipped",
            Self::Shoved => "workshop-shoved",
            Self::Fell => "workshop-fell",
            Self::Crushed => "workshop-crushed",
            Self::Shattered => "workshop-shattered",
            Self::Wasted => "workshop-wasted",
            Self::Lost => "workshop-lost",
            Self::Stolen => "workshop-stolen",
            Self::Scrapped => "workshop-scrapped",
            Self::Burnt => "workshop-burnt",
        }
    }
}

/// The cue of every event that is not a mishap.
const CUES: [(EventKind, Cue); 8] = [
    (EventKind::PlacedExactly, Cue::Success),
    (EventKind::PlacedRoughly, Cue::Knock),
    (EventKind::Nailed, Cue::Knock),
    (EventKind::NextStage, Cue::Notice),
    (EventKind::Caught, Cue::Gain),
    (EventKind::Flung, Cue::Whoosh),
    (EventKind::DoorsOpen, Cue::Notice),
    (EventKind::GatesSwitch, Cue::Notice),
];

pub(crate) fn cue(id: &str) -> Cue {
    CUES.iter().find(|(kind, _)| kind.id() == id).map_or(Cue::Mishap, |&(_, cue)| cue)
}

/// What training counts for each seat.
#[derive(Clone, Copy)]
pub(crate) enum SeatEvent {
    Took,
    PickedUp,
    Placed,
    Misplaced,
    Lifted,
    Helped,
    Passed,
    Threw,
    Caught,
    Dropped,
    Discarded,
    Nailed,
    Pressed,
    Called,
    Fell,
}

impl SeatEvent {
    pub(crate) const NAMES: &[&str] = &[
        "took",
        "picked-up",
        "placed",
        "misplaced",
        "lifted",
        "helped",
        "passed",
        "threw",
        "caught",
        "dropped",
        "discarded",
        "nailed",
        "pressed",
        "called",
        "fell",
    ];
}
