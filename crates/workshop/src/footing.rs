//! What a cell does to a builder or a piece on it. The rules and the bots both use this.

use baldosa_core::Dir;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Footing {
    Firm,
    /// Firm now, but gives way soon after it is stepped on.
    Brittle,
    /// Halves the speed.
    Slow,
    /// A builder who arrives on it slides on.
    Slick,
    /// Like `Slick`, but a builder who slides into something drops their piece.
    Oily,
    /// Moves what is on it by one cell.
    Moving(Dir),
    /// Flings what is on it this many cells.
    Erupting(u8),
    /// Shut to whoever comes from this side, and open from the others.
    Latched(Dir),
    Shut,
    /// Shut, and crushes what is caught on it.
    Crushing,
    /// No floor: nobody steps there, and what is pushed there falls.
    Gone,
}

impl Footing {
    /// Whether a builder can step onto it, heading `dir`.
    #[inline]
    pub(crate) fn admits(self, dir: Dir) -> bool {
        self != Self::Gone && !self.stops(dir)
    }

    /// Whether it stops what is pushed toward it, heading `dir`.
    #[inline]
    pub(crate) fn stops(self, dir: Dir) -> bool {
        match self {
            Self::Shut | Self::Crushing => true,
            Self::Latched(side) => dir == side.opposite(),
            _ => false,
        }
    }

    #[inline]
    pub(crate) fn is_deadly(self) -> bool {
        matches!(self, Self::Crushing | Self::Gone)
    }

    #[inline]
    pub(crate) fn is_slick(self) -> bool {
        matches!(self, Self::Slick | Self::Oily)
    }

    /// The direction in which a builder on it is moved, given their current `slide`.
    #[inline]
    pub(crate) fn drift(self, slide: Option<Dir>) -> Option<Dir> {
        match self {
            Self::Moving(dir) => Some(dir),
            _ => slide,
        }
    }
}

/// How a cell usually behaves, for plans that look beyond its next change.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct TypicalFooting {
    /// Its footing at the times when builders can pass, if there are any.
    pub(crate) footing: Footing,
    /// The typical wait in ticks to pass it, or `None` if it does not change with time.
    pub(crate) wait: Option<u32>,
}

impl TypicalFooting {
    pub(crate) const fn constant(footing: Footing) -> Self {
        Self { footing, wait: None }
    }

    pub(crate) const fn timed(wait: u32) -> Self {
        Self { footing: Footing::Firm, wait: Some(wait) }
    }
}
