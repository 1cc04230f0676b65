//! Makes up homes: rooms, the doorways between them, furniture and dirt.

use baldosa_core::generator::{Difficulty, first_proved};
use baldosa_core::{Cell, Dir, Grid, Rng, Size};

use super::random::{SHAPES, look, soil};
use crate::room::{Furniture, Square};
use crate::rules::Vacuum;

const FLOOR: Square = Square::Floor(0);
const NARROWEST_ROOM: i16 = 3;
pub(crate) const LARGEST: [Size; 5] =
    [Size::new(7, 11), Size::new(9, 14), Size::new(10, 16), Size::new(12, 18), Size::new(14, 21)];
const CELLS_TO_A_PIECE: usize = 16;
const MOST_TICKS: u32 = 20_000;

pub(crate) fn write(rng: &mut Rng, difficulty: Difficulty) -> String {
    first_proved::<Vacuum>(|_| draft(rng, difficulty), MOST_TICKS)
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

    /// Two rooms and the wall between them, across its longer side.
    fn split(self, rng: &mut Rng) -> Option<[Self; 3]> {
        let Size { rows, cols } = self.size;
        let length = rows.max(cols);
        let first = (length > 2 * NARROWEST_ROOM)
            .then(|| rng.between(NARROWEST_ROOM..=length - 1 - NARROWEST_ROOM))?;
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

fn draft(rng: &mut Rng, difficulty: Difficulty) -> String {
    let Size { rows, cols } = difficulty.select(LARGEST);
    let size = Size::new(rows + rng.between(-1..=0), cols + rng.between(-2..=0));
    let mut squares = Grid::filled(size, FLOOR);

    let (mut rooms, mut walls) = (vec![Area { corner: Cell::default(), size }], Vec::new());
    for _ in 1..difficulty.select([2, 3, 4, 6, 10]) {
        rooms.sort_by_key(|room| room.size.area());
        let Some([first, second, wall]) = rooms.pop().and_then(|largest| largest.split(rng)) else {
            break;
        };
        wall.cells().for_each(|cell| squares[cell] = Square::Furniture(Furniture::SOLID));
        rooms.extend([first, second]);
        walls.push(wall);
    }
    let width = difficulty.select([3, 2, 2, 1, 1]);
    let doorways =
        Vec::from_iter(walls.into_iter().flat_map(|wall| open(wall, width, &mut squares, rng)));

    for _ in 0..size.area() / CELLS_TO_A_PIECE {
        furnish(&mut squares, &doorways, rng);
    }
    soil(squares, rng).to_string()
}

/// Cuts a doorway where there is floor on both sides, and returns its cells.
fn open(wall: Area, width: usize, squares: &mut Grid<Square>, rng: &mut Rng) -> Vec<Cell> {
    let across = if wall.size.cols == 1 { Dir::Left } else { Dir::Up };
    let leads_through = |cell: &Cell| {
        [across, across.opposite()].iter().all(|&dir| squares[cell.step(dir)] == FLOOR)
    };
    let cells = Vec::from_iter(wall.cells());
    let places = cells.windows(width).filter(|place| place.iter().all(leads_through));
    let doorway = rng.choose(places).unwrap_or_default().to_vec();
    doorway.iter().for_each(|&cell| squares[cell] = FLOOR);
    doorway
}

/// Tries a few places for a piece: clear of the doorways and the other pieces, and parting no floor
/// from the rest. All but a table stand against a wall.
fn furnish(squares: &mut Grid<Square>, doorways: &[Cell], rng: &mut Rng) {
    let (home, size) = (squares.size(), rng.pick(&SHAPES));
    let is_wall =
        |cell| squares.get(cell).is_none_or(|&own| own == Square::Furniture(Furniture::SOLID));
    let is_table = size.rows > 1 && size.cols > 1;
    let suits = |piece: &Area| {
        let is_clear = |cell: Cell| {
            let is_bare = |near| is_wall(near) || squares[near] == FLOOR;
            squares.get(cell) == Some(&FLOOR)
                && Dir::ALL.into_iter().all(|dir| is_bare(cell.step(dir)))
                && doorways.iter().all(|door| door.chebyshev(cell) > 1)
        };
        let backs_on = |dir| piece.cells().all(|cell| is_wall(cell.step(dir)));
        piece.cells().all(is_clear) && (is_table || Dir::STRAIGHT.into_iter().any(backs_on))
    };
    let places = Vec::from_iter(home.cells().map(|corner| Area { corner, size }).filter(suits));
    let Some(piece) = rng.choose(places.into_iter()) else { return };
    let mut tried = squares.clone();
    for at in size.cells() {
        let look = if size.cols == 1 {
            Furniture::drawn(['[', '|', ']'])
        } else {
            Some(look(size, at.col))
        };
        tried[piece.corner + at] = Square::Furniture(look.expect("these are furniture strokes"));
    }
    if home.regions(|cell| tried[cell] == FLOOR, Cell::neighbours).len() == 1 {
        *squares = tried;
    }
}
