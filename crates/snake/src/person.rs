//! Converts a person's key presses into turns.

use std::collections::VecDeque;

use baldosa_core::scene::{Color, Layer, Prompt, Scene};
use baldosa_core::{Action as _, Dir, Input, Player, Seat, msg};

use crate::game::Snake;
use crate::scene;
use crate::view::View;
use crate::world::{Action, World};

/// Two queued turns allow a quick U-turn; more would feel like lag.
const MAX_QUEUED: usize = 2;
/// A U-turn at the start needs this many open cells after it, so that there is time to react.
const MIN_RUN: usize = 2;

#[derive(Default)]
pub(crate) struct TurnQueue {
    turns: VecDeque<Dir>,
    has_started: bool,
}

/// Adds a turn, unless it repeats or reverses the one before it.
pub(crate) fn queue_turn(turns: &mut VecDeque<Dir>, heading: Dir, dir: Dir) {
    let last = turns.back().copied().unwrap_or(heading);
    if turns.len() < MAX_QUEUED && dir != last && dir != last.opposite() {
        turns.push_back(dir);
    }
}

/// The turns that the first key stands for. The reverse of the heading makes a U-turn, and a key
/// that would crash the snake at once sends it straight on instead.
fn opening(world: &World, dir: Dir) -> Vec<Dir> {
    if dir == world.heading {
        return Vec::new();
    }
    if dir != world.heading.opposite() {
        return Vec::from_iter(world.is_open(dir).then_some(dir));
    }
    let run_after = |side| {
        let mut world = world.after(&[side]);
        let step = || {
            world.advance(Action::Turn(dir), &mut ());
            (!world.is_over()).then_some(())
        };
        std::iter::from_fn(step).count()
    };
    let sides = world.open_dirs().filter(|&side| side != world.heading);
    match sides.map(|side| (side, run_after(side))).max_by_key(|&(_, run)| run) {
        Some((side, run)) if run > MIN_RUN => vec![side, dir],
        _ => Vec::new(),
    }
}

impl Player<Snake> for TurnQueue {
    // Callers of the deprecated name must still reach `on_input`.
    fn hear(&mut self, input: Input, view: &View<'_>) {
        self.on_input(input, view);
    }

    fn on_input(&mut self, input: Input, view: &View<'_>) {
        let Some(Action::Turn(dir)) = input.pressed().and_then(Action::named) else { return };
        if !std::mem::replace(&mut self.has_started, true) {
            self.turns = opening(view.world, dir).into();
        } else {
            queue_turn(&mut self.turns, view.world.heading, dir);
        }
    }

    fn act(&mut self, _: &View<'_>, _: Seat) -> Action {
        self.has_started = true;
        self.turns.pop_front().map_or(Action::Wait, Action::Turn)
    }

    fn is_waiting(&self) -> bool {
        !self.has_started
    }

    fn annotate(&self, view: &View<'_>, seat: Seat, scene: &mut Scene) {
        let world = view.world;
        if self.has_started || world.is_over() {
            return;
        }
        let ahead = world.head().step(world.heading);
        if world.is_free(ahead) {
            scene.board.put(Layer::Marks, ahead.cell(), scene::arrow(world.heading));
        }
        let start = Prompt::new(msg!("snake-start"), Color::NOTICE);
        scene.prompts.push(Prompt { seat: Some(seat.index), ..start });
        scene.prompts.extend(view.hint().map(|hint| Prompt::new(hint, Color::TEXT)));
    }
}
