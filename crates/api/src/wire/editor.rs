//! The level editor. The page holds the level's text, and sends all of it with each request.

use baldosa_core::editor::Choices;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::board::{Cell, Stack, Still};

/// A level that is being edited. It need not be valid.
#[derive(Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct Draft {
    pub game: String,
    pub name: String,
    pub text: String,
}

#[derive(Serialize, TS)]
pub struct DecodedFile {
    pub game: &'static str,
    pub text: String,
}

#[derive(Deserialize, TS)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields)]
pub struct PlaytestRequest {
    pub draft: Draft,
    /// With none, the game's default bot plays.
    pub people: usize,
    pub seats: Option<usize>,
    pub seed: Option<u64>,
}

#[derive(Deserialize, TS)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields)]
pub struct SurveyRequest {
    pub draft: Draft,
    #[serde(default)]
    pub choices: Choices,
    pub edit: Option<Edit>,
}

#[derive(Deserialize, TS)]
#[serde(untagged, deny_unknown_fields)]
pub enum Edit {
    // An `i8` covers every board that the editor takes, and keeps sums of cells from overflowing.
    Paint { tool: String, cells: Vec<[i8; 2]> },
    Set { key: String, value: String },
}

/// Everything that the editor shows of a draft.
#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Survey {
    pub text: String,
    pub still: Option<Still>,
    /// What the edit added to every cell's row and column, by moving the top or left edge.
    pub shift: Cell,
    pub is_valid: bool,
    pub faults: Vec<Diagnostic>,
    /// How many more diagnostics there are.
    pub omitted: usize,
    /// Its first tool erases.
    pub palette: Vec<Section>,
    pub settings: Vec<Section>,
    /// Why the edit was not made.
    pub refusal: Option<String>,
}

#[derive(Serialize, TS)]
pub struct Diagnostic {
    pub severity: Severity,
    pub message: String,
    pub spans: Vec<Span>,
    pub cells: Vec<Cell>,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum Severity {
    Error,
    Warning,
}

/// A line, a column and a length.
#[derive(Serialize, TS)]
pub struct Span(pub usize, pub usize, pub usize);

#[derive(Serialize, TS)]
pub struct Section {
    pub title: String,
    pub fields: Vec<Field>,
    pub tools: Vec<Tool>,
}

#[derive(Serialize, TS)]
pub struct Tool {
    pub id: String,
    pub name: String,
    pub about: Option<String>,
    pub icon: Stack,
    pub symbol: Option<char>,
    pub stamp: Vec<Cell>,
}

#[derive(Serialize, TS)]
pub struct Field {
    pub key: String,
    pub label: String,
    pub value: String,
    pub takes: FieldKind,
}

#[derive(Serialize, TS)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum FieldKind {
    Line,
    Flag,
    Number {
        min: u32,
        max: u32,
    },
    /// Each value, with its name.
    Word {
        words: Vec<(String, String)>,
    },
}

#[derive(Serialize, TS)]
pub struct Proof {
    pub holds: bool,
    pub lines: Vec<String>,
    pub lost: Option<LostGame>,
    /// The level's text with the suggested time limit and star scores, if that differs.
    pub tuned: Option<String>,
}

#[derive(Serialize, TS)]
pub struct LostGame {
    pub seats: usize,
    pub seed: u64,
}
