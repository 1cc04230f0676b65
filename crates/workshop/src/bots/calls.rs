//! Works out what a mate's call asks for, and how a bot answers it.

use baldosa_core::Cell;

use super::forecast::Forecast;
use super::navigation::{Decision, go, go_and_use};
use super::task::Task;
use crate::action::Action;
use crate::builder::{Builder, Call, Hands};
use crate::limits::MAX_CREW;
use crate::map::Ground;
use crate::piece::Placed;
use crate::world::UseEffect;

/// The requests that a bot remembers after the call's marker has gone.
#[derive(Clone, Default)]
pub(super) struct Calls {
    /// The handles of the misplaced pieces that someone has called from.
    to_lift: Vec<Cell>,
    /// For each seat, the counter at which it has asked for a piece.
    pub(super) orders: [Option<Cell>; MAX_CREW],
    /// For each seat, whether it has asked for a piece to be brought to it.
    wishes: [bool; MAX_CREW],
    /// For each seat, whether its last call asked for a piece in either way.
    was_order: [bool; MAX_CREW],
    /// Learners call at random while they explore, so their calls never hold up the bot's work.
    are_of_learners: bool,
}

impl Calls {
    pub(super) fn of_learners() -> Self {
        Self { are_of_learners: true, ..Self::default() }
    }

    /// Whether a bot with this task answers a call first.
    pub(super) fn interrupts(&self, task: Option<Task>) -> bool {
        task.is_none_or(|task| {
            !self.are_of_learners && !matches!(task, Task::Help(_) | Task::Receive(_))
        })
    }

    /// With `brings_pieces`, a call that points at nothing asks for a piece. It returns whether
    /// the requests have changed.
    pub(super) fn update(&mut self, forecast: &Forecast<'_>, brings_pieces: bool) -> bool {
        let (world, before) = (&forecast.world, (self.to_lift.len(), self.orders, self.wishes));
        self.to_lift.retain(|&handle| world.placed.iter().any(|placed| placed.handle == handle));
        for (seat, builder) in forecast.crew() {
            self.orders[seat].take_if(|counter| world.loose.has(*counter));
            self.wishes[seat] &= builder.hands == Hands::Empty;
            let Some(call) = builder.call.filter(|call| call.age == 1) else { continue };
            self.to_lift.extend(
                misplaced_under(forecast, call).map(|misplaced_piece| misplaced_piece.handle),
            );
            let counter = call.cell.step(call.facing);
            self.was_order[seat] = !self.are_of_learners
                && builder.hands == Hands::Empty
                && is_on_site_side(forecast, call.cell, counter);
            self.orders[seat] = self.was_order[seat].then_some(counter);
            let points_at_nothing = world.use_effect(builder).is_none_or(|effect| {
                matches!(effect, UseEffect::Lift(_)) && misplaced_under(forecast, call).is_none()
            });
            self.wishes[seat] = brings_pieces
                && points_at_nothing
                && builder.hands == Hands::Empty
                && world.map.at(counter) != Ground::Counter
                && world.control_at(builder).is_none();
            self.was_order[seat] |= self.wishes[seat];
        }
        before != (self.to_lift.len(), self.orders, self.wishes)
    }

    pub(super) fn has_asked_for_piece(&self, seat: usize) -> bool {
        self.wishes[seat] || self.orders[seat].is_some()
    }

    /// A person's misplaced piece is lifted only once they have called from it.
    pub(super) fn may_lift(&self, forecast: &Forecast<'_>, misplaced_piece: &Placed) -> bool {
        !forecast.seat.is_person(misplaced_piece.by.into())
            || self.to_lift.contains(&misplaced_piece.handle)
    }

    /// Returns the next action toward a mate's call, if this bot is the nearest with empty hands.
    pub(super) fn answer(&self, forecast: &Forecast<'_>) -> Option<Decision> {
        forecast.others().find_map(|(seat, mate)| {
            let call = mate.call.filter(|_| !mate.hands.is_gripping() && !self.was_order[seat])?;
            let ahead = call.cell.step(call.facing);

            let is_at_counter = forecast.world.map.at(ahead) == Ground::Counter;
            let place = if is_at_counter { ahead } else { call.cell };
            let rank = forecast.rank(|other, builder| {
                let is_free = other != seat && builder.hands == Hands::Empty;
                is_free.then(|| forecast.distance(builder.cell, place))
            });
            (rank == Some(0) && forecast.world.control_at(mate).is_none())
                .then(|| come(forecast, call))?
        })
    }
}

/// Goes to the piece that a call points at, or else across its counter, or else near the caller.
fn come(forecast: &Forecast<'_>, call: Call) -> Option<Decision> {
    let (world, ahead) = (&forecast.world, call.cell.step(call.facing));
    if let Some(cell) = [ahead, call.cell].into_iter().find(|&cell| world.loose.has(cell)) {
        go_and_use(forecast, cell, |effect| effect == UseEffect::PickUp(cell))
    } else if let Some(misplaced_piece) = misplaced_under(forecast, call) {
        go_and_use(forecast, misplaced_piece.handle, |effect| {
            effect == UseEffect::Lift(misplaced_piece.handle)
        })
    } else if world.map.at(ahead) == Ground::Counter {
        let across = |pose: &Builder, _| pose.ahead() == ahead && pose.cell != call.cell;
        go(forecast, ahead, across, Action::Wait)
    } else {
        let beside = |pose: &Builder, _| world.map.within_two_steps(pose.cell, call.cell);
        go(forecast, call.cell, beside, Action::Wait)
    }
}

fn misplaced_under<'a>(forecast: &Forecast<'a>, call: Call) -> Option<&'a Placed> {
    forecast.world.misplaced().find(|placed| placed.covers(call.cell))
}

/// Whether `counter` is an empty counter, and `cell` is on the side of it nearest to the sites.
fn is_on_site_side(forecast: &Forecast<'_>, cell: Cell, counter: Cell) -> bool {
    let world = &forecast.world;
    let to_site = |from| world.slots.iter().map(|slot| forecast.distance(from, slot.handle)).min();
    world.map.at(counter) == Ground::Counter
        && !world.loose.has(counter)
        && world.map.sides(counter).all(|side| to_site(cell) <= to_site(side))
}
