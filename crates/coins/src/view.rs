//! How the game looks: to people as a scene, and to learners as bytes.

use baldosa_core::msg;
use baldosa_core::observe::{self, FieldOfView};
use baldosa_core::scene::{Actor, Board, Color, Frame, Layer, Panel, Row, Scene, Tile};

use crate::level::{CoinSet, SIZE};
use crate::{Coins, View};

pub(crate) const FLOOR: Tile = Tile::new("floor", ["· ", ". "], Color::FAINT);
pub(crate) const COIN: Tile = Tile::new("coin", ["$ "; 2], Color::NOTICE);
const WALKER: Tile = Tile::new("walker", ["@ "; 2], Color::GOOD);
const RIVAL: Tile = Tile::new("rival", ["& "; 2], Color::BAD);

pub(crate) fn board(coins: CoinSet) -> Board {
    let mut board = Board::new(SIZE, 2, Frame::None);
    SIZE.cells().for_each(|cell| board.put(Layer::Ground, cell, FLOOR));
    coins.cells().for_each(|cell| board.put(Layer::Things, cell, COIN));
    board
}

pub(crate) fn scene(&View { state, walker, rival, walkers }: &View<'_>) -> Scene {
    let mut board = board(state.coins);
    board.actors.extend(rival.map(|cell| Actor::new(1, cell, RIVAL)));
    board.actors.push(Actor::new(0, walker, WALKER));
    let rows = vec![
        Row::stat(msg!("coins-left"), state.coins.count()).with_icon(COIN),
        Row::stat(msg!("time"), state.ticks_left),
    ];
    Scene { board, panels: vec![Panel::Rows(rows)], prompts: Vec::new(), focus: walkers.to_vec() }
}

/// One plane: 0 is floor, 1 the outside, 2 a coin, 3 the walker and 4 its rival.
pub struct Observer(FieldOfView);

impl observe::Observer<Coins> for Observer {
    const PLANES: usize = 1;

    fn new(_: &Coins, fov: FieldOfView) -> Self {
        Self(fov)
    }

    fn observe(&mut self, view: &View<'_>, out: &mut [u8]) {
        for (byte, at) in out.iter_mut().zip(self.0.size().cells()) {
            *byte = match self.0.corner(view.walker) + at {
                cell if cell == view.walker => 3,
                cell if Some(cell) == view.rival => 4,
                cell if view.state.coins.has(cell) => 2,
                cell => u8::from(!SIZE.contains(cell)),
            };
        }
    }
}
