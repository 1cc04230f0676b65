//! A player's view of the game. It shows everything except where food will reappear.

use baldosa_core::{Cell, Dir};
use serde_json::{Value, json};

use crate::consumable::{Consumable, PowerUp};
use crate::ground::Ground;
use crate::pos::{Pos, SIZE};
use crate::world::World;

pub struct View<'a> {
    pub(crate) world: &'a World,
    pub(crate) endless: bool,
}

impl View<'_> {
    pub fn head(&self) -> Cell {
        self.world.head().cell()
    }

    /// Whether the snake can move in this direction on this tick without crashing.
    pub fn is_open(&self, dir: Dir) -> bool {
        self.world.is_open(dir)
    }

    /// The cells with something to eat, in reading order.
    pub fn meals(&self) -> impl Iterator<Item = Cell> {
        self.items().map(|(cell, _)| cell)
    }

    fn items(&self) -> impl Iterator<Item = (Cell, Consumable)> {
        SIZE.cells().filter_map(|cell| match self.world.ground(Pos::of(cell)) {
            Ground::Item(item) => Some((cell, item)),
            Ground::Floor | Ground::Wall => None,
        })
    }

    pub(crate) fn describe(&self) -> Value {
        let world = self.world;
        let item = |(cell, item): (Cell, Consumable)| json!({ "cell": cell, "kind": item.id(), "points": item.points(), "growth": item.growth() });
        let mut snake = Vec::from_iter(world.body().map(Pos::cell));
        snake.reverse();
        json!({
            "map": SIZE.draw(|cell| if world.ground(Pos::of(cell)) == Ground::Wall { '#' } else { '.' }),
            "snake": snake,
            "heading": world.heading.name(),
            "growth": world.growth,
            "items": Value::from_iter(self.items().map(item)),
            "effects": {
                "hamburger": world.effect_left(PowerUp::Hamburger),
                "paint-can": world.effect_left(PowerUp::PaintCan),
                "swan": world.effect_left(PowerUp::Swan),
            },
        })
    }
}
