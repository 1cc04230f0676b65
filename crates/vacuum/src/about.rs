//! The vacuum's entry in the catalog: its rooms, settings and keys.

use baldosa_core::generator::Generator;
use baldosa_core::{
    About, BuiltIn, Campaign, Cell, Control, Cue, Form, Key, LevelText, Rng, Setting, Settings,
    Stream, Value, art, texts,
};

use crate::room::{self, MAX_SIDE};

/// How many times the default battery covers the floor.
const FLOORS_IN_A_BATTERY: u64 = 5;
const MOST: u32 = 1_000_000_000;

const BATTERY: Setting = Setting {
    key: "battery",
    default: "auto",
    words: &["auto", "unlimited"],
    form: Some(Form::Number { min: 0, max: MOST }),
    suggestions: &["100", "1000"],
};
const BAG: Setting = Setting {
    key: "bag",
    default: "25",
    words: &["unlimited"],
    form: Some(Form::Number { min: 1, max: MOST }),
    suggestions: &["10", "25", "50"],
};
const EMPTY_BAG: Setting = Setting {
    key: "empty-bag",
    default: "auto",
    words: &["auto", "manual", "stop"],
    form: None,
    suggestions: &[],
};
const CAT: Setting = Setting {
    key: "cat",
    default: "100",
    words: &["off"],
    form: Some(Form::Number { min: 1, max: MOST }),
    suggestions: &["30", "100", "300"],
};
const SIGHT: Setting = Setting {
    key: "sight",
    default: "all",
    words: &["all"],
    form: Some(Form::Number { min: 1, max: MAX_SIDE as u32 }),
    suggestions: &["1", "2", "4"],
};
const SIZE: Setting = Setting {
    key: "size",
    default: "8x7",
    words: &[],
    form: Some(Form::Size { min: 1, max: MAX_SIDE as u32 }),
    suggestions: &["8x7", "16x12", "40x30"],
};

/// Hands the driving to the next bot, or to the person.
pub(crate) const SWITCH: &str = "switch";

pub(crate) const ABOUT: About = About {
    id: "vacuum",
    aliases: &["aspiradora"],
    rules: 1,
    texts: texts!(),
    art: art!("actors", "cover", "dirt", "furniture", "house", "island"),
    legible_cell: 12,
    cue: |event| match event {
        "vacuum-cleaned" => Cue::Gain,
        "vacuum-bag-emptied" => Cue::Whoosh,
        _ => Cue::Notice,
    },
    levels: &[
        BuiltIn::fixed("classic", include_str!("rooms/classic.txt")),
        BuiltIn { name: "random", text: LevelText::Seeded(random_room) },
        BuiltIn::fixed("studio", include_str!("rooms/studio.txt")),
        BuiltIn::fixed("flat", include_str!("rooms/flat.txt")),
        BuiltIn::fixed("house", include_str!("rooms/house.txt")),
    ],
    generator: Generator { write: room::home::write, players: 1..=1, largest: room::home::LARGEST },
    editor: crate::editor::EDITOR,
    campaign: Campaign::Open,
    stars: 1,
    default_players: 1,
    training_ticks: Some(5000),
    bots: &["random", "dirtiest", "nearest", "planner"],
    default_bot: "planner",
    guided_bot: Some("random"),
    starters: baldosa_core::starters!(),
    settings: &[BATTERY, BAG, EMPTY_BAG, CAT, SIGHT, SIZE],
    level_settings: &[SIZE.key],
    presets: |context| {
        Vec::from_iter(context.with_person.then(|| (EMPTY_BAG.key, "manual".to_owned())))
    },
    controls: {
        use Key::{Char, Down, Left, Right, Up};
        &[
            Control { keys: [&[Char('w')], &[Up, Char('8')]], ..Control::UP },
            Control { keys: [&[Char('a')], &[Left, Char('4')]], ..Control::LEFT },
            Control { keys: [&[Char('s')], &[Down, Char('2')]], ..Control::DOWN },
            Control { keys: [&[Char('d')], &[Right, Char('6')]], ..Control::RIGHT },
            Control::new("up-left", "vacuum-key-diagonal", [&[Char('y')], &[Char('7')]]),
            Control::new("up-right", "vacuum-key-diagonal", [&[Char('u')], &[Char('9')]]),
            Control::new("down-left", "vacuum-key-diagonal", [&[Char('b')], &[Char('1')]]),
            Control::new("down-right", "vacuum-key-diagonal", [&[Char('n')], &[Char('3')]]),
            Control::new("empty", "vacuum-key-empty", [&[Char('e'), Key::Space], &[]]),
            Control::new(Control::PICK, "vacuum-key-pick", [&[Key::Enter], &[]]),
            Control::new(SWITCH, "vacuum-key-switch", [&[Key::Tab], &[]]),
        ]
    },
    recognises: |_, text| if room::looks_like_one(text) { 2 } else { 0 },
    folder: None,
};

fn random_room(seed: u64, settings: &Settings) -> String {
    let Value::Size(size) = settings.get(&SIZE) else { unreachable!("size has no words") };
    room::random(size, &mut Rng::new(seed, Stream::Level)).to_string()
}

/// What a full bag leads to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum FullBag {
    Auto,
    Manual,
    Stop,
}

/// The settings, as the rules use them. `None` is unlimited, or no cat.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Setup {
    pub(crate) battery: Option<u64>,
    pub(crate) bag: Option<u64>,
    pub(crate) full_bag: FullBag,
    pub(crate) cat: Option<u32>,
    pub(crate) sight: Option<u16>,
}

impl Setup {
    pub(crate) fn sees(&self, from: Cell, cell: Cell) -> bool {
        self.sight.is_none_or(|sight| from.chebyshev(cell) <= sight)
    }
    pub(crate) fn new(settings: &Settings, floor_cells: u64) -> Self {
        Self {
            battery: match settings.get(&BATTERY) {
                Value::Word("auto") => Some(FLOORS_IN_A_BATTERY * floor_cells),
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
