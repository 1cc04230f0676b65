//! A player's view of a puzzle, in which nothing is hidden.

use baldosa_core::{Cell, Dir};
use serde_json::Value;

use super::level::Level;
use super::rules::{Puzzle, State};
use super::stars::Marks;

pub struct View<'a> {
    pub(super) simulation: crate::View<'a>,
    pub(super) level: &'a Level,
    pub(super) marks: Marks,
    pub(super) state: &'a State,
}

impl<'a> View<'a> {
    pub(super) fn new(game: &'a Puzzle, state: &'a State) -> Self {
        let simulation =
            crate::View::new(&game.level.room, &game.simulation.config, &state.simulation);
        Self { simulation, level: &game.level, marks: game.marks, state }
    }

    pub(super) fn vacuum(&self) -> Cell {
        self.simulation.vacuum
    }

    pub(super) fn dirt(&self, cell: Cell) -> u8 {
        self.state.simulation.dirt[cell]
    }

    /// Each move of the route so far, with the cell that it left.
    pub(super) fn route(&self) -> impl Iterator<Item = (Cell, Dir)> {
        self.state.route().iter().scan(self.level.start(), |cell, step| {
            Some((std::mem::replace(cell, cell.step(step.dir)), step.dir))
        })
    }

    /// The simulation's fields, and then the puzzle's own.
    pub(super) fn describe(&self) -> Value {
        let mut fields = self.simulation.describe();
        fields["moves"] = self.state.moves().into();
        fields["par"] = self.marks.par.into();
        fields
    }
}
