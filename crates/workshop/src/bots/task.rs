//! The tasks that a builder can be assigned.

use baldosa_core::Cell;

use crate::world::{KnownWorld, Pass};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Task {
    /// Get a piece. `is_relayed` is true if it will have to be passed to a mate.
    Fetch {
        source: Source,
        is_relayed: bool,
    },
    Deliver(usize),
    /// Put the piece into the bin or rack on this cell.
    Dispose(Cell),
    /// Pass the piece, but only once `can_release` is true.
    Pass {
        pass: Pass,
        can_release: bool,
    },
    Receive(Pass),
    /// Walk up to this seat's builder, and toss them the piece.
    Give(usize),
    /// Be there when a mate takes hold of the heavy piece from this cell.
    Meet(Cell),
    /// Open the doors on the way to this cell, which cannot be done with a heavy piece.
    Unlock(Cell),
    /// Put the piece down in order to do something else first.
    Drop,
    Grip,
    Help(usize),
    Follow(usize),
    TakeTool(Cell),
    Nail(Cell),
    PutBack,
    Explore(Cell),
    Ring(Cell),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Source {
    Rack(Cell),
    Loose(Cell),
    Placed(Cell),
}

impl Source {
    pub(super) fn cell(self) -> Cell {
        let (Self::Rack(cell) | Self::Loose(cell) | Self::Placed(cell)) = self;
        cell
    }
}

impl Task {
    /// The cell that the task leads to, and whether the builder may have to wait there.
    pub(super) fn target(self, world: &KnownWorld<'_>) -> Option<(Cell, bool)> {
        Some(match self {
            Self::Fetch { source, .. } => (source.cell(), false),
            Self::Deliver(slot) => (world.slots[slot].handle, false),
            Self::Help(seat) => (world.crew[seat].cell, false),
            Self::Give(seat) => (world.crew[seat].cell, true),
            Self::Dispose(cell) | Self::Nail(cell) | Self::Explore(cell) | Self::Ring(cell) => {
                (cell, false)
            }
            Self::Pass { pass, .. } => (pass.from, true),
            Self::Receive(pass) => (pass.to, true),
            Self::Meet(cell) | Self::TakeTool(cell) => (cell, true),
            Self::Unlock(_) | Self::Drop | Self::Grip | Self::Follow(_) | Self::PutBack => {
                return None;
            }
        })
    }
}
