//! How Workshop looks: the floor, the crew and the panels.

mod crew;
mod panels;
mod pieces;
mod pointers;

use baldosa_core::scene::{Actor, Board, Color, Figure, Frame, Layer, Scene, Sprite, Stack, Tile};

use crate::builder::Builder;
use crate::level::Level;
use crate::map::Ground;
use crate::piece::{Piece, Placed};
use crate::state::State;
use crate::view::{Memory, View};
use crate::world::KnownWorld;
pub(crate) use panels::{piece_alone, trophy};
use pieces::Finish;
pub(crate) use pieces::{miniature, rack};
pub(crate) use pointers::pointers;

const CELL_WIDTH: usize = 2;
const FIRST_FLIGHT_ACTOR: u32 = 10;

/// Draws the level before anyone has moved, fully lit and with every start and slot marked.
pub(crate) fn floor_plan(level: &Level) -> Board {
    let revealed = level.info.slots.len();
    let state = State { clock_offset: 0, revealed, ..State::new(level, level.map.starts.len(), 0) };
    board(&KnownWorld::full(level, &state))
}

/// A scene shows only what is visible now, so players must remember the rest.
pub(crate) fn of(view: &View<'_>) -> Scene {
    let memory = &mut Memory::default();
    let world = &view.world(memory);
    let mut board = board(world);
    if view.is_won() {
        board.figures = figures(world);
    }
    Scene {
        board,
        panels: panels::all(view, world),
        prompts: Vec::from_iter(panels::prompt(view, world)),
        focus: world.crew.iter().map(|builder| builder.cell).collect(),
    }
}

/// The pieces on each site.
fn figures(world: &KnownWorld<'_>) -> Vec<Figure> {
    let figures = world.info.structures.iter().map(|structure| {
        let cells = world.placed.iter().flat_map(Placed::cells);
        let on_site = cells.filter(|&cell| world.map.at(cell) == Ground::Site(structure.site));
        Figure::new(on_site.collect(), structure.motion)
    });
    figures.collect()
}

fn ground(world: &KnownWorld<'_>) -> Board {
    let mut board = Board::new(world.map.size(), CELL_WIDTH, Frame::None);
    let (map, theme) = (world.map, world.info.theme);
    for cell in map.size().cells() {
        let (ground, plain) = (map.at(cell), theme.tile(map, cell));
        let tile = match ground {
            Ground::Rack(rack) => {
                pieces::rack(world.info.racks[usize::from(rack)].piece.kind).over(plain.sprites)
            }
            Ground::HazardFloor(spot) | Ground::HazardSolid(spot) => {
                let look = world.hazard_tile(spot).over(plain.sprites);
                Tile { background: look.background.or(plain.background), ..look }
            }
            _ => plain,
        };
        // Cells beside the dark are dimmed, except fixtures, which players need to read.
        let fades = |dir| {
            ground != Ground::Unseen
                && !ground.is_fixture()
                && map.at(cell.step(dir)) == Ground::Unseen
        };
        board.put(Layer::Ground, cell, tile.and(Sprite::new("dusk").on_sides(fades)));
    }
    board
}

fn draw_structures(world: &KnownWorld<'_>, board: &mut Board) {
    let (info, shades) = (world.info, pieces::shades(&world.info.slots));
    for (slot, &shade) in world.slots.iter().zip(&shades).filter(|_| info.outline) {
        pieces::outline(slot.piece, slot.handle, shade, board);
    }
    for (index, placed) in world.placed.iter().enumerate() {
        let finish = match placed.fills {
            None if info.outline => Finish::Rough,
            _ if !info.counts(placed) => Finish::Unnailed,
            _ => Finish::Done,
        };
        let shade = placed.fills.map_or(index, |slot| shades[usize::from(slot)]);
        pieces::solid(placed.piece, placed.handle, shade, finish, board);
    }
}

fn board(world: &KnownWorld<'_>) -> Board {
    let mut board = ground(world);
    draw_structures(world, &mut board);
    for (cell, piece) in world.loose.iter() {
        let beneath = board.tile(Layer::Things, cell).map_or(Stack::EMPTY, |tile| tile.sprites);
        board.put(Layer::Things, cell, pieces::loose(piece).over(beneath));
    }
    crew::draw_calls(world, &mut board);
    world.draw_hazards(&mut board);
    let present = world.crew.iter().enumerate().filter(|(_, builder)| builder.away == 0);
    let actor = |(seat, builder): (usize, &Builder)| {
        Actor::new(seat as u32, builder.cell, crew::tile(seat, builder))
    };
    board.actors.extend(present.map(actor));
    board.actors.sort_by_key(|actor| actor.cell.row);
    for flight in world.flights {
        let id = FIRST_FLIGHT_ACTOR
            + u32::from(flight.thrower) * 4
            + (world.time + u32::from(flight.cells_left)) % 4;
        board.actors.push(Actor::new(id, flight.cell, pieces::loose(flight.piece)));
    }
    board
}

/// Lights up the slots that a carried piece suits. On a site, it also shows where the piece would go.
pub(crate) fn preview(world: &KnownWorld<'_>, builder: &Builder, piece: Piece, board: &mut Board) {
    for slot in world.open_slots_for(piece.kind).filter(|_| world.info.outline) {
        pieces::highlight(slot, board);
    }
    if builder.hands.is_gripping() || !matches!(world.map.at(builder.cell), Ground::Site(_)) {
        return;
    }
    let tile = if world.refusal(piece, builder.cell).is_some() {
        Tile::new("preview-refused", ["××", "xx"], Color::BAD).on(Color(0x4a1414))
    } else if world.shows_fit(piece, builder.cell) {
        Tile::new("preview-exact", ["▓▓", "@@"], Color::GOOD)
    } else {
        Tile::new("preview", ["░░", "::"], Color::NOTICE)
    };
    for cell in piece.cells(builder.cell) {
        let edge = pieces::edge("preview-edge", piece, builder.cell, cell);
        board.put(Layer::Marks, cell, tile.and(edge));
    }
}
