//! The ground codes of the cells that change only with the clock, worked out in advance.

use baldosa_core::Cell;
use baldosa_core::observe::FieldOfView;

use super::codes::{self, Bytes, GROUND};
use crate::hazards::MAX_TIMETABLE;
use crate::level::Level;
use crate::state::State;

/// A group has a bit for each of its cells.
const GROUP: usize = u64::BITS as usize;

/// Up to [`GROUP`] cells that repeat with the same period.
pub(super) struct TimedCells {
    period: u32,
    count: usize,
    /// For each time in the period, a code for each cell. Padding follows, so that a whole group
    /// can be read from any time.
    codes: Vec<u8>,
    /// For each cell, its row times the width of the view, plus its column.
    places: [i32; GROUP],
    /// For each row and each column of the board, the cells that a builder there may have in view.
    by_row: Vec<u64>,
    by_col: Vec<u64>,
}

impl TimedCells {
    /// Returns `None` if the timetable would be too large.
    pub(super) fn groups(
        level: &Level,
        fov: FieldOfView,
        cells: &[Cell],
        period: u32,
    ) -> Option<impl Iterator<Item = Self>> {
        let groups = cells.chunks(GROUP).map(move |cells| Self::new(level, fov, cells, period));
        (cells.len().saturating_mul(period as usize) <= MAX_TIMETABLE).then_some(groups)
    }

    fn new(level: &Level, fov: FieldOfView, cells: &[Cell], period: u32) -> Self {
        let (mut state, board, view) = (State::new(level, 0, 0), level.map.size(), fov.size());
        let mut codes = Vec::with_capacity(cells.len() * period as usize + GROUP);
        for time in 0..period {
            state.clock_offset = time;
            codes.extend(cells.iter().map(|&cell| codes::ground(level, &state, cell)));
        }
        codes.extend([0; GROUP]);
        let in_view = |focus: Cell, fits: &dyn Fn(Cell) -> bool| {
            let fits = |&cell| u64::from(fits(cell - fov.corner(focus)));
            cells.iter().rfold(0, |bits, cell| bits << 1 | fits(cell))
        };
        let by_row = |row| in_view(Cell::new(row, 0), &|at| (0..view.rows).contains(&at.row));
        let by_col = |col| in_view(Cell::new(0, col), &|at| (0..view.cols).contains(&at.col));
        Self {
            period,
            count: cells.len(),
            codes,
            places: std::array::from_fn(|at| cells.get(at).map_or(0, |&cell| place(fov, cell))),
            by_row: (0..board.rows).map(by_row).collect(),
            by_col: (0..board.cols).map(by_col).collect(),
        }
    }

    /// The code of each cell at `time`.
    #[inline(always)]
    pub(super) fn codes(&self, time: u32) -> &[u8; GROUP] {
        let start = (time % self.period) as usize * self.count;
        self.codes[start..].first_chunk().expect("the codes are padded")
    }

    /// Paints `codes` on the view of a builder on `focus`.
    #[inline(always)]
    pub(super) fn paint(
        &self,
        codes: &[u8; GROUP],
        fov: FieldOfView,
        focus: Cell,
        out: &mut [Bytes],
    ) {
        let mut bits = self.by_row[focus.row as usize] & self.by_col[focus.col as usize];
        let corner = place(fov, fov.corner(focus));
        while bits != 0 {
            let index = bits.trailing_zeros() as usize;
            out[(self.places[index] - corner) as usize][GROUND] = codes[index];
            bits &= bits - 1;
        }
    }
}

#[inline(always)]
fn place(fov: FieldOfView, cell: Cell) -> i32 {
    i32::from(cell.row) * i32::from(fov.size().cols) + i32::from(cell.col)
}
