//! Checks that walls and consumables make a board that can be played.

use std::cmp::Reverse;

use baldosa_core::{Cell, Diagnostic, Diagnostics, Dir, Grid, Span, msg};

use super::parse::{Item, ParsedLevel};
use super::pockets;
use crate::ground::Ground;
use crate::pos::{Pos, PosMap, SIZE};

/// Which checks a level has to pass.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Checks {
    /// Only the checks that the rules rely on. The level may have dead ends and unreachable items.
    Structure,
    All,
}

/// A possible starting position of the snake.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Start {
    pub(crate) tail: Pos,
    pub(crate) heading: Dir,
    pub(crate) length: u16,
}

/// Reports the layout's errors and warnings, and returns the play area and the possible starts.
pub(super) fn check(
    parsed: &ParsedLevel,
    ground: &PosMap<Ground>,
    checks: Checks,
    found: &mut Diagnostics,
) -> (Vec<Cell>, Vec<Start>) {
    let holds_item = |cell: &Cell| matches!(ground[Pos::of(*cell)], Ground::Item(_));

    let mut regions = SIZE.regions(|cell| parsed.walls[cell].is_none(), Cell::neighbours);
    regions.sort_by_cached_key(|region| Reverse((region.iter().any(holds_item), region.len())));
    let mut regions = regions.into_iter();
    let area = regions.next().unwrap_or_default();
    for sealed in regions {
        let message = msg!("snake-sealed-area", cells = sealed.len());
        found.push(
            Diagnostic::warning("sealed-area", message).at(parsed.wall_beside(&sealed)).on(sealed),
        );
    }

    check_items(parsed, &area, checks, found);
    if checks == Checks::All {
        check_pockets(parsed, &area, found);
    }
    let starts = starts(parsed, ground, &area, found);
    (area, starts)
}

fn check_items(parsed: &ParsedLevel, area: &[Cell], checks: Checks, found: &mut Diagnostics) {
    if parsed.items.is_empty() {
        found.push(
            Diagnostic::error("no-consumables", msg!("snake-no-consumables")).at(parsed.lines[1]),
        );
    }
    let mut first_on: Grid<Option<Span>> = Grid::filled(SIZE, None);
    for &Item { kind, cell, span } in &parsed.items {
        let error = |code, message: &'static str| {
            let message = msg!(message, item = kind.name(), row = cell.row, col = cell.col);
            Diagnostic::error(code, message).at(span).on([cell])
        };
        match parsed.walls[cell] {
            Some(wall) => found.push(error("item-on-wall", "snake-item-on-wall").at(wall)),
            None if checks == Checks::Structure || area.binary_search(&cell).is_ok() => {}
            None => found.push(error("unreachable-item", "snake-unreachable-item")),
        }
        match first_on[cell] {
            Some(first) => found.push(error("item-on-item", "snake-item-on-item").at(first)),
            None => first_on[cell] = Some(span),
        }
    }
}

fn check_pockets(parsed: &ParsedLevel, area: &[Cell], found: &mut Diagnostics) {
    for pocket in pockets::find(area) {
        let Cell { row, col } = pocket.door;
        let diagnostic = if pocket.is_dead_end() {
            Diagnostic::error("dead-end", msg!("snake-dead-end", row = row, col = col))
        } else if !pocket.is_largest_block {
            Diagnostic::warning("single-door", msg!("snake-single-door", row = row, col = col))
        } else {
            continue;
        };
        found.push(diagnostic.at(parsed.wall_beside(&pocket.cells)).on(pocket.cells));
    }
}

fn starts(
    parsed: &ParsedLevel,
    ground: &PosMap<Ground>,
    area: &[Cell],
    found: &mut Diagnostics,
) -> Vec<Start> {
    // Finds every straight run of `run_length` cells with no wall, and no item in its first
    // `length`.
    let runs = |length: u16, run_length: u16| -> Vec<Start> {
        let fits = |start: &Start| {
            let run = std::iter::successors(Some(start.tail), |pos| Some(pos.step(start.heading)));
            (0..run_length).zip(run).all(|(index, pos)| match ground[pos] {
                Ground::Floor => true,
                Ground::Item(_) => index >= length,
                Ground::Wall => false,
            })
        };
        let from =
            |&cell| Dir::STRAIGHT.map(|heading| Start { tail: Pos::of(cell), heading, length });
        area.iter().flat_map(from).filter(fits).collect()
    };
    let roomy = runs(3, 6);
    if !roomy.is_empty() {
        return roomy;
    }
    let cramped = runs(1, 2);
    let diagnostic = if area.iter().any(|&cell| ground[Pos::of(cell)] == Ground::Floor) {
        Diagnostic::warning("cramped-start", msg!("snake-cramped-start"))
    } else {
        Diagnostic::error("no-start", msg!("snake-no-start"))
    };
    found.push(diagnostic.at(parsed.wall_beside(area)).on(area.iter().copied()));
    cramped
}

impl ParsedLevel {
    /// Returns the span of the first wall that touches `cells`. Floor has no entry in the file, so
    /// diagnostics about floor point at that wall.
    fn wall_beside(&self, cells: &[Cell]) -> Span {
        let around = cells.iter().flat_map(|cell| cell.neighbours());
        around.filter_map(|cell| *self.walls.get(cell)?).min().unwrap_or(self.lines[0])
    }
}
