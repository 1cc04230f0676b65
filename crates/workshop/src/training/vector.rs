//! Writes the vector that comes with a window.

use baldosa_core::observe::fraction_byte;
use baldosa_core::training::Way;

use super::features::{Vector, flags, hands_code, piece_codes};
use super::needs::Needs;
use super::ways::{Goal, Ways};
use crate::world::{KnownWorld, UseEffect};

/// `clock` has the ticks that are left, and how many there were.
pub(super) fn write(world: &KnownWorld<'_>, seat: usize, clock: (u32, u32), vector: &mut [u8]) {
    let (me, needs) = (&world.crew[seat], Needs::of(world));
    vector[Vector::Time] = fraction_byte(clock.0.into(), clock.1.into());
    if me.away > 0 {
        return;
    }
    let ways = Ways::new(world, &needs, false);
    let (goal, mate) = (ways.goal(seat), ways.to_mate(seat));
    let (rack, slot) = match goal {
        Goal::None | Goal::Discard(_) => (None, None),
        Goal::Fetch(way) => (Some(way), None),
        Goal::Deliver { way, .. } => (None, Some(way)),
    };
    for (way, first_steps, steps) in [
        (rack, Vector::RackWay, Vector::RackSteps),
        (slot, Vector::SlotWay, Vector::SlotSteps),
        (mate.and_then(|(way, _)| way), Vector::MateWay, Vector::MateSteps),
    ] {
        let way = way.unwrap_or(Way::HERE);
        (vector[first_steps], vector[steps]) = (way.first_steps, way.length());
    }
    let has_arrived = |way: Option<Way>| way.is_some_and(|way| way.first_steps == 0);
    vector[Vector::Arrived] = flags([rack, slot].map(has_arrived));
    vector[Vector::Facing] = 1 + me.facing as u8;
    vector[Vector::Hands] = hands_code(me.hands);
    vector[Vector::MateHands] = mate.map_or(0, |(_, mate)| hands_code(mate.hands));
    vector[Vector::Use] = world.use_effect(me).map_or(0, use_code);
    if let Some(piece) = me.hands.piece() {
        let [shape, material, traits, _] = piece_codes(piece);
        (vector[Vector::HeldShape], vector[Vector::HeldMaterial]) = (shape, material);
        vector[Vector::HeldTraits] = traits;
        let filled = world.info.filled_slot(piece, me.cell).map(usize::from);
        vector[Vector::Fit] = flags([
            needs.has_useful_piece(seat),
            matches!(goal, Goal::Deliver { turns: 0, .. }),
            filled.is_some_and(|slot| slot < world.slots.len())
                && world.refusal(piece, me.cell).is_none(),
        ]);
    }
}

fn use_code(effect: UseEffect) -> u8 {
    use UseEffect::*;
    match effect {
        Refused(_) => 0,
        Help(_) => 1,
        Take(_) => 2,
        PickUp(_) => 3,
        Lift(_) => 4,
        SetDown => 5,
        PutOnCounter(_) => 6,
        Return | Bin => 7,
        Drop | LetGo | PutBack(_) => 8,
        Ring => 9,
        Press(_) | TakeTool(..) | Nail(_) => 10,
    }
}
