//! The states of one search, with what the best searches do on them.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use baldosa_arcade::Level;
use baldosa_arcade::search_space::{SearchSpace, SearchState, Successor};
use baldosa_core::{Message, Rng, Settings, Stream, msg};
use serde_json::{Value, json};

use crate::assignment::Search;
use crate::condition::Measures;

pub(super) const START: usize = 0;

pub(crate) struct Graph {
    pub(super) states: Vec<SearchState>,
    /// For each state, the fewest moves and the least cost that reach it.
    pub(super) moves: Vec<u32>,
    pub(super) costs: Vec<u32>,
    /// A program knows each state only by a shuffled number, which tells it nothing.
    ids: Vec<usize>,
    states_by_id: Vec<usize>,
    shows_states: bool,
}

impl Graph {
    /// Also returns the level's file with only the dirt that the search is to clean.
    pub(crate) fn new(
        level: &Level,
        settings: &Settings,
        search: Search,
        seed: u64,
    ) -> Result<(Self, String), Message> {
        let space = SearchSpace::new(level.plain_text(), settings, search.rules, seed);
        let SearchSpace { room, states } =
            space.ok_or_else(|| msg!("course-too-many-states", most = SearchSpace::MOST_STATES))?;
        let (mut states_by_id, mut rng) =
            (Vec::from_iter(0..states.len()), Rng::new(seed, Stream::Level));
        for last in 1..states.len() {
            states_by_id.swap(last, rng.index(last + 1));
        }
        let mut ids = Vec::from_iter(0..states.len());
        ids.sort_by_key(|&id| states_by_id[id]);
        let (moves, costs) = (distances(&states, |_| 1), distances(&states, |step| step.cost));
        Ok((
            Self { states, moves, costs, ids, states_by_id, shows_states: search.shows_states },
            room,
        ))
    }

    pub(super) fn is_goal(&self, state: usize) -> bool {
        self.states[state].dirt.is_empty()
    }

    pub(super) fn state_with_id(&self, id: usize) -> Option<usize> {
        self.states_by_id.get(id).copied()
    }

    pub(super) fn describe(&self, state: usize) -> Value {
        let mut fields = json!({ "id": self.ids[state], "goal": self.is_goal(state) });
        if self.shows_states {
            fields["position"] = json!(self.states[state].position);
            fields["dirt"] = json!(self.states[state].dirt);
        }
        fields
    }

    /// The answer to a program that expands this state.
    pub(super) fn successors(&self, state: usize) -> Value {
        let describe = |step: &Successor| json!({ "action": step.action, "state": self.describe(step.state), "cost": step.cost });
        json!({ "successors": Value::from_iter(self.states[state].successors.iter().map(describe)) })
    }

    /// The answer for each state, by its id.
    pub(crate) fn all_successors(&self) -> Vec<String> {
        self.states_by_id.iter().map(|&state| self.successors(state).to_string()).collect()
    }

    /// A blind search's `nodes` are the most that it can expand, however it breaks ties.
    pub(crate) fn reference(&self, name: &str) -> Option<Measures> {
        let states = || 0..self.states.len();
        let best = |distances: &[u32]| {
            states().filter(|&state| self.is_goal(state)).map(|state| distances[state]).min()
        };
        let nodes = |distances: &[u32]| {
            let best = best(distances);
            json!({ "nodes": distances.iter().filter(|&&distance| Some(distance) <= best).count() })
        };
        match name {
            "optimum" => Some(json!({ "moves": best(&self.moves), "cost": best(&self.costs) })),
            "breadth-first" => Some(nodes(&self.moves)),
            "uniform-cost" => Some(nodes(&self.costs)),
            _ => None,
        }
    }
}

/// Dijkstra's algorithm, from the start.
fn distances(states: &[SearchState], length: fn(&Successor) -> u32) -> Vec<u32> {
    let (mut distances, mut queue) =
        (vec![u32::MAX; states.len()], BinaryHeap::from([Reverse((0, START))]));
    while let Some(Reverse((distance, state))) = queue.pop() {
        if distances[state] == u32::MAX {
            distances[state] = distance;
            queue.extend(
                states[state]
                    .successors
                    .iter()
                    .map(|step| Reverse((distance + length(step), step.state))),
            );
        }
    }
    distances
}
