//! A game that starts from a given position, such as one that another engine sends.

use std::sync::Arc;

use baldosa_core::{Cell, Dir, Message, Size, msg};

use super::MAX_SNAKES;
use super::arena::Arena;
use super::cell_set::{CellSet, MAX_SIDE};
use super::game::{State, Versus};
use super::position::Position;
use super::snake::{FULL_HEALTH, Snake};

/// A position as plain data, which has not been checked.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Setup {
    pub size: Size,
    pub walls: Vec<Cell>,
    pub food: Vec<Cell>,
    pub hazards: Vec<Cell>,
    pub hazard_damage: u8,
    /// The turns from one shrinking of the board to the next.
    pub shrink: Option<u32>,
    pub turn: u32,
    /// By seat, each snake's body from its head, and its health.
    pub snakes: Vec<(Vec<Cell>, u8)>,
}

impl Setup {
    pub fn start(&self) -> Result<(Versus, State), Message> {
        let size = self.size;
        let bodies = self.snakes.iter().flat_map(|(body, _)| body);
        let mut cells = bodies.chain(&self.walls).chain(&self.food).chain(&self.hazards);
        let is_whole = |(body, _): &(Vec<Cell>, u8)| (1..=2 * size.area()).contains(&body.len());
        if ![size.rows, size.cols].iter().all(|side| (1..=MAX_SIDE).contains(side)) {
            return Err(msg!("snake-versus-setup-size", most = MAX_SIDE));
        } else if !(1..=MAX_SNAKES).contains(&self.snakes.len())
            || !self.snakes.iter().all(is_whole)
            || !cells.all(|&cell| size.contains(cell))
        {
            return Err(msg!("snake-versus-setup-cells"));
        }

        let set = |cells: &[Cell]| CellSet::from_iter(cells.iter().copied());
        let floor = CellSet::from_iter(size.cells()).without(&set(&self.walls));
        let arena = Arena { size, floor, floor_cells: floor.cells().collect(), starts: Vec::new() };
        let position = Position {
            snakes: self.snakes.iter().map(snake).collect(),
            food: set(&self.food),
            hazards: set(&self.hazards),
            hazard_damage: self.hazard_damage.min(FULL_HEALTH),
            turn: self.turn.min(u32::MAX / 2),
        };
        let (players, shrink) = (self.snakes.len(), self.shrink.filter(|&turns| turns > 0));
        let game = Versus { arena: Arc::new(arena), players, rounds: 1, shrink, pace: 1 };
        Ok((game, State::new(position, 0)))
    }
}

fn snake((body, health): &(Vec<Cell>, u8)) -> Snake {
    let last_move = Dir::STRAIGHT
        .into_iter()
        .find(|dir| body.get(1).map(|neck| neck.step(*dir)) == Some(body[0]));
    Snake {
        body: body.to_vec(),
        health: (*health).min(FULL_HEALTH),
        heading: last_move.unwrap_or(Dir::Up),
        death: None,
    }
}
