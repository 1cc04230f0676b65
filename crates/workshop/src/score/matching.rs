//! Matches placed pieces to slots, one to one.

use std::cmp::Reverse;

use super::sheet::{PieceMatch, StructureResult};
use crate::level::{LevelInfo, Slot};
use crate::piece::Placed;

/// Returns the result of each structure, and how many placed pieces match no slot.
pub(crate) fn match_slots(info: &LevelInfo, placed: &[Placed]) -> (Vec<StructureResult>, u32) {
    let mut pairs = Vec::new();
    for (index, placed) in placed.iter().enumerate().filter(|(_, placed)| info.counts(placed)) {
        for slot in placed.cells().filter_map(|cell| info.slot_at[cell]).map(usize::from) {
            if placed.piece.kind.may_fill(info.slots[slot].piece.kind) {
                pairs.push((compare(placed, &info.slots[slot]), slot, index));
            }
        }
    }
    pairs.sort_by_key(|(found, slot, index)| {
        (
            Reverse((found.precision, found.material, found.orientation)),
            *slot,
            placed[*index].cells().min(),
        )
    });

    let mut matches = vec![None; info.slots.len()];
    let mut spare = vec![true; placed.len()];
    for (found, slot, index) in pairs {
        if matches[slot].is_none() && std::mem::take(&mut spare[index]) {
            matches[slot] = Some(found);
        }
    }
    let mut structures =
        vec![StructureResult { slots: 0, pieces: Vec::new() }; info.structures.len()];
    for (slot, found) in info.slots.iter().zip(matches) {
        structures[slot.structure].slots += 1;
        structures[slot.structure].pieces.extend(found);
    }
    (structures, spare.into_iter().map(u32::from).sum())
}

fn compare(placed: &Placed, slot: &Slot) -> PieceMatch {
    let (actual, wanted) = (placed.piece.kind, slot.piece.kind);
    PieceMatch {
        precision: slot.precision(placed.piece, placed.handle),
        material: actual.material == wanted.material,
        orientation: placed.piece.is_aligned_with(slot.piece),
        size: actual.large == wanted.large,
        heavy: actual.heavy && wanted.heavy,
    }
}
