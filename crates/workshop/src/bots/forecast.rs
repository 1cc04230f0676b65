//! What a bot knows and expects when it makes one decision.

use std::cell::RefCell;

use baldosa_core::{Cell, Seat};

use super::builder_stats::{BuilderStats, CrewStats};
use super::distance_map::{DistanceMap, UNREACHABLE};
use super::partners::Habit;
use super::route::Plan;
use crate::builder::Builder;
use crate::limits::TICKS_PER_SECOND;
use crate::motion::SLOW_STEP;
use crate::world::KnownWorld;

pub(super) struct Forecast<'a> {
    pub(super) world: KnownWorld<'a>,
    pub(super) seat: Seat,
    /// The ticks from one of this bot's actions to the next.
    pub(super) pace: u32,
    /// Only a scripted partner has one.
    pub(super) habit: Option<Habit>,
    pub(super) distances: &'a DistanceMap,
    /// When a door or gate last opened or shut.
    pub(super) doors_changed_at: Option<u32>,
    pub(super) stats: &'a CrewStats,
    pub(super) plan: &'a RefCell<Plan>,
}

impl<'a> Forecast<'a> {
    pub(super) fn me(&self) -> &'a Builder {
        &self.world.crew[self.seat.index]
    }

    /// The ticks from one of this bot's steps to the next, on firm floor.
    pub(super) fn stride(&self) -> u32 {
        if self.me().hands.is_carrying_heavy() {
            self.pace.max(SLOW_STEP.into())
        } else {
            self.pace
        }
    }

    /// The builders who are on a cell, with their seats.
    pub(super) fn crew(&self) -> impl Iterator<Item = (usize, &'a Builder)> + Clone + use<'a> {
        self.world.crew.iter().enumerate().filter(|(_, builder)| builder.away == 0)
    }

    pub(super) fn others(&self) -> impl Iterator<Item = (usize, &'a Builder)> + Clone + use<'a> {
        let me = self.seat.index;
        self.crew().filter(move |&(seat, _)| seat != me)
    }

    pub(super) fn stats_of(&self, seat: usize) -> &'a BuilderStats {
        &self.stats[seat]
    }

    /// The steps from a floor cell to where a builder can use what is on `to`.
    pub(super) fn distance(&self, from: Cell, to: Cell) -> u32 {
        self.distances.to(&self.world, to).at(from)
    }

    /// The steps that a piece travels to a floor cell. It is passed only if it cannot be carried.
    pub(super) fn carry(&self, from: Cell, to: Cell, heavy: bool) -> u32 {
        match self.distance(from, to) {
            UNREACHABLE => self.distances.relay_to(&self.world, to, heavy).at(from),
            steps => steps,
        }
    }

    /// Whether the shortest way between two floor cells is through a door that is shut.
    pub(super) fn needs_door(&self, from: Cell, to: Cell) -> bool {
        let shortest = self.distance(from, to);
        let mut controls = self.distances.by_controls(&self.world, to).iter();
        controls.any(|&(control, onward)| {
            direct_steps(from, control) + onward <= shortest
                && self.distance(from, control) + onward <= shortest
        })
    }

    /// The nearest of `places` to a floor cell, with its distance.
    pub(super) fn nearest(
        &self,
        from: Cell,
        places: impl Iterator<Item = Cell>,
    ) -> Option<(u32, Cell)> {
        let mut places = Vec::from_iter(places.map(|place| (direct_steps(from, place), place)));
        places.sort_unstable();
        let mut best: Option<(u32, Cell)> = None;
        for (direct, place) in places {
            if best.is_none_or(|(steps, _)| direct <= steps) {
                let found = (self.distance(from, place), place);
                best = Some(best.map_or(found, |best| best.min(found)));
            }
        }
        best
    }

    /// Whether to call after waiting for `waited` ticks. Only people need calls; bots do not.
    pub(super) fn should_call(&self, waited: u32) -> bool {
        self.seat.people != 0 && waited > TICKS_PER_SECOND && self.me().call.is_none()
    }

    /// Whether this seat is a bot that is making progress on its tasks.
    pub(super) fn is_reliable(&self, seat: usize) -> bool {
        !self.seat.is_person(seat) && !self.stats_of(seat).is_stalled()
    }

    /// How many reliable mates are nearer than this bot, by `steps`. `None` excludes a builder.
    pub(super) fn rank(&self, steps: impl Fn(usize, &Builder) -> Option<u32>) -> Option<u32> {
        let me = self.seat.index;
        let my_steps = steps(me, self.me()).filter(|&steps| steps < UNREACHABLE)?;
        let is_ahead = |&(seat, mate): &(usize, &Builder)| {
            self.is_reliable(seat)
                && steps(seat, mate).is_some_and(|steps| (steps, seat) < (my_steps, me))
        };
        Some(self.others().filter(is_ahead).count() as u32)
    }
}

/// The steps to a cell beside `to` over plain floor. It rules out far places cheaply, where a real
/// distance takes a search of the whole map for each.
fn direct_steps(from: Cell, to: Cell) -> u32 {
    from.manhattan(to).saturating_sub(1).into()
}
