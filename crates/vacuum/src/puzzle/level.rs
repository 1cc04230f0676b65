//! A puzzle's level: a room that has one start, and is small enough to solve exactly.

use std::sync::{Arc, OnceLock};

use baldosa_core::{Cell, Diagnostic, Diagnostics, Message, msg};

use super::about;
use super::solver::{self, Solver};
use crate::room::{Directions, Room};

// Replays are read with these limits too, so they may rise and must never fall.
const MAX_SIDE: i16 = 16;
const MAX_DIRT_STATES: usize = 1 << 15;

pub struct Level {
    pub(super) room: Arc<Room>,
    pub(super) lesson: Option<Message>,
    /// Built when the level is first played, because menus and the editor only read it.
    solver: OnceLock<Solver>,
}

impl Level {
    pub(super) fn read(text: &str, found: &mut Diagnostics) -> Option<Self> {
        Self::check(Room::read(text, found)?, text, found)
    }

    /// Reads a room in the format that Baldosa writes.
    pub(super) fn read_plain(text: &str, found: &mut Diagnostics) -> Option<Self> {
        let room = Room::read_plain(text, found)?;
        for (code, message, cells) in room.out_of_reach() {
            found.push(Diagnostic::error(code, message).on(cells));
        }
        Self::check(room, text, found)
    }

    fn check(room: Room, text: &str, found: &mut Diagnostics) -> Option<Self> {
        let (layout, size) = (&room.layout, room.layout.grid.size());
        if room.directions == Directions::Four {
            found.push(Diagnostic::error("textbook-world", msg!("vacuum-puzzle-textbook-world")));
        }
        if let Some(cat) = layout.cat {
            found.push(Diagnostic::error("has-cat", msg!("vacuum-puzzle-has-cat")).on([cat]));
        }
        if layout.vacuum.is_none() {
            found.push(Diagnostic::error("no-vacuum", msg!("vacuum-puzzle-no-vacuum")));
        }
        if room.dirt == 0 {
            found.push(Diagnostic::error("no-dirt", msg!("vacuum-puzzle-no-dirt")));
        }
        if size.rows.max(size.cols) > MAX_SIDE {
            let why =
                msg!("vacuum-too-large", width = size.cols, height = size.rows, most = MAX_SIDE);
            found.push(Diagnostic::error("too-large", why));
        }
        if solver::dirt_states(&room) > MAX_DIRT_STATES {
            let why = msg!("vacuum-puzzle-too-much-dirt", most = MAX_DIRT_STATES);
            found.push(Diagnostic::error("too-much-dirt", why));
        }
        (!found.has_errors()).then(|| Self {
            room: Arc::new(room),
            lesson: about::lesson(text),
            solver: OnceLock::new(),
        })
    }

    pub(super) fn start(&self) -> Cell {
        self.room.starts[0]
    }

    pub(super) fn solver(&self) -> &Solver {
        self.solver.get_or_init(|| Solver::new(&self.room))
    }

    /// The fewest moves that clean the room.
    pub(super) fn par(&self) -> usize {
        self.solver().moves_to_clean(self.start(), |cell| self.room.layout.grid[cell].dirt())
    }
}
