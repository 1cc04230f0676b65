//! Distances that allow for walls, but not for the snake.

use baldosa_core::Dir;

use crate::ground::WALL;
use crate::pos::{Pos, PosMap, SIZE};

/// The moves from `origin` to each cell, or `None` if there is no path. It allocates nothing.
pub(crate) fn distances(codes: &PosMap<u8>, origin: Pos) -> PosMap<Option<u16>> {
    let mut distances = PosMap::filled(None);
    let mut queue = [(origin, 0); (SIZE.rows * SIZE.cols) as usize];
    let (mut done, mut queued) = (0, 1);
    distances[origin] = Some(0);
    while done < queued {
        let (pos, moves) = queue[done];
        done += 1;
        for next in Dir::STRAIGHT.map(|dir| pos.step(dir)) {
            if codes[next] != WALL && distances[next].is_none() {
                distances[next] = Some(moves + 1);
                queue[queued] = (next, moves + 1);
                queued += 1;
            }
        }
    }
    distances
}
