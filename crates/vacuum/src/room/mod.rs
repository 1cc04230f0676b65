//! A validated room: a layout in which the vacuum can reach the dirt and the cat.

mod frame;
mod glyph;
mod layout;

use std::cmp::Reverse;
use std::fmt;

use baldosa_core::{Cell, Diagnostic, Diagnostics, Dir, Grid, Message, msg};

pub(crate) use frame::{Frame, MAX_SIDE, looks_like_a_room};
pub(crate) use glyph::{CAT, DIRT, Glyph, VACUUM, glyph};
pub(crate) use layout::{Furniture, Ground, Layout, MAX_DIRT};

/// Which checks a room has to pass.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Checks {
    /// Only the checks that the rules rely on. Dirt and the cat may be out of the vacuum's reach.
    Structure,
    All,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Room {
    pub(crate) layout: Layout,
    /// For each cell, a bit for each direction in which a move is allowed.
    exits: Grid<u8>,
    /// The cells that the vacuum can reach, in reading order.
    pub(crate) region: Vec<Cell>,
    /// The cells on which the vacuum may start. There is always at least one.
    pub(crate) starts: Vec<Cell>,
    pub(crate) floor_cells: u64,
    pub(crate) dirt: u64,
}

/// Whether a move is allowed. It must end on floor, and not pass diagonally between two obstacles.
pub(crate) fn allows_move(is_floor: impl Fn(Cell) -> bool, from: Cell, dir: Dir) -> bool {
    let to = from.step(dir);
    is_floor(to) && (is_floor(Cell::new(from.row, to.col)) || is_floor(Cell::new(to.row, from.col)))
}

impl Room {
    pub(crate) fn read(text: &str, checks: Checks, found: &mut Diagnostics) -> Option<Self> {
        let frame = Frame::find(text, found)?;
        let layout = Layout::of(&frame, found);
        if found.has_errors() {
            return None;
        }
        let room = Self::from_layout(layout);
        for (code, message, cells) in room.errors(checks) {
            let span = cells.first().map_or(frame.top, |&cell| frame.span(cell));
            found.push(Diagnostic::error(code, message).at(span).on(cells));
        }
        (!found.has_errors()).then_some(room)
    }

    fn from_layout(layout: Layout) -> Self {
        let size = layout.grid.size();
        let is_floor = |cell| matches!(layout.grid.get(cell), Some(Ground::Floor(_)));
        let dirt_at = |cell: Cell| layout.grid[cell].dirt();
        let exits = Grid::from_fn(size, |cell| {
            let open = Dir::ALL.into_iter().filter(|&dir| allows_move(is_floor, cell, dir));
            open.fold(0, |exits, dir| exits | 1 << dir as u8)
        });

        // If the file shows no vacuum, it starts in the region that has the most dirty cells.
        let regions =
            size.regions(is_floor, |cell| open_dirs(exits[cell]).map(move |dir| cell.step(dir)));
        let priority = |region: &Vec<Cell>| {
            let holds =
                |cell: Option<Cell>| cell.is_some_and(|cell| region.binary_search(&cell).is_ok());
            let dirty = region.iter().filter(|&&cell| dirt_at(cell) > 0).count();
            let has_room = region.len() > usize::from(holds(layout.cat));
            Reverse((holds(layout.vacuum), has_room, dirty, holds(layout.cat), region.len()))
        };
        let region = regions.into_iter().min_by_key(priority).unwrap_or_default();

        let free = || region.iter().copied().filter(|&cell| Some(cell) != layout.cat);
        let starts = match layout.vacuum {
            Some(cell) => vec![cell],
            None if free().any(|cell| dirt_at(cell) == 0) => {
                free().filter(|&c| dirt_at(c) == 0).collect()
            }
            None => free().collect(),
        };
        let floor_cells = size.cells().filter(|&cell| is_floor(cell)).count() as u64;
        let dirt = size.cells().map(|cell| u64::from(dirt_at(cell))).sum();
        Self { layout, exits, region, starts, floor_cells, dirt }
    }

    fn errors(&self, checks: Checks) -> Vec<(&'static str, Message, Vec<Cell>)> {
        if self.starts.is_empty() {
            return vec![("no-floor", msg!("vacuum-no-floor"), Vec::new())];
        } else if checks == Checks::Structure {
            return Vec::new();
        }
        let inside = |cell| self.region.binary_search(&cell).is_ok();
        let is_unreachable = |&(cell, ground): &(Cell, &Ground)| {
            ground.dirt() > 0 && (!inside(cell) || self.exits[cell] == 0)
        };
        let dirt: Vec<Cell> =
            self.layout.grid.iter().filter(is_unreachable).map(|(cell, _)| cell).collect();
        let cat = Vec::from_iter(self.layout.cat.filter(|&cell| !inside(cell)));
        let mut errors = vec![
            ("unreachable-dirt", msg!("vacuum-unreachable-dirt", cells = dirt.len()), dirt),
            ("unreachable-cat", msg!("vacuum-unreachable-cat"), cat),
        ];
        errors.retain(|(_, _, cells)| !cells.is_empty());
        errors
    }

    #[inline]
    pub(crate) fn is_open(&self, from: Cell, dir: Dir) -> bool {
        self.exits[from] >> dir as u8 & 1 == 1
    }
}

fn open_dirs(exits: u8) -> impl Iterator<Item = Dir> {
    Dir::ALL.into_iter().filter(move |&dir| exits >> dir as u8 & 1 == 1)
}

/// Prints the room file.
impl fmt::Display for Room {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.layout.fmt(f)
    }
}
