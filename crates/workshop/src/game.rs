//! A game as it was set up. `lib.rs` implements `Game` for it.

use std::sync::{Arc, OnceLock};

use crate::bots::SharedDistances;
use crate::level::Level;
use crate::limits::{LAST_LEVEL, TICKS_PER_SECOND};
use crate::score::{self, Sheet};
use crate::state::State;
use crate::training::GroundCodes;
use crate::view::Backgrounds;

pub struct Workshop {
    pub(crate) level: Arc<Level>,
    pub(crate) players: usize,
    pub(crate) slow: bool,
    pub(crate) has_random_starts: bool,
    /// The tick on which play stops, including any doubled time and overtime.
    pub(crate) last_tick: u32,
    /// Since rules 2, a creature that is pushed aside stays on the floor that it may walk on.
    pub(crate) confines_creatures: bool,
    pub(crate) cache: Cache,
}

/// Tables that depend only on the set-up, and that all its games therefore share.
#[derive(Default)]
pub(crate) struct Cache {
    pub(crate) distances: SharedDistances,
    pub(crate) backgrounds: OnceLock<Arc<Backgrounds>>,
    pub(crate) ground: OnceLock<GroundCodes>,
}

impl Workshop {
    /// The score sheet at this moment. Time left counts from the standard limit, even if doubled.
    pub(crate) fn sheet(&self, state: &State) -> Sheet {
        let (info, counters) = (&self.level.info, &state.counters);
        let (structures, unmatched) = score::match_slots(info, &state.placed);
        let limit = info.seconds * TICKS_PER_SECOND;
        Sheet {
            level: info.scoring,
            seconds_left: limit.saturating_sub(state.tick) / TICKS_PER_SECOND,
            overtime: info.scoring == LAST_LEVEL && state.tick > limit,
            structures,
            left_over: unmatched + state.loose.count(),
            wasted: counters.wasted,
            wrong_placements: counters.wrong_placements,
            lost: counters.lost,
            key_lost: counters.key_lost,
        }
    }
}
