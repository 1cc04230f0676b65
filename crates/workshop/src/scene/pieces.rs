//! The looks of a piece: on its rack, as a slot, lying loose and set down.
//!
//! A kind's *tag* is two characters, the same on the rack and on the slot's handle: a letter for
//! the shape, capital if large, then the material's texture, or `!` if heavy.

use baldosa_core::scene::{Board, Color, Layer, Tile};
use baldosa_core::{Cell, Dir};

use crate::piece::{Kind, Piece};

struct Look {
    sprite: &'static str,
    texture: &'static str,
    /// Two shades, so that neighbours stand apart.
    shades: [Color; 2],
    /// An outline's strokes, by the directions in which the piece goes on: a bit each for up,
    /// down, left and right.
    strokes: [&'static str; 16],
}

const LOOKS: [Look; 3] = [
    Look {
        sprite: "wood",
        texture: "==",
        shades: [Color(0xe0b070), Color(0xc08f50)],
        strokes: [
            "  ", "╵ ", "╷ ", "│ ", "╴ ", "┘ ", "┐ ", "┤ ", "╶─", "└─", "┌─", "├─", "──", "┴─",
            "┬─", "┼─",
        ],
    },
    Look {
        sprite: "brick",
        texture: "##",
        shades: [Color(0xf07860), Color(0xd05c48)],
        strokes: [
            "  ", "╹ ", "╻ ", "┃ ", "╸ ", "┛ ", "┓ ", "┫ ", "╺━", "┗━", "┏━", "┣━", "━━", "┻━",
            "┳━", "╋━",
        ],
    },
    Look {
        sprite: "metal",
        texture: "++",
        shades: [Color(0xb4ccdc), Color(0x8ca8bc)],
        strokes: [
            "  ", "╨ ", "╥ ", "║ ", "╡ ", "╝ ", "╗ ", "╣ ", "╞═", "╚═", "╔═", "╠═", "══", "╩═",
            "╦═", "╬═",
        ],
    },
];
const ASCII_STROKES: [&str; 16] = [
    "  ", "| ", "| ", "| ", "- ", "' ", ". ", "| ", "--", "'-", ".-", "|-", "--", "'-", ".-", "+-",
];

macro_rules! tags {
    ($($letter:literal)*) => {[$([
        concat!($letter, "="), concat!($letter, "#"), concat!($letter, "+"), concat!($letter, "!"),
        concat!("•", $letter), concat!("*", $letter),
    ]),*]};
}

/// For each shape and size: its tag in each material, its heavy tag, and its two loose glyphs.
const TAGS: [[&str; 6]; 12] = tags!("i" "I" "c" "C" "l" "L" "t" "T" "s" "S" "o" "O");

fn glyphs(kind: Kind) -> &'static [&'static str; 6] {
    &TAGS[2 * kind.shape as usize + usize::from(kind.large)]
}

fn tag(kind: Kind) -> [&'static str; 2] {
    [glyphs(kind)[if kind.heavy { 3 } else { kind.material as usize }]; 2]
}

fn look(kind: Kind) -> &'static Look {
    &LOOKS[kind.material as usize]
}

pub(super) fn rack(kind: Kind) -> Tile {
    Tile::new("rack", tag(kind), Color::NIGHT).on(look(kind).shades[0])
}

pub(super) fn loose(kind: Kind) -> Tile {
    Tile::new("loose", [glyphs(kind)[4], glyphs(kind)[5]], look(kind).shades[0]).on(Color::NIGHT)
}

/// Draws a piece as a line through its cells, with its tag on the handle.
pub(super) fn outline(piece: Piece, handle: Cell, board: &mut Board) {
    let look = look(piece.kind);
    for cell in piece.cells(handle) {
        let joined = Dir::STRAIGHT
            .into_iter()
            .filter(|&dir| piece.cells(handle).any(|own| own == cell.step(dir)));
        let joints = joined.fold(0, |joints, dir| joints | 1 << dir as usize);
        let glyphs = if cell == handle {
            tag(piece.kind)
        } else {
            [look.strokes[joints], ASCII_STROKES[joints]]
        };
        board.put(Layer::Things, cell, Tile::new("slot", glyphs, look.shades[0]));
    }
}

/// Draws a piece in its material. A `rough` one has question marks on its handle.
pub(super) fn solid(piece: Piece, handle: Cell, number: usize, rough: bool, board: &mut Board) {
    let look = look(piece.kind);
    let tile =
        Tile::new(look.sprite, [look.texture; 2], Color(0x6b4a38)).on(look.shades[number % 2]);
    let query = Tile { glyph: "??", ascii: "??", color: Color::NIGHT, ..tile };
    for cell in piece.cells(handle) {
        board.put(Layer::Things, cell, if rough && cell == handle { query } else { tile });
    }
}
