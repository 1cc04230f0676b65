//! Plans for the original variant, in which only the next meal is known.

use std::cmp::Reverse;
use std::collections::{BTreeSet, BinaryHeap};

use baldosa_core::Dir;

use super::detour::Detour;
use super::reach::Reach;
use crate::distance::distances;
use crate::pos::{Pos, PosMap};
use crate::world::World;

/// The most states that one search expands.
const MAX_STATES: usize = 400;
/// The most moves to try when looking for a path back to the tail after a meal.
const ESCAPE_TRIES: u32 = 40;

/// An A* search on the real rules, for a short path to the meal. Unless it `takes_risks`, the snake
/// must then have a way out.
pub(super) fn path(world: &World, endless: bool, takes_risks: bool) -> Option<Vec<Dir>> {
    let (meal, _) = world.items().next()?;
    let to_meal = distances(&world.codes, meal);
    let needs_way_out = !takes_risks && (endless || world.items_left > 1);
    let mut states = vec![(world.clone(), Vec::new())];
    // Among equally promising states, the one that has moved furthest comes first.
    let mut open = BinaryHeap::from([(Reverse(0), 0, 0)]);
    let mut seen = BTreeSet::new();
    for _ in 0..MAX_STATES {
        let (here, path) = states[open.pop()?.2].clone();
        if here.items_left < world.items_left {
            if !needs_way_out || has_way_out(&here) {
                return Some(path);
            }
            continue;
        }
        for dir in here.open_dirs() {
            let moves = path.len() + 1;
            // States with the same head, heading and time count as one, whatever their bodies.
            if seen.insert((here.head().step(dir), dir as u8, moves)) {
                let next = here.after(&[dir]);
                let total = moves + usize::from(fewest_moves(&next, meal, &to_meal)?);
                open.push((Reverse(total), moves, states.len()));
                states.push((next, [&path[..], &[dir]].concat()));
            }
        }
    }
    None
}

/// Whether the snake can follow its tail, at once or after a detour.
fn has_way_out(world: &World) -> bool {
    let reach = Reach::new(world);
    reach.finds_tail()
        || !reach.is_trapped()
            && Detour::find(world, ESCAPE_TRIES, |reach| reach.finds_tail()).is_some()
}

/// The moves to the meal, if the head could stand still while the body gets out of its way.
fn fewest_moves(world: &World, meal: Pos, to_meal: &PosMap<Option<u16>>) -> Option<u16> {
    let mut opens_at = PosMap::filled(0);
    world.body().zip(world.growth + 2..).for_each(|(pos, moves)| opens_at[pos] = moves);
    let mut done = PosMap::filled(false);
    let mut open = BinaryHeap::from([(Reverse(0), 0, world.head())]);
    loop {
        let (_, moves, pos) = open.pop()?;
        if pos == meal {
            return Some(moves);
        }
        if std::mem::replace(&mut done[pos], true) {
            continue;
        }
        for next in Dir::STRAIGHT.map(|dir| pos.step(dir)) {
            if let Some(left) = to_meal[next].filter(|_| !done[next]) {
                let moves = opens_at[next].max(moves + 1);
                open.push((Reverse(moves + left), moves, next));
            }
        }
    }
}
