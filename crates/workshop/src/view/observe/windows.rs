//! Paints whatever moves on the observations of all seats.

use std::hint::select_unpredictable;

use baldosa_core::observe::FieldOfView;
use baldosa_core::{Cell, Size};

use super::backgrounds::Backgrounds;
use super::codes::{self, ACTOR, CLOCK, GROUND, PIECE, PLANES, POSES, SLOT, Terrain};
use crate::builder::Builder;
use crate::cells::line;
use crate::hazards::Creature;
use crate::level::Level;
use crate::piece::Piece;
use crate::state::State;
use crate::visibility::Sight;
use crate::world::KnownWorld;

/// The observations of the first `N` seats, one after another.
pub(super) struct Windows<'a, const N: usize> {
    bytes: &'a mut [u8],
    size: Size,
    windows: [Window; N],
}

#[derive(Clone, Copy)]
struct Window {
    /// The cell of the board that is at its top left.
    corner: Cell,
    /// Where the board's first cell would be in `bytes`, were it in view.
    origin: isize,
    /// Where its own builder's cell is in `bytes`.
    own: usize,
}

/// How many bytes lie between two cells of a window that are `step` apart.
#[inline(always)]
fn offset(size: Size, step: Cell) -> isize {
    (isize::from(step.row) * isize::from(size.cols) + isize::from(step.col)) * PLANES as isize
}

impl<'a, const N: usize> Windows<'a, N> {
    #[inline(always)]
    pub(super) fn new(bytes: &'a mut [u8], fov: FieldOfView, crew: &[Builder]) -> Self {
        let size = fov.size();
        let window = |seat: usize| {
            let (cell, corner) = (crew[seat].cell, fov.corner(crew[seat].cell));
            let origin = (seat * size.area() * PLANES) as isize - offset(size, corner);
            Window { corner, origin, own: (origin + offset(size, cell)) as usize }
        };
        Self { bytes, size, windows: std::array::from_fn(window) }
    }

    /// Changes one plane of a cell in each window that shows it. That is hard to predict, so it
    /// takes no branch: any other window has its clock changed instead, which is painted last.
    #[inline(always)]
    fn paint(&mut self, cell: Cell, plane: usize, change: impl Fn(u8) -> u8) {
        let (size, offset) = (self.size, offset(self.size, cell) + plane as isize);
        for &Window { corner, origin, own } in &self.windows {
            let (Cell { row, col }, clock) = (cell - corner, own + CLOCK);
            let index = (origin + offset) as usize;
            let index = select_unpredictable((row as u16) < size.rows as u16, index, clock);
            let index = select_unpredictable((col as u16) < size.cols as u16, index, clock);
            self.bytes[index] = change(self.bytes[index]);
        }
    }

    #[inline(always)]
    fn paint_piece(&mut self, cell: Cell, piece: Piece) {
        let (kind, pose) = (codes::kind(piece.kind), codes::pose_and_fragility(piece));
        self.paint(cell, PIECE, |_| kind);
        self.paint(cell, POSES, |poses| poses & 0xf0 | pose);
    }

    #[inline(always)]
    pub(super) fn paint_ground(&mut self, backgrounds: &Backgrounds, level: &Level, state: &State) {
        for &cell in &backgrounds.changing_cells {
            if self.windows.iter().any(|window| self.size.contains(cell - window.corner)) {
                let code = codes::ground(level, state, cell);
                self.paint(cell, GROUND, |_| code);
            }
        }
        if state.bell > 0 {
            for &bell in &backgrounds.bells {
                self.paint(bell, GROUND, |_| Terrain::RungBell as u8);
            }
        }
    }

    #[inline(always)]
    pub(super) fn paint_pieces(&mut self, level: &Level, state: &State, sight: &Sight<'_>) {
        for placed in state.placed.iter() {
            let code = codes::placed(&KnownWorld::full(level, state), placed);
            placed.cells().for_each(|cell| self.paint(cell, SLOT, |_| code));
        }
        for (cell, piece) in state.loose.iter() {
            if sight.shows_things(cell) {
                self.paint_piece(cell, piece);
            }
        }
        for flight in state.flights.iter() {
            if sight.shows_things(flight.cell) {
                self.paint_piece(flight.cell, flight.piece);
            }
        }
    }

    #[inline(always)]
    pub(super) fn paint_creatures(&mut self, level: &Level, state: &State, sight: &Sight<'_>) {
        state.hazards.creatures(
            #[inline(always)]
            |Creature { cell, facing, charges, .. }| {
                for cell in line(cell, facing).take(charges.unwrap_or(0).into()) {
                    if level.map.size().contains(cell) && sight.shows_things(cell) {
                        self.paint(cell, ACTOR, |actor| actor.max(codes::LANE));
                    }
                }
                if sight.shows_things(cell) {
                    let kind = if charges.is_some() { codes::GOAT } else { codes::AUTOMATON };
                    self.paint(cell, ACTOR, |_| kind + facing as u8);
                }
            },
        );
    }

    #[inline(always)]
    pub(super) fn paint_crew(&mut self, state: &State) {
        for builder in state.crew.iter().filter(|builder| builder.away == 0) {
            if let Some(call) = builder.call {
                self.paint(call.cell, ACTOR, |actor| actor.max(codes::CALL));
            }
            let code = codes::builder(builder);
            self.paint(builder.cell, ACTOR, |_| code);
            if let Some(piece) = builder.hands.piece() {
                self.paint_piece(builder.cell, piece);
            }
        }
    }

    /// Marks each window's own builder, whose cell also shows the clock.
    #[inline(always)]
    pub(super) fn paint_observers(&mut self, crew: &[Builder], clock: u8) {
        for (window, builder) in self.windows.iter().zip(crew) {
            let own = &mut self.bytes[window.own..][..PLANES];
            (own[ACTOR], own[CLOCK]) = (codes::builder(builder) + codes::OBSERVING_SEAT, clock);
        }
    }

    #[inline(always)]
    pub(super) fn darken(&mut self, sight: &Sight<'_>) {
        let cells = self.bytes.as_chunks_mut::<PLANES>().0.chunks_mut(self.size.area());
        for (window, cells) in self.windows.iter().zip(cells) {
            for (row, cells) in (0..).zip(cells.chunks_exact_mut(self.size.cols as usize)) {
                for (col, bytes) in (0..).zip(cells) {
                    let is_lit = sight.is_lit(window.corner + Cell::new(row, col));
                    *bytes = select_unpredictable(is_lit, *bytes, Terrain::Unseen.alone());
                }
            }
        }
    }
}
