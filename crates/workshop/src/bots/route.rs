//! Finds the next step toward a wanted pose, around mates and warnings (A*).

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use baldosa_core::{Cell, Dir, Grid};

use super::distances::FAR;
use super::mates::Outlook;
use crate::hazards::Hazard;
use crate::state::Builder;

/// Costs, in quarter steps. A turn costs a little, so that walks look purposeful.
const STEP: u32 = 4;
const TURN: u32 = 1;
/// Less than a way round: the builder with the right of way holds their course.
const YIELDING_MATE: u32 = STEP;
const SOMEONE: u32 = 6 * STEP;
const DANGER: u32 = 12 * STEP;
/// Those further off than this will have moved by the time the bot gets there.
const NEAR_TICKS: u32 = 3;

pub(super) enum Way {
    Arrived,
    Step(Dir),
    None,
}

/// The way to the cheapest pose that is `wanted`. All such poses lie within two steps of `near`.
pub(super) fn toward(
    outlook: &Outlook<'_>,
    near: Option<Cell>,
    wanted: impl Fn(&Builder) -> bool,
) -> Way {
    let me = outlook.me();
    let left = |cell| near.map_or(0, |near| outlook.distance(cell, near).saturating_sub(2));
    if left(me.cell) >= FAR - 2 {
        return Way::None;
    }
    let mut settled = Grid::filled(outlook.map().size(), [false; 4]);
    let mut open = BinaryHeap::from([(Reverse(0), 0, 0, me.cell, me.facing, None)]);
    while let Some((_, cost, ticks, cell, facing, first)) = open.pop() {
        if std::mem::replace(&mut settled[cell][facing as usize], true) {
            continue;
        }
        if left(cell) == 0 && wanted(&Builder { cell, facing, ..*me }) {
            return first.map_or(Way::Arrived, Way::Step);
        }
        for dir in Dir::STRAIGHT {
            let next =
                Some(cell.step(dir)).filter(|&next| outlook.map().is_floor(next)).unwrap_or(cell);
            if !settled[next][dir as usize] {
                let cost =
                    cost + STEP + TURN * u32::from(dir != facing) + toll(outlook, next, ticks + 1);
                open.push((
                    Reverse(cost + STEP * left(next)),
                    cost,
                    ticks + 1,
                    next,
                    dir,
                    first.or(Some(dir)),
                ));
            }
        }
    }
    Way::None
}

/// The extra cost of being on `cell` in `ticks` from now.
fn toll(outlook: &Outlook<'_>, cell: Cell, ticks: u32) -> u32 {
    let (view, me) = (outlook.view, outlook.seat.index);
    let crowd = match view.builder_on(cell) {
        Some(seat) if seat == me || Some(seat) == outlook.me().hands.partner() => 0,
        // Going round has led nowhere, so the bot pushes through.
        Some(_) if outlook.is_dithering() => 0,
        Some(seat) if outlook.still_for(seat) > 2 => SOMEONE,
        _ if ticks > NEAR_TICKS => 0,
        Some(seat)
            if seat > me
                && outlook.is_reliable(seat)
                && view.crew[seat].hands.partner().is_none() =>
        {
            YIELDING_MATE
        }
        _ if view.is_taken(cell) => SOMEONE,
        _ => 0,
    };
    crowd + if view.hazards.threatens(outlook.map(), cell, ticks) { DANGER } else { 0 }
}
