//! Generates levels of corridors and one-door rooms, without using any bot to filter them.

use std::ops::RangeInclusive;

use baldosa_core::{Cell, Diagnostics, Dir, Game, Grid, Rng, Size, Stream};
use baldosa_snake::{Level, Snake};

const BOARD: Size = Size::new(20, 20);
const ROOMS: RangeInclusive<i16> = 1..=2;
const ROOM_SIDE: RangeInclusive<i16> = 3..=7;
const FOODS_IN_A_ROOM: RangeInclusive<i16> = 2..=5;
const CORRIDORS: RangeInclusive<i16> = 3..=5;
const CORRIDOR_LENGTH: RangeInclusive<i16> = 4..=10;
const FOODS: usize = 27;
/// The points of the five foods and the three power-ups. A level has one of each power-up.
const POINTS: [i32; 8] = [25, 50, 75, 90, 100, 50, 75, 100];
const FOOD_KINDS: usize = 5;

pub(crate) struct Generated {
    pub(crate) level: Level,
    pub(crate) rooms: usize,
    /// What each cell's consumable is worth without paint.
    pub(crate) points: Grid<i32>,
}

/// Generates candidates from a seed, and returns the first that is a valid level.
pub(crate) fn generate(seed: u64) -> Generated {
    let mut rng = Rng::new(seed, Stream::Level);
    // The counts are chosen once, before any retry. Otherwise most levels would be sparse, because
    // sparse layouts fit more often.
    let (rooms, corridors) = (rng.between(ROOMS) as usize, rng.between(CORRIDORS) as usize);
    loop {
        let Some(layout) = Layout::new(rooms, corridors, &mut rng) else { continue };
        if let Some(level) = Snake::read(&layout.text(), &mut Diagnostics::default()) {
            let points = layout.kinds.map(|kind| kind.map_or(0, |kind| POINTS[kind]));
            return Generated { level, rooms, points };
        }
    }
}

struct Layout {
    walls: Grid<bool>,
    /// The cells of the rooms and corridors, with their walls.
    built: Grid<bool>,
    kinds: Grid<Option<usize>>,
}

impl Layout {
    fn new(rooms: usize, corridors: usize, rng: &mut Rng) -> Option<Self> {
        let empty = Grid::filled(BOARD, false);
        let mut layout =
            Self { walls: empty.clone(), built: empty, kinds: Grid::filled(BOARD, None) };
        let mut sites = Vec::new();
        for _ in 0..rooms {
            let mut floor = layout.room(rng)?;
            for _ in 0..rng.between(FOODS_IN_A_ROOM) {
                sites.push(floor.swap_remove(rng.index(floor.len())));
            }
        }
        for _ in 0..corridors {
            let floor = layout.corridor(rng)?;
            sites.push(rng.pick(&floor));
        }
        // The remaining items go on random cells, so a room may get more food, or a power-up.
        let is_free = |cell: &Cell| !layout.walls[*cell] && !sites.contains(cell);
        let mut floor = Vec::from_iter(BOARD.cells().filter(is_free));
        let kinds = (0..FOODS - FOOD_KINDS).map(|_| rng.index(FOOD_KINDS)).chain(0..POINTS.len());
        for kind in Vec::from_iter(kinds) {
            let cell = sites.pop().unwrap_or_else(|| floor.swap_remove(rng.index(floor.len())));
            layout.kinds[cell] = Some(kind);
        }
        Some(layout)
    }

    /// Builds a room with one door, and returns its floor.
    fn room(&mut self, rng: &mut Rng) -> Option<Vec<Cell>> {
        let size = Size::new(rng.between(ROOM_SIDE), rng.between(ROOM_SIDE));
        let floor = self.enclose(size, Cell::new(1, 1), rng)?;
        let doors = floor.iter().flat_map(|cell| Dir::STRAIGHT.map(|dir| (cell.step(dir), dir)));
        let leads_out = |&(door, dir): &(Cell, Dir)| {
            self.walls.get(door) == Some(&true) && BOARD.contains(door.step(dir))
        };
        let (door, _) = rng.choose(doors.filter(leads_out))?;
        self.walls[door] = false;
        Some(floor)
    }

    /// Builds a corridor one cell wide and open at both ends, and returns its floor.
    fn corridor(&mut self, rng: &mut Rng) -> Option<Vec<Cell>> {
        let length = rng.between(CORRIDOR_LENGTH);
        let (size, walls) = rng.pick(&[
            (Size::new(1, length), Cell::new(1, 0)),
            (Size::new(length, 1), Cell::new(0, 1)),
        ]);
        self.enclose(size, walls, rng)
    }

    /// Surrounds a rectangle with walls, `thickness.row` thick above and below and `thickness.col`
    /// at the sides. It stays a cell away from earlier walls, so the gaps form corridors too.
    fn enclose(&mut self, size: Size, thickness: Cell, rng: &mut Rng) -> Option<Vec<Cell>> {
        let grown = |corner: Cell, by: Cell| {
            let cells = Size::new(size.rows + 2 * by.row, size.cols + 2 * by.col).cells();
            cells.map(move |at| corner + at - by).filter(|&cell| BOARD.contains(cell))
        };
        let fits = |&corner: &Cell| {
            BOARD.contains(corner + Cell::new(size.rows - 1, size.cols - 1))
                && grown(corner, thickness + Cell::new(1, 1)).all(|cell| !self.built[cell])
        };
        let corner = rng.choose(BOARD.cells().filter(fits))?;
        let floor = Vec::from_iter(grown(corner, Cell::default()));
        for cell in grown(corner, thickness) {
            (self.built[cell], self.walls[cell]) = (true, !floor.contains(&cell));
        }
        Some(floor)
    }

    fn text(&self) -> String {
        let mut lines = [String::new(), String::new(), String::new()];
        for cell @ Cell { row, col } in BOARD.cells() {
            match self.kinds[cell] {
                Some(kind) => {
                    let (line, kind) = (1 + kind / FOOD_KINDS, 1 + kind % FOOD_KINDS);
                    lines[line] += &format!("{kind},{row},{col};");
                }
                None if self.walls[cell] => lines[0] += &format!("{row},{col};"),
                None => {}
            }
        }
        lines.join("\n")
    }
}
