//! Looks ahead with alpha-beta search, assuming that the nearest rival answers each move in the worst
//! way. It searches one turn deeper at a time, until it has played a fixed number of turns.

use arrayvec::ArrayVec;
use baldosa_core::Dir;

use super::space::{Space, Territory};
use crate::versus::MAX_SNAKES;
use crate::versus::arena::Arena;
use crate::versus::cell_set::CellSet;
use crate::versus::position::Position;
use crate::versus::view::View;
use crate::world::Action;

/// How many turns it may play in its head for each move. A time limit would make games unrepeatable.
const NODES: u32 = 400;
const MAX_DEPTH: usize = 12;

// Values are in tenths of a cell of territory.
const WIN: i32 = 100_000;
const DRAW: i32 = -WIN / 10;
const PER_CELL: i32 = 10;
const PER_HAZARD_CELL: i32 = 2;
const PER_RIVAL: i32 = -1000;
/// For each segment more than the longest rival has, up to `ENOUGH_LEAD`.
const PER_SEGMENT: i32 = 70;
const ENOUGH_LEAD: i32 = 4;
const PER_STEP_TO_FOOD: i32 = -5;
/// For each point of health that it would lack on the way to a food, with `SPARE_HEALTH` in hand.
const PER_MISSING_HEALTH: i32 = -30;
const SPARE_HEALTH: i32 = 20;
/// For a first move on which a snake other than the nearest rival could meet it.
const CONTESTED: i32 = -3000;

struct Search<'a> {
    arena: &'a Arena,
    seat: usize,
    rival: Option<usize>,
    nodes_left: u32,
}

pub(super) fn best_move(view: &View<'_>, space: &Space<'_>, moves: &[Dir]) -> Option<Dir> {
    let (position, seat, head) = (view.position, view.seat, view.snake().head());
    let nearest = position.rivals_of(seat).min_by_key(|(_, rival)| rival.head().manhattan(head));
    let rival = nearest.map(|(rival, _)| rival);
    let mut search = Search { arena: view.arena(), seat, rival, nodes_left: NODES };
    let (mut moves, mut scratch) = (moves.to_vec(), Vec::new());
    for _ in 0..MAX_DEPTH {
        scratch.push(position.clone());
        let mut best = (0, i32::MIN / 2);
        for (index, &dir) in moves.iter().enumerate() {
            let other =
                space.contesting_rival(seat, head.step(dir)).filter(|&it| Some(it) != rival);
            let penalty = other.map_or(0, |_| CONTESTED);
            let bounds = [best.1 - penalty, i32::MAX];
            let Some(value) = search.worst_answer(space, position, dir, bounds, &mut scratch)
            else {
                return moves.first().copied();
            };
            if value + penalty > best.1 {
                best = (index, value + penalty);
            }
        }
        // The best move so far is searched first at the next depth, which prunes the most.
        moves[..=best.0].rotate_right(1);
    }
    moves.first().copied()
}

// `scratch` has a position for each turn that is still to be searched. The methods return `None`
// once the nodes have run out.
impl Search<'_> {
    fn best_answer(
        &mut self,
        position: &Position,
        [mut alpha, beta]: [i32; 2],
        scratch: &mut [Position],
    ) -> Option<i32> {
        // The turns that are left count, so that it wins early and loses late.
        let (urgency, has_rivals) =
            (scratch.len() as i32, position.rivals_of(self.seat).count() > 0);
        match position.snakes[self.seat].is_alive() {
            false if has_rivals || self.rival.is_none() => return Some(-WIN - urgency),
            false => return Some(DRAW),
            true if !has_rivals && self.rival.is_some() => return Some(WIN + urgency),
            true => {}
        }
        let space = Space::new(self.arena, position);
        if scratch.is_empty() {
            return Some(self.value_of(position, &space.territory(self.seat, None)));
        }
        for dir in moves_to_try(&space, position, self.seat) {
            alpha = alpha.max(self.worst_answer(&space, position, dir, [alpha, beta], scratch)?);
            if alpha >= beta {
                break;
            }
        }
        Some(alpha)
    }

    /// The value of a move against the nearest rival's best answer. The others take any safe move.
    fn worst_answer(
        &mut self,
        space: &Space<'_>,
        position: &Position,
        dir: Dir,
        [alpha, mut beta]: [i32; 2],
        scratch: &mut [Position],
    ) -> Option<i32> {
        let mut actions = [Action::Wait; MAX_SNAKES];
        for (seat, _) in position.rivals_of(self.seat) {
            actions[seat] = Action::Turn(moves_to_try(space, position, seat)[0]);
        }
        actions[self.seat] = Action::Turn(dir);
        let rival = self.rival.filter(|&rival| position.snakes[rival].is_alive());
        let answers =
            rival.map_or([dir].into_iter().collect(), |it| moves_to_try(space, position, it));
        let (next, deeper) = scratch.split_first_mut()?;
        for answer in answers {
            actions[rival.unwrap_or(self.seat)] = Action::Turn(answer);
            self.nodes_left = self.nodes_left.checked_sub(1)?;
            next.copy_from(position);
            next.play_turn(self.arena, &actions[..position.snakes.len()], &mut ());
            beta = beta.min(self.best_answer(next, [alpha, beta], deeper)?);
            if beta <= alpha {
                break;
            }
        }
        Some(beta)
    }

    fn value_of(&self, position: &Position, territory: &Territory) -> i32 {
        let (snake, rivals) = (&position.snakes[self.seat], position.rivals_of(self.seat));
        let worth = |cells: &CellSet| {
            let in_hazard = cells.and(&position.hazards).len() as i32;
            PER_CELL * (cells.len() as i32 - in_hazard) + PER_HAZARD_CELL * in_hazard
        };
        let count = rivals.clone().count() as i32;
        let longest = rivals.map(|(_, rival)| rival.length()).max().unwrap_or(0);
        let lead = snake.length() as i32 - longest as i32;
        // Food that a rival would get first is no nearer than the far side of the board.
        let far = (self.arena.size.rows + self.arena.size.cols) as u32;
        let steps = territory.steps_to_food.min(far) as i32;
        let missing_health = (steps + SPARE_HEALTH - i32::from(snake.health)).max(0);
        worth(&territory.own) - worth(&territory.of_rivals) / count.max(1)
            + PER_RIVAL * count
            + PER_SEGMENT * lead.min(ENOUGH_LEAD)
            + if lead < ENOUGH_LEAD { PER_STEP_TO_FOOD * steps } else { 0 }
            + PER_MISSING_HEALTH * missing_health
    }
}

/// A snake's safe moves, straight on first. One that has none still has to move.
fn moves_to_try(space: &Space<'_>, position: &Position, seat: usize) -> ArrayVec<Dir, 4> {
    let (mut moves, heading) = (space.safe_moves(seat), position.snakes[seat].heading);
    match moves.iter().position(|&dir| dir == heading) {
        Some(index) => moves.swap(0, index),
        None if moves.is_empty() => moves.push(heading),
        None => {}
    }
    moves
}
