//! A game as it was set up. `lib.rs` implements `Game` for it.

use std::sync::Arc;

use crate::level::Level;
use crate::limits::{LAST_LEVEL, TICKS_A_SECOND};
use crate::score::{self, Sheet};
use crate::state::State;

pub struct Workshop {
    pub(crate) level: Arc<Level>,
    pub(crate) players: usize,
    pub(crate) slow: bool,
    /// The tick on which play stops: after any doubled time and overtime.
    pub(crate) last_tick: u32,
}

impl Workshop {
    /// The work as it would be scored now. Time counts from the standard limit, even if doubled.
    pub(crate) fn sheet(&self, state: &State) -> Sheet {
        let (brief, ledger) = (&self.level.brief, &state.ledger);
        let (structures, unmatched) = score::match_up(brief, &state.placed);
        let limit = brief.seconds * TICKS_A_SECOND;
        Sheet {
            level: brief.scoring,
            seconds_left: limit.saturating_sub(state.tick) / TICKS_A_SECOND,
            overtime: brief.scoring == LAST_LEVEL && state.tick > limit,
            structures,
            left_over: unmatched + state.loose.count(),
            wasted: ledger.wasted,
            wrong_placements: ledger.wrong_placements,
            lost: ledger.lost,
            key_lost: ledger.key_lost,
        }
    }
}
