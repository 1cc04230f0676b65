//! A validated room: a layout in which the vacuum can reach the dirt and the cat.

mod drawing;
mod frame;
mod glyph;
mod layout;
mod legend;
mod notation;
mod textbook;

use std::cmp::Reverse;
use std::fmt;

use baldosa_core::{Cell, Diagnostic, Diagnostics, Dir, Grid, Message, Reading, msg};

use crate::settings::TEXTBOOK_RULES;
pub(crate) use drawing::{Drawing, looks_like_a_room, without_screen_codes};
pub(crate) use frame::Frame;
pub(crate) use glyph::{CAT, CLEAN, Glyph, VACUUM, glyph};
pub(crate) use layout::{Content, Furniture, Ground, Layout, MAX_DIRT};
pub(crate) use notation::Notation;

pub(crate) const MAX_SIDE: usize = 1000;

/// The directions in which the vacuum and the cat move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Directions {
    Four,
    #[default]
    Eight,
}

impl Directions {
    pub(crate) fn all(self) -> &'static [Dir] {
        match self {
            Self::Four => &Dir::STRAIGHT,
            Self::Eight => &Dir::ALL,
        }
    }

    /// Whether a move is allowed. It must end on floor, and not pass diagonally between two
    /// obstacles.
    pub(crate) fn allow(self, is_floor: impl Fn(Cell) -> bool, from: Cell, dir: Dir) -> bool {
        let to = from.step(dir);
        (self == Self::Eight || Dir::STRAIGHT.contains(&dir))
            && is_floor(to)
            && (is_floor(Cell::new(from.row, to.col)) || is_floor(Cell::new(to.row, from.col)))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Room {
    pub(crate) layout: Layout,
    pub(crate) directions: Directions,
    /// For each cell, a bit for each direction in which a move is allowed.
    exits: Grid<u8>,
    /// The cells that the vacuum can reach, in reading order.
    pub(crate) region: Vec<Cell>,
    /// The cells on which the vacuum may start. There is always at least one.
    pub(crate) starts: Vec<Cell>,
    pub(crate) floor_cells: u64,
    pub(crate) dirt: u64,
}

impl Room {
    /// Reads a room in any format, and checks that it can be cleaned.
    pub(crate) fn read(text: &str, found: &mut Diagnostics) -> Option<Self> {
        let text = without_screen_codes(text);
        let drawing = Drawing::find(&text, found)?;
        let room = Self::of(&drawing, found)?;
        for (code, message, cells) in room.out_of_reach() {
            let span = drawing.span(cells.first().copied());
            found.push(Diagnostic::error(code, message).at(span).on(cells));
        }
        (!found.has_errors()).then_some(room)
    }

    /// Reads a room in the format that Baldosa writes. Its dirt and cat may be out of reach.
    pub(crate) fn read_plain(text: &str, found: &mut Diagnostics) -> Option<Self> {
        Self::of(&Drawing::find_plain(text, found)?, found)
    }

    /// Says how [`Self::read`] understood `text`, from which it made this room.
    pub(crate) fn reading(&self, text: &str) -> Reading {
        let (visible, ignored) = (without_screen_codes(text), &mut Diagnostics::default());
        let drawing = Drawing::find(&visible, ignored);
        let plain = Drawing::find_plain(text, ignored).map(|drawing| drawing.layout(ignored));
        let is_plain = !ignored.has_errors() && plain.as_ref() == Some(&self.layout);
        let is_textbook = matches!(drawing, Some(Drawing::Textbook(_)));
        Reading {
            findings: drawing.iter().map(Drawing::finding).collect(),
            presets: if is_textbook { TEXTBOOK_RULES.into() } else { Vec::new() },
            plain_text: (!is_plain).then(|| self.to_string()),
        }
    }

    fn of(drawing: &Drawing<'_>, found: &mut Diagnostics) -> Option<Self> {
        let layout = drawing.layout(found);
        if found.has_errors() {
            return None;
        }
        let room = Self::new(
            layout,
            match drawing {
                Drawing::Framed(..) => Directions::Eight,
                Drawing::Textbook(_) => Directions::Four,
            },
        );
        if room.starts.is_empty() {
            found.push(
                Diagnostic::error("no-floor", msg!("vacuum-no-floor")).at(drawing.span(None)),
            );
        }
        (!found.has_errors()).then_some(room)
    }

    pub(crate) fn new(layout: Layout, directions: Directions) -> Self {
        let size = layout.grid.size();
        let is_floor = |cell| matches!(layout.grid.get(cell), Some(Ground::Floor(_)));
        let dirt_at = |cell: Cell| layout.grid[cell].dirt();
        let exits = Grid::from_fn(size, |cell| {
            let open = Dir::ALL.into_iter().filter(|&dir| directions.allow(is_floor, cell, dir));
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
        Self { layout, directions, exits, region, starts, floor_cells, dirt }
    }

    /// The errors for dirt and a cat that the vacuum cannot reach, each with its code and cells.
    pub(crate) fn out_of_reach(&self) -> Vec<(&'static str, Message, Vec<Cell>)> {
        let inside = |cell| self.region.binary_search(&cell).is_ok();
        let is_unreachable = |&(cell, ground): &(Cell, &Ground)| {
            ground.dirt() > 0 && (!inside(cell) || self.exits[cell] == 0)
        };
        let dirt: Vec<Cell> =
            self.layout.grid.iter().filter(is_unreachable).map(|(cell, _)| cell).collect();
        let cat = Vec::from_iter(self.layout.cat.filter(|&cell| !inside(cell)));
        let no_way = match self.directions {
            Directions::Four => "vacuum-unreachable-dirt-straight",
            Directions::Eight => "vacuum-unreachable-dirt",
        };
        let mut errors = vec![
            ("unreachable-dirt", msg!(no_way, cells = dirt.len()), dirt),
            ("unreachable-cat", msg!("vacuum-unreachable-cat"), cat),
        ];
        errors.retain(|(_, _, cells)| !cells.is_empty());
        errors
    }

    #[inline]
    pub(crate) fn is_open(&self, from: Cell, dir: Dir) -> bool {
        self.exits[from] >> dir as u8 & 1 == 1
    }

    /// The directions in which a move from a cell is allowed, the straight ones first.
    pub(crate) fn open_dirs(&self, from: Cell) -> impl Iterator<Item = Dir> + use<> {
        open_dirs(self.exits[from])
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
