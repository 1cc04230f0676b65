//! Helps a mate who waits at a plate or a button by going to a second one.

use baldosa_core::Cell;

use super::forecast::Forecast;
use super::navigation::{Decision, go};
use crate::action::Action;
use crate::builder::Builder;
use crate::hazards::Device;
use crate::limits::TICKS_PER_SECOND;

/// A button press this recent can still be matched, however short the level's time window is.
const FRESH_TICKS: u32 = TICKS_PER_SECOND - 2;
/// Each bot waits this much longer to help than the bot that is next nearer.
const TURN_TICKS: u32 = 3 * TICKS_PER_SECOND;

/// A mate who has waited this long is helped, whatever else the bot was doing.
const URGENT_TICKS: u32 = 10 * TICKS_PER_SECOND;

/// The control at which a mate is waiting for someone to operate a second one.
fn waiting_at(forecast: &Forecast<'_>, seat: usize) -> Option<Cell> {
    let (world, mate) = (&forecast.world, &forecast.world.crew[seat]);
    let has_called = mate.call.is_some_and(|call| call.cell == mate.cell);
    let asks = |&control: &Cell| match world.device(control) {
        Some(Device::Plate) => {
            let is_shut = |door| world.controls(door).any(|opener| opener == control);
            forecast.stats_of(seat).still_for >= forecast.stats_of(seat).pace()
                && world.shut_doors().any(is_shut)
        }
        Some(Device::Button { waiting, .. }) => waiting.is_some() || has_called,
        _ => false,
    };
    world.control_at(mate).filter(asks)
}

/// Whether a mate waits at a control, and only this bot could go to another.
pub(super) fn is_needed(forecast: &Forecast<'_>) -> bool {
    let is_asking = |seat| waiting_at(forecast, seat).is_some();
    let seats = || forecast.others().map(|(seat, _)| seat);
    let is_active = |&seat: &usize| !forecast.stats_of(seat).is_stalled() || is_asking(seat);
    seats().any(is_asking) && seats().filter(is_active).count() == 1
}

/// Goes to operate a second control for a waiting mate, if it is this bot's turn. The bot's
/// `planned` action comes first if either route uses a door, which the controls could shut.
pub(super) fn answer(forecast: &Forecast<'_>, planned: Option<Decision>) -> Option<Action> {
    let world = &forecast.world;
    let (asker, theirs) =
        forecast.others().find_map(|(seat, _)| Some((seat, waiting_at(forecast, seat)?)))?;
    let nearest = |builder: &Builder| {
        let others = world.controls(theirs).filter(|&control| control != theirs);
        forecast.nearest(builder.cell, others)
    };
    let rank = forecast.rank(|seat, builder| {
        let is_able =
            seat != asker && !builder.hands.is_carrying_heavy() && !builder.hands.is_gripping();
        nearest(builder).filter(|_| is_able).map(|(steps, _)| steps)
    })?;
    let (_, control) = nearest(forecast.me())
        .filter(|_| rank * TURN_TICKS <= forecast.stats_of(asker).still_for)?;
    let then = match world.device(theirs) {
        Some(Device::Button { waiting: Some(..=FRESH_TICKS), .. }) => Action::Use,
        _ => Action::Wait,
    };
    let decision = go(forecast, control, |pose, _| world.control_at(pose) == Some(control), then)?;
    let is_busy = planned.is_some_and(|planned| planned.uses_door || decision.uses_door);
    (!is_busy || forecast.stats_of(asker).still_for > URGENT_TICKS).then_some(decision.action)
}
