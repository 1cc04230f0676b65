//! Renders a drawing as pixels, using a game's SVG art.

use std::collections::HashMap;
use std::io;

use baldosa_core::scene::{Board, Sprite};
use baldosa_core::{Cell, Size};
use resvg::tiny_skia::{Color, Pixmap, PixmapPaint, Transform};
use resvg::usvg::{Node, Options, Tree};

use crate::drawing::Drawing;

/// The side of a cell in SVG units.
const UNITS: f32 = 64.0;
const TETHER_STEPS: u8 = 6;
const PNG_CELL: u16 = 48;
const MAX_PNG_SIDE: u16 = 4096;
const SMALL_PNG_SIDE: u16 = 420;
const CAMERA_CELL: u16 = 32;
const BACKGROUND: [u8; 3] = [0x1d, 0x1a, 0x2b];

/// Renders a board as a PNG file. A large board gets smaller cells.
pub fn png(art: &'static [&'static str], board: &Board) -> io::Result<Vec<u8>> {
    png_within(MAX_PNG_SIDE, art, board)
}

/// Like [`png`], for a picture inside a report.
pub fn small_png(art: &'static [&'static str], board: &Board) -> io::Result<Vec<u8>> {
    png_within(SMALL_PNG_SIDE, art, board)
}

fn png_within(side: u16, art: &[&str], board: &Board) -> io::Result<Vec<u8>> {
    let drawing = Drawing::whole(board);
    let mut renderer = Renderer::fitting(art, drawing.cells.size(), PNG_CELL, side);
    renderer.render(&drawing).encode_png().map_err(io::Error::other)
}

/// Renders boards as images of one fixed size, padding those smaller than the largest board.
pub struct RgbRenderer {
    renderer: Renderer,
    largest: Size,
}

impl RgbRenderer {
    pub fn new(art: &[&str], largest: Size) -> Self {
        Self { renderer: Renderer::fitting(art, largest, CAMERA_CELL, MAX_PNG_SIDE / 2), largest }
    }

    /// Returns the image's height, its width, and three bytes for each pixel.
    pub fn rgb(&mut self, board: &Board) -> (usize, usize, Vec<u8>) {
        let (image, cell) =
            (self.renderer.render(&Drawing::whole(board)), self.renderer.cell as usize);
        let padding = |largest: i16, side: i16| (largest - side).max(0) as usize * cell;
        let width = image.width() as usize + padding(self.largest.cols, board.size().cols);
        let height = image.height() as usize + padding(self.largest.rows, board.size().rows);
        let mut pixels = vec![BACKGROUND; width * height];
        for (row, source_row) in
            pixels.chunks_mut(width).zip(image.pixels().chunks(image.width() as usize))
        {
            for (pixel, source) in row.iter_mut().zip(source_row) {
                *pixel = [source.red(), source.green(), source.blue()];
            }
        }
        (height, width, pixels.into_flattened())
    }
}

pub(crate) struct Renderer {
    sheets: Vec<Tree>,
    /// A cell's side in pixels. It is even, so that a frame can be cut in half.
    cell: i32,
    /// A cache of rasterised sprites, each with its offset from the corner of its cell.
    cache: HashMap<Sprite, Option<(Pixmap, [i32; 2])>>,
}

impl Renderer {
    /// Makes a renderer with cells of up to `cell` pixels, shrunk so that no side of the image
    /// exceeds `max_side` pixels.
    pub(crate) fn fitting(art: &[&str], size: Size, cell: u16, max_side: u16) -> Self {
        let parse = |sheet: &&str| {
            Tree::from_str(sheet, &Options::default(), &Default::default()).expect("valid art")
        };
        let max_cell = i32::from(max_side) / i32::from(size.rows.max(size.cols).max(1));
        let cell = (max_cell.min(cell.into()) & !1).max(2);
        Self { sheets: art.iter().map(parse).collect(), cell, cache: HashMap::new() }
    }

    pub(crate) fn render(&mut self, drawing: &Drawing) -> Pixmap {
        let (size, cell) = (drawing.cells.size(), self.cell);
        let trim = if drawing.is_trimmed { cell / 2 } else { 0 };
        let [width, height] = [size.cols, size.rows].map(|side| i32::from(side) * cell - 2 * trim);
        let mut canvas =
            Pixmap::new(width.max(1) as u32, height.max(1) as u32).expect("the size is bounded");
        canvas.fill(Color::from_rgba8(BACKGROUND[0], BACKGROUND[1], BACKGROUND[2], 0xff));
        let origin = |at: Cell| [at.col, at.row].map(|n| i32::from(n) * cell - trim);

        // All the floor is drawn first, because a sprite on top of it may overlap the next cell.
        for (layer, depths) in
            [(0, 0..1), (0, 1..usize::MAX), (1, 0..usize::MAX), (2, 0..usize::MAX)]
        {
            for (at, indices) in drawing.cells.iter() {
                let stack = drawing.stacks[usize::from(indices[layer])];
                for sprite in stack.into_iter().take(depths.end).skip(depths.start) {
                    self.blit(&mut canvas, sprite, origin(at));
                }
            }
        }
        let depth = drawing.actors.iter().map(|actor| actor.tether.into_iter().count()).max();
        for layer in 0..depth.unwrap_or(0) {
            for [actor, next] in drawing.actors.array_windows() {
                let Some(sprite) = actor.tether.into_iter().nth(layer) else { continue };
                let scale = next.tether.into_iter().nth(layer).unwrap_or(sprite).percent;
                let [from, to] = [actor, next].map(|actor| origin(actor.cell - drawing.corner));
                for step in 0..=TETHER_STEPS {
                    let lerp = |from: i32, to: i32| {
                        from + (to - from) * i32::from(step) / i32::from(TETHER_STEPS)
                    };
                    let sprite = sprite.scaled(lerp(sprite.percent.into(), scale.into()) as u8);
                    self.blit(&mut canvas, sprite, [lerp(from[0], to[0]), lerp(from[1], to[1])]);
                }
            }
        }
        for actor in &drawing.actors {
            for sprite in actor.tile.sprites {
                self.blit(&mut canvas, sprite, origin(actor.cell - drawing.corner));
            }
        }
        canvas
    }

    fn blit(&mut self, canvas: &mut Pixmap, sprite: Sprite, [x, y]: [i32; 2]) {
        for quarters in (0..4).filter(|quarters| sprite.turns >> quarters & 1 == 1) {
            let sprite = sprite.turned(quarters);
            let cached = self.cache.entry(sprite).or_insert_with(|| {
                let node = self.sheets.iter().find_map(|sheet| sheet.node_by_id(sprite.name))?;
                rasterise(node, sprite_transform(sprite, quarters, self.cell))
            });
            if let Some((pixels, [left, top])) = cached {
                let (paint, identity) = (PixmapPaint::default(), Transform::identity());
                canvas.draw_pixmap(x + *left, y + *top, pixels.as_ref(), &paint, identity, None);
            }
        }
    }
}

/// Returns a sprite's transform from SVG units to pixels, with the cell's corner at the origin.
fn sprite_transform(sprite: Sprite, quarters: u8, cell: i32) -> Transform {
    let (zoom, scale, middle) =
        (cell as f32 / UNITS, f32::from(sprite.percent) / 100.0, UNITS / 2.0);
    let [right, down] = sprite.shift.map(f32::from);
    Transform::from_scale(zoom, zoom)
        .pre_translate(middle + right, middle + down)
        .pre_rotate(90.0 * f32::from(quarters))
        .pre_scale(if sprite.mirrored { -scale } else { scale }, scale)
        .pre_translate(-middle, -middle)
}

fn rasterise(node: &Node, transform: Transform) -> Option<(Pixmap, [i32; 2])> {
    let bounds = node.abs_layer_bounding_box()?;
    let area = bounds.to_rect().transform(transform)?.round_out()?;
    let mut pixels = Pixmap::new(area.width(), area.height())?;
    // resvg moves a node's bounds to the origin, which is undone here.
    let transform = transform
        .post_translate(-area.x() as f32, -area.y() as f32)
        .pre_translate(bounds.x(), bounds.y());
    resvg::render_node(node, transform, &mut pixels.as_mut())?;
    Some((pixels, [area.x(), area.y()]))
}

#[cfg(test)]
mod tests {
    use baldosa_core::scene::{Actor, Frame, Layer, Stack, Tile};

    use super::*;

    const ART: &[&str] = &[r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 64 64">
        <g id="tab"><rect width="32" height="32" fill="#fff"/></g>
        <g id="dot"><rect x="16" y="16" width="32" height="32" fill="#fff"/></g>
    </svg>"##];

    fn tile(sprites: Stack) -> Tile {
        Tile::new("", ["  "; 2], baldosa_core::scene::Color::TEXT).with_sprites(sprites)
    }

    fn pixels(board: &Board, cell: u16) -> Vec<String> {
        let canvas = Renderer::fitting(ART, board.size(), cell, 99).render(&Drawing::whole(board));
        let rows = canvas.pixels().chunks(canvas.width() as usize);
        rows.map(|row| row.iter().map(|p| if p.red() > 200 { '#' } else { '.' }).collect())
            .collect()
    }

    #[test]
    fn a_sprite_is_mirrored_and_then_turned() {
        let mut board = Board::new(Size::new(1, 4), 2, Frame::None);
        let tab = Sprite::new("tab");
        let all = [tab, tab.turned(1), tab.mirrored(true).turned(1), tab.shifted([0, 32])];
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
