//! The puzzle's entry in the catalog: its rooms, art and keys.

use baldosa_core::generator::Generator;
use baldosa_core::{About, BuiltIn, Campaign, Control, Key, LevelText, Message, art, msg};

use super::rules::Action;
use super::{bots, editor, generator};
use crate::about::{ABOUT as SIMULATION, moves_and};

macro_rules! rooms {
    ($($name:literal),* $(,)?) => {
        &[$(BuiltIn::fixed($name, include_str!(concat!("rooms/", $name, ".txt")))),*]
    };
}

pub(super) const ABOUT: About = About {
    id: "vacuum-puzzle",
    aliases: &["acertijos"],
    rules: 1,
    texts: SIMULATION.texts,
    art: art!("actors", "dirt", "furniture", "house", "island", "puzzle"),
    legible_cell: 20,
    cue: SIMULATION.cue,
    levels: rooms![
        "first-sweep",
        "diagonals",
        "short-side",
        "double-pass",
        "corners",
        "dead-ends",
        "table",
        "way-back",
        "stain",
        "three-rooms",
        "two-doors",
        "whole-house",
    ],
    generator: Generator { write: generator::write, players: 1..=1, largest: generator::SIZES },
    editor: editor::EDITOR,
    campaign: Campaign::Unlocking,
    stars: 3,
    default_players: 1,
    training_ticks: Some(500),
    bots: bots::NAMES,
    default_bot: bots::SOLVER,
    guided_bot: None,
    // An external bot gets the simulation's view, so the same programs play both games.
    starters: SIMULATION.starters,
    settings: &[],
    level_settings: &[],
    presets: |_| Vec::new(),
    controls: &moves_and([
        Control::new(
            Action::UNDO_ID,
            "vacuum-puzzle-key-undo",
            [&[Key::Char('z')], &[Key::Char('0')]],
        ),
        Control::new(Action::RESTART_ID, "vacuum-puzzle-key-restart", [&[Key::Char('r')], &[]]),
        Control::new(Control::PICK, "vacuum-key-pick", [&[Key::Enter], &[]]),
    ]),
    // A room's file is the simulation's level, unless the user names this game.
    recognises: |_, text| crate::room::looks_like_a_room(text).into(),
    folder: None,
};

/// What a built-in room teaches. A copy that has been edited has no lesson.
pub(super) fn lesson(text: &str) -> Option<Message> {
    let is_it = |room: &&BuiltIn| matches!(room.text, LevelText::Fixed(own) if own == text);
    let name = ABOUT.levels.iter().find(is_it)?.name;
    Some(msg!(format!("vacuum-puzzle-lesson-{name}")))
}
