//! Runs each submission against the grader, and keeps the marks in case the run is interrupted.

use std::fs;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use baldosa_arcade::external::{Cause, RunnerError, with_place};
use baldosa_core::{Message, Translator, msg, text};
use baldosa_course::{Cases, Grader, Report};
use baldosa_host::{GradedProgram, Runners, Unanswered, atomic};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::{Code, Submission};
use crate::{Pool, hex};

pub struct Marker<'a> {
    pub cases: Arc<Cases>,
    pub runners: Runners,
    pub translator: &'a Translator,
    /// The folder in which each result waits until the whole class is done.
    pub journal: Option<PathBuf>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Marked {
    pub report: Report,
    /// Why it could not be run, and then the compiler's errors.
    pub problem: Option<String>,
    pub log: Vec<String>,
    /// False if the fault may not be the student's, or needs the teacher's decision.
    pub is_final: bool,
}

impl Marker<'_> {
    /// Returns `None` if the pool is stopped first. `on_marked` is called from any thread.
    pub fn mark_all(
        &self,
        submissions: &[Submission],
        pool: &Pool,
        on_marked: impl Fn() + Sync,
    ) -> Option<Vec<Marked>> {
        let job = |index: u64| {
            let marked = match &submissions[index as usize].code {
                Ok(code) => self.recall(code).or_else(|| {
                    self.mark(code, pool.stop_flag()).inspect(|marked| self.remember(code, marked))
                })?,
                Err(why) => self.not_run(why, "", false),
            };
            on_marked();
            Some(marked)
        };
        let all = pool.collect(submissions.len() as u64, job);
        (all.len() == submissions.len()).then_some(all)
    }

    /// How many of these were marked by a run that was interrupted.
    pub fn already_marked(&self, submissions: &[Submission]) -> usize {
        self.journal_files(submissions).filter(|file| file.exists()).count()
    }

    /// Call this once the results have been written.
    pub fn forget(&self, submissions: &[Submission]) {
        self.journal_files(submissions).for_each(|file| drop(fs::remove_file(file)));
    }

    fn mark(&self, code: &Code, stop: &AtomicBool) -> Option<Marked> {
        let mut grader = Grader::new(self.cases.clone(), &code.main.to_string_lossy());
        let program =
            GradedProgram::new(&self.runners, code.language, &code.files, &code.main, stop);
        let marked = match program.and_then(|program| play(program, &mut grader)) {
            Ok(()) => Marked {
                report: grader.report(self.translator),
                problem: None,
                log: Vec::new(),
                is_final: true,
            },
            Err(Cause::DoesNotCompile(log)) => {
                self.not_run(&with_place(msg!("bot-does-not-compile"), &log), &log, true)
            }
            Err(cause) => self.not_run(&cause.message(), "", false),
        };
        // Ctrl-C also ends a compiler, which must not count against the student.
        (!stop.load(std::sync::atomic::Ordering::Relaxed)).then_some(marked)
    }

    fn not_run(&self, why: &Message, log: &str, is_final: bool) -> Marked {
        let problem = Some(self.translator.translate(&msg!("class-not-run", cause = why.clone())));
        let log = log.lines().map(|line| text::printable(&line.replace('\t', "    "))).collect();
        Marked {
            report: Report::without_points(&self.cases, self.translator),
            problem,
            log,
            is_final,
        }
    }

    fn recall(&self, code: &Code) -> Option<Marked> {
        serde_json::from_slice(&fs::read(self.journal_file(code)?).ok()?).ok()
    }

    /// If it cannot be written, the submission is only marked again next time.
    fn remember(&self, code: &Code, marked: &Marked) {
        if let Some(file) = self.journal_file(code).filter(|_| marked.is_final) {
            fs::create_dir_all(file.with_file_name("")).ok();
            atomic::replace(&file, &serde_json::to_vec(marked).expect("plain data")).ok();
        }
    }

    fn journal_files(&self, submissions: &[Submission]) -> impl Iterator<Item = PathBuf> {
        submissions
            .iter()
            .filter_map(|submission| self.journal_file(submission.code.as_ref().ok()?))
    }

    /// It is named by a digest of everything that the result depends on.
    fn journal_file(&self, code: &Code) -> Option<PathBuf> {
        let folder = self.journal.as_ref()?;
        let steps = Vec::from_iter(self.cases.steps().map(|step| &step.id));
        let terms = (
            env!("CARGO_PKG_VERSION"),
            self.cases.seed,
            steps,
            self.translator.language(),
            self.runners.is_confined(),
            &code.main,
        );
        let mut digest =
            Sha256::new_with_prefix(format!("{terms:?}{:?}", self.cases.assignment.text));
        for (name, bytes) in &code.files.0 {
            digest.update(format!("{name:?}{}", bytes.len()));
            digest.update(bytes);
        }
        Some(folder.join(hex(digest)))
    }
}

/// Passes lines between the two until all is graded, or the run is interrupted.
fn play(mut program: GradedProgram<'_>, grader: &mut Grader) -> Result<(), Cause> {
    while let Some(prompt) = grader.prompt() {
        if prompt.needs_restart {
            program.end();
        }
        if let Some(time) = prompt.time {
            program.begin_game(time)?;
        }
        match program.ask(&prompt.line) {
            Ok(line) if RunnerError::read(&line).is_some() => {
                grader
                    .on_answer(program.without_folder(&String::from_utf8_lossy(&line)).as_bytes());
            }
            Ok(line) => grader.on_answer(&line),
            Err(Unanswered::OutOfTime) => grader.on_timeout(),
            Err(Unanswered::Failed(cause, log)) => grader.on_failure(cause.message(), log),
            Err(Unanswered::Interrupted) => break,
        }
    }
    Ok(())
}
