//! How one game went: whether it passes its step's tests, and if not, why.

use baldosa_arcade::{Level, Match, Replay};
use baldosa_core::{Message, msg};
use serde_json::Value;

use crate::Step;
use crate::cases::Case;
use crate::condition::{Comparison, Condition, Measures};
use crate::error_advice::Advice;
use crate::game::SEAT;

/// The measures that have a name in each language. Any other is called as the file calls it.
const NAMED_MEASURES: [&str; 16] = [
    "ticks",
    "score",
    "stars",
    "steps",
    "bumps",
    "dirt_left",
    "dirt_collected",
    "bags_emptied",
    "ticks_to_dirtiest",
    "eaten",
    "length",
    "moves",
    "cost",
    "nodes",
    "repeats",
    "sheet.wrong_placements",
];

pub(crate) struct Verdict {
    pub(crate) fault: Option<Fault>,
    pub(crate) replay: Replay,
    pub(crate) seed: u64,
    pub(crate) level: Level,
    /// The cells of its board, and then its ticks.
    pub(crate) size: (usize, u64),
    /// The program's last prints, which are safe to show. An item may have several lines.
    pub(crate) prints: Vec<String>,
}

#[derive(Clone)]
pub(crate) struct Fault {
    /// A name for scripts: the test's condition, or a word such as `error`.
    pub(crate) cause: String,
    pub(crate) message: Message,
    /// The index of the test that failed.
    pub(crate) test: Option<usize>,
    /// Our own advice on an error. A test has the teacher's.
    pub(crate) advice: Option<Advice>,
    /// The program's traceback.
    pub(crate) log: String,
    /// Whether the program cannot go on, which ends its step.
    pub(crate) is_fatal: bool,
}

impl Fault {
    pub(crate) fn new(cause: &str, message: Message) -> Self {
        Self {
            cause: cause.to_owned(),
            message,
            test: None,
            advice: None,
            log: String::new(),
            is_fatal: false,
        }
    }

    pub(crate) fn fatal(self) -> Self {
        Self { is_fatal: true, ..self }
    }

    /// Whether it costs all the points of its step.
    pub(crate) fn is_strict(&self, step: &Step) -> bool {
        self.test.is_some_and(|index| step.tests[index].is_strict)
    }

    /// The first of a step's tests that these measures fail.
    pub(crate) fn of_tests(
        step: &Step,
        case: &Case,
        game: &Match,
        measures: &Measures,
    ) -> Option<Self> {
        let mut tests = step.tests.iter().map(|test| &test.condition).zip(&case.bounds).enumerate();
        let (index, (condition, &bound)) =
            tests.find(|(_, (condition, bound))| !condition.holds(measures, **bound))?;
        let message = explain(condition, bound, game, measures);
        Some(Self { test: Some(index), ..Self::new(&condition.text, message) })
    }
}

impl Verdict {
    pub(crate) fn new(
        case: &Case,
        game: &Match,
        fault: Option<Fault>,
        prints: Vec<String>,
    ) -> Self {
        let replay = game.replay().expect("graded games are recorded");
        let (level, size) = (game.level.clone(), (case.cells, game.ticks()));
        Self { fault, replay, seed: case.seed, level, size, prints }
    }
}

fn explain(
    condition: &Condition,
    bound: Option<f64>,
    game: &Match,
    measures: &Measures,
) -> Message {
    let word = condition.word.as_deref().unwrap_or_default();
    let measure = match &*condition.measure {
        "won" | "outcome" | "crash" => {
            let outcome = game.level.game.outcome_name(game.result().seen_from(Some(SEAT)).outcome);
            let ended = msg!("course-ended", outcome = outcome, ticks = game.ticks());
            // The vacuum may stand on the last dirt, and hide it in the picture.
            return match measures["dirt_left"].as_u64() {
                Some(dirt @ 1..) => msg!("course-with-dirt-left", ended = ended, dirt = dirt),
                _ => ended,
            };
        }
        "order" if condition.comparison == Comparison::Equal => {
            return msg!(format!("course-not-{word}"));
        }
        name if NAMED_MEASURES.contains(&name) => {
            msg!(format!("course-measure-{}", name.replace(['_', '.'], "-")))
        }
        name => name.into(),
    };
    let value = match condition.value(measures).unwrap_or(&Value::Null) {
        Value::Null => msg!("course-never"),
        Value::String(word) => word.as_str().into(),
        other => other.to_string().into(),
    };
    let bound = bound.map_or(word.to_owned(), |bound| bound.to_string());
    let id = match condition.comparison {
        Comparison::AtMost => "course-too-high",
        Comparison::AtLeast => "course-too-low",
        Comparison::Equal => "course-not-equal",
        Comparison::Unequal => "course-equal",
    };
    msg!(id, measure = measure, value = value, bound = bound)
}
