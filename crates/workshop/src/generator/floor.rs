//! Generates a floor plan: rooms for the sites, rooms for the racks, and doorways between them.

use baldosa_core::generator::Difficulty;
use baldosa_core::{Cell, Dir, Grid, Rng, Size};

pub(super) struct FloorPlan {
    pub(super) symbols: Grid<char>,
    /// The cells in front of a doorway or a fixture, which must stay plain floor.
    reserved: Grid<bool>,
    /// The cells of the rooms that have no site.
    rack_room_cells: Vec<Cell>,
    /// The doorways that have no hazard yet.
    doorways: Vec<Vec<Cell>>,
}

/// A room's corner and size.
type Room = (Cell, Size);

fn cells((corner, size): Room) -> impl Iterator<Item = Cell> + Clone {
    size.cells().map(move |at| corner + at)
}

/// Lays out a grid of rooms with the sites in one row. A grid of six may lack a corner room.
fn rooms(
    site: Size,
    sites: usize,
    rng: &mut Rng,
    difficulty: Difficulty,
) -> (Grid<Option<Room>>, Vec<Cell>) {
    let (rows, cols) = difficulty.select([(1, 2), (2, 2), (2, 3), (2, 3), (2, 3)]);
    let plan = Size::new(rows, cols.max(rng.between(2..=3)));
    let (row, mut columns) = (rng.between(0..=plan.rows - 1), Vec::from_iter(0..plan.cols));
    let site_rooms = Vec::from_iter(
        (0..sites).map(|_| Cell::new(row, columns.swap_remove(rng.index(columns.len())))),
    );
    let mut side = |has_site, site: i16| if has_site { site + 2 } else { rng.between(4..=6) };
    let heights = Vec::from_iter((0..plan.rows).map(|index| side(index == row, site.rows)));
    let widths =
        Vec::from_iter((0..plan.cols).map(|index| side(!columns.contains(&index), site.cols)));
    let start = |sides: &[i16], place: i16| {
        sides[..place as usize].iter().map(|side| side + 1).sum::<i16>() + 1
    };
    let missing =
        (plan.area() == 6 && rng.one_in(2)).then(|| Cell::new(1 - row, rng.pick(&[0, 2])));
    let room = |at: Cell| {
        let corner = Cell::new(start(&heights, at.row), start(&widths, at.col));
        (Some(at) != missing)
            .then(|| (corner, Size::new(heights[at.row as usize], widths[at.col as usize])))
    };
    (Grid::from_fn(plan, room), site_rooms)
}

impl FloorPlan {
    pub(super) fn new(site: Size, sites: usize, rng: &mut Rng, difficulty: Difficulty) -> Self {
        let (rooms, site_rooms) = rooms(site, sites, rng, difficulty);
        let all = || rooms.iter().filter_map(|(at, room)| Some((at, (*room)?)));
        let last = all().flat_map(|(_, room)| cells(room)).fold(Cell::default(), |last, cell| {
            Cell::new(last.row.max(cell.row), last.col.max(cell.col))
        });
        let size = Size::new(last.row + 2, last.col + 2);
        let (symbols, reserved) = (Grid::filled(size, ' '), Grid::filled(size, false));
        let mut floor =
            Self { symbols, reserved, rack_room_cells: Vec::new(), doorways: Vec::new() };
        for (at, room @ (corner, size)) in all() {
            floor.paint(
                cells((corner - Cell::new(1, 1), Size::new(size.rows + 2, size.cols + 2))),
                '#',
            );
            floor.paint(cells(room), '.');
            match site_rooms.iter().zip('A'..).find(|&(&site_room, _)| site_room == at) {
                Some((_, letter)) => floor.paint(cells((corner + Cell::new(1, 1), site)), letter),
                None => floor.rack_room_cells.extend(cells(room)),
            }
        }
        floor.connect(&rooms, rng, difficulty);
        let (corner, size) = rooms[site_rooms[0]].expect("a site's room is never missing");
        let (bottom, right) = (size.rows - 1, size.cols - 1);
        for ((row, col), seat) in
            [(bottom, 0), (bottom, right), (0, 0), (0, right)].into_iter().zip('1'..)
        {
            floor.symbols[corner + Cell::new(row, col)] = seat;
        }
        floor
    }

    fn paint(&mut self, cells: impl IntoIterator<Item = Cell>, symbol: char) {
        cells.into_iter().for_each(|cell| self.symbols[cell] = symbol);
    }

    fn at(&self, cell: Cell) -> char {
        self.symbols.get(cell).copied().unwrap_or(' ')
    }

    /// Opens doorways until all rooms are connected, and some extra ones to make loops.
    fn connect(&mut self, rooms: &Grid<Option<Room>>, rng: &mut Rng, difficulty: Difficulty) {
        let pair = |(at, dir): (Cell, Dir)| {
            rooms.get(at.step(dir))?.and(rooms[at]).map(|room| (at, dir, room))
        };
        let sides = rooms.size().cells().flat_map(|at| [(at, Dir::Right), (at, Dir::Down)]);
        let mut walls = Vec::from_iter(sides.filter_map(pair));
        let mut groups = Grid::from_fn(rooms.size(), |at| at);
        while !walls.is_empty() {
            let (at, dir, room) = walls.swap_remove(rng.index(walls.len()));
            let (joined, other) = (groups[at], groups[at.step(dir)]);
            if joined == other && rng.one_in(2) {
                continue;
            }
            groups = groups.map(|&group| if group == other { joined } else { group });
            let wall = Vec::from_iter(
                cells(room).map(|cell| cell.step(dir)).filter(|&cell| self.at(cell) == '#'),
            );
            let doorway =
                rng.choose(wall.windows(difficulty.select([4, 3, 2, 2, 2]))).unwrap_or_default();
            self.paint(doorway.iter().copied(), '.');
            doorway
                .iter()
                .flat_map(|cell| cell.neighbours())
                .for_each(|near| self.reserved[near] = true);
            self.doorways.push(doorway.to_vec());
        }
    }

    /// Puts a rack or another fixture in an outer wall of a rack room, away from the others.
    pub(super) fn add_fixture(&mut self, symbol: char, rng: &mut Rng) -> Option<()> {
        let places =
            self.rack_room_cells.iter().flat_map(|&cell| Dir::STRAIGHT.map(|dir| (cell, dir)));
        let is_apart =
            |wall: Cell| Dir::ALL.into_iter().all(|dir| "#. ".contains(self.at(wall.step(dir))));
        let (cell, dir) = rng.choose(places.filter(|&(cell, dir)| {
            let wall = cell.step(dir);
            self.is_free(cell)
                && self.at(wall) == '#'
                && self.at(wall.step(dir)) == ' '
                && is_apart(wall)
        }))?;
        (self.symbols[cell.step(dir)], self.reserved[cell]) = (symbol, true);
        Some(())
    }

    fn is_free(&self, cell: Cell) -> bool {
        self.at(cell) == '.' && !self.reserved[cell] && self.rack_room_cells.contains(&cell)
    }

    pub(super) fn bar_doorway(&mut self, symbol: char, rng: &mut Rng) -> Option<()> {
        let place = rng.choose(0..self.doorways.len())?;
        let doorway = self.doorways.swap_remove(place);
        self.paint(doorway, symbol);
        Some(())
    }

    /// Paints a rectangle in a rack room. If it `blocks` movement, it keeps plain floor all around
    /// it. Otherwise it goes where builders must pass, by a doorway or a fixture.
    pub(super) fn patch(
        &mut self,
        symbol: char,
        size: Size,
        blocks: bool,
        rng: &mut Rng,
    ) -> Option<()> {
        let margin = |corner: Cell| {
            cells((corner - Cell::new(1, 1), Size::new(size.rows + 2, size.cols + 2)))
        };
        let corner = rng.choose(self.rack_room_cells.iter().copied().filter(|&corner| {
            cells((corner, size)).all(|cell| self.is_free(cell))
                && match blocks {
                    true => margin(corner).all(|cell| self.at(cell) == '.'),
                    false => margin(corner).filter(|&cell| self.reserved[cell]).count() >= 2,
                }
        }))?;
        self.paint(cells((corner, size)), symbol);
        Some(())
    }

    /// Adds obstacles, and perhaps a pit, where there is room.
    pub(super) fn decorate(&mut self, rng: &mut Rng, difficulty: Difficulty) {
        if difficulty.number() > 1 && rng.one_in(2) {
            self.patch('_', Size::new(rng.between(1..=2), 2), true, rng);
        }
        for _ in 0..self.rack_room_cells.len() / 18 {
            self.patch('^', Size::new(1, 1), true, rng);
        }
    }
}
