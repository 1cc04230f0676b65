//! Makes an arena from its own file, or from the walls of one of Snake's levels.

use std::cmp::Reverse;

use baldosa_core::{Cell, Diagnostic, Diagnostics, Grid, msg};

use super::Arena;
use super::drawing::{Drawing, FLOOR, START, WALL};
use crate::ground::Ground;
use crate::level::ParsedLevel;
use crate::pos::{Pos, SIZE};
use crate::versus::MAX_SNAKES;

/// The fewest cells on which four snakes can play.
const SMALLEST_FLOOR: usize = 16;
/// Stands for a consumable of Snake's, which shows where that level is played.
const CONSUMABLE: char = '*';

pub(in crate::versus) fn read(text: &str, found: &mut Diagnostics) -> Option<Arena> {
    let drawing = Drawing::parse(text).transpose().map_err(|error| found.push(error)).ok()?;
    let symbols = match &drawing {
        Some(drawing) => drawing.symbols.clone(),
        None => of_snake_level(text, found).filter(|_| !found.has_errors())?,
    };
    let report = |diagnostic: Diagnostic, cells: &[Cell]| match drawing.as_ref().zip(cells.first())
    {
        Some((drawing, &first)) => diagnostic.at(drawing.span(first)).on(cells.iter().copied()),
        None => diagnostic.on(cells.iter().copied()),
    };

    let size = symbols.size();
    let mut regions = size.regions(|cell| symbols[cell] != WALL, Cell::neighbours);
    let is_marked = |region: &[Cell]| region.iter().any(|&cell| symbols[cell] != FLOOR);
    regions.sort_by_cached_key(|region| Reverse((is_marked(region), region.len())));
    let mut regions = regions.into_iter();
    let floor = regions.next().unwrap_or_default();
    for sealed in regions {
        let message = msg!("snake-versus-sealed-area", cells = sealed.len());
        found.push(report(Diagnostic::warning("sealed-area", message), &sealed));
    }
    if floor.len() < SMALLEST_FLOOR {
        let message = msg!("snake-versus-too-small", cells = floor.len(), least = SMALLEST_FLOOR);
        found.push(report(Diagnostic::error("too-small", message), &floor));
    }

    let marks = Vec::from_iter(size.cells().filter(|&cell| symbols[cell] == START));
    let starts = marks[..].try_into().ok().filter(|_| marks.iter().all(|at| floor.contains(at)));
    if starts.is_none() && !marks.is_empty() {
        let message = msg!("snake-versus-bad-starts", found = marks.len(), wanted = MAX_SNAKES);
        found.push(report(Diagnostic::error("bad-starts", message), &marks));
    }
    (!found.has_errors()).then(|| Arena::new(size, floor, starts))
}

/// The symbols of a text in either format, even if they do not make a playable arena.
pub(in crate::versus) fn symbols(text: &str) -> Option<Grid<char>> {
    match Drawing::parse(text) {
        Some(drawing) => drawing.ok().map(|drawing| drawing.symbols),
        None => of_snake_level(text, &mut Diagnostics::default()),
    }
}

fn of_snake_level(text: &str, found: &mut Diagnostics) -> Option<Grid<char>> {
    let mut of_lines = Diagnostics::default();
    let Some(parsed) = ParsedLevel::read(text, &mut of_lines) else {
        let too_large = of_lines.iter().find(|error| error.code == "too-large").cloned();
        let unknown = || Diagnostic::error("not-an-arena", msg!("snake-versus-not-an-arena"));
        found.push(too_large.unwrap_or_else(unknown));
        return None;
    };
    of_lines.iter().for_each(|diagnostic| found.push(diagnostic.clone()));
    let ground = parsed.ground();
    Some(Grid::from_fn(SIZE, |cell| match ground[Pos::of(cell)] {
        Ground::Floor => FLOOR,
        Ground::Wall => WALL,
        Ground::Item(_) => CONSUMABLE,
    }))
}
