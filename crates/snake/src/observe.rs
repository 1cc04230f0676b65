//! Snake as one byte for each cell: the field's own, with more said of the head.

use baldosa_core::Cell;
use baldosa_core::observe::{self, FieldOfView};

use crate::consumable::PowerUp;
use crate::field::Field;
use crate::game::Snake;
use crate::spot::{MARGIN, SIZE, STRIDE, Spot};
use crate::square::{HEAD, WALL};
use crate::view::View;

#[derive(Clone, Copy)]
enum Term {
    Crash,
    Meal,
    Approach,
}

/// The reward shaping terms, with their names.
const TERMS: [(Term, &str); 3] =
    [(Term::Crash, "crash"), (Term::Meal, "meal"), (Term::Approach, "approach")];

pub struct Observer(FieldOfView);

#[inline]
fn head_code(field: &Field) -> u8 {
    let stage = |power_up| {
        let left = field.effect_left(power_up);
        u8::from(left > 0) + u8::from(left > 4) + u8::from(left > 16)
    };
    let effects = if field.has_effects() {
        stage(PowerUp::PaintCan) << 3 | stage(PowerUp::Swan) << 5
    } else {
        0
    };
    HEAD | field.heading as u8 | u8::from(field.growth > 0) << 2 | effects
}

/// Copies `SIDE` rows of `SIDE` squares.
#[inline(always)]
fn copy<const SIDE: usize>(field: &Field, corner: Spot, out: &mut [u8]) {
    /// So many bytes are one move. What spills into the next row is then covered by it.
    const LANE: usize = 16;
    let stride = STRIDE as usize;
    let squares = &field.squares.onward(corner)[..(SIDE - 1) * stride + SIDE.max(LANE)];
    let out = &mut out[..SIDE * SIDE];
    for row in 0..SIDE {
        let length = if row * SIDE + LANE <= SIDE * SIDE { SIDE.max(LANE) } else { SIDE };
        out[row * SIDE..][..length].copy_from_slice(&squares[row * stride..][..length]);
    }
}

#[inline(always)]
fn window<const SIDE: usize>(field: &Field, out: &mut [u8]) {
    const { assert!(SIDE / 2 <= MARGIN as usize) };
    copy::<SIDE>(field, field.head().along(-(SIDE as i16 / 2) * (STRIDE + 1)), out);
    out[SIDE * SIDE / 2] = head_code(field);
}

#[inline(never)]
fn cell_by_cell(field: &Field, fov: FieldOfView, out: &mut [u8]) {
    let head = field.head().cell();
    for (byte, cell) in out.iter_mut().zip(fov.size().cells().map(|at| fov.corner(head) + at)) {
        *byte = match cell {
            _ if cell == head => head_code(field),
            _ if SIZE.contains(cell) => field.squares[Spot::of(cell)],
            _ => WALL,
        };
    }
}

impl observe::Observer<Snake> for Observer {
    const PLANES: usize = 1;
    const SHAPING: &[&str] = &[TERMS[0].1, TERMS[1].1, TERMS[2].1];

    fn new(_: &Snake, fov: FieldOfView) -> Self {
        Self(fov)
    }

    #[inline]
    fn observe(&mut self, View { field, .. }: &View<'_>, out: &mut [u8]) {
        match self.0 {
            FieldOfView::Board(SIZE) => {
                copy::<{ SIZE.cols as usize }>(field, Spot::of(Cell::default()), out);
                let Cell { row, col } = field.head().cell();
                out[(row * SIZE.cols + col) as usize] = head_code(field);
            }
            FieldOfView::Window(2) => window::<5>(field, out),
            FieldOfView::Window(3) => window::<7>(field, out),
            FieldOfView::Window(4) => window::<9>(field, out),
            FieldOfView::Window(5) => window::<11>(field, out),
            fov => cell_by_cell(field, fov, out),
        }
    }

    fn shaping(view: &View<'_>, term: usize) -> i64 {
        let distance = || view.meals().map(|meal| meal.manhattan(view.head())).min();
        match TERMS[term].0 {
            Term::Crash => view.field.crash.is_some().into(),
            Term::Meal => view.field.eaten().into(),
            Term::Approach => -i64::from(distance().unwrap_or(0)),
        }
    }
}
