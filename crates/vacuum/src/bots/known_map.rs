//! What a bot remembers of the room.

use baldosa_core::{Cell, Dir, Grid, Size};

use crate::room::{MAX_DIRT, Square, allows_move};
use crate::view::View;

#[derive(Clone, Copy, Default)]
struct Memory {
    /// `None` until it is first seen.
    square: Option<Square>,
    /// Whether it has been seen on the present round of exploring.
    checked: bool,
}

#[derive(Default)]
pub(super) struct Chart {
    cells: Grid<Memory>,
    /// How many cells are known to have each level of dirt.
    dirty_cells: [usize; MAX_DIRT as usize + 1],
    last_cat: Option<Cell>,
}

impl Chart {
    /// Takes in a tick's view, and says whether it showed new dirt or furniture.
    ///
    /// After the first, only what can have changed is read, so a tick costs no more in a huge room.
    pub(super) fn update(&mut self, view: &View<'_>) -> bool {
        let mut news = false;
        if self.cells.size() != view.size() {
            self.cells = Grid::filled(view.size(), Memory::default());
            view.size().cells().for_each(|cell| news |= self.read(view, cell));
        }
        // The cat may have taken one last step as it left.
        let near_cat = self.last_cat.into_iter().flat_map(|cat| Dir::ALL.map(|dir| cat.step(dir)));
        for cell in near_cat.chain(view.cat()).chain([view.vacuum]) {
            news |= self.read(view, cell);
        }
        // The vacuum and the cat each move one cell, so two rings hold all that came into sight.
        for radius in
            view.setup.sight.into_iter().flat_map(|sight| [sight as i16 - 1, sight as i16])
        {
            for along in -radius..=radius {
                for (row, col) in
                    [(-radius, along), (radius, along), (along, -radius), (along, radius)]
                {
                    news |= self.read(view, view.vacuum + Cell::new(row, col));
                }
            }
        }
        self.last_cat = view.cat();
        news
    }

    fn read(&mut self, view: &View<'_>, cell: Cell) -> bool {
        let Some(square) = view.square(cell) else { return false };
        let before = std::mem::replace(
            &mut self.cells[cell],
            Memory { square: Some(square), checked: true },
        );
        if let Some(old) = before.square {
            self.dirty_cells[usize::from(old.dirt())] -= 1;
        }
        self.dirty_cells[usize::from(square.dirt())] += 1;
        before.square.map_or(square != Square::Floor(0), |old| square.dirt() > old.dirt())
    }

    /// Marks all floor that is out of sight as worth another look.
    pub(super) fn doubt_all(&mut self, view: &View<'_>) {
        for cell in view.size().cells() {
            self.cells[cell].checked = view.square(cell).is_some();
        }
    }

    pub(super) fn size(&self) -> Size {
        self.cells.size()
    }

    pub(super) fn is_unchecked(&self, cell: Cell) -> bool {
        !self.cells[cell].checked
    }

    pub(super) fn dirt(&self, cell: Cell) -> u8 {
        self.cells[cell].square.map_or(0, Square::dirt)
    }

    /// Whether any cell is known to have this level of dirt, or more.
    pub(super) fn has_dirt_of(&self, level: u8) -> bool {
        self.dirty_cells[level.into()..].iter().any(|&cells| cells > 0)
    }

    pub(super) fn units_of_dirt(&self) -> usize {
        self.dirty_cells.iter().enumerate().map(|(level, cells)| level * cells).sum()
    }

    /// Whether a move is allowed, hoping that unseen cells are floor.
    pub(super) fn is_open(&self, from: Cell, dir: Dir) -> bool {
        let is_floor = |cell| {
            self.cells
                .get(cell)
                .is_some_and(|memory| !matches!(memory.square, Some(Square::Furniture(_))))
        };
        allows_move(is_floor, from, dir)
    }
}
