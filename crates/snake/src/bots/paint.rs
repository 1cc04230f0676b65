//! Estimates the paint bonus that a plan can still earn, from the items that it has left.

use std::cell::OnceCell;

use baldosa_core::Dir;

use crate::consumable::{Consumable, PowerUp};
use crate::ground::Ground;
use crate::pos::{Pos, PosMap, SIZE};
use crate::world::World;

/// A tour chooses its next meal among this many of the nearest.
const CHOICES: usize = 4;
/// The share of a tour's points that is expected, in percent. The body often blocks a tour, so
/// points that a plan has earned must count for more than those that it might.
const EXPECTED_PERCENT: i64 = 60;

/// Its distances allow for walls, but not for the body.
pub(super) struct PaintForecast<'a> {
    /// The board when the search begins.
    start: &'a World,
    cans: Vec<Pos>,
    /// For each cell, the other items within one can's ticks, nearest first.
    nearby: Vec<OnceCell<Vec<Stop>>>,
}

#[derive(Clone, Copy)]
struct Stop {
    pos: Pos,
    ticks: u8,
    points: i32,
}

impl<'a> PaintForecast<'a> {
    pub(super) fn new(start: &'a World) -> Self {
        let is_can = |&pos: &Pos| start.ground(pos) == Ground::Item(Consumable::PaintCan);
        let cans = SIZE.cells().map(Pos::of).filter(is_can).collect();
        Self { start, cans, nearby: vec![OnceCell::new(); SIZE.area()] }
    }

    /// The bonus to expect in a later `world`, by greedy tours: one with the paint that the snake
    /// has, and one from each can that is left. No item counts twice.
    pub(super) fn bonus(&self, world: &World) -> i64 {
        let mut counted = PosMap::filled(false);
        let present = (world.head(), world.effect_left(PowerUp::PaintCan));
        let cans = self.cans.iter().filter(|&&can| has_item(world, can));
        let tours = [present].into_iter().chain(cans.map(|&can| (can, PowerUp::TICKS)));
        let points: i64 =
            tours.map(|(from, ticks)| self.tour(world, from, ticks, &mut counted)).sum();
        points * EXPECTED_PERCENT / 100
    }

    /// Goes on to the meal with most points for each tick, until the ticks run out.
    fn tour(&self, world: &World, mut at: Pos, mut ticks: u8, counted: &mut PosMap<bool>) -> i64 {
        let mut points = 0;
        while ticks > 0 {
            let in_time = self.near(at).iter().take_while(|stop| stop.ticks <= ticks);
            let left = in_time.filter(|stop| !counted[stop.pos] && has_item(world, stop.pos));
            let rate =
                |stop: &&Stop| stop.points * i32::from(PowerUp::TICKS) / i32::from(stop.ticks);
            let Some(stop) = left.take(CHOICES).max_by_key(rate) else { break };
            counted[stop.pos] = true;
            (at, ticks, points) = (stop.pos, ticks - stop.ticks, points + i64::from(stop.points));
        }
        points
    }

    fn near(&self, from: Pos) -> &[Stop] {
        let cell = from.cell();
        self.nearby[(cell.row * SIZE.cols + cell.col) as usize].get_or_init(|| self.flood(from))
    }

    fn flood(&self, from: Pos) -> Vec<Stop> {
        let (mut seen, mut edge, mut stops) = (PosMap::filled(false), vec![from], Vec::new());
        seen[from] = true;
        for ticks in 1..=PowerUp::TICKS {
            let sides = edge.iter().flat_map(|pos| Dir::STRAIGHT.map(|dir| pos.step(dir)));
            let floor = sides.filter(|&pos| self.start.ground(pos) != Ground::Wall);
            edge = floor.filter(|&pos| !std::mem::replace(&mut seen[pos], true)).collect();
            stops.extend(edge.iter().filter_map(|&pos| match self.start.ground(pos) {
                Ground::Item(Consumable::PaintCan) | Ground::Floor | Ground::Wall => None,
                Ground::Item(item) => {
                    Some(Stop { pos, ticks, points: item.points(self.start.variant) })
                }
            }));
        }
        stops
    }
}

fn has_item(world: &World, pos: Pos) -> bool {
    matches!(world.ground(pos), Ground::Item(_))
}
