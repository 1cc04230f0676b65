//! What the crew can see. They share one view, and it leaves out the random generator.

use baldosa_core::Cell;

use crate::hazards::Hazards;
use crate::level::Level;
use crate::piece::Piece;
use crate::score::{self, Sheet};
use crate::state::{Builder, Flight, Loose, Placed, State};
use crate::tick::{self, Refusal, Use};
use crate::{TICKS_A_SECOND, Workshop};

pub struct View<'a> {
    pub(crate) level: &'a Level,
    pub(crate) tick: u32,
    pub(crate) crew: &'a [Builder],
    pub(crate) loose: &'a Loose,
    pub(crate) placed: &'a [Placed],
    pub(crate) flights: &'a [Flight],
    pub(crate) hazards: &'a Hazards,
    last_tick: u32,
    state: &'a State,
}

impl<'a> View<'a> {
    pub(crate) fn new(game: &'a Workshop, state: &'a State) -> Self {
        let State { tick, crew, loose, placed, flights, hazards, .. } = state;
        Self {
            level: &game.level,
            tick: *tick,
            crew,
            loose,
            placed,
            flights,
            hazards,
            last_tick: game.last_tick,
            state,
        }
    }

    /// What `use` would do for `builder`, who may be standing there only in thought.
    pub(crate) fn usage(&self, builder: &Builder) -> Option<Use> {
        tick::judge(self.level, self.state, builder)
    }

    pub(crate) fn refusal(&self, piece: Piece, handle: Cell) -> Option<Refusal> {
        tick::refusal(self.level, self.state, piece, handle)
    }

    pub(crate) fn builder_on(&self, cell: Cell) -> Option<usize> {
        self.state.builder_on(cell)
    }

    pub(crate) fn is_taken(&self, cell: Cell) -> bool {
        self.state.is_taken(cell)
    }

    pub(crate) fn is_filled(&self, slot: usize) -> bool {
        self.placed.iter().any(|placed| placed.fills == Some(slot as u8))
    }

    pub(crate) fn all_filled(&self) -> bool {
        self.state.exact() == self.level.slots.len()
    }

    pub(crate) fn bell_has_rung(&self) -> bool {
        self.state.bell > 0 && !self.state.ended
    }

    /// The ticks left on the clock that the crew sees, and how many it began with.
    pub(crate) fn clock(&self) -> (u32, u32) {
        let overtime = score::overtime_seconds(self.level.scoring) * TICKS_A_SECOND;
        let limit = self.last_tick - overtime;
        if self.in_overtime() {
            (self.last_tick - self.tick, overtime)
        } else {
            (limit - self.tick, limit)
        }
    }

    pub(crate) fn in_overtime(&self) -> bool {
        self.tick + score::overtime_seconds(self.level.scoring) * TICKS_A_SECOND > self.last_tick
    }

    /// The work as it would be scored now. Time counts from the standard limit, even if doubled.
    pub(crate) fn sheet(&self) -> Sheet {
        let (structures, unmatched) = score::match_up(self.level, self.placed);
        let (ledger, limit) = (&self.state.ledger, self.level.seconds * TICKS_A_SECOND);
        Sheet {
            level: self.level.scoring,
            seconds_left: limit.saturating_sub(self.tick) / TICKS_A_SECOND,
            overtime: self.level.scoring == score::LAST_LEVEL && self.tick > limit,
            structures,
            left_over: unmatched + self.loose.count(),
            wasted: ledger.wasted,
            wrong_placements: ledger.wrong_placements,
            lost: ledger.lost,
            key_lost: 0,
        }
    }
}
