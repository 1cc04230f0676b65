//! Paints a drawing as pixels, from a game's SVG art.

use std::collections::HashMap;
use std::io;

use baldosa_core::scene::{Board, Sprite};
use baldosa_core::{Cell, Size};
use resvg::tiny_skia::{Color, Pixmap, PixmapPaint, Transform};
use resvg::usvg::{Node, Options, Tree};

use crate::drawing::Drawing;

/// A cell's side in the art's own units.
const UNITS: f32 = 64.0;
const STAMPS_A_CELL: u8 = 6;
const PNG_CELL: u16 = 48;
const LONGEST_PNG: u16 = 4096;
const CAMERA_CELL: u16 = 32;
const NIGHT: [u8; 3] = [0x1d, 0x1a, 0x2b];

/// A board as a PNG file, with smaller cells if it is large.
pub fn png(art: &'static [&'static str], board: &Board) -> io::Result<Vec<u8>> {
    let drawing = Drawing::whole(board);
    let mut easel = Easel::fitting(art, drawing.cells.size(), PNG_CELL, LONGEST_PNG);
    easel.paint(&drawing).encode_png().map_err(io::Error::other)
}

/// Takes pictures all of one size, of boards up to some size.
pub struct Camera {
    easel: Easel,
    largest: Size,
}

impl Camera {
    pub fn new(art: &[&str], largest: Size) -> Self {
        Self { easel: Easel::fitting(art, largest, CAMERA_CELL, LONGEST_PNG / 2), largest }
    }

    /// The height, the width, and three bytes for each pixel.
    pub fn rgb(&mut self, board: &Board) -> (usize, usize, Vec<u8>) {
        let (picture, cell) = (self.easel.paint(&Drawing::whole(board)), self.easel.cell as usize);
        let spare = |largest: i16, own: i16| (largest - own).max(0) as usize * cell;
        let width = picture.width() as usize + spare(self.largest.cols, board.size().cols);
        let height = picture.height() as usize + spare(self.largest.rows, board.size().rows);
        let mut pixels = vec![NIGHT; width * height];
        for (row, own) in
            pixels.chunks_mut(width).zip(picture.pixels().chunks(picture.width() as usize))
        {
            for (pixel, own) in row.iter_mut().zip(own) {
                *pixel = [own.red(), own.green(), own.blue()];
            }
        }
        (height, width, pixels.into_flattened())
    }
}

pub(crate) struct Easel {
    sheets: Vec<Tree>,
    /// A cell's side in pixels. It is even, so that a frame can be cut in half.
    cell: i32,
    /// Each sprite as it has been laid, with its offset from the corner of its cell.
    stamps: HashMap<Sprite, Option<(Pixmap, [i32; 2])>>,
}

impl Easel {
    /// With cells of `cell` pixels, or fewer, so that no side of `size` exceeds `longest`.
    pub(crate) fn fitting(art: &[&str], size: Size, cell: u16, longest: u16) -> Self {
        let parse = |sheet: &&str| {
            Tree::from_str(sheet, &Options::default(), &Default::default()).expect("valid art")
        };
        let room = i32::from(longest) / i32::from(size.rows.max(size.cols).max(1));
        let cell = (room.min(cell.into()) & !1).max(2);
        Self { sheets: art.iter().map(parse).collect(), cell, stamps: HashMap::new() }
    }

    pub(crate) fn paint(&mut self, drawing: &Drawing) -> Pixmap {
        let (size, cell) = (drawing.cells.size(), self.cell);
        let trim = if drawing.is_trimmed { cell / 2 } else { 0 };
        let [width, height] = [size.cols, size.rows].map(|side| i32::from(side) * cell - 2 * trim);
        let mut canvas =
            Pixmap::new(width.max(1) as u32, height.max(1) as u32).expect("the size is bounded");
        canvas.fill(Color::from_rgba8(NIGHT[0], NIGHT[1], NIGHT[2], 0xff));
        let place = |at: Cell| [at.col, at.row].map(|n| i32::from(n) * cell - trim);

        // The floor is laid first, as what stands on it may reach into the next cell.
        for (layer, depths) in
            [(0, 0..1), (0, 1..usize::MAX), (1, 0..usize::MAX), (2, 0..usize::MAX)]
        {
            for (at, places) in drawing.cells.iter() {
                let stack = drawing.stacks[usize::from(places[layer])];
                for sprite in stack.into_iter().take(depths.end).skip(depths.start) {
                    self.stamp(&mut canvas, sprite, place(at));
                }
            }
        }
        let depth = drawing.actors.iter().map(|actor| actor.tether.into_iter().count()).max();
        for layer in 0..depth.unwrap_or(0) {
            for [own, next] in drawing.actors.array_windows() {
                let Some(sprite) = own.tether.into_iter().nth(layer) else { continue };
                let girth = next.tether.into_iter().nth(layer).unwrap_or(sprite).percent;
                let [from, to] = [own, next].map(|actor| place(actor.cell - drawing.corner));
                for step in 0..=STAMPS_A_CELL {
                    let along = |from: i32, to: i32| {
                        from + (to - from) * i32::from(step) / i32::from(STAMPS_A_CELL)
                    };
                    let sprite = sprite.scaled(along(sprite.percent.into(), girth.into()) as u8);
                    self.stamp(&mut canvas, sprite, [along(from[0], to[0]), along(from[1], to[1])]);
                }
            }
        }
        for actor in &drawing.actors {
            for sprite in actor.tile.sprites {
                self.stamp(&mut canvas, sprite, place(actor.cell - drawing.corner));
            }
        }
        canvas
    }

    fn stamp(&mut self, canvas: &mut Pixmap, sprite: Sprite, [x, y]: [i32; 2]) {
        for quarters in (0..4).filter(|quarters| sprite.turns >> quarters & 1 == 1) {
            let sprite = sprite.turned(quarters);
            let stamp = self.stamps.entry(sprite).or_insert_with(|| {
                let node = self.sheets.iter().find_map(|sheet| sheet.node_by_id(sprite.name))?;
                rasterise(node, laying(sprite, quarters, self.cell))
            });
            if let Some((pixels, [left, top])) = stamp {
                let (paint, as_is) = (PixmapPaint::default(), Transform::identity());
                canvas.draw_pixmap(x + *left, y + *top, pixels.as_ref(), &paint, as_is, None);
            }
        }
    }
}

/// From the art's units to pixels, with the cell's corner at the origin.
fn laying(sprite: Sprite, quarters: u8, cell: i32) -> Transform {
    let (zoom, scale, middle) =
        (cell as f32 / UNITS, f32::from(sprite.percent) / 100.0, UNITS / 2.0);
    let [right, down] = sprite.shift.map(f32::from);
    Transform::from_scale(zoom, zoom)
        .pre_translate(middle + right, middle + down)
        .pre_rotate(90.0 * f32::from(quarters))
        .pre_scale(if sprite.mirrored { -scale } else { scale }, scale)
        .pre_translate(-middle, -middle)
}

fn rasterise(node: &Node, laying: Transform) -> Option<(Pixmap, [i32; 2])> {
    let bounds = node.abs_layer_bounding_box()?;
    let area = bounds.to_rect().transform(laying)?.round_out()?;
    let mut pixels = Pixmap::new(area.width(), area.height())?;
    // resvg moves a node's bounds to the origin, which is undone here.
    let laying = laying
        .post_translate(-area.x() as f32, -area.y() as f32)
        .pre_translate(bounds.x(), bounds.y());
    resvg::render_node(node, laying, &mut pixels.as_mut())?;
    Some((pixels, [area.x(), area.y()]))
}

#[cfg(test)]
mod tests {
    use baldosa_core::scene::{Actor, Frame, Layer, Stack, Tile};

    use super::*;

    const ART: &[&str] = &[r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 64 64">
        <g id="nook"><rect width="32" height="32" fill="#fff"/></g>
        <g id="dot"><rect x="16" y="16" width="32" height="32" fill="#fff"/></g>
    </svg>"##];

    fn tile(sprites: Stack) -> Tile {
        Tile::new("", ["  "; 2], baldosa_core::scene::Color::TEXT).with_sprites(sprites)
    }

    fn pixels(board: &Board, cell: u16) -> Vec<String> {
        let canvas = Easel::fitting(ART, board.size(), cell, 99).paint(&Drawing::whole(board));
        let rows = canvas.pixels().chunks(canvas.width() as usize);
        rows.map(|row| row.iter().map(|p| if p.red() > 200 { '#' } else { '.' }).collect())
            .collect()
    }

    #[test]
    fn a_sprite_is_mirrored_and_then_turned() {
        let mut board = Board::new(Size::new(1, 4), 2, Frame::None);
        let nook = Sprite::new("nook");
        let all = [nook, nook.turned(1), nook.mirrored(true).turned(1), nook.shifted([0, 32])];
        for (cell, sprite) in board.size().cells().zip(all) {
            board.put(Layer::Things, cell, tile(sprite.into()));
        }
        assert_eq!(pixels(&board, 2), ["#..#....", ".....##."]);
    }

    #[test]
    fn a_tether_joins_an_actor_to_the_next() {
        let mut board = Board::new(Size::new(1, 3), 2, Frame::None);
        let actor = |col| Actor::new(0, Cell::new(0, col), tile(Stack::of("dot")));
        board.actors = vec![Actor { tether: Stack::of("dot"), ..actor(0) }, actor(1), actor(2)];
        assert_eq!(pixels(&board, 4)[1], ".######..##.");
    }
}
