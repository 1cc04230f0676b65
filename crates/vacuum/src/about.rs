//! The vacuum's entry in the catalog: its rooms, settings and keys.

use baldosa_core::generator::Generator;
use baldosa_core::{
    About, BuiltIn, Campaign, Control, Key, LevelText, Rng, Settings, Stream, Value, art, texts,
};

use crate::generator::{home, random};
use crate::guide::Command;
use crate::rules::Action;
use crate::settings::{BAG, BATTERY, CAT, CAT_VISIT, CLEANING, DIRECTIONS, EMPTY_BAG, SIGHT, SIZE};
use crate::{bots, room};

pub(crate) const CLASSIC: &str = include_str!("rooms/classic.txt");

/// The eight directions, which both games have on the same keys, and then a game's own controls.
pub(crate) const fn moves_and([first, second, third]: [Control; 3]) -> [Control; 11] {
    use Key::{Char, Down, Left, Right, Up};
    [
        Control { keys: [&[Char('w')], &[Up, Char('8')]], ..Control::UP },
        Control { keys: [&[Char('a')], &[Left, Char('4')]], ..Control::LEFT },
        Control { keys: [&[Char('s')], &[Down, Char('2')]], ..Control::DOWN },
        Control { keys: [&[Char('d')], &[Right, Char('6')]], ..Control::RIGHT },
        Control::new("up-left", "vacuum-key-diagonal", [&[Char('y')], &[Char('7')]]),
        Control::new("up-right", "vacuum-key-diagonal", [&[Char('u')], &[Char('9')]]),
        Control::new("down-left", "vacuum-key-diagonal", [&[Char('b')], &[Char('1')]]),
        Control::new("down-right", "vacuum-key-diagonal", [&[Char('n')], &[Char('3')]]),
        first,
        second,
        third,
    ]
}

pub(crate) const ABOUT: About = About {
    id: "vacuum",
    aliases: &["aspiradora"],
    rules: 1,
    texts: texts!(),
    art: art!("actors", "cover", "dirt", "furniture", "house", "island"),
    legible_cell: 12,
    cue: crate::event::cue,
    levels: &[
        BuiltIn::fixed("classic", CLASSIC),
        BuiltIn { name: "random", text: LevelText::Seeded(random_room) },
        BuiltIn::fixed("studio", include_str!("rooms/studio.txt")),
        BuiltIn::fixed("flat", include_str!("rooms/flat.txt")),
        BuiltIn::fixed("house", include_str!("rooms/house.txt")),
    ],
    generator: Generator { write: home::write, players: 1..=1, largest: home::LARGEST },
    editor: crate::editor::EDITOR,
    campaign: Campaign::Open,
    stars: 1,
    default_players: 1,
    training_ticks: Some(5000),
    bots: bots::NAMES,
    default_bot: "planner",
    guided_bot: Some("random"),
    starters: baldosa_core::starters!(),
    settings: &[BATTERY, BAG, EMPTY_BAG, CAT, SIGHT, SIZE, CAT_VISIT, DIRECTIONS, CLEANING],
    level_settings: &[SIZE.key],
    presets: |context| {
        Vec::from_iter(context.with_person.then(|| (EMPTY_BAG.key, "manual".to_owned())))
    },
    controls: &moves_and([
        Control::new(Action::EMPTY_ID, "vacuum-key-empty", [&[Key::Char('e'), Key::Space], &[]]),
        Control::new(Control::PICK, "vacuum-key-pick", [&[Key::Enter], &[]]),
        Control::new(Command::SWITCH_ID, "vacuum-key-switch", [&[Key::Tab], &[]]),
    ]),
    recognises: |_, text| if room::looks_like_a_room(text) { 2 } else { 0 },
    folder: None,
};

fn random_room(seed: u64, settings: &Settings) -> String {
    let Value::Size(size) = settings.get(&SIZE) else { unreachable!("size has no words") };
    random::random(size, &mut Rng::new(seed, Stream::Level)).to_string()
}
