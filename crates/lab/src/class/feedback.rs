//! One student's feedback, as a page.

use baldosa_arcade::{Playback, Replay};
use baldosa_core::{Message, Translator, msg};
use baldosa_course::{Assignment, FailureReport, StepReport};
use maud::{Markup, html};

use super::{Marked, Student, format_mark};
use crate::html::{self, data_url};

pub(super) fn page(
    student: &Student,
    marked: &Marked,
    assignment: &Assignment,
    translator: &Translator,
) -> String {
    let (language, report) = (translator.language(), &marked.report);
    let title = format!("{} · {}", assignment.title.get(language), student.name);
    let mark = msg!("class-mark", mark = format_mark(report.mark, language), max = report.max);
    let feedback = Feedback { assignment, translator };
    let body = html! {
        header { h1 { (title) } @if marked.is_final { h2 { (translator.translate(&mark)) } } }
        @if let Some(problem) = &marked.problem {
            section.step { p.problem { (problem) } (lines(&marked.log)) }
        } @else {
            @for step in &report.steps { (feedback.step(step)) }
        }
    };
    html::page(language, &title, body)
}

pub(super) fn replay_name(assignment: &Assignment, step: &StepReport) -> String {
    format!("{}-{}.json", assignment.id, step.id)
}

fn lines(lines: &[String]) -> Markup {
    html! { @if !lines.is_empty() { pre { (lines.join("\n")) } } }
}

/// Shows the parts between backticks as code.
fn with_code(text: &str) -> Markup {
    html! {
        @for (index, part) in text.split('`').enumerate() {
            @if index % 2 == 1 { code { (part) } } @else { (part) }
        }
    }
}

struct Feedback<'a> {
    assignment: &'a Assignment,
    translator: &'a Translator,
}

impl Feedback<'_> {
    fn translate(&self, message: Message) -> String {
        self.translator.translate(&message)
    }

    fn step(&self, step: &StepReport) -> Markup {
        let sign = if step.is_full() { "✔" } else { "✘" };
        html! {
            section.step {
                h2 { span { (sign) " " (step.title) } span.figure { (format_mark(step.mark, self.translator.language())) " / " (step.max) } }
                p { (self.translate(msg!("class-games-passed", passed = step.passed, games = step.games))) }
                @if let Some((failure, replay)) = step.failure.as_ref().zip(step.replay.as_ref()) {
                    (self.failure(step, failure, replay))
                }
            }
        }
    }

    fn failure(&self, step: &StepReport, failure: &FailureReport, replay: &Replay) -> Markup {
        let file = replay_name(self.assignment, step);
        html! {
            p.problem { (failure.message) }
            (lines(&failure.log))
            @if let Some(advice) = &failure.advice { p.advice { (with_code(advice)) } }
            @if !failure.prints.is_empty() { p { (self.translate(msg!("class-last-prints"))) } (lines(&failure.prints)) }
            @if let Some((png, tick)) = picture(replay, failure.tick) {
                @let caption = self.translate(msg!("class-picture", place = failure.place.as_str(), tick = tick));
                img src=(data_url("image/png", &png)) alt=(caption);
                p { (caption) }
            }
            div.way {
                a href=(data_url("application/json", replay.to_json().as_bytes())) download=(file) {
                    (self.translate(msg!("class-save-replay")))
                }
                span { (self.translate(msg!("class-how-to-watch"))) }
                code { "baldosa replay " (file) }
            }
        }
    }
}

/// The board on a tick, or else at the end, and which tick that is.
fn picture(replay: &Replay, tick: Option<u64>) -> Option<(Vec<u8>, u64)> {
    let mut playback = Playback::of_link(replay).ok()?;
    playback.seek(tick.unwrap_or(u64::MAX));
    let game = playback.current();
    Some((
        baldosa_paint::small_png(game.level.game.about.art, &game.scene().board).ok()?,
        game.ticks(),
    ))
}
