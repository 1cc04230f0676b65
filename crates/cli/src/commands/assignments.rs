//! `assignments`: lists the built-in assignments, or prints the file of one.

use std::path::Path;
use std::sync::Arc;

use baldosa_arcade::Error;
use baldosa_core::{Diagnostics, Message, msg};
use baldosa_course::{Assignment, Cases, Step};
use baldosa_host::files;
use baldosa_paint::{Line, Span};
use serde_json::json;

use crate::console::{Console, Exit};

/// The assignment that a command names, a built-in one or else a teacher's file, with its games. By
/// default those are the ones that students see, of every step.
pub(super) fn find(choice: &Path, seed: Option<u64>, step: Option<&str>) -> Result<Cases, Error> {
    let games = |assignment: Assignment| {
        let seed = seed.unwrap_or(assignment.seed);
        Cases::new(Arc::new(assignment), seed, step)
    };
    if let Some(assignment) = Assignment::built_in(&choice.to_string_lossy()) {
        return games(assignment).map_err(|error| Error::Usage(error.message));
    } else if !choice.is_file() && choice.extension().is_none() {
        let known = Message::list(Assignment::built_in_ids());
        return Err(Error::Usage(msg!("cli-unknown-assignment", name = choice, known = known)));
    }
    let (text, mut found) = (files::read(choice)?, Diagnostics::default());
    if !Assignment::is_in(&text) {
        return Err(Error::Usage(msg!("cli-not-an-assignment", path = choice)));
    }
    let cases = Assignment::read(&text, &mut found)
        .and_then(|assignment| games(assignment).map_err(|error| found.push(error)).ok());
    cases.iter().for_each(|cases| cases.check(&mut found));
    cases
        .filter(|_| !found.has_errors())
        .ok_or_else(|| Error::invalid(&choice.to_string_lossy(), &text, found))
}

pub(super) fn assignments(
    choice: Option<&Path>,
    json: bool,
    console: &mut Console,
) -> Result<(), Exit> {
    if let Some(choice) = choice {
        return Ok(console.print_raw(find(choice, None, None)?.assignment.text.trim_end())?);
    }
    let language = console.translator.language();
    for assignment in Assignment::built_in_ids().filter_map(Assignment::built_in) {
        let (title, steps) = (assignment.title.get(language), assignment.steps.iter());
        if json {
            let step = |step: &Step| json!({ "id": step.id, "title": step.title.get(language), "max": step.points });
            let (game, steps) = (assignment.game.about.id, Vec::from_iter(steps.map(step)));
            console.print_raw(json!({ "id": assignment.id, "title": title, "game": game, "max": assignment.points(), "steps": steps }))?;
        } else {
            let steps = console.translate(&Message::list(steps.map(|step| step.id.as_str())));
            let title = console.translate(&title.into());
            console.print([
                Line::from(Span::plain(&*assignment.id).bold()).fit_to_width(17).and(title),
                Line::from(format!("{:17}{steps}", "")),
            ])?;
        }
    }
    if !json {
        console
            .print([Line::default(), console.translate(&msg!("cli-assignments-next")).into()])?;
    }
    Ok(())
}
