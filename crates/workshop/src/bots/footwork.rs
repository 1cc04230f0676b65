//! The action that brings a bot closer to what it has decided on.

use baldosa_core::{Cell, Dir};

use super::mates::{Outlook, PATIENCE};
use super::route::{self, Way};
use crate::Action;
use crate::hazards::Hazard;
use crate::level::{Ground, Slot};
use crate::piece::{Orientation, Piece};
use crate::state::Builder;
use crate::tick::Use;

/// Keeps up with the first bearer of a heavy piece, and out of their way.
pub(super) fn follow(outlook: &Outlook<'_>, leader: &Builder) -> Action {
    let (me, map) = (outlook.me(), outlook.map());
    let in_the_way = me.cell == leader.ahead();
    let helps = |&dir: &Dir| {
        let cell = me.cell.step(dir);
        let closes_up = me.cell.manhattan(leader.cell) == 2
            && cell.manhattan(leader.cell) == 1
            && cell != leader.ahead();
        map.is_floor(cell) && (in_the_way || closes_up)
    };
    let steps = Dir::STRAIGHT.into_iter().filter(helps);
    steps
        .min_by_key(|&dir| (outlook.view.is_taken(me.cell.step(dir)), dir == leader.facing))
        .map_or(Action::Wait, Action::Step)
}

/// With nothing to do, waits where it is in nobody's way.
pub(super) fn stand_aside(outlook: &Outlook<'_>) -> Option<Action> {
    let (view, map) = (outlook.view, outlook.map());
    let quiet = |&Builder { cell, .. }: &Builder| {
        map.at(cell) == Ground::Floor
            && map.sides(cell).count() > 2
            && !cell.neighbours().into_iter().any(|side| map.at(side).is_fixture())
            && !outlook
                .others()
                .any(|(_, mate)| mate.cell == cell || mate.pushes > 0 && mate.ahead() == cell)
            && !view.hazards.threatens(map, cell, 2)
    };
    go(outlook, None, quiet, Action::Wait)
}

/// The first of the fewest turns and flips that make a piece fit its slot.
pub(super) fn next_turn(piece: Piece, slot: &Slot) -> Action {
    let rotations = |start: Orientation| {
        let turned = std::iter::successors(Some(start), |way| Some(way.rotated()));
        turned
            .take(4)
            .position(|way| piece.turned(way).handle_to_cover(&slot.cells).is_some())
            .unwrap_or(8)
    };
    let (now, once) = (piece.orientation, piece.orientation.rotated());
    let by_rotating = rotations(now).min(2 + rotations(once.flipped()));
    if 1 + rotations(now.flipped()) < by_rotating { Action::Mirror } else { Action::Rotate }
}

pub(super) fn go_and_use(
    outlook: &Outlook<'_>,
    near: Cell,
    wanted: impl Fn(Use) -> bool,
) -> Option<Action> {
    go(outlook, Some(near), |pose| outlook.view.usage(pose).is_some_and(&wanted), Action::Use)
}

/// Walks to a `wanted` pose, and `then` acts.
pub(super) fn go(
    outlook: &Outlook<'_>,
    near: Option<Cell>,
    wanted: impl Fn(&Builder) -> bool,
    then: Action,
) -> Option<Action> {
    let (view, me) = (outlook.view, outlook.me());
    let dir = match route::toward(outlook, near, wanted) {
        Way::Arrived => return Some(then),
        Way::None => return None,
        Way::Step(dir) => dir,
    };
    let next = me.cell.step(dir);
    let threatened = |cell| view.hazards.threatens(outlook.map(), cell, 1);
    // Swapping places with a bearer could make them drop their piece.
    let bearer =
        view.builder_on(next).is_some_and(|seat| view.crew[seat].hands.partner().is_some());
    let yields =
        bearer && me.hands.partner().is_none() && outlook.still_for(outlook.seat.index) < PATIENCE;
    Some(if yields || threatened(next) && !threatened(me.cell) {
        Action::Wait
    } else {
        Action::Step(dir)
    })
}
