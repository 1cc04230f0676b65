//! Plates and buttons: asking for a second pair of hands, and being it.

use baldosa_core::Cell;

use super::navigation::{Deed, go};
use super::outlook::Outlook;
use crate::action::Action;
use crate::builder::Builder;
use crate::hazards::Device;
use crate::limits::TICKS_A_SECOND;

/// A press this fresh can still be matched, however short the level's window.
const FRESH_TICKS: u32 = TICKS_A_SECOND - 2;
/// How much longer each bot lets a summons wait than the one that is nearer.
const TURN_TICKS: u32 = 3 * TICKS_A_SECOND;

/// A summons this old is answered whatever else the bot was about.
const URGENT_TICKS: u32 = 10 * TICKS_A_SECOND;

/// The control at which a mate waits for someone to go to another.
fn summons(outlook: &Outlook<'_>, seat: usize) -> Option<Cell> {
    let (shop, mate) = (&outlook.shop, &outlook.shop.crew[seat]);
    let has_called = mate.call.is_some_and(|call| call.cell == mate.cell);
    let asks = |&control: &Cell| match shop.device(control) {
        Some(Device::Plate) => {
            let is_shut = |door| shop.controls(door).any(|own| own == control);
            outlook.mate(seat).still_for >= outlook.mate(seat).pace()
                && shop.shut_doors().any(is_shut)
        }
        Some(Device::Button { waiting, .. }) => waiting.is_some() || has_called,
        _ => false,
    };
    shop.control_at(mate).filter(asks)
}

/// Whether a mate waits at a control, and only this bot could go to another.
pub(super) fn is_needed(outlook: &Outlook<'_>) -> bool {
    let is_asking = |seat| summons(outlook, seat).is_some();
    let seats = || outlook.others().map(|(seat, _)| seat);
    let is_active = |&seat: &usize| !outlook.mate(seat).is_stalled() || is_asking(seat);
    seats().any(is_asking) && seats().filter(is_active).count() == 1
}

/// Goes to match a mate's control, if it is this bot's turn to. What it is about to do of its
/// `own` comes first if that is beyond a door, which a switch could shut.
pub(super) fn answer(outlook: &Outlook<'_>, own: Option<Deed>) -> Option<Action> {
    let shop = &outlook.shop;
    let (asker, theirs) =
        outlook.others().find_map(|(seat, _)| Some((seat, summons(outlook, seat)?)))?;
    let nearest = |builder: &Builder| {
        let others = shop.controls(theirs).filter(|&control| control != theirs);
        others.map(|control| (outlook.distance(builder.cell, control), control)).min()
    };
    let rank = outlook.rank(|seat, builder| {
        let is_able = seat != asker && !builder.hands.is_bearing() && !builder.hands.is_gripping();
        nearest(builder).filter(|_| is_able).map(|(steps, _)| steps)
    })?;
    let (_, control) =
        nearest(outlook.me()).filter(|_| rank * TURN_TICKS <= outlook.mate(asker).still_for)?;
    let then = match shop.device(theirs) {
        Some(Device::Button { waiting: Some(..=FRESH_TICKS), .. }) => Action::Use,
        _ => Action::Wait,
    };
    let deed = go(outlook, control, |pose, _| shop.control_at(pose) == Some(control), then)?;
    let is_busy = own.is_some_and(|own| own.uses_door || deed.uses_door);
    (!is_busy || outlook.mate(asker).still_for > URGENT_TICKS).then_some(deed.action)
}
