//! Snake's built-in bots.

mod beam;
mod detour;
mod line;
mod planner;
mod reach;
mod rooms;

use baldosa_core::{Dir, Player, Rng, Seat};

use crate::field::Field;
use crate::{Action, Snake, View};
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
        toward_meal.or_else(|| open_turns(view.field).next()).map_or(Action::Wait, Action::Turn)
    }
}

/// The directions that do not end the game on this tick.
fn open_turns(field: &Field) -> impl Iterator<Item = Dir> {
    Dir::STRAIGHT.into_iter().filter(|&dir| field.is_open(dir))
}

/// The board as it will be after some moves.
fn after(field: &Field, moves: &[Dir]) -> Field {
    let mut field = field.clone();
    for &dir in moves {
        field.advance(Action::Turn(dir), &mut ());
    }
    field
}
