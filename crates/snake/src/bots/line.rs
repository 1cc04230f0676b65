//! A way to play on from now, meal by meal, and how good it looks.

use baldosa_core::{Cell, Dir};

use super::reach::Reach;
use super::rooms::Rooms;
use crate::consumable::{Consumable, PowerUp};
use crate::field::Field;
use crate::spot::{SIZE, Spot};
use crate::square::Ground;

/// A line goes on to this many of the nearest meals, and at most as many that are worth a journey.
const NEAREST: usize = 5;
/// Guesses of the bonus, in points, still to come from a can and from each tick of wet paint.
const CAN_WORTH: i64 = 520;
const WET_TICK_WORTH: i64 = 13;
/// How many points a tick is traded for while lines are compared midway.
const TICK_COST: i64 = 3;

/// A bit for each cell of the board.
type Menu = [u32; SIZE.rows as usize];

#[derive(Clone)]
pub(super) struct Line {
    pub(super) field: Box<Field>,
    pub(super) moves: Vec<Dir>,
    /// The cells that it has eaten from.
    menu: Menu,
    /// The consumables left in each room.
    stocks: Vec<u16>,
    swans_left: usize,
}

impl Line {
    pub(super) fn new(field: &Field, rooms: &Rooms) -> Self {
        let mut line = Self {
            field: Box::new(field.clone()),
            moves: Vec::new(),
            menu: Menu::default(),
            stocks: vec![0; rooms.areas().len()],
            swans_left: 0,
        };
        for spot in SIZE.cells().map(Spot::of) {
            let Ground::Item(item) = field.ground(spot) else { continue };
            line.swans_left += usize::from(item == Consumable::Swan);
            if let Some(room) = rooms.at(spot) {
                line.stocks[room] += 1;
            }
        }
        line
    }

    pub(super) fn followed_by(&self, way: &[Dir]) -> Self {
        Self {
            field: Box::new(self.field.after(way)),
            moves: [&self.moves, way].concat(),
            stocks: self.stocks.clone(),
            ..*self
        }
    }

    /// The lines that are one meal longer.
    pub(super) fn continuations(
        &self,
        reach: &Reach<'_>,
        rooms: &Rooms,
    ) -> impl Iterator<Item = Self> {
        let must_leave_a_room = self.must_leave_a_room();
        let mut tried = vec![false; self.stocks.len()];
        let is_worth_trying = move |&(rank, (spot, item)): &(usize, (Spot, Consumable))| {
            let is_first_of_room =
                rooms.at(spot).is_some_and(|room| !std::mem::replace(&mut tried[room], true));
            rank < NEAREST
                || item == Consumable::PaintCan
                || must_leave_a_room && (is_first_of_room || item == Consumable::Swan)
        };
        let meals = reach.meals().enumerate().filter(is_worth_trying).take(2 * NEAREST);
        meals.map(|(_, (spot, item))| {
            let mut line = self.followed_by(&reach.way_to(spot));
            let Cell { row, col } = spot.cell();
            line.menu[row as usize] |= 1 << col;
            line.swans_left -= usize::from(item == Consumable::Swan);
            if let Some(room) = rooms.at(spot) {
                line.stocks[room] -= 1;
            }
            line
        })
    }

    /// The game can end in one room, but the snake has to come out of any other.
    fn must_leave_a_room(&self) -> bool {
        self.stocks.iter().filter(|&&stock| stock > 0).count() > 1
    }

    /// Whether it has outgrown two rooms that still hold food, and has no swan to get out by.
    pub(super) fn is_doomed(&self, rooms: &Rooms) -> bool {
        let is_outgrown = |&(&stock, &area): &(&u16, &u16)| stock > 0 && area < self.field.length();
        self.swans_left == 0
            && self.field.effect_left(PowerUp::Swan) == 0
            && self.stocks.iter().zip(rooms.areas()).filter(is_outgrown).count() > 1
    }

    /// The same for lines that have eaten the same things and stand on the same cell.
    pub(super) fn situation(&self) -> impl Ord + use<> {
        (self.field.head().cell(), self.menu)
    }

    /// The choices that pay off only much later, so that `promise` cannot judge them: which rooms
    /// are done, and whether the cans and swans are kept.
    pub(super) fn strategy(&self) -> impl Ord {
        let is_swan = self.field.effect_left(PowerUp::Swan) > 0;
        let swans = self.must_leave_a_room().then_some((self.swans_left, is_swan));
        (self.cans_used(), swans, &self.stocks)
    }

    /// Every line ends with the same plain score, so only the paint's bonus and time set them apart.
    pub(super) fn promise(&self) -> i64 {
        let field = &self.field;
        let wet = i64::from(field.effect_left(PowerUp::PaintCan));
        field.score - field.plain_score() + wet * WET_TICK_WORTH
            - i64::from(self.cans_used()) * CAN_WORTH
            - self.moves.len() as i64 * TICK_COST
    }

    fn cans_used(&self) -> u32 {
        self.field.meals[Consumable::PaintCan as usize]
    }
}
