//! Checks that the smallest crew can bring every slot its piece.

use baldosa_core::{Cell, Diagnostic, Diagnostics, Dir, Grid, msg};

use super::{Ground, Level, Places, Slot};
use crate::tick::THROW_RANGE;

pub(super) fn check(level: &Level, places: &Places, found: &mut Diagnostics) {
    let starts = level.map.starts.len();
    if starts < level.min_crew {
        let message = msg!("workshop-too-few-starts", starts = starts, crew = level.min_crew);
        return found.push(Diagnostic::error("too-few-starts", message).at(places.min_crew));
    }
    let yards = Yards::new(level);
    let anyone_beside = |cell| level.map.sides(cell).any(|side| yards.builders(side, starts) > 0);
    for rack in level
        .map
        .fixtures(|ground| matches!(ground, Ground::Rack(_)))
        .filter(|&rack| !anyone_beside(rack))
    {
        let fault = Diagnostic::error("unreachable-rack", msg!("workshop-unreachable-rack"));
        found.push(fault.at(places.map.span(rack)).on([rack]));
    }
    for (slot, &place) in level.slots.iter().zip(&places.slots) {
        let kind = slot.piece.kind;
        let (code, message) = if level.racks_of(kind).next().is_none() {
            ("unsupplied-slot", "workshop-unsupplied-slot")
        } else if yards.builders(slot.handle, starts) == 0 {
            ("unreachable-site", "workshop-unreachable-site")
        } else if yards.can_supply(slot, level.min_crew) || !level.racks_of(kind).any(anyone_beside)
        {
            continue;
        } else if yards.can_supply(slot, starts)
            || kind.heavy && yards.builders(slot.handle, starts) == 1
        {
            ("crew-too-small", "workshop-crew-too-small")
        } else {
            ("unreachable-rack", "workshop-no-way-to-site")
        };
        let message = msg!(message, piece = kind.name(), crew = level.min_crew);
        found.push(Diagnostic::error(code, message).at(place).on(slot.cells.iter().copied()));
    }
}

/// The parts of the floor between which nobody can walk.
struct Yards<'a> {
    level: &'a Level,
    cells: Vec<Vec<Cell>>,
    yard_of: Grid<Option<usize>>,
}

impl<'a> Yards<'a> {
    fn new(level: &'a Level) -> Self {
        let cells = level.map.size().regions(|cell| level.map.is_floor(cell), Cell::neighbours);
        let mut yard_of = Grid::filled(level.map.size(), None);
        for (yard, cells) in cells.iter().enumerate() {
            cells.iter().for_each(|&cell| yard_of[cell] = Some(yard));
        }
        Self { level, cells, yard_of }
    }

    /// How many of a crew can walk to a floor cell.
    fn builders(&self, cell: Cell, crew: usize) -> usize {
        self.level.map.starts[..crew]
            .iter()
            .filter(|&&start| self.yard_of[start] == self.yard_of[cell])
            .count()
    }

    /// Whether a piece can go from a rack to the slot, through yards with enough hands for it.
    fn can_supply(&self, slot: &Slot, crew: usize) -> bool {
        let kind = slot.piece.kind;
        let mut arrivals: Vec<Cell> =
            self.level.racks_of(kind).flat_map(|rack| self.level.map.sides(rack)).collect();
        let mut reached = Vec::new();
        while let Some(cell) = arrivals.pop() {
            let staffed = self.builders(cell, crew) > usize::from(kind.heavy);
            if let Some(yard) = self.yard_of[cell].filter(|yard| staffed && !reached.contains(yard))
            {
                reached.push(yard);
                arrivals.extend(
                    self.cells[yard].iter().flat_map(|&from| self.passes(from, kind.heavy)),
                );
            }
        }
        self.yard_of[slot.handle].is_some_and(|yard| reached.contains(&yard))
    }

    /// The floor cells to which a piece can be passed from `from`, by counter or by air.
    fn passes(&self, from: Cell, heavy: bool) -> Vec<Cell> {
        let map = &self.level.map;
        let mut targets = Vec::new();
        for dir in Dir::STRAIGHT {
            let line = std::iter::successors(Some(from.step(dir)), |cell| Some(cell.step(dir)));
            let flight =
                line.take(THROW_RANGE.into()).take_while(|&cell| !heavy && map.at(cell).is_low());
            let flight: Vec<Cell> = flight.collect();
            let counters = [from.step(dir)].into_iter().chain(flight.last().copied());
            targets.extend(
                counters
                    .filter(|&cell| map.at(cell) == Ground::Counter)
                    .flat_map(|cell| map.sides(cell)),
            );
            targets.extend(flight.into_iter().filter(|&cell| map.is_floor(cell)));
        }
        targets
    }
}
