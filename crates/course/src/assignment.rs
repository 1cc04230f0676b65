//! An assignment, once its file has been read. `docs/assignments.md` describes the file.

use std::time::Duration;

use baldosa_arcade::search_space::SearchRules;
use baldosa_arcade::{GameEntry, MatchConfig};
use baldosa_core::{Language, Span};

use crate::condition::Condition;

pub struct Assignment {
    pub id: String,
    pub game: GameEntry,
    pub title: Wording,
    /// The file that it was read from.
    pub text: String,
    pub steps: Vec<Step>,
    /// The seed of the levels that students see.
    pub seed: u64,
    /// In Markdown.
    pub(crate) intro: Wording,
    /// By language.
    pub(crate) starters: [Option<String>; 3],
}

pub struct Step {
    pub id: String,
    pub title: Wording,
    pub points: u32,
    /// The function of the student's file that it calls.
    pub function: String,
    /// In Markdown.
    pub(crate) text: Wording,
    /// The student's program has the first seat.
    pub(crate) levels: Vec<MatchConfig>,
    /// How many games are played on each level.
    pub(crate) seeds: u32,
    /// How many games must pass for all the points.
    pub(crate) needed: u32,
    pub(crate) max_ticks: u64,
    /// The CPU time for each game.
    pub(crate) time: Duration,
    pub(crate) search: Option<Search>,
    pub(crate) tests: Vec<Test>,
    pub(crate) span: Span,
}

/// In such a step the function gets a problem, and returns a path.
#[derive(Clone, Copy)]
pub(crate) struct Search {
    pub(crate) rules: SearchRules,
    /// Whether a state tells its position and its dirt, as a heuristic needs.
    pub(crate) shows_states: bool,
    /// The search is stopped once it has expanded this many times as many nodes as there are states.
    pub(crate) patience: u32,
}

pub(crate) struct Test {
    pub(crate) condition: Condition,
    pub(crate) advice: Option<Wording>,
    /// Whether one game that fails it costs all the points of the step.
    pub(crate) is_strict: bool,
    pub(crate) span: Span,
}

/// A teacher's text, in both languages.
#[derive(Clone, Default)]
pub struct Wording {
    pub(crate) en: String,
    pub(crate) es: String,
}

impl Wording {
    pub fn get(&self, language: Language) -> &str {
        match language {
            Language::English => &self.en,
            Language::Spanish => &self.es,
        }
    }
}

impl Assignment {
    pub fn points(&self) -> u32 {
        self.steps.iter().map(|step| step.points).sum()
    }
}

impl Step {
    pub fn games(&self) -> u32 {
        self.levels.len() as u32 * self.seeds
    }
}
