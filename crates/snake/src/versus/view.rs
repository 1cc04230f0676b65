//! What the players see, which is everything but the random generator.

use serde_json::{Value, json};

use super::MAX_SNAKES;
use super::arena::Arena;
use super::arena::drawing::{FLOOR, WALL};
use super::game::{Phase, Standing, State, Versus};
use super::position::Position;
use super::snake::Snake;

#[derive(Clone, Copy)]
pub struct View<'a> {
    pub(super) game: &'a Versus,
    pub(super) position: &'a Position,
    pub(super) phase: Phase,
    pub(super) round: u8,
    pub(super) standings: &'a [Standing; MAX_SNAKES],
    /// Whose snake is its own. A spectator has the first seat's view.
    pub(super) seat: usize,
    pub(super) is_spectator: bool,
}

impl<'a> View<'a> {
    #[inline]
    pub(super) fn new(game: &'a Versus, state: &'a State, seat: Option<usize>) -> Self {
        let State { position, phase, round, standings, .. } = state;
        let (seat, is_spectator) = (seat.unwrap_or(0), seat.is_none());
        Self { game, position, phase: *phase, round: *round, standings, seat, is_spectator }
    }

    #[inline]
    pub(super) fn arena(&self) -> &'a Arena {
        &self.game.arena
    }

    #[inline]
    pub(super) fn snake(&self) -> &'a Snake {
        &self.position.snakes[self.seat]
    }

    /// The turns until the board next shrinks, if it does.
    #[inline]
    pub(super) fn turns_to_shrink(&self) -> Option<u32> {
        self.game.shrink.map(|turns| turns - self.position.turn % turns)
    }

    pub(super) fn describe(&self) -> Value {
        let (arena, position, own) = (self.arena(), self.position, self.snake());
        let rival = |(seat, snake): (usize, &Snake)| {
            json!({
                "seat": seat,
                "snake": snake.body,
                "health": snake.health,
                "heading": snake.heading.name(),
            })
        };
        json!({
            "map": arena.size.draw(|cell| if arena.floor.contains(cell) { FLOOR } else { WALL }),
            "snake": own.body,
            "health": own.health,
            "heading": own.heading.name(),
            "death": own.death.map(|death| death.cause.id()),
            "rivals": Value::from_iter(position.rivals_of(self.seat).map(rival)),
            "food": Vec::from_iter(position.food.cells()),
            "hazards": Vec::from_iter(position.hazards.cells()),
            "hazard_damage": position.hazard_damage,
            "round": self.round,
            "turn": position.turn,
        })
    }
}
