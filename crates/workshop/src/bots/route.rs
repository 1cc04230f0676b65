//! Searches space and time (A*) for the first step toward a goal.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use baldosa_core::{Cell, Dir, Grid};

use super::atlas::{FAR, Table};
use super::mates::PATIENCE;
use super::outlook::Outlook;
use super::walker::Walker;
use crate::builder::Builder;
use crate::footing::Footing;
use crate::map::Role;
use crate::motion::Motion;
use crate::shop::Shop;

/// Costs are in quarter ticks. A turn costs a little, so that walks look purposeful.
pub(super) const TICK: u32 = 4;
const TURN: u32 = 1;
const CLOSE_SHAVE: u32 = 12 * TICK;
const SPILL: u32 = 60 * TICK;
/// These are for each tick of the bot's pace. A mate who yields costs less than a way round.
const YIELDING_MATE: u32 = TICK;
const SOMEONE: u32 = 6 * TICK;
const THREAT: u32 = 12 * TICK;
/// Those who are more strides away than this will have moved by the time the bot gets there.
const NEAR_STRIDES: u32 = 3;
const THREAT_TICKS: u32 = 24;
/// A search ends, on its best guess, this many ticks ahead or after this many nodes.
const HORIZON: u32 = 120;
const MAX_NODES: usize = 12_000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum First {
    Arrived,
    Wait,
    Step(Dir),
    /// The way is through a door that this control opens, and the bot is at it.
    Operate(Cell),
}

#[derive(Clone, Copy)]
pub(super) struct Route {
    pub(super) first: First,
    /// Whether it passes a gate or door that is open now.
    pub(super) uses_door: bool,
}

#[derive(Clone, Copy)]
struct Node {
    walker: Walker,
    cost: u32,
    route: Route,
    has_waited: bool,
    is_last: bool,
}

struct Search<'a> {
    outlook: &'a Outlook<'a>,
    near: Option<(Cell, &'a Table)>,
    controls: Vec<(Cell, u32)>,
    nodes: Vec<Node>,
    open: BinaryHeap<(Reverse<u32>, u32, usize)>,
    /// For each cell and facing, a bit for each tick.
    settled: Grid<[u128; 4]>,
}

/// The cheapest way to a pose that has a `price`, which is given the ticks until then.
///
/// With a cell `near`, only poses within two steps of it are priced.
pub(super) fn toward(
    outlook: &Outlook<'_>,
    near: Option<Cell>,
    price: impl Fn(&Builder, u32) -> Option<u32>,
) -> Option<Route> {
    let (shop, me) = (&outlook.shop, outlook.me());
    let near = near.map(|cell| (cell, outlook.atlas.to(shop, cell)));
    let mut search = Search {
        outlook,
        near,
        controls: near.map(|(_, table)| outlook.atlas.by_controls(shop, table)).unwrap_or_default(),
        nodes: Vec::new(),
        open: BinaryHeap::new(),
        settled: Grid::filled(shop.map.size(), [0; 4]),
    };
    let route = Route { first: First::Arrived, uses_door: is_door(shop, me.cell) };
    search.offer(Node {
        walker: Walker::of(me),
        cost: 0,
        route,
        has_waited: false,
        is_last: false,
    });
    while let Some((.., index)) = search.open.pop() {
        let node = search.nodes[index];
        if node.is_last || node.walker.ahead >= HORIZON || search.nodes.len() > MAX_NODES {
            return Some(node.route);
        }
        if search.settle(&node) {
            search.offer_ends(node, &price);
            search.offer_strides(node);
        }
    }
    None
}

impl Search<'_> {
    fn is_near(&self, cell: Cell) -> bool {
        self.near.is_none_or(|(near, _)| near.manhattan(cell) <= 2)
    }

    fn offer(&mut self, node: Node) {
        let cell = node.walker.cell;
        let left = match self.near {
            Some((_, table)) if !node.is_last => table.at(cell),
            _ => 0,
        };
        if left < FAR {
            let guess = node.cost + left * self.outlook.stride() * TICK;
            self.open.push((Reverse(guess), node.cost, self.nodes.len()));
            self.nodes.push(node);
        }
    }

    /// The facing and the bit under which a node is filed. On safe floor, a builder who comes
    /// early can wait, so only the first to come counts.
    fn file(&self, node: &Node) -> (usize, u128) {
        let (shop, Walker { cell, facing, ahead, .. }) = (&self.outlook.shop, node.walker);
        let is_tame = shop.map.is_tame(cell);
        let is_aimed = || {
            self.outlook.me().hands.is_bearing()
                || matches!(shop.habit(cell).footing, Footing::Erupting(_))
        };
        let minds_facing = self.near.is_some() && self.is_near(cell)
            || !is_tame && is_aimed()
            || self.controls.iter().any(|&(control, _)| control.manhattan(cell) == 1);
        let tick = if is_tame && !node.has_waited && node.walker.is_ready() {
            HORIZON
        } else {
            ahead.min(HORIZON)
        };
        (if minds_facing { facing as usize } else { 0 }, 1 << tick)
    }

    /// Whether the node is the first of its like.
    fn settle(&mut self, node: &Node) -> bool {
        let (facing, bit) = self.file(node);
        let bits = &mut self.settled[node.walker.cell][facing];
        std::mem::replace(bits, *bits | bit) & bit == 0
    }

    fn offer_ends(&mut self, node: Node, price: impl Fn(&Builder, u32) -> Option<u32>) {
        let (outlook, Walker { cell, facing, ahead, .. }) = (self.outlook, node.walker);
        let pose = Builder { cell, facing, ..*outlook.me() };
        let stays_in_reach = |next: Walker| {
            next.cell == cell || self.near.is_some_and(|(near, _)| near == next.cell)
        };
        if self.is_near(cell)
            && let Some(price) = price(&pose, ahead)
            && node.walker.tick(&outlook.shop, None, false).is_some_and(stays_in_reach)
            && node.walker.can_linger(&outlook.shop, outlook.pace + 1)
        {
            self.offer(Node { cost: node.cost + price, is_last: true, ..node });
        }
        let at_hand =
            self.controls.iter().filter(|&&(own, _)| outlook.shop.control_at(&pose) == Some(own));
        if let Some(&(control, steps)) = at_hand.min_by_key(|&&(_, steps)| steps) {
            let is_taken =
                outlook.others().any(|(_, mate)| outlook.shop.control_at(mate) == Some(control));
            let cost =
                node.cost + (steps * TICK + 6 * SOMEONE * u32::from(is_taken)) * outlook.stride();
            let first = if ahead == 0 { First::Operate(control) } else { node.route.first };
            self.offer(Node { cost, route: Route { first, ..node.route }, is_last: true, ..node });
        }
    }

    fn offer_strides(&mut self, node: Node) {
        let (outlook, from) = (self.outlook, node.walker);
        let shop = &outlook.shop;
        let is_at_goal = self.near.is_some_and(|(near, _)| near.manhattan(from.cell) == 1);
        let may_wait = outlook.atlas.verge.contains(from.cell) || is_at_goal || !from.is_ready();
        // After a wait on safe floor, only a step onto wild floor can lead anywhere new.
        let is_choosy = node.has_waited && shop.map.is_tame(from.cell) && !is_at_goal;
        let is_new = |dir| {
            !is_choosy
                || outlook.atlas.wild.contains(from.cell.step(dir))
                    && shop.destination(from.cell, Motion::Step(dir), from.ahead).is_some()
        };
        let steps =
            Dir::STRAIGHT.into_iter().filter(|&dir| from.is_ready() && is_new(dir)).map(Some);
        for step in steps.chain(may_wait.then_some(None)) {
            let Some(walker) =
                from.stride(shop, step, outlook.pace, self.near.map(|(near, _)| near))
            else {
                continue;
            };
            let mut next = Node { walker, has_waited: step.is_none() && from.is_ready(), ..node };
            let (facing, bit) = self.file(&next);
            if self.settled[walker.cell][facing] & bit == 0 {
                if from.ahead == 0 {
                    next.route.first = step.map_or(First::Wait, First::Step);
                }
                next.route.uses_door |= is_door(shop, walker.cell);
                next.cost += cost(outlook, &from, &walker);
                self.offer(next);
            }
        }
    }
}

fn is_door(shop: &Shop<'_>, cell: Cell) -> bool {
    shop.map.at(cell).role() == Some(Role::Doorway) && shop.controls(cell).next().is_some()
}

fn cost(outlook: &Outlook<'_>, from: &Walker, to: &Walker) -> u32 {
    let (shop, hands) = (&outlook.shop, outlook.me().hands);
    // Time for a second bearer, or for a mate in the way.
    let slack = outlook.stride() * if hands.is_bearing() { 3 } else { 1 } + 2;
    let lingers = to.cell == from.cell && shop.footing(to.cell, to.ahead) == Footing::Brittle;
    let is_threatened = to.ahead < THREAT_TICKS && shop.is_threatened(to.cell, to.ahead);
    (to.ahead - from.ahead) * TICK
        + TURN * u32::from(to.facing != from.facing)
        + CLOSE_SHAVE * u32::from(lingers || !to.can_linger(shop, slack))
        + SPILL * u32::from(to.spills > from.spills && hands.piece().is_some())
        + outlook.pace * (crowd(outlook, to) + THREAT * u32::from(is_threatened))
}

/// The cost of whoever is now on the walker's cell.
fn crowd(outlook: &Outlook<'_>, walker: &Walker) -> u32 {
    let (shop, me) = (&outlook.shop, outlook.seat.index);
    let yields =
        |seat: usize| seat > me && outlook.is_reliable(seat) && !shop.crew[seat].hands.is_bearing();
    match shop.builder_on(walker.cell) {
        // Waiting for them to move has led nowhere.
        _ if outlook.mate(me).still_for > PATIENCE / 2 && shop.map.is_tame(walker.cell) => 0,
        Some(seat) if seat == me || Some(seat) == outlook.me().hands.partner() => 0,
        // Going round has led nowhere, so the bot pushes through.
        Some(_) if outlook.mate(me).is_dithering() => 0,
        Some(seat) if outlook.mate(seat).has_stopped() => SOMEONE,
        _ if walker.ahead > NEAR_STRIDES * outlook.stride() => 0,
        Some(seat) if yields(seat) => YIELDING_MATE,
        _ if shop.is_taken(walker.cell) => SOMEONE,
        _ => 0,
    }
}
