//! Boards and sprites. A page is sent each stack of sprites once, and then only its number.

use baldosa_core::scene;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// A row and a column.
#[derive(Debug, Serialize, Deserialize, TS)]
pub struct Cell(pub i16, pub i16);

impl From<baldosa_core::Cell> for Cell {
    fn from(cell: baldosa_core::Cell) -> Self {
        Self(cell.row, cell.col)
    }
}

#[derive(Serialize, TS)]
pub struct Sprite {
    name: &'static str,
    turns: u8,
    mirrored: bool,
    percent: u8,
    shift: [i8; 2],
}

/// Sprites that are drawn on one cell, from back to front.
#[derive(Serialize, TS)]
pub struct Stack(Vec<Sprite>);

impl From<&[scene::Sprite]> for Stack {
    fn from(sprites: &[scene::Sprite]) -> Self {
        let convert = |&scene::Sprite { name, turns, mirrored, percent, shift }| Sprite {
            name,
            turns,
            mirrored,
            percent,
            shift,
        };
        Self(sprites.iter().map(convert).collect())
    }
}

/// The numbers of a cell's three stacks: ground, things and marks.
#[derive(Clone, Copy, PartialEq, Serialize, TS)]
pub struct Layers(pub [u32; 3]);

#[derive(Serialize, TS)]
pub struct Board {
    pub corner: Cell,
    pub rows: i16,
    pub cols: i16,
    pub trimmed: bool,
    pub cells: Vec<Layers>,
}

/// An id, a cell, and the numbers of two stacks: the actor's own, and that of its tether.
#[derive(Serialize, TS)]
pub struct Actor(pub u32, pub Cell, pub u32, pub u32);

/// Cells whose things move as one, for a moment.
#[derive(Serialize, TS)]
pub struct Figure {
    pub cells: Vec<Cell>,
    pub motion: &'static str,
}

#[derive(Serialize, TS)]
pub struct Picture {
    pub board: Board,
    pub actors: Vec<Actor>,
}

/// A picture together with the stacks that it refers to.
#[derive(Serialize, TS)]
pub struct Still {
    pub picture: Picture,
    pub stacks: Vec<Stack>,
}
