//! The typed description of a level, which the reader, the writer, the editor and the generator
//! share. It may describe an invalid level; checking it produces a `Level`.

use baldosa_core::{Grid, Message};

use crate::hazards::{HazardDef, HazardSetting};
use crate::piece::{PieceKind, Rack};
use crate::theme::Theme;

/// The version of the file format.
pub(super) const FORMAT: u32 = 1;
pub(super) const DEFAULT_MIN_CREW: usize = 2;
pub(crate) const MAX_SECONDS: u32 = 3600;
pub(crate) const MAX_STAR_SCORE: u32 = 1_000_000;
/// The keys under which a structure lists the symbols of its slots. The materials come first.
pub(crate) const SLOT_LISTS: [&str; 5] = ["wood", "brick", "metal", "heavy", "key"];

/// The contents of a level file. `docs/workshop-levels.md` describes each field.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct LevelSpec {
    pub(crate) name: BilingualText,
    pub(crate) hint: Option<BilingualText>,
    /// The number of the campaign level whose scoring applies.
    pub(crate) scoring: u8,
    pub(crate) theme: &'static Theme,
    pub(crate) seconds: u32,
    pub(crate) min_crew: usize,
    /// Whether the slots are shown on the floor.
    pub(crate) outline: bool,
    /// Whether prompts teach the keys.
    pub(crate) teach: bool,
    pub(crate) map: Grid<char>,
    /// The scores for two and three stars, for each crew size from `min_crew` up. May be empty.
    pub(crate) stars: Vec<[u32; 2]>,
    pub(crate) racks: Vec<Rack>,
    pub(crate) structures: Vec<StructureSpec>,
    /// The hazards whose settings the file gives. A hazard is also in the level, with its default
    /// settings, if one of its symbols is on the map.
    pub(crate) hazards: Vec<HazardSpec>,
}

impl LevelSpec {
    /// A level that has only a map, and the default for everything else.
    pub(crate) fn new(map: Grid<char>) -> Self {
        Self {
            name: BilingualText::default(),
            hint: None,
            scoring: 1,
            theme: &Theme::ALL[0],
            seconds: 1,
            min_crew: DEFAULT_MIN_CREW,
            outline: true,
            teach: false,
            map,
            stars: Vec::new(),
            racks: Vec::new(),
            structures: Vec::new(),
            hazards: Vec::new(),
        }
    }
}

/// A designer's text in English and Spanish.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct BilingualText {
    pub(crate) en: String,
    pub(crate) es: String,
}

impl BilingualText {
    pub(crate) fn new([en, es]: [&str; 2]) -> Self {
        Self { en: en.into(), es: es.into() }
    }

    pub(crate) fn message(&self) -> Message {
        Message::Bilingual { en: self.en.as_str().into(), es: self.es.as_str().into() }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct StructureSpec {
    pub(crate) name: BilingualText,
    pub(crate) site: u8,
    pub(crate) blueprint: Grid<char>,
    /// The symbols under each of [`SLOT_LISTS`].
    pub(crate) lists: [String; 5],
    /// The symbols of the slots that each stage reveals. Any others are shown from the start.
    pub(crate) stages: Vec<String>,
    /// How it moves when the level is won, if the file says.
    pub(crate) motion: Option<&'static str>,
}

/// Returns, for each of [`SLOT_LISTS`], whether a slot of this kind belongs in it.
pub(crate) fn listed_in(kind: PieceKind) -> [bool; 5] {
    SLOT_LISTS
        .map(|key| kind.words().into_iter().chain(kind.required_traits()).any(|word| word == key))
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct HazardSpec {
    pub(crate) def: &'static HazardDef,
    /// The keys and values of the settings that the level gives. The others have their defaults.
    pub(crate) settings: Vec<(&'static str, u32)>,
}

impl HazardSpec {
    pub(super) fn get(&self, setting: &HazardSetting) -> Option<u32> {
        self.settings.iter().find(|&&(key, _)| key == setting.key).map(|&(_, value)| value)
    }
}
