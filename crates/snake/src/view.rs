//! A player's view of the game. It shows everything except the consumables that have yet to appear.

use baldosa_core::scene::Tile;
use baldosa_core::{Cell, Dir, Message};
use serde_json::{Value, json};

use crate::built_in;
use crate::consumable::{Consumable, PowerUp};
use crate::game::{Snake, State};
use crate::ground::Ground;
use crate::pos::{Pos, SIZE};
use crate::stars::{self, Marks};
use crate::world::World;

pub struct View<'a> {
    pub(crate) world: &'a World,
    pub(crate) endless: bool,
    /// This is private, since its level lists the consumables that are still hidden.
    game: &'a Snake,
    shortest_route: u32,
}

impl<'a> View<'a> {
    #[inline]
    pub(crate) fn new(game: &'a Snake, state: &'a State) -> Self {
        let State { world, shortest_route, .. } = state;
        Self { world, endless: game.endless, game, shortest_route: *shortest_route }
    }

    pub fn head(&self) -> Cell {
        self.world.head().cell()
    }

    /// Whether the snake can move in this direction on this tick without crashing.
    pub fn is_open(&self, dir: Dir) -> bool {
        self.world.is_open(dir)
    }

    /// The cells with something to eat, in reading order.
    pub fn meals(&self) -> impl Iterator<Item = Cell> {
        self.world.items().map(|(pos, _)| pos.cell())
    }

    pub(crate) fn marks(&self) -> Option<Marks> {
        stars::marks(self.game, self.shortest_route)
    }

    pub(crate) fn wall(&self) -> Tile {
        built_in::wall(&self.game.level)
    }

    /// A line of advice on how to play this game.
    pub(crate) fn hint(&self) -> Option<Message> {
        built_in::hint(self.game)
    }

    pub(crate) fn describe(&self) -> Value {
        let world = self.world;
        let item = |(pos, item): (Pos, Consumable)| {
            let (points, growth) = (item.points(world.variant), item.growth(world.variant));
            json!({ "cell": pos.cell(), "kind": item.id(), "points": points, "growth": growth })
        };
        let mut snake = Vec::from_iter(world.body().map(Pos::cell));
        snake.reverse();
        json!({
            "map": SIZE.draw(|cell| if world.ground(Pos::of(cell)) == Ground::Wall { '#' } else { '.' }),
            "snake": snake,
            "heading": world.heading.name(),
            "growth": world.growth,
            "items": Value::from_iter(world.items().map(item)),
            "effects": {
                "hamburger": world.effect_left(PowerUp::Hamburger),
                "paint-can": world.effect_left(PowerUp::PaintCan),
                "swan": world.effect_left(PowerUp::Swan),
            },
        })
    }
}
