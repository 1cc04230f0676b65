//! Follows a route to a goal, and acts on arrival.

use baldosa_core::Cell;

use super::builder_stats::PATIENCE;
use super::forecast::Forecast;
use super::route::{self, FirstMove, Route};
use crate::action::Action;
use crate::builder::Builder;
use crate::hazards::Device;
use crate::world::UseEffect;

/// After the gates switch, a bot waits this many steps before switching them again.
const GRACE_STRIDES: u32 = 10;

#[derive(Clone, Copy, Default)]
pub(super) struct Decision {
    pub(super) action: Action,
    /// Whether the bot is on its way through a gate or door that is open now.
    pub(super) uses_door: bool,
}

impl From<Action> for Decision {
    fn from(action: Action) -> Self {
        Self { action, uses_door: false }
    }
}

pub(super) fn go_and_use(
    forecast: &Forecast<'_>,
    near: Cell,
    wanted: impl Fn(UseEffect) -> bool,
) -> Option<Decision> {
    go(forecast, near, |pose, _| forecast.world.use_effect(pose).is_some_and(&wanted), Action::Use)
}

/// Walks to a pose that is `wanted` at the time of arrival, and there does `then`.
pub(super) fn go(
    forecast: &Forecast<'_>,
    near: Cell,
    wanted: impl Fn(&Builder, u32) -> bool,
    then: Action,
) -> Option<Decision> {
    let route =
        route::toward(forecast, Some(near), |pose, ahead| wanted(pose, ahead).then_some(0))?;
    Some(step_along(forecast, route, then))
}

pub(super) fn step_along(forecast: &Forecast<'_>, route: Route, then: Action) -> Decision {
    let action = match route.first {
        FirstMove::Arrived => then,
        FirstMove::Operate(control) => operate(forecast, control),
        FirstMove::Step(dir) if !should_wait(forecast, forecast.me().cell.step(dir)) => {
            Action::Step(dir)
        }
        FirstMove::Step(_) | FirstMove::Wait => Action::Wait,
    };
    Decision { action, uses_door: route.uses_door }
}

/// Whether to let a charging goat or a pair with a heavy piece pass. A swap could split the pair.
fn should_wait(forecast: &Forecast<'_>, next: Cell) -> bool {
    let (world, me) = (&forecast.world, forecast.me());
    let is_carrying_heavy = |builder: &Builder| builder.hands.is_carrying_heavy();
    let yields = world.builder_on(next).is_some_and(|seat| is_carrying_heavy(&world.crew[seat]))
        && !is_carrying_heavy(me)
        && forecast.stats_of(forecast.seat.index).still_for < PATIENCE;
    let dodges = world.is_threatened(next, 1) && !world.is_threatened(me.cell, 1);
    world.map.is_safe(me.cell) && (yields || dodges)
}

/// The action of a bot that is at a control and needs a mate to operate a second one.
fn operate(forecast: &Forecast<'_>, control: Cell) -> Action {
    let (world, me) = (&forecast.world, forecast.seat.index);
    let slowest =
        forecast.crew().map(|(seat, _)| forecast.stats_of(seat).pace()).max().unwrap_or(1);
    let is_early =
        forecast.doors_changed_at.is_some_and(|at| world.time < at + GRACE_STRIDES * slowest);
    match world.device(control) {
        _ if forecast.should_call(forecast.stats_of(me).still_for) => Action::Call,
        Some(Device::Button { .. }) if !is_early => Action::Use,
        _ => Action::Wait,
    }
}
