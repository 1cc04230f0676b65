//! A forecast of one builder's movement, with nobody in the way.

use baldosa_core::{Cell, Dir};

use crate::builder::Builder;
use crate::footing::Footing;
use crate::map::Ground;
use crate::motion::Motion;
use crate::shop::Shop;

#[derive(Clone, Copy, Debug)]
pub(super) struct Walker {
    pub(super) cell: Cell,
    pub(super) facing: Dir,
    /// Ticks from now.
    pub(super) ahead: u32,
    slide: Option<Dir>,
    rest: u8,
    is_bearer: bool,
    /// How often the floor would have made them drop a piece.
    pub(super) spills: u8,
}

impl Walker {
    pub(super) fn of(builder: &Builder) -> Self {
        let Builder { cell, facing, slide, rest, hands, .. } = *builder;
        Self { cell, facing, ahead: 0, slide, rest, is_bearer: hands.is_bearing(), spills: 0 }
    }

    /// Whether a step would be taken on the next tick.
    pub(super) fn is_ready(&self) -> bool {
        self.rest <= 1 && self.slide.is_none()
    }

    /// One action, then the ticks until the next step can be taken, or until a slide brings
    /// `prize` within reach. `None` if they fall.
    pub(super) fn stride(
        self,
        shop: &Shop<'_>,
        step: Option<Dir>,
        pace: u32,
        prize: Option<Cell>,
    ) -> Option<Self> {
        let until = self.ahead + if step.is_some() { pace } else { 1 };
        let mut walker = self.tick(shop, step, false)?;
        let can_snatch = |walker: Self| {
            prize.is_some() && walker.slide.map(|dir| walker.cell.step(dir)) == prize
        };
        while walker.ahead < until || !(walker.is_ready() || can_snatch(walker)) {
            walker = walker.tick(shop, None, step.is_some())?;
        }
        Some(walker)
    }

    /// Whether they could stand still for `ticks` and not fall.
    pub(super) fn can_linger(self, shop: &Shop<'_>, ticks: u32) -> bool {
        shop.map.is_tame(self.cell)
            || (0..ticks).try_fold(self, |walker, _| walker.tick(shop, None, false)).is_some()
    }

    /// The movement phases of one tick. `is_fresh` if a second bearer has yet to catch up.
    pub(super) fn tick(
        mut self,
        shop: &Shop<'_>,
        step: Option<Dir>,
        is_fresh: bool,
    ) -> Option<Self> {
        let now = self.ahead;
        let footing = |cell| shop.footing(cell, now);
        let slide = self.slide;
        self.rest = self.rest.saturating_sub(1);
        self.ahead += 1;
        self.facing = step.unwrap_or(self.facing);
        if let Some(step) = step.filter(|_| self.rest == 0 && slide.is_none()).map(Motion::Step)
            && let Some(to) = shop.destination(self.cell, step, now)
        {
            self.arrive(to, footing(to), step);
        }
        if !matches!(shop.map.at(self.cell), Ground::Tricky(_)) {
            return Some(self);
        }
        let underfoot = footing(self.cell);
        if let Some(dir) = underfoot.drift(slide) {
            if let Some(to) = shop.destination(self.cell, Motion::Drift(dir), now) {
                let behind = footing(self.cell.step(self.facing.opposite()));
                let rides_along = behind == Footing::Moving(dir) && !is_fresh && step.is_none();
                self.spill(self.is_bearer && !rides_along);
                self.arrive(to, footing(to), Motion::Drift(dir));
            } else {
                self.spill(self.slide.is_some() && underfoot == Footing::Oily);
                self.slide = None;
            }
        }
        if let Footing::Erupting(cells) = footing(self.cell)
            && let fling = Motion::Fling(self.facing, cells)
            && let Some(to) = shop.destination(self.cell, fling, now)
        {
            self.spill(self.is_bearer);
            self.arrive(to, footing(to), fling);
        }
        (!shop.footing(self.cell, now + 1).is_deadly()).then_some(self)
    }

    #[inline]
    fn arrive(&mut self, cell: Cell, footing: Footing, motion: Motion) {
        (self.cell, self.slide) = (cell, motion.slide_after(footing));
        self.rest = motion.cooldown_after(footing, self.is_bearer).unwrap_or(self.rest);
    }

    fn spill(&mut self, does: bool) {
        self.spills = self.spills.saturating_add(does.into());
    }
}
