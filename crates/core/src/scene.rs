//! What a game shows, as plain data that any front end can draw.

pub use crate::sprite::{Sprite, Stack};
use crate::{Cell, Grid, Message, Size};

/// A colour as `0xRRGGBB`, chosen for a dark background.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Color(pub u32);

impl Color {
    pub const TEXT: Self = Self(0xe4e4e4);
    pub const FAINT: Self = Self(0x949494);
    pub const GOOD: Self = Self(0x87d75f);
    pub const NOTICE: Self = Self(0xffd75f);
    pub const BAD: Self = Self(0xff5f5f);
    pub const NIGHT: Self = Self(0x121212);
}

/// The look of one thing on one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tile {
    pub color: Color,
    /// `None` lets the layer below show through.
    pub background: Option<Color>,
    /// As many single-width characters as the board's cells are wide.
    pub glyph: &'static str,
    /// The same in pure ASCII.
    pub ascii: &'static str,
    pub sprites: Stack,
}

impl Tile {
    pub const fn new(sprite: &'static str, glyphs: [&'static str; 2], color: Color) -> Self {
        let [glyph, ascii] = glyphs;
        Self { color, background: None, glyph, ascii, sprites: Stack::of(sprite) }
    }

    /// Replaces the sprites, and keeps the glyphs.
    pub const fn with_sprites(self, sprites: Stack) -> Self {
        Self { sprites, ..self }
    }

    /// Adds a sprite on top.
    pub const fn and(self, sprite: Sprite) -> Self {
        self.with_sprites(self.sprites.and(sprite))
    }

    /// Adds sprites underneath.
    pub fn over(self, sprites: Stack) -> Self {
        self.with_sprites(sprites.extended(self.sprites))
    }

    pub const fn on(self, background: Color) -> Self {
        Self { background: Some(background), ..self }
    }
}

/// The layers of a board, from the bottom. Actors stand above them all.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layer {
    Ground,
    Things,
    /// Previews, warnings and targets.
    Marks,
}

/// Something that moves. Its id stays the same, so that a front end can animate it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Actor {
    pub id: u32,
    pub cell: Cell,
    pub tile: Tile,
    /// Sprites repeated along the line to the next actor, under all actors, to draw one long body.
    pub tether: Stack,
}

impl Actor {
    pub const fn new(id: u32, cell: Cell, tile: Tile) -> Self {
        Self { id, cell, tile, tether: Stack::EMPTY }
    }
}

/// The border that a board asks for. In pictures it is the sprites `frame` and `frame-corner`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Frame {
    None,
    Wall,
    /// `+`, `-` and `|`, so that the printed board is itself a level file.
    Plain,
}

/// Something that the players have built, which moves as one for a moment when they win.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Figure {
    /// The cells whose [`Layer::Things`] it is made of.
    pub cells: Vec<Cell>,
    /// One of [`Self::MOTIONS`].
    pub motion: &'static str,
}

impl Figure {
    pub const MOTIONS: [&str; 9] =
        ["hop", "sail", "drive", "walk", "fly", "spin", "sway", "swing", "grow"];

    pub fn new(cells: Vec<Cell>, motion: &'static str) -> Self {
        Self { cells, motion }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    /// Characters to a cell, in a terminal.
    pub cell_width: usize,
    pub frame: Frame,
    /// Later ones stand in front.
    pub actors: Vec<Actor>,
    /// Places that a view which scrolls should point to while they are out of sight. The id of
    /// each is the seat that it is for.
    pub pointers: Vec<Actor>,
    pub figures: Vec<Figure>,
    palette: Vec<Tile>,
    /// For each cell and layer, an index into the palette plus 1, or 0 for nothing.
    layers: Grid<[u16; 3]>,
}

impl Board {
    pub fn new(size: Size, cell_width: usize, frame: Frame) -> Self {
        let layers = Grid::filled(size, [0; 3]);
        let (actors, pointers, figures, palette) = Default::default();
        Self { cell_width, frame, actors, pointers, figures, palette, layers }
    }

    pub fn size(&self) -> Size {
        self.layers.size()
    }

    /// Sets a tile. A cell off the board is ignored.
    pub fn put(&mut self, layer: Layer, cell: Cell, tile: Tile) {
        if self.size().contains(cell) {
            let index = self.palette.iter().position(|known| *known == tile).unwrap_or_else(|| {
                self.palette.push(tile);
                self.palette.len() - 1
            });
            self.layers[cell][layer as usize] = index as u16 + 1;
        }
    }

    pub fn tile(&self, layer: Layer, cell: Cell) -> Option<Tile> {
        let index = self.layers[cell][layer as usize].checked_sub(1)?;
        Some(self.palette[usize::from(index)])
    }

    /// The tiles of a cell, from the bottom, without actors.
    pub fn tiles(&self, cell: Cell) -> impl Iterator<Item = Tile> {
        let indices = self.layers[cell].into_iter().filter(|&index| index > 0);
        indices.map(|index| self.palette[usize::from(index) - 1])
    }

    /// The sprites of a cell, from the bottom, including actors.
    pub fn sprites(&self, cell: Cell) -> impl Iterator<Item = Sprite> {
        let actors = self.actors.iter().filter(move |actor| actor.cell == cell);
        self.tiles(cell).chain(actors.map(|actor| actor.tile)).flat_map(|tile| tile.sprites)
    }

    /// The distinct tiles on the board.
    pub fn palette(&self) -> &[Tile] {
        &self.palette
    }

    /// For each layer of a cell, an index into the palette plus 1, or 0 for nothing.
    pub fn palette_indices(&self, cell: Cell) -> [u16; 3] {
        self.layers[cell]
    }
}

/// A labelled value, or a line of a legend.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row {
    pub icon: Option<Tile>,
    pub label: Message,
    pub value: Option<Message>,
}

impl Row {
    pub fn stat(label: Message, value: impl Into<Message>) -> Self {
        Self { icon: None, label, value: Some(value.into()) }
    }

    pub fn legend(icon: Tile, label: Message) -> Self {
        Self { icon: Some(icon), label, value: None }
    }

    pub fn note(label: Message) -> Self {
        Self { icon: None, label, value: None }
    }

    pub fn with_icon(self, icon: Tile) -> Self {
        Self { icon: Some(icon), ..self }
    }
}

/// A block beside the board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Panel {
    Rows(Vec<Row>),
    /// A row with a bar that is `part` of `whole` full.
    Gauge {
        row: Box<Row>,
        part: u32,
        whole: u32,
        color: Color,
    },
    /// A value that is charted over time, on screens that have room.
    Trend {
        label: Message,
        value: u64,
    },
    /// Small captioned boards, side by side where they fit.
    Pictures(Vec<(Message, Board)>),
    Gap,
}

/// A hint, shown after the keys of the controls that it mentions.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Prompt {
    /// The seat that it is for, whose keys are shown; `None` is everyone.
    pub seat: Option<usize>,
    pub controls: &'static [&'static str],
    pub text: Message,
    pub color: Color,
}

impl Prompt {
    pub fn new(text: Message, color: Color) -> Self {
        Self { seat: None, controls: &[], text, color }
    }

    pub fn keys(self, seat: usize, controls: &'static [&'static str]) -> Self {
        Self { seat: Some(seat), controls, ..self }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scene {
    pub board: Board,
    /// The most important first: a small screen leaves out the last.
    pub panels: Vec<Panel>,
    pub prompts: Vec<Prompt>,
    /// The cell of each seat, which a scrolling view keeps in sight.
    pub focus: Vec<Cell>,
}
