//! Searches space and time (A*) for the first step toward a goal.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use baldosa_core::{Cell, Dir, Grid};

use super::builder_stats::PATIENCE;
use super::distance_map::{DistanceField, UNREACHABLE};
use super::forecast::Forecast;
use super::walker::Walker;
use crate::builder::Builder;
use crate::cells::CellSet;
use crate::footing::Footing;
use crate::motion::Motion;

/// Costs are in quarter ticks. Turning has a small cost, so that paths look natural.
pub(super) const TICK_COST: u32 = 4;
const TURN_COST: u32 = 1;
const RISK_COST: u32 = 12 * TICK_COST;
const DROP_COST: u32 = 60 * TICK_COST;
/// These costs are multiplied by the bot's pace. Meeting a mate who yields beats a detour.
const YIELDING_MATE_COST: u32 = TICK_COST;
const BLOCKER_COST: u32 = 6 * TICK_COST;
const THREAT_COST: u32 = 12 * TICK_COST;
/// Builders who are more steps away than this will have moved before the bot gets there.
const NEAR_STRIDES: u32 = 3;
const THREAT_TICKS: u32 = 24;
/// A search returns its best guess once it is this many ticks deep, or has this many nodes.
const HORIZON: u32 = 120;
const MAX_NODES: usize = 12_000;
/// A search with this many nodes settles for a waypoint: safe floor that is at least
/// `WAYPOINT_STEPS` nearer the goal. A builder can wait there, so what lies beyond can be planned
/// later.
const WAYPOINT_NODES: usize = 400;
const WAYPOINT_STEPS: u32 = 4;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum FirstMove {
    Arrived,
    Wait,
    Step(Dir),
    /// The bot is at this control, and the route goes through a door that it opens.
    Operate(Cell),
}

#[derive(Clone, Copy)]
pub(super) struct Route {
    pub(super) first: FirstMove,
    /// Whether it passes a gate or door that is open now.
    pub(super) uses_door: bool,
}

#[derive(Clone, Copy)]
struct Node {
    walker: Walker,
    cost: u32,
    route: Route,
    has_waited: bool,
    is_goal: bool,
}

struct Search<'a> {
    forecast: &'a Forecast<'a>,
    near: Option<(Cell, &'a DistanceField)>,
    /// The controls that open a way to `near`, with the steps that are left from each.
    controls: &'a [(Cell, u32)],
    beside_controls: CellSet,
    nodes: Vec<Node>,
    open: BinaryHeap<(Reverse<u32>, u32, usize)>,
    /// For each cell and facing, a bit for each tick.
    visited: Grid<[u128; 4]>,
}

/// Finds the cheapest route to a goal: a pose for which `goal_cost` returns a cost. Its second
/// argument is the ticks until arrival.
///
/// If `near` is given, only poses within two steps of that cell can be goals.
pub(super) fn toward(
    forecast: &Forecast<'_>,
    near: Option<Cell>,
    goal_cost: impl Fn(&Builder, u32) -> Option<u32>,
) -> Option<Route> {
    let (world, me) = (&forecast.world, forecast.me());
    let controls = near.map_or(&[][..], |cell| forecast.distances.by_controls(world, cell));
    let near = near.map(|cell| (cell, forecast.distances.to(world, cell)));
    let mut search = Search {
        forecast,
        near,
        controls,
        beside_controls: controls.iter().flat_map(|(control, _)| control.neighbours()).collect(),
        nodes: Vec::new(),
        open: BinaryHeap::new(),
        visited: Grid::filled(world.map.size(), [0; 4]),
    };
    let route =
        Route { first: FirstMove::Arrived, uses_door: forecast.distances.doors.contains(me.cell) };
    search.push(Node { walker: Walker::of(me), cost: 0, route, has_waited: false, is_goal: false });
    let (mut waypoint, mut steps_to_beat) =
        (None, search.steps_left(me.cell).saturating_sub(WAYPOINT_STEPS - 1));
    while let Some((.., index)) = search.open.pop() {
        let node = search.nodes[index];
        if node.is_goal || node.walker.ahead >= HORIZON || search.nodes.len() > MAX_NODES {
            return Some(node.route);
        }
        let Walker { cell, drops, .. } = node.walker;
        if world.map.is_safe(cell) && drops == 0 && search.steps_left(cell) < steps_to_beat {
            (waypoint, steps_to_beat) = (Some(node.route), search.steps_left(cell));
        }
        if waypoint.is_some() && search.nodes.len() > WAYPOINT_NODES {
            return waypoint;
        }
        if search.visit(&node) {
            search.push_goals(node, &goal_cost);
            search.push_successors(node);
        }
    }
    None
}

impl Search<'_> {
    fn is_near(&self, cell: Cell) -> bool {
        self.near.is_none_or(|(near, _)| near.manhattan(cell) <= 2)
    }

    /// The typical steps from `cell` to the goal, or zero if the goal can be anywhere.
    fn steps_left(&self, cell: Cell) -> u32 {
        self.near.map_or(0, |(_, field)| field.at(cell))
    }

    fn push(&mut self, node: Node) {
        let left = if node.is_goal { 0 } else { self.steps_left(node.walker.cell) };
        if left < UNREACHABLE {
            let guess = node.cost + left * self.forecast.stride() * TICK_COST;
            self.open.push((Reverse(guess), node.cost, self.nodes.len()));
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
            || self.beside_controls.contains(cell);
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
        let bits = &mut self.visited[node.walker.cell][facing];
        std::mem::replace(bits, *bits | bit) & bit == 0
    }

    fn push_goals(&mut self, node: Node, goal_cost: impl Fn(&Builder, u32) -> Option<u32>) {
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
            self.push(Node { cost: node.cost + goal_cost, is_goal: true, ..node });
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
            self.push(Node { cost, route: Route { first, ..node.route }, is_goal: true, ..node });
        }
    }

    fn push_successors(&mut self, node: Node) {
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
            let mut next = Node { walker, has_waited: step.is_none() && from.is_ready(), ..node };
            let (facing, bit) = self.visited_key(&next);
            if self.visited[walker.cell][facing] & bit == 0 {
                if from.ahead == 0 {
                    next.route.first = step.map_or(FirstMove::Wait, FirstMove::Step);
                }
                next.route.uses_door |= forecast.distances.doors.contains(walker.cell);
                next.cost += cost(forecast, &from, &walker);
                self.push(next);
            }
        }
    }
}

fn cost(forecast: &Forecast<'_>, from: &Walker, to: &Walker) -> u32 {
    let (world, hands) = (&forecast.world, forecast.me().hands);
    // The route leaves spare time for a helper to follow, or for a mate in the way.
    let slack = forecast.stride() * if hands.is_carrying_heavy() { 3 } else { 1 } + 2;
    let lingers = to.cell == from.cell && world.footing(to.cell, to.ahead) == Footing::Brittle;
    let is_threatened = to.ahead < THREAT_TICKS && world.is_threatened(to.cell, to.ahead);
    (to.ahead - from.ahead) * TICK_COST
        + TURN_COST * u32::from(to.facing != from.facing)
        + RISK_COST * u32::from(lingers || !to.can_wait_safely(world, slack))
        + DROP_COST * u32::from(to.drops > from.drops && hands.piece().is_some())
        + forecast.pace * (crowding_cost(forecast, to) + THREAT_COST * u32::from(is_threatened))
}

/// The cost of meeting whoever is now on the walker's cell.
fn crowding_cost(forecast: &Forecast<'_>, walker: &Walker) -> u32 {
    let (world, me) = (&forecast.world, forecast.seat.index);
    let yields = |seat: usize| {
        seat > me && forecast.is_reliable(seat) && !world.crew[seat].hands.is_carrying_heavy()
    };
    match world.builder_on(walker.cell) {
        // Waiting for others to move has not worked, so they are ignored.
        _ if forecast.stats_of(me).still_for > PATIENCE / 2 && world.map.is_safe(walker.cell) => 0,
        Some(seat) if seat == me || Some(seat) == forecast.me().hands.partner() => 0,
        // Going around has not worked, so the bot pushes through.
        Some(_) if forecast.stats_of(me).is_oscillating() => 0,
        Some(seat) if forecast.stats_of(seat).has_stopped() => BLOCKER_COST,
        _ if walker.ahead > NEAR_STRIDES * forecast.stride() => 0,
        Some(seat) if yields(seat) => YIELDING_MATE_COST,
        _ if world.is_occupied(walker.cell) => BLOCKER_COST,
        _ => 0,
    }
}
