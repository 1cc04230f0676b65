//! The game's entry in the catalog: its arenas, settings, bots and keys.

use baldosa_core::generator::Generator;
use baldosa_core::{About, BuiltIn, Campaign, Control, Cue, Form, Setting, World, art, texts};

use super::arena::{SIDES, drawing};
use super::{MAX_SNAKES, bots, editor, generator, position};

pub(super) const ID: &str = "snake-versus";
pub(super) const ALIAS: &str = "viboritas";
pub(super) const STANDARD: &str = include_str!("arenas/standard.txt");

macro_rules! arenas {
    ($($name:literal)*) => {
        &[$(BuiltIn::fixed($name, include_str!(concat!("arenas/", $name, ".txt")))),*]
    };
}

const LEVELS: &[BuiltIn] =
    arenas!("standard" "pillars" "crossroads" "pinwheel" "ring" "lanes" "courtyard");
pub(super) const WORLDS: &[World] = &[World::new("arenas", LEVELS.len())];

pub(super) const ROUNDS: Setting = Setting {
    key: "rounds",
    default: "1",
    words: &[],
    form: Some(Form::Number { min: 1, max: 25 }),
    suggestions: &["1", "3", "5", "7"],
};

pub(super) const PACE: Setting = Setting {
    key: "pace",
    default: "4",
    words: &[],
    form: Some(Form::Number { min: 1, max: 30 }),
    suggestions: &["2", "3", "4", "6", "8"],
};

pub(super) const SIZE: Setting = Setting {
    key: "size",
    default: "11x11",
    words: &[],
    form: Some(Form::Size { min: *SIDES.start() as u32, max: *SIDES.end() as u32 }),
    suggestions: &["7x7", "11x11", "15x15", "19x19"],
};

pub(super) const SHRINK: Setting = Setting {
    key: "shrink",
    default: "off",
    words: &["off"],
    form: Some(Form::Number { min: 1, max: 250 }),
    suggestions: &["10", "25"],
};

pub(super) const ABOUT: About = About {
    id: ID,
    aliases: &[ALIAS],
    rules: 1,
    texts: texts!(),
    art: art!("food", "garden", "island", "marks", "snake", "versus"),
    legible_cell: 10,
    cue: |event| if event == position::ATE { Cue::Gain } else { Cue::Mishap },
    levels: LEVELS,
    generator: Generator {
        write: generator::write,
        players: 2..=MAX_SNAKES,
        largest: generator::SIZES,
    },
    editor: editor::EDITOR,
    campaign: Campaign::Open,
    stars: 1,
    default_players: 2,
    training_ticks: None,
    bots: bots::NAMES,
    default_bot: "flood-fill",
    guided_bot: None,
    starters: baldosa_core::starters!("py" "versus/bot.py", "mjs" "versus/bot.mjs", "java" "versus/Bot.java"),
    settings: &[ROUNDS, PACE, SIZE, SHRINK],
    level_settings: &[SIZE.key],
    presets: |context| Vec::from_iter(context.with_person.then(|| (ROUNDS.key, "5".to_owned()))),
    controls: &[Control::UP, Control::LEFT, Control::DOWN, Control::RIGHT],
    // It also plays Snake's files, which have no signature.
    recognises: |_, text| if drawing::name_line(text).is_some() { 4 } else { 1 },
    folder: None,
};
