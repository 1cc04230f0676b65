//! Gradescope's autograder: the zip that a teacher uploads, and the results that it then writes.

use std::io;

use baldosa_course::{Assignment, StepReport};
use serde_json::{Value, json};

use super::Marked;
use super::archive::zip_of;

/// Whether a program runs on Gradescope's machines: it must be for Linux on x86-64.
pub fn can_run(program: &[u8]) -> bool {
    const MACHINE: usize = 18;
    const X86_64: u8 = 0x3e;
    program.starts_with(b"\x7fELF") && program.get(MACHINE) == Some(&X86_64)
}

/// `program` is Baldosa itself, and `flags` are what the script adds to `baldosa grade`.
pub fn autograder(assignment: &Assignment, program: &[u8], flags: &str) -> io::Result<Vec<u8>> {
    let script = include_str!("run_autograder").replace("FLAGS", flags);
    zip_of([
        ("setup.sh", include_bytes!("setup.sh").as_slice(), true),
        ("run_autograder", script.as_bytes(), true),
        ("assignment.toml", assignment.text.as_bytes(), false),
        ("baldosa", program, true),
    ])
}

pub fn results(marked: &Marked) -> Value {
    let test = |step: &StepReport| {
        let lines = step.failure.iter().flat_map(|failure| {
            [&failure.place, &failure.message]
                .into_iter()
                .chain(&failure.log)
                .chain(&failure.advice)
                .chain(&failure.prints)
        });
        json!({
            "name": step.title,
            "score": step.mark,
            "max_score": step.max,
            "status": if step.is_full() { "passed" } else { "failed" },
            "output": Vec::from_iter(lines.map(String::as_str)).join("\n"),
            "output_format": "text",
            "visibility": "visible",
        })
    };
    let output =
        Vec::from_iter(marked.problem.iter().chain(&marked.log).map(String::as_str)).join("\n");
    let tests = Value::from_iter(marked.report.steps.iter().map(test));
    json!({ "score": marked.report.mark, "output": output, "output_format": "text", "tests": tests })
}

/// The results of a run that could not grade.
pub fn failure(why: &str) -> Value {
    json!({ "score": 0, "output": why, "output_format": "text" })
}
