//! What a game says of itself before any level is loaded.

use crate::editor::Editor;
use crate::generator::Generator;
use crate::{Control, Cue, Setting, Settings, Texts};

/// A game's entry in the catalog.
///
/// Its texts hold `ID-name` and `ID-blurb`; `ID-bot-BOT`, `ID-label-KEY`, `ID-setting-KEY` and
/// `ID-outcome-OUTCOME` for each of those; and `ID-level-NAME` for a level that has no title.
#[derive(Debug)]
pub struct About {
    pub id: &'static str,
    pub aliases: &'static [&'static str],
    /// The version of the rules, which replays and rankings record.
    pub rules: u32,
    pub texts: Texts,
    /// SVG sheets with every sprite that its scenes name, a `cover`, and its map's islands.
    pub art: &'static [&'static str],
    /// The least side of a cell at which the art can be played by, in CSS pixels.
    pub legible_cell: u8,
    /// The kind of each event, by its id.
    pub cue: fn(&str) -> Cue,
    pub levels: &'static [BuiltIn],
    pub generator: Generator,
    pub editor: Editor,
    pub campaign: Campaign,
    /// The most stars that a level gives.
    pub stars: u8,
    pub default_players: usize,
    /// Where a learner's episode is cut short, in a game with no clock of its own.
    pub training_ticks: Option<u32>,
    pub bots: &'static [&'static str],
    /// The bot that plays when there is no screen.
    pub default_bot: &'static str,
    /// The bot that a person rides along with, in a game where people guide rather than drive.
    pub guided_bot: Option<&'static str>,
    /// Outside bots to start from, by the extension of their language.
    pub starters: &'static [(&'static str, &'static str)],
    pub settings: &'static [Setting],
    /// The keys of the settings that only shape seeded levels, and mean nothing to the rules.
    pub level_settings: &'static [&'static str],
    /// Settings whose default depends on the occasion.
    pub presets: fn(Occasion) -> Vec<(&'static str, String)>,
    pub controls: &'static [Control],
    /// How sure the game is that a file, given by name and text, is its own; the surest takes it.
    pub recognises: fn(&str, &str) -> u8,
    /// Which files of a folder are levels, if not all that the game recognises.
    pub folder: Option<FolderRule>,
}

/// The calling crate's `starters` folder, for [`About::starters`].
#[macro_export]
macro_rules! starters {
    () => {
        $crate::starters!("py" "bot.py", "mjs" "bot.mjs", "java" "Bot.java")
    };
    ($($extension:literal $file:literal),*) => {
        &[$(($extension, include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/starters/", $file)))),*]
    };
}

#[derive(Debug)]
pub struct BuiltIn {
    pub name: &'static str,
    pub text: LevelText,
}

impl BuiltIn {
    pub const fn fixed(name: &'static str, text: &'static str) -> Self {
        Self { name, text: LevelText::Fixed(text) }
    }
}

#[derive(Clone, Copy, Debug)]
pub enum LevelText {
    Fixed(&'static str),
    /// Written anew for each seed.
    Seeded(fn(u64, &Settings) -> String),
}

/// How a game's levels hang together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Campaign {
    /// Every level is open from the start.
    Open,
    /// A star unlocks the next level.
    Unlocking,
    /// As `Unlocking`, and the levels can be played in one go, for one score and one clock.
    Continuous,
}

/// The circumstances in which a level is played.
#[derive(Clone, Copy, Debug)]
pub struct Occasion {
    pub with_person: bool,
    /// The level's place, from 0, among the `stages` levels that it came with.
    pub stage: usize,
    pub stages: usize,
}

#[derive(Debug)]
pub struct FolderRule {
    /// Where to look when the folder itself holds no level.
    pub subfolder: &'static str,
    /// The names that count, for people to read.
    pub pattern: &'static str,
    /// A file's place in the order of play, if its name makes it a level.
    pub place: fn(&str) -> Option<u64>,
}
