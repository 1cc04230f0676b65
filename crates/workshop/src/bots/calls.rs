//! What a mate's call asks for, and how a bot answers it.

use baldosa_core::Cell;

use super::navigation::{Deed, go, go_and_use};
use super::outlook::Outlook;
use crate::action::Action;
use crate::builder::{Builder, Call, Hands};
use crate::limits::MAX_CREW;
use crate::map::Ground;
use crate::piece::Placed;
use crate::shop::Use;

/// The requests that outlast a call's marker.
#[derive(Default)]
pub(super) struct Calls {
    /// The placed pieces that someone called from, by their handles.
    to_lift: Vec<Cell>,
    /// For each seat, the counter at which it has asked for a piece.
    pub(super) orders: [Option<Cell>; MAX_CREW],
    /// For each seat, whether its last call was such an order.
    was_order: [bool; MAX_CREW],
}

impl Calls {
    pub(super) fn listen(&mut self, outlook: &Outlook<'_>) {
        let shop = &outlook.shop;
        self.to_lift.retain(|&handle| shop.placed.iter().any(|placed| placed.handle == handle));
        for (seat, builder) in outlook.crew() {
            self.orders[seat].take_if(|counter| shop.loose.has(*counter));
            let Some(call) = builder.call.filter(|call| call.age == 1) else { continue };
            self.to_lift.extend(stray_under(outlook, call).map(|stray| stray.handle));
            let counter = call.cell.step(call.facing);
            self.was_order[seat] =
                builder.hands == Hands::Empty && is_on_site_side(outlook, call.cell, counter);
            self.orders[seat] = self.was_order[seat].then_some(counter);
        }
    }

    /// A person's misplaced piece is lifted only once they have called from it.
    pub(super) fn may_lift(&self, outlook: &Outlook<'_>, stray: &Placed) -> bool {
        !outlook.seat.is_person(stray.by.into()) || self.to_lift.contains(&stray.handle)
    }

    /// The way to a call, if this bot is the nearest with free hands.
    pub(super) fn answer(&self, outlook: &Outlook<'_>) -> Option<Deed> {
        outlook.others().find_map(|(seat, mate)| {
            let call = mate.call.filter(|_| !mate.hands.is_gripping() && !self.was_order[seat])?;
            let ahead = call.cell.step(call.facing);

            let is_at_counter = outlook.shop.map.at(ahead) == Ground::Counter;
            let place = if is_at_counter { ahead } else { call.cell };
            let rank = outlook.rank(|other, builder| {
                let is_free = other != seat && builder.hands == Hands::Empty;
                is_free.then(|| outlook.distance(builder.cell, place))
            });
            (rank == Some(0) && outlook.shop.control_at(mate).is_none())
                .then(|| come(outlook, call))?
        })
    }
}

/// Comes to a call's piece, to the far side of its counter, or just near.
fn come(outlook: &Outlook<'_>, call: Call) -> Option<Deed> {
    let (shop, ahead) = (&outlook.shop, call.cell.step(call.facing));
    if let Some(cell) = [ahead, call.cell].into_iter().find(|&cell| shop.loose.has(cell)) {
        go_and_use(outlook, cell, |usage| usage == Use::PickUp(cell))
    } else if let Some(stray) = stray_under(outlook, call) {
        go_and_use(outlook, stray.handle, |usage| usage == Use::Lift(stray.handle))
    } else if shop.map.at(ahead) == Ground::Counter {
        let across = |pose: &Builder, _| pose.ahead() == ahead && pose.cell != call.cell;
        go(outlook, ahead, across, Action::Wait)
    } else {
        let beside = |pose: &Builder, _| shop.map.within_two_steps(pose.cell, call.cell);
        go(outlook, call.cell, beside, Action::Wait)
    }
}

fn stray_under<'a>(outlook: &Outlook<'a>, call: Call) -> Option<&'a Placed> {
    outlook.shop.misplaced().find(|placed| placed.covers(call.cell))
}

/// Whether `counter` is a bare one, and `cell` its side from which the sites are nearest.
fn is_on_site_side(outlook: &Outlook<'_>, cell: Cell, counter: Cell) -> bool {
    let shop = &outlook.shop;
    let to_site =
        |from| shop.brief.slots.iter().map(|slot| outlook.distance(from, slot.handle)).min();
    shop.map.at(counter) == Ground::Counter
        && !shop.loose.has(counter)
        && shop.map.sides(counter).all(|side| to_site(cell) <= to_site(side))
}
