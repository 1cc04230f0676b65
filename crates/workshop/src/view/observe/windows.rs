//! Paints whatever moves on the observations of all seats.

use std::hint::select_unpredictable;

use baldosa_core::{Cell, Size};

use super::backgrounds::Backgrounds;
use super::codes::{self, ACTOR, Bytes, GROUND, SLOT, Terrain};
use crate::cells::line;
use crate::hazards::Creature;
use crate::level::Level;
use crate::state::State;
use crate::visibility::Sight;
use crate::world::KnownWorld;

/// The observations of the first `N` seats, one after another.
pub(super) struct Windows<'a, const N: usize> {
    pub(super) cells: &'a mut [Bytes],
    /// The cell of the board that is at the top left of each.
    pub(super) corners: [Cell; N],
    pub(super) size: Size,
}

/// The place of a cell in reading order, if it is within `size`.
#[inline]
pub(super) fn index_in(size: Size, cell: Cell) -> Option<usize> {
    size.contains(cell).then(|| cell.row as usize * size.cols as usize + cell.col as usize)
}

impl<const N: usize> Windows<'_, N> {
    /// Changes a cell of the board in each window that shows it. That is hard to predict, so it
    /// takes no branch: a window that does not show it has a spare cell changed instead.
    #[inline(always)]
    fn paint(&mut self, cell: Cell, change: impl Fn(&mut Bytes)) {
        let (Size { rows, cols }, mut spare, mut start) = (self.size, Bytes::default(), 0);
        for corner in &self.corners {
            let Cell { row, col } = cell - *corner;
            let is_shown = ((row as u16) < rows as u16) & ((col as u16) < cols as u16);
            let index = (start + i32::from(row) * i32::from(cols) + i32::from(col)) as usize;
            let bytes = &mut self.cells[select_unpredictable(is_shown, index, 0)];
            change(select_unpredictable(is_shown, bytes, &mut spare));
            start += i32::from(rows) * i32::from(cols);
        }
    }

    /// A cell of the board in one seat's window, if that shows it.
    #[inline(always)]
    pub(super) fn at(&mut self, seat: usize, cell: Cell) -> Option<&mut Bytes> {
        let index = index_in(self.size, cell - self.corners[seat])?;
        Some(&mut self.cells[seat * self.size.area() + index])
    }

    #[inline(always)]
    pub(super) fn paint_ground(&mut self, backgrounds: &Backgrounds, level: &Level, state: &State) {
        for &cell in &backgrounds.changing_cells {
            if self.corners.iter().any(|&corner| self.size.contains(cell - corner)) {
                let code = codes::ground(level, state, cell);
                self.paint(cell, |bytes| bytes[GROUND] = code);
            }
        }
        if state.bell > 0 {
            for &bell in &backgrounds.bells {
                self.paint(bell, |bytes| bytes[GROUND] = Terrain::RungBell as u8);
            }
        }
    }

    #[inline(always)]
    pub(super) fn paint_pieces(&mut self, level: &Level, state: &State, sight: &Sight<'_>) {
        for placed in state.placed.iter() {
            let code = codes::placed(&KnownWorld::full(level, state), placed);
            placed.cells().for_each(|cell| self.paint(cell, |bytes| bytes[SLOT] = code));
        }
        for (cell, piece) in state.loose.iter().filter(|&(cell, _)| sight.shows_things(cell)) {
            self.paint(cell, codes::piece_writer(piece));
        }
        for flight in state.flights.iter().filter(|flight| sight.shows_things(flight.cell)) {
            self.paint(flight.cell, codes::piece_writer(flight.piece));
        }
    }

    #[inline(always)]
    pub(super) fn paint_creatures(&mut self, level: &Level, state: &State, sight: &Sight<'_>) {
        state.hazards.creatures(
            #[inline(always)]
            |Creature { cell, facing, charges }| {
                for cell in line(cell, facing).take(charges.unwrap_or(0).into()) {
                    if level.map.size().contains(cell) && sight.shows_things(cell) {
                        self.paint(cell, |bytes| bytes[ACTOR] = codes::LANE.max(bytes[ACTOR]));
                    }
                }
                if sight.shows_things(cell) {
                    let kind = if charges.is_some() { codes::GOAT } else { codes::AUTOMATON };
                    self.paint(cell, |bytes| bytes[ACTOR] = kind + facing as u8);
                }
            },
        );
    }

    #[inline(always)]
    pub(super) fn paint_crew(&mut self, state: &State) {
        for (_, builder) in state.present() {
            if let Some(call) = builder.call {
                self.paint(call.cell, |bytes| bytes[ACTOR] = codes::CALL.max(bytes[ACTOR]));
            }
            let code = codes::builder(builder);
            self.paint(builder.cell, |bytes| bytes[ACTOR] = code);
            if let Some(piece) = builder.hands.piece() {
                self.paint(builder.cell, codes::piece_writer(piece));
            }
        }
    }

    pub(super) fn darken(&mut self, sight: &Sight<'_>) {
        for (&corner, window) in self.corners.iter().zip(self.cells.chunks_mut(self.size.area())) {
            for (row, cells) in (0..).zip(window.chunks_exact_mut(self.size.cols as usize)) {
                for (col, bytes) in (0..).zip(cells) {
                    let is_lit = sight.is_lit(corner + Cell::new(row, col));
                    *bytes = select_unpredictable(is_lit, *bytes, Terrain::Unseen.alone());
                }
            }
        }
    }
}
