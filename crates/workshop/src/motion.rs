//! Where a builder's move ends, if nobody is in the way.
//!
//! The tick, the bots and the level checks all move builders with these rules. Each supplies its
//! own `footing`: the present one, a future one, or the typical one.

use baldosa_core::{Cell, Dir};

use crate::cells::line;
use crate::footing::Footing;
use crate::map::{Ground, Map};

/// The ticks from one step to the next at half speed.
pub(crate) const SLOW_STEP: u8 = 2;
/// The ticks from a fling to the next step.
pub(crate) const STUN_TICKS: u8 = 4;
/// How many cells a thrown piece flies.
pub(crate) const THROW_RANGE: u8 = 4;

#[derive(Clone, Copy)]
pub(crate) enum Motion {
    /// The builder walks one cell, but never into a gap in the floor.
    Step(Dir),
    /// A slide, a moving floor or a push moves the builder one cell, even into a gap.
    Drift(Dir),
    /// The builder flies up to this many cells.
    Fling(Dir, u8),
}

impl Motion {
    /// Returns the cell on which the motion ends, or `None` if it is blocked.
    #[inline(always)]
    pub(crate) fn destination(
        self,
        from: Cell,
        map: &Map,
        footing: impl Fn(Cell) -> Footing,
    ) -> Option<Cell> {
        match self {
            Self::Step(dir) => Some(from.step(dir)).filter(|&to| footing(to).admits(dir)),
            Self::Drift(dir) => Some(from.step(dir)).filter(|&to| !footing(to).stops(dir)),
            Self::Fling(dir, cells) => {
                let path = flight_path(from, dir, cells, map, footing);
                path.filter(|&cell| map.at(cell) != Ground::Counter).last()
            }
        }
    }

    /// Returns the direction in which the builder slides on after arriving on `footing`.
    #[inline]
    pub(crate) fn slide_after(self, footing: Footing) -> Option<Dir> {
        let (Self::Step(dir) | Self::Drift(dir) | Self::Fling(dir, _)) = self;
        footing.is_slick().then_some(dir)
    }

    /// Returns the ticks until the next step, if arriving on `footing` delays it.
    #[inline]
    pub(crate) fn rest_after(self, footing: Footing, is_carrying_heavy: bool) -> Option<u8> {
        match self {
            Self::Step(_) => (footing == Footing::Slow || is_carrying_heavy).then_some(SLOW_STEP),
            Self::Drift(_) => None,
            Self::Fling(..) => Some(STUN_TICKS),
        }
    }
}

/// The cells that a builder or a piece flies over, up to `cells` of them or the first obstacle.
#[inline]
pub(crate) fn flight_path(
    from: Cell,
    dir: Dir,
    cells: u8,
    map: &Map,
    footing: impl Fn(Cell) -> Footing,
) -> impl Iterator<Item = Cell> {
    line(from, dir).take(cells.into()).take_while(move |&cell| {
        map.at(cell) == Ground::Counter
            || !matches!(footing(cell), Footing::Shut | Footing::Crushing | Footing::Latched(_))
    })
}
