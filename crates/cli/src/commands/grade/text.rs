//! The marks, in lines for people.

use std::path::{Path, PathBuf};

use baldosa_arcade::external::quoted;
use baldosa_core::scene::Color;
use baldosa_core::{Message, msg};
use baldosa_course::{FailureReport, StepReport};
use baldosa_lab::class::{Outputs, format_mark};
use baldosa_paint::{Line, Painter, Span};

use crate::console::GOOD;

const MOST_PAIRS: usize = 10;
const WIDEST_NAME: usize = 40;

fn out_of(mark: f64, max: u32, painter: Painter<'_>) -> String {
    format!("{:>5} / {max}", format_mark(mark, painter.translator.language()))
}

/// A text that has been translated, made fit for this terminal.
fn plain(text: &str, painter: Painter<'_>) -> String {
    painter.translate(&text.into())
}

fn quoted_lines(lines: &[String], painter: Painter<'_>) -> Vec<Line> {
    lines.iter().map(|line| format!("    | {}", plain(line, painter)).into()).collect()
}

pub(super) fn for_student(
    outputs: &Outputs<'_>,
    page: Option<&Path>,
    replays: &[Option<PathBuf>],
    painter: Painter<'_>,
) -> Vec<Line> {
    let (marked, language) = (&outputs.marks[0], painter.translator.language());
    let mut lines = vec![painter.heading(&outputs.assignment.title.get(language).into())];
    if let Some(problem) = &marked.problem {
        lines.push(Span::colored(plain(problem, painter), Color::BAD).into());
        lines.extend(quoted_lines(&marked.log, painter));
    }
    let name =
        |step: &StepReport| Line::from(plain(&format!(" {} ({})", step.title, step.id), painter));
    let steps = if marked.problem.is_some() { &[] } else { &marked.report.steps[..] };
    let width = steps.iter().map(|step| name(step).width()).max().unwrap_or(0);
    for (index, step) in steps.iter().enumerate() {
        let sign = match step.is_full() {
            true => Span::colored(painter.glyph("✔", "+"), GOOD),
            false => Span::colored(painter.glyph("✘", "x"), Color::BAD),
        };
        lines.push(
            Line::from(sign)
                .and(name(step).fit_to_width(width + 1))
                .and(out_of(step.mark, step.max, painter)),
        );
        let Some(failure) = &step.failure else { continue };
        let earlier = steps[..index].iter().filter_map(|step| step.failure.as_ref());
        if earlier
            .into_iter()
            .any(|other| failure.cause == "error" && other.message == failure.message)
        {
            lines.push(format!("    {}", painter.translate(&msg!("cli-same-error"))).into());
        } else {
            lines.extend(failure_lines(
                step,
                failure,
                replays.get(index).and_then(Option::as_deref),
                painter,
            ));
        }
    }
    let mark = msg!(
        "class-mark",
        mark = format_mark(marked.report.mark, language),
        max = marked.report.max
    );
    lines.push(painter.heading(&mark));
    lines
        .extend(page.map(|path| painter.translate(&msg!("cli-feedback-page", path = path)).into()));
    lines
}

fn failure_lines(
    step: &StepReport,
    failure: &FailureReport,
    replay: Option<&Path>,
    painter: Painter<'_>,
) -> Vec<Line> {
    let indented = |message: Message| Line::from(format!("    {}", painter.translate(&message)));
    let mut lines = vec![
        indented(msg!(
            "cli-smallest-failure",
            passed = step.passed,
            games = step.games,
            place = failure.place.as_str()
        )),
        Line::from("    ".to_owned())
            .and(Span::colored(plain(&failure.message, painter), Color::BAD)),
    ];
    lines.extend(quoted_lines(&failure.log, painter));
    lines.extend(
        failure.advice.as_deref().map(|advice| indented(msg!("cli-advice", advice = advice))),
    );
    if !failure.prints.is_empty() {
        lines.push(indented(msg!("class-last-prints")));
        lines.extend(quoted_lines(&failure.prints, painter));
    }
    lines.extend(
        replay.map(|path| indented(msg!("cli-watch", path = quoted(&path.to_string_lossy())))),
    );
    lines
}

pub(super) fn for_teacher(outputs: &Outputs<'_>, painter: Painter<'_>) -> Vec<Line> {
    let name = |index: usize| plain(&outputs.submissions[index].student.name, painter);
    let indented = |text: &str| Line::from(format!("  {text}"));
    let width =
        (0..outputs.marks.len()).map(|index| indented(&name(index)).width()).max().unwrap_or(0);
    let mut lines =
        vec![painter.heading(&outputs.assignment.title.get(painter.translator.language()).into())];
    for (index, marked) in outputs.marks.iter().enumerate() {
        let mark = if marked.is_final {
            out_of(marked.report.mark, marked.report.max, painter)
        } else {
            format!("{:>5}", "-")
        };
        let problem = marked
            .problem
            .as_ref()
            .map_or(String::new(), |problem| format!("  {}", plain(problem, painter)));
        let name = indented(&name(index)).fit_to_width(width.min(WIDEST_NAME) + 1);
        lines.push(name.and(mark).and(Span::colored(problem, Color::BAD)));
    }

    lines.extend([Line::default(), painter.heading(&msg!("class-hardest"))]);
    for step in outputs.step_summaries() {
        let cause = step
            .commonest
            .map(|(cause, count)| format!(": {} ({count})", painter.translate(&cause)));
        let (title, cause) = (plain(step.title, painter), cause.unwrap_or_default());
        lines.push(format!("{:>5} / {}  {title}{cause}", step.failed, step.students).into());
    }
    if !outputs.alike.is_empty() {
        lines.extend([
            Line::default(),
            painter.heading(&msg!("class-alike", pairs = outputs.alike.len())),
        ]);
        for alike in outputs.alike.iter().take(MOST_PAIRS) {
            lines.push(
                format!("{:>5} %  {}", alike.percent, alike.pair.map(name).join(" + ")).into(),
            );
        }
        lines.push(indented(&painter.translate(&msg!("class-alike-note"))));
    }
    lines.push(Line::default());
    lines
}
