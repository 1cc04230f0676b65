//! Builds Snake's scene: the board, the side panels and the final summary.

use baldosa_core::scene::{
    Actor, Board, Color, Frame, Layer, Panel, Row, Scene, Sprite, Stack, Tile,
};
use baldosa_core::{Cell, Dir, msg};

use crate::consumable::{Consumable, PowerUp};
use crate::event::EventKind;
use crate::ground::Ground;
use crate::pos::{Pos, PosMap, SIZE};
use crate::world::World;

pub(crate) const WALL: Tile = Tile::new("wall", ["██", "##"], Color(0x6c7a96));
const GRASS: Tile = Tile::new("grass", ["· ", ". "], Color(0x3a4a3a));
const LAWNS: [Color; 2] = [Color(0x141c14), Color(0x1a241a)];
const CRASH: Tile = Tile::new("crash", ["XX", "XX"], Color(0xffffff)).on(Color(0xd70000));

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

pub(crate) fn ground(ground: &PosMap<Ground>) -> Board {
    let mut board = Board::new(SIZE, 2, Frame::Wall);
    for cell in SIZE.cells() {
        let shade = (cell.row + cell.col) as usize % 2;
        let lawn = Stack::of(["grass", "grass-2"][shade]);
        let lawn = lawn.extended(cell.is_one_in(17).then_some("daisies"));
        board.put(Layer::Ground, cell, GRASS.on(LAWNS[shade]).with_sprites(lawn));
        match ground[Pos::of(cell)] {
            Ground::Floor => {}
            Ground::Wall => board.put(Layer::Things, cell, WALL),
            Ground::Item(item) => board.put(Layer::Things, cell, item_tile(item)),
        }
    }
    board
}

/// Returns an actor for each segment, from the tapered tail to the head.
fn snake(world: &World) -> Vec<Actor> {
    const TAPER: [u8; 3] = [50, 76, 92];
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

pub(crate) fn of(world: &World) -> Scene {
    let mut board = ground(&world.codes.map(Ground::from_code));
    board.actors = snake(world);
    let mut panels = vec![
        Panel::Rows(vec![
            Row::stat(msg!("snake-length"), world.length()),
            Row::stat(msg!("snake-items-left"), world.items_left),
        ]),
        Panel::Gap,
        Panel::Rows(Consumable::all().map(legend).collect()),
        Panel::Gap,
    ];
    panels.extend(Consumable::all().filter_map(|item| effect(world, item)));
    Scene { board, panels, prompts: Vec::new(), focus: vec![world.head().cell()] }
}

fn legend(item: Consumable) -> Row {
    Row::stat(item.name(), item.points()).with_icon(item_tile(item))
}

fn effect(world: &World, item: Consumable) -> Option<Panel> {
    let power_up = item.power_up()?;
    let left = Some(world.effect_left(power_up)).filter(|&left| left > 0)?;
    let label = match power_up {
        PowerUp::Hamburger => msg!("snake-effect-slow"),
        PowerUp::PaintCan => msg!("snake-effect-double"),
        PowerUp::Swan => msg!("snake-effect-cross"),
    };
    let tile = item_tile(item);
    Some(Panel::Gauge {
        row: Row::stat(label, left).with_icon(tile).into(),
        part: left.into(),
        whole: PowerUp::TICKS.into(),
        color: tile.background?,
    })
}

pub(crate) fn summary(world: &World) -> Vec<Row> {
    let meal = |item: Consumable| {
        let count = Some(world.meals[item as usize]).filter(|&count| count > 0)?;
        let label = msg!("snake-meals", item = item.name(), count = count);
        Some(
            Row::stat(label, i64::from(item.points()) * i64::from(count))
                .with_icon(item_tile(item)),
        )
    };
    let bonus = world.score - world.base_score();
    let crash = world.crash.map(|crash| Row::legend(CRASH, msg!(EventKind::Crashed(crash).id())));
    let paint = (bonus > 0).then(|| Row::stat(msg!("snake-paint-bonus"), bonus));
    crash.into_iter().chain(Consumable::all().filter_map(meal)).chain(paint).collect()
}
