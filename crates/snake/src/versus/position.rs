//! What is on the board in one round, and the part of a turn that leaves nothing to chance.

use std::array::from_fn;

use arrayvec::ArrayVec;
use baldosa_core::{Cell, Event, Events};

use super::MAX_SNAKES;
use super::arena::Arena;
use super::cell_set::CellSet;
use super::snake::{Cause, Death, FULL_HEALTH, START_LENGTH, Snake};
use crate::event::SeatEvent;
use crate::world::Action;

pub(super) const ATE: &str = "snake-versus-ate";
/// The health that a turn on a hazard costs, beside the usual point.
const HAZARD_DAMAGE: u8 = 14;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Position {
    /// By seat. A dead snake stays as it died.
    pub(super) snakes: ArrayVec<Snake, MAX_SNAKES>,
    pub(super) food: CellSet,
    pub(super) hazards: CellSet,
    pub(super) hazard_damage: u8,
    /// How many turns of this round have been played.
    pub(super) turn: u32,
}

impl Position {
    /// Its snakes have yet to be placed.
    pub(super) fn new(arena: &Arena, players: usize) -> Self {
        let snake = |_| Snake::with_room_for(arena.floor_cells.len() + START_LENGTH);
        Self {
            snakes: (0..players).map(snake).collect(),
            food: CellSet::default(),
            hazards: CellSet::default(),
            hazard_damage: HAZARD_DAMAGE,
            turn: 0,
        }
    }

    /// Becomes a copy of a position with as many snakes, and allocates nothing.
    #[inline]
    pub(super) fn copy_from(&mut self, source: &Self) {
        self.snakes.clone_from_slice(&source.snakes);
        (self.food, self.hazards, self.turn) = (source.food, source.hazards, source.turn);
    }

    /// The snakes that are alive, with their seats.
    #[inline]
    pub(super) fn living(&self) -> impl Iterator<Item = (usize, &Snake)> + Clone {
        self.snakes.iter().enumerate().filter(|(_, snake)| snake.is_alive())
    }

    /// The other snakes that are alive, with their seats.
    #[inline]
    pub(super) fn rivals_of(&self, seat: usize) -> impl Iterator<Item = (usize, &Snake)> + Clone {
        self.living().filter(move |&(other, _)| other != seat)
    }

    /// The health that a move to a cell costs. Food protects from a hazard.
    #[inline]
    pub(super) fn cost_of(&self, cell: Cell) -> u8 {
        let is_hurt = self.hazards.contains(cell) && !self.food.contains(cell);
        1 + if is_hurt { self.hazard_damage } else { 0 }
    }

    #[inline]
    pub(super) fn play_turn(
        &mut self,
        arena: &Arena,
        actions: &[Action],
        events: &mut impl Events,
    ) {
        self.turn += 1;
        // Food goes only once all have moved, so that all the heads on one food eat it.
        let mut eaten = ArrayVec::<Cell, MAX_SNAKES>::new();
        for (seat, &action) in actions.iter().enumerate() {
            if self.snakes[seat].is_alive() {
                eaten.extend(self.move_snake(arena, seat, action, events));
            }
        }
        eaten.iter().for_each(|&cell| self.food.remove(cell));
        if self.has_collision() {
            // Every living snake is judged before any is removed.
            let mut causes = [None; MAX_SNAKES];
            self.living().for_each(|(seat, _)| causes[seat] = self.collision(seat));
            for (seat, cause) in causes.into_iter().enumerate() {
                cause.into_iter().for_each(|cause| self.eliminate(seat, cause, events));
            }
        }
    }

    /// Returns the cell of the food that it eats. If it dies here, it is no obstacle to the others.
    #[inline(always)]
    fn move_snake(
        &mut self,
        arena: &Arena,
        seat: usize,
        action: Action,
        events: &mut impl Events,
    ) -> Option<Cell> {
        let snake = &self.snakes[seat];
        let heading = if let Action::Turn(dir) = action { dir } else { snake.heading };
        let head = snake.head().step(heading);
        let health = snake.health.saturating_sub(self.cost_of(head));
        let snake = &mut self.snakes[seat];
        snake.body.pop();
        snake.body.insert(0, head);
        (snake.heading, snake.health) = (heading, health);
        if self.food.contains(head) {
            // This saves even a snake that has just run out of health.
            snake.health = FULL_HEALTH;
            snake.body.push(snake.body[snake.length() - 1]);
            events.emit(Event::new(ATE, head));
            events.tally(seat, SeatEvent::Ate as usize);
            return Some(head);
        } else if !arena.floor.contains(head) {
            self.eliminate(seat, Cause::Wall, events);
        } else if health == 0 {
            let cause = if self.hazards.contains(head) { Cause::Hazard } else { Cause::Starved };
            self.eliminate(seat, cause, events);
        }
        None
    }

    #[inline]
    fn eliminate(&mut self, seat: usize, cause: Cause, events: &mut impl Events) {
        let snake = &mut self.snakes[seat];
        snake.death = Some(Death { cause, turn: self.turn });
        events.emit(Event::new(cause.event(), snake.last_cell_on_floor()));
        events.tally(seat, SeatEvent::Crashed as usize);
    }

    /// Whether any head shares its cell with another segment. It compares each segment with all the
    /// heads at once, which is much faster than to look for each snake's [`Self::collision`].
    #[inline(always)]
    fn has_collision(&self) -> bool {
        let number = |cell: Cell| i32::from(cell.row) << 16 | i32::from(cell.col);
        let (mut heads, mut segments_on_heads) = ([-1; MAX_SNAKES], [0; MAX_SNAKES]);
        self.living().for_each(|(seat, snake)| heads[seat] = number(snake.head()));
        for (_, snake) in self.living() {
            for segment in snake.body.iter().copied().map(number) {
                segments_on_heads =
                    from_fn(|seat| segments_on_heads[seat] + i32::from(heads[seat] == segment));
            }
        }
        segments_on_heads.iter().any(|&count| count > 1)
    }

    fn collision(&self, seat: usize) -> Option<Cause> {
        let (snake, head) = (&self.snakes[seat], self.snakes[seat].head());
        if snake.segments_on(head) > 1 {
            return Some(Cause::Itself);
        }
        let is_hit = |rival: &Snake| rival.segments_on(head) > usize::from(rival.head() == head);
        if let Some((other, _)) = self.rivals_of(seat).find(|(_, rival)| is_hit(rival)) {
            return Some(Cause::Body(other as u8));
        }
        let met = self.rivals_of(seat).filter(|(_, rival)| rival.head() == head);
        let (other, longest) = met.max_by_key(|(_, rival)| rival.length())?;
        (longest.length() >= snake.length()).then_some(Cause::HeadOn(other as u8))
    }
}
