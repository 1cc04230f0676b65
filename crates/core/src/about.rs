//! The static description of a game: its id, levels, bots, settings and controls.

use crate::editor::Editor;
use crate::generator::Generator;
use crate::{Control, Cue, Setting, Settings, Texts};

/// A game's entry in the catalog.
///
/// `texts` must define these messages, where `ID` is the game's id: `ID-name` and `ID-blurb`;
/// `ID-bot-BOT` for each bot; `ID-label-KEY` and `ID-setting-KEY` for each setting;
/// `ID-outcome-OUTCOME` for each outcome; and `ID-level-NAME` for each level that has no title.
#[derive(Debug)]
pub struct About {
    pub id: &'static str,
    pub aliases: &'static [&'static str],
    /// The latest version of the rules. The game must play every version from 1 to this one.
    pub rules: u32,
    pub texts: Texts,
    /// SVG sheets with every sprite that its scenes name, a `cover`, and its map's islands.
    pub art: &'static [&'static str],
    /// The smallest cell size at which the art is still legible, in CSS pixels.
    pub legible_cell: u8,
    /// Maps an event's id to the sound and look that it gets.
    pub cue: fn(&str) -> Cue,
    pub levels: &'static [BuiltIn],
    pub generator: Generator,
    pub editor: Editor,
    pub campaign: Campaign,
    /// The most stars that a level gives.
    pub stars: u8,
    pub default_players: usize,
    /// The default step limit of a training episode, for a game that has no time limit.
    pub training_ticks: Option<u32>,
    pub bots: &'static [&'static str],
    /// The bot that fills a seat when the user names none.
    pub default_bot: &'static str,
    /// Set in games where a person steers a bot that otherwise plays by itself: that bot's name.
    pub guided_bot: Option<&'static str>,
    /// Source code for `new-bot`, as pairs of a file extension and its text.
    pub starters: &'static [(&'static str, &'static str)],
    pub settings: &'static [Setting],
    /// The keys of the settings that only affect how a level is made, not how it plays. They apply
    /// to seeded levels, and to those that the game [reshapes](crate::Game::reshape).
    pub level_settings: &'static [&'static str],
    /// Overrides the defaults of some settings, depending on how the level is played.
    pub presets: fn(PresetContext) -> Vec<(&'static str, String)>,
    pub controls: &'static [Control],
    /// Given a file's name and text, how likely it is to be this game's level. The highest wins.
    pub recognises: fn(&str, &str) -> u8,
    /// Which files of a folder are levels. With `None`, all that the game recognises are.
    pub folder: Option<FolderRule>,
}

impl About {
    /// Every setting at its default, under the latest rules.
    pub fn default_settings(&self) -> Settings {
        Settings::resolve(self.settings, []).expect("valid defaults").with_rules(self.rules)
    }
}

/// Embeds the calling crate's `starters` folder, for [`About::starters`].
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
    /// A function that writes a different level for each seed.
    Seeded(fn(u64, &Settings) -> String),
}

/// Consecutive built-in levels that the map shows together. Its name is the message
/// `GAME-world-ID`, and `--level ID` means all its levels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct World {
    pub id: &'static str,
    /// How many levels it has.
    pub levels: usize,
}

impl World {
    pub const fn new(id: &'static str, levels: usize) -> Self {
        Self { id, levels }
    }
}

/// A level with settings of its own, which the map offers beside the campaign. It earns no stars.
#[derive(Debug)]
#[non_exhaustive]
pub struct Mode {
    pub name: &'static str,
    pub text: &'static str,
    pub presets: &'static [(&'static str, &'static str)],
}

impl Mode {
    pub const fn new(
        name: &'static str,
        text: &'static str,
        presets: &'static [(&'static str, &'static str)],
    ) -> Self {
        Self { name, text, presets }
    }
}

/// How a game's built-in levels are unlocked and chained.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Campaign {
    /// Every level is open from the start.
    Open,
    /// A star unlocks the next level.
    Unlocking,
    /// As `Unlocking`, but each [`World`] is a campaign of its own: its first level is open, and
    /// its levels can be played back to back, with one total score and time.
    Continuous,
}

/// How a level is about to be played, for [`About::presets`].
#[derive(Clone, Copy, Debug)]
pub struct PresetContext {
    pub with_person: bool,
    /// The level's index in its world or folder, which has `stages` levels.
    pub stage: usize,
    pub stages: usize,
}

#[derive(Debug)]
pub struct FolderRule {
    /// Where to look when the folder itself holds no level.
    pub subfolder: &'static str,
    /// The accepted file names, as shown in error messages.
    pub pattern: &'static str,
    /// Maps a file's name to its position in the order of play, or to `None` if it is no level.
    pub place: fn(&str) -> Option<u64>,
}
