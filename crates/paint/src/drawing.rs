//! Reduces a board and its frame to sprites, which is all that an image or a web page needs.

use baldosa_core::scene::{Actor, Board, Frame, Sprite, Stack};
use baldosa_core::{Cell, Dir, Grid, Size};

use crate::window::Window;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Drawing {
    /// The board cell at the top left of the drawing. A frame lies on row and column −1.
    pub corner: Cell,
    /// Whether the outer half of the outermost cells is cropped, which is so when they are a frame.
    pub is_trimmed: bool,
    /// The sprite stacks that the cells refer to. The first one is empty.
    pub stacks: Vec<Stack>,
    /// For each cell and layer, an index into `stacks`.
    pub cells: Grid<[u16; 3]>,
    /// The actors from back to front. Their cells are relative to the board, not to `corner`.
    pub actors: Vec<Actor>,
}

impl Drawing {
    pub fn whole(board: &Board) -> Self {
        Self::of(board, Window::whole(board))
    }

    pub fn of(board: &Board, window: Window) -> Self {
        let is_trimmed = board.frame != Frame::None;
        let margin = i16::from(is_trimmed);
        let corner = window.corner - Cell::new(margin, margin);
        let size = Size::new(window.size.rows + 2 * margin, window.size.cols + 2 * margin);
        let mut stacks = vec![Stack::EMPTY];
        stacks.extend(board.palette().iter().map(|tile| tile.sprites));
        let cells = Grid::from_fn(size, |at| match frame(board.size(), corner + at) {
            None => board.palette_indices(corner + at),
            Some(sprite) => {
                let index = stacks.iter().position(|stack| *stack == sprite.into());
                let index = index.unwrap_or_else(|| {
                    stacks.push(sprite.into());
                    stacks.len() - 1
                });
                [index as u16, 0, 0]
            }
        });
        Self { corner, is_trimmed, stacks, cells, actors: board.actors.clone() }
    }
}

/// Returns the frame's sprite for a cell outside the board, or `None` for a cell on it.
fn frame(size: Size, cell: Cell) -> Option<Sprite> {
    let (side, corner) = (Sprite::new("frame"), Sprite::new("frame-corner"));
    Some(match [cell.row < 0, cell.col >= size.cols, cell.row >= size.rows, cell.col < 0] {
        [true, _, _, true] => corner,
        [true, true, _, _] => corner.turned(1),
        [_, true, true, _] => corner.turned(2),
        [_, _, true, true] => corner.turned(3),
        [true, ..] => side,
        [_, true, ..] => side.toward(Dir::Right),
        [_, _, true, _] => side.toward(Dir::Down),
        [.., true] => side.toward(Dir::Left),
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use baldosa_core::scene::{Color, Layer, Tile};

    use super::*;

    #[test]
    fn a_frame_is_turned_to_face_the_board() {
        let mut board = Board::new(Size::new(1, 1), 2, Frame::Wall);
        board.put(Layer::Ground, Cell::default(), Tile::new("grass", ["  "; 2], Color::TEXT));
        let drawing = Drawing::whole(&board);
        let sprites =
            drawing.cells.iter().flat_map(|(_, &[ground, ..])| drawing.stacks[usize::from(ground)]);
        let seen =
            Vec::from_iter(sprites.map(|sprite| format!("{} {}", sprite.name, sprite.turns)));
        assert_eq!(
            seen.join(", "),
            "frame-corner 1, frame 1, frame-corner 2, frame 8, grass 1, frame 2, \
             frame-corner 8, frame 4, frame-corner 4"
        );
    }
}
