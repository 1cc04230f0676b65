//! The built-in bots, from the weakest. Each knows one thing more than the one before.

mod search;
mod space;

use std::cmp::Reverse;

use baldosa_core::{Dir, Player, Rng, Seat};

use super::game::{Phase, Versus};
use super::view::View;
use crate::world::Action;
use space::Space;
pub(super) use space::way_to_food;

pub(super) const NAMES: &[&str] = &["random", "greedy", "flood-fill", "search"];

/// Picks one of a snake's safe moves, of which there are at least two, in random order.
type Strategy = fn(&View<'_>, &Space<'_>, &[Dir]) -> Option<Dir>;

pub(super) fn named(name: &str, rng: Rng) -> Option<Box<dyn Player<Versus>>> {
    let strategies: [Strategy; NAMES.len()] = [random, greedy, flood_fill, search::best_move];
    let strategy = strategies[NAMES.iter().position(|&known| known == name)?];
    Some(Box::new(Bot { strategy, rng }))
}

#[derive(Clone)]
struct Bot {
    strategy: Strategy,
    rng: Rng,
}

impl Player<Versus> for Bot {
    fn act(&mut self, view: &View<'_>, _: Seat) -> Action {
        if view.phase != Phase::Playing || !view.snake().is_alive() {
            return Action::Wait;
        }
        let space = Space::new(view.arena(), view.position);
        let mut moves = space.safe_moves(view.seat);
        // Shuffling breaks every tie at random, so that a bot cannot be led into a fixed loop.
        (1..moves.len()).for_each(|last| moves.swap(last, self.rng.index(last + 1)));
        let chosen = match moves[..] {
            [] | [_] => moves.first().copied(),
            _ => (self.strategy)(view, &space, &moves),
        };
        chosen.map_or(Action::Wait, Action::Turn)
    }

    fn duplicate(&self) -> Option<Box<dyn Player<Versus>>> {
        Some(Box::new(self.clone()))
    }
}

fn random(_: &View<'_>, _: &Space<'_>, moves: &[Dir]) -> Option<Dir> {
    moves.first().copied()
}

fn greedy(view: &View<'_>, space: &Space<'_>, moves: &[Dir]) -> Option<Dir> {
    let head = view.snake().head();
    moves.iter().copied().min_by_key(|&dir| space.steps_to_food(head.step(dir)))
}

/// Like `greedy`, but first it keeps room for twice its length among the cells that it would reach before
/// any rival, and then keeps out of hazards. A move that a longer head could meet has no such room.
fn flood_fill(view: &View<'_>, space: &Space<'_>, moves: &[Dir]) -> Option<Dir> {
    let snake = view.snake();
    moves.iter().copied().min_by_key(|&dir| {
        let cell = snake.head().step(dir);
        let territory = space.clone().territory(view.seat, Some(cell));
        let room = territory.own.len().min(2 * snake.length() as u32);
        (Reverse(room), view.position.cost_of(cell), space.steps_to_food(cell))
    })
}
