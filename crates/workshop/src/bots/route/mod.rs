//! Finds the first step toward a goal: on the bot's last route if that still holds, and otherwise by
//! a new search.

mod costs;
mod plan;
mod search;

use baldosa_core::{Cell, Dir};

use super::distance_map::UNREACHABLE;
use super::forecast::Forecast;
use crate::builder::Builder;
pub(super) use costs::TICK_COST;
pub(super) use plan::Plan;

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

/// Finds the cheapest route to a goal: a pose for which `goal_cost` returns a cost. Its second
/// argument is the ticks until arrival.
///
/// If `near` is given, only poses within two steps of that cell can be goals.
pub(super) fn toward(
    forecast: &Forecast<'_>,
    near: Option<Cell>,
    goal_cost: impl Fn(&Builder, u32) -> Option<u32>,
) -> Option<Route> {
    let (world, me, distances) = (&forecast.world, forecast.me(), forecast.distances);
    // A bot that is already at a goal that costs nothing, and can stay there, has no better route.
    let is_settled = world.map.is_safe(me.cell) && me.slide.is_none();
    let is_near = near.is_none_or(|near| {
        near.manhattan(me.cell) <= 2 && forecast.distance(me.cell, near) < UNREACHABLE
    });
    if is_settled && is_near && goal_cost(me, 0) == Some(0) {
        return Some(Route { first: FirstMove::Arrived, uses_door: false });
    }
    let mut plan = forecast.plan.borrow_mut();
    if let Some(first) = plan.follow(forecast, near, &goal_cost) {
        return Some(Route { first, uses_door: false });
    }
    let route = search::run(forecast, near, &goal_cost, &mut plan);
    // What the builders do to doors and thin ice can spoil a route anywhere along it.
    if distances.has_reactive_floor {
        plan.clear();
    }
    route
}
