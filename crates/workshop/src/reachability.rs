//! Checks that the smallest crew can bring every slot its piece, and that nobody gets stuck.

use baldosa_core::{Cell, Diagnostic, Diagnostics, Grid, msg};

use crate::cells::Cells;
use crate::level::{Level, Slot, SourceMap};
use crate::map::Ground;
use crate::shop::Shop;
use crate::state::State;

pub(crate) fn check(level: &Level, source: &SourceMap, found: &mut Diagnostics) {
    let (starts, min_crew) = (level.map.starts.len(), level.brief.min_crew);
    let state = State::new(level, starts, 0);
    let shop = Shop::whole(level, &state);
    let (all, fewest) = (Reach::new(shop, starts), Reach::new(shop, min_crew));
    let mut fault = |code, message: &'static str, cells: Vec<Cell>| {
        found.push(Diagnostic::error(code, msg!(message)).at(source.map.of(cells[0])).on(cells));
    };
    for rack in shop.map.cells_of(|ground| matches!(ground, Ground::Rack(_))) {
        if all.builders(rack) == 0 {
            fault("unreachable-rack", "workshop-unreachable-rack", vec![rack]);
        }
    }
    let traps = |reach: &Reach<'_>| {
        (0..reach.yards.len()).map(|seat| reach.traps(seat)).find(|trap| !trap.is_empty())
    };
    if let Some(trap) = traps(&all).or_else(|| traps(&fewest)) {
        fault("no-way-back", "workshop-no-way-back", trap);
    }
    for slot in &level.brief.slots {
        let kind = slot.piece.kind;
        let racks = || shop.racks_for(slot);
        let (code, message) = if racks().next().is_none() {
            ("unsupplied-slot", "workshop-unsupplied-slot")
        } else if all.builders(slot.handle) == 0
            && starts == 1
            && shop.shut_doors().next().is_some()
        {
            ("crew-too-small", "workshop-doors-need-two")
        } else if all.builders(slot.handle) == 0 {
            ("unreachable-site", "workshop-unreachable-site")
        } else if !all.can_nail(slot) {
            ("unreachable-hammer", "workshop-unreachable-hammer")
        } else if fewest.can_build(slot) || racks().all(|rack| all.builders(rack) == 0) {
            continue;
        } else if all.can_build(slot) || kind.heavy && all.builders(slot.handle) == 1 {
            ("crew-too-small", "workshop-crew-too-small")
        } else {
            ("unreachable-rack", "workshop-no-way-to-site")
        };
        let message = msg!(message, piece = kind.name(), crew = min_crew);
        let (_, blueprint) = source.structures[slot.structure];
        let span = blueprint.of(slot.cells[0] - level.brief.structures[slot.structure].corner);
        found.push(Diagnostic::error(code, message).at(span).on(slot.cells.iter().copied()));
    }
}

/// Where each builder of a crew can get to.
struct Reach<'a> {
    shop: Shop<'a>,
    /// The shut doors that the crew can open.
    opened: Cells,
    yards: Vec<Cells>,
}

impl<'a> Reach<'a> {
    fn new(shop: Shop<'a>, crew: usize) -> Self {
        let mut reach = Self { shop, opened: Cells::NONE, yards: Vec::new() };
        loop {
            let starts = &shop.map.starts[..crew];
            reach.yards =
                starts.iter().map(|&start| flood(start, |cell| reach.next(cell))).collect();
            let opened = shop.shut_doors().filter(|&door| reach.can_open(door)).collect();
            if opened == reach.opened {
                return reach;
            }
            reach.opened = opened;
        }
    }

    /// Where a builder can come to rest after one move from `from`.
    fn next(&self, from: Cell) -> impl Iterator<Item = Cell> {
        let doors = self.shop.map.sides(from).filter(|&side| self.opened.contains(side));
        self.shop.moves(from).filter_map(|step| step.to).chain(doors)
    }

    fn gets_at(&self, yard: &Cells, cell: Cell) -> bool {
        self.shop.map.stands(cell).any(|stand| yard.contains(stand))
    }

    /// How many builders can get at `cell`.
    fn builders(&self, cell: Cell) -> usize {
        self.yards.iter().filter(|yard| self.gets_at(yard, cell)).count()
    }

    fn can_open(&self, door: Cell) -> bool {
        let controls = || self.shop.controls(door);
        let manned = controls().filter(|&control| self.builders(control) > 0);
        let helpers = self.yards.iter().filter(|yard| controls().any(|c| self.gets_at(yard, c)));
        manned.count() >= 2 && helpers.count() >= 2
    }

    /// The cells where a builder may end up, with no way back to their start, not even a fall.
    fn traps(&self, seat: usize) -> Vec<Cell> {
        let (shop, start) = (self.shop, self.shop.map.starts[seat]);
        // A mate in the way can stop a slide anywhere.
        let slick = |from| shop.map.sides(from).filter(|&side| shop.footing(side, 0).is_slick());
        let visited = flood(start, |cell| self.next(cell).chain(slick(cell)));
        let mut sources = Grid::filled(shop.map.size(), Vec::new());
        for from in visited.iter() {
            let fall = shop.moves(from).any(|step| step.to.is_none()).then_some(start);
            self.next(from).chain(fall).for_each(|to| sources[to].push(from));
        }
        let homing = flood(start, |cell| sources[cell].iter().copied());
        visited.iter().filter(|&cell| !homing.contains(cell)).collect()
    }

    fn can_build(&self, slot: &Slot) -> bool {
        self.can_supply(slot) && self.can_nail(slot)
    }

    fn can_nail(&self, slot: &Slot) -> bool {
        let mut able = self.yards.iter().filter(|yard| yard.contains(slot.handle));
        !self.shop.brief.wants_nails
            || able.any(|yard| self.shop.hammer_stands().any(|h| self.gets_at(yard, h)))
    }

    /// Whether a piece can go from a rack to the slot, through yards with enough hands for it.
    fn can_supply(&self, slot: &Slot) -> bool {
        let (shop, heavy) = (self.shop, slot.piece.kind.heavy);
        let mut arrivals =
            Vec::from_iter(shop.racks_for(slot).flat_map(|rack| shop.map.sides(rack)));
        let mut waiting = Vec::from_iter(&self.yards);
        while let Some(cell) = arrivals.pop() {
            if self.builders(cell) <= usize::from(heavy) {
                continue;
            }
            for yard in waiting.extract_if(.., |yard| yard.contains(cell)) {
                if yard.contains(slot.handle) {
                    return true;
                }
                let passes = yard.iter().flat_map(|from| shop.passes(from));
                arrivals.extend(passes.filter(|p| p.takes(heavy)).map(|p| p.to));
            }
        }
        false
    }
}

fn flood<N: Iterator<Item = Cell>>(start: Cell, next: impl Fn(Cell) -> N) -> Cells {
    let (mut seen, mut open) = (Cells::from_iter([start]), vec![start]);
    while let Some(cell) = open.pop() {
        open.extend(next(cell).filter(|&to| seen.insert(to)));
    }
    seen
}
