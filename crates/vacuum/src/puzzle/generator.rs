//! Generates small furnished rooms in which going to the nearest dirt misses par.

use baldosa_core::generator::{Difficulty, Rollout, read_without_warnings};
use baldosa_core::{Grid, Rng, Size};

use super::bots::NEAREST;
use super::rules::{MAX_MOVES, Puzzle};
use crate::generator::random::furnish;
use crate::room::{Ground, Layout};

pub(super) const SIZES: [Size; 5] =
    [Size::new(4, 5), Size::new(5, 6), Size::new(5, 7), Size::new(6, 8), Size::new(7, 9)];
/// The level of each dirty cell, at each difficulty.
const DIRT: [&[u8]; 5] = [
    &[1, 1, 1, 1, 1],
    &[2, 1, 1, 1, 1, 1],
    &[2, 2, 1, 1, 1, 1, 1, 1],
    &[3, 2, 2, 1, 1, 1, 1, 1, 1],
    &[3, 2, 2, 2, 1, 1, 1, 1, 1, 1],
];
/// By how many moves the bot `nearest` should miss par, at each difficulty.
const MARGINS: [usize; 5] = [2, 3, 4, 5, 6];
/// After this many rooms, the one with the widest margin is taken.
const CANDIDATES: usize = 60;
const CELLS_PER_PIECE: usize = 4;

pub(super) fn write(rng: &mut Rng, difficulty: Difficulty) -> String {
    let mut best = (0, String::new());
    for _ in 0..CANDIDATES {
        let text = candidate(rng, difficulty).to_string();
        best = best.max((margin(&text), text));
        if best.0 >= difficulty.select(MARGINS) {
            break;
        }
    }
    best.1
}

/// Every room can be cleaned, but in this one going to the nearest dirt may make par.
pub(super) fn write_unproved(rng: &mut Rng, difficulty: Difficulty) -> String {
    candidate(rng, difficulty).to_string()
}

fn candidate(rng: &mut Rng, difficulty: Difficulty) -> Layout {
    let size = difficulty.select(SIZES);
    let mut grid = Grid::filled(size, Ground::Floor(0));
    (0..size.area() / CELLS_PER_PIECE).for_each(|_| furnish(&mut grid, rng));
    let mut free = Vec::from_iter(size.cells().filter(|&cell| grid[cell] == Ground::Floor(0)));
    let mut take = || free.swap_remove(rng.index(free.len()));
    for &level in difficulty.select(DIRT) {
        grid[take()] = Ground::Floor(level);
    }
    Layout { grid, vacuum: Some(take()), cat: None }
}

/// How many moves over par the bot `nearest` takes.
fn margin(text: &str) -> usize {
    let level =
        read_without_warnings::<Puzzle>(text).expect("furniture leaves the floor connected");
    let rollout = Rollout::<Puzzle>::new(level, NEAREST, 1);
    rollout.play(rollout.bots(0), 0, 0..MAX_MOVES).moves() - rollout.game.marks.par
}
