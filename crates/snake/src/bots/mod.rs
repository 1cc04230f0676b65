//! Snake's built-in bots.

mod beam;
mod detour;
mod line;
mod planner;
mod reach;
mod rooms;

use baldosa_core::{Dir, Player, Rng, Seat};

use crate::field::Action;
use crate::game::Snake;
use crate::view::View;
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

/// Takes the shortest way to the nearest consumable, whatever comes after.
struct Greedy;

impl Player<Snake> for Greedy {
    fn act(&mut self, view: &View<'_>, _: Seat) -> Action {
        let reach = Reach::new(view.field);
        let toward_meal = reach.meals().next().map(|(spot, _)| reach.way_to(spot)[0]);
        toward_meal.or_else(|| view.field.open_dirs().next()).map_or(Action::Wait, Action::Turn)
    }
}
