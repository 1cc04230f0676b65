//! Workshop's built-in bots.
//!
//! `crew` decides in three layers. `assignment` gives every builder a task, using the
//! `distance_map`; `goals` turns the bot's own task into a goal; and `route` searches space and
//! time for the first step toward it. When that leads nowhere, `joint` plans for two builders at once.
//! `mate` is the same bot, but it keeps `credits` and leaves the others their shares.

mod assignment;
mod builder_stats;
mod calls;
mod controls;
mod credits;
mod crew;
mod distance_map;
mod forecast;
mod goals;
mod heavy_carry;
mod joint;
mod navigation;
mod partners;
mod route;
mod task;
mod waiting;
mod walker;

use baldosa_core::{Action as _, Player, Rng, Seat};

use crate::action::Action;
use crate::game::Workshop;
use crate::view::View;
use crew::{CrewBot, Skill};
pub(crate) use distance_map::SharedDistances;
use partners::Habit;
pub(crate) use partners::PARTNERS;

pub(crate) fn named(name: &str, rng: Rng) -> Option<Box<dyn Player<Workshop>>> {
    Some(match name {
        "idle" => Box::new(Idle),
        "random" => Box::new(Random(rng)),
        _ => Box::new(planner(name, rng)?),
    })
}

/// A built-in bot or a scripted partner, set up for mates who may act at random.
pub(crate) fn beside_learners(name: &str, rng: Rng) -> Option<Box<dyn Player<Workshop>>> {
    let partner = Habit::named(name).map(|habit| CrewBot::partner(habit, rng.clone()));
    match partner.or_else(|| planner(name, rng.clone())) {
        Some(bot) => Some(Box::new(bot.beside_learners())),
        None => named(name, rng),
    }
}

fn planner(name: &str, rng: Rng) -> Option<CrewBot> {
    Some(match name {
        "crew" => CrewBot::new(Skill::EXPERT, rng),
        "mate" => CrewBot::mate(rng),
        "novice" => CrewBot::new(Skill::NOVICE, rng),
        _ => return None,
    })
}

struct Idle;

impl Player<Workshop> for Idle {
    fn act(&mut self, _: &View<'_>, _: Seat) -> Action {
        Action::Wait
    }

    fn duplicate(&self) -> Option<Box<dyn Player<Workshop>>> {
        Some(Box::new(Self))
    }
}

struct Random(Rng);

impl Player<Workshop> for Random {
    fn act(&mut self, _: &View<'_>, _: Seat) -> Action {
        self.0.pick(Action::ALL).0
    }

    fn duplicate(&self) -> Option<Box<dyn Player<Workshop>>> {
        Some(Box::new(Self(self.0.clone())))
    }
}

#[cfg(test)]
mod tests {
    mod crew;
    mod mate;
}
