//! Turns a person's key presses and picked cells into turns, in the order that they came.

use std::collections::VecDeque;

use baldosa_core::scene::{Color, Layer, Prompt, Scene};
use baldosa_core::{Action as _, Cell, Control, Dir, Input, Player, Seat, msg};

use super::rules::{Action, Puzzle};
use super::view::View;
use crate::scene::UNREACHABLE;

/// How many presses may wait for their tick, which is more than anyone types ahead.
const QUEUE: usize = 256;
/// A held key repeats faster than the ticks, so its repeats are dropped once this many wait. They
/// cannot all be dropped, because many terminals make quick taps look like repeats.
const REPEAT_QUEUE: usize = 2;

#[derive(Clone, Copy)]
enum Command {
    Act(Action),
    /// Drives to a cell along a row, a column or a diagonal.
    GoTo(Cell),
}

#[derive(Default)]
pub(super) struct Person {
    commands: VecDeque<Command>,
    /// A picked cell with no straight line to it, which is marked until the next turn.
    refused: Option<Cell>,
}

/// The direction of the clear straight line from the vacuum to a cell. A neighbour always has one,
/// so that picking it bumps as its key would.
fn line_to(goal: Cell, view: &View<'_>) -> Option<Dir> {
    let (from, room) = (view.vacuum(), &view.level.room);
    Dir::ALL.into_iter().find(|&dir| {
        let onward = |&cell: &Cell| room.is_open(cell, dir).then(|| cell.step(dir));
        from.step(dir) == goal || std::iter::successors(onward(&from), onward).any(|at| at == goal)
    })
}

impl Player<Puzzle> for Person {
    fn on_input(&mut self, input: Input, view: &View<'_>) {
        let action = |id| Action::named(id).map(Command::Act);
        let (command, limit) = match input {
            Input::Pick(cell) => {
                (view.simulation.size().contains(cell).then_some(Command::GoTo(cell)), QUEUE)
            }
            Input::Repeat(id) => (action(id), REPEAT_QUEUE),
            _ => (input.pressed().and_then(action), QUEUE),
        };
        if self.commands.len() < limit {
            self.commands.extend(command);
        }
    }

    fn is_waiting(&self) -> bool {
        self.commands.is_empty()
    }

    fn act(&mut self, view: &View<'_>, _: Seat) -> Action {
        self.refused = None;
        match self.commands.pop_front() {
            Some(Command::Act(action)) => action,
            Some(Command::GoTo(goal)) if goal != view.vacuum() => {
                let Some(dir) = line_to(goal, view) else {
                    self.refused = Some(goal);
                    return Action::Wait;
                };
                if view.vacuum().step(dir) != goal {
                    self.commands.push_front(Command::GoTo(goal));
                }
                Action::Move(dir)
            }
            Some(Command::GoTo(_)) | None => Action::Wait,
        }
    }

    /// Adds exactly one prompt, so that the board does not jump from turn to turn.
    fn annotate(&self, view: &View<'_>, seat: Seat, scene: &mut Scene) {
        let moves = view.state.moves();
        let (text, color, controls): (_, _, &[&str]) = if let Some(cell) = self.refused {
            scene.board.put(Layer::Marks, cell, UNREACHABLE);
            (msg!("vacuum-puzzle-not-in-line"), Color::BAD, &[])
        } else if view.state.can_undo_restart() {
            (msg!("vacuum-puzzle-hint-undo-restart"), Color::FAINT, &[Action::UNDO_ID])
        } else if moves == 0 {
            (msg!("vacuum-puzzle-hint-start"), Color::FAINT, &[Control::PICK])
        } else if moves >= view.marks.par && !view.state.is_clean() {
            (msg!("vacuum-puzzle-hint-over-par"), Color::NOTICE, &[Action::RESTART_ID])
        } else {
            (msg!("vacuum-puzzle-hint-undo"), Color::FAINT, &[Action::UNDO_ID])
        };
        scene.prompts.push(Prompt::new(text, color).keys(seat.index, controls));
    }
}
