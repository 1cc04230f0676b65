//! The shortest way to something, as an observation gives it.

use arrayvec::ArrayVec;

use super::Codes;
use crate::{Cell, Dir};

/// A search looks this many cells to each side.
const REACH: i16 = 31;
const SIDE: usize = 2 * REACH as usize + 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Way {
    pub steps: u32,
    /// A bit for each direction in which it may begin. There is none if `steps` is 0.
    pub first_steps: u8,
}

impl Way {
    /// Longer ways are shown as this long.
    pub const FAR: u32 = 32;
    /// The codes of [`Self::length`].
    pub const LENGTHS: Codes = Codes::Amount(Self::FAR as u8);
    /// The codes of `first_steps` in a game with no diagonal moves.
    pub const STRAIGHT: Codes = Codes::Flags(&["up", "down", "left", "right"]);
    pub const HERE: Self = Self { steps: 0, first_steps: 0 };

    pub fn length(self) -> u8 {
        self.steps.min(Self::FAR) as u8
    }

    /// A potential that rises by one with each step along the way, from 0 when it is far.
    pub fn closeness(self) -> i32 {
        Self::FAR as i32 - i32::from(self.length())
    }

    /// Searches breadth first for the nearest goal other than `from`. `exits` gives the directions
    /// in which a cell can be left.
    pub fn search<Exits: Iterator<Item = Dir>>(
        from: Cell,
        exits: impl Fn(Cell) -> Exits,
        is_goal: impl Fn(Cell) -> bool,
    ) -> Option<Self> {
        let (mut seen, mut queue) = ([0u64; SIDE], ArrayVec::<_, { SIDE * SIDE }>::new());
        seen[REACH as usize] = 1 << REACH;
        queue.push((from, 0u16, 0u8));
        for done in 0.. {
            let (cell, steps, first) = *queue.get(done)?;
            for dir in exits(cell) {
                let (next, first) =
                    (cell.step(dir), if steps == 0 { 1 << dir as u8 } else { first });
                if is_goal(next) && next != from {
                    return Some(Self { steps: u32::from(steps) + 1, first_steps: first });
                }
                let Cell { row, col } = next - from + Cell::new(REACH, REACH);
                if next.chebyshev(from) <= REACH as u16 && seen[row as usize] >> col & 1 == 0 {
                    seen[row as usize] |= 1 << col;
                    queue.push((next, steps + 1, first));
                }
            }
        }
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_way_goes_round_a_wall_and_a_search_of_endless_floor_stops() {
        let is_wall = |cell: Cell| cell.col == 1 && cell.row <= 1;
        let exits =
            |cell: Cell| Dir::STRAIGHT.into_iter().filter(move |&dir| !is_wall(cell.step(dir)));
        let way = Way::search(Cell::new(0, 0), exits, |cell| cell == Cell::new(0, 2));
        assert_eq!(way, Some(Way { steps: 6, first_steps: 1 << Dir::Down as u8 }));
        assert_eq!(Way::search(Cell::new(0, 0), exits, |cell| cell == Cell::new(40, 0)), None);
    }
}
