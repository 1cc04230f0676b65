//! The actions that a joint search tries for one builder. It leaves out those that do nothing, and
//! those that undo work.

use arrayvec::ArrayVec;
use baldosa_core::Dir;

use super::objective::{Load, Objective};
use crate::action::Action;
use crate::builder::{Builder, Hands, Tool};
use crate::footing::Footing;
use crate::motion::{Motion, THROW_RANGE, flight_path};
use crate::world::{KnownWorld, UseEffect};

/// Waiting is always the first choice.
pub(super) fn of(
    world: &KnownWorld<'_>,
    builder: &Builder,
    objective: &Objective,
    may_take: bool,
) -> ArrayVec<Action, 7> {
    let mut choices = ArrayVec::from_iter([Action::Wait]);
    if builder.away > 0 {
        return choices;
    }
    let can_step = builder.rest <= 1 && builder.slide.is_none() && !builder.hands.is_gripping();
    let does_something = |&facing: &Dir| {
        can_step && world.destination(builder.cell, Motion::Step(facing), 0).is_some()
            || facing != builder.facing && is_aiming(world, &Builder { facing, ..*builder })
    };
    choices.extend(Dir::STRAIGHT.into_iter().filter(does_something).map(Action::Step));
    choices.extend(is_throw_useful(world, builder).then_some(Action::Throw));
    choices.extend(match world.use_effect(builder) {
        None | Some(UseEffect::Ring | UseEffect::Lift(_)) => None,
        Some(UseEffect::SetDown | UseEffect::Refused(_)) => fit(world, builder),
        Some(UseEffect::Take(piece)) => {
            (may_take && objective.wants(Load::Piece(piece.kind))).then_some(Action::Use)
        }
        Some(UseEffect::TakeTool(tool, _)) => {
            (tool == Tool::Hammer && objective.wants(Load::Hammer)).then_some(Action::Use)
        }
        Some(_) => Some(Action::Use),
    });
    choices
}

/// Whether the way that a builder faces makes a difference to what they can do next.
pub(super) fn is_aiming(world: &KnownWorld<'_>, builder: &Builder) -> bool {
    world.map.at(builder.ahead()).is_fixture()
        || builder.hands == Hands::Empty && world.loose.has(builder.ahead())
        || is_throw_useful(world, builder)
        || world.map.is_unstable(builder.cell)
            && matches!(world.typical_footing(builder.cell).footing, Footing::Erupting(_))
}

/// A throw does more than a walk only if safe floor does not lie under all of it.
fn is_throw_useful(world: &KnownWorld<'_>, builder: &Builder) -> bool {
    let footing = |cell| world.footing(cell, 0);
    matches!(builder.hands, Hands::Carrying(_))
        && flight_path(builder.cell, builder.facing, THROW_RANGE, world.map, footing)
            .any(|cell| !world.map.is_safe(cell))
}

/// The next turn of a piece, or setting it down, if the builder stands where it then fills a slot.
fn fit(world: &KnownWorld<'_>, builder: &Builder) -> Option<Action> {
    let piece = builder.hands.piece()?;
    let mut fits = world.open_slots_for(piece.kind).filter_map(|slot| slot.turns_to_fit(piece));
    let (turns, _) = fits.find(|&(_, handle)| handle == builder.cell)?;
    Some(turns.first().copied().unwrap_or(Action::Use))
}
