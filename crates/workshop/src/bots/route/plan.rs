//! A route that a bot keeps from tick to tick, until something spoils it.

use baldosa_core::{Cell, Dir};

use super::FirstMove;
use super::costs::{NEAR_STRIDES, traffic_cost};
use crate::bots::forecast::Forecast;
use crate::bots::walker::Walker;
use crate::builder::Builder;
use crate::limits::TICKS_PER_SECOND;

/// How long a bot stays at a goal that has a cost, before it looks for a cheaper one.
const STAY_TICKS: u32 = 2 * TICKS_PER_SECOND;

#[derive(Clone, Default)]
pub(in crate::bots) struct Plan {
    near: Option<Cell>,
    /// The time from which each stop's `ahead` counts.
    made_at: u32,
    /// The cost of the goal at the last stop, or `None` if the route goes only part of the way.
    goal_cost: Option<u32>,
    has_piece: bool,
    /// The stops that are still to come, last first.
    stops: Vec<Stop>,
}

/// A moment at which the bot chooses an action.
#[derive(Clone, Copy)]
pub(super) struct Stop {
    pub(super) walker: Walker,
    /// The step that leads here from the stop before, or `None` for a wait.
    pub(super) step: Option<Dir>,
}

impl Plan {
    pub(in crate::bots) fn clear(&mut self) {
        self.stops.clear();
    }

    /// `stops` are last first.
    pub(super) fn replace(
        &mut self,
        forecast: &Forecast<'_>,
        near: Option<Cell>,
        goal_cost: Option<u32>,
        stops: impl Iterator<Item = Stop>,
    ) {
        (self.near, self.made_at, self.goal_cost) = (near, forecast.world.time, goal_cost);
        self.has_piece = forecast.me().hands.piece().is_some();
        self.stops.clear();
        self.stops.extend(stops);
    }

    /// The next move, if the route still leads to a goal, the bot is where it should be, and nobody
    /// is in the way of its next steps.
    pub(super) fn follow(
        &mut self,
        forecast: &Forecast<'_>,
        near: Option<Cell>,
        goal_cost: impl Fn(&Builder, u32) -> Option<u32>,
    ) -> Option<FirstMove> {
        let (me, age) = (forecast.me(), forecast.world.time - self.made_at);
        let end = self.stops.first()?.walker;
        let is_still_goal = |cost| {
            let pose = Builder { cell: end.cell, facing: end.facing, ..*me };
            goal_cost(&pose, end.ahead.saturating_sub(age)) == Some(cost)
        };
        if near != self.near
            || self.has_piece != me.hands.piece().is_some()
            || !self.goal_cost.is_none_or(is_still_goal)
        {
            return None;
        }
        let walker = Walker::of(me);
        if age >= end.ahead {
            let may_stay = age == end.ahead
                || forecast.world.map.is_safe(me.cell) && age < end.ahead + STAY_TICKS;
            let has_arrived = self.goal_cost.is_some() && may_stay && walker.is_like(end);
            return has_arrived.then_some(FirstMove::Arrived);
        }
        while self.stops.pop_if(|stop| stop.walker.ahead < age).is_some() {}
        let [later @ .., current] = &self.stops[..] else { return None };
        if current.walker.ahead > age {
            // It is sliding, or resting after a slow step.
            return (!walker.is_ready()).then_some(FirstMove::Wait);
        }
        let mut next_steps = later.iter().rev().take(NEAR_STRIDES as usize);
        let is_clear =
            |&Stop { walker, .. }: &Stop| traffic_cost(forecast, &walker.seen_after(age)) == 0;
        let step = later.last()?.step;
        (walker.is_like(current.walker) && next_steps.all(is_clear))
            .then(|| step.map_or(FirstMove::Wait, FirstMove::Step))
    }
}
