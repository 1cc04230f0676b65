//! A valid room: a picture whose dirt and cat the vacuum can reach.

mod frame;
mod glyph;
mod picture;

use std::cmp::Reverse;
use std::fmt;

use baldosa_core::{Cell, Diagnostic, Diagnostics, Dir, Grid, Message, msg};

pub(crate) use frame::{Frame, MAX_SIDE, looks_like_one};
pub(crate) use glyph::{CAT, DIRT, Glyph, VACUUM, glyph};
pub(crate) use picture::{Furniture, MAX_DIRT, Picture, Square};

/// Which checks a room has to pass.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Checks {
    /// Only those that the rules rely on. Dirt and the cat may be out of the vacuum's reach.
    Structure,
    All,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Room {
    pub(crate) picture: Picture,
    /// For each cell, a bit for each direction in which a move is allowed.
    exits: Grid<u8>,
    /// The cells that the vacuum can reach, in reading order.
    pub(crate) region: Vec<Cell>,
    /// Where the vacuum may begin. Never empty.
    pub(crate) starts: Vec<Cell>,
    pub(crate) floor_cells: u64,
    pub(crate) dirt: u64,
}

/// The rule of movement: onto floor, and not diagonally between two pieces of furniture.
pub(crate) fn allows_move(is_floor: impl Fn(Cell) -> bool, from: Cell, dir: Dir) -> bool {
    let to = from.step(dir);
    is_floor(to) && (is_floor(Cell::new(from.row, to.col)) || is_floor(Cell::new(to.row, from.col)))
}

impl Room {
    pub(crate) fn read(text: &str, checks: Checks, found: &mut Diagnostics) -> Option<Self> {
        let frame = Frame::find(text, found)?;
        let picture = Picture::of(&frame, found);
        if found.has_errors() {
            return None;
        }
        let room = Self::around(picture);
        for (code, message, cells) in room.faults(checks) {
            let place = cells.first().map_or(frame.top, |&cell| frame.span(cell));
            found.push(Diagnostic::error(code, message).at(place).on(cells));
        }
        (!found.has_errors()).then_some(room)
    }

    fn around(picture: Picture) -> Self {
        let size = picture.squares.size();
        let is_floor = |cell| matches!(picture.squares.get(cell), Some(Square::Floor(_)));
        let dirt_at = |cell: Cell| picture.squares[cell].dirt();
        let exits = Grid::from_fn(size, |cell| {
            let open = Dir::ALL.into_iter().filter(|&dir| allows_move(is_floor, cell, dir));
            open.fold(0, |exits, dir| exits | 1 << dir as u8)
        });

        // Without a vacuum in the picture, it belongs where there is most to do.
        let regions =
            size.regions(is_floor, |cell| open_dirs(exits[cell]).map(move |dir| cell.step(dir)));
        let claim = |region: &Vec<Cell>| {
            let holds =
                |cell: Option<Cell>| cell.is_some_and(|cell| region.binary_search(&cell).is_ok());
            let dirty = region.iter().filter(|&&cell| dirt_at(cell) > 0).count();
            let has_room = region.len() > usize::from(holds(picture.cat));
            Reverse((holds(picture.vacuum), has_room, dirty, holds(picture.cat), region.len()))
        };
        let region = regions.into_iter().min_by_key(claim).unwrap_or_default();

        let free = || region.iter().copied().filter(|&cell| Some(cell) != picture.cat);
        let starts = match picture.vacuum {
            Some(cell) => vec![cell],
            None if free().any(|cell| dirt_at(cell) == 0) => {
                free().filter(|&c| dirt_at(c) == 0).collect()
            }
            None => free().collect(),
        };
        let floor_cells = size.cells().filter(|&cell| is_floor(cell)).count() as u64;
        let dirt = size.cells().map(|cell| u64::from(dirt_at(cell))).sum();
        Self { picture, exits, region, starts, floor_cells, dirt }
    }

    fn faults(&self, checks: Checks) -> Vec<(&'static str, Message, Vec<Cell>)> {
        if self.starts.is_empty() {
            return vec![("no-floor", msg!("vacuum-no-floor"), Vec::new())];
        } else if checks == Checks::Structure {
            return Vec::new();
        }
        let inside = |cell| self.region.binary_search(&cell).is_ok();
        let stranded = |&(cell, square): &(Cell, &Square)| {
            square.dirt() > 0 && (!inside(cell) || self.exits[cell] == 0)
        };
        let dirt: Vec<Cell> =
            self.picture.squares.iter().filter(stranded).map(|(cell, _)| cell).collect();
        let cat = Vec::from_iter(self.picture.cat.filter(|&cell| !inside(cell)));
        let mut faults = vec![
            ("unreachable-dirt", msg!("vacuum-unreachable-dirt", cells = dirt.len()), dirt),
            ("unreachable-cat", msg!("vacuum-unreachable-cat"), cat),
        ];
        faults.retain(|(_, _, cells)| !cells.is_empty());
        faults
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
        self.picture.fmt(f)
    }
}
