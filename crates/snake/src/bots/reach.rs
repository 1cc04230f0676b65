//! Where the head can go, given that the body moves out of the way behind it.

use baldosa_core::Dir;

use crate::consumable::{Consumable, PowerUp};
use crate::field::Field;
use crate::level::Ground;
use crate::spot::{Spot, Spots};

/// A breadth-first search from the head.
pub(super) struct Reach<'a> {
    field: &'a Field,
    /// The head, then every spot reached, nearest first.
    order: Vec<Spot>,
    arrivals: Spots<Option<Arrival>>,
    /// Whether the head can get onto the body's track after the tail has left it.
    finds_tail: bool,
}

#[derive(Clone, Copy)]
struct Arrival {
    by: Dir,
    ticks: u16,
    /// How long the tail stands still, for meals already eaten and those on the way.
    growth: u16,
}

impl<'a> Reach<'a> {
    /// With `use_swan`, the head crosses the body for as long as a swan allows.
    pub(super) fn new(field: &'a Field, use_swan: bool) -> Self {
        let swan = if use_swan { field.effect_left(PowerUp::Swan).into() } else { 0 };
        let mut from_tail = Spots::filled(0);
        field.body().zip(1..).for_each(|(spot, place)| from_tail[spot] = place);

        let mut arrivals = Spots::filled(None);
        arrivals[field.head()] =
            Some(Arrival { by: field.heading, ticks: 0, growth: field.growth });
        let mut reach = Self { field, order: vec![field.head()], arrivals, finds_tail: false };
        let mut done = 0;
        while let Some(&spot) = reach.order.get(done) {
            done += 1;
            let Arrival { by, ticks, growth } = reach.arrival(spot);
            for dir in Dir::STRAIGHT.into_iter().filter(|&dir| dir != by.opposite()) {
                let (next, ticks) = (spot.step(dir), ticks + 1);
                let meal = match field.ground[next] {
                    Ground::Wall => continue,
                    Ground::Floor => 0,
                    Ground::Item(item) => item.growth(),
                };
                let is_body = from_tail[next] > 0;
                let vacated = ticks >= from_tail[next] + growth;
                if reach.arrivals[next].is_none() && (!is_body || vacated || ticks <= swan) {
                    reach.finds_tail |= is_body && vacated;
                    reach.arrivals[next] = Some(Arrival { by: dir, ticks, growth: growth + meal });
                    reach.order.push(next);
                }
            }
        }
        reach
    }

    fn arrival(&self, spot: Spot) -> Arrival {
        self.arrivals[spot].expect("the spot was reached")
    }

    /// The consumables within reach, nearest first.
    pub(super) fn meals(&self) -> impl Iterator<Item = (Spot, Consumable)> {
        self.order.iter().filter_map(|&spot| match self.field.ground[spot] {
            Ground::Item(item) => Some((spot, item)),
            Ground::Floor | Ground::Wall => None,
        })
    }

    pub(super) fn way_to(&self, mut spot: Spot) -> Vec<Dir> {
        let mut way = Vec::new();
        while spot != self.field.head() {
            let by = self.arrival(spot).by;
            way.push(by);
            spot = spot.step(by.opposite());
        }
        way.reverse();
        way
    }

    pub(super) fn room(&self) -> usize {
        self.order.len() - 1
    }

    /// Whether the snake can follow its tail, or has room to lay out its whole length.
    pub(super) fn has_way_out(&self) -> bool {
        self.finds_tail || self.room() >= usize::from(self.field.length + self.field.growth)
    }
}
