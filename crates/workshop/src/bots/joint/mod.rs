//! Plans for two builders together, when their usual tasks lead nowhere.
//!
//! When the work stalls, every `crew` bot calls on the same ticks, which tells each of them who else
//! will follow a plan. They all run the same search on the same view, and so find the same plan.
//! They follow it until it has placed a piece, or until something happens that it did not foresee.

mod choices;
mod novelty;
mod objective;
mod search;
mod stall;

use std::collections::VecDeque;
use std::sync::Arc;

use crate::action::Action;
use crate::builder::{Builder, Hands};
use crate::state::State;
use crate::view::{ForwardModel, View};
use crate::world::KnownWorld;
use search::{ALL_WAIT, JointAction, Outcome, Pair, Search};
use stall::StallDetector;

/// How many states a search generates on one tick.
const STATES_PER_TICK: u32 = 16_000;
/// The ticks for which the builders stand and search, at each attempt. A plan has to begin on a
/// known tick, so an attempt that runs out of time cannot just go on.
const SEARCH_TICKS: [usize; 3] = [1, 8, 48];
/// The bots give up after this many surprises on the way to one piece.
const MAX_SURPRISES: u32 = 24;
/// After this many ticks of searching on the way to one piece, only the shortest attempt is made.
/// That bounds what a level that cannot be won costs.
const MAX_SEARCH_TICKS: usize = 160;
/// Before their first plan, the bots call on this many ticks in a row. A learner who acts at random
/// would often answer a single call, and start a long search that it will not follow.
const FIRST_CALLS: u8 = 4;

#[derive(Clone)]
pub(super) struct JointPlanner {
    stall: StallDetector,
    phase: Phase,
    surprises: u32,
    /// The ticks given to longer attempts since a plan last worked.
    ticks_searched: usize,
    /// How often the bots have given up. A crew of more than two tries another pair each time.
    failures: usize,
    has_planned: bool,
}

#[derive(Clone)]
enum Phase {
    Watching,
    /// The bot has just called, and will call so many more times if a mate does too.
    Calling(u8),
    Acting(Box<Attempt>),
}

/// One search, and then the plan that it has found.
#[derive(Clone)]
struct Attempt {
    /// The index in [`SEARCH_TICKS`].
    number: usize,
    pair: Pair,
    model: Arc<ForwardModel>,
    /// The state that the model predicts for this tick.
    expected: State,
    /// The search, until it has found a plan.
    search: Option<Search>,
    /// The waits while the search runs, and then its plan.
    actions: VecDeque<JointAction>,
}

enum Step {
    Act(JointAction),
    Done,
    Surprised,
    OutOfTime,
    Impossible,
}

impl JointPlanner {
    pub(super) fn new() -> Self {
        Self {
            stall: StallDetector::new(),
            phase: Phase::Watching,
            surprises: 0,
            ticks_searched: 0,
            failures: 0,
            has_planned: false,
        }
    }

    /// Returns the action for `seat`, or `None` if it should do its usual task.
    pub(super) fn act(
        &mut self,
        view: &View<'_>,
        world: &KnownWorld<'_>,
        seat: usize,
    ) -> Option<Action> {
        let mut attempt = match std::mem::replace(&mut self.phase, Phase::Watching) {
            Phase::Watching if self.stall.has_stalled(world) => return self.call(world),
            Phase::Watching => return None,
            Phase::Calling(calls_left) => match self.choose_pair(world) {
                Some(pair) if pair.len() > 1 && calls_left > 0 => {
                    self.phase = Phase::Calling(calls_left - 1);
                    return Some(Action::Call);
                }
                Some(pair) => {
                    self.has_planned = true;
                    Attempt::new(0, pair, view, world)
                }
                None => return self.give_up(world),
            },
            Phase::Acting(attempt) => attempt,
        };
        loop {
            match attempt.step(world) {
                Step::Act(actions) => {
                    self.phase = Phase::Acting(attempt);
                    return Some(actions[seat]);
                }
                Step::Done => {
                    self.stall.on_success(world);
                    (self.surprises, self.ticks_searched) = (0, 0);
                    return None;
                }
                Step::Surprised if self.surprises < MAX_SURPRISES => {
                    self.surprises += 1;
                    return self.call(world);
                }
                Step::OutOfTime
                    if let Some(ticks) = SEARCH_TICKS.get(attempt.number + 1)
                        && self.ticks_searched + ticks <= MAX_SEARCH_TICKS =>
                {
                    self.ticks_searched += ticks;
                    attempt = Attempt::new(attempt.number + 1, attempt.pair, view, world);
                }
                Step::Surprised | Step::OutOfTime | Step::Impossible => return self.give_up(world),
            }
        }
    }

    /// Calls, unless a builder has fallen and could not join in.
    fn call(&mut self, world: &KnownWorld<'_>) -> Option<Action> {
        world.crew.iter().all(|builder| builder.away == 0).then(|| {
            self.phase = Phase::Calling(if self.has_planned { 0 } else { FIRST_CALLS - 1 });
            Action::Call
        })
    }

    /// Chooses two of the builders who have just called, or the only one of a crew of one.
    fn choose_pair(&self, world: &KnownWorld<'_>) -> Option<Pair> {
        let has_called = |&seat: &usize| world.crew[seat].call.is_some_and(|call| call.age == 1);
        let callers = || (0..world.crew.len()).filter(has_called);
        if world.crew.len() == 1 {
            return Some(Pair::from_iter([0]));
        }
        let mut pairs = Vec::from_iter(callers().flat_map(|first| {
            callers().filter(move |&second| first < second).map(move |second| [first, second])
        }));
        // Builders who hold something are the ones whose work has stalled.
        pairs.sort_by_key(|pair| {
            pair.iter().filter(|&&seat| world.crew[seat].hands == Hands::Empty).count()
        });
        pairs.get(self.failures.checked_rem(pairs.len())?).copied().map(Pair::from)
    }

    fn give_up(&mut self, world: &KnownWorld<'_>) -> Option<Action> {
        self.stall.on_failure(world);
        (self.surprises, self.failures) = (0, self.failures + 1);
        None
    }
}

impl Attempt {
    fn new(number: usize, pair: Pair, view: &View<'_>, world: &KnownWorld<'_>) -> Box<Self> {
        let (model, expected) = ForwardModel::of(view, world);
        let actions = VecDeque::from(vec![ALL_WAIT; SEARCH_TICKS[number] - 1]);
        let (model, mut start) = (Arc::new(model), expected.clone());
        actions.iter().for_each(|actions| model.step(&mut start, actions));
        let search = Some(Search::new(Arc::clone(&model), start, pair.clone()));
        Box::new(Self { number, pair, model, expected, search, actions })
    }

    fn step(&mut self, world: &KnownWorld<'_>) -> Step {
        let summary = |builder: &Builder| (builder.cell, builder.hands, builder.away);
        if self
            .pair
            .iter()
            .any(|&seat| summary(&world.crew[seat]) != summary(&self.expected.crew[seat]))
        {
            return Step::Surprised;
        }
        match self.search.as_mut().map(|search| search.run(STATES_PER_TICK)) {
            Some(Outcome::Found(plan)) => {
                self.actions.extend(plan);
                self.search = None;
            }
            Some(Outcome::Impossible) => return Step::Impossible,
            Some(Outcome::Unfinished) | None => {}
        }
        let Some(actions) = self.actions.pop_front() else {
            return if self.search.is_some() { Step::OutOfTime } else { Step::Done };
        };
        self.model.step(&mut self.expected, &actions);
        Step::Act(actions)
    }
}
