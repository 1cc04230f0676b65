//! Snake as one byte for each cell. A tick repaints only the snake's two ends.

use baldosa_core::observe::{self, Canvas, Lens};
use baldosa_core::{Cell, Dir};

use crate::consumable::PowerUp;
use crate::field::Field;
use crate::level::Ground;
use crate::spot::{SIZE, Spot};
use crate::{Snake, View};

const FLOOR: u8 = 0;
const WALL: u8 = 1;
/// Plus the consumable's place.
const ITEM: u8 = 2;
/// Each plus the direction toward the head.
const BODY: u8 = 10;
const TAIL: u8 = 14;
const HEAD: u8 = 128;

pub struct Observer {
    /// The level, with no snake.
    blank: Canvas<1>,
}

/// The picture as it was last observed.
pub struct Memory {
    canvas: Canvas<1>,
    head: Spot,
    tail: Spot,
    score: i64,
}

fn code(ground: Ground) -> [u8; 1] {
    [match ground {
        Ground::Floor => FLOOR,
        Ground::Wall => WALL,
        Ground::Item(item) => ITEM + item as u8,
    }]
}

#[inline]
fn head_code(field: &Field) -> u8 {
    let stage = |power_up| {
        let left = field.effect_left(power_up);
        u8::from(left > 0) + u8::from(left > 4) + u8::from(left > 16)
    };
    let effects = stage(PowerUp::PaintCan) << 3 | stage(PowerUp::Swan) << 5;
    HEAD | field.heading as u8 | u8::from(field.growth > 0) << 2 | effects
}

#[inline]
fn way(from: Spot, to: Spot) -> u8 {
    let is = |dir| u8::from(from.step(dir) == to) * dir as u8;
    is(Dir::Down) + is(Dir::Left) + is(Dir::Right)
}

impl Memory {
    fn paint_ground(&mut self, field: &Field) {
        SIZE.cells().for_each(|cell| self.canvas[cell] = code(field.ground[Spot::of(cell)]));
    }

    #[inline]
    fn paint_body(&mut self, field: &Field) {
        for behind in (1..field.length).rev() {
            let spot = field.segment(behind);
            self.canvas[spot.cell()] = [BODY + way(spot, field.segment(behind - 1))];
        }
        (self.head, self.tail, self.score) = (field.head(), field.tail(), field.score);
    }
}

impl observe::Observer<Snake> for Observer {
    const PLANES: usize = 1;
    const SHAPING: &[&str] = &["crash", "meal", "approach"];
    type Memory = Memory;

    fn new(game: &Snake, lens: Lens) -> Self {
        let paint = |cell: Cell| code(game.level.ground[Spot::of(cell)]);
        Self { blank: Canvas::new(SIZE, lens, [WALL], paint) }
    }

    fn remember(&self, View { field, .. }: &View<'_>) -> Memory {
        let (head, tail, score) = Default::default();
        let mut memory = Memory { canvas: self.blank.clone(), head, tail, score };
        memory.paint_ground(field);
        memory.paint_body(field);
        memory
    }

    #[inline]
    fn remember_anew(&self, View { field, .. }: &View<'_>, memory: &mut Memory) {
        match field.score {
            0 => memory.canvas.copy_from(&self.blank),
            _ => memory.paint_ground(field),
        }
        memory.paint_body(field);
    }

    #[inline]
    fn observe(
        &mut self,
        &View { field, endless }: &View<'_>,
        memory: &mut Memory,
        out: &mut [u8],
    ) {
        let (head, tail) = (field.head(), field.tail());
        if endless && memory.score != field.score {
            memory.paint_ground(field);
            memory.paint_body(field);
        } else if memory.head != head {
            memory.canvas[memory.head.cell()] = [BODY + field.heading as u8];
            // After a swan, a later coil may lie where the tail was.
            if field.coils[memory.tail] == 0 {
                memory.canvas[memory.tail.cell()] = [FLOOR];
            }
            (memory.head, memory.tail) = (head, tail);
        }
        let [shown] = &mut memory.canvas[tail.cell()];
        if field.coils[tail] == 1 && *shown < TAIL {
            *shown += TAIL - BODY;
        }
        memory.canvas[head.cell()] = [head_code(field)];
        memory.canvas.shoot(head.cell(), out.as_chunks_mut().0);
    }

    fn shaping(view: &View<'_>, place: usize) -> i64 {
        let distance = || view.meals().map(|meal| meal.manhattan(view.head())).min();
        match place {
            0 => view.field.crash.is_some().into(),
            1 => view.field.eaten().into(),
            _ => -i64::from(distance().unwrap_or(0)),
        }
    }
}
