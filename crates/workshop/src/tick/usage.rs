//! What `use` would do. The rules, the screen and the bots all ask here.

use baldosa_core::Cell;

use crate::level::{Ground, Level};
use crate::piece::Piece;
use crate::score::precision;
use crate::state::{Builder, Hands, State};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Use {
    /// With the heavy piece that this seat grips.
    Help(usize),
    LetGo,
    Take(Piece),
    Return,
    Bin,
    Ring,
    PutOnCounter(Cell),
    PickUp(Cell),
    SetDown,
    Refused(Refusal),
    /// The placed piece with its handle on this cell.
    Lift(Cell),
    Drop,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Refusal {
    SticksOut,
    Collides,
}

/// The first thing that is possible for `builder`, who may be standing there only in thought.
pub(crate) fn judge(level: &Level, state: &State, builder: &Builder) -> Option<Use> {
    match builder.hands {
        Hands::Empty => with_empty_hands(level, state, builder),
        Hands::Carrying(piece) | Hands::Leading(piece, _) => {
            Some(with_piece(level, state, builder, piece))
        }
        Hands::Gripping(..) | Hands::Helping(_) => Some(Use::LetGo),
    }
}

fn with_empty_hands(level: &Level, state: &State, builder: &Builder) -> Option<Use> {
    let needs_help = |mate: &Builder| {
        mate.hands.is_gripping() && level.map.within_two_steps(builder.cell, mate.cell)
    };
    let fixture = || match level.map.at(builder.ahead()) {
        Ground::Rack(rack) => Some(Use::Take(level.racks[usize::from(rack)].piece)),
        Ground::Bell => Some(Use::Ring),
        _ => None,
    };
    let loose =
        || [builder.ahead(), builder.cell].into_iter().find(|&cell| state.loose.at(cell).is_some());
    let placed = || state.placed.iter().find(|placed| placed.covers(builder.cell));
    (state.crew.iter().position(needs_help).map(Use::Help))
        .or_else(fixture)
        .or_else(|| loose().map(Use::PickUp))
        .or_else(|| placed().map(|placed| Use::Lift(placed.handle)))
}

fn with_piece(level: &Level, state: &State, builder: &Builder, piece: Piece) -> Use {
    let ahead = builder.ahead();
    match (level.map.at(ahead), level.map.at(builder.cell)) {
        (Ground::Rack(rack), _) if level.racks[usize::from(rack)].piece.kind == piece.kind => {
            Use::Return
        }
        (Ground::Bin, _) => Use::Bin,
        (Ground::Bell, _) => Use::Ring,
        (Ground::Counter, _) if state.loose.at(ahead).is_none() => Use::PutOnCounter(ahead),
        (_, Ground::Site(_)) => {
            refusal(level, state, piece, builder.cell).map_or(Use::SetDown, Use::Refused)
        }
        _ => Use::Drop,
    }
}

/// Why a piece cannot be set down with its handle on a cell of a site, if it cannot.
pub(crate) fn refusal(level: &Level, state: &State, piece: Piece, handle: Cell) -> Option<Refusal> {
    if piece.cells(handle).any(|cell| level.map.at(cell) != level.map.at(handle)) {
        Some(Refusal::SticksOut)
    } else if piece.cells(handle).any(|cell| state.placed.iter().any(|placed| placed.covers(cell)))
    {
        Some(Refusal::Collides)
    } else {
        None
    }
}

/// The highest precision that a piece on a site has for any slot.
pub(crate) fn best_precision(level: &Level, piece: Piece, handle: Cell) -> u8 {
    let touched = piece.cells(handle).filter_map(|cell| level.slot_at[cell]);
    touched.map(|slot| precision(piece, handle, &level.slots[usize::from(slot)])).max().unwrap_or(0)
}

/// The slot that a piece on a site fills exactly, in the right material.
pub(crate) fn filled_slot(level: &Level, piece: Piece, handle: Cell) -> Option<u8> {
    level.slot_at[handle].filter(|&index| {
        let slot = &level.slots[usize::from(index)];
        piece.kind.material == slot.piece.kind.material
            && piece.kind.may_fill(slot.piece.kind)
            && precision(piece, handle, slot) == 100
    })
}
