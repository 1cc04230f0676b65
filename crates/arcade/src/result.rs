//! How a match went, as a whole and for each seat.

use baldosa_core::{Game, Outcome};

/// The outcomes of a match that stops before its game ends.
pub(crate) const TIMEOUT: Outcome = Outcome::loss("timeout");
pub const ABANDONED: Outcome = Outcome::loss("abandoned");
pub(crate) const BOT_FAILED: Outcome = Outcome::loss("bot-failed");

/// Whose view, score and outcome are meant: one seat's, or with `None` the whole game's.
pub type Viewpoint = Option<usize>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MatchResult {
    pub outcome: Outcome,
    pub ticks: u64,
    pub score: i64,
    pub stars: u8,
    pub stats: serde_json::Value,
    /// Empty in a game whose seats all share the result.
    pub seats: Vec<SeatResult>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SeatResult {
    pub outcome: Outcome,
    pub score: i64,
}

impl MatchResult {
    /// The result of a game that will be played no further. If it has not ended, it has timed out.
    pub fn of<G: Game>(game: &G, state: &G::State, seats: usize, ticks: u64) -> Self {
        Self::stopped_as(TIMEOUT, game, state, seats, ticks)
    }

    /// `stopped` is the outcome of the game, and of each seat, that has none yet.
    pub(crate) fn stopped_as<G: Game>(
        stopped: Outcome,
        game: &G,
        state: &G::State,
        seats: usize,
        ticks: u64,
    ) -> Self {
        let seat_result = |seat| SeatResult {
            outcome: game.seat_outcome(state, seat).unwrap_or(stopped),
            score: game.seat_score(state, seat),
        };
        Self {
            outcome: game.outcome(state).unwrap_or(stopped),
            ticks,
            score: game.score(state),
            stars: game.stars(state),
            stats: game.stats(state),
            seats: (0..if G::PER_SEAT { seats } else { 0 }).map(seat_result).collect(),
        }
    }

    pub fn seen_from(&self, viewpoint: Viewpoint) -> SeatResult {
        let shared = SeatResult { outcome: self.outcome, score: self.score };
        viewpoint.and_then(|seat| self.seats.get(seat)).copied().unwrap_or(shared)
    }
}
