//! One submission's marks, for scripts.

use std::path::PathBuf;

use baldosa_course::StepReport;
use baldosa_lab::class::{AlikePair, Outputs};
use serde_json::{Value, json};

const MOST_ALIKE: usize = 5;

/// `replays` has the file of each step's replay, if they were written.
pub(super) fn line(outputs: &Outputs<'_>, index: usize, replays: &[Option<PathBuf>]) -> Value {
    let (student, marked) = (&outputs.submissions[index].student, &outputs.marks[index]);
    let step = |(index, step): (usize, &StepReport)| {
        let failure = step.failure.as_ref();
        json!({
            "id": step.id,
            "title": step.title,
            "mark": step.mark,
            "max": step.max,
            "passed": step.passed,
            "games": step.games,
            "cause": failure.map(|failure| &failure.cause),
            "message": failure.map(|failure| &failure.message),
            "advice": failure.and_then(|failure| failure.advice.as_ref()),
            "replay": replays.get(index).and_then(|path| Some(path.as_ref()?.to_string_lossy())),
        })
    };
    let other = |alike: &AlikePair| {
        let own = alike.pair.iter().position(|&member| member == index)?;
        let other = &outputs.submissions[alike.pair[1 - own]].student;
        Some(json!({ "student": other.name, "id": other.id, "percent": alike.percent }))
    };
    json!({
        "student": student.name,
        "id": student.id,
        "email": student.email,
        "mark": marked.report.mark,
        "max": marked.report.max,
        "problem": marked.problem,
        "steps": Value::from_iter(marked.report.steps.iter().enumerate().map(step)),
        "alike": Value::from_iter(outputs.alike.iter().filter_map(other).take(MOST_ALIKE)),
    })
}
