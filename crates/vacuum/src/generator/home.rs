//! Generates homes: several rooms joined by doorways, with furniture and dirt.

use baldosa_core::generator::{Difficulty, first_proved, first_valid};
use baldosa_core::{Cell, Dir, Grid, Rng, Size};

use super::random::{SHAPES, add_dirt, furniture_at};
use crate::room::{Furniture, Ground};
use crate::rules::Vacuum;

const FLOOR: Ground = Ground::Floor(0);
const MIN_ROOM_SIDE: i16 = 3;
pub(crate) const LARGEST: [Size; 5] =
    [Size::new(7, 11), Size::new(9, 14), Size::new(10, 16), Size::new(12, 18), Size::new(14, 21)];
const CELLS_PER_PIECE: usize = 16;
const MAX_TICKS: u32 = 20_000;

pub(crate) fn write(rng: &mut Rng, difficulty: Difficulty) -> String {
    first_proved::<Vacuum>(|_| candidate(rng, difficulty), MAX_TICKS)
}

pub(crate) fn write_unproved(rng: &mut Rng, difficulty: Difficulty) -> String {
    first_valid::<Vacuum>(|| candidate(rng, difficulty))
}

/// A rectangle of floor.
#[derive(Clone, Copy)]
struct Area {
    corner: Cell,
    size: Size,
}

impl Area {
    fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        self.size.cells().map(move |at| self.corner + at)
    }

    /// Splits the area across its longer side, and returns two rooms and the wall between them.
    fn split(self, rng: &mut Rng) -> Option<[Self; 3]> {
        let Size { rows, cols } = self.size;
        let length = rows.max(cols);
        let first = (length > 2 * MIN_ROOM_SIDE)
            .then(|| rng.between(MIN_ROOM_SIDE..=length - 1 - MIN_ROOM_SIDE))?;
        Some([(0, first), (first + 1, length - first - 1), (first, 1)].map(|(from, length)| {
            match cols >= rows {
                true => {
                    Self { corner: self.corner + Cell::new(0, from), size: Size::new(rows, length) }
                }
                false => {
                    Self { corner: self.corner + Cell::new(from, 0), size: Size::new(length, cols) }
                }
            }
        }))
    }
}

fn candidate(rng: &mut Rng, difficulty: Difficulty) -> String {
    let Size { rows, cols } = difficulty.select(LARGEST);
    let size = Size::new(rows + rng.between(-1..=0), cols + rng.between(-2..=0));
    let mut grid = Grid::filled(size, FLOOR);

    let (mut rooms, mut walls) = (vec![Area { corner: Cell::default(), size }], Vec::new());
    for _ in 1..difficulty.select([2, 3, 4, 6, 10]) {
        rooms.sort_by_key(|room| room.size.area());
        let Some([first, second, wall]) = rooms.pop().and_then(|largest| largest.split(rng)) else {
            break;
        };
        wall.cells().for_each(|cell| grid[cell] = Ground::Furniture(Furniture::SOLID));
        rooms.extend([first, second]);
        walls.push(wall);
    }
    let width = difficulty.select([3, 2, 2, 1, 1]);
    let doorways =
        Vec::from_iter(walls.into_iter().flat_map(|wall| cut_doorway(wall, width, &mut grid, rng)));

    for _ in 0..size.area() / CELLS_PER_PIECE {
        furnish(&mut grid, &doorways, rng);
    }
    add_dirt(grid, rng).to_string()
}

/// Cuts a doorway where there is floor on both sides, and returns its cells.
fn cut_doorway(wall: Area, width: usize, grid: &mut Grid<Ground>, rng: &mut Rng) -> Vec<Cell> {
    let across = if wall.size.cols == 1 { Dir::Left } else { Dir::Up };
    let leads_through =
        |cell: &Cell| [across, across.opposite()].iter().all(|&dir| grid[cell.step(dir)] == FLOOR);
    let cells = Vec::from_iter(wall.cells());
    let options = cells.windows(width).filter(|option| option.iter().all(leads_through));
    let doorway = rng.choose(options).unwrap_or_default().to_vec();
    doorway.iter().for_each(|&cell| grid[cell] = FLOOR);
    doorway
}

/// Tries to add a piece of furniture. It must keep clear of doorways and other pieces, and leave
/// the floor connected. Every piece except a table stands against a wall.
fn furnish(grid: &mut Grid<Ground>, doorways: &[Cell], rng: &mut Rng) {
    let (home, size) = (grid.size(), rng.pick(&SHAPES));
    let is_wall =
        |cell| grid.get(cell).is_none_or(|&ground| ground == Ground::Furniture(Furniture::SOLID));
    let is_table = size.rows > 1 && size.cols > 1;
    let fits = |piece: &Area| {
        let is_clear = |cell: Cell| {
            let is_empty = |near| is_wall(near) || grid[near] == FLOOR;
            grid.get(cell) == Some(&FLOOR)
                && Dir::ALL.into_iter().all(|dir| is_empty(cell.step(dir)))
                && doorways.iter().all(|door| door.chebyshev(cell) > 1)
        };
        let backs_on = |dir| piece.cells().all(|cell| is_wall(cell.step(dir)));
        piece.cells().all(is_clear) && (is_table || Dir::STRAIGHT.into_iter().any(backs_on))
    };
    let options = Vec::from_iter(home.cells().map(|corner| Area { corner, size }).filter(fits));
    let Some(piece) = rng.choose(options.into_iter()) else { return };
    let mut furnished = grid.clone();
    for at in size.cells() {
        let furniture = if size.cols == 1 {
            Furniture::from_chars(['[', '|', ']'])
        } else {
            Some(furniture_at(size, at.col))
        };
        furnished[piece.corner + at] =
            Ground::Furniture(furniture.expect("these are furniture strokes"));
    }
    if home.regions(|cell| furnished[cell] == FLOOR, Cell::neighbours).len() == 1 {
        *grid = furnished;
    }
}
