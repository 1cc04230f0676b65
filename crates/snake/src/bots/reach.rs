//! Where the head can go, given that the body moves out of the way behind it.

use baldosa_core::Dir;

use crate::consumable::{Consumable, PowerUp};
use crate::field::Field;
use crate::spot::{SIZE, Spot, Spots};
use crate::square::Ground;

/// A breadth-first search from the head, which passes over a consumable only where it must.
pub(super) struct Reach<'a> {
    field: &'a Field,
    arrivals: Spots<Option<Arrival>>,
    /// The consumables reached. The first `next_meals` have no other on the way to them.
    items: Vec<(Spot, Consumable)>,
    next_meals: usize,
    /// How many spots were reached.
    room: u16,
    finds_tail: bool,
    /// The tick on which the body first leaves a spot that is in the way.
    first_opening: u16,
}

#[derive(Clone, Copy)]
struct Arrival {
    by: Dir,
    ticks: u16,
    /// How long the tail stands still, for meals already eaten and those on the way.
    growth: u16,
}

impl<'a> Reach<'a> {
    pub(super) fn new(field: &'a Field) -> Self {
        let mut reach = Self {
            field,
            arrivals: Spots::filled(None),
            items: Vec::with_capacity(field.items_left.into()),
            next_meals: 0,
            room: 0,
            finds_tail: false,
            first_opening: field.length() + field.growth,
        };
        let mut from_tail = Spots::filled(0);
        field.body().zip(1..).for_each(|(spot, place)| from_tail[spot] = place);
        let mut queue = Vec::with_capacity(SIZE.area());

        reach.arrivals[field.head()] =
            Some(Arrival { by: field.heading, ticks: 0, growth: field.growth });
        reach.spread(field.head(), &from_tail, &mut queue);
        reach.next_meals = reach.items.len();
        let mut passed = 0;
        while let Some(&(spot, _)) = reach.items.get(passed) {
            reach.spread(spot, &from_tail, &mut queue);
            passed += 1;
        }
        reach
    }

    /// Goes on from a spot that was reached, as far as the next consumables.
    fn spread(&mut self, from: Spot, from_tail: &Spots<u16>, queue: &mut Vec<Spot>) {
        let swan = u16::from(self.field.effect_left(PowerUp::Swan));
        queue.clear();
        queue.push(from);
        let mut done = 0;
        while let Some(&spot) = queue.get(done) {
            done += 1;
            let Arrival { by: came_by, ticks, growth } = self.arrival(spot);
            for by in Dir::STRAIGHT {
                let (next, ticks) = (spot.step(by), ticks + 1);
                let ground = self.field.ground(next);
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
                self.room += 1;
                self.arrivals[next] = Some(match ground {
                    Ground::Item(item) => {
                        self.items.push((next, item));
                        Arrival { by, ticks, growth: growth + item.growth() }
                    }
                    Ground::Floor | Ground::Wall => {
                        queue.push(next);
                        Arrival { by, ticks, growth }
                    }
                });
            }
        }
    }

    fn arrival(&self, spot: Spot) -> Arrival {
        self.arrivals[spot].expect("the spot was reached")
    }

    /// The consumables that can be the next meal, nearest first.
    pub(super) fn meals(&self) -> impl Iterator<Item = (Spot, Consumable)> {
        self.items[..self.next_meals].iter().copied()
    }

    pub(super) fn way_to(&self, mut spot: Spot) -> Vec<Dir> {
        let mut way = vec![Dir::default(); self.arrival(spot).ticks.into()];
        for dir in way.iter_mut().rev() {
            *dir = self.arrival(spot).by;
            spot = spot.step(dir.opposite());
        }
        way
    }

    pub(super) fn room(&self) -> u16 {
        self.room
    }

    pub(super) fn has_meal(&self) -> bool {
        self.next_meals > 0
    }

    pub(super) fn has_every_item(&self) -> bool {
        self.items.len() == usize::from(self.field.items_left)
    }

    /// Whether the head can get onto the body's track after the tail has left it, and so go round
    /// for ever.
    pub(super) fn finds_tail(&self) -> bool {
        self.finds_tail
    }

    /// Whether the head would fill all its room before the body opens a way out.
    pub(super) fn is_trapped(&self) -> bool {
        !self.finds_tail && self.room + 1 < self.first_opening
    }
}
