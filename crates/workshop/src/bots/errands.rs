//! The action that brings a bot's task closer to being done.

use baldosa_core::Cell;

use super::bearing;
use super::navigation::{Deed, go, go_and_use, step_along};
use super::outlook::Outlook;
use super::route::{self, TICK};
use super::task::{Source, Task};
use crate::action::Action;
use crate::builder::Builder;
use crate::level::Slot;
use crate::map::Ground;
use crate::piece::{Orientation, Piece};
use crate::shop::{By, Pass, Use};

/// `None` if there is no way to get on with it.
pub(super) fn run(outlook: &Outlook<'_>, task: Task) -> Option<Deed> {
    let shop = &outlook.shop;
    let using = |cell, wanted: Use| go_and_use(outlook, cell, |usage| usage == wanted);
    match task {
        Task::Fetch { source: Source::Rack(rack), .. } => {
            let takes = |pose: &Builder, ahead| {
                pose.ahead() == rack
                    && matches!(shop.usage(pose), Some(Use::Take(_) | Use::Help(_)))
                    && !shop.is_mirage(rack, ahead)
            };
            go(outlook, rack, takes, Action::Use)
        }
        Task::Fetch { source: Source::Loose(cell), .. } => using(cell, Use::PickUp(cell)),
        Task::Fetch { source: Source::Placed(handle), .. } => using(handle, Use::Lift(handle)),
        Task::Deliver(slot) => deliver(outlook, &shop.brief.slots[slot]),
        Task::Dispose(cell) => {
            go_and_use(outlook, cell, |usage| matches!(usage, Use::Return | Use::Bin))
        }
        Task::Pass { pass, is_safe } => hand_over(outlook, pass, is_safe),
        Task::Receive(pass) => {
            let faces =
                |pose: &Builder| pass.counter().is_none_or(|counter| pose.ahead() == counter);
            go(outlook, pass.to, |pose, _| pose.cell == pass.to && faces(pose), Action::Wait)
        }
        Task::Meet(cell) => {
            go(outlook, cell, |pose, _| pose.cell.manhattan(cell) == 2, Action::Wait)
        }
        Task::Drop => go_and_use(outlook, outlook.me().cell, |usage| usage == Use::Drop),
        Task::Grip => Some(bearing::await_help(outlook).into()),
        Task::Help(seat) => {
            go_and_use(outlook, shop.crew[seat].cell, |usage| matches!(usage, Use::Help(_)))
        }
        Task::Follow(seat) => Some(bearing::follow(outlook, seat).into()),
        Task::TakeTool(stand) => {
            let then = if shop.tool_on(stand).is_some() { Action::Use } else { Action::Wait };
            go(outlook, stand, |pose, _| pose.ahead() == stand, then)
        }
        Task::Nail(handle) => using(handle, Use::Nail(handle)),
        Task::PutBack => {
            go_and_use(outlook, outlook.me().cell, |usage| matches!(usage, Use::PutBack(_)))
        }
        Task::Explore(cell) | Task::Unlock(cell) => {
            go(outlook, cell, |pose, _| pose.cell == cell, Action::Wait)
        }
        Task::Ring(bell) => using(bell, Use::Ring),
    }
}

fn deliver(outlook: &Outlook<'_>, slot: &Slot) -> Option<Deed> {
    let (turns, handle) = fitting(outlook.me().hands.piece()?, slot)?;
    let turn = turns.first().copied();
    let sets_down = |pose: &Builder, _| {
        // With the piece still turned wrong, only what the bot faces matters.
        pose.cell == handle
            && matches!(outlook.shop.usage(pose), Some(Use::SetDown | Use::Refused(_)))
    };
    let deed = go(outlook, handle, sets_down, turn.unwrap_or(Action::Use))?;
    let is_spare_tick = deed.action == Action::Wait && outlook.pace == 1;
    Some(Deed { action: turn.filter(|_| is_spare_tick).unwrap_or(deed.action), ..deed })
}

/// The fewest turns and flips that make a piece fit its slot, and where its handle then goes.
pub(super) fn fitting(piece: Piece, slot: &Slot) -> Option<(&'static [Action], Cell)> {
    use Action::{Mirror as M, Rotate as R};
    const WAYS: [&[Action]; 8] =
        [&[], &[R], &[M], &[R, R], &[R, M], &[M, R], &[R, R, R], &[R, R, M]];
    let turn = |way: Orientation, &action: &Action| {
        if action == R { way.rotated() } else { way.flipped() }
    };
    WAYS.into_iter().find_map(|turns| {
        let turned = piece.turned(turns.iter().fold(piece.orientation, turn));
        Some((turns, turned.handle_to_cover(&slot.cells)?))
    })
}

fn hand_over(outlook: &Outlook<'_>, pass: Pass, is_safe: bool) -> Option<Deed> {
    let then = match pass.by {
        By::Counter if is_safe => Action::Use,
        _ if is_safe => Action::Throw,
        _ if outlook.should_call(outlook.mate(outlook.seat.index).still_for) => Action::Call,
        _ => Action::Wait,
    };
    go(outlook, pass.from, |pose, _| (pose.cell, pose.facing) == (pass.from, pass.dir), then)
}

/// With nothing to do, waits on safe floor, where it is in nobody's way.
pub(super) fn stand_aside(outlook: &Outlook<'_>) -> Option<Deed> {
    let (shop, map) = (&outlook.shop, outlook.shop.map);
    let nuisance = |&Builder { cell, .. }: &Builder, ahead| {
        let is_wanted =
            |mate: &Builder| mate.cell == cell || mate.pushes > 0 && mate.ahead() == cell;
        let faults = [
            matches!(map.at(cell), Ground::Site(_) | Ground::Unseen),
            map.sides(cell).count() <= 2,
            outlook.atlas.verge.contains(cell),
            cell.neighbours().into_iter().any(|side| map.at(side).is_fixture()),
            outlook.others().any(|(_, mate)| is_wanted(mate)),
            shop.is_threatened(cell, ahead + 2),
        ];
        let count = faults.into_iter().filter(|&fault| fault).count() as u32;
        map.is_tame(cell).then_some(count * 8 * TICK * outlook.pace)
    };
    Some(step_along(outlook, route::toward(outlook, None, nuisance)?, Action::Wait))
}
