//! Matches placed pieces to slots, one to one.

use std::cmp::Reverse;

use super::sheet::{Built, Match};
use crate::level::{Brief, Slot};
use crate::piece::Placed;

/// What stands of each structure, and how many placed pieces match no slot.
pub(crate) fn match_up(brief: &Brief, placed: &[Placed]) -> (Vec<Built>, u32) {
    let mut pairs = Vec::new();
    for (index, placed) in placed.iter().enumerate().filter(|(_, placed)| brief.counts(placed)) {
        for slot in placed.cells().filter_map(|cell| brief.slot_at[cell]).map(usize::from) {
            if placed.piece.kind.may_fill(brief.slots[slot].piece.kind) {
                pairs.push((compare(placed, &brief.slots[slot]), slot, index));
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

    let mut matches = vec![None; brief.slots.len()];
    let mut spare = vec![true; placed.len()];
    for (found, slot, index) in pairs {
        if matches[slot].is_none() && std::mem::take(&mut spare[index]) {
            matches[slot] = Some(found);
        }
    }
    let mut structures = vec![Built { slots: 0, pieces: Vec::new() }; brief.structures.len()];
    for (slot, found) in brief.slots.iter().zip(matches) {
        structures[slot.structure].slots += 1;
        structures[slot.structure].pieces.extend(found);
    }
    (structures, spare.into_iter().map(u32::from).sum())
}

fn compare(placed: &Placed, slot: &Slot) -> Match {
    let (own, wanted) = (placed.piece.kind, slot.piece.kind);
    Match {
        precision: slot.precision(placed.piece, placed.handle),
        material: own.material == wanted.material,
        orientation: placed.piece.is_aligned_with(slot.piece),
        size: own.large == wanted.large,
        heavy: own.heavy && wanted.heavy,
    }
}
