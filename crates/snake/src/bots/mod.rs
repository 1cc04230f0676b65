//! Snake's built-in bots.

mod beam;
mod detour;
mod estimate;
mod next_meal;
mod paint;
mod plan;
mod planner;
mod reach;
mod rooms;

use baldosa_core::{Dir, Player, Rng, Seat};

use crate::game::Snake;
use crate::view::View;
use crate::world::Action;
pub(crate) use estimate::{Estimate, estimate};
use reach::Reach;

pub(crate) fn named(name: &str, rng: Rng) -> Option<Box<dyn Player<Snake>>> {
    Some(match name {
        "random" => Box::new(Random(rng)),
        "greedy" => Box::new(Greedy),
        "planner" => Box::new(planner::Planner::new(rng)),
        _ => return None,
    })
}

struct Random(Rng);

impl Player<Snake> for Random {
    fn act(&mut self, _: &View<'_>, _: Seat) -> Action {
        Action::Turn(self.0.pick(&Dir::STRAIGHT))
    }
}

/// Takes the shortest path to the nearest consumable, without checking that it can get out again.
struct Greedy;

impl Player<Snake> for Greedy {
    fn act(&mut self, view: &View<'_>, _: Seat) -> Action {
        let reach = Reach::new(view.world);
        let toward_meal = reach.meals().next().map(|(pos, _)| reach.path_to(pos)[0]);
        toward_meal.or_else(|| view.world.open_dirs().next()).map_or(Action::Wait, Action::Turn)
    }
}
