//! Workshop's built-in bots.

mod calls;
mod crew;
mod distances;
mod footwork;
mod jobs;
mod mates;
mod route;

use baldosa_core::{Action as _, Player, Rng, Seat};

use crate::{Action, View, Workshop};

pub(crate) fn named(name: &str, rng: Rng) -> Option<Box<dyn Player<Workshop>>> {
    Some(match name {
        "crew" => Box::new(crew::Crew::new(rng)),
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
}

struct Random(Rng);

impl Player<Workshop> for Random {
    fn act(&mut self, _: &View<'_>, _: Seat) -> Action {
        self.0.pick(Action::ALL).0
    }
}

#[cfg(test)]
mod tests;
