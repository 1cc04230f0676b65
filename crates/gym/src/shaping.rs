//! Reward shaping, as the change in a potential.

use baldosa_arcade::Viewpoint;
use baldosa_core::Game;
use baldosa_core::observe::Observer;

use crate::EnvConfig;
use crate::v1::training;

/// The weighted sum of the shaping terms, for one seat or for all the learners.
///
/// In version 1 it is 0 once the game has ended. The shaping of a whole episode then adds up to the
/// same, whatever is played, so it cannot change which policy is best.
#[inline]
pub(crate) fn potential<G: Game>(
    config: &EnvConfig,
    game: &G,
    state: &G::State,
    viewpoint: Viewpoint,
) -> f64 {
    let outcome =
        || viewpoint.map_or_else(|| game.outcome(state), |seat| game.seat_outcome(state, seat));
    if config.shaping.is_empty() || config.v1.is_some() && outcome().is_some() {
        return 0.0;
    }
    let view = viewpoint.map_or_else(|| game.view(state), |seat| game.seat_view(state, seat));
    let seats = viewpoint.map_or(0..config.learners, |seat| seat..seat + 1);
    let term = |index| match config.v1 {
        None => G::Observer::shaping(&view, index) as f64,
        Some(_) => training::<G>().potential(&view, seats.clone(), index).into(),
    };
    config.shaping.iter().map(|&(index, weight)| weight * term(index)).sum()
}

/// The shaping of a step, from the potentials on either side of it.
#[inline]
pub(crate) fn reward(config: &EnvConfig, before: f64, after: f64) -> f64 {
    config.v1.as_ref().map_or(1.0, |v1| v1.gamma) * after - before
}
