//! Builds Snake's scene, and draws its board.

use baldosa_core::scene::{Actor, Board, Color, Frame, Layer, Scene, Sprite, Stack, Tile};
use baldosa_core::{Cell, Dir, Size};

use crate::consumable::{Consumable, PowerUp};
use crate::ground::Ground;
use crate::panels;
use crate::pos::{Pos, PosMap, SIZE};
use crate::view::View;
use crate::world::World;

pub(crate) const WALL: Tile = Tile::new("wall", ["██", "##"], Color(0x6c7a96));
const GRASS: Tile = Tile::new("grass", ["· ", ". "], Color(0x3a4a3a));
const LAWNS: [Color; 2] = [Color(0x141c14), Color(0x1a241a)];
/// The width of the last segments, from the tail, in percent.
pub(crate) const TAPER: [u8; 3] = [50, 76, 92];
pub(crate) const CRASH: Tile =
    Tile::new("crash", ["XX", "XX"], Color(0xffffff)).on(Color(0xd70000));

pub(crate) fn item_tile(item: Consumable) -> Tile {
    let badge = |sprite, glyphs, color| {
        Tile::new(sprite, glyphs, Color::NIGHT).on(Color(color)).over(Stack::of("halo"))
    };
    match item {
        Consumable::Strawberry => Tile::new("strawberry", ["♥'", "v'"], Color(0xff5f6f)),
        Consumable::Banana => Tile::new("banana", ["))", "))"], Color(0xffe14d)),
        Consumable::Avocado => Tile::new("avocado", ["(●", "(o"], Color(0x6fcf4f)),
        Consumable::Pear => Tile::new("pear", ["&'", "&'"], Color(0xd7f07a)),
        Consumable::Cherry => Tile::new("cherry", ["●●", "oo"], Color(0xff3f8f)),
        Consumable::Hamburger => badge("hamburger", ["≡≡", "HH"], 0xffa53f),
        Consumable::PaintCan => badge("paint-can", ["×2", "x2"], 0xd787ff),
        Consumable::Swan => badge("swan", ["2_", "2_"], 0xf0f4ff),
    }
}

/// How the snake looks after its last power-up.
struct Skin {
    head: &'static str,
    body: &'static str,
    scales: &'static str,
    pattern: &'static str,
    stripes: [u32; 2],
}

impl Skin {
    fn of(skin: Option<PowerUp>) -> Self {
        let ([head, body, scales], pattern, stripes) = match skin {
            None => (["head-plain", "body-plain", "scales-plain"], "()", [0x5fd75f, 0x49b849]),
            Some(PowerUp::Hamburger) => {
                (["head-burger", "body-burger", "scales-burger"], "==", [0xf0a040, 0xc97f2f])
            }
            Some(PowerUp::PaintCan) => {
                (["head-paint", "body-paint", "scales-paint"], "%%", [0xd787ff, 0x5fd7ff])
            }
            Some(PowerUp::Swan) => {
                (["head-swan", "body-swan", "scales-swan"], "~~", [0xffffff, 0xc9d6ea])
            }
        };
        Self { head, body, scales, pattern, stripes }
    }

    fn segment(&self, stripe: u16) -> Tile {
        let stripe = Color(self.stripes[usize::from(stripe % 2)]);
        Tile::new(self.scales, [self.pattern; 2], Color(0x2c4a2c)).on(stripe)
    }

    fn head(&self, world: &World) -> Tile {
        let [glyph, ascii] = match world.heading {
            Dir::Up => ["▲▲", "/\\"],
            Dir::Down => ["▼▼", "\\/"],
            Dir::Left => ["◄:", "<:"],
            _ => [":►", ":>"],
        };
        let sprites = Sprite::new(self.head).toward(world.heading).into();
        match world.crash {
            Some(_) => CRASH.over(sprites),
            None => Tile { glyph, ascii, color: Color::NIGHT, sprites, ..self.segment(0) },
        }
    }
}

/// An empty board.
pub(crate) fn lawn(size: Size) -> Board {
    let mut board = Board::new(size, 2, Frame::Wall);
    for cell in size.cells() {
        let shade = (cell.row + cell.col) as usize % 2;
        let lawn = Stack::of(["grass", "grass-2"][shade]);
        let lawn = lawn.extended(cell.is_one_in(17).then_some("daisies"));
        board.put(Layer::Ground, cell, GRASS.on(LAWNS[shade]).with_sprites(lawn));
    }
    board
}

pub(crate) fn ground(ground: &PosMap<Ground>, wall: Tile) -> Board {
    let mut board = lawn(SIZE);
    for cell in SIZE.cells() {
        match ground[Pos::of(cell)] {
            Ground::Floor => {}
            Ground::Wall => board.put(Layer::Things, cell, wall),
            Ground::Item(item) => board.put(Layer::Things, cell, item_tile(item)),
        }
    }
    board
}

/// Returns an actor for each segment, from the tapered tail to the head.
fn snake(world: &World) -> Vec<Actor> {
    let (skin, cells) = (Skin::of(world.skin), Vec::from_iter(world.body().map(Pos::cell)));
    let segment = |(index, (&cell, id)): (usize, (&Cell, u16))| {
        let Some(&ahead) = cells.get(index + 1) else {
            return Actor::new(0, cell, skin.head(world));
        };
        let width = TAPER.get(index).copied().unwrap_or(100);
        let facing = Dir::STRAIGHT.into_iter().find(|&dir| cell.step(dir) == ahead);
        let scales = Sprite::new(skin.scales).toward(facing.unwrap_or_default()).scaled(width);
        let tether = Stack::of("snake-rim").extended([skin.body]).placed(width, [0; 2]);
        Actor { id: id.into(), cell, tile: skin.segment(id).with_sprites(scales.into()), tether }
    };
    cells.iter().zip((0..world.length()).rev()).enumerate().map(segment).collect()
}

pub(crate) fn of(view: &View<'_>) -> Scene {
    let world = view.world;
    let mut cells = world.codes.map(Ground::from_code);
    world.items().for_each(|(pos, item)| cells[pos] = Ground::Item(item));
    let mut board = ground(&cells, view.wall());
    board.actors = snake(world);
    Scene { board, panels: panels::of(view), prompts: Vec::new(), focus: vec![world.head().cell()] }
}

/// An arrow that shows which way a waiting snake faces.
pub(crate) fn arrow(heading: Dir) -> Tile {
    let glyphs = match heading {
        Dir::Up => ["↑↑", "^^"],
        Dir::Down => ["↓↓", "vv"],
        Dir::Left => ["←←", "<<"],
        _ => ["→→", ">>"],
    };
    let tile = Tile::new("arrow", glyphs, Color::NOTICE);
    tile.with_sprites(Sprite::new("arrow").toward(heading).into())
}
