//! Two bots, and a person's keys.

use baldosa_core::{Action, Dir, Input, InputBuffer, Player, Rng, Seat};

use crate::level::SIZE;
use crate::{Coins, Step, View};

pub(crate) struct Random(pub(crate) Rng);

impl Player<Coins> for Random {
    fn act(&mut self, _: &View<'_>, _: Seat) -> Step {
        self.0.pick(Step::ALL).0
    }
}

pub(crate) struct Nearest;

impl Player<Coins> for Nearest {
    fn act(&mut self, view: &View<'_>, _: Seat) -> Step {
        let distance = |&dir: &Dir| {
            view.state.coins.cells().map(|coin| coin.manhattan(view.walker.step(dir))).min()
        };
        Step(Dir::STRAIGHT.into_iter().min_by_key(distance))
    }
}

#[derive(Default)]
pub(crate) struct Person(InputBuffer<Step>);

impl Player<Coins> for Person {
    fn on_input(&mut self, input: Input, _: &View<'_>) {
        self.0.push(input, |_| true);
    }

    fn act(&mut self, view: &View<'_>, _: Seat) -> Step {
        let is_open = |Step(dir)| dir.is_some_and(|dir| SIZE.contains(view.walker.step(dir)));
        self.0.next(is_open).unwrap_or_default()
    }
}
