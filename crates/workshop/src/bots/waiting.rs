//! Says why `mate` is standing still, so that it never seems to be broken.

use baldosa_core::scene::{Color, Prompt};
use baldosa_core::{Message, msg};

use super::assignment::TaskAssignment;
use super::distance_map::UNREACHABLE;
use super::forecast::Forecast;
use super::task::Task;
use crate::level::Slot;
use crate::limits::TICKS_PER_SECOND;

/// A shorter stop needs no explaining.
const NOTICEABLE_TICKS: u32 = 3 * TICKS_PER_SECOND / 2;
/// The time that a player has to read a level's hint.
const HINT_TICKS: u32 = 6 * TICKS_PER_SECOND;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Reason {
    /// This many pieces are the others', and it could bring one of them if it were called.
    ShareDone {
        pieces: usize,
        can_bring: bool,
    },
    /// It lets a learner place the first piece.
    PersonFirst,
    Giving,
    Passing,
    /// Pieces that it has passed are waiting to be picked up.
    Passed,
    NeedsPieces,
    NothingToFetch,
    NoHammer,
    Blocked,
}

impl Reason {
    /// Heavy pieces, plates and buttons have none, because the scene explains those for everyone.
    pub(super) fn of(forecast: &Forecast<'_>, assignment: &TaskAssignment) -> Option<Self> {
        let (world, me) = (&forecast.world, forecast.me());
        let is_beyond_reach = |cell| forecast.distance(me.cell, cell) == UNREACHABLE;
        let needs_supply = |slot: &Slot| {
            !is_beyond_reach(slot.handle) && world.racks_for(slot).all(is_beyond_reach)
        };
        Some(match assignment.tasks[forecast.seat.index] {
            Some(Task::Give(_)) => Self::Giving,
            _ if assignment.left_to_others > 0 => Self::ShareDone {
                pieces: assignment.left_to_others,
                can_bring: world.empty_slots().any(|slot| !slot.piece.kind.heavy),
            },
            _ if forecast.stats_of(forecast.seat.index).still_for < NOTICEABLE_TICKS => {
                return None;
            }
            _ if me.away > 0 || me.call.is_some() && world.control_at(me).is_some() => return None,
            _ if me.hands.is_gripping() || me.hands.is_carrying_heavy() => return None,
            Some(Task::Pass { .. }) => Self::Passing,
            Some(Task::Deliver(slot)) if is_beyond_reach(world.slots[slot].handle) => Self::Passing,
            Some(Task::Receive(_)) => Self::NeedsPieces,
            Some(Task::TakeTool(_)) => Self::NoHammer,
            None if world.loose.iter().any(|(cell, _)| is_beyond_reach(cell)) => Self::Passed,
            None if world.empty_slots().any(needs_supply) => Self::NeedsPieces,
            None | Some(Task::Meet(_)) => Self::NothingToFetch,
            Some(_) => Self::Blocked,
        })
    }

    fn message(self, seat: usize) -> Message {
        let (id, pieces) = match self {
            Self::ShareDone { pieces, can_bring: true } => ("workshop-mate-share-done", pieces),
            Self::ShareDone { pieces, .. } => ("workshop-mate-will-lift", pieces),
            Self::PersonFirst => ("workshop-mate-you-first", 0),
            Self::Passed => ("workshop-mate-passed", 0),
            Self::Giving => ("workshop-mate-giving", 1),
            Self::Passing => ("workshop-mate-passing", 1),
            Self::NeedsPieces => ("workshop-mate-needs-pieces", 0),
            Self::NothingToFetch => ("workshop-mate-nothing-to-fetch", 0),
            Self::NoHammer => ("workshop-mate-no-hammer", 0),
            Self::Blocked => ("workshop-mate-blocked", 0),
        };
        msg!(id, seat = seat + 1, pieces = pieces)
    }

    /// A terminal shows only the first prompts, so the reason takes the place of the level's hint,
    /// which goes last.
    pub(super) fn show(self, seat: usize, tick: u32, prompts: &mut Vec<Prompt>) {
        let reason = Prompt::new(self.message(seat), Color::NOTICE);
        let is_hint = |first: &&mut Prompt| first.seat.is_none() && first.color == Color::FAINT;
        let last = match prompts.first_mut().filter(is_hint) {
            Some(hint) if tick > HINT_TICKS => std::mem::replace(hint, reason),
            _ => reason,
        };
        prompts.push(last);
    }
}
