//! Converts a person's key presses into turns.

use std::collections::VecDeque;

use baldosa_core::{Action as _, Dir, Input, Player, Seat};

use crate::game::Snake;
use crate::view::View;
use crate::world::Action;

/// Two queued turns allow a quick U-turn; more would feel like lag.
const MAX_QUEUED: usize = 2;

#[derive(Default)]
pub(crate) struct TurnQueue(VecDeque<Dir>);

impl Player<Snake> for TurnQueue {
    // Callers of the deprecated name must still reach `on_input`.
    fn hear(&mut self, input: Input, view: &View<'_>) {
        self.on_input(input, view);
    }

    fn on_input(&mut self, input: Input, view: &View<'_>) {
        let Some(Action::Turn(dir)) = input.pressed().and_then(Action::named) else { return };
        let last = self.0.back().copied().unwrap_or(view.world.heading);
        if self.0.len() < MAX_QUEUED && dir != last && dir != last.opposite() {
            self.0.push_back(dir);
        }
    }

    fn act(&mut self, _: &View<'_>, _: Seat) -> Action {
        self.0.pop_front().map_or(Action::Wait, Action::Turn)
    }
}
