//! Follows a route to a goal, and acts on arrival.

use baldosa_core::Cell;

use super::mates::PATIENCE;
use super::outlook::Outlook;
use super::route::{self, First, Route};
use crate::action::Action;
use crate::builder::Builder;
use crate::hazards::Device;
use crate::shop::Use;

/// After gates switch, those who wanted them get this many strides to go through.
const GRACE_STRIDES: u32 = 10;

#[derive(Clone, Copy, Default)]
pub(super) struct Deed {
    pub(super) action: Action,
    /// Whether the bot is on its way through a gate or door that is open now.
    pub(super) uses_door: bool,
}

impl From<Action> for Deed {
    fn from(action: Action) -> Self {
        Self { action, uses_door: false }
    }
}

pub(super) fn go_and_use(
    outlook: &Outlook<'_>,
    near: Cell,
    wanted: impl Fn(Use) -> bool,
) -> Option<Deed> {
    go(outlook, near, |pose, _| outlook.shop.usage(pose).is_some_and(&wanted), Action::Use)
}

/// Walks to a pose that is `wanted` when it gets there, and `then` acts.
pub(super) fn go(
    outlook: &Outlook<'_>,
    near: Cell,
    wanted: impl Fn(&Builder, u32) -> bool,
    then: Action,
) -> Option<Deed> {
    let route = route::toward(outlook, Some(near), |pose, ahead| wanted(pose, ahead).then_some(0))?;
    Some(step_along(outlook, route, then))
}

pub(super) fn step_along(outlook: &Outlook<'_>, route: Route, then: Action) -> Deed {
    let action = match route.first {
        First::Arrived => then,
        First::Operate(control) => operate(outlook, control),
        First::Step(dir) if !holds_back(outlook, outlook.me().cell.step(dir)) => Action::Step(dir),
        First::Step(_) | First::Wait => Action::Wait,
    };
    Deed { action, uses_door: route.uses_door }
}

/// Whether to let a charge, or two bearers, go by first. Swapping with one could part them.
fn holds_back(outlook: &Outlook<'_>, next: Cell) -> bool {
    let (shop, me) = (&outlook.shop, outlook.me());
    let is_bearer = |builder: &Builder| builder.hands.is_bearing();
    let yields = shop.builder_on(next).is_some_and(|seat| is_bearer(&shop.crew[seat]))
        && !is_bearer(me)
        && outlook.mate(outlook.seat.index).still_for < PATIENCE;
    let dodges = shop.is_threatened(next, 1) && !shop.is_threatened(me.cell, 1);
    shop.map.is_tame(me.cell) && (yields || dodges)
}

/// What a bot does at a control that it wants matched.
fn operate(outlook: &Outlook<'_>, control: Cell) -> Action {
    let (shop, me) = (&outlook.shop, outlook.seat.index);
    let slowest = outlook.crew().map(|(seat, _)| outlook.mate(seat).pace()).max().unwrap_or(1);
    let is_early =
        outlook.atlas.swung_at.is_some_and(|at| shop.time < at + GRACE_STRIDES * slowest);
    match shop.device(control) {
        _ if outlook.should_call(outlook.mate(me).still_for) => Action::Call,
        Some(Device::Button { .. }) if !is_early => Action::Use,
        _ => Action::Wait,
    }
}
