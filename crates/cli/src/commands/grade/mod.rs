//! `grade`: marks one student's work, or a class's.

mod json;
mod text;

use std::path::{Path, PathBuf};
use std::sync::Arc;

use baldosa_arcade::Error;
use baldosa_core::msg;
use baldosa_host::{Runners, Sandbox};
use baldosa_lab::Pool;
use baldosa_lab::class::{self, Class, Marked, Marker, Outputs, Worksheet, gradescope};

use super::{assignments, output};
use crate::args::Grade;
use crate::console::{Console, Exit};
use crate::interrupt::Interrupt;
use crate::progress::Progress;

/// Where a student's own feedback goes, beside their file.
const FEEDBACK_FOLDER: &str = "baldosa-feedback";

pub(super) fn grade(args: &Grade, console: &mut Console) -> Result<(), Exit> {
    let result = grade_all(args, console);
    if let (Err(Exit::Error(error)), Some(path)) = (&result, &args.gradescope_results) {
        let results = gradescope::failure(&console.translate(&error.message()));
        output::replace(path, Ok(results.to_string().into()))?;
    }
    result
}

fn grade_all(args: &Grade, console: &mut Console) -> Result<(), Exit> {
    let cases = assignments::find(&args.assignment, args.seed, args.step.as_deref())?;
    let (assignment, seed) = (cases.assignment.clone(), cases.seed);
    let sandbox = (!args.no_sandbox).then(Sandbox::new).transpose();
    let sandbox = sandbox.map_err(|why| Error::Usage(msg!("cli-needs-no-sandbox", cause = why)))?;
    let read_worksheet =
        |path: &PathBuf| Worksheet::read(path, &assignment, args.column.as_deref());
    let mut worksheet = args.worksheet.as_ref().map(read_worksheet).transpose()?;
    let mut class = Class::read(
        &args.path,
        Some(&assignment),
        args.gradescope_results.is_some(),
        args.out.as_deref(),
    )?;
    class
        .warnings
        .extend(worksheet.iter_mut().flat_map(|sheet| sheet.match_with(&mut class.submissions)));
    class.warnings.iter().for_each(|warning| console.warn(warning));
    let is_single = class.is_single && worksheet.is_none();
    args.out.iter().try_for_each(|folder| check_out_folder(folder, args))?;

    let journal =
        baldosa_saves::home().ok().filter(|_| !is_single).map(|home| home.join("grading"));
    let marker = Marker {
        cases: Arc::new(cases),
        runners: Runners::new(sandbox),
        translator: console.translator,
        journal,
    };
    let marks = mark(&marker, &class, args, console)?;

    if let Some(path) = &args.gradescope_results {
        return Ok(output::replace(path, Ok(gradescope::results(&marks[0]).to_string().into()))?);
    }
    let alike = class::alike_pairs(&class.submissions, &assignment, console.translator);
    let (submissions, translator) = (&class.submissions, console.translator);
    let outputs = Outputs {
        assignment: &assignment,
        seed,
        submissions,
        marks: &marks,
        alike: &alike,
        translator,
    };
    if is_single {
        return report_to_student(&outputs, args, console);
    }
    report_to_teacher(&outputs, worksheet.as_ref(), args, console)?;
    marker.forget(submissions);
    Ok(())
}

/// Checks, before any program runs, that the folder can be made and that no input would be replaced.
fn check_out_folder(folder: &Path, args: &Grade) -> Result<(), Error> {
    std::fs::create_dir_all(folder).map_err(|error| Error::writing(folder, &error))?;
    let inputs = Vec::from_iter(args.worksheet.as_deref().into_iter().chain([&*args.path]));
    Outputs::FILES.iter().try_for_each(|name| output::check_not_in_use(&folder.join(name), &inputs))
}

fn mark(
    marker: &Marker<'_>,
    class: &Class,
    args: &Grade,
    console: &mut Console,
) -> Result<Vec<Marked>, Exit> {
    let (submissions, pool) = (&class.submissions, Pool::new(args.jobs));
    if let done @ 1.. = marker.already_marked(submissions) {
        console.print_error([console
            .translate(&msg!("cli-grading-resumed", done = done, all = submissions.len()))
            .into()]);
    }
    let (interrupt, progress) =
        (Interrupt::stopping(&pool)?, Progress::new(submissions.len() as u64));
    let marks = marker.mark_all(submissions, &pool, || progress.advance());
    drop(progress);
    interrupt.check().inspect_err(|_| {
        if marker.journal.is_some() {
            console.warn(&msg!(
                "cli-grading-cut-short",
                done = marker.already_marked(submissions),
                all = submissions.len()
            ));
        }
    })?;
    Ok(marks.expect("only an interruption stops the pool"))
}

fn report_to_student(
    outputs: &Outputs<'_>,
    args: &Grade,
    console: &mut Console,
) -> Result<(), Exit> {
    let beside = if args.path.is_dir() {
        args.path.join(FEEDBACK_FOLDER)
    } else {
        args.path.with_file_name(FEEDBACK_FOLDER)
    };
    let (student, marked) = (&outputs.submissions[0].student, &outputs.marks[0]);
    let written = class::write_feedback(
        args.out.as_ref().unwrap_or(&beside),
        student,
        marked,
        outputs.assignment,
        outputs.translator,
    );
    // The marks are still worth printing from a folder that cannot be written.
    let (page, replays) = written.inspect_err(|error| console.warn(&error.message())).ok().unzip();
    let replays = replays.unwrap_or_default();
    match args.json {
        true => console.print_raw(json::line(outputs, 0, &replays))?,
        false => console.print(text::for_student(
            outputs,
            page.as_deref(),
            &replays,
            console.painter(),
        ))?,
    }
    Ok(())
}

fn report_to_teacher(
    outputs: &Outputs<'_>,
    worksheet: Option<&Worksheet>,
    args: &Grade,
    console: &mut Console,
) -> Result<(), Exit> {
    // The files are written before anything is printed, since the terminal may be gone.
    let written = args.out.as_ref().map(|folder| outputs.write(folder, worksheet)).transpose()?;
    let (upload, warnings) = written.unwrap_or_default();
    warnings.iter().for_each(|warning| console.warn(warning));
    if args.json {
        (0..outputs.marks.len())
            .try_for_each(|index| console.print_raw(json::line(outputs, index, &[])))?;
        return console.flush();
    }
    let next = match &args.out {
        Some(folder) => {
            let report = msg!(
                "cli-class-written",
                report = &*folder.join("report.html"),
                feedback = &*folder.join("feedback.zip")
            );
            [report]
                .into_iter()
                .chain(upload.map(|path| msg!("cli-upload", path = &*path)))
                .collect()
        }
        None => vec![msg!("cli-add-out")],
    };
    let known_levels = args.seed.is_none().then(|| msg!("cli-add-seed"));
    let notes =
        Vec::from_iter(next.iter().chain(&known_levels).map(|note| console.translate(note).into()));
    console.print(text::for_teacher(outputs, console.painter()).into_iter().chain(notes))?;
    console.flush()
}
