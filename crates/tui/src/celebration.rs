//! Makes what the players have built sparkle for a moment, before the results cover it.

use std::time::Duration;

use baldosa_core::scene::{Board, Color, Layer, Tile};

pub(crate) const LENGTH: Duration = Duration::from_millis(2200);
pub(crate) const FRAME: Duration = Duration::from_millis(70);
/// The cells from one bright diagonal to the next.
const SPACING: i16 = 7;

/// Draws bright diagonals that sweep across the board's figures.
pub(crate) fn draw(board: &mut Board, time_left: Duration) {
    let step = (time_left.as_millis() / FRAME.as_millis()) as i16;
    let cells = Vec::from_iter(board.figures.iter().flat_map(|figure| figure.cells.clone()));
    for cell in cells.into_iter().filter(|cell| (cell.row + cell.col + step) % SPACING < 2) {
        if let Some(tile) = board.tile(Layer::Things, cell) {
            board.put(Layer::Marks, cell, Tile { color: Color::NIGHT, ..tile }.on(Color::NOTICE));
        }
    }
}
