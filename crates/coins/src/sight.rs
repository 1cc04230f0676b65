//! How the game looks: to people as a scene, and to learners as bytes.

use baldosa_core::msg;
use baldosa_core::observe::{self, FieldOfView};
use baldosa_core::scene::{Actor, Board, Color, Frame, Layer, Panel, Row, Scene, Tile};

use crate::level::{Purse, SIZE};
use crate::{Coins, State};

pub(crate) const FLOOR: Tile = Tile::new("floor", ["· ", ". "], Color::FAINT);
pub(crate) const COIN: Tile = Tile::new("coin", ["$ "; 2], Color::NOTICE);
const WALKER: Tile = Tile::new("walker", ["@ "; 2], Color::GOOD);

pub(crate) fn board(coins: Purse) -> Board {
    let mut board = Board::new(SIZE, 2, Frame::None);
    SIZE.cells().for_each(|cell| board.put(Layer::Ground, cell, FLOOR));
    coins.cells().for_each(|cell| board.put(Layer::Things, cell, COIN));
    board
}

pub(crate) fn scene(state: &State) -> Scene {
    let mut board = board(state.coins);
    board.actors.push(Actor::new(0, state.walker, WALKER));
    let rows = vec![
        Row::stat(msg!("coins-left"), state.coins.count()).with_icon(COIN),
        Row::stat(msg!("time"), state.ticks_left),
    ];
    Scene { board, panels: vec![Panel::Rows(rows)], prompts: Vec::new(), focus: vec![state.walker] }
}

/// One plane: 0 is floor, 1 the outside, 2 a coin and 3 the walker.
pub struct Observer(FieldOfView);

impl observe::Observer<Coins> for Observer {
    const PLANES: usize = 1;

    fn new(_: &Coins, fov: FieldOfView) -> Self {
        Self(fov)
    }

    fn observe(&mut self, view: &&State, out: &mut [u8]) {
        for (byte, at) in out.iter_mut().zip(self.0.size().cells()) {
            *byte = match self.0.corner(view.walker) + at {
                cell if cell == view.walker => 3,
                cell if view.coins.has(cell) => 2,
                cell => u8::from(!SIZE.contains(cell)),
            };
        }
    }
}
