//! Draws a furnished, dirty room from a seed.

use baldosa_core::{Cell, Dir, Grid, Rng, Size};

use crate::room::{Furniture, MAX_DIRT, Picture, Square};

const CELLS_TO_A_PIECE: usize = 14;
const CELLS_TO_A_SPILL: usize = 12;
pub(super) const SHAPES: [Size; 6] = [
    Size::new(1, 1),
    Size::new(1, 2),
    Size::new(1, 3),
    Size::new(2, 1),
    Size::new(2, 2),
    Size::new(2, 3),
];

pub(crate) fn random(size: Size, rng: &mut Rng) -> Picture {
    let mut squares = Grid::filled(size, Square::Floor(0));
    for _ in 0..size.area().div_ceil(CELLS_TO_A_PIECE) {
        furnish(&mut squares, rng);
    }
    soil(squares, rng)
}

/// Sets the vacuum down in a clean room, and spills dirt about.
pub(super) fn soil(mut squares: Grid<Square>, rng: &mut Rng) -> Picture {
    let floor: Vec<Cell> =
        squares.size().cells().filter(|&cell| squares[cell] == Square::Floor(0)).collect();
    let vacuum = rng.pick(&floor);
    let others: Vec<Cell> = floor.into_iter().filter(|&cell| cell != vacuum).collect();
    for _ in 0..others.len().div_ceil(CELLS_TO_A_SPILL) {
        let mut cell = rng.pick(&others);
        for level in (1..=1 + rng.below(MAX_DIRT.into()) as u8).rev() {
            if cell != vacuum && matches!(squares.get(cell), Some(Square::Floor(_))) {
                squares[cell] = Square::Floor(level);
            }
            cell = cell.step(rng.pick(&Dir::ALL));
        }
    }
    Picture { squares, vacuum: Some(vacuum), cat: None }
}

/// Tries to add a piece. Pieces never touch or span the room, so all the floor stays connected.
fn furnish(squares: &mut Grid<Square>, rng: &mut Rng) {
    let room = squares.size();
    let Some(shape) =
        rng.choose(SHAPES.into_iter().filter(|s| s.rows < room.rows && s.cols < room.cols))
    else {
        return;
    };
    let mut offset = |room: i16, piece: i16| rng.between(0..=room - piece);
    let corner = Cell::new(offset(room.rows, shape.rows), offset(room.cols, shape.cols));
    let margin = Size::new(shape.rows + 2, shape.cols + 2).cells();
    if margin
        .filter_map(|at| squares.get(corner + at - Cell::new(1, 1)))
        .all(|&s| s == Square::Floor(0))
    {
        for at in shape.cells() {
            squares[corner + at] = Square::Furniture(look(shape, at.col));
        }
    }
}

/// A cabinet if narrow, else a sofa or a table.
pub(super) fn look(shape: Size, col: i16) -> Furniture {
    let [left, middle, right] = match shape {
        Size { cols: 1, .. } => ['#', '#', '#'],
        Size { rows: 1, .. } => ['[', '#', ']'],
        _ => ['+', '-', '+'],
    };
    let end = |stroke, is_end| if is_end { stroke } else { middle };
    let strokes = [end(left, col == 0), middle, end(right, col == shape.cols - 1)];
    Furniture::drawn(strokes).expect("these are furniture strokes")
}
