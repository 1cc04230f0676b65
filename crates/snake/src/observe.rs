//! Snake's observation has one byte per cell. It is a copy of the world's cell codes, except that
//! the head's byte also holds the heading, the growth and the active effects.

use baldosa_core::Cell;
use baldosa_core::observe::{self, FieldOfView};

use crate::consumable::PowerUp;
use crate::game::Snake;
use crate::ground::{HEAD, WALL};
use crate::pos::{MARGIN, Pos, SIZE, STRIDE};
use crate::view::View;
use crate::world::World;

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
fn head_code(world: &World) -> u8 {
    let bucket = |power_up| {
        let left = world.effect_left(power_up);
        u8::from(left > 0) + u8::from(left > 4) + u8::from(left > 16)
    };
    let effects = if world.has_effects() {
        bucket(PowerUp::PaintCan) << 3 | bucket(PowerUp::Swan) << 5
    } else {
        0
    };
    HEAD | world.heading as u8 | u8::from(world.growth > 0) << 2 | effects
}

/// Copies a square of `SIDE` × `SIDE` cell codes.
#[inline(always)]
fn copy<const SIDE: usize>(world: &World, corner: Pos, out: &mut [u8]) {
    /// This many bytes are copied in one instruction. The next row overwrites any excess.
    const LANE: usize = 16;
    let stride = STRIDE as usize;
    let codes = &world.codes.slice_from(corner)[..(SIDE - 1) * stride + SIDE.max(LANE)];
    let out = &mut out[..SIDE * SIDE];
    for row in 0..SIDE {
        let length = if row * SIDE + LANE <= SIDE * SIDE { SIDE.max(LANE) } else { SIDE };
        out[row * SIDE..][..length].copy_from_slice(&codes[row * stride..][..length]);
    }
}

#[inline(always)]
fn window<const SIDE: usize>(world: &World, out: &mut [u8]) {
    const { assert!(SIDE / 2 <= MARGIN as usize) };
    copy::<SIDE>(world, world.head().offset(-(SIDE as i16 / 2) * (STRIDE + 1)), out);
    out[SIDE * SIDE / 2] = head_code(world);
}

#[inline(never)]
fn cell_by_cell(world: &World, fov: FieldOfView, out: &mut [u8]) {
    let head = world.head().cell();
    for (byte, cell) in out.iter_mut().zip(fov.size().cells().map(|at| fov.corner(head) + at)) {
        *byte = match cell {
            _ if cell == head => head_code(world),
            _ if SIZE.contains(cell) => world.codes[Pos::of(cell)],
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
    fn observe(&mut self, View { world, .. }: &View<'_>, out: &mut [u8]) {
        match self.0 {
            FieldOfView::Board(SIZE) => {
                copy::<{ SIZE.cols as usize }>(world, Pos::of(Cell::default()), out);
                let Cell { row, col } = world.head().cell();
                out[(row * SIZE.cols + col) as usize] = head_code(world);
            }
            FieldOfView::Window(2) => window::<5>(world, out),
            FieldOfView::Window(3) => window::<7>(world, out),
            FieldOfView::Window(4) => window::<9>(world, out),
            FieldOfView::Window(5) => window::<11>(world, out),
            fov => cell_by_cell(world, fov, out),
        }
    }

    fn shaping(view: &View<'_>, term: usize) -> i64 {
        let distance = || view.meals().map(|meal| meal.manhattan(view.head())).min();
        match TERMS[term].0 {
            Term::Crash => view.world.crash.is_some().into(),
            Term::Meal => view.world.eaten().into(),
            Term::Approach => -i64::from(distance().unwrap_or(0)),
        }
    }
}
