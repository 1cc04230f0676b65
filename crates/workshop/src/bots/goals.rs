//! Turns a bot's task into a goal, and returns the next action toward it.

use super::forecast::Forecast;
use super::heavy_carry;
use super::navigation::{Decision, go, go_and_use, step_along};
use super::route::{self, TICK_COST};
use super::task::{Source, Task};
use crate::action::Action;
use crate::builder::{Builder, Hands};
use crate::level::Slot;
use crate::map::Ground;
use crate::world::{Pass, PassMethod, UseEffect};

/// Returns `None` if there is no way to make progress on the task.
pub(super) fn pursue(forecast: &Forecast<'_>, task: Task) -> Option<Decision> {
    let world = &forecast.world;
    let using = |cell, wanted: UseEffect| go_and_use(forecast, cell, |effect| effect == wanted);
    match task {
        Task::Fetch { source: Source::Rack(rack), .. } => {
            let takes = |pose: &Builder, ahead| {
                pose.ahead() == rack
                    && matches!(
                        world.use_effect(pose),
                        Some(UseEffect::Take(_) | UseEffect::Help(_))
                    )
                    && !world.is_mirage(rack, ahead)
            };
            go(forecast, rack, takes, Action::Use)
        }
        Task::Fetch { source: Source::Loose(cell), .. } => using(cell, UseEffect::PickUp(cell)),
        Task::Fetch { source: Source::Placed(handle), .. } => {
            using(handle, UseEffect::Lift(handle))
        }
        Task::Deliver(slot) => deliver(forecast, &world.slots[slot]),
        Task::Dispose(cell) => go_and_use(forecast, cell, |effect| {
            matches!(effect, UseEffect::Return | UseEffect::Bin)
        }),
        Task::Pass { pass, can_release } => hand_over(forecast, pass, can_release),
        Task::Receive(pass) => {
            let faces =
                |pose: &Builder| pass.counter().is_none_or(|counter| pose.ahead() == counter);
            go(forecast, pass.to, |pose, _| pose.cell == pass.to && faces(pose), Action::Wait)
        }
        Task::Give(seat) => give(forecast, seat),
        Task::Meet(cell) => {
            go(forecast, cell, |pose, _| pose.cell.manhattan(cell) == 2, Action::Wait)
        }
        Task::Drop => go_and_use(forecast, forecast.me().cell, |effect| effect == UseEffect::Drop),
        Task::Grip => Some(heavy_carry::await_help(forecast).into()),
        Task::Help(seat) => go_and_use(forecast, world.crew[seat].cell, |effect| {
            matches!(effect, UseEffect::Help(_))
        }),
        Task::Follow(seat) => Some(heavy_carry::follow(forecast, seat).into()),
        Task::TakeTool(stand) => {
            let then = if world.tool_on(stand).is_some() { Action::Use } else { Action::Wait };
            go(forecast, stand, |pose, _| pose.ahead() == stand, then)
        }
        Task::Nail(handle) => using(handle, UseEffect::Nail(handle)),
        Task::PutBack => go_and_use(forecast, forecast.me().cell, |effect| {
            matches!(effect, UseEffect::PutBack(_))
        }),
        Task::Explore(cell) | Task::Unlock(cell) => {
            go(forecast, cell, |pose, _| pose.cell == cell, Action::Wait)
        }
        Task::Ring(bell) => using(bell, UseEffect::Ring),
    }
}

fn deliver(forecast: &Forecast<'_>, slot: &Slot) -> Option<Decision> {
    let (turns, handle) = slot.turns_to_fit(forecast.me().hands.piece()?)?;
    let turn = turns.first().copied();
    let sets_down = |pose: &Builder, _| {
        // The piece may still need turning, so a refusal here is acceptable.
        pose.cell == handle
            && matches!(
                forecast.world.use_effect(pose),
                Some(UseEffect::SetDown | UseEffect::Refused(_))
            )
    };
    let decision = go(forecast, handle, sets_down, turn.unwrap_or(Action::Use))?;
    let is_spare_tick = decision.action == Action::Wait && forecast.pace == 1;
    Some(Decision { action: turn.filter(|_| is_spare_tick).unwrap_or(decision.action), ..decision })
}

fn hand_over(forecast: &Forecast<'_>, pass: Pass, can_release: bool) -> Option<Decision> {
    let then = match pass.method {
        PassMethod::Counter if can_release => Action::Use,
        _ if can_release => Action::Throw,
        _ if forecast.should_call(forecast.stats_of(forecast.seat.index).still_for) => Action::Call,
        _ => Action::Wait,
    };
    go(forecast, pass.from, |pose, _| (pose.cell, pose.facing) == (pass.from, pass.dir), then)
}

/// The piece is tossed only to a builder who stands still, so that it is sure to be caught.
fn give(forecast: &Forecast<'_>, seat: usize) -> Option<Decision> {
    let mate = &forecast.world.crew[seat];
    let is_ready = mate.hands == Hands::Empty && forecast.stats_of(seat).has_stopped();
    let then = if is_ready && mate.away == 0 { Action::Throw } else { Action::Wait };
    go(forecast, mate.cell, |pose, _| pose.ahead() == mate.cell, then)
}

/// Moves an idle bot to safe floor where it is in nobody's way.
pub(super) fn stand_aside(forecast: &Forecast<'_>) -> Option<Decision> {
    let (world, map) = (&forecast.world, forecast.world.map);
    let penalty = |&Builder { cell, .. }: &Builder, ahead| {
        let is_wanted =
            |mate: &Builder| mate.cell == cell || mate.pushes > 0 && mate.ahead() == cell;
        let drawbacks = [
            matches!(map.at(cell), Ground::Site(_) | Ground::Unseen),
            map.sides(cell).count() <= 2,
            forecast.distances.near_unsafe.contains(cell),
            cell.neighbours().into_iter().any(|side| map.at(side).is_fixture()),
            forecast.others().any(|(_, mate)| is_wanted(mate)),
            world.is_threatened(cell, ahead + 2),
        ];
        let count = drawbacks.into_iter().filter(|&applies| applies).count() as u32;
        map.is_safe(cell).then_some(count * 8 * TICK_COST * forecast.pace)
    };
    Some(step_along(forecast, route::toward(forecast, None, penalty)?, Action::Wait))
}
