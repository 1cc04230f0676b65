//! A best-first search over the actions of two builders at once, played out by the real rules.
//!
//! Its estimate knows nothing of hazards, so it often leads to a dead end. The search therefore
//! takes turns between the states that look nearest to the goal and those that are most novel.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::iter::{repeat_n, successors};
use std::sync::Arc;

use arrayvec::ArrayVec;
use baldosa_core::Cell;

use super::choices;
use super::novelty::{Features, Novelty, Seen};
use super::objective::{Estimate, Objective, progress};
use crate::action::Action;
use crate::limits::{MAX_CREW, TICKS_PER_SECOND};
use crate::state::State;
use crate::view::ForwardModel;
use crate::world::KnownWorld;

/// The longest that both builders wait for something around them to change.
const MAX_WAIT: u32 = 16 * TICKS_PER_SECOND;
/// To save memory, a node keeps its state only if that takes more ticks than this to replay.
const MAX_REPLAY: u32 = 16;

/// The seats whose actions are searched. Any others wait.
pub(super) type Pair = ArrayVec<usize, 2>;
/// An action for each seat.
pub(super) type JointAction = [Action; MAX_CREW];
pub(super) const ALL_WAIT: JointAction = [Action::Wait; MAX_CREW];

pub(super) enum Outcome {
    /// The actions for each tick.
    Found(Vec<JointAction>),
    Unfinished,
    /// Every state has been tried.
    Impossible,
}

#[derive(Clone)]
struct Node {
    parent: Option<u32>,
    /// What leads here from the parent: these actions, for this many ticks.
    actions: JointAction,
    ticks: u32,
    state: Option<Box<State>>,
    is_expanded: bool,
}

/// A node that is not yet queued, with what ranks it.
struct Candidate {
    node: Node,
    features: Features,
    estimate: Estimate,
    tick: u32,
}

/// Nodes by rank, estimated cost, tick and index, least first.
type Queue = BinaryHeap<Reverse<(Rank, u32, u32, u32)>>;
type Rank = (Novelty, u32);

/// What each queue puts before the estimated cost.
const QUEUES: [fn(Novelty, Estimate) -> Rank; 4] = [
    |_, _| (Novelty::Combination, 0),
    |novelty, _| (novelty.max(Novelty::PoseAndLoad), 0),
    // This one tries everything that the builders can do while the load lies as far on as it got.
    |novelty, estimate| (novelty.max(Novelty::PoseAndLoad), estimate.carry),
    |novelty, _| (novelty, 0),
];

#[derive(Clone)]
pub(super) struct Search {
    model: Arc<ForwardModel>,
    pair: Pair,
    objective: Objective,
    /// One door of each group that opens and shuts together.
    doors: Vec<Cell>,
    progress_at_start: usize,
    nodes: Vec<Node>,
    queues: [Queue; QUEUES.len()],
    seen: Seen,
    /// How many states have been generated.
    generated: u32,
}

impl Search {
    pub(super) fn new(model: Arc<ForwardModel>, start: State, pair: Pair) -> Self {
        let world = model.world(&start);
        let (objective, progress_at_start) = (Objective::of(&world), progress(&world));
        let doors = world.door_groups().map(|(_, doors)| doors[0]).collect();
        let mut search = Self {
            model,
            pair,
            objective,
            doors,
            progress_at_start,
            nodes: Vec::new(),
            queues: Default::default(),
            seen: Seen::new(),
            generated: 0,
        };
        let root = Node {
            parent: None,
            actions: ALL_WAIT,
            ticks: 0,
            state: Some(Box::new(start.clone())),
            is_expanded: false,
        };
        if let Some(root) = search.judge(root, &start) {
            search.offer(root);
        }
        search
    }

    /// Goes on until about `budget` more states have been generated.
    pub(super) fn run(&mut self, budget: u32) -> Outcome {
        let limit = self.generated + budget;
        while self.generated < limit {
            for queue in 0..QUEUES.len() {
                let Some(index) = self.pop(queue) else { return Outcome::Impossible };
                if let Some(last) = self.expand(index) {
                    return Outcome::Found(
                        self.actions_to(index).into_iter().chain([last]).collect(),
                    );
                }
            }
        }
        Outcome::Unfinished
    }

    fn pop(&mut self, queue: usize) -> Option<u32> {
        loop {
            let Reverse((.., index)) = self.queues[queue].pop()?;
            if !std::mem::replace(&mut self.nodes[index as usize].is_expanded, true) {
                return Some(index);
            }
        }
    }

    /// Adds a node's successors, or returns the actions with which it reaches the goal.
    fn expand(&mut self, index: u32) -> Option<JointAction> {
        let state = self.state_of(index);
        let mut successors = Vec::new();
        for actions in self.joint_actions(&state) {
            let (next, ticks) = self.successor(&state, actions);
            self.generated += ticks;
            if progress(&self.model.world(&next)) > self.progress_at_start {
                return Some(actions);
            }
            let node =
                Node { parent: Some(index), actions, ticks, state: None, is_expanded: false };
            successors.extend(self.judge(node, &next));
        }
        // Only the first state with a pose is novel, so the best one goes first. Otherwise a novel
        // state would never have both builders moving.
        successors.sort_by_key(|successor| successor.estimate.cost);
        successors.into_iter().for_each(|successor| self.offer(successor));
        None
    }

    /// Every combination of the builders' choices.
    fn joint_actions(&self, state: &State) -> Vec<JointAction> {
        let world = self.model.world(state);
        self.pair.iter().fold(vec![ALL_WAIT], |combinations, &seat| {
            let choices = choices::of(&world, &world.crew[seat], &self.objective, may_take(state));
            let with = |mut actions: JointAction, &choice| {
                actions[seat] = choice;
                actions
            };
            let extended = |actions| choices.iter().map(move |choice| with(actions, choice));
            combinations.into_iter().flat_map(extended).collect()
        })
    }

    /// Plays `actions` for a tick, or if everyone waits, until something changes. Returns the new
    /// state and the ticks played.
    fn successor(&self, state: &State, actions: JointAction) -> (State, u32) {
        let (mut next, mut ticks) = (state.clone(), 1);
        self.model.step(&mut next, &actions);
        if actions == ALL_WAIT && self.may_change(&self.model.world(state)) {
            let before = self.features(state);
            while ticks < MAX_WAIT && self.features(&next) == before {
                self.model.step(&mut next, &actions);
                ticks += 1;
            }
        }
        (next, ticks)
    }

    /// Whether time alone may change what the builders can do.
    fn may_change(&self, world: &KnownWorld<'_>) -> bool {
        let is_timed = |cell| world.typical_footing(cell).wait.is_some();
        self.pair.iter().map(|&seat| &world.crew[seat]).any(|builder| {
            builder.away > 0
                || builder.cell.neighbours().into_iter().chain([builder.cell]).any(is_timed)
                || world.is_restocking(builder.ahead())
        })
    }

    fn features(&self, state: &State) -> Features {
        Features::of(&self.model.world(state), &self.pair, &self.doors)
    }

    /// Sums up a node's state, unless it is hopeless or has been seen.
    fn judge(&self, node: Node, state: &State) -> Option<Candidate> {
        let features = self.features(state);
        if state.ended || self.seen.contains(features) {
            return None;
        }
        let estimate =
            self.objective.estimate(&self.model.world(state), &self.pair, may_take(state))?;
        Some(Candidate { node, features, estimate, tick: state.tick })
    }

    /// Queues a node, unless another has led to the same state.
    fn offer(&mut self, Candidate { node, features, estimate, tick }: Candidate) {
        let Some(novelty) = self.seen.insert(features, estimate.load_at) else { return };
        let index = self.nodes.len() as u32;
        self.nodes.push(node);
        for (queue, rank) in self.queues.iter_mut().zip(QUEUES) {
            queue.push(Reverse((rank(novelty, estimate), estimate.cost, tick, index)));
        }
    }

    /// A node and its ancestors.
    fn lineage(&self, index: u32) -> impl Iterator<Item = &Node> {
        let node = |index| &self.nodes[index as usize];
        successors(Some(node(index)), move |child| child.parent.map(node))
    }

    fn actions_to(&self, index: u32) -> Vec<JointAction> {
        in_order(self.lineage(index))
    }

    /// Replays a node's state from its nearest ancestor that has kept one.
    fn state_of(&mut self, index: u32) -> State {
        let kept = self.lineage(index).find_map(|node| node.state.as_deref());
        let mut state = kept.expect("the root keeps its state").clone();
        let replay = in_order(self.lineage(index).take_while(|node| node.state.is_none()));
        replay.iter().for_each(|actions| self.model.step(&mut state, actions));
        if replay.len() as u32 > MAX_REPLAY {
            self.nodes[index as usize].state = Some(Box::new(state.clone()));
        }
        state
    }
}

/// The actions for each tick that lead through `nodes`, which are given last first.
fn in_order<'a>(nodes: impl Iterator<Item = &'a Node>) -> Vec<JointAction> {
    let mut actions =
        Vec::from_iter(nodes.flat_map(|node| repeat_n(node.actions, node.ticks as usize)));
    actions.reverse();
    actions
}

/// A plan takes at most one piece from a rack, which keeps the number of states down.
fn may_take(state: &State) -> bool {
    state.counters.taken == 0
}
