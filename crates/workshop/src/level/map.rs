//! The floor plan: what stands on each cell.

use baldosa_core::{Cell, Diagnostics, Grid, Message, Size, msg};

use super::{Ground, LevelSpec, Rack, SourceMap};
use crate::MAX_CREW;
use crate::cells::Cells;
use crate::hazards::{Plan, ROSTER, Spot};

pub(crate) const MAX_SIZE: Size = Size::new(48, 64);
/// The most cells in all sites together, which bounds the pieces that can be placed.
const MAX_SITE_CELLS: usize = 288;
/// The symbols of the sites, in order.
pub(crate) const SITES: [(u8, &str); 4] = [(0, "A"), (1, "B"), (2, "C"), (3, "D")];
pub(super) const SYMBOLS: [(Ground, char); 8] = [
    (Ground::Floor, '.'),
    (Ground::Wall, '#'),
    (Ground::Obstacle, '^'),
    (Ground::Pit, '_'),
    (Ground::Counter, '='),
    (Ground::Bin, '%'),
    (Ground::Bell, '!'),
    (Ground::Outside, ' '),
];

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Map {
    ground: Grid<Ground>,
    /// The cells of the fixtures and of the hazards.
    landmarks: Vec<Cell>,
    tame: Cells,
    /// How often a cell has been learnt. A level's own map stays as it was read.
    revision: u32,
    /// One for each seat.
    pub(crate) starts: Vec<Cell>,
}

impl Map {
    pub(super) fn build(
        spec: &LevelSpec,
        plans: &[Plan],
        source: &SourceMap,
        found: &mut Diagnostics,
    ) -> Self {
        let mut fault = |code, message, cell| found.push(source.error(code, message, cell));
        let mut map = Self::blank(spec.map.size());
        let mut starts = [None; MAX_CREW];
        for (cell, &symbol) in spec.map.iter() {
            let ground =
                fixed_ground(symbol, &spec.racks).or_else(|| hazards_ground(cell, symbol, plans));
            let seat = symbol.to_digit(10).and_then(|number| (number as usize).checked_sub(1));
            match seat.and_then(|seat| starts.get_mut(seat)).map(|start| start.replace(cell)) {
                Some(Some(_)) => {
                    let message = msg!("workshop-duplicate-start", seat = symbol.to_string());
                    fault("duplicate-start", message, cell);
                }
                None if ground.is_none() => fault("unknown-symbol", unknown_symbol(symbol), cell),
                _ => {}
            }
            map.learn(cell, ground.unwrap_or(Ground::Floor));
        }

        if let Some(gap) = starts.iter().position(Option::is_none)
            && let Some(&beyond) = starts[gap..].iter().flatten().next()
        {
            fault("too-few-starts", msg!("workshop-missing-start", seat = gap + 1), beyond);
        }
        let is_site = |&cell: &Cell| matches!(map.at(cell), Ground::Site(_));
        if let Some(cell) = map.size().cells().filter(is_site).nth(MAX_SITE_CELLS) {
            fault("too-large", msg!("workshop-sites-too-large", most = MAX_SITE_CELLS), cell);
        }
        Self { starts: starts.into_iter().flatten().collect(), ..map }
    }

    fn blank(size: Size) -> Self {
        let (ground, tame) = (Grid::filled(size, Ground::Unseen), size.cells().collect());
        Self { ground, landmarks: Vec::new(), tame, revision: 0, starts: Vec::new() }
    }

    /// This map before anyone has seen any of it.
    pub(crate) fn unseen(&self) -> Self {
        Self { starts: self.starts.clone(), ..Self::blank(self.size()) }
    }

    /// Notes what is on a cell that was unseen, or that passed for floor.
    pub(crate) fn learn(&mut self, cell: Cell, ground: Ground) {
        if std::mem::replace(&mut self.ground[cell], ground) != ground {
            self.revision += 1;
            if ground.is_fixture() || ground.spot().is_some() {
                self.landmarks.push(cell);
            }
            if !ground.is_tame() {
                self.tame.remove(cell);
            }
        }
    }

    pub(crate) fn revision(&self) -> u32 {
        self.revision
    }

    pub(crate) fn size(&self) -> Size {
        self.ground.size()
    }

    #[inline]
    pub(crate) fn at(&self, cell: Cell) -> Ground {
        self.ground.get(cell).copied().unwrap_or(Ground::Outside)
    }

    #[inline]
    pub(crate) fn is_floor(&self, cell: Cell) -> bool {
        self.at(cell).is_floor()
    }

    /// The floor that is always there, and leaves those on it where they are.
    pub(crate) fn tame(&self) -> &Cells {
        &self.tame
    }

    #[inline]
    pub(crate) fn is_tame(&self, cell: Cell) -> bool {
        self.tame.contains(cell)
    }

    /// The floor cells that share a side with `cell`.
    pub(crate) fn sides(&self, cell: Cell) -> impl Iterator<Item = Cell> + Clone {
        cell.neighbours().into_iter().filter(|&side| self.is_floor(side))
    }

    /// The floor cells from which a builder gets at what is on `cell`.
    pub(crate) fn stands(&self, cell: Cell) -> impl Iterator<Item = Cell> + Clone {
        let own = self.is_floor(cell).then_some(cell);
        own.into_iter().chain(self.sides(cell).filter(move |_| own.is_none()))
    }

    /// The fixtures, and the hazards' cells.
    pub(crate) fn landmarks(&self) -> impl Iterator<Item = (Cell, Ground)> {
        self.landmarks.iter().map(|&cell| (cell, self.ground[cell]))
    }

    /// The cells of the landmarks that are `wanted`.
    pub(crate) fn cells_of(&self, wanted: impl Fn(Ground) -> bool) -> impl Iterator<Item = Cell> {
        self.landmarks().filter(move |&(_, ground)| wanted(ground)).map(|(cell, _)| cell)
    }

    /// Whether one floor cell is at most two steps from another: the reach of a heavy piece.
    #[inline]
    pub(crate) fn within_two_steps(&self, a: Cell, b: Cell) -> bool {
        match a.manhattan(b) {
            0 | 1 => true,
            2 => self.sides(a).any(|between| between.manhattan(b) == 1),
            _ => false,
        }
    }
}

fn fixed_ground(symbol: char, racks: &[Rack]) -> Option<Ground> {
    let plain = SYMBOLS.iter().find(|&&(_, own)| own == symbol).map(|&(ground, _)| ground);
    let site = || {
        SITES.iter().find(|(_, name)| name.starts_with(symbol)).map(|&(site, _)| Ground::Site(site))
    };
    let rack =
        || racks.iter().position(|rack| rack.symbol == symbol).map(|rack| Ground::Rack(rack as u8));
    plain.or_else(site).or_else(rack)
}

fn hazards_ground(cell: Cell, symbol: char, plans: &[Plan]) -> Option<Ground> {
    plans.iter().zip(0..).find_map(|(plan, hazard)| {
        let role = plan.about.role(symbol)?;
        // One too many has been reported, and left out of its plan.
        let Ok(index) = plan.cells.binary_search(&(cell, symbol)) else {
            return Some(Ground::Floor);
        };
        Some(Ground::of(Spot { cell, index: index as u16, hazard, role, symbol }))
    })
}

fn unknown_symbol(symbol: char) -> Message {
    if symbol.is_ascii_lowercase() {
        return msg!("workshop-undefined-rack", symbol = symbol.to_string());
    }
    let plain = SYMBOLS.iter().map(|&(_, own)| own).filter(|&own| own != ' ');
    let hazards = ROSTER.iter().flat_map(|about| about.symbols).map(|&(own, _)| own);
    let ranges = ["1-4", "A-D", "a-z"].map(String::from);
    let known =
        Vec::from_iter(plain.map(String::from).chain(ranges).chain(hazards.map(String::from)));
    msg!("workshop-unknown-symbol", symbol = symbol.to_string(), known = known.join(" "))
}
