//! The panels around the board: the clock, the blueprints, the stars, the crew and a prompt.

use baldosa_core::scene::{Board, Color, Frame, Layer, Panel, Prompt, Row, Tile};
use baldosa_core::{Cell, Message, Size, msg};

use super::pieces::{self, Finish};
use super::{CELL_WIDTH, crew};
use crate::builder::{Builder, Hands};
use crate::hazards::Device;
use crate::level::LevelInfo;
use crate::limits::TICKS_PER_SECOND;
use crate::piece::Piece;
use crate::stars::{Chance, Mark};
use crate::theme;
use crate::view::View;
use crate::world::KnownWorld;

const HURRY_SECONDS: u32 = 15;

pub(super) fn all(view: &View<'_>, world: &KnownWorld<'_>) -> Vec<Panel> {
    let legend = |(seat, builder)| Row::legend(crew::tile(seat, builder), status(world, builder));
    let crew = world.crew.iter().enumerate().map(legend).collect();
    let blueprints = (0..world.info.structures.len()).map(|structure| blueprint(world, structure));
    let stars = Some(star_marks(view)).filter(|rows| !rows.is_empty()).map(Panel::Rows);
    let blueprints = Panel::Pictures(blueprints.collect());
    [clock(view), blueprints].into_iter().chain(stars).chain([Panel::Rows(crew)]).collect()
}

/// The score that each further star needs, and for how long it can still be earned.
fn star_marks(view: &View<'_>) -> Vec<Row> {
    let row = |Mark { stars, score, chance }| {
        let label = msg!("workshop-mark", stars = stars, score = score);
        match chance {
            Chance::Open => Row::note(label),
            Chance::For(seconds) => Row::stat(
                label,
                msg!("workshop-mark-within", time = Message::clock(seconds.into())),
            ),
            Chance::Missed => Row::stat(label, msg!("workshop-mark-missed")),
        }
    };
    view.marks().into_iter().map(row).collect()
}

fn clock(view: &View<'_>) -> Panel {
    let (part, whole) = view.clock();
    let seconds = part.div_ceil(TICKS_PER_SECOND);
    let label =
        if view.in_overtime() { msg!("workshop-overtime") } else { msg!("workshop-time-left") };
    let color = if seconds <= HURRY_SECONDS { Color::BAD } else { Color::GOOD };
    let row = Row::stat(label, Message::clock(seconds.into())).into();
    Panel::Gauge { row, part, whole, color }
}

fn status(world: &KnownWorld<'_>, builder: &Builder) -> Message {
    match builder.hands {
        _ if builder.away > 0 => msg!("workshop-climbing"),
        Hands::Helping(leader) => msg!("workshop-helping", seat = leader + 1),
        Hands::Fading(_) => msg!("workshop-fading"),
        Hands::Wielding(tool, stand) => match world.device(stand) {
            Some(Device::Stand { uses_left: Some(uses), .. }) => {
                msg!("workshop-tool-uses", tool = tool.name(), uses = uses)
            }
            _ => tool.name(),
        },
        hands => hands.piece().map_or(msg!("workshop-empty-handed"), |piece| piece.kind.name()),
    }
}

/// Draws a structure's blueprint, with the filled slots solid.
fn blueprint(world: &KnownWorld<'_>, structure: usize) -> (Message, Board) {
    let all = &world.info.slots;
    let slots = || all.iter().enumerate().filter(|(_, slot)| slot.structure == structure);
    let (corner, mut board) = blank_board(slots().flat_map(|(_, slot)| slot.cells.iter().copied()));
    let (shades, mut done) = (pieces::shades(all), 0_usize);
    for (index, slot) in slots() {
        let (handle, shade) = (slot.handle - corner, shades[index]);
        match world.filling(index) {
            Some(placed) if world.is_done(placed) => {
                done += 1;
                pieces::solid(slot.piece, handle, shade, Finish::Done, &mut board);
            }
            Some(_) => pieces::solid(slot.piece, handle, shade, Finish::Unnailed, &mut board),
            None if index >= world.slots.len() => {}
            None => pieces::outline(slot.piece, handle, shade, &mut board),
        }
    }
    let name = world.info.structures[structure].name.message();
    (msg!("workshop-blueprint", name = name, done = done, slots = slots().count()), board)
}

/// Draws the level's first structure as it is when built, with nothing behind it.
pub(crate) fn trophy(info: &LevelInfo) -> Board {
    let slots = || info.slots.iter().filter(|slot| slot.structure == 0);
    let (corner, mut board) = empty_board(slots().flat_map(|slot| slot.cells.iter().copied()));
    for slot in slots() {
        pieces::solid(slot.piece, slot.handle - corner, 0, Finish::Done, &mut board);
    }
    board
}

/// Like `empty_board`, but of blueprint paper.
fn blank_board(cells: impl Iterator<Item = Cell>) -> (Cell, Board) {
    const PAPER: Tile = Tile::new("site", ["  "; 2], Color::FAINT).on(theme::SITE);
    let (corner, mut board) = empty_board(cells);
    board.size().cells().for_each(|cell| board.put(Layer::Ground, cell, PAPER));
    (corner, board)
}

/// Returns the top left corner of `cells`, and a board that just fits them.
fn empty_board(cells: impl Iterator<Item = Cell>) -> (Cell, Board) {
    let (rows, cols): (Vec<i16>, Vec<i16>) = cells.map(|cell| (cell.row, cell.col)).unzip();
    let [(top, bottom), (left, right)] = [rows, cols].map(|all| {
        all.iter().fold((i16::MAX, i16::MIN), |(min, max), &n| (min.min(n), max.max(n)))
    });
    let size = Size::new(bottom - top + 1, right - left + 1);
    (Cell::new(top, left), Board::new(size, CELL_WIDTH, Frame::None))
}

/// Draws a piece on its own, in its current orientation.
pub(crate) fn piece_alone(piece: Piece) -> Board {
    let (corner, mut board) = blank_board(piece.cells(Cell::default()));
    pieces::in_hand(piece, Cell::default() - corner, &mut board);
    board
}

/// Says what a builder is waiting for, if they have called and stayed there.
fn call_message(world: &KnownWorld<'_>, builder: &Builder, seat: u8) -> Option<Message> {
    builder.call.filter(|call| call.cell == builder.cell)?;
    let is_at_gap = world.passes(builder.cell).iter().any(|pass| pass.dir == builder.facing);
    match (world.control_at(builder).and_then(|control| world.device(control)), builder.hands) {
        (Some(Device::Plate), _) => Some(msg!("workshop-waits-on-plate", seat = seat)),
        (Some(_), _) => Some(msg!("workshop-waits-at-button", seat = seat)),
        (None, Hands::Carrying(_)) if is_at_gap => Some(msg!("workshop-offers", seat = seat)),
        _ => None,
    }
}

/// The most important message for the whole crew.
pub(super) fn prompt(view: &View<'_>, world: &KnownWorld<'_>) -> Option<Prompt> {
    let has_misplaced = world.misplaced().next().is_some();
    let text = if view.bell_has_rung() {
        msg!("workshop-ring-again")
    } else if let Some(call_message) =
        world.crew.iter().zip(1..).find_map(|(builder, seat)| call_message(world, builder, seat))
    {
        call_message
    } else if let Some(seat) = world.crew.iter().position(|builder| builder.hands.is_gripping()) {
        msg!("workshop-needs-help", seat = seat + 1)
    } else if world.crew.iter().any(|builder| builder.hands.is_carrying_heavy()) && !has_misplaced {
        msg!("workshop-bearing")
    } else if world.all_done() && !view.has_ended() {
        msg!("workshop-tidy-up")
    } else if has_misplaced && world.info.outline {
        msg!("workshop-mend-it")
    } else if world.placed.iter().any(|placed| !world.info.counts(placed)) {
        msg!("workshop-nail-them")
    } else {
        return world.info.hint.as_ref().map(|hint| Prompt::new(hint.message(), Color::FAINT));
    };
    Some(Prompt::new(text, Color::NOTICE))
}
