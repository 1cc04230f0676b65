//! What the simulation's results say about the bot that drove.

use baldosa_core::{Offer, Review, msg};

use crate::about::CLASSIC;
use crate::room::Directions;
use crate::settings::{BATTERY, CAT, Cleaning, EMPTY_BAG};
use crate::view::View;

/// Roughly the mean steps that the random walk needs to clean the classic room with no cat. A test
/// measures it.
pub(crate) const CLASSIC_WALK_STEPS: u64 = 1450;

/// The settings with which the random walk finishes by itself, in a time that can be watched.
const UNATTENDED: &[(&str, &str)] =
    &[(BATTERY.key, "unlimited"), (CAT.key, "off"), (EMPTY_BAG.key, "auto")];

pub(crate) fn withhold_star(bot: &'static str, review: &mut Review) {
    review.stars = 0;
    review.notes.push(msg!("vacuum-no-star", bot = msg!("bot-name", name = bot)));
}

/// Adds a note and an offer to a game of the random walk, if it ended with an empty battery.
pub(crate) fn explain_flat_battery(view: &View<'_>, review: &mut Review) {
    let steps = view.counts.steps;
    if view.battery_left() != Some(0) || view.counts.dirt_left == 0 {
        return;
    }
    review.notes.push(msg!("vacuum-flat", steps = steps));
    if is_classic(view) {
        review.notes.push(msg!("vacuum-flat-on-classic", needed = CLASSIC_WALK_STEPS));
    }
    review.notes.push(msg!("vacuum-flat-remedy"));
    let label = msg!("vacuum-retry-unlimited");
    review.offer = Some(Offer::Retry { label, settings: UNATTENDED });
}

/// Whether this is the classic room, with the usual ways to move and clean.
fn is_classic(view: &View<'_>) -> bool {
    (view.config.directions, view.config.cleaning) == (Directions::Eight, Cleaning::OnEntry)
        // The size is checked first, because a huge room is slow to print.
        && view.size().area() < CLASSIC.len()
        && view.room.to_string().lines().eq(CLASSIC.lines())
}
