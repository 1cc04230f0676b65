//! What a step of a route costs, in quarter ticks.

use crate::bots::builder_stats::PATIENCE;
use crate::bots::forecast::Forecast;
use crate::bots::walker::Walker;
use crate::footing::Footing;

pub(in crate::bots) const TICK_COST: u32 = 4;
/// Turning has a small cost, so that paths look natural.
const TURN_COST: u32 = 1;
const RISK_COST: u32 = 12 * TICK_COST;
const DROP_COST: u32 = 60 * TICK_COST;
/// These costs are multiplied by the bot's pace. Meeting a mate who yields beats a detour.
const YIELDING_MATE_COST: u32 = TICK_COST;
pub(super) const BLOCKER_COST: u32 = 6 * TICK_COST;
const THREAT_COST: u32 = 12 * TICK_COST;
/// Builders who are more steps away than this will have moved before the bot gets there.
pub(super) const NEAR_STRIDES: u32 = 3;
const THREAT_TICKS: u32 = 24;

pub(super) fn step_cost(forecast: &Forecast<'_>, from: &Walker, to: &Walker) -> u32 {
    let (world, hands) = (&forecast.world, forecast.me().hands);
    // The route leaves spare time for a helper to follow, or for a mate in the way.
    let slack = forecast.stride() * if hands.is_carrying_heavy() { 3 } else { 1 } + 2;
    let lingers = to.cell == from.cell && world.footing(to.cell, to.ahead) == Footing::Brittle;
    (to.ahead - from.ahead) * TICK_COST
        + TURN_COST * u32::from(to.facing != from.facing)
        + RISK_COST * u32::from(lingers || !to.can_wait_safely(world, slack))
        + DROP_COST * u32::from(to.drops > from.drops && hands.piece().is_some())
        + forecast.pace * traffic_cost(forecast, to)
}

/// The part of a step's cost that is due to builders and creatures.
#[inline]
pub(super) fn traffic_cost(forecast: &Forecast<'_>, to: &Walker) -> u32 {
    let is_threatened = to.ahead < THREAT_TICKS && forecast.world.is_threatened(to.cell, to.ahead);
    crowding_cost(forecast, to) + THREAT_COST * u32::from(is_threatened)
}

/// The cost of meeting whoever is now on the walker's cell.
fn crowding_cost(forecast: &Forecast<'_>, walker: &Walker) -> u32 {
    let (world, me) = (&forecast.world, forecast.seat.index);
    let yields = |seat: usize| {
        seat > me && forecast.is_reliable(seat) && !world.crew[seat].hands.is_carrying_heavy()
    };
    match world.builder_on(walker.cell) {
        // Waiting for others to move has not worked, so they are ignored.
        _ if forecast.stats_of(me).still_for > PATIENCE / 2 && world.map.is_safe(walker.cell) => 0,
        Some(seat) if seat == me || Some(seat) == forecast.me().hands.partner() => 0,
        // Going around has not worked, so the bot pushes through.
        Some(_) if forecast.stats_of(me).is_oscillating() => 0,
        Some(seat) if forecast.stats_of(seat).has_stopped() => BLOCKER_COST,
        _ if walker.ahead > NEAR_STRIDES * forecast.stride() => 0,
        Some(seat) if yields(seat) => YIELDING_MATE_COST,
        _ if world.is_occupied(walker.cell) => BLOCKER_COST,
        _ => 0,
    }
}
