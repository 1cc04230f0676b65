//! The checks of an assignment that need its games: that each test can be measured, and that doing
//! nothing earns nothing.

use std::sync::Arc;

use baldosa_core::{Diagnostic, Diagnostics, Message, msg};
use serde_json::Value;

use crate::assignment::Test;
use crate::cases::Case;
use crate::condition::{Comparison, Measures};
use crate::game::GameTrial;
use crate::search::{ORDERS, SearchTrial};
use crate::{Assignment, Cases, Step};

impl Assignment {
    /// Reads an assignment, and tries it on the levels that students see.
    pub fn check(text: &str, found: &mut Diagnostics) -> Option<Arc<Self>> {
        let assignment = Arc::new(Self::read(text, found)?);
        let cases = Cases::new(assignment.clone(), assignment.seed, None)
            .map_err(|error| found.push(error))
            .ok()?;
        cases.check(found);
        (!found.has_errors()).then_some(assignment)
    }
}

impl Cases {
    pub fn check(&self, found: &mut Diagnostics) {
        for (step, (_, cases)) in self.steps().zip(&self.steps) {
            errors(step, cases).into_iter().for_each(|error| found.push(error));
        }
    }
}

fn errors(step: &Step, cases: &[Arc<Case>]) -> Vec<Diagnostic> {
    // A rival can lose by itself, so against one, a few games that a waiting program wins are luck.
    let mut lucky_games = if step.levels[0].source.game.is_per_seat { cases.len() / 2 } else { 0 };
    for case in cases {
        let (measures, passes) = do_nothing(step, case);
        let error = |(test, bound): (&Test, &Option<f64>)| {
            Some(
                Diagnostic::error("bad-test", error_in(test, *bound, &measures, step)?)
                    .at(test.span),
            )
        };
        let errors = Vec::from_iter(step.tests.iter().zip(&case.bounds).filter_map(error));
        if !errors.is_empty() {
            return errors;
        } else if passes && lucky_games > 0 {
            lucky_games -= 1;
        } else if passes {
            let message =
                msg!("course-idle-passes", level = case.config.source.title(), seed = case.seed);
            return vec![Diagnostic::error("idle-passes", message).at(step.span)];
        }
    }
    Vec::new()
}

/// The measures of a program that only waits or returns no moves, and whether it passes.
fn do_nothing(step: &Step, case: &Arc<Case>) -> (Measures, bool) {
    if case.graph.is_some() {
        let mut search = SearchTrial::new(case.clone(), "".into());
        let passes = search.on_answer(step, br#"{"path":[],"note":""}"#).is_ok();
        return (search.measures(), passes);
    }
    let mut game = GameTrial::new(case.clone(), "".into());
    game.idle(step);
    (game.measures(), game.fault_in_tests(step).is_none())
}

fn error_in(test: &Test, bound: Option<f64>, measures: &Measures, step: &Step) -> Option<Message> {
    let condition = &test.condition;
    let Some(value) = condition.value(measures).filter(|value| !value.is_object()) else {
        let known = measures.as_object().into_iter().flatten().map(|(name, _)| name.as_str());
        return Some(msg!(
            "course-unknown-measure",
            name = Message::excerpt(&condition.measure),
            known = Message::list(known)
        ));
    };
    let word = condition.word.as_deref().unwrap_or_default();
    let is_ordered = matches!(condition.comparison, Comparison::AtMost | Comparison::AtLeast);
    match value {
        Value::Array(_) if condition.measure == "order" => (is_ordered || !ORDERS.contains(&word))
            .then(|| msg!("wants-word", known = Message::list(ORDERS))),
        Value::Bool(_) | Value::String(_) | Value::Array(_) if is_ordered || bound.is_some() => {
            Some(msg!("course-not-a-number", name = condition.measure.as_str()))
        }
        _ if bound.is_none() && (is_ordered || value.is_number()) => {
            let known = match step.search {
                Some(_) => msg!("course-search-references"),
                None => Message::list(step.levels[0].source.game.about.bots.iter().copied()),
            };
            Some(msg!("course-unknown-reference", name = Message::excerpt(word), known = known))
        }
        _ => None,
    }
}
