//! How the builders look.

use baldosa_core::scene::{Board, Color, Layer, Sprite, Stack, Tile};
use baldosa_core::{Cell, Dir};

use super::pieces;
use crate::builder::{Builder, Hands};
use crate::world::KnownWorld;

const HATS: [Color; 4] = [Color(0xffd700), Color(0x5fd7ff), Color(0xff87d7), Color(0x87ff87)];

/// A builder is drawn as their seat's number and an arrow, which is solid when their hands are
/// full.
pub(super) fn tile(seat: usize, builder: &Builder) -> Tile {
    macro_rules! glyphs {
        ($($seat:literal)*) => {[$([
            [concat!($seat, "↑"), concat!($seat, "↓"), concat!("←", $seat), concat!($seat, "→")],
            [concat!($seat, "▲"), concat!($seat, "▼"), concat!("◄", $seat), concat!($seat, "►")],
            [concat!($seat, "^"), concat!($seat, "v"), concat!("<", $seat), concat!($seat, ">")],
            [concat!($seat, "A"), concat!($seat, "V"), concat!("{", $seat), concat!($seat, "}")],
        ]),*]};
    }
    const GLYPHS: [[[&str; 4]; 4]; 4] = glyphs!(1 2 3 4);
    let is_loaded = usize::from(builder.hands != Hands::Empty);
    let glyphs = [is_loaded, is_loaded + 2].map(|set| GLYPHS[seat][set][builder.facing as usize]);
    Tile::new("", glyphs, Color::NIGHT).on(HATS[seat]).with_sprites(beaver(seat, builder))
}

/// In pictures a builder is a beaver in a numbered hat, on a ring that points the way they face.
fn beaver(seat: usize, &Builder { facing, hands, .. }: &Builder) -> Stack {
    let (bodies, paws) = match facing {
        Dir::Up => (["beaver-up", "beaver-up-laden"], [26, -6]),
        Dir::Down => (["beaver-down", "beaver-down-laden"], [0, 26]),
        Dir::Left => (["beaver-side", "beaver-side-laden"], [-30, 18]),
        _ => (["beaver-side", "beaver-side-laden"], [30, 18]),
    };
    let load = match hands {
        Hands::Wielding(tool, _) => tool.sprite().into(),
        Hands::Fading(_) => Stack::of("fading"),
        _ => hands.piece().map_or(Stack::EMPTY, pieces::miniature),
    };
    let body = Sprite::new(bodies[usize::from(hands != Hands::Empty)]);
    Stack::from(Sprite::new(["ring-1", "ring-2", "ring-3", "ring-4"][seat]).toward(facing))
        .and(body.mirrored(facing == Dir::Left))
        .extended([["hat-1", "hat-2", "hat-3", "hat-4"][seat]])
        .extended(load.placed(if hands.piece().is_some() { 86 } else { 62 }, paws))
        .extended((hands.is_gripping() || hands.is_carrying_heavy()).then_some("strain"))
}

pub(super) fn draw_calls(world: &KnownWorld<'_>, board: &mut Board) {
    for (builder, hat) in world.crew.iter().zip(HATS) {
        let Some(call) = builder.call else { continue };
        let marker = Tile::new("call", ["!?"; 2], hat).on(Color::NIGHT);
        let spots = [call.cell, call.cell + Cell::new(-1, 0), call.cell + Cell::new(1, 0)];
        let is_free = |&cell: &Cell| !world.is_occupied(cell) && !world.map.at(cell).is_fixture();
        board.put(Layer::Marks, spots.into_iter().find(is_free).unwrap_or(call.cell), marker);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::piece::{Material, Orientation, Piece, PieceKind, Shape};

    #[test]
    fn a_beaver_shows_every_trait_of_its_load_at_once() {
        let (shape, material) = (Shape::S, Material::Metal);
        let kind =
            PieceKind { shape, material, large: true, heavy: true, fragile: true, key: true };
        let hands = Hands::Leading(Piece { kind, orientation: Orientation::default() }, 1);
        let builder = Builder { hands, facing: Dir::Left, ..Builder::at(Cell::default()) };
        let names = Vec::from_iter(beaver(2, &builder).into_iter().map(|sprite| sprite.name));
        assert_eq!(
            names.join(" "),
            "ring-3 beaver-side-laden hat-3 metal-s-large heavy key fragile strain"
        );
    }
}
