//! Converts a person's key presses into moves. They can never turn back into their own neck.

use std::collections::VecDeque;

use baldosa_core::scene::{Layer, Scene};
use baldosa_core::{Action as _, Dir, Input, Player, Seat};

use super::game::{Phase, Versus};
use super::view::View;
use crate::person::queue_turn;
use crate::scene::arrow;
use crate::world::Action;

/// The free cells ahead that give a person time to react.
const ENOUGH_ROOM: usize = 3;

#[derive(Default)]
pub(super) struct Person {
    turns: VecDeque<Dir>,
}

impl Person {
    /// The first move of a round: the last key pressed, or else a way with room ahead. If it can be,
    /// that is clockwise round the board, so that people who have pressed nothing do not meet.
    fn opening(&self, view: &View<'_>) -> Dir {
        let (arena, head) = (view.arena(), view.snake().head());
        let merit = |&dir: &Dir| {
            let ahead = std::iter::successors(Some(head.step(dir)), |at| Some(at.step(dir)));
            let room = ahead.take_while(|&cell| arena.floor.contains(cell)).count();
            let (outward, way) = (head - arena.centre(), dir.offset());
            (room >= ENOUGH_ROOM && outward.col * way.row > outward.row * way.col, room)
        };
        let best = || Dir::STRAIGHT.into_iter().max_by_key(merit).unwrap_or_default();
        self.turns.front().copied().unwrap_or_else(best)
    }
}

impl Player<Versus> for Person {
    fn on_input(&mut self, input: Input, view: &View<'_>) {
        let Some(Action::Turn(dir)) = input.pressed().and_then(Action::named) else { return };
        match view.position.turn {
            0 => self.turns = [dir].into(),
            _ => queue_turn(&mut self.turns, view.snake().heading, dir),
        }
    }

    fn act(&mut self, view: &View<'_>, _: Seat) -> Action {
        let opening = (view.position.turn == 0).then(|| self.opening(view));
        match view.phase {
            Phase::Ready(_) => Action::Wait,
            Phase::Playing if view.snake().is_alive() => {
                self.turns.pop_front().or(opening).map_or(Action::Wait, Action::Turn)
            }
            _ => {
                self.turns.clear();
                Action::Wait
            }
        }
    }

    /// Until the snake moves, arrows show where it will go. A name tag may cover the first.
    fn annotate(&self, view: &View<'_>, seat: Seat, scene: &mut Scene) {
        let view = View { seat: seat.index, ..*view };
        if view.position.turn == 0 {
            let dir = self.opening(&view);
            let first = view.snake().head().step(dir);
            let second = Some(first.step(dir)).filter(|&cell| view.arena().floor.contains(cell));
            [first]
                .into_iter()
                .chain(second)
                .for_each(|cell| scene.board.put(Layer::Marks, cell, arrow(dir)));
        }
    }
}
