//! The part of a level that the crew always knows: everything but the map and its hazards.

use baldosa_core::{Cell, Grid};

use super::blueprint::{Slot, Structure};
use super::spec::BilingualText;
use crate::piece::{Piece, Placed, Rack};
use crate::score::PASSABLE;
use crate::theme::Theme;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct LevelInfo {
    pub(crate) name: BilingualText,
    pub(crate) hint: Option<BilingualText>,
    /// The campaign level whose scoring applies.
    pub(crate) scoring: u8,
    pub(crate) theme: &'static Theme,
    pub(crate) seconds: u32,
    pub(crate) min_crew: usize,
    /// Whether slots are outlined on the floor.
    pub(crate) outline: bool,
    /// Whether prompts teach the keys.
    pub(crate) teach: bool,
    /// Whether pieces count only once nailed.
    pub(crate) needs_nails: bool,
    /// The scores for two and three stars, for each crew size from the smallest. May be empty.
    pub(crate) stars: Vec<[u32; 2]>,
    pub(crate) racks: Vec<Rack>,
    pub(crate) structures: Vec<Structure>,
    /// Ordered by stage, then by structure, and then in reading order.
    pub(crate) slots: Vec<Slot>,
    pub(crate) slot_at: Grid<Option<u8>>,
}

impl LevelInfo {
    /// Whether a placed piece counts for the score, which may require that it is nailed.
    #[inline]
    pub(crate) fn counts(&self, placed: &Placed) -> bool {
        placed.nailed || !self.needs_nails
    }

    /// How many slots are shown once the stage that follows the first `revealed` is shown too.
    pub(crate) fn next_stage_end(&self, revealed: usize) -> usize {
        let next = self.slots.get(revealed).map(|slot| slot.stage);
        revealed + self.slots[revealed..].iter().take_while(|slot| Some(slot.stage) == next).count()
    }

    /// Whether each of the first `revealed` slots has a piece that is at least passable.
    pub(crate) fn is_stage_built(&self, revealed: usize, placed: &[Placed]) -> bool {
        self.slots[..revealed].iter().all(|slot| {
            placed.iter().any(|&Placed { piece, handle, .. }| {
                piece.kind.may_fill(slot.piece.kind) && slot.precision(piece, handle) >= PASSABLE
            })
        })
    }

    /// The highest precision that a piece on a site has for any slot.
    pub(crate) fn best_precision(&self, piece: Piece, handle: Cell) -> u8 {
        let touched = piece.cells(handle).filter_map(|cell| self.slot_at[cell]);
        touched
            .map(|slot| self.slots[usize::from(slot)].precision(piece, handle))
            .max()
            .unwrap_or(0)
    }

    /// The slot that a piece on a site fills exactly, in the right material.
    pub(crate) fn filled_slot(&self, piece: Piece, handle: Cell) -> Option<u8> {
        self.slot_at[handle].filter(|&index| {
            let slot = &self.slots[usize::from(index)];
            piece.kind.material == slot.piece.kind.material
                && piece.kind.may_fill(slot.piece.kind)
                && slot.precision(piece, handle) == 100
        })
    }
}
