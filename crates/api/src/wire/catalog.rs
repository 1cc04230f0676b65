//! The games, their levels, controls and settings.

use std::collections::BTreeMap;

use serde::Serialize;
use ts_rs::TS;

use super::board::Still;

/// The answer to any request that cannot be carried out.
#[derive(Serialize, TS)]
pub struct Failure {
    pub error: String,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Catalog {
    pub games: Vec<Game>,
    /// The page's own texts, with `{name}` where each argument goes.
    pub words: BTreeMap<&'static str, String>,
    pub hosting: Hosting,
    /// The link for other devices, if they may join.
    pub link: Option<String>,
    pub longest_name: usize,
    pub replay_bytes: usize,
    pub draft_bytes: usize,
    pub backup_bytes: usize,
    pub longest_file_name: usize,
    /// Why nothing can be saved, if so.
    pub problem: Option<String>,
}

/// Where the engine runs.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Hosting {
    /// In the browser itself.
    Site,
    /// In a server for this machine alone.
    PrivateServer,
    /// In a server that lets in whoever has its link.
    SharedServer,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Game {
    pub id: &'static str,
    pub name: String,
    pub blurb: String,
    pub stars: u8,
    pub legible_cell: u8,
    /// Whether the levels of a world can be played as one campaign, for one score.
    pub in_one_go: bool,
    pub seats: usize,
    /// Whether the seats play against each other.
    pub has_rivals: bool,
    /// Whether a person steers a bot that otherwise plays by itself.
    pub is_guided: bool,
    /// The usual bot when nobody plays, and when a person does.
    pub usual_bots: [&'static str; 2],
    pub bots: Vec<Bot>,
    pub levels: Vec<Level>,
    pub worlds: Vec<World>,
    pub modes: Vec<Level>,
    /// One for each difficulty.
    pub generated: Vec<Level>,
    pub editor: Editor,
    pub controls: Vec<Control>,
    pub settings: Vec<Setting>,
}

#[derive(Serialize, TS)]
pub struct Bot {
    pub name: String,
    pub label: String,
    pub about: String,
}

#[derive(Serialize, TS)]
pub struct Level {
    pub name: String,
    pub title: String,
    /// The fewest and the most players.
    pub seats: [usize; 2],
    pub region: Option<String>,
    pub island: &'static str,
}

#[derive(Serialize, TS)]
pub struct World {
    pub name: String,
    /// The index of its first level, and of the one after its last.
    pub levels: [usize; 2],
}

/// Today's level, and how the players here have done on daily levels.
#[derive(Serialize, TS)]
pub struct Daily {
    pub level: Level,
    pub stars: u8,
    /// As a phrase, if there is a streak.
    pub streak: Option<String>,
}

#[derive(Serialize, TS)]
pub struct Editor {
    pub extension: &'static str,
    pub blank: &'static str,
    pub grows: bool,
}

#[derive(Serialize, TS)]
pub struct Control {
    pub id: &'static str,
    pub label: String,
    /// The keys of each person who may share a keyboard.
    pub keys: Vec<Vec<String>>,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Setting {
    pub key: &'static str,
    pub label: String,
    pub about: String,
    /// Each value, with its name.
    pub values: Vec<(&'static str, String)>,
    pub shapes_level: bool,
}

/// A level as it starts.
#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Preview {
    #[serde(flatten)]
    pub still: Still,
    /// The name of each setting's value when a person plays and chooses none.
    pub usual: BTreeMap<&'static str, String>,
    /// For each number of seats from the fewest, what each star asks for.
    pub star_goals: Vec<Vec<String>>,
    pub is_seeded: bool,
    /// Whether the settings that shape a level apply to this one.
    pub takes_level_settings: bool,
    pub text: String,
}
