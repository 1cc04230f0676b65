//! The games of an assignment for one seed, prepared once for every program that plays them.

use std::collections::BTreeMap;
use std::sync::Arc;

use baldosa_arcade::{Level, MatchConfig, Occupant};
use baldosa_core::{Diagnostic, Message, Rng, Stream, msg};

use crate::condition::Measures;
use crate::search::Graph;
use crate::{Assignment, Step, game};

pub struct Cases {
    pub assignment: Arc<Assignment>,
    pub seed: u64,
    /// Each step that is graded, by its index, with its games from the smallest.
    pub(crate) steps: Vec<(usize, Vec<Arc<Case>>)>,
}

/// One level from one seed.
pub(crate) struct Case {
    pub(crate) config: MatchConfig,
    pub(crate) seed: u64,
    pub(crate) cells: usize,
    pub(crate) graph: Option<Graph>,
    /// For each test, the number that it compares with.
    pub(crate) bounds: Vec<Option<f64>>,
}

impl Cases {
    /// With `only`, the other steps are left out. Each step has the same games either way.
    pub fn new(
        assignment: Arc<Assignment>,
        seed: u64,
        only: Option<&str>,
    ) -> Result<Self, Diagnostic> {
        let is_wanted =
            |(_, step): &(usize, &Step)| only.is_none_or(|id| step.id.eq_ignore_ascii_case(id));
        let mut steps = Vec::new();
        for (index, step) in assignment.steps.iter().enumerate().filter(is_wanted) {
            let mut seeds = Rng::new(seed, Stream::Seat(index));
            let games = step.levels.iter().flat_map(|level| (0..step.seeds).map(move |_| level));
            let cases = games.map(|level| {
                Case::new(step, level, seeds.below(1_000_000_000).into()).map(Arc::new)
            });
            let mut cases = cases.collect::<Result<Vec<_>, _>>()?;
            cases.sort_by_key(|case| case.cells);
            steps.push((index, cases));
        }
        if let Some(id) = only.filter(|_| steps.is_empty()) {
            let known = Message::list(assignment.steps.iter().map(|step| step.id.as_str()));
            return Err(Diagnostic::error(
                "unknown-step",
                msg!("course-unknown-step", id = Message::excerpt(id), known = known),
            ));
        }
        Ok(Self { assignment, seed, steps })
    }

    pub fn steps(&self) -> impl Iterator<Item = &Step> {
        self.steps.iter().map(|&(index, _)| &self.assignment.steps[index])
    }
}

impl Case {
    fn new(step: &Step, config: &MatchConfig, seed: u64) -> Result<Self, Diagnostic> {
        let (mut level, mut graph) = (config.level(seed), None);
        if let Some(search) = step.search {
            let found = Graph::new(&level, &config.settings, search, seed);
            let (found, room) =
                found.map_err(|why| Diagnostic::error("too-large", why).at(step.span))?;
            level = Level::read(level.game, &level.name, &room)
                .expect("a room is valid with less dirt");
            graph = Some(found);
        }
        let config = MatchConfig { source: level.into(), ..config.clone() };
        let cells = config.largest_board().area();
        let mut case = Self { config, seed, cells, graph, bounds: Vec::new() };
        let mut references = BTreeMap::new();
        for condition in step.tests.iter().map(|test| &test.condition) {
            let reference = condition.word.as_ref().and_then(|name| {
                references.entry(name).or_insert_with(|| case.reference(step, name)).as_ref()
            });
            case.bounds.push(condition.bound(reference));
        }
        Ok(case)
    }

    /// The measures of the built-in bot, or of the kind of search, that has this name.
    fn reference(&self, step: &Step, name: &str) -> Option<Measures> {
        match &self.graph {
            Some(graph) => graph.reference(name),
            None => {
                let bot = Occupant::bot(self.config.source.game.about, name, None).ok()?;
                Some(game::measure_bot(self, bot, step.max_ticks))
            }
        }
    }
}
