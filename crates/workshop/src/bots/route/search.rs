//! Searches space and time (A*) for the cheapest route to a goal.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::iter::successors;

use baldosa_core::{Cell, Dir, Grid};

use super::costs::{BLOCKER_COST, TICK_COST, step_cost};
use super::plan::{Plan, Stop};
use super::{FirstMove, Route};
use crate::bots::distance_map::{DistanceField, UNREACHABLE};
use crate::bots::forecast::Forecast;
use crate::bots::walker::Walker;
use crate::builder::Builder;
use crate::footing::Footing;
use crate::motion::Motion;

/// The cost of ending in a pose in so many ticks, if that pose is a goal.
type GoalCost<'a> = &'a dyn Fn(&Builder, u32) -> Option<u32>;

/// A search returns its best guess once it is this many ticks deep, or has this many nodes.
const HORIZON: u32 = 120;
const MAX_NODES: usize = 12_000;
/// A search with this many nodes settles for a waypoint: safe floor that is at least
/// `WAYPOINT_STEPS` nearer the goal. A builder can wait there, so what lies beyond can be planned
/// later.
const WAYPOINT_NODES: usize = 400;
const WAYPOINT_STEPS: u32 = 4;

/// Most searches need no more nodes than this.
const USUAL_NODES: usize = 64;

#[derive(Clone, Copy)]
struct Node {
    walker: Walker,
    cost: u32,
    route: Route,
    /// The node before, and the step from there. A goal stands in for the node at which it was found.
    parent: Option<u16>,
    step: Option<Dir>,
    has_waited: bool,
    /// Set if the route ends here: what the goal itself costs.
    goal_cost: Option<u32>,
}

struct Search<'a> {
    forecast: &'a Forecast<'a>,
    near: Option<(Cell, &'a DistanceField)>,
    /// The controls that open a way to `near`, with the steps that are left from each.
    controls: &'a [(Cell, u32)],
    nodes: Vec<Node>,
    open: BinaryHeap<(Reverse<u32>, u32, u16)>,
    /// For each cell, its index in `visited`. The cells that have not been reached share index 0.
    reached: Grid<u16>,
    /// For each facing, a bit for each tick.
    visited: Vec<[u128; 4]>,
}

/// See [`toward`](super::toward). The route that it finds replaces `plan`.
pub(super) fn run(
    forecast: &Forecast<'_>,
    near: Option<Cell>,
    goal_cost: GoalCost<'_>,
    plan: &mut Plan,
) -> Option<Route> {
    let mut search = Search::new(forecast, near);
    let end = search.find_end(goal_cost)?;
    let parent = |node: &&Node| node.parent.map(|index| &search.nodes[usize::from(index)]);
    let stops =
        successors(Some(&end), parent).map(|&Node { walker, step, .. }| Stop { walker, step });
    plan.replace(forecast, near, end.goal_cost, stops);
    Some(end.route)
}

impl<'a> Search<'a> {
    fn new(forecast: &'a Forecast<'a>, near: Option<Cell>) -> Self {
        let (world, distances) = (&forecast.world, forecast.distances);
        let mut visited = Vec::with_capacity(USUAL_NODES / 4);
        visited.push([0; 4]);
        Self {
            forecast,
            near: near.map(|cell| (cell, distances.to(world, cell))),
            controls: near.map_or(&[], |cell| distances.by_controls(world, cell)),
            nodes: Vec::with_capacity(USUAL_NODES),
            open: BinaryHeap::with_capacity(USUAL_NODES),
            reached: Grid::filled(world.map.size(), 0),
            visited,
        }
    }

    /// The last node of the best route: a goal, or else a point on the way to one.
    fn find_end(&mut self, goal_cost: GoalCost<'_>) -> Option<Node> {
        let (world, me) = (&self.forecast.world, self.forecast.me());
        let uses_door = self.forecast.distances.doors.contains(me.cell);
        self.push(Node {
            walker: Walker::of(me),
            cost: 0,
            route: Route { first: FirstMove::Arrived, uses_door },
            parent: None,
            step: None,
            has_waited: false,
            goal_cost: None,
        });
        let (mut waypoint, mut steps_to_beat) =
            (None, self.steps_left(me.cell).saturating_sub(WAYPOINT_STEPS - 1));
        while let Some((.., index)) = self.open.pop() {
            let node = self.nodes[usize::from(index)];
            let is_last = node.walker.ahead >= HORIZON || self.nodes.len() > MAX_NODES;
            if node.goal_cost.is_some() || is_last {
                return Some(node);
            }
            let Walker { cell, drops, .. } = node.walker;
            if world.map.is_safe(cell) && drops == 0 && self.steps_left(cell) < steps_to_beat {
                (waypoint, steps_to_beat) = (Some(node), self.steps_left(cell));
            }
            if waypoint.is_some() && self.nodes.len() > WAYPOINT_NODES {
                return waypoint;
            }
            if self.visit(&node) {
                self.push_goals(node, goal_cost);
                self.push_successors(node, index);
            }
        }
        None
    }

    fn is_near(&self, cell: Cell) -> bool {
        self.near.is_none_or(|(near, _)| near.manhattan(cell) <= 2)
    }

    /// The typical steps from `cell` to the goal, or zero if the goal can be anywhere.
    fn steps_left(&self, cell: Cell) -> u32 {
        self.near.map_or(0, |(_, field)| field.at(cell))
    }

    fn push(&mut self, node: Node) {
        let left = if node.goal_cost.is_some() { 0 } else { self.steps_left(node.walker.cell) };
        if left < UNREACHABLE {
            let guess = node.cost + left * self.forecast.stride() * TICK_COST;
            self.open.push((Reverse(guess), node.cost, self.nodes.len() as u16));
            self.nodes.push(node);
        }
    }

    /// The index and the bit of a node in `visited`. On safe floor a builder who arrives early can
    /// wait, so only the first arrival counts.
    fn visited_key(&self, node: &Node) -> (usize, u128) {
        let (world, Walker { cell, facing, ahead, .. }) = (&self.forecast.world, node.walker);
        let is_safe = world.map.is_safe(cell);
        let is_aimed = || {
            self.forecast.me().hands.is_carrying_heavy()
                || matches!(world.typical_footing(cell).footing, Footing::Erupting(_))
        };
        let facing_matters = self.near.is_some() && self.is_near(cell)
            || !is_safe && is_aimed()
            || self.controls.iter().any(|&(control, _)| control.manhattan(cell) == 1);
        let tick = if is_safe && !node.has_waited && node.walker.is_ready() {
            HORIZON
        } else {
            ahead.min(HORIZON)
        };
        (if facing_matters { facing as usize } else { 0 }, 1 << tick)
    }

    /// Marks a node as visited, and returns whether it was new.
    fn visit(&mut self, node: &Node) -> bool {
        let (facing, bit) = self.visited_key(node);
        let index = &mut self.reached[node.walker.cell];
        if *index == 0 {
            *index = self.visited.len() as u16;
            self.visited.push([0; 4]);
        }
        let bits = &mut self.visited[usize::from(*index)][facing];
        std::mem::replace(bits, *bits | bit) & bit == 0
    }

    fn push_goals(&mut self, node: Node, goal_cost: GoalCost<'_>) {
        let (forecast, Walker { cell, facing, ahead, .. }) = (self.forecast, node.walker);
        let pose = Builder { cell, facing, ..*forecast.me() };
        let stays_in_reach = |next: Walker| {
            next.cell == cell || self.near.is_some_and(|(near, _)| near == next.cell)
        };
        if self.is_near(cell)
            && let Some(goal_cost) = goal_cost(&pose, ahead)
            && node.walker.tick(&forecast.world, None, false).is_some_and(stays_in_reach)
            && node.walker.can_wait_safely(&forecast.world, forecast.pace + 1)
        {
            self.push(Node { cost: node.cost + goal_cost, goal_cost: Some(goal_cost), ..node });
        }
        if !self.controls.is_empty()
            && let Some(control) = forecast.world.control_at(&pose)
            && let Some(&(_, steps)) = self.controls.iter().find(|&&(cell, _)| cell == control)
        {
            let is_occupied =
                forecast.others().any(|(_, mate)| forecast.world.control_at(mate) == Some(control));
            let cost = node.cost
                + (steps * TICK_COST + 6 * BLOCKER_COST * u32::from(is_occupied))
                    * forecast.stride();
            let first = if ahead == 0 { FirstMove::Operate(control) } else { node.route.first };
            self.push(Node {
                cost,
                route: Route { first, ..node.route },
                goal_cost: Some(0),
                ..node
            });
        }
    }

    fn push_successors(&mut self, node: Node, index: u16) {
        let (forecast, from) = (self.forecast, node.walker);
        let world = &forecast.world;
        let is_at_goal = self.near.is_some_and(|(near, _)| near.manhattan(from.cell) == 1);
        let may_wait =
            forecast.distances.near_unsafe.contains(from.cell) || is_at_goal || !from.is_ready();
        // After waiting on safe floor, only a step onto unsafe floor can lead to a new state.
        let needs_unsafe_step = node.has_waited && world.map.is_safe(from.cell) && !is_at_goal;
        let is_new = |dir| {
            !needs_unsafe_step
                || forecast.distances.unsafe_floor.contains(from.cell.step(dir))
                    && world.destination(from.cell, Motion::Step(dir), from.ahead).is_some()
        };
        let steps =
            Dir::STRAIGHT.into_iter().filter(|&dir| from.is_ready() && is_new(dir)).map(Some);
        for step in steps.chain(may_wait.then_some(None)) {
            let Some(walker) =
                from.stride(world, step, forecast.pace, self.near.map(|(near, _)| near))
            else {
                continue;
            };
            let has_waited = step.is_none() && from.is_ready();
            let mut next = Node { walker, parent: Some(index), step, has_waited, ..node };
            let (facing, bit) = self.visited_key(&next);
            if self.visited[usize::from(self.reached[walker.cell])][facing] & bit == 0 {
                if from.ahead == 0 {
                    next.route.first = step.map_or(FirstMove::Wait, FirstMove::Step);
                }
                next.route.uses_door |= forecast.distances.doors.contains(walker.cell);
                next.cost += step_cost(forecast, &from, &walker);
                self.push(next);
            }
        }
    }
}
