//! How Workshop looks: the floor, the crew and the panels.

mod panels;
mod pieces;
mod theme;

use baldosa_core::Cell;
use baldosa_core::scene::{Actor, Board, Color, Frame, Layer, Scene, Tile};

use crate::View;
use crate::level::{Ground, Level};
use crate::piece::Piece;
use crate::shop::Shop;
use crate::state::{Builder, Hands, State};
use crate::view::Memory;
pub(crate) use panels::piece_alone;
use pieces::Finish;
pub(crate) use theme::Theme;

const CELL_WIDTH: usize = 2;
const HATS: [Color; 4] = [Color(0xffd700), Color(0x5fd7ff), Color(0xff87d7), Color(0x87ff87)];

const FIRST_FLIGHT_ACTOR: u32 = 10;

/// The level before anyone has moved, all lit, with every start marked.
pub(crate) fn floor_plan(level: &Level) -> Board {
    let state = State { head_start: 0, ..State::new(level, level.map.starts.len(), 0) };
    board(&Shop::whole(level, &state))
}

/// A scene shows what can be seen now; remembering is left to the players.
pub(crate) fn of(view: &View<'_>) -> Scene {
    let memory = &mut Memory::default();
    let shop = &view.shop(memory);
    Scene {
        board: board(shop),
        panels: panels::all(view, shop),
        prompts: Vec::from_iter(panels::prompt(view, shop)),
        focus: shop.crew.iter().map(|builder| builder.cell).collect(),
    }
}

fn ground(shop: &Shop<'_>) -> Board {
    let mut board = Board::new(shop.map.size(), CELL_WIDTH, Frame::None);
    for cell in shop.map.size().cells() {
        let tile = match shop.map.at(cell) {
            Ground::Rack(rack) => pieces::rack(shop.brief.racks[usize::from(rack)].piece.kind),
            ground => shop.brief.theme.tile(ground, cell),
        };
        board.put(Layer::Ground, cell, tile);
    }
    shop.draw_spots(&mut board);
    board
}

fn draw_structures(shop: &Shop<'_>, board: &mut Board) {
    let (brief, shades) = (shop.brief, pieces::shades(&shop.brief.slots));
    for (slot, &shade) in brief.slots.iter().zip(&shades).filter(|_| brief.outline) {
        pieces::outline(slot.piece, slot.handle, shade, board);
    }
    for (index, placed) in shop.placed.iter().enumerate() {
        let finish = match placed.fills {
            None if brief.outline => Finish::Rough,
            _ if !brief.counts(placed) => Finish::Unnailed,
            _ => Finish::Done,
        };
        let shade = placed.fills.map_or(index, |slot| shades[usize::from(slot)]);
        pieces::solid(placed.piece, placed.handle, shade, finish, board);
    }
}

fn draw_calls(shop: &Shop<'_>, board: &mut Board) {
    for (builder, hat) in shop.crew.iter().zip(HATS) {
        let Some(call) = builder.call else { continue };
        let marker = Tile::new("call", ["!?"; 2], hat).on(Color::NIGHT);
        let spots = [call.cell, call.cell + Cell::new(-1, 0), call.cell + Cell::new(1, 0)];
        let is_free = |&cell: &Cell| !shop.is_taken(cell) && !shop.map.at(cell).is_fixture();
        board.put(Layer::Marks, spots.into_iter().find(is_free).unwrap_or(call.cell), marker);
    }
}

fn board(shop: &Shop<'_>) -> Board {
    let mut board = ground(shop);
    draw_structures(shop, &mut board);
    for (cell, piece) in shop.loose.iter() {
        board.put(Layer::Things, cell, pieces::loose(piece.kind));
    }
    draw_calls(shop, &mut board);
    shop.draw_hazards(&mut board);
    let present = shop.crew.iter().enumerate().filter(|(_, builder)| builder.away == 0);
    board.actors.extend(present.map(|(seat, builder)| actor(seat, builder)));
    for flight in shop.flights {
        let id = FIRST_FLIGHT_ACTOR
            + u32::from(flight.thrower) * 4
            + (shop.time + u32::from(flight.cells_left)) % 4;
        let tile = pieces::loose(flight.piece.kind);
        board.actors.push(Actor { id, cell: flight.cell, facing: Some(flight.dir), tile });
    }
    board
}

/// A builder is their seat's number and an arrow, which is solid when their hands are full.
fn actor(seat: usize, builder: &Builder) -> Actor {
    macro_rules! glyphs {
        ($($seat:literal)*) => {[$([
            [concat!($seat, "↑"), concat!($seat, "↓"), concat!("←", $seat), concat!($seat, "→")],
            [concat!($seat, "▲"), concat!($seat, "▼"), concat!("◄", $seat), concat!($seat, "►")],
            [concat!($seat, "^"), concat!($seat, "v"), concat!("<", $seat), concat!($seat, ">")],
            [concat!($seat, "A"), concat!($seat, "V"), concat!("{", $seat), concat!($seat, "}")],
        ]),*]};
    }
    const GLYPHS: [[[&str; 4]; 4]; 4] = glyphs!(1 2 3 4);
    let laden = usize::from(builder.hands != Hands::Empty);
    let glyphs = [laden, laden + 2].map(|set| GLYPHS[seat][set][builder.facing as usize]);
    let tile = Tile::new(["builder", "builder-laden"][laden], glyphs, Color::NIGHT).on(HATS[seat]);
    Actor { id: seat as u32, cell: builder.cell, facing: Some(builder.facing), tile }
}

/// Shows where a piece would go if its bearer, standing on a site, set it down.
pub(crate) fn preview(shop: &Shop<'_>, builder: &Builder, piece: Piece, board: &mut Board) {
    if builder.hands.is_gripping() || !matches!(shop.map.at(builder.cell), Ground::Site(_)) {
        return;
    }
    let tile = if shop.refusal(piece, builder.cell).is_some() {
        Tile::new("preview-refused", ["××", "xx"], Color::BAD).on(Color(0x4a1414))
    } else if shop.brief.outline && shop.brief.filled_slot(piece, builder.cell).is_some() {
        Tile::new("preview-exact", ["▓▓", "@@"], Color::GOOD)
    } else {
        Tile::new("preview", ["░░", "::"], Color::NOTICE)
    };
    piece.cells(builder.cell).for_each(|cell| board.put(Layer::Marks, cell, tile));
}
