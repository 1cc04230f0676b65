//! What the crew can see of each cell. The view, the observer and the events all ask here.

use baldosa_core::Cell;

use crate::cells::CellSet;
use crate::hazards::Hides;
use crate::level::Level;
use crate::state::State;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Visibility {
    Dark,
    /// The ground shows, but loose pieces and creatures do not.
    GroundOnly,
    /// Pieces and creatures show, but the ground looks like plain floor.
    Disguised,
    Clear,
}

impl Visibility {
    /// Whether the crew can see the pieces, creatures and events on the cell.
    #[inline]
    pub(crate) fn shows_things(self) -> bool {
        matches!(self, Self::Disguised | Self::Clear)
    }
}

/// The crew's sight in one state.
pub(crate) struct Sight<'a> {
    level: &'a Level,
    state: &'a State,
    /// The lit cells, or `None` if all are lit.
    lit: Option<CellSet>,
}

impl<'a> Sight<'a> {
    #[inline]
    pub(crate) fn new(level: &'a Level, state: &'a State) -> Self {
        Self { level, state, lit: level.is_dark.then(|| state.hazards.light(&state.crew)) }
    }

    /// The sight that the crew would have if every cell were lit.
    #[inline]
    pub(crate) fn fully_lit(level: &'a Level, state: &'a State) -> Self {
        Self { level, state, lit: None }
    }

    pub(crate) fn lit_cells(&self) -> &CellSet {
        self.lit.as_ref().unwrap_or(&CellSet::ALL)
    }

    #[inline]
    pub(crate) fn is_lit(&self, cell: Cell) -> bool {
        self.lit.as_ref().is_none_or(|lit| lit.contains(cell))
    }

    /// A hazard hides nothing on a cell that has a builder beside it.
    pub(crate) fn at(&self, cell: Cell) -> Visibility {
        let Self { level, state, .. } = self;
        if !self.is_lit(cell) {
            return Visibility::Dark;
        }
        let is_near = || state.present().any(|(_, builder)| builder.cell.chebyshev(cell) <= 1);
        let spot = level.map.at(cell).spot();
        match spot.map_or(Hides::Nothing, |spot| state.hazards.hides(spot, state.time())) {
            Hides::Nothing => Visibility::Clear,
            _ if is_near() => Visibility::Clear,
            Hides::Things => Visibility::GroundOnly,
            Hides::Itself => Visibility::Disguised,
        }
    }

    /// The same as `at(cell).shows_things()`, but faster where no hazard hides anything.
    #[inline(always)]
    pub(crate) fn shows_things(&self, cell: Cell) -> bool {
        let may_hide = self.lit.is_some() || self.level.hiding_places.contains(cell);
        !may_hide || self.at(cell).shows_things()
    }
}
