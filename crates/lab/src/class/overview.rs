//! The class report: which steps most students failed and why, each mark, and code that is alike.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use baldosa_core::{Message, msg};
use maud::{Markup, html};

use super::{Marked, Outputs, format_mark};
use crate::html;

const MOST_PAIRS: usize = 100;

/// How the class did on one step.
pub struct StepSummary<'a> {
    pub title: &'a str,
    /// The students who did not earn all its points, and those whose program ran.
    pub failed: usize,
    pub students: usize,
    /// The commonest cause of failure, and how many failed by it.
    pub commonest: Option<(Message, usize)>,
}

impl Outputs<'_> {
    /// The step that most students failed comes first.
    pub fn step_summaries(&self) -> Vec<StepSummary<'_>> {
        let ran = || self.marks.iter().filter(|marked| marked.problem.is_none());
        let mut summaries =
            Vec::from_iter(self.marks[0].report.steps.iter().enumerate().map(|(index, step)| {
                let mut causes = BTreeMap::<&str, usize>::new();
                for failure in
                    ran().filter_map(|marked| marked.report.steps[index].failure.as_ref())
                {
                    *causes.entry(&failure.cause).or_default() += 1;
                }
                let commonest = causes.iter().min_by_key(|&(_, count)| Reverse(count));
                let commonest = commonest.map(|(&cause, &count)| (cause_name(cause), count));
                StepSummary {
                    title: &step.title,
                    failed: causes.values().sum(),
                    students: ran().count(),
                    commonest,
                }
            }));
        summaries.sort_by_key(|summary| Reverse(summary.failed));
        summaries
    }

    /// `pages` has the file of each student's feedback.
    pub(super) fn class_report(&self, pages: &[String]) -> String {
        let language = self.translator.language();
        let title =
            self.translate(msg!("class-report", title = self.assignment.title.get(language)));
        let finals = Vec::from_iter(
            self.marks.iter().filter(|marked| marked.is_final).map(|marked| marked.report.mark),
        );
        let mean = format_mark(finals.iter().sum::<f64>() / finals.len().max(1) as f64, language);
        let (students, max) = (self.marks.len(), self.marks[0].report.max);
        let terms = msg!(
            "class-terms",
            marked = finals.len(),
            students = students,
            mean = mean,
            max = max,
            seed = self.seed
        );
        let body = html! {
            header { h1 { (title) } p { (self.translate(terms)) } }
            (self.steps_section())
            (self.marks_section(pages))
            @if !self.alike.is_empty() { (self.alike_section()) }
        };
        html::page(language, &title, body)
    }

    fn translate(&self, message: Message) -> String {
        self.translator.translate(&message)
    }

    fn steps_section(&self) -> Markup {
        html! {
            section {
                h2 { (self.translate(msg!("class-hardest"))) }
                div.scroll { table {
                    thead { tr {
                        th { (self.translate(msg!("class-step"))) }
                        th colspan="2" { (self.translate(msg!("class-failed"))) }
                        th { (self.translate(msg!("class-commonest"))) }
                    } }
                    tbody { @for step in self.step_summaries() { tr {
                        td { (step.title) }
                        td.figure { (step.failed) " / " (step.students) }
                        td { meter value=(step.failed) max=(step.students) optimum="0" low="0" high="0" {} }
                        td { @if let Some((cause, count)) = step.commonest { (self.translate(cause)) " (" (count) ")" } }
                    } } }
                } }
            }
        }
    }

    fn marks_section(&self, pages: &[String]) -> Markup {
        let (language, steps) = (self.translator.language(), &self.marks[0].report.steps);
        let details = |marked: &Marked| {
            html! {
                td.figure { b { @if marked.is_final { (format_mark(marked.report.mark, language)) } @else { "–" } } }
                @if let Some(problem) = &marked.problem { td.problem colspan=(steps.len()) { (problem) } } @else {
                    @for step in &marked.report.steps { td.figure.problem[!step.is_full()] { (format_mark(step.mark, language)) } }
                }
            }
        };
        html! {
            section {
                h2 { (self.translate(msg!("class-marks"))) }
                div.scroll { table {
                    thead { tr {
                        th { (self.translate(msg!("class-student"))) }
                        th.figure { (self.translate(msg!("class-total"))) }
                        @for step in steps { th.figure title=(step.title) { (step.id) } }
                    } }
                    tbody { @for ((submission, marked), page) in self.submissions.iter().zip(self.marks).zip(pages) { tr {
                        td { a href=(page) { (submission.student.name) } }
                        (details(marked))
                    } } }
                } }
            }
        }
    }

    fn alike_section(&self) -> Markup {
        html! {
            section {
                h2 { (self.translate(msg!("class-alike", pairs = self.alike.len()))) }
                p { (self.translate(msg!("class-alike-note"))) }
                table { tbody { @for alike in self.alike.iter().take(MOST_PAIRS) { tr {
                    @for index in alike.pair { td { (self.submissions[index].student.name) } }
                    td.figure { (alike.percent) " %" }
                } } } }
            }
        }
    }
}

fn cause_name(cause: &str) -> Message {
    match cause {
        "error" | "time" | "answer" | "idle" | "path" | "endless" => {
            msg!(format!("class-cause-{cause}"))
        }
        condition => msg!("class-cause-test", condition = condition),
    }
}
