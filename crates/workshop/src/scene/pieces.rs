//! Draws a piece on its rack, as a slot, lying loose and set down.
//!
//! A kind's *tag* is two characters, the same on the rack and on the slot's handle: a letter for
//! the shape, capital if large, then the material's texture, or else `$` if key, `!` if heavy.
//! Slots ignore fragility, so only racks and loose pieces show it, as `°`. In pictures a piece off
//! the site is a *miniature* of itself.

use baldosa_core::scene::{Board, Color, Layer, Sprite, Stack, Tile};
use baldosa_core::{Cell, Dir};

use crate::level::Slot;
use crate::piece::{Orientation, Piece, PieceKind};

/// Pieces that touch are drawn in different shades, so that each shape stands out.
const SHADES: usize = 3;
const SLOT_SHADES: [Color; SHADES] = [Color(0x303030), Color(0x585858), Color(0x080808)];

/// Chooses a shade for each slot, different from those of its neighbours where possible.
pub(super) fn shades(slots: &[Slot]) -> Vec<usize> {
    let mut shades = Vec::new();
    for slot in slots {
        let touches = |other: &Slot| {
            other.cells.iter().any(|a| slot.cells.iter().any(|&b| a.manhattan(b) == 1))
        };
        let taken = |&shade: &usize| {
            slots.iter().zip(&shades).any(|(other, &used)| used == shade && touches(other))
        };
        shades.push((0..SHADES).find(|shade| !taken(shade)).unwrap_or(0));
    }
    shades
}

struct MaterialStyle {
    sprite: &'static str,
    slot: &'static str,
    texture: &'static str,
    shades: [Color; SHADES],
    /// The strokes of an outline, indexed by the directions in which the piece continues: a bit
    /// each for up, down, left and right.
    strokes: [&'static str; 16],
}

const STYLES: [MaterialStyle; 3] = [
    MaterialStyle {
        sprite: "wood",
        slot: "slot-wood",
        texture: "==",
        shades: [Color(0xd7af5f), Color(0xaf875f), Color(0xffd787)],
        strokes: [
            "  ", "╵ ", "╷ ", "│ ", "╴ ", "┘ ", "┐ ", "┤ ", "╶─", "└─", "┌─", "├─", "──", "┴─",
            "┬─", "┼─",
        ],
    },
    MaterialStyle {
        sprite: "brick",
        slot: "slot-brick",
        texture: "##",
        shades: [Color(0xff875f), Color(0xd75f5f), Color(0xffaf87)],
        strokes: [
            "  ", "╹ ", "╻ ", "┃ ", "╸ ", "┛ ", "┓ ", "┫ ", "╺━", "┗━", "┏━", "┣━", "━━", "┻━",
            "┳━", "╋━",
        ],
    },
    MaterialStyle {
        sprite: "metal",
        slot: "slot-metal",
        texture: "++",
        shades: [Color(0xafd7d7), Color(0x87afaf), Color(0xd7ffff)],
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
        concat!($letter, "$"), concat!("•", $letter), concat!("*", $letter),
        concat!("°", $letter), concat!("'", $letter),
    ]),*]};
}

/// For each shape and size: its tag in each material, heavy and key; then its two loose glyphs,
/// and its two fragile ones.
const TAGS: [[&str; 9]; 12] = tags!("i" "I" "c" "C" "l" "L" "t" "T" "s" "S" "o" "O");

fn glyphs(kind: PieceKind) -> &'static [&'static str; 9] {
    &TAGS[2 * kind.shape as usize + usize::from(kind.large)]
}

fn tag(kind: PieceKind) -> [&'static str; 2] {
    let mark = match kind {
        PieceKind { key: true, .. } => 4,
        PieceKind { heavy: true, .. } => 3,
        _ => kind.material as usize,
    };
    [glyphs(kind)[mark]; 2]
}

fn loose_tag(kind: PieceKind) -> [&'static str; 2] {
    let [.., dot, star, ring, tick] = *glyphs(kind);
    if kind.fragile { [ring, tick] } else { [dot, star] }
}

fn style(kind: PieceKind) -> &'static MaterialStyle {
    &STYLES[kind.material as usize]
}

/// The piece at the size of one cell, turned as it is, with a badge for each trait.
pub(crate) fn miniature(Piece { kind, orientation }: Piece) -> Stack {
    /// For each shape and size, its sprite in each material.
    const SPRITES: [[&str; 3]; 12] = [
        ["wood-bar", "brick-bar", "metal-bar"],
        ["wood-bar-large", "brick-bar-large", "metal-bar-large"],
        ["wood-corner", "brick-corner", "metal-corner"],
        ["wood-corner-large", "brick-corner-large", "metal-corner-large"],
        ["wood-l", "brick-l", "metal-l"],
        ["wood-l-large", "brick-l-large", "metal-l-large"],
        ["wood-t", "brick-t", "metal-t"],
        ["wood-t-large", "brick-t-large", "metal-t-large"],
        ["wood-s", "brick-s", "metal-s"],
        ["wood-s-large", "brick-s-large", "metal-s-large"],
        ["wood-square", "brick-square", "metal-square"],
        ["wood-square-large", "brick-square-large", "metal-square-large"],
    ];
    let name = SPRITES[2 * kind.shape as usize + usize::from(kind.large)][kind.material as usize];
    Stack::from(Sprite::new(name).mirrored(orientation.mirrored).turned(orientation.turns))
        .extended(kind.required_traits())
        .extended(kind.fragile.then_some("fragile"))
}

/// A kind of piece as its rack shows it.
pub(super) fn sign(kind: PieceKind) -> Stack {
    miniature(Piece { kind, orientation: Orientation::default() })
}

pub(crate) fn rack(kind: PieceKind) -> Tile {
    let glyphs = if kind.fragile && !kind.key { loose_tag(kind) } else { tag(kind) };
    Tile::new("rack", glyphs, Color::NIGHT)
        .on(style(kind).shades[0])
        .with_sprites(Stack::of("rack").extended(sign(kind).placed(90, [0; 2])))
}

pub(super) fn loose(piece: Piece) -> Tile {
    let MaterialStyle { sprite, shades, .. } = style(piece.kind);
    Tile::new(sprite, loose_tag(piece.kind), shades[0])
        .on(Color::NIGHT)
        .with_sprites(miniature(piece).placed(90, [0; 2]))
}

/// An edge on each side of `cell` where the piece ends.
pub(super) fn edge(name: &'static str, piece: Piece, handle: Cell, cell: Cell) -> Sprite {
    Sprite::new(name).on_sides(|dir| piece.cells(handle).all(|covered| covered != cell.step(dir)))
}

/// Draws a piece as a line through its cells, with its tag on the handle.
pub(super) fn outline(piece: Piece, handle: Cell, shade: usize, board: &mut Board) {
    let style = style(piece.kind);
    for cell in piece.cells(handle) {
        let joined = Dir::STRAIGHT
            .into_iter()
            .filter(|&dir| piece.cells(handle).any(|covered| covered == cell.step(dir)));
        let joints = joined.fold(0, |joints, dir| joints | 1 << dir as usize);
        let sprites = Stack::of(style.slot).and(edge("slot-edge", piece, handle, cell));
        let (glyphs, sprites) = if cell == handle {
            (tag(piece.kind), sprites.extended(["handle"]).extended(piece.kind.required_traits()))
        } else {
            ([style.strokes[joints], ASCII_STROKES[joints]], sprites)
        };
        let tile = Tile::new(style.slot, glyphs, style.shades[0]).on(SLOT_SHADES[shade]);
        board.put(Layer::Things, cell, tile.with_sprites(sprites));
    }
}

/// Draws a piece in its material, with its tag on the handle.
pub(super) fn in_hand(piece: Piece, handle: Cell, board: &mut Board) {
    solid(piece, handle, 0, Finish::Done, board);
    let (tile, [glyph, ascii]) = (board.tile(Layer::Things, handle), tag(piece.kind));
    if let Some(tile) = tile {
        let tile = Tile { glyph, ascii, color: Color::NIGHT, ..tile };
        board.put(Layer::Things, handle, tile.and(Sprite::new("handle")));
    }
}

/// Lights up the outline of a slot, in pictures.
pub(super) fn highlight(slot: &Slot, board: &mut Board) {
    for &cell in &slot.cells {
        if let Some(tile) = board.tile(Layer::Things, cell) {
            let glow = edge("slot-glow", slot.piece, slot.handle, cell);
            board.put(Layer::Things, cell, tile.and(glow));
        }
    }
}

/// What a placed piece still needs.
#[derive(Clone, Copy)]
pub(super) enum Finish {
    Done,
    /// Shown by question marks on its handle.
    Rough,
    /// Shown by two nails that stick out.
    Unnailed,
}

/// Draws a piece in its material.
pub(super) fn solid(piece: Piece, handle: Cell, shade: usize, finish: Finish, board: &mut Board) {
    let style = style(piece.kind);
    let tile = Tile::new(style.sprite, [style.texture; 2], Color(0x6b4a38))
        .on(style.shades[shade % SHADES]);
    for cell in piece.cells(handle) {
        let tile = tile.and(edge("piece-edge", piece, handle, cell));
        let marked = |glyph, ascii, mark| {
            Tile { glyph, ascii, color: Color::NIGHT, ..tile }.and(Sprite::new(mark))
        };
        let tile = match finish {
            Finish::Rough if cell == handle => marked("??", "??", "rough"),
            Finish::Unnailed if cell == handle => marked("††", "tt", "unnailed"),
            // A builder often stands on the handle, and hides its mark.
            Finish::Rough => tile.and(Sprite::new("rough").scaled(70)),
            Finish::Unnailed => tile.and(Sprite::new("unnailed")),
            Finish::Done => tile,
        };
        board.put(Layer::Things, cell, tile);
    }
}
