//! What a mate's call asks for, and how a bot answers it.

use baldosa_core::Cell;

use super::footwork::{go, go_and_use};
use super::mates::Outlook;
use crate::level::Ground;
use crate::state::{Builder, Call, Hands, Placed};
use crate::tick::Use;
use crate::{Action, MAX_CREW};

/// The requests that outlast a call's marker.
#[derive(Default)]
pub(super) struct Calls {
    /// The placed pieces that someone called from, by their handles.
    to_lift: Vec<Cell>,
    /// For each seat, whether its last call asked for a piece at a counter.
    is_order: [bool; MAX_CREW],
    /// The counter of an order that this bot is to serve.
    pub(super) serving: Option<Cell>,
}

impl Calls {
    pub(super) fn listen(&mut self, outlook: &Outlook<'_>) {
        let view = outlook.view;
        self.to_lift.retain(|&handle| view.placed.iter().any(|placed| placed.handle == handle));
        self.serving = self.serving.filter(|&counter| view.loose.at(counter).is_none());
        for (seat, mate) in outlook.others() {
            let Some(call) = mate.call.filter(|call| call.age == 1) else { continue };
            self.to_lift.extend(stray_under(outlook, call).map(|stray| stray.handle));
            let counter = call.cell.step(call.facing);
            self.is_order[seat] =
                mate.hands == Hands::Empty && is_on_site_side(outlook, call.cell, counter);
            if self.is_order[seat] && outlook.is_nearest(counter, |other, _| other != seat) {
                self.serving = Some(counter);
            }
        }
    }

    /// A person's misplaced piece is lifted only once they have called from it.
    pub(super) fn may_lift(&self, outlook: &Outlook<'_>, stray: &Placed) -> bool {
        !outlook.seat.is_person(stray.by.into()) || self.to_lift.contains(&stray.handle)
    }

    /// The way to a call, if this bot is the nearest with free hands.
    pub(super) fn answer(&self, outlook: &Outlook<'_>) -> Option<Action> {
        outlook.others().find_map(|(seat, mate)| {
            let call = mate.call.filter(|_| !mate.hands.is_gripping() && !self.is_order[seat])?;
            let is_free = |other, builder: &Builder| other != seat && builder.hands == Hands::Empty;
            outlook.is_nearest(call.cell, is_free).then(|| come(outlook, call))?
        })
    }
}

/// Comes to a call's piece, to the far side of its counter, or just near.
fn come(outlook: &Outlook<'_>, call: Call) -> Option<Action> {
    let (map, ahead) = (outlook.map(), call.cell.step(call.facing));
    let loose = [ahead, call.cell].into_iter().find(|&cell| outlook.view.loose.at(cell).is_some());
    if let Some(cell) = loose {
        go_and_use(outlook, cell, |usage| usage == Use::PickUp(cell))
    } else if let Some(stray) = stray_under(outlook, call) {
        go_and_use(outlook, stray.handle, |usage| usage == Use::Lift(stray.handle))
    } else if map.at(ahead) == Ground::Counter {
        let across = |pose: &Builder| pose.ahead() == ahead && pose.cell != call.cell;
        go(outlook, Some(ahead), across, Action::Wait)
    } else {
        let beside = |pose: &Builder| map.within_two_steps(pose.cell, call.cell);
        go(outlook, Some(call.cell), beside, Action::Wait)
    }
}

fn stray_under<'a>(outlook: &Outlook<'a>, call: Call) -> Option<&'a Placed> {
    outlook.view.placed.iter().find(|placed| placed.fills.is_none() && placed.covers(call.cell))
}

/// Whether `counter` is a bare one, and `cell` its side from which the sites are nearest.
fn is_on_site_side(outlook: &Outlook<'_>, cell: Cell, counter: Cell) -> bool {
    let (view, map) = (outlook.view, outlook.map());
    let to_site =
        |from| view.level.slots.iter().map(|slot| outlook.distance(from, slot.handle)).min();
    map.at(counter) == Ground::Counter
        && view.loose.at(counter).is_none()
        && map.sides(counter).all(|side| to_site(cell) <= to_site(side))
}
