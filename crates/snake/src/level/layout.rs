//! Checks that walls and consumables make a board that can be played.

use std::cmp::Reverse;

use baldosa_core::{Cell, Diagnostic, Diagnostics, Dir, Grid, Span, msg};

use super::draft::{Draft, Item};
use super::pockets;
use crate::spot::{SIZE, Spot, Spots};
use crate::square::Ground;

/// Which checks a level has to pass.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Checks {
    /// Only those that the rules rely on. The level may have dead ends and unreachable items.
    Structure,
    All,
}

/// One way to begin a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Start {
    pub(crate) tail: Spot,
    pub(crate) heading: Dir,
    pub(crate) length: u16,
}

/// Reports the layout's errors and warnings, and returns the play area and the possible starts.
pub(super) fn check(
    draft: &Draft,
    ground: &Spots<Ground>,
    checks: Checks,
    found: &mut Diagnostics,
) -> (Vec<Cell>, Vec<Start>) {
    let holds_item = |cell: &Cell| matches!(ground[Spot::of(*cell)], Ground::Item(_));

    let mut regions = SIZE.regions(|cell| draft.walls[cell].is_none(), Cell::neighbours);
    regions.sort_by_cached_key(|region| Reverse((region.iter().any(holds_item), region.len())));
    let mut regions = regions.into_iter();
    let area = regions.next().unwrap_or_default();
    for sealed in regions {
        let message = msg!("snake-sealed-area", cells = sealed.len());
        found.push(
            Diagnostic::warning("sealed-area", message).at(draft.wall_beside(&sealed)).on(sealed),
        );
    }

    check_items(draft, &area, checks, found);
    if checks == Checks::All {
        check_pockets(draft, &area, found);
    }
    let starts = starts(draft, ground, &area, found);
    (area, starts)
}

fn check_items(draft: &Draft, area: &[Cell], checks: Checks, found: &mut Diagnostics) {
    if draft.items.is_empty() {
        found.push(
            Diagnostic::error("no-consumables", msg!("snake-no-consumables")).at(draft.lines[1]),
        );
    }
    let mut first_on: Grid<Option<Span>> = Grid::filled(SIZE, None);
    for &Item { kind, cell, span } in &draft.items {
        let fault = |code, message: &'static str| {
            let message = msg!(message, item = kind.name(), row = cell.row, col = cell.col);
            Diagnostic::error(code, message).at(span).on([cell])
        };
        match draft.walls[cell] {
            Some(wall) => found.push(fault("item-on-wall", "snake-item-on-wall").at(wall)),
            None if checks == Checks::Structure || area.binary_search(&cell).is_ok() => {}
            None => found.push(fault("unreachable-item", "snake-unreachable-item")),
        }
        match first_on[cell] {
            Some(first) => found.push(fault("item-on-item", "snake-item-on-item").at(first)),
            None => first_on[cell] = Some(span),
        }
    }
}

fn check_pockets(draft: &Draft, area: &[Cell], found: &mut Diagnostics) {
    for pocket in pockets::find(area) {
        let Cell { row, col } = pocket.door;
        let diagnostic = if pocket.is_dead_end() {
            Diagnostic::error("dead-end", msg!("snake-dead-end", row = row, col = col))
        } else if !pocket.is_largest_block {
            Diagnostic::warning("single-door", msg!("snake-single-door", row = row, col = col))
        } else {
            continue;
        };
        found.push(diagnostic.at(draft.wall_beside(&pocket.cells)).on(pocket.cells));
    }
}

fn starts(
    draft: &Draft,
    ground: &Spots<Ground>,
    area: &[Cell],
    found: &mut Diagnostics,
) -> Vec<Start> {
    // Every run of `room` cells without a wall whose first `length` are bare.
    let runs = |length: u16, room: u16| -> Vec<Start> {
        let fits = |start: &Start| {
            let run =
                std::iter::successors(Some(start.tail), |spot| Some(spot.step(start.heading)));
            (0..room).zip(run).all(|(place, spot)| match ground[spot] {
                Ground::Floor => true,
                Ground::Item(_) => place >= length,
                Ground::Wall => false,
            })
        };
        let from =
            |&cell| Dir::STRAIGHT.map(|heading| Start { tail: Spot::of(cell), heading, length });
        area.iter().flat_map(from).filter(fits).collect()
    };
    let roomy = runs(3, 6);
    if !roomy.is_empty() {
        return roomy;
    }
    let cramped = runs(1, 2);
    let diagnostic = if area.iter().any(|&cell| ground[Spot::of(cell)] == Ground::Floor) {
        Diagnostic::warning("cramped-start", msg!("snake-cramped-start"))
    } else {
        Diagnostic::error("no-start", msg!("snake-no-start"))
    };
    found.push(diagnostic.at(draft.wall_beside(area)).on(area.iter().copied()));
    cramped
}

impl Draft {
    /// The first wall in the file that touches `cells`: where a fault of the floor is shown.
    fn wall_beside(&self, cells: &[Cell]) -> Span {
        let around = cells.iter().flat_map(|cell| cell.neighbours());
        around.filter_map(|cell| *self.walls.get(cell)?).min().unwrap_or(self.lines[0])
    }
}
