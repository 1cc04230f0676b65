//! Finds pockets: the parts of the play area that connect to the rest through a single door cell.
//! They are the leaves of the area's block-cut tree.

use std::cmp::Reverse;

use baldosa_core::{Cell, Dir, Grid, Size};

use crate::pos::SIZE;

pub(crate) struct Pocket {
    pub(super) door: Cell,
    /// The pocket's cells in reading order, including the door.
    pub(crate) cells: Vec<Cell>,
    pub(crate) is_largest_block: bool,
}

impl Pocket {
    /// Whether the pocket has no open 3×3 square and no loop around a wall.
    pub(super) fn is_dead_end(&self) -> bool {
        let open = |rows, cols| {
            let fits = |&&corner: &&Cell| {
                let mut square = Size::new(rows, cols).cells();
                square.all(|offset| self.cells.binary_search(&(corner + offset)).is_ok())
            };
            self.cells.iter().filter(fits).count()
        };
        // A connected planar graph has edges − cells + 1 inner faces. A face that is not an open
        // 2×2 square must enclose a wall.
        let faces = open(1, 2) + open(2, 1) + 1 - self.cells.len();
        open(3, 3) == 0 && open(2, 2) == faces
    }
}

/// Returns the pockets of a connected area.
pub(crate) fn find(area: &[Cell]) -> Vec<Pocket> {
    let blocks = blocks(area);
    let mut memberships = Grid::filled(SIZE, 0);
    blocks.iter().flatten().for_each(|&cell| memberships[cell] += 1);
    let largest = blocks.iter().min_by_key(|&block| (Reverse(block.len()), block));
    let pocket = |block: &Vec<Cell>| {
        let mut doors = block.iter().filter(|&&cell| memberships[cell] > 1);
        let door = *doors.next().filter(|_| doors.next().is_none())?;
        Some(Pocket { door, cells: block.clone(), is_largest_block: Some(block) == largest })
    };
    blocks.iter().filter_map(pocket).collect()
}

/// Finds the biconnected components (blocks) with Hopcroft and Tarjan's depth-first search.
fn blocks(area: &[Cell]) -> Vec<Vec<Cell>> {
    let mut search =
        Search { area, depths: Grid::filled(SIZE, None), stack: Vec::new(), blocks: Vec::new() };
    if let Some(&root) = area.first() {
        search.visit(root, 0);
    }
    search.blocks
}

struct Search<'a> {
    area: &'a [Cell],
    depths: Grid<Option<u16>>,
    /// Visited cells that belong to no block yet.
    stack: Vec<Cell>,
    blocks: Vec<Vec<Cell>>,
}

impl Search<'_> {
    /// Returns the lowest depth that `cell` or one of its descendants is adjacent to.
    fn visit(&mut self, cell: Cell, depth: u16) -> u16 {
        self.depths[cell] = Some(depth);
        self.stack.push(cell);
        let mut lowest = depth;
        for next in Dir::STRAIGHT.map(|dir| cell.step(dir)) {
            if self.area.binary_search(&next).is_err() {
                continue;
            }
            lowest = lowest.min(self.depths[next].unwrap_or_else(|| {
                let below = self.stack.len();
                let reached = self.visit(next, depth + 1);
                if reached >= depth {
                    let mut block = self.stack.split_off(below);
                    block.push(cell);
                    block.sort_unstable();
                    self.blocks.push(block);
                }
                reached
            }));
        }
        lowest
    }
}
