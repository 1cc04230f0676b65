//! Workshop's entry in the catalog: its levels, settings and keys.

use baldosa_core::Key::{Char, Enter, Space, Tab};
use baldosa_core::generator::Generator;
use baldosa_core::text::is_blank;
use baldosa_core::{About, BuiltIn, Campaign, Control, Setting, art, texts};

use crate::action::Action;

pub(crate) const PACE: Setting = Setting {
    key: "pace",
    default: "normal",
    words: &["normal", "slow"],
    form: None,
    suggestions: &[],
};
pub(crate) const TIME: Setting = Setting {
    key: "time",
    default: "normal",
    words: &["normal", "double"],
    form: None,
    suggestions: &[],
};
pub(crate) const STARTS: Setting = Setting {
    key: "starts",
    default: "fixed",
    words: &["fixed", "random"],
    form: None,
    suggestions: &[],
};

macro_rules! levels {
    ($($number:literal)*) => {
        &[$(BuiltIn::fixed(stringify!($number), include_str!(concat!("levels/", $number, ".toml")))),*]
    };
}

pub(crate) const ABOUT: About = About {
    id: "workshop",
    aliases: &["taller"],
    rules: 2,
    texts: texts!(),
    art: art!(
        "cover",
        "crew",
        "fittings",
        "hazards/creatures",
        "hazards/doors",
        "hazards/fire",
        "hazards/ice",
        "hazards/machines",
        "hazards/signs",
        "hazards/tools",
        "miniatures",
        "pieces",
        "scenes/cave",
        "scenes/common",
        "scenes/desert",
        "scenes/factory",
        "scenes/forest",
        "scenes/foundry",
        "scenes/glacier",
        "scenes/vault",
        "scenes/village",
        "scenes/volcano"
    ),
    legible_cell: 18,
    cue: crate::event::cue,
    levels: levels!(1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 23 24 25 26 27),
    generator: Generator {
        write: crate::generator::write,
        players: 2..=crate::limits::MAX_CREW,
        largest: crate::generator::LARGEST,
    },
    editor: crate::editor::EDITOR,
    campaign: Campaign::Unlocking,
    stars: 3,
    default_players: 2,
    training_ticks: None,
    bots: &["crew", "mate", "novice", "idle", "random"],
    default_bot: "crew",
    guided_bot: None,
    starters: baldosa_core::starters!(),
    settings: &[PACE, TIME, STARTS],
    level_settings: &[],
    presets: |_| Vec::new(),
    controls: &[
        Control::UP,
        Control::LEFT,
        Control::DOWN,
        Control::RIGHT,
        Control::new(Action::Use.name(), "workshop-key-use", [&[Space], &[Enter]]),
        Control::new(Action::Rotate.name(), "workshop-key-rotate", [&[Char('r')], &[Char('l')]]),
        Control::new(Action::Mirror.name(), "workshop-key-mirror", [&[Char('f')], &[Char('k')]]),
        Control::new(Action::Throw.name(), "workshop-key-throw", [&[Char('t')], &[Char('j')]]),
        Control::new(Action::Call.name(), "workshop-key-call", [&[Char('c')], &[Char('m')]]),
        Control::new(Control::SWAP, "workshop-key-swap", [&[Tab], &[]]),
    ],
    recognises: |name, text| if has_extension(name) || has_level_keys(text) { 3 } else { 0 },
    folder: None,
};

fn has_extension(file_name: &str) -> bool {
    // Notepad adds `.txt` to any name.
    file_name.to_ascii_lowercase().trim_end_matches(".txt").ends_with(".toml")
}

/// Whether the text has two keys or tables that only a Workshop level has. It need not be valid TOML.
fn has_level_keys(text: &str) -> bool {
    const KEYS: [&str; 8] = [
        "format=",
        "name={",
        "scoring=",
        "min_crew=",
        "map=",
        "blueprint=",
        "[racks]",
        "[[structure]]",
    ];
    let begins_with = |line: &str, key: &str| {
        line.chars().filter(|&c| !is_blank(c)).take(key.len()).eq(key.chars())
    };
    KEYS.iter().filter(|key| text.lines().any(|line| begins_with(line, key))).count() >= 2
}
