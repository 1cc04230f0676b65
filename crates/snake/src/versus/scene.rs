//! Draws the board. Each snake has its own colour, pattern and number.

use baldosa_core::scene::{Actor, Board, Color, Layer, Scene, Sprite, Stack, Tile};
use baldosa_core::{Cell, Dir, Grid};

use super::arena::drawing::{START, WALL};
use super::snake::{Cause, Snake};
use super::view::View;
use super::{MAX_SNAKES, panels};
use crate::consumable::Consumable;
use crate::scene::{self as solo, CRASH, TAPER};

pub(super) const HAZARD: Tile = Tile::new("hazard", ["░░", "%%"], Color(0xb06fe0));
pub(super) const START_MARK: Tile = Tile::new("start", ["S ", "S "], Color::NOTICE);
/// More than any snake's length, so that the actors of two snakes never share an id.
const IDS_PER_SNAKE: u32 = 1000;

struct Skin {
    head: &'static str,
    body: &'static str,
    scales: &'static str,
    number: &'static str,
    pattern: &'static str,
    /// The head in a terminal, facing each of the straight directions.
    faces: [[&'static str; 2]; 4],
    color: Color,
}

macro_rules! faces {
    ($number:literal) => {
        [
            [concat!($number, "▲"), concat!($number, "^")],
            [concat!($number, "▼"), concat!($number, "v")],
            [concat!("◄", $number), concat!("<", $number)],
            [concat!($number, "►"), concat!($number, ">")],
        ]
    };
}

/// The colours are those that the page gives each seat's number.
const SKINS: [Skin; MAX_SNAKES] = [
    Skin {
        head: "head-yellow",
        body: "body-yellow",
        scales: "scales-stripes",
        number: "number-1",
        pattern: "==",
        faces: faces!(1),
        color: Color(0xffcb3d),
    },
    Skin {
        head: "head-plain",
        body: "body-plain",
        scales: "scales-plain",
        number: "number-2",
        pattern: "<>",
        faces: faces!(2),
        color: Color(0x5cc4f2),
    },
    Skin {
        head: "head-pink",
        body: "body-pink",
        scales: "scales-spots",
        number: "number-3",
        pattern: "oo",
        faces: faces!(3),
        color: Color(0xf57fb4),
    },
    Skin {
        head: "head-lime",
        body: "body-lime",
        scales: "scales-crosses",
        number: "number-4",
        pattern: "++",
        faces: faces!(4),
        color: Color(0xa5d64c),
    },
];

pub(super) fn color(seat: usize) -> Color {
    SKINS[seat].color
}

/// The number stays upright, on the back of the head.
pub(super) fn head(seat: usize, heading: Dir) -> Tile {
    let (skin, back) = (&SKINS[seat], heading.opposite().offset());
    let number = Sprite::new(skin.number).shifted([back.col, back.row].map(|side| 17 * side as i8));
    let sprites = Stack::from(Sprite::new(skin.head).toward(heading)).and(number);
    Tile::new(skin.head, skin.faces[heading as usize], Color::NIGHT)
        .on(skin.color)
        .with_sprites(sprites)
}

pub(super) fn food() -> Tile {
    solo::item_tile(Consumable::Strawberry)
}

/// Draws the symbols of a level's text, for diagnostics and the editor.
pub(super) fn sketch(symbols: &Grid<char>) -> Board {
    let mut board = solo::lawn(symbols.size());
    for (cell, &symbol) in symbols.iter() {
        match symbol {
            WALL => board.put(Layer::Things, cell, solo::WALL),
            START => board.put(Layer::Things, cell, START_MARK),
            _ => {}
        }
    }
    board
}

pub(super) fn of(view: &View<'_>) -> Scene {
    let (arena, position) = (view.arena(), view.position);
    let mut board = solo::lawn(arena.size);
    for cell in position.hazards.cells() {
        let lawn = board.tile(Layer::Ground, cell).map_or(Stack::EMPTY, |lawn| lawn.sprites);
        board.put(Layer::Ground, cell, HAZARD.on(Color(0x2a1238)).over(lawn));
    }
    let walls = arena.size.cells().filter(|&cell| !arena.floor.contains(cell));
    walls.for_each(|cell| board.put(Layer::Things, cell, solo::WALL));
    position.food.cells().for_each(|cell| board.put(Layer::Things, cell, food()));

    // A snake is shown on the turn of its death, in front, so that its crash can be seen.
    let snakes = position.snakes.iter().enumerate();
    let has_just_died =
        |(_, snake): &(_, &Snake)| snake.death.is_some_and(|it| it.turn == position.turn);
    for (seat, snake) in position.living().chain(snakes.filter(has_just_died)) {
        board.actors.extend(actors(seat, snake));
    }
    let focus = position.snakes.iter().map(Snake::last_cell_on_floor).collect();
    Scene { board, panels: panels::of(view), prompts: vec![panels::news(view)], focus }
}

/// Returns an actor for each cell of a snake, from its tapered tail to its head.
fn actors(seat: usize, snake: &Snake) -> Vec<Actor> {
    let (skin, first_id) = (&SKINS[seat], IDS_PER_SNAKE * seat as u32);
    let is_in_wall = snake.death.is_some_and(|death| death.cause == Cause::Wall);
    let mut cells = Vec::from_iter(snake.body.iter().copied().skip(is_in_wall.into()));
    cells.dedup();
    let actor = |(index, &cell): (usize, &Cell)| {
        let id = first_id + index as u32;
        let Some(ahead) = index.checked_sub(1).map(|ahead| cells[ahead]) else {
            let head = head(seat, snake.heading);
            let crash =
                || CRASH.with_sprites(head.sprites.extended(CRASH.sprites.placed(60, [0; 2])));
            return Actor::new(id, cell, if snake.is_alive() { head } else { crash() });
        };
        let width = TAPER.get(cells.len() - 1 - index).copied().unwrap_or(100);
        let facing = Dir::STRAIGHT.into_iter().find(|&dir| cell.step(dir) == ahead);
        let scales = Sprite::new(skin.scales).toward(facing.unwrap_or_default()).scaled(width);
        let tile = Tile::new(skin.scales, [skin.pattern; 2], Color(0x3a3a3a)).on(skin.color);
        let tether = Stack::of("snake-rim").extended([skin.body]).placed(width, [0; 2]);
        Actor { id, cell, tile: tile.with_sprites(scales.into()), tether }
    };
    cells.iter().enumerate().rev().map(actor).collect()
}
