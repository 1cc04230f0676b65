//! Version 0's observation has two bytes for each cell: what is on it, and a number about that.

use baldosa_core::observe::{self, FieldOfView, PaddedGrid};
use baldosa_core::training::amount;

use super::game::{State, Versus};
use super::position::Position;
use super::view::View;

const FLOOR: u8 = 0;
const WALL: u8 = 1;
const FOOD: u8 = 2;
/// The codes of a rival's head and body.
const HEAD: u8 = 5;
const BODY: u8 = 6;
/// This is subtracted from those codes for the player's own snake.
const OWN_OFFSET: u16 = 2;
/// This is added to the code of a cell that is a hazard.
const HAZARD: u8 = 8;
/// The bits of a code that say which snake is on the cell. No observation shows them.
const OWNER_BITS: u16 = 0xf0;

/// It draws a position once, and makes each seat's observation from that drawing.
pub struct Observer {
    ground: PaddedGrid<2>,
    /// Every snake is drawn as a rival, with its [`owner`].
    drawing: PaddedGrid<2>,
}

#[inline]
fn owner(seat: usize) -> u8 {
    (seat as u8 + 1) << OWNER_BITS.trailing_zeros()
}

impl Observer {
    #[inline]
    fn draw(&mut self, game: &Versus, position: &Position) {
        let drawing = &mut self.drawing;
        drawing.copy_from(&self.ground);
        position.food.cells().for_each(|cell| drawing[cell] = [FOOD, 0]);
        for (seat, snake) in position.living() {
            // From the tail, so that of the segments on one cell, the last to leave it is shown.
            for (&cell, free_in) in snake.body[1..].iter().rev().zip(1usize..) {
                drawing[cell] = [BODY | owner(seat), amount(free_in)];
            }
            drawing[snake.head()] = [HEAD | owner(seat), snake.health];
        }
        if game.shrink.is_some() {
            position.hazards.cells().for_each(|cell| drawing[cell][0] += HAZARD);
        }
    }

    /// Writes what one seat sees of the position that was last drawn.
    #[inline]
    fn write(&self, position: &Position, seat: usize, out: &mut [u8]) {
        let focus = position.snakes[seat].last_cell_on_floor();
        self.drawing.map_view(focus, out.as_chunks_mut().0, |cell| {
            // With a cell as one number, the compiler changes many cells at once.
            let bits = u16::from_le_bytes(cell);
            let is_own = bits & OWNER_BITS == u16::from(owner(seat));
            ((bits & !OWNER_BITS) - u16::from(is_own) * OWN_OFFSET).to_le_bytes()
        });
    }
}

impl observe::Observer<Versus> for Observer {
    const PLANES: usize = 2;
    const SHAPING: &[&str] = &["length"];

    fn new(game: &Versus, fov: FieldOfView) -> Self {
        let code = |cell| [if game.arena.floor.contains(cell) { FLOOR } else { WALL }, 0];
        let ground = PaddedGrid::new(game.arena.size, fov, [WALL, 0], code);
        Self { drawing: ground.clone(), ground }
    }

    fn observe(&mut self, view: &View<'_>, out: &mut [u8]) {
        self.draw(view.game, view.position);
        self.write(view.position, view.seat, out);
    }

    #[inline]
    fn observe_each_seat(&mut self, game: &Versus, state: &State, seats: usize, out: &mut [u8]) {
        self.draw(game, &state.position);
        for (seat, out) in out.chunks_exact_mut(out.len() / seats).enumerate() {
            self.write(&state.position, seat, out);
        }
    }

    fn shaping(view: &View<'_>, _: usize) -> i64 {
        view.snake().length() as i64
    }
}
