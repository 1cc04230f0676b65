//! One search of a step. The student's function asks for successors, and then returns a path.

mod graph;

use std::sync::Arc;

use baldosa_arcade::search_space::Successor;
use baldosa_arcade::{Match, Occupant};
use baldosa_core::{Message, msg};
pub(crate) use graph::Graph;
use graph::START;
use serde::Deserialize;
use serde_json::{Value, json};

use crate::Step;
use crate::cases::Case;
use crate::condition::Measures;
use crate::game::{self, SEAT};
use crate::verdict::{Fault, Verdict};

/// The orders that the measure `order` can hold.
pub(crate) const ORDERS: [&str; 3] = ["depth-first", "breadth-first", "cheapest-first"];

pub(crate) struct SearchTrial {
    case: Arc<Case>,
    /// The path is played here, for its replay.
    game: Match,
    expanded: Vec<usize>,
    is_discovered: Vec<bool>,
    is_depth_first: bool,
    /// Whether the last expansion found a state that no other had.
    has_just_discovered: bool,
    path: Option<Vec<Successor>>,
    prints: Vec<String>,
}

#[derive(Deserialize)]
#[serde(untagged)]
enum Answer {
    Expand {
        expand: usize,
    },
    /// The path is `None` if the function returned something other than a list.
    Path {
        path: Option<Vec<String>>,
        note: String,
    },
}

impl SearchTrial {
    pub(crate) fn new(case: Arc<Case>, name: Arc<str>) -> Self {
        let game = game::start(&case, Occupant::Relayed(name)).recorded();
        let states = case.graph.as_ref().expect("a search has a graph").states.len();
        let is_discovered = (0..states).map(|state| state == START).collect();
        let (expanded, prints) = Default::default();
        Self {
            case,
            game,
            expanded,
            is_discovered,
            is_depth_first: true,
            has_just_discovered: false,
            path: None,
            prints,
        }
    }

    pub(crate) fn graph(&self) -> &Graph {
        self.case.graph.as_ref().expect("a search has a graph")
    }

    pub(crate) fn line(&self) -> Value {
        match self.expanded.last() {
            Some(&state) => self.graph().successors(state),
            None => {
                let seed = &self.game.prompt(SEAT)["start"]["seed"];
                json!({ "start": { "seed": seed }, "search": self.graph().describe(START) })
            }
        }
    }

    pub(crate) fn most_nodes(&self, step: &Step) -> usize {
        self.is_discovered.len() * step.search.map_or(0, |search| search.patience as usize)
    }

    pub(crate) fn is_over(&self) -> bool {
        self.path.is_some()
    }

    pub(crate) fn on_answer(&mut self, step: &Step, line: &[u8]) -> Result<(), Fault> {
        match serde_json::from_slice(line) {
            Ok(Answer::Expand { expand }) => self.expand(step, expand).map_err(Fault::fatal),
            Ok(Answer::Path { path, note }) => {
                self.keep_prints(&note);
                let path = path
                    .ok_or_else(|| msg!("course-path-not-a-list"))
                    .and_then(|path| self.follow(&path));
                self.path = Some(path.map_err(|why| Fault::new("path", why))?);
                Ok(())
            }
            Err(_) => Err(Fault::new("answer", msg!("course-bad-answer")).fatal()),
        }
    }

    pub(crate) fn keep_prints(&mut self, note: &str) {
        self.prints.extend(game::note_lines(note));
    }

    fn expand(&mut self, step: &Step, id: usize) -> Result<(), Fault> {
        let case = self.case.clone();
        let graph = case.graph.as_ref().expect("a search has a graph");
        let state = graph.state_with_id(id).filter(|&state| self.is_discovered[state]);
        let state = state.ok_or_else(|| Fault::new("answer", msg!("course-unknown-state")))?;
        if self.expanded.len() >= self.most_nodes(step) {
            let (nodes, states) = (self.expanded.len(), graph.states.len());
            return Err(Fault::new(
                "endless",
                msg!("course-endless-search", nodes = nodes, states = states),
            ));
        }
        // Every kind of depth-first search goes on from a successor, if it has just found a new one.
        if let Some(&last) = self.expanded.last().filter(|_| self.has_just_discovered) {
            self.is_depth_first &=
                graph.states[last].successors.iter().any(|next| next.state == state);
        }
        self.has_just_discovered = false;
        for next in &graph.states[state].successors {
            self.has_just_discovered |=
                !std::mem::replace(&mut self.is_discovered[next.state], true);
        }
        self.expanded.push(state);
        Ok(())
    }

    /// Plays a path as far as it goes, and returns its moves if it ends in a goal.
    fn follow(&mut self, actions: &[String]) -> Result<Vec<Successor>, Message> {
        let (steps, is_solution) = self.walk(actions.iter());
        for step in &steps {
            if self.game.outcome().is_none() {
                self.game.play_named(SEAT, step.action);
            }
        }
        let is_action = |name: &str| {
            self.graph()
                .states
                .iter()
                .flat_map(|state| &state.successors)
                .any(|step| step.action == name)
        };
        Err(match actions.get(steps.len()) {
            _ if is_solution => return Ok(steps),
            _ if actions.is_empty() => msg!("course-path-empty"),
            _ if self.walk(actions.iter().rev()).1 => msg!("course-path-reversed"),
            Some(name) if is_action(name) => {
                msg!("course-path-blocked", number = steps.len() + 1, action = name.as_str())
            }
            Some(name) => msg!(
                "course-path-not-actions",
                number = steps.len() + 1,
                item = Message::excerpt(name)
            ),
            None => msg!("course-path-short", moves = steps.len()),
        })
    }

    /// The moves up to the first that is not possible, and whether all were, and led to a goal.
    fn walk<'a>(
        &self,
        actions: impl ExactSizeIterator<Item = &'a String>,
    ) -> (Vec<Successor>, bool) {
        let (graph, length, mut state) = (self.graph(), actions.len(), START);
        let steps = Vec::from_iter(actions.map_while(|action| {
            let step = *graph.states[state].successors.iter().find(|step| step.action == action)?;
            state = step.state;
            Some(step)
        }));
        let is_solution = steps.len() == length && graph.is_goal(state);
        (steps, is_solution)
    }

    pub(crate) fn measures(&self) -> Measures {
        let (graph, path) = (self.graph(), self.path.as_deref().unwrap_or_default());
        // A state that is expanded again says nothing of the order: `repeats` counts that.
        let mut is_first = vec![true; graph.states.len()];
        let firsts = Vec::from_iter(
            self.expanded.iter().filter(|&&state| std::mem::take(&mut is_first[state])),
        );
        let rises = |distances: &[u32]| firsts.is_sorted_by_key(|&&state| distances[state]);
        let holds = [self.is_depth_first, rises(&graph.moves), rises(&graph.costs)];
        json!({
            "won": self.path.is_some(),
            "moves": path.len(),
            "cost": path.iter().map(|step| step.cost).sum::<u32>(),
            "nodes": self.expanded.len(),
            "repeats": self.expanded.len() - firsts.len(),
            "order": Vec::from_iter(ORDERS.iter().zip(holds).filter_map(|(order, holds)| holds.then_some(order))),
        })
    }

    pub(crate) fn finish(mut self, step: &Step, fault: Option<Fault>) -> Verdict {
        self.game.stop_as_failed();
        let in_search = |fault: Fault| {
            let message = msg!("course-in-search", fault = fault.message);
            Fault { message, ..fault }
        };
        let fault = fault
            .map(in_search)
            .or_else(|| Fault::of_tests(step, &self.case, &self.game, &self.measures()));
        Verdict::new(&self.case, &self.game, fault, self.prints)
    }
}
