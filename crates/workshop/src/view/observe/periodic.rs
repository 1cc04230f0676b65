//! Precomputed ground codes for a hazard that depends only on the clock, over one period.

use baldosa_core::Cell;

use super::codes;
use crate::level::Level;
use crate::state::State;

/// A larger table would take longer to build than it saves.
const MAX_CODES: usize = 1 << 16;

pub(super) struct PeriodicGround {
    cells: Box<[Cell]>,
    period: u32,
    /// For each time, a code for each cell.
    codes: Box<[u8]>,
}

impl PeriodicGround {
    pub(super) fn new(level: &Level, cells: &[Cell], period: u32) -> Option<Self> {
        (1..=MAX_CODES).contains(&(cells.len() * period as usize)).then(|| {
            let mut state = State::new(level, 0, 0);
            let mut codes = Vec::new();
            for time in 0..period {
                state.clock_offset = time;
                codes.extend(cells.iter().map(|&cell| codes::ground(level, &state, cell)));
            }
            Self { cells: cells.into(), period, codes: codes.into() }
        })
    }

    #[inline]
    pub(super) fn at(&self, time: u32) -> impl Iterator<Item = (Cell, u8)> {
        let codes = &self.codes[(time % self.period) as usize * self.cells.len()..];
        self.cells.iter().copied().zip(codes.iter().copied())
    }
}
