//! Links that hold a level, a replay or a challenge.

use serde::Serialize;
use ts_rs::TS;

use super::board::Still;

/// Something to pass on, as a link or else as a file.
#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Shareable {
    /// What follows the page's address, or `null` if it is too long for a link.
    pub fragment: Option<String>,
    pub file_name: String,
    pub file_text: String,
}

/// What a link holds, to show before it is played.
#[derive(Serialize, TS)]
pub struct OpenedLink {
    pub kind: LinkKind,
    pub game: &'static str,
    pub title: String,
    pub about: String,
    pub still: Option<Still>,
    /// A level's name and text, for the editor.
    pub level: Option<(String, String)>,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum LinkKind {
    Level,
    InvalidLevel,
    Replay,
    Challenge,
}
