//! Carrying a heavy piece: waiting for a helper, and following the leader as one.

use baldosa_core::{Cell, Dir};

use super::controls;
use super::distance_map::UNREACHABLE;
use super::forecast::Forecast;
use super::walker::Walker;
use crate::action::Action;
use crate::builder::Builder;
use crate::cells::square;
use crate::limits::TICKS_PER_SECOND;
use crate::motion::Motion;

/// How long a bot holds a heavy piece if nobody comes to help.
const GRIP_PATIENCE: u32 = 20 * TICKS_PER_SECOND;

/// How many ticks ahead a helper checks whether the floor will move the leader.
const RIDE_TICKS: u32 = 4 * TICKS_PER_SECOND;

pub(super) fn await_help(forecast: &Forecast<'_>) -> Action {
    let (me, cell) = (forecast.seat.index, forecast.me().cell);
    let waited = forecast.stats_of(me).still_for;
    let near =
        || forecast.others().filter(|(_, mate)| forecast.distance(mate.cell, cell) < UNREACHABLE);
    let all_grip = near().all(|(_, mate)| mate.hands.is_gripping());
    let goes_first = |(seat, mate): (usize, &Builder)| {
        mate.hands.is_gripping() && (forecast.seat.is_person(seat) || all_grip && seat < me)
    };
    // The limit differs by seat, so that two bots never give up at the same time.
    if waited > GRIP_PATIENCE + TICKS_PER_SECOND * me as u32
        || near().any(goes_first)
        || controls::is_needed(forecast)
    {
        Action::Use
    } else if forecast.should_call(waited) {
        Action::Call
    } else {
        Action::Wait
    }
}

/// If the floor is about to move the leader, returns the cells that will move with them.
fn boarding_cells(forecast: &Forecast<'_>, leader: &Builder) -> Vec<Cell> {
    let world = &forecast.world;
    let carried = |cell| {
        let start = Walker::of(&Builder::at(cell));
        let end = (0..RIDE_TICKS).try_fold(start, |walker, _| walker.tick(world, None, false));
        end.map(|end| end.cell - cell)
    };
    let ride = carried(leader.cell).filter(|&offset| offset != Cell::default());
    let near =
        square(leader.cell, 1).filter(|&cell| cell != leader.cell && world.map.is_floor(cell));
    near.filter(|&cell| ride.is_some() && carried(cell) == ride).collect()
}

/// The steps between two cells, with a detour if `obstacle` is directly between them.
fn steps_around(from: Cell, to: Cell, obstacle: Cell) -> u16 {
    from.manhattan(to) + if obstacle - from == to - obstacle { 2 } else { 0 }
}

/// Keeps a helper near the leader, out of their way, and off floor that is about to vanish.
pub(super) fn follow(forecast: &Forecast<'_>, seat: usize) -> Action {
    let (world, me, leader) = (&forecast.world, forecast.me(), &forecast.world.crew[seat]);
    let boarding_cells = if forecast.stats_of(seat).has_stopped() {
        boarding_cells(forecast, leader)
    } else {
        Vec::new()
    };
    // If the leader has been held back for this long, the helper may push past someone.
    let blocks_leader = forecast.stats_of(seat).still_for > TICKS_PER_SECOND
        && !world.map.within_two_steps(me.cell, leader.ahead());
    let start = Walker::of(me);
    let judge = |step: Option<Dir>| {
        let cell =
            step.map_or(Some(me.cell), |dir| world.destination(me.cell, Motion::Step(dir), 0))?;
        if step.is_some() && !start.is_ready() || !world.map.within_two_steps(cell, leader.cell) {
            return None;
        }
        let end = start.stride(world, step, forecast.pace, None);
        let falls = !end.is_some_and(|end| end.can_wait_safely(world, 2));
        let is_behind = cell == leader.cell.step(leader.facing.opposite());
        Some((
            falls,
            cell == leader.ahead() || cell == leader.cell,
            step.is_some() && world.is_occupied(cell) && !blocks_leader,
            boarding_cells
                .iter()
                .map(|&boarding_cell| steps_around(cell, boarding_cell, leader.cell))
                .min(),
            cell.manhattan(leader.cell),
            step.is_some(),
            !is_behind,
            step == Some(leader.facing),
        ))
    };
    let choices = [None].into_iter().chain(Dir::STRAIGHT.map(Some));
    let best = choices.filter_map(|step| Some((judge(step)?, step))).min();
    best.and_then(|(_, step)| step).map_or(Action::Wait, Action::Step)
}
