//! The game's entry in the catalog.

use baldosa_core::editor::{Choices, Editor, Section, Tool, Toolbox};
use baldosa_core::generator::Generator;
use baldosa_core::{About, BuiltIn, Campaign, Control, Cue, Form, Setting, art, msg, texts};

use crate::MAX_PLAYERS;
use crate::level::{self, SIZE};
use crate::view::{COIN, FLOOR};

const BLANK: &str =
    "........\n........\n........\n........\n........\n........\n........\n........\n";
const RING: &str =
    "........\n...$$...\n..$..$..\n.$....$.\n.$....$.\n..$..$..\n...$$...\n........\n";

/// Its default is how long every game lasted before the setting was added.
pub(crate) const TICKS: Setting = Setting {
    key: "ticks",
    default: "200",
    words: &[],
    form: Some(Form::Number { min: 1, max: 1000 }),
    suggestions: &["100", "200"],
};

pub(crate) const ABOUT: About = About {
    id: "coins",
    aliases: &["monedas"],
    rules: 2,
    texts: texts!(),
    art: art!("coins"),
    legible_cell: 10,
    cue: |_| Cue::Gain,
    levels: &[BuiltIn::fixed("ring", RING)],
    generator: Generator { write: level::generate, players: 1..=MAX_PLAYERS, largest: [SIZE; 5] },
    editor: Editor { extension: "txt", blank: BLANK, grows: false, toolbox, edit: level::edit },
    campaign: Campaign::Open,
    stars: 1,
    default_players: 1,
    training_ticks: None,
    bots: &["random", "nearest"],
    default_bot: "nearest",
    guided_bot: None,
    starters: &[],
    settings: &[TICKS],
    level_settings: &[],
    presets: |_| Vec::new(),
    controls: &[Control::UP, Control::LEFT, Control::DOWN, Control::RIGHT],
    recognises: |_, text| if text.starts_with(['.', '$']) { 2 } else { 0 },
    folder: None,
};

fn toolbox(_: &str, _: &Choices) -> Toolbox {
    let tools = [
        Tool::new("floor", msg!("coins-floor"), FLOOR.sprites),
        Tool::new("coin", msg!("coins-coin"), FLOOR.sprites.extended(COIN.sprites)),
    ];
    Toolbox { palette: vec![Section::of_tools(msg!("edit-ground"), tools)], settings: Vec::new() }
}
