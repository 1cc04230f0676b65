//! Grades one program, as a state machine: it gives the next line to send, and takes the answer.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use baldosa_arcade::external::{RunnerError, with_place};
use baldosa_core::{Message, Translator, msg};

use crate::error_advice::Advice;
use crate::game::GameTrial;
use crate::search::SearchTrial;
use crate::verdict::{Fault, Verdict};
use crate::{Cases, Report, Step, StepReport};

/// A function that has run out of time this often, and has never answered, is not called again.
const MOST_SILENT_GAMES: u32 = 2;

pub struct Grader {
    cases: Arc<Cases>,
    /// What replays call the program.
    name: Arc<str>,
    /// For each step that has begun, its games so far. The last step is the current one.
    verdicts: Vec<Vec<Verdict>>,
    /// `None` once all is graded.
    trial: Option<Trial>,
    is_new_game: bool,
    needs_restart: bool,
    /// For each function, its games with no answer at all; or `None` once it has answered.
    silent_games: BTreeMap<String, Option<u32>>,
}

enum Trial {
    Game(GameTrial),
    Search(SearchTrial),
}

/// What to send to the program's runner.
pub struct Prompt {
    pub line: String,
    /// If the line begins a game, the CPU time that the program has for all of that game.
    pub time: Option<Duration>,
    /// Whether the program must first be ended and started anew.
    pub needs_restart: bool,
}

impl Grader {
    pub fn new(cases: Arc<Cases>, name: &str) -> Self {
        let (name, verdicts, silent_games) = (name.into(), vec![Vec::new()], BTreeMap::new());
        let mut grader = Self {
            cases,
            name,
            verdicts,
            trial: None,
            is_new_game: true,
            needs_restart: false,
            silent_games,
        };
        grader.start_next_game();
        grader
    }

    /// Returns `None` once all is graded.
    pub fn prompt(&self) -> Option<Prompt> {
        let mut line = match self.trial.as_ref()? {
            Trial::Game(game) => game.line(),
            Trial::Search(search) => search.line(),
        };
        if self.is_new_game {
            line["start"]["function"] = self.step().function.as_str().into();
        }
        let time = self.is_new_game.then_some(self.step().time);
        Some(Prompt { line: line.to_string(), time, needs_restart: self.needs_restart })
    }

    /// For a page, whose runner cannot wait for an answer in the middle of a search: the answer to
    /// expanding each state of a search that is about to begin, and how many it may expand.
    pub fn search_answers(&self) -> Option<(Vec<String>, usize)> {
        let Some(Trial::Search(search)) = self.trial.as_ref().filter(|_| self.is_new_game) else {
            return None;
        };
        Some((search.graph().all_successors(), search.most_nodes(self.step())))
    }

    /// How many games have been played or skipped, and how many there are.
    pub fn progress(&self) -> (usize, usize) {
        let games = |steps: usize| {
            self.cases.steps.iter().take(steps).map(|(_, cases)| cases.len()).sum::<usize>()
        };
        let current = self.verdicts.len() - 1;
        (games(current) + self.verdicts[current].len(), games(usize::MAX))
    }

    pub fn on_answer(&mut self, line: &[u8]) {
        let cases = self.cases.clone();
        let (step, Some(trial)) = (self.step_of(&cases), &mut self.trial) else { return };
        (self.is_new_game, self.needs_restart) = (false, false);
        self.silent_games.insert(step.function.clone(), None);
        let is_over = match (RunnerError::read(line), trial) {
            (Some(error), trial) => {
                match trial {
                    Trial::Game(game) => game.keep_prints(game.tick(), &error.note),
                    Trial::Search(search) => search.keep_prints(&error.note),
                }
                Err(failure("error", error.message(&step.function), error.log))
            }
            (None, Trial::Game(game)) => game.on_answer(line).map(|()| game.is_over(step)),
            (None, Trial::Search(search)) => {
                search.on_answer(step, line).map(|()| search.is_over())
            }
        };
        if !matches!(is_over, Ok(false)) {
            self.end_game(is_over.err());
        }
    }

    /// The program has used up the game's time.
    pub fn on_timeout(&mut self) {
        let step = self.step();
        let message = msg!("course-out-of-time", seconds = step.time.as_secs());
        if let Some(count) = self.silent_games.entry(step.function.clone()).or_insert(Some(0)) {
            *count += 1;
        }
        self.end_game(Some(Fault::new("time", message).fatal()));
    }

    /// The program has ended or broken the protocol. `log` is the end of its standard error.
    pub fn on_failure(&mut self, why: Message, log: String) {
        self.end_game(Some(failure("error", why, log).fatal()));
    }

    /// The marks of the steps that have begun.
    pub fn report(&self, translator: &Translator) -> Report {
        let steps = self.cases.steps().zip(&self.verdicts);
        Report::new(
            steps.map(|(step, verdicts)| StepReport::new(step, verdicts, translator)).collect(),
        )
    }

    fn step(&self) -> &Step {
        self.step_of(&self.cases)
    }

    fn step_of<'a>(&self, cases: &'a Cases) -> &'a Step {
        &cases.assignment.steps[cases.steps[self.verdicts.len() - 1].0]
    }

    fn end_game(&mut self, fault: Option<Fault>) {
        self.record(fault);
        self.start_next_game();
    }

    fn record(&mut self, fault: Option<Fault>) {
        self.needs_restart |= fault.as_ref().is_some_and(|fault| fault.is_fatal);
        let verdict = self.trial.take().map(|trial| match trial {
            Trial::Game(game) => game.finish(self.step(), fault),
            Trial::Search(search) => search.finish(self.step(), fault),
        });
        self.verdicts.last_mut().expect("a step has begun").extend(verdict);
    }

    fn start_next_game(&mut self) {
        self.is_new_game = true;
        loop {
            let (steps_begun, verdicts) =
                (self.verdicts.len(), &self.verdicts[self.verdicts.len() - 1]);
            let has_stopped = verdicts
                .last()
                .is_some_and(|last| last.fault.as_ref().is_some_and(|fault| fault.is_fatal));
            let Some(case) =
                self.cases.steps[steps_begun - 1].1.get(verdicts.len()).filter(|_| !has_stopped)
            else {
                if steps_begun == self.cases.steps.len() {
                    return;
                }
                self.verdicts.push(Vec::new());
                continue;
            };
            self.trial = Some(match case.graph {
                Some(_) => Trial::Search(SearchTrial::new(case.clone(), self.name.clone())),
                None => Trial::Game(GameTrial::new(case.clone(), self.name.clone())),
            });
            let function = self.step().function.as_str();
            if self.silent_games.get(function).copied().flatten() < Some(MOST_SILENT_GAMES) {
                return;
            }
            self.record(Some(
                Fault::new("time", msg!("course-never-answers", function = function)).fatal(),
            ));
        }
    }
}

fn failure(cause: &str, why: Message, log: String) -> Fault {
    let (message, advice) = (with_place(why, &log), Advice::on(&log));
    Fault { advice, log, ..Fault::new(cause, message) }
}
