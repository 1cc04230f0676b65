//! The floor plan: what stands on each cell.

mod ground;

use baldosa_core::{Cell, Grid, Size};

use crate::cells::CellSet;
pub(crate) use ground::{Ground, HazardSpot, SITES, SYMBOLS, SymbolRole};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Map {
    ground: Grid<Ground>,
    /// The cells of the fixtures and of the hazards.
    landmarks: Vec<Cell>,
    /// The landmarks that the bots look through most often.
    fixtures: Vec<Cell>,
    doorways: Vec<Cell>,
    safe_floor: CellSet,
    unstable: CellSet,
    /// Counts the changes made by `learn`, so that caches can tell when they are stale.
    revision: u32,
    /// The starting cell of each seat.
    pub(crate) starts: Vec<Cell>,
}

impl Map {
    pub(crate) fn blank(size: Size) -> Self {
        let (ground, safe_floor) = (Grid::filled(size, Ground::Unseen), size.cells().collect());
        let [landmarks, fixtures, doorways, starts] = Default::default();
        let unstable = CellSet::NONE;
        Self { ground, landmarks, fixtures, doorways, safe_floor, unstable, revision: 0, starts }
    }

    /// This map before anyone has seen any of it.
    pub(crate) fn unseen(&self) -> Self {
        Self { starts: self.starts.clone(), ..Self::blank(self.size()) }
    }

    /// Records what is on a cell that was unseen, or that looked like floor.
    pub(crate) fn learn(&mut self, cell: Cell, ground: Ground) {
        if std::mem::replace(&mut self.ground[cell], ground) != ground {
            self.revision += 1;
            if ground.is_fixture() || ground.spot().is_some() {
                self.landmarks.push(cell);
            }
            self.fixtures.extend(ground.is_fixture().then_some(cell));
            self.doorways.extend((ground.role() == Some(SymbolRole::Doorway)).then_some(cell));
            if !ground.is_safe() {
                self.safe_floor.remove(cell);
                self.unstable.extend((ground.is_floor() || ground == Ground::Pit).then_some(cell));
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
        *self.ground.get(cell).unwrap_or(&Ground::Outside)
    }

    #[inline]
    pub(crate) fn is_floor(&self, cell: Cell) -> bool {
        self.at(cell).is_floor()
    }

    /// How many cells have ground that is `wanted`.
    pub(crate) fn count(&self, wanted: impl Fn(Ground) -> bool) -> usize {
        self.ground.values().iter().filter(|&&ground| wanted(ground)).count()
    }

    /// The floor that never vanishes, shuts or moves what is on it.
    pub(crate) fn safe_floor(&self) -> &CellSet {
        &self.safe_floor
    }

    #[inline]
    pub(crate) fn is_safe(&self, cell: Cell) -> bool {
        self.safe_floor.contains(cell)
    }

    /// Whether the ground on `cell` may ever move or destroy what is on it.
    #[inline]
    pub(crate) fn is_unstable(&self, cell: Cell) -> bool {
        self.unstable.contains(cell)
    }

    /// The cells that [are unstable](Self::is_unstable), which the pits are among.
    pub(crate) fn unstable(&self) -> impl Iterator<Item = Cell> {
        self.unstable.iter()
    }

    /// The floor cells that share a side with `cell`.
    pub(crate) fn sides(&self, cell: Cell) -> impl Iterator<Item = Cell> + Clone {
        cell.neighbours().into_iter().filter(|&side| self.is_floor(side))
    }

    /// The floor cells from which a builder can use what is on `cell`.
    pub(crate) fn access_cells(&self, cell: Cell) -> impl Iterator<Item = Cell> + Clone {
        let itself = self.is_floor(cell).then_some(cell);
        itself.into_iter().chain(self.sides(cell).filter(move |_| itself.is_none()))
    }

    /// The fixtures, and the hazards' cells.
    pub(crate) fn landmarks(&self) -> impl Iterator<Item = (Cell, Ground)> {
        self.landmarks.iter().map(|&cell| (cell, self.ground[cell]))
    }

    /// The cells of the landmarks that are `wanted`.
    pub(crate) fn cells_of(&self, wanted: impl Fn(Ground) -> bool) -> impl Iterator<Item = Cell> {
        self.landmarks().filter(move |&(_, ground)| wanted(ground)).map(|(cell, _)| cell)
    }

    /// The cells of the fixtures that are `wanted`.
    pub(crate) fn fixtures(&self, wanted: impl Fn(Ground) -> bool) -> impl Iterator<Item = Cell> {
        self.fixtures.iter().copied().filter(move |&cell| wanted(self.ground[cell]))
    }

    pub(crate) fn doorways(&self) -> impl Iterator<Item = Cell> {
        self.doorways.iter().copied()
    }

    /// Whether two floor cells are at most two steps apart, as carriers of a heavy piece must be.
    #[inline]
    pub(crate) fn within_two_steps(&self, a: Cell, b: Cell) -> bool {
        match a.manhattan(b) {
            0 | 1 => true,
            2 => self.sides(a).any(|between| between.manhattan(b) == 1),
            _ => false,
        }
    }
}
