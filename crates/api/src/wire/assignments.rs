//! Assignments in the page. The page runs the student's code, and the engine grades its answers.

use std::collections::BTreeMap;

use baldosa_arcade::external::SourceLanguage;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

#[derive(Serialize, TS)]
pub struct AssignmentListing {
    pub id: String,
    pub game: &'static str,
    pub title: String,
    pub steps: Vec<String>,
}

#[derive(Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct HandoutRequest {
    /// A built-in assignment's id, or else the text of a teacher's file.
    pub assignment: String,
    #[ts(type = "\"python\" | \"javascript\"")]
    pub language: SourceLanguage,
}

#[derive(Serialize, TS)]
pub struct Handout {
    pub id: String,
    pub game: &'static str,
    pub title: String,
    pub intro: Vec<Node>,
    pub steps: Vec<HandoutStep>,
    pub file: &'static str,
    pub starter: String,
    /// The texts of the runner and the library, by their files' names.
    pub runner: BTreeMap<&'static str, &'static str>,
}

#[derive(Serialize, TS)]
pub struct HandoutStep {
    pub id: String,
    pub title: String,
    pub points: u32,
    pub text: Vec<Node>,
}

/// Formatted text: a string, or an HTML element with no attributes.
#[derive(Debug, PartialEq, Serialize, TS)]
#[serde(untagged)]
pub enum Node {
    Text(String),
    Element { tag: &'static str, children: Vec<Node> },
}

/// Begins to grade one step.
#[derive(Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct CheckRequest {
    /// As in a request for a handout.
    pub assignment: String,
    pub step: String,
    #[ts(type = "\"python\" | \"javascript\"")]
    pub language: SourceLanguage,
}

#[derive(Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct CheckAnswer {
    pub check: u64,
    pub answer: Answer,
}

#[derive(Deserialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum Answer {
    /// One for a tick. A search has one for each state that it expanded, and then its path.
    Lines(Vec<String>),
    Timeout,
    /// The worker has stopped, with this error.
    Crash(String),
}

#[derive(Serialize, TS)]
#[serde(untagged)]
pub enum CheckState {
    Asking { check: u64, prompt: CheckPrompt },
    Done { result: StepResult },
}

#[derive(Serialize, TS)]
pub struct CheckPrompt {
    pub line: String,
    /// The index of the game among its step's, and how many those are.
    pub game: usize,
    pub games: usize,
    /// If the line begins a game, its CPU time on the command line.
    pub seconds: Option<u64>,
    pub search: Option<SearchAnswers>,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct SearchAnswers {
    /// The answer to expanding each state, by its id.
    pub successors: Vec<String>,
    pub most_nodes: usize,
}

#[derive(Serialize, TS)]
pub struct StepResult {
    pub mark: f64,
    pub passed: u32,
    pub games: u32,
    pub failure: Option<StepFailure>,
    /// The file of the smallest game that failed, or else of the smallest of all, and its index.
    pub replay: Option<String>,
    pub game: usize,
}

#[derive(Serialize, TS)]
pub struct StepFailure {
    pub message: String,
    pub advice: Option<String>,
    pub place: String,
    pub tick: Option<u64>,
    pub log: Vec<String>,
}
