//! The marks of one program and the reasons for them, in one language.

use baldosa_arcade::{Level, LevelSource, Replay};
use baldosa_core::{Message, Translator, msg, text};
use serde::{Deserialize, Serialize};

use crate::verdict::{Fault, Verdict};
use crate::{Cases, Step, game};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Report {
    pub mark: f64,
    pub max: u32,
    pub steps: Vec<StepReport>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct StepReport {
    pub id: String,
    pub title: String,
    pub mark: f64,
    pub max: u32,
    pub passed: u32,
    pub games: u32,
    /// Why it did not earn all its points, as the smallest game that failed shows.
    pub failure: Option<FailureReport>,
    /// Of that game, or else of the smallest of all.
    pub replay: Option<Replay>,
    /// Which of the step's games the replay is of.
    pub game: usize,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct FailureReport {
    /// A name for scripts: the condition of the test that failed, or a word such as `error`.
    pub cause: String,
    pub message: String,
    pub advice: Option<String>,
    /// The level and the seed.
    pub place: String,
    /// The tick to look at, if one stands out.
    pub tick: Option<u64>,
    /// The program's traceback, and its last prints. Each line is safe to print.
    pub log: Vec<String>,
    pub prints: Vec<String>,
}

impl Report {
    pub(crate) fn new(steps: Vec<StepReport>) -> Self {
        let mark = hundredths(steps.iter().map(|step| step.mark).sum());
        Self { mark, max: steps.iter().map(|step| step.max).sum(), steps }
    }

    /// For a program that could not be run at all.
    pub fn without_points(cases: &Cases, translator: &Translator) -> Self {
        Self::new(cases.steps().map(|step| StepReport::new(step, &[], translator)).collect())
    }
}

fn hundredths(mark: f64) -> f64 {
    (mark * 100.0).round() / 100.0
}

impl StepReport {
    pub(crate) fn new(step: &Step, verdicts: &[Verdict], translator: &Translator) -> Self {
        let passed = verdicts.iter().filter(|verdict| verdict.fault.is_none()).count() as u32;
        let mut faults = verdicts.iter().filter_map(|verdict| verdict.fault.as_ref());
        let counted =
            if faults.any(|fault| fault.is_strict(step)) { 0 } else { passed.min(step.needed) };
        let is_full = counted == step.needed;
        // A fault that cost other games too comes first.
        let priority = |verdict: &Verdict| match &verdict.fault {
            Some(fault) => (is_full, !(fault.is_fatal || fault.is_strict(step)), verdict.size),
            None => (!is_full, true, verdict.size),
        };
        let (game, shown) =
            verdicts.iter().enumerate().min_by_key(|(_, verdict)| priority(verdict)).unzip();
        let failure = shown.and_then(|verdict| {
            Some(FailureReport::new(step, verdict, verdict.fault.as_ref()?, translator))
        });
        Self {
            id: step.id.clone(),
            title: step.title.get(translator.language()).to_owned(),
            mark: hundredths(f64::from(step.points * counted) / f64::from(step.needed)),
            max: step.points,
            passed,
            games: step.games(),
            failure,
            replay: shown.map(|verdict| verdict.replay.clone()),
            game: game.unwrap_or(0),
        }
    }

    pub fn is_full(&self) -> bool {
        self.mark == f64::from(self.max)
    }
}

/// A level that is written in the assignment has no title, unless its format gives it one.
fn title(level: &Level) -> Message {
    let is_named =
        level.label().title.is_some() || LevelSource::named(level.game, &level.name).is_some();
    if is_named { level.title() } else { msg!("course-own-level") }
}

impl FailureReport {
    fn new(step: &Step, verdict: &Verdict, fault: &Fault, translator: &Translator) -> Self {
        let test = fault.test.map(|index| &step.tests[index]);
        let first_tick = test
            .filter(|_| step.search.is_none())
            .and_then(|test| game::first_tick_to_break(&test.condition, &verdict.replay));
        let message = match first_tick {
            Some(tick) => msg!("course-first-on-tick", fault = fault.message.clone(), tick = tick),
            None => fault.message.clone(),
        };
        let message = match fault.is_strict(step) {
            true => msg!("course-strict-fault", fault = message),
            false => message,
        };
        let advice = test
            .and_then(|test| test.advice.as_ref())
            .map(|advice| advice.get(translator.language()));
        let one_line =
            |advice: &str| text::printable(&Vec::from_iter(advice.split_whitespace()).join(" "));
        Self {
            cause: fault.cause.clone(),
            message: translator.translate(&message),
            advice: advice
                .map(one_line)
                .or_else(|| fault.advice.map(|advice| translator.translate(&advice.message()))),
            place: translator.translate(&msg!(
                "course-place",
                level = title(&verdict.level),
                seed = verdict.seed
            )),
            tick: first_tick.or(test.is_none().then_some(verdict.size.1)),
            log: fault
                .log
                .lines()
                .map(|line| text::printable(&line.replace('\t', "    ")))
                .collect(),
            prints: verdict
                .prints
                .iter()
                .flat_map(|text| text.lines())
                .map(str::to_owned)
                .collect(),
        }
    }
}
