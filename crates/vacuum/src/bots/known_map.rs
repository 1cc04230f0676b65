//! What a bot remembers of the room.

use baldosa_core::{Cell, Dir, Grid, Size};

use crate::room::{Directions, Ground, MAX_DIRT};
use crate::settings::Cleaning;
use crate::view::View;

#[derive(Clone, Copy, Default)]
struct KnownCell {
    /// The cell's content when it was last seen, or `None` if it has never been seen.
    ground: Option<Ground>,
    /// Whether the cell has been seen in the current round of exploration.
    checked: bool,
}

#[derive(Default)]
pub(super) struct KnownMap {
    cells: Grid<KnownCell>,
    /// How many cells are known to have each level of dirt.
    dirty_cells: [usize; MAX_DIRT as usize + 1],
    last_cat: Option<Cell>,
    directions: Directions,
    pub(super) cleaning: Cleaning,
}

impl KnownMap {
    /// Updates the map from a tick's view, and returns whether it showed new dirt or furniture.
    ///
    /// Later calls read only the cells that can have changed, so they stay fast in a huge room.
    pub(super) fn update(&mut self, view: &View<'_>) -> bool {
        let mut changed = false;
        if self.cells.size() != view.size() {
            self.cells = Grid::filled(view.size(), KnownCell::default());
            (self.directions, self.cleaning) = (view.config.directions, view.config.cleaning);
            view.size().cells().for_each(|cell| changed |= self.read(view, cell));
        }
        // The cat may have taken one last step as it left.
        let near_cat = self.last_cat.into_iter().flat_map(|cat| Dir::ALL.map(|dir| cat.step(dir)));
        for cell in near_cat.chain(view.cat()).chain([view.vacuum]) {
            changed |= self.read(view, cell);
        }
        // The vacuum and the cat each move at most one cell, so the two outermost rings of the
        // field of view contain everything that came into sight.
        for radius in
            view.config.sight.into_iter().flat_map(|sight| [sight as i16 - 1, sight as i16])
        {
            for along in -radius..=radius {
                for (row, col) in
                    [(-radius, along), (radius, along), (along, -radius), (along, radius)]
                {
                    changed |= self.read(view, view.vacuum + Cell::new(row, col));
                }
            }
        }
        self.last_cat = view.cat();
        changed
    }

    fn read(&mut self, view: &View<'_>, cell: Cell) -> bool {
        let Some(ground) = view.ground(cell) else { return false };
        let before = std::mem::replace(
            &mut self.cells[cell],
            KnownCell { ground: Some(ground), checked: true },
        );
        if let Some(old) = before.ground {
            self.dirty_cells[usize::from(old.dirt())] -= 1;
        }
        self.dirty_cells[usize::from(ground.dirt())] += 1;
        before.ground.map_or(ground != Ground::Floor(0), |old| ground.dirt() > old.dirt())
    }

    /// Starts a new round of exploration, by marking every cell that is out of sight as unchecked.
    pub(super) fn restart_exploration(&mut self, view: &View<'_>) {
        for cell in view.size().cells() {
            self.cells[cell].checked = view.ground(cell).is_some();
        }
    }

    pub(super) fn size(&self) -> Size {
        self.cells.size()
    }

    pub(super) fn is_unchecked(&self, cell: Cell) -> bool {
        !self.cells[cell].checked
    }

    pub(super) fn dirt(&self, cell: Cell) -> u8 {
        self.cells[cell].ground.map_or(0, Ground::dirt)
    }

    /// Whether any cell is known to have this level of dirt, or more.
    pub(super) fn has_dirt_of(&self, level: u8) -> bool {
        self.dirty_cells[level.into()..].iter().any(|&cells| cells > 0)
    }

    /// How many times the vacuum must come to a cell to clean it.
    pub(super) fn visits_needed(&self, cell: Cell) -> usize {
        self.visits_for(self.dirt(cell).into())
    }

    pub(super) fn total_visits_needed(&self) -> usize {
        let levels = self.dirty_cells.iter().enumerate();
        levels.map(|(level, cells)| self.visits_for(level) * cells).sum()
    }

    fn visits_for(&self, level: usize) -> usize {
        match self.cleaning {
            Cleaning::OnEntry => level,
            Cleaning::ByAction => level.min(1),
        }
    }

    /// Whether a move is allowed, assuming that unseen cells are floor.
    pub(super) fn is_open(&self, from: Cell, dir: Dir) -> bool {
        let is_floor = |cell| {
            self.cells
                .get(cell)
                .is_some_and(|known| !matches!(known.ground, Some(Ground::Furniture(_))))
        };
        self.directions.allow(is_floor, from, dir)
    }
}
