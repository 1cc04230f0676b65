//! The bot that `docs/first-bot.md` ends with, and the game's generated levels to compare it on.

use std::collections::{BTreeSet, VecDeque};
use std::sync::Arc;

use baldosa_core::generator::{Difficulty, Rollout};
use baldosa_core::{Cell, Diagnostics, Dir, Game, Player, Rng, Seat, Stream};
use baldosa_snake::{Action, Snake, View};
use serde_json::Value;

const MAX_TICKS: u32 = 2000;

/// Takes the shortest path to a paint can, or with none left to the nearest meal.
struct CanFirst;

impl Player<Snake> for CanFirst {
    fn act(&mut self, view: &View<'_>, _: Seat) -> Action {
        let seen = Snake::describe(view);
        let list = |field: &str| seen[field].as_array().unwrap().iter();
        let number = |value: &Value| value.as_i64().unwrap() as i16;
        let cell = |pair: &Value| Cell::new(number(&pair[0]), number(&pair[1]));
        let cans = list("items").filter(|item| item["kind"] == "paint-can");
        let cans = Vec::from_iter(cans.map(|can| cell(&can["cell"])));
        let goals = if cans.is_empty() { view.meals().collect() } else { cans };
        let is_floor = |Cell { row, col }| {
            let line = seen["map"][row as usize].as_str().unwrap_or_default();
            line.as_bytes().get(col as usize) == Some(&b'.')
        };

        let mut taken = BTreeSet::from_iter(list("snake").map(cell));
        let (mut queue, mut any) = (VecDeque::from([(view.head(), None)]), None);
        while let Some((at, first)) = queue.pop_front() {
            any = any.or(first);
            if goals.contains(&at) {
                return first.map_or(Action::Wait, Action::Turn);
            }
            for dir in Dir::STRAIGHT {
                if is_floor(at.step(dir)) && taken.insert(at.step(dir)) {
                    queue.push_back((at.step(dir), first.or(Some(dir))));
                }
            }
        }
        any.map_or(Action::Wait, Action::Turn)
    }
}

/// The level of `--level generated-N --seed SEED`.
pub(crate) fn generated(difficulty: Difficulty, seed: u64) -> String {
    let mut rng = Rng::new(seed ^ u64::from(difficulty.number()) << 56, Stream::Level);
    (Snake::ABOUT.generator.write)(&mut rng, difficulty)
}

pub(crate) struct Ending {
    pub(crate) cleared: bool,
    pub(crate) score: i64,
}

/// How a level ends for the planner, and for the tutorial's bot.
pub(crate) fn duel(text: &str, seed: u64) -> [Ending; 2] {
    let level = Arc::new(Snake::read(text, &mut Diagnostics::default()).unwrap());
    let rollout = Rollout::<Snake>::new(level, "planner", 1);
    [rollout.bots(seed), vec![Box::new(CanFirst) as _]].map(|players| {
        let end = rollout.play(players, seed, 0..MAX_TICKS);
        let cleared = rollout.game.outcome(&end).is_some_and(|outcome| outcome.won);
        Ending { cleared, score: rollout.game.score(&end) }
    })
}
