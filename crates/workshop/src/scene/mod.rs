//! How Workshop looks: the floor, the crew and the panels.

mod pieces;
mod theme;

use baldosa_core::scene::{Actor, Board, Color, Frame, Layer, Panel, Prompt, Row, Scene, Tile};
use baldosa_core::{Cell, Message, Size, msg};

use crate::hazards::Hazard;
use crate::level::{Ground, Level};
use crate::piece::Piece;
use crate::state::{Builder, Hands};
use crate::tick::filled_slot;
use crate::{TICKS_A_SECOND, View};
pub(crate) use theme::Theme;

const CELL_WIDTH: usize = 2;
const HATS: [Color; 4] = [Color(0xffd700), Color(0x5fd7ff), Color(0xff87d7), Color(0x87ff87)];
const HURRY_SECONDS: u32 = 15;
const FIRST_FLIGHT_ACTOR: u32 = 10;

/// The level before anyone has moved, with every start marked.
pub(crate) fn floor_plan(level: &Level) -> Board {
    let mut board = ground(level);
    level.hazards.draw(&level.map, &mut board);
    let starts = level.map.starts.iter().enumerate();
    board.actors.extend(starts.map(|(seat, &cell)| actor(seat, &Builder::at(cell))));
    board
}

fn ground(level: &Level) -> Board {
    let mut board = Board::new(level.map.size(), CELL_WIDTH, Frame::None);
    for cell in level.map.size().cells() {
        let tile = match level.map.at(cell) {
            Ground::Rack(rack) => pieces::rack(level.racks[usize::from(rack)].piece.kind),
            ground => level.theme.tile(ground, cell),
        };
        board.put(Layer::Ground, cell, tile);
    }
    for (slot, shade) in
        level.slots.iter().zip(pieces::shades(&level.slots)).filter(|_| level.outline)
    {
        pieces::outline(slot.piece, slot.handle, shade, &mut board);
    }
    board
}

pub(crate) fn of(view: &View<'_>) -> Scene {
    let (mut board, shades) = (ground(view.level), pieces::shades(&view.level.slots));
    for (index, placed) in view.placed.iter().enumerate() {
        let rough = placed.fills.is_none() && view.level.outline;
        pieces::solid(
            placed.piece,
            placed.handle,
            placed.fills.map_or(index, |slot| shades[usize::from(slot)]),
            rough,
            &mut board,
        );
    }
    for (cell, piece) in view.loose.iter() {
        board.put(Layer::Things, cell, pieces::loose(piece.kind));
    }
    for (seat, call) in
        view.crew.iter().enumerate().filter_map(|(seat, builder)| Some((seat, builder.call?)))
    {
        let marker = Tile::new("call", ["!?"; 2], HATS[seat]).on(Color::NIGHT);
        let spots = [call.cell, call.cell + Cell::new(-1, 0), call.cell + Cell::new(1, 0)];
        let free = spots
            .into_iter()
            .find(|&cell| !view.is_taken(cell) && !view.level.map.at(cell).is_fixture());
        board.put(Layer::Marks, free.unwrap_or(call.cell), marker);
    }
    view.hazards.draw(&view.level.map, &mut board);
    let present = view.crew.iter().enumerate().filter(|(_, builder)| builder.away == 0);
    board.actors.extend(present.map(|(seat, builder)| actor(seat, builder)));
    for flight in view.flights {
        let id = FIRST_FLIGHT_ACTOR
            + u32::from(flight.thrower) * 4
            + (view.tick + u32::from(flight.cells_left)) % 4;
        let tile = pieces::loose(flight.piece.kind);
        board.actors.push(Actor { id, cell: flight.cell, facing: Some(flight.dir), tile });
    }
    let focus = view.crew.iter().map(|builder| builder.cell).collect();
    Scene { board, panels: panels(view), prompts: Vec::from_iter(prompt(view)), focus }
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

fn panels(view: &View<'_>) -> Vec<Panel> {
    let (left, whole) = view.clock();
    let seconds = left.div_ceil(TICKS_A_SECOND);
    let label =
        if view.in_overtime() { msg!("workshop-overtime") } else { msg!("workshop-time-left") };
    let color = if seconds <= HURRY_SECONDS { Color::BAD } else { Color::GOOD };
    let clock = Panel::Gauge {
        row: Row::figure(label, Message::clock(seconds.into())),
        part: left,
        whole,
        color,
    };
    let crew = view.crew.iter().enumerate().map(|(seat, builder)| {
        let doing = match builder.hands {
            _ if builder.away > 0 => msg!("workshop-climbing"),
            Hands::Helping(leader) => msg!("workshop-helping", seat = leader + 1),
            hands => hands.piece().map_or("-".into(), |piece| piece.kind.name()),
        };
        Row::legend(actor(seat, builder).tile, doing)
    });
    let blueprints = (0..view.level.structures.len()).map(|structure| blueprint(view, structure));
    vec![clock, Panel::Pictures(blueprints.collect()), Panel::Gap, Panel::Rows(crew.collect())]
}

/// A structure's plan, with the slots that are done drawn solid.
fn blueprint(view: &View<'_>, structure: usize) -> (Message, Board) {
    let slots =
        || view.level.slots.iter().enumerate().filter(|(_, slot)| slot.structure == structure);
    let (corner, mut board) = paper(slots().flat_map(|(_, slot)| slot.cells.iter().copied()));
    let shades = pieces::shades(&view.level.slots);
    for (index, slot) in slots() {
        match view.is_filled(index) {
            true => {
                pieces::solid(slot.piece, slot.handle - corner, shades[index], false, &mut board)
            }
            false => pieces::outline(slot.piece, slot.handle - corner, shades[index], &mut board),
        }
    }
    let done = slots().filter(|&(index, _)| view.is_filled(index)).count();
    let name = view.level.structures[structure].name.message();
    (msg!("workshop-blueprint", name = name, done = done, slots = slots().count()), board)
}

/// A blank sheet that just holds `cells`, and the cell that its corner stands for.
fn paper(cells: impl Iterator<Item = Cell>) -> (Cell, Board) {
    const PAPER: Tile = Tile::new("blueprint", ["  "; 2], Color::FAINT).on(theme::SITE);
    let (rows, cols): (Vec<i16>, Vec<i16>) = cells.map(|cell| (cell.row, cell.col)).unzip();
    let [(top, bottom), (left, right)] = [rows, cols].map(|all| {
        all.iter().fold((i16::MAX, i16::MIN), |(min, max), &n| (min.min(n), max.max(n)))
    });
    let mut board =
        Board::new(Size::new(bottom - top + 1, right - left + 1), CELL_WIDTH, Frame::None);
    board.size().cells().for_each(|cell| board.put(Layer::Ground, cell, PAPER));
    (Cell::new(top, left), board)
}

/// A piece as it is now turned.
pub(crate) fn piece_alone(piece: Piece) -> Board {
    let (corner, mut board) = paper(piece.cells(Cell::default()));
    pieces::outline(piece, Cell::default() - corner, 0, &mut board);
    board
}

/// Shows where a piece would go if its bearer, standing on a site, set it down.
pub(crate) fn preview(view: &View<'_>, builder: &Builder, piece: Piece, board: &mut Board) {
    if builder.hands.is_gripping() || !matches!(view.level.map.at(builder.cell), Ground::Site(_)) {
        return;
    }
    let tile = if view.refusal(piece, builder.cell).is_some() {
        Tile::new("preview-refused", ["××", "xx"], Color::BAD).on(Color(0x4a1414))
    } else if view.level.outline && filled_slot(view.level, piece, builder.cell).is_some() {
        Tile::new("preview-exact", ["▓▓", "@@"], Color::GOOD)
    } else {
        Tile::new("preview", ["░░", "::"], Color::NOTICE)
    };
    piece.cells(builder.cell).for_each(|cell| board.put(Layer::Marks, cell, tile));
}

/// The one thing that the whole crew most needs to know.
fn prompt(view: &View<'_>) -> Option<Prompt> {
    let strays = view.placed.iter().any(|placed| placed.fills.is_none());

    let text = if view.bell_has_rung() {
        msg!("workshop-ring-again")
    } else if let Some(seat) = view.crew.iter().position(|builder| builder.hands.is_gripping()) {
        msg!("workshop-needs-help", seat = seat + 1)
    } else if view.crew.iter().any(|builder| builder.hands.partner().is_some()) && !strays {
        msg!("workshop-bearing")
    } else if view.all_filled() && (strays || view.loose.count() > 0) {
        msg!("workshop-tidy-up")
    } else if strays && view.level.outline {
        msg!("workshop-mend-it")
    } else {
        return view.level.hint.as_ref().map(|hint| Prompt::new(hint.message(), Color::FAINT));
    };
    Some(Prompt::new(text, Color::NOTICE))
}
