//! Platforms carry builders over a pit, back and forth along their tracks.

use std::sync::Arc;

use baldosa_core::scene::{Color, Stack, Tile};
use baldosa_core::{Cell, Dir, Message, msg};

use super::parts::{WARNING_TICKS, warning};
use super::{DrawContext, Hazard, HazardConfig, HazardDef, HazardSetting};
use crate::footing::{Footing, TypicalFooting};
use crate::map::{HazardSpot, Map, SymbolRole};

const STEP: HazardSetting = HazardSetting { key: "step_ticks", default: 2, range: 1..=16 };
const DOCK: HazardSetting = HazardSetting { key: "dock_seconds", default: 2, range: 1..=30 };
pub(super) const DEF: HazardDef = HazardDef {
    find_error,
    ..HazardDef::new(
        "platforms",
        &[('M', SymbolRole::Trap), ('-', SymbolRole::Trap)],
        &[STEP, DOCK],
    )
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Platforms {
    /// For each of the hazard's cells, the raft that passes over it.
    rafts: Arc<[Option<Raft>]>,
    step_ticks: u32,
    dock_ticks: u32,
}

/// One rectangular platform.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Raft {
    /// Its top left and bottom right cells, as drawn.
    corners: [Cell; 2],
    /// The direction in which it first moves. It travels `run` cells.
    heading: Dir,
    run: u32,
}

impl Raft {
    /// Makes a raft from touching `M` cells, if they form a rectangle at one end of a track.
    fn of(cells: &[Cell], map: &Map) -> Option<Self> {
        let corners = [*cells.first()?, *cells.last()?];
        let moored = Self { corners, heading: Dir::Right, run: 0 };
        let Cell { row, col } = corners[1] - corners[0];
        let is_rectangle = cells.iter().all(|&cell| moored.covers(cell, 0))
            && cells.len() == (row as usize + 1) * (col as usize + 1);
        let is_track = |cell| map.at(cell).spot().is_some_and(|spot| spot.symbol == '-');
        let along = |heading| {
            let fits = |&run: &u32| {
                let mut moved = cells.iter().map(|&cell| cell + offset(heading, run));
                moved.all(|cell| is_track(cell) || moored.covers(cell, 0))
            };
            Some(Self { corners, heading, run: (1..).take_while(fits).last()? })
        };
        Dir::STRAIGHT
            .into_iter()
            .filter_map(along)
            .max_by_key(|raft| raft.run)
            .filter(|_| is_rectangle)
    }

    /// Whether it covers `cell` when it has gone `out` cells.
    fn covers(&self, cell: Cell, out: u32) -> bool {
        let ([first, last], drawn) = (self.corners, cell - offset(self.heading, out));
        (first.row..=last.row).contains(&drawn.row) && (first.col..=last.col).contains(&drawn.col)
    }

    fn sweeps(&self, cell: Cell) -> bool {
        (0..=self.run).any(|out| self.covers(cell, out))
    }
}

fn offset(dir: Dir, cells: u32) -> Cell {
    Cell::new(dir.offset().row * cells as i16, dir.offset().col * cells as i16)
}

fn groups(map: &Map) -> Vec<Vec<Cell>> {
    let is_platform = |cell| map.at(cell).spot().is_some_and(|spot| spot.symbol == 'M');
    map.size().regions(is_platform, Cell::neighbours)
}

fn find_error(config: &HazardConfig, map: &Map) -> Option<(Cell, Message)> {
    let mut rafts = Vec::new();
    for cells in groups(map) {
        let Some(raft) = Raft::of(&cells, map) else {
            return Some((cells[0], msg!("workshop-platform-adrift")));
        };
        rafts.push(raft);
    }
    let users = |&cell: &Cell| rafts.iter().filter(|raft| raft.sweeps(cell)).count();
    let stray = config.cells_of("-").find(|cell| users(cell) != 1)?;
    let message =
        if users(&stray) == 0 { "workshop-platform-adrift" } else { "workshop-stray-track" };
    Some((stray, msg!(message)))
}

impl Platforms {
    pub(super) fn new(config: &HazardConfig, map: &Map) -> Self {
        let fleet = Vec::from_iter(groups(map).iter().filter_map(|cells| Raft::of(cells, map)));
        let over = |&(cell, _): &(Cell, char)| fleet.iter().copied().find(|raft| raft.sweeps(cell));
        let rafts = config.cells.iter().map(over).collect();
        Self { rafts, step_ticks: config.setting(&STEP), dock_ticks: config.ticks(&DOCK) }
    }

    /// The ticks from one docking to the next.
    fn leg(&self, raft: &Raft) -> u32 {
        self.dock_ticks + raft.run * self.step_ticks
    }

    /// How many cells a raft is from where it was drawn.
    fn out(&self, raft: &Raft, time: u32) -> u32 {
        let leg = self.leg(raft);
        let gone = (time % leg).saturating_sub(self.dock_ticks).div_ceil(self.step_ticks);
        if (time / leg).is_multiple_of(2) { gone } else { raft.run - gone }
    }

    /// The raft that is on a cell, and how far out it is.
    fn raft_on(&self, spot: HazardSpot, time: u32) -> Option<(&Raft, u32)> {
        let raft = self.rafts[usize::from(spot.index)].as_ref()?;
        Some((raft, self.out(raft, time))).filter(|&(_, out)| raft.covers(spot.cell, out))
    }
}

impl Hazard for Platforms {
    fn period(&self) -> Option<u32> {
        self.rafts.iter().flatten().map(|raft| 2 * self.leg(raft)).try_fold(1u32, |all, period| {
            (1..=period)
                .map_while(|times| all.checked_mul(times))
                .find(|both| both.is_multiple_of(period))
        })
    }
    fn footing(&self, spot: HazardSpot, time: u32) -> Footing {
        let Some((raft, out)) = self.raft_on(spot, time) else { return Footing::Gone };
        match self.out(raft, time + 1).cmp(&out) {
            std::cmp::Ordering::Greater => Footing::Moving(raft.heading),
            std::cmp::Ordering::Less => Footing::Moving(raft.heading.opposite()),
            std::cmp::Ordering::Equal => Footing::Firm,
        }
    }

    /// The wait for the raft is spread over the cells of its track.
    fn typical_footing(&self, spot: HazardSpot, _: u32) -> TypicalFooting {
        let raft = self.rafts[usize::from(spot.index)].as_ref();
        raft.map_or(TypicalFooting::constant(Footing::Gone), |raft| {
            TypicalFooting::timed(self.step_ticks - 1 + self.leg(raft) / (2 * raft.run + 4))
        })
    }

    fn tile(&self, spot: HazardSpot, context: &DrawContext<'_>) -> Tile {
        let leaves = self.dock_ticks - WARNING_TICKS + 1..=self.dock_ticks;
        match self.raft_on(spot, context.time) {
            None => Tile::new("track", ["··", "--"], Color(0x8a8a8a)).on(Color(0x000000)),
            Some((raft, _)) if leaves.contains(&(context.time % self.leg(raft))) => {
                warning("platform", ["▒!", "M!"]).over(Stack::of("track"))
            }
            Some(_) => Tile::new("platform", ["▒▒", "MM"], Color(0xd7d7d7))
                .on(Color(0x767676))
                .over(Stack::of("track")),
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::scenario::Scenario;

    fn ferry(map: &str) -> Scenario {
        Scenario::with(map, "[platforms]\ndock_seconds = 1")
    }

    #[test]
    fn it_warns_ferries_a_builder_across_and_comes_back() {
        let mut scenario = ferry("1M---.");
        assert!(scenario.play(">").shows_tile("warning"));
        scenario.wait(7).shows(".1....").wait(5).shows("....1.").wait(16).shows(".1....");
    }

    #[test]
    fn nobody_steps_onto_a_bare_track_or_off_a_platform_at_sea() {
        ferry("1--M.").play("> >").shows("1....");
        ferry("1M---.").play(">").wait(8).play(">").shows("..1...");
    }

    #[test]
    fn it_carries_two_carriers_with_their_piece_and_a_loose_one() {
        let mut scenario = ferry("h1M--. .2M--.");
        assert!(scenario.play("< u .u >>").wait(10).shows("h...1. ....2.").holds(0));
        ferry("a1M--.").play("< u > u <").wait(8).shows("a1..*.");
    }

    #[test]
    fn a_carrier_left_ashore_drops_the_piece() {
        let mut scenario = ferry("h1M--. .2M--.");
        assert!(!scenario.play("< u .u >").wait(10).holds(0));
        assert_eq!(scenario.sheet().left_over, 1);
    }
}
