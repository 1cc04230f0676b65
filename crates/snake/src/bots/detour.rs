//! Finds moves that pass time in a tight space, until the tail has moved out of the way.

use baldosa_core::Dir;

use super::reach::Reach;
use crate::ground::Ground;
use crate::world::World;

/// A depth-first search for moves that eat nothing and end in a state that satisfies `is_goal`.
pub(super) struct Detour {
    is_goal: fn(&Reach<'_>) -> bool,
    /// How many more moves the search may try.
    tries: u32,
    moves: Vec<Dir>,
}

impl Detour {
    pub(super) fn find(
        world: &World,
        tries: u32,
        is_goal: fn(&Reach<'_>) -> bool,
    ) -> Option<Vec<Dir>> {
        let mut detour = Self { is_goal, tries, moves: Vec::new() };
        detour.search(world).then_some(detour.moves)
    }

    fn search(&mut self, world: &World) -> bool {
        let next = |dir| world.head().step(dir);
        let mut turns = Vec::from_iter(world.open_dirs());
        turns.retain(|&dir| world.ground(next(dir)) == Ground::Floor);
        // Staying close to the walls and the body keeps the remaining free space connected.
        turns.sort_by_key(|&dir| {
            Dir::STRAIGHT.into_iter().filter(|&side| world.is_free(next(dir).step(side))).count()
        });
        for dir in turns {
            if self.tries == 0 {
                break;
            }
            self.tries -= 1;
            self.moves.push(dir);
            let world = world.after(&[dir]);
            let reach = Reach::new(&world);
            if (self.is_goal)(&reach) || !reach.is_trapped() && self.search(&world) {
                return true;
            }
            self.moves.pop();
        }
        false
    }
}
