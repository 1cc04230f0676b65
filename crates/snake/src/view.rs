//! What a player sees: the whole field. Only where food will come back is hidden.

use baldosa_core::{Cell, Dir};
use serde_json::{Value, json};

use crate::consumable::{Consumable, PowerUp};
use crate::field::Field;
use crate::spot::{SIZE, Spot};
use crate::square::Ground;

pub struct View<'a> {
    pub(crate) field: &'a Field,
    pub(crate) endless: bool,
}

impl View<'_> {
    pub fn head(&self) -> Cell {
        self.field.head().cell()
    }

    /// Whether the snake can go this way on this tick, and live.
    pub fn is_open(&self, dir: Dir) -> bool {
        self.field.is_open(dir)
    }

    /// The cells with something to eat, in reading order.
    pub fn meals(&self) -> impl Iterator<Item = Cell> {
        self.items().map(|(cell, _)| cell)
    }

    fn items(&self) -> impl Iterator<Item = (Cell, Consumable)> {
        SIZE.cells().filter_map(|cell| match self.field.ground(Spot::of(cell)) {
            Ground::Item(item) => Some((cell, item)),
            Ground::Floor | Ground::Wall => None,
        })
    }

    pub(crate) fn describe(&self) -> Value {
        let field = self.field;
        let item = |(cell, item): (Cell, Consumable)| json!({ "cell": cell, "kind": item.id(), "points": item.points(), "growth": item.growth() });
        let mut snake = Vec::from_iter(field.body().map(Spot::cell));
        snake.reverse();
        json!({
            "map": SIZE.draw(|cell| if field.ground(Spot::of(cell)) == Ground::Wall { '#' } else { '.' }),
            "snake": snake,
            "heading": field.heading.name(),
            "growth": field.growth,
            "items": Value::from_iter(self.items().map(item)),
            "effects": {
                "hamburger": field.effect_left(PowerUp::Hamburger),
                "paint-can": field.effect_left(PowerUp::PaintCan),
                "swan": field.effect_left(PowerUp::Swan),
            },
        })
    }
}
