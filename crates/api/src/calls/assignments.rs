//! Lists assignments, gives their handouts, and grades the answers that a page relays.

use std::sync::Arc;

use baldosa_core::{Diagnostics, Message, msg, text};
use baldosa_course::{Assignment, Cases, FailureReport, Grader, Step, StepReport};

use crate::wire::{self, Answer, CheckState, Hosting};
use crate::{Call, markdown};

impl Call<'_> {
    pub fn assignments(self) -> Vec<wire::AssignmentListing> {
        let language = self.translator.language();
        let listing = |assignment: Assignment| wire::AssignmentListing {
            game: assignment.game.about.id,
            title: assignment.title.get(language).to_owned(),
            steps: assignment
                .steps
                .iter()
                .map(|step| step.title.get(language).to_owned())
                .collect(),
            id: assignment.id,
        };
        Assignment::built_in_ids().filter_map(Assignment::built_in).map(listing).collect()
    }

    pub fn handout(
        self,
        request: &wire::HandoutRequest,
        hosting: Hosting,
    ) -> Result<wire::Handout, Message> {
        let assignment = find(&request.assignment, hosting, Assignment::check)?;
        let (code, language) = (request.language, self.translator.language());
        let step = |step: &Step| wire::HandoutStep {
            id: step.id.clone(),
            title: step.title.get(language).to_owned(),
            points: step.points,
            text: markdown::nodes(&step.instructions(code, self.translator)),
        };
        Ok(wire::Handout {
            id: assignment.id.clone(),
            game: assignment.game.about.id,
            title: assignment.title.get(language).to_owned(),
            intro: markdown::nodes(&assignment.introduction(code, language)),
            steps: assignment.steps.iter().map(step).collect(),
            file: code.bot_file(),
            starter: assignment.starter(code, language),
            runner: code.runner_files().iter().copied().collect(),
        })
    }

    pub fn begin_check(
        self,
        request: &wire::CheckRequest,
        hosting: Hosting,
    ) -> Result<CheckState, Message> {
        let key = (request.assignment.to_ascii_lowercase(), request.step.to_ascii_lowercase());
        let known = self.api.checks.built_in_cases().get(&key).cloned();
        let prepare = || {
            let read =
                |text: &str, found: &mut Diagnostics| Assignment::read(text, found).map(Arc::new);
            let assignment = find(&request.assignment, hosting, read)?;
            let (seed, is_built_in) = (assignment.seed, assignment.id == key.0);
            let cases = Arc::new(
                Cases::new(assignment, seed, Some(&request.step)).map_err(|error| error.message)?,
            );
            if is_built_in {
                self.api.checks.built_in_cases().insert(key.clone(), cases.clone());
            }
            Ok::<_, Message>(cases)
        };
        let grader = Grader::new(known.map_or_else(prepare, Ok)?, request.language.bot_file());
        Ok(self.state_of((self.api.fresh_seed)(), grader))
    }

    pub fn answer_check(
        self,
        wire::CheckAnswer { check, answer }: wire::CheckAnswer,
    ) -> Result<CheckState, Message> {
        let mut grader = self.api.checks.take(check).ok_or_else(|| msg!("web-no-check"))?;
        match answer {
            Answer::Lines(lines) => {
                let game = grader.progress();
                for line in lines {
                    // The grader may end a search before its last line.
                    if grader.progress() == game {
                        grader.on_answer(line.as_bytes());
                    }
                }
            }
            Answer::Timeout => grader.on_timeout(),
            Answer::Crash(error) => grader.on_failure(msg!("bot-raised"), error),
        }
        Ok(self.state_of(check, grader))
    }

    fn state_of(self, check: u64, grader: Grader) -> CheckState {
        let Some(prompt) = grader.prompt() else {
            return CheckState::Done {
                result: result(grader.report(self.translator).steps.swap_remove(0)),
            };
        };
        let ((game, games), seconds) = (grader.progress(), prompt.time.map(|time| time.as_secs()));
        let search = grader
            .search_answers()
            .map(|(successors, most_nodes)| wire::SearchAnswers { successors, most_nodes });
        self.api.checks.keep(check, grader);
        CheckState::Asking {
            check,
            prompt: wire::CheckPrompt { line: prompt.line, game, games, seconds, search },
        }
    }

    /// The text of a student's or a teacher's file.
    pub fn decode_text(self, bytes: &[u8]) -> Result<String, Message> {
        text::decode(bytes).map_err(|error| error.message)
    }
}

/// A teacher's file can ask for minutes of work, so a server that others share takes none.
fn find(
    choice: &str,
    hosting: Hosting,
    read: fn(&str, &mut Diagnostics) -> Option<Arc<Assignment>>,
) -> Result<Arc<Assignment>, Message> {
    if let Some(assignment) = Assignment::built_in(choice) {
        return Ok(Arc::new(assignment));
    } else if !Assignment::is_in(choice) {
        return Err(msg!("web-no-assignment"));
    } else if hosting == Hosting::SharedServer {
        return Err(msg!("web-no-own-assignments"));
    }
    let mut found = Diagnostics::default();
    read(choice, &mut found).ok_or_else(|| {
        Message::list(found.iter().take(1).map(|first| {
            let line = first.spans.first().map_or(1, |span| span.line);
            msg!("web-bad-assignment", line = line, fault = first.message.clone())
        }))
    })
}

fn result(
    StepReport { mark, passed, games, failure, replay, game, .. }: StepReport,
) -> wire::StepResult {
    let failure = failure.map(|FailureReport { message, advice, place, tick, log, .. }| {
        wire::StepFailure { message, advice, place, tick, log }
    });
    wire::StepResult {
        mark,
        passed,
        games,
        failure,
        replay: replay.map(|replay| replay.to_json()),
        game,
    }
}
