//! Simulates one builder's future movement, assuming that nobody is in the way.

use baldosa_core::{Cell, Dir};

use crate::builder::Builder;
use crate::footing::Footing;
use crate::map::Ground;
use crate::motion::Motion;
use crate::world::KnownWorld;

#[derive(Clone, Copy, Debug)]
pub(super) struct Walker {
    pub(super) cell: Cell,
    pub(super) facing: Dir,
    /// How many ticks into the future this state is.
    pub(super) ahead: u32,
    /// The direction in which the builder is sliding, if any.
    slide: Option<Dir>,
    /// The ticks left before the builder can step again.
    rest: u8,
    is_carrying_heavy: bool,
    /// How often the floor would have made the builder drop a piece.
    pub(super) drops: u8,
}

impl Walker {
    pub(super) fn of(builder: &Builder) -> Self {
        let Builder { cell, facing, slide, rest, hands, .. } = *builder;
        Self {
            cell,
            facing,
            ahead: 0,
            slide,
            rest,
            is_carrying_heavy: hands.is_carrying_heavy(),
            drops: 0,
        }
    }

    /// The same state, as it is forecast `ticks` later.
    pub(super) fn seen_after(self, ticks: u32) -> Self {
        Self { ahead: self.ahead - ticks, ..self }
    }

    /// Whether the two would move alike from here on, if they set off at the same time.
    pub(super) fn is_like(self, other: Self) -> bool {
        let motion =
            |it: Self| (it.cell, it.facing, it.slide, it.rest.max(1), it.is_carrying_heavy);
        motion(self) == motion(other)
    }

    /// Whether a step would be taken on the next tick.
    pub(super) fn is_ready(&self) -> bool {
        self.rest <= 1 && self.slide.is_none()
    }

    /// Simulates one action and the ticks until the next step is possible, or until a slide brings
    /// `target` within reach. A step takes at least `pace` ticks. Returns `None` if the builder
    /// falls.
    pub(super) fn stride(
        self,
        world: &KnownWorld<'_>,
        step: Option<Dir>,
        pace: u32,
        target: Option<Cell>,
    ) -> Option<Self> {
        let until = self.ahead + if step.is_some() { pace } else { 1 };
        let mut walker = self.tick(world, step, false)?;
        let can_grab = |walker: Self| {
            target.is_some() && walker.slide.map(|dir| walker.cell.step(dir)) == target
        };
        while walker.ahead < until || !(walker.is_ready() || can_grab(walker)) {
            walker = walker.tick(world, None, step.is_some())?;
        }
        Some(walker)
    }

    /// Whether the builder could stand still for `ticks` and not fall.
    pub(super) fn can_wait_safely(self, world: &KnownWorld<'_>, ticks: u32) -> bool {
        if world.map.is_safe(self.cell) {
            return true;
        }
        // Nothing happens while the floor stays firm, so those ticks need no simulation.
        let is_firm =
            |&ahead: &u32| self.slide.is_none() && world.footing(self.cell, ahead) == Footing::Firm;
        let end = self.ahead + ticks;
        let ahead = (self.ahead..=end).take_while(is_firm).last().unwrap_or(self.ahead);
        let start = Self { ahead, ..self };
        (ahead..end).try_fold(start, |walker, _| walker.tick(world, None, false)).is_some()
    }

    /// Simulates the movement phases of one tick. A heavy piece has a second carrier, who follows
    /// one cell behind. `helper_lags` is true just after a step, before that carrier has followed.
    pub(super) fn tick(
        mut self,
        world: &KnownWorld<'_>,
        step: Option<Dir>,
        helper_lags: bool,
    ) -> Option<Self> {
        let time = self.ahead;
        let footing = |cell| world.footing(cell, time);
        let slide = self.slide;
        self.rest = self.rest.saturating_sub(1);
        self.ahead += 1;
        self.facing = step.unwrap_or(self.facing);
        if let Some(step) = step.filter(|_| self.rest == 0 && slide.is_none()).map(Motion::Step)
            && let Some(to) = world.destination(self.cell, step, time)
        {
            self.arrive(to, footing(to), step);
        }
        if !matches!(world.map.at(self.cell), Ground::HazardFloor(_)) {
            return Some(self);
        }
        let underfoot = footing(self.cell);
        if let Some(dir) = underfoot.drift(slide) {
            if let Some(to) = world.destination(self.cell, Motion::Drift(dir), time) {
                let behind = footing(self.cell.step(self.facing.opposite()));
                let rides_along = behind == Footing::Moving(dir) && !helper_lags && step.is_none();
                self.drop_if(self.is_carrying_heavy && !rides_along);
                self.arrive(to, footing(to), Motion::Drift(dir));
            } else {
                self.drop_if(self.slide.is_some() && underfoot == Footing::Oily);
                self.slide = None;
            }
        }
        if let Footing::Erupting(distance) = footing(self.cell)
            && let fling = Motion::Fling(self.facing, distance)
            && let Some(to) = world.destination(self.cell, fling, time)
        {
            self.drop_if(self.is_carrying_heavy);
            self.arrive(to, footing(to), fling);
        }
        (!world.footing(self.cell, time + 1).is_deadly()).then_some(self)
    }

    #[inline]
    fn arrive(&mut self, cell: Cell, footing: Footing, motion: Motion) {
        (self.cell, self.slide) = (cell, motion.slide_after(footing));
        self.rest = motion.rest_after(footing, self.is_carrying_heavy).unwrap_or(self.rest);
    }

    fn drop_if(&mut self, condition: bool) {
        self.drops = self.drops.saturating_add(condition.into());
    }
}
