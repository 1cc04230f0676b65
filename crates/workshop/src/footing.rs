//! What a cell does to whoever is on it. The rules and the bots' forecasts both go by this.

use baldosa_core::Dir;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Footing {
    Firm,
    /// Firm for now, but nowhere to linger.
    Brittle,
    /// Halves the speed.
    Slow,
    /// Whoever comes onto it slides on.
    Slick,
    /// Slick, and whoever slides into something drops their piece.
    Oily,
    /// Carries what is on it a cell.
    Moving(Dir),
    /// Flings what is on it this many cells.
    Erupting(u8),
    /// Shut to whoever comes from this side, and open from the others.
    Latched(Dir),
    Shut,
    /// Shut, and the end of what is caught there.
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

    /// Where it takes a builder who has this `slide`.
    #[inline]
    pub(crate) fn drift(self, slide: Option<Dir>) -> Option<Dir> {
        match self {
            Self::Moving(dir) => Some(dir),
            _ => slide,
        }
    }
}

/// What a cell is like in the long run, for plans that look beyond its next change.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct TypicalFooting {
    /// Its footing when it lets builders by, if it ever does.
    pub(crate) footing: Footing,
    /// The ticks that it tends to keep them waiting; `None` if it does not change with time.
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
