//! The game's settings: how users write them, and the values that the rules use.

use baldosa_core::{Cell, Form, Setting, Settings, Value};

use crate::room::MAX_SIDE;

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
            sight: settings.number(&SIGHT).map(|cells| cells as u16),
        }
    }
}
