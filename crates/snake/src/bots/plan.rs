//! A candidate plan in the beam search, and the heuristics that rank it.

use baldosa_core::{Cell, Dir};

use super::paint::PaintForecast;
use super::reach::Reach;
use super::rooms::Rooms;
use crate::consumable::{Consumable, PowerUp};
use crate::ground::Ground;
use crate::pos::{Pos, SIZE};
use crate::world::World;

/// A plan is extended to this many of the nearest meals, and to at most as many distant ones.
const NEAREST: usize = 5;
/// The cost of a tick, in points, when unfinished plans are compared.
const TICK_COST: i64 = 3;

/// A bit for each cell of the board.
type CellSet = [u32; SIZE.rows as usize];

#[derive(Clone)]
pub(super) struct Plan {
    /// The world after `moves` have been played.
    pub(super) world: Box<World>,
    pub(super) moves: Vec<Dir>,
    /// The cells whose items this plan has eaten.
    eaten: CellSet,
    /// The number of consumables left in each room.
    room_items: Vec<u16>,
    swans_left: usize,
}

impl Plan {
    pub(super) fn new(world: &World, rooms: &Rooms) -> Self {
        let mut plan = Self {
            world: Box::new(world.clone()),
            moves: Vec::new(),
            eaten: CellSet::default(),
            room_items: vec![0; rooms.areas().len()],
            swans_left: 0,
        };
        for pos in SIZE.cells().map(Pos::of) {
            let Ground::Item(item) = world.ground(pos) else { continue };
            plan.swans_left += usize::from(item == Consumable::Swan);
            if let Some(room) = rooms.at(pos) {
                plan.room_items[room] += 1;
            }
        }
        plan
    }

    pub(super) fn followed_by(&self, path: &[Dir]) -> Self {
        Self {
            world: Box::new(self.world.after(path)),
            moves: [&self.moves, path].concat(),
            room_items: self.room_items.clone(),
            ..*self
        }
    }

    /// Returns the plans that extend this one by one meal.
    pub(super) fn successors(
        &self,
        reach: &Reach<'_>,
        rooms: &Rooms,
    ) -> impl Iterator<Item = Self> {
        let must_leave_a_room = self.must_leave_a_room();
        let mut tried = vec![false; self.room_items.len()];
        let is_worth_trying = move |&(rank, (pos, item)): &(usize, (Pos, Consumable))| {
            let is_first_of_room =
                rooms.at(pos).is_some_and(|room| !std::mem::replace(&mut tried[room], true));
            rank < NEAREST
                || item == Consumable::PaintCan
                || must_leave_a_room && (is_first_of_room || item == Consumable::Swan)
        };
        let meals = reach.meals().enumerate().filter(is_worth_trying).take(2 * NEAREST);
        meals.map(|(_, (pos, item))| {
            let mut plan = self.followed_by(&reach.path_to(pos));
            let Cell { row, col } = pos.cell();
            plan.eaten[row as usize] |= 1 << col;
            plan.swans_left -= usize::from(item == Consumable::Swan);
            if let Some(room) = rooms.at(pos) {
                plan.room_items[room] -= 1;
            }
            plan
        })
    }

    /// Whether several rooms hold items. The game can end in one, but the snake must leave the
    /// rest.
    fn must_leave_a_room(&self) -> bool {
        self.room_items.iter().filter(|&&items| items > 0).count() > 1
    }

    /// Whether the snake is too long to leave two rooms that still hold items, and has no swan.
    pub(super) fn is_doomed(&self, rooms: &Rooms) -> bool {
        let is_outgrown = |&(&items, &area): &(&u16, &u16)| items > 0 && area < self.world.length();
        self.swans_left == 0
            && self.world.effect_left(PowerUp::Swan) == 0
            && self.room_items.iter().zip(rooms.areas()).filter(is_outgrown).count() > 1
    }

    /// A key that is equal for plans that have eaten the same items and end on the same cell.
    pub(super) fn dedup_key(&self) -> impl Ord + use<> {
        (self.world.head().cell(), self.eaten)
    }

    /// A key for the choices that pay off too late for `heuristic` to judge: which rooms have been
    /// emptied, and whether the paint cans and swans have been saved.
    pub(super) fn strategy(&self) -> impl Ord {
        let is_swan = self.world.effect_left(PowerUp::Swan) > 0;
        let swans = self.must_leave_a_room().then_some((self.swans_left, is_swan));
        (self.cans_used(), swans, &self.room_items)
    }

    /// Estimates how good the plan is. Every complete plan has the same base score, so only the
    /// paint bonus and the number of ticks count.
    pub(super) fn heuristic(&self, paint: &PaintForecast<'_>) -> i64 {
        let world = &self.world;
        world.score - world.base_score() + paint.bonus(world) - self.moves.len() as i64 * TICK_COST
    }

    fn cans_used(&self) -> u32 {
        self.world.meals[Consumable::PaintCan as usize]
    }
}
