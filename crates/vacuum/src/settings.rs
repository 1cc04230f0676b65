//! The game's settings: how users write them, and the values that the rules use.

use baldosa_core::{Cell, Form, Setting, Settings, Value};

use crate::room::{Directions, MAX_SIDE};

/// The default battery lasts this many steps for each floor cell.
const STEPS_PER_FLOOR_CELL: u64 = 5;
const MAX_NUMBER: u32 = 1_000_000_000;

pub(crate) const BATTERY: Setting = Setting {
    key: "battery",
    default: "auto",
    words: &["auto", "unlimited"],
    form: Some(Form::Number { min: 0, max: MAX_NUMBER }),
    suggestions: &["100", "1000"],
};
pub(crate) const BAG: Setting = Setting {
    key: "bag",
    default: "25",
    words: &["unlimited"],
    form: Some(Form::Number { min: 1, max: MAX_NUMBER }),
    suggestions: &["10", "25", "50"],
};
pub(crate) const EMPTY_BAG: Setting = Setting {
    key: "empty-bag",
    default: "auto",
    words: &["auto", "manual", "stop"],
    form: None,
    suggestions: &[],
};
pub(crate) const CAT: Setting = Setting {
    key: "cat",
    default: "100",
    words: &["off"],
    form: Some(Form::Number { min: 1, max: MAX_NUMBER }),
    suggestions: &["30", "100", "300"],
};
pub(crate) const CAT_VISIT: Setting = Setting {
    key: "cat-visit",
    default: "24",
    words: &[],
    form: Some(Form::Number { min: 1, max: 10_000 }),
    suggestions: &["10", "24", "60"],
};
pub(crate) const DIRECTIONS: Setting =
    Setting { key: "directions", default: "8", words: &["8", "4"], form: None, suggestions: &[] };
pub(crate) const CLEANING: Setting = Setting {
    key: "cleaning",
    default: "auto",
    words: &["auto", "manual"],
    form: None,
    suggestions: &[],
};
pub(crate) const SIGHT: Setting = Setting {
    key: "sight",
    default: "all",
    words: &["all"],
    form: Some(Form::Number { min: 1, max: MAX_SIDE as u32 }),
    suggestions: &["1", "2", "4"],
};
pub(crate) const SIZE: Setting = Setting {
    key: "size",
    default: "8x7",
    words: &[],
    form: Some(Form::Size { min: 1, max: MAX_SIDE as u32 }),
    suggestions: &["8x7", "16x12", "40x30"],
};

/// The rules of the textbook's vacuum world.
pub(crate) const TEXTBOOK_RULES: [(&str, &str); 5] = [
    (DIRECTIONS.key, "4"),
    (CLEANING.key, "manual"),
    (CAT.key, "off"),
    (BAG.key, "unlimited"),
    (BATTERY.key, "unlimited"),
];

/// When the vacuum takes dirt from a cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Cleaning {
    #[default]
    OnEntry,
    ByAction,
}

/// What happens when the bag is full.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum FullBag {
    Auto,
    Manual,
    Stop,
}

/// The parsed settings. `None` means unlimited, or for `cat` that no cat visits.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Config {
    pub(crate) battery: Option<u64>,
    pub(crate) bag: Option<u64>,
    pub(crate) full_bag: FullBag,
    pub(crate) cat: Option<u32>,
    /// How many ticks the cat stays.
    pub(crate) cat_visit: u16,
    pub(crate) directions: Directions,
    pub(crate) cleaning: Cleaning,
    pub(crate) sight: Option<u16>,
}

impl Config {
    pub(crate) fn sees(&self, from: Cell, cell: Cell) -> bool {
        self.sight.is_none_or(|sight| from.chebyshev(cell) <= sight)
    }

    pub(crate) fn new(settings: &Settings, floor_cells: u64) -> Self {
        Self {
            battery: match settings.get(&BATTERY) {
                Value::Word("auto") => Some(STEPS_PER_FLOOR_CELL * floor_cells),
                _ => settings.number(&BATTERY).map(u64::from),
            },
            bag: settings.number(&BAG).map(u64::from),
            full_bag: match settings.get(&EMPTY_BAG) {
                Value::Word("manual") => FullBag::Manual,
                Value::Word("stop") => FullBag::Stop,
                _ => FullBag::Auto,
            },
            cat: settings.number(&CAT),
            cat_visit: settings.number(&CAT_VISIT).expect("a number") as u16,
            directions: match settings.get(&DIRECTIONS) {
                Value::Word("4") => Directions::Four,
                _ => Directions::Eight,
            },
            cleaning: match settings.get(&CLEANING) {
                Value::Word("manual") => Cleaning::ByAction,
                _ => Cleaning::OnEntry,
            },
            sight: settings.number(&SIGHT).map(|cells| cells as u16),
        }
    }
}
