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

pub(crate) fn named(name: &str, rng: Rng) -> Option<Box<dyn Player<Workshop>>> {
    Some(match name {
        "crew" => Box::new(CrewBot::new(Skill::EXPERT, rng)),
        "mate" => Box::new(CrewBot::mate(rng)),
        "novice" => Box::new(CrewBot::new(Skill::NOVICE, rng)),
        "idle" => Box::new(Idle),
        "random" => Box::new(Random(rng)),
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
