//! Generates a single room with furniture and dirt.

use baldosa_core::{Cell, Dir, Grid, Rng, Size};

use crate::room::{Furniture, Ground, Layout, MAX_DIRT};

const CELLS_PER_PIECE: usize = 14;
const CELLS_PER_SPILL: usize = 12;
pub(super) const SHAPES: [Size; 6] = [
    Size::new(1, 1),
    Size::new(1, 2),
    Size::new(1, 3),
    Size::new(2, 1),
    Size::new(2, 2),
    Size::new(2, 3),
];

pub(crate) fn random(size: Size, rng: &mut Rng) -> Layout {
    let mut grid = Grid::filled(size, Ground::Floor(0));
    for _ in 0..size.area().div_ceil(CELLS_PER_PIECE) {
        furnish(&mut grid, rng);
    }
    add_dirt(grid, rng)
}

/// Places the vacuum in a clean room, and scatters dirt around the rest of the floor.
pub(super) fn add_dirt(mut grid: Grid<Ground>, rng: &mut Rng) -> Layout {
    let floor: Vec<Cell> =
        grid.size().cells().filter(|&cell| grid[cell] == Ground::Floor(0)).collect();
    let vacuum = rng.pick(&floor);
    let others: Vec<Cell> = floor.into_iter().filter(|&cell| cell != vacuum).collect();
    for _ in 0..others.len().div_ceil(CELLS_PER_SPILL) {
        let mut cell = rng.pick(&others);
        for level in (1..=1 + rng.below(MAX_DIRT.into()) as u8).rev() {
            if cell != vacuum && matches!(grid.get(cell), Some(Ground::Floor(_))) {
                grid[cell] = Ground::Floor(level);
            }
            cell = cell.step(rng.pick(&Dir::ALL));
        }
    }
    Layout { grid, vacuum: Some(vacuum), cat: None }
}

/// Tries to add a piece. Pieces never touch or span the room, so all the floor stays connected.
pub(crate) fn furnish(grid: &mut Grid<Ground>, rng: &mut Rng) {
    let room = grid.size();
    let Some(shape) =
        rng.choose(SHAPES.into_iter().filter(|s| s.rows < room.rows && s.cols < room.cols))
    else {
        return;
    };
    let mut offset = |room: i16, piece: i16| rng.between(0..=room - piece);
    let corner = Cell::new(offset(room.rows, shape.rows), offset(room.cols, shape.cols));
    let margin = Size::new(shape.rows + 2, shape.cols + 2).cells();
    if margin
        .filter_map(|at| grid.get(corner + at - Cell::new(1, 1)))
        .all(|&s| s == Ground::Floor(0))
    {
        for at in shape.cells() {
            grid[corner + at] = Ground::Furniture(furniture_at(shape, at.col));
        }
    }
}

/// Returns one cell of a piece of furniture. A piece one column wide is a solid block, a piece one
/// row high is a sofa, and any other is a table.
pub(super) fn furniture_at(shape: Size, col: i16) -> Furniture {
    let [left, middle, right] = match shape {
        Size { cols: 1, .. } => ['#', '#', '#'],
        Size { rows: 1, .. } => ['[', '#', ']'],
        _ => ['+', '-', '+'],
    };
    let end = |stroke, is_end| if is_end { stroke } else { middle };
    let strokes = [end(left, col == 0), middle, end(right, col == shape.cols - 1)];
    Furniture::from_chars(strokes).expect("these are furniture strokes")
}
