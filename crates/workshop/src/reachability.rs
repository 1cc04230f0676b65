//! Checks that the smallest crew can bring every slot its piece, and that nobody gets stuck.

use baldosa_core::{Cell, Diagnostic, Diagnostics, Grid, msg};

use crate::cells::CellSet;
use crate::level::{Level, Slot, SourceMap};
use crate::map::Ground;
use crate::state::State;
use crate::world::KnownWorld;

pub(crate) fn check(level: &Level, source: &SourceMap, found: &mut Diagnostics) {
    let (starts, min_crew) = (level.map.starts.len(), level.info.min_crew);
    let state = State::new(level, starts, 0);
    let world = KnownWorld::full(level, &state);
    let (all, smallest_crew) =
        (Reachability::new(world, starts), Reachability::new(world, min_crew));
    let mut error = |code, message: &'static str, cells: Vec<Cell>| {
        found.push(Diagnostic::error(code, msg!(message)).at(source.map.of(cells[0])).on(cells));
    };
    for rack in world.map.cells_of(|ground| matches!(ground, Ground::Rack(_))) {
        if all.builders(rack) == 0 {
            error("unreachable-rack", "workshop-unreachable-rack", vec![rack]);
        }
    }
    let traps = |reach: &Reachability<'_>| {
        (0..reach.regions.len()).map(|seat| reach.traps(seat)).find(|trap| !trap.is_empty())
    };
    if let Some(trap) = traps(&all).or_else(|| traps(&smallest_crew)) {
        error("no-way-back", "workshop-no-way-back", trap);
    }
    for slot in &level.info.slots {
        let kind = slot.piece.kind;
        let racks = || world.racks_for(slot);
        let (_, blueprint) = source.structures[slot.structure];
        let span = blueprint.of(slot.cells[0] - level.info.structures[slot.structure].corner);
        let at_slot = |found: Diagnostic| found.at(span).on(slot.cells.iter().copied());
        if smallest_crew.can_nail(slot) && !smallest_crew.can_keep_hammer(slot) {
            // This is only a warning, because a level that was valid must stay valid.
            let message = msg!("workshop-hammer-slips");
            found.push(at_slot(Diagnostic::warning("unreachable-hammer", message)));
        }
        let (code, message) = if racks().next().is_none() {
            ("unsupplied-slot", "workshop-unsupplied-slot")
        } else if all.builders(slot.handle) == 0
            && starts == 1
            && world.shut_doors().next().is_some()
        {
            ("crew-too-small", "workshop-doors-need-two")
        } else if all.builders(slot.handle) == 0 {
            ("unreachable-site", "workshop-unreachable-site")
        } else if !all.can_nail(slot) {
            ("unreachable-hammer", "workshop-unreachable-hammer")
        } else if smallest_crew.can_build(slot) || racks().all(|rack| all.builders(rack) == 0) {
            continue;
        } else if all.can_build(slot) || kind.heavy && all.builders(slot.handle) == 1 {
            ("crew-too-small", "workshop-crew-too-small")
        } else {
            ("unreachable-rack", "workshop-no-way-to-site")
        };
        let message = msg!(message, piece = kind.name(), crew = min_crew);
        found.push(at_slot(Diagnostic::error(code, message)));
    }
}

/// Where each builder of a crew can get to.
struct Reachability<'a> {
    world: KnownWorld<'a>,
    /// The shut doors that the crew can open.
    opened: CellSet,
    regions: Vec<CellSet>,
}

impl<'a> Reachability<'a> {
    fn new(world: KnownWorld<'a>, crew: usize) -> Self {
        let mut reach = Self { world, opened: CellSet::NONE, regions: Vec::new() };
        loop {
            let starts = &world.map.starts[..crew];
            reach.regions =
                starts.iter().map(|&start| flood(start, |cell| reach.next(cell))).collect();
            let opened = world.shut_doors().filter(|&door| reach.can_open(door)).collect();
            if opened == reach.opened {
                return reach;
            }
            reach.opened = opened;
        }
    }

    /// Where a builder can come to rest after one move from `from`.
    fn next(&self, from: Cell) -> impl Iterator<Item = Cell> {
        self.world.moves(from).filter_map(|step| step.to).chain(self.doors_beside(from))
    }

    /// Like `next`, but only by moves on which the builder keeps what they hold.
    fn next_with_load(&self, from: Cell) -> impl Iterator<Item = Cell> {
        let moves = self.world.moves(from).filter(|step| !step.drops);
        moves.filter_map(|step| step.to).chain(self.doors_beside(from))
    }

    fn doors_beside(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        self.world.map.sides(cell).filter(|&side| self.opened.contains(side))
    }

    fn can_access(&self, region: &CellSet, cell: Cell) -> bool {
        self.world.map.access_cells(cell).any(|stand| region.contains(stand))
    }

    /// How many builders can reach `cell`, or use what is on it.
    fn builders(&self, cell: Cell) -> usize {
        self.regions.iter().filter(|region| self.can_access(region, cell)).count()
    }

    fn can_open(&self, door: Cell) -> bool {
        let controls = || self.world.controls(door);
        let reachable = controls().filter(|&control| self.builders(control) > 0);
        let helpers =
            self.regions.iter().filter(|region| controls().any(|c| self.can_access(region, c)));
        reachable.count() >= 2 && helpers.count() >= 2
    }

    /// The cells from which a builder cannot return to their start, even by falling.
    fn traps(&self, seat: usize) -> Vec<Cell> {
        let (world, start) = (self.world, self.world.map.starts[seat]);
        // A mate in the way can stop a slide anywhere.
        let slick = |from| world.map.sides(from).filter(|&side| world.footing(side, 0).is_slick());
        let visited = flood(start, |cell| self.next(cell).chain(slick(cell)));
        let mut sources = Grid::filled(world.map.size(), Vec::new());
        for from in visited.iter() {
            let fall = world.moves(from).any(|step| step.to.is_none()).then_some(start);
            self.next(from).chain(fall).for_each(|to| sources[to].push(from));
        }
        let can_return = flood(start, |cell| sources[cell].iter().copied());
        visited.iter().filter(|&cell| !can_return.contains(cell)).collect()
    }

    fn can_build(&self, slot: &Slot) -> bool {
        self.can_supply(slot) && self.can_nail(slot)
    }

    fn can_nail(&self, slot: &Slot) -> bool {
        let mut able = self.regions.iter().filter(|region| region.contains(slot.handle));
        !self.world.info.needs_nails
            || able.any(|region| self.world.hammer_stands().any(|h| self.can_access(region, h)))
    }

    /// Whether a hammer, if one is needed, can be carried to the slot without being dropped. A
    /// dropped tool returns to its stand.
    fn can_keep_hammer(&self, slot: &Slot) -> bool {
        let stands = self.world.hammer_stands();
        let mut pickups = stands.flat_map(|stand| self.world.map.access_cells(stand));
        let leads_to_slot =
            |pickup| flood(pickup, |cell| self.next_with_load(cell)).contains(slot.handle);
        !self.world.info.needs_nails
            || pickups.any(|pickup| self.builders(pickup) > 0 && leads_to_slot(pickup))
    }

    /// Whether a piece can get from a rack to the slot, through regions with enough builders for
    /// it.
    fn can_supply(&self, slot: &Slot) -> bool {
        let (world, heavy) = (self.world, slot.piece.kind.heavy);
        let mut arrivals =
            Vec::from_iter(world.racks_for(slot).flat_map(|rack| world.map.sides(rack)));
        let mut waiting = Vec::from_iter(&self.regions);
        while let Some(cell) = arrivals.pop() {
            if self.builders(cell) <= usize::from(heavy) {
                continue;
            }
            for region in waiting.extract_if(.., |region| region.contains(cell)) {
                if region.contains(slot.handle) {
                    return true;
                }
                let passes = region.iter().flat_map(|from| world.passes(from));
                arrivals.extend(passes.filter(|p| p.takes(heavy)).map(|p| p.to));
            }
        }
        false
    }
}

fn flood<N: Iterator<Item = Cell>>(start: Cell, next: impl Fn(Cell) -> N) -> CellSet {
    let (mut seen, mut open) = (CellSet::from_iter([start]), vec![start]);
    while let Some(cell) = open.pop() {
        open.extend(next(cell).filter(|&to| seen.insert(to)));
    }
    seen
}
