//! Finds the cells that the head can reach, allowing for the body moving out of the way.

use baldosa_core::Dir;

use crate::consumable::{Consumable, PowerUp};
use crate::ground::Ground;
use crate::pos::{Pos, PosMap, SIZE};
use crate::variant::Variant;
use crate::world::World;

/// A breadth-first search from the head. It passes over a consumable only if there is no other
/// path.
pub(super) struct Reach<'a> {
    world: &'a World,
    arrivals: PosMap<Option<Arrival>>,
    /// The consumables reached. The first `next_meals` can be reached without eating another.
    items: Vec<(Pos, Consumable)>,
    next_meals: usize,
    /// The number of cells reached.
    space: u16,
    finds_tail: bool,
    /// The first tick on which the body leaves a cell that blocks the search.
    first_opening: u16,
}

#[derive(Clone, Copy)]
struct Arrival {
    by: Dir,
    ticks: u16,
    /// The ticks for which the tail stands still, because of meals before and along this path.
    growth: u16,
}

impl<'a> Reach<'a> {
    pub(super) fn new(world: &'a World) -> Self {
        // Where the tail's cell is fatal, the body leaves each cell as if it had one more to grow.
        let growth = world.growth + u16::from(world.variant == Variant::Original);
        let mut reach = Self {
            world,
            arrivals: PosMap::filled(None),
            items: Vec::with_capacity(world.items_left.into()),
            next_meals: 0,
            space: 0,
            finds_tail: false,
            first_opening: world.length() + growth,
        };
        let mut from_tail = PosMap::filled(0);
        world.body().zip(1..).for_each(|(pos, index)| from_tail[pos] = index);
        let mut queue = Vec::with_capacity(SIZE.area());

        reach.arrivals[world.head()] = Some(Arrival { by: world.heading, ticks: 0, growth });
        reach.flood(world.head(), &from_tail, &mut queue);
        reach.next_meals = reach.items.len();
        let mut passed = 0;
        while let Some(&(pos, _)) = reach.items.get(passed) {
            reach.flood(pos, &from_tail, &mut queue);
            passed += 1;
        }
        reach
    }

    /// Continues the search from a reached cell, stopping at consumables.
    fn flood(&mut self, from: Pos, from_tail: &PosMap<u16>, queue: &mut Vec<Pos>) {
        let swan = u16::from(self.world.effect_left(PowerUp::Swan));
        queue.clear();
        queue.push(from);
        let mut done = 0;
        while let Some(&pos) = queue.get(done) {
            done += 1;
            let Arrival { by: came_by, ticks, growth } = self.arrival(pos);
            for by in Dir::STRAIGHT {
                let (next, ticks) = (pos.step(by), ticks + 1);
                let ground = self.world.ground(next);
                if self.arrivals[next].is_some() || ground == Ground::Wall {
                    continue;
                }
                if from_tail[next] > 0 {
                    let opening = from_tail[next] + growth;
                    if by == came_by.opposite() || (swan + 1..opening).contains(&ticks) {
                        self.first_opening = self.first_opening.min(opening);
                        continue;
                    }
                    self.finds_tail |= ticks >= opening;
                } else if by == came_by.opposite() {
                    continue;
                }
                self.space += 1;
                self.arrivals[next] = Some(match ground {
                    Ground::Item(item) => {
                        self.items.push((next, item));
                        Arrival { by, ticks, growth: growth + item.growth(self.world.variant) }
                    }
                    Ground::Floor | Ground::Wall => {
                        queue.push(next);
                        Arrival { by, ticks, growth }
                    }
                });
            }
        }
    }

    fn arrival(&self, pos: Pos) -> Arrival {
        self.arrivals[pos].expect("the cell was reached")
    }

    /// The consumables that can be the next meal, nearest first.
    pub(super) fn meals(&self) -> impl Iterator<Item = (Pos, Consumable)> {
        self.items[..self.next_meals].iter().copied()
    }

    pub(super) fn path_to(&self, mut pos: Pos) -> Vec<Dir> {
        let mut path = vec![Dir::default(); self.arrival(pos).ticks.into()];
        for dir in path.iter_mut().rev() {
            *dir = self.arrival(pos).by;
            pos = pos.step(dir.opposite());
        }
        path
    }

    pub(super) fn space(&self) -> u16 {
        self.space
    }

    pub(super) fn has_meal(&self) -> bool {
        self.next_meals > 0
    }

    pub(super) fn has_every_item(&self) -> bool {
        self.items.len() == usize::from(self.world.items_left)
    }

    /// Whether the head can enter a cell of the body after the tail has left it. If so, the snake
    /// can follow its tail for ever.
    pub(super) fn finds_tail(&self) -> bool {
        self.finds_tail
    }

    /// Whether the snake would run out of space before its body moves out of the way.
    pub(super) fn is_trapped(&self) -> bool {
        !self.finds_tail && self.space + 1 < self.first_opening
    }
}
