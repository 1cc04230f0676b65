//! Decides who takes a hammer or a lantern, and what they do with it.

use baldosa_core::Cell;

use super::Assigner;
use crate::bots::distance_map::UNREACHABLE;
use crate::bots::task::Task;
use crate::builder::{Hands, Tool};
use crate::hazards::Device;

/// The most steps that a bot walks for a lantern when it has racks to find.
const LANTERN_STEPS: u32 = 12;

impl Assigner<'_> {
    pub(super) fn use_tools(&mut self) {
        let world = &self.forecast.world;
        let unnailed = world.placed.iter().filter(|p| p.fills.is_some() && !world.is_done(p));
        let mut nails = Vec::from_iter(unnailed.map(|placed| placed.handle));
        // Once every piece has been fetched, those still on their way count as needing nails.
        let claims = self.assignment.claims.iter().flatten().filter(|_| self.open_slots.is_empty());
        let coming = Vec::from_iter(claims.map(|&slot| world.slots[slot].handle));
        let mut blows_wanted = if world.info.needs_nails { nails.len() + coming.len() } else { 0 };
        let wanted = [nails.as_slice(), &coming].concat();
        for seat in self.seats() {
            let Hands::Wielding(tool, stand) = self.hands(seat) else { continue };
            self.assignment.tasks[seat] = match tool {
                Tool::Hammer if blows_wanted > 0 && self.can_reach_any(seat, &wanted) => {
                    if !self.forecast.stats_of(seat).is_stalled() {
                        blows_wanted = blows_wanted.saturating_sub(self.blows(stand));
                    }
                    self.nearest_nail(seat, &mut nails).map(Task::Nail)
                }
                Tool::Lantern if self.lacks_racks() => {
                    self.frontier(seat).map(Task::Explore).or(Some(Task::PutBack))
                }
                _ => Some(Task::PutBack),
            };
        }
        let mut stands = Vec::from_iter(
            world
                .map
                .fixtures(|ground| ground.spot().is_some())
                .filter(|&c| !world.is_tool_taken(c)),
        );
        let wanted = if nails.is_empty() { wanted } else { nails };
        while let Some((seat, stand)) = self.best_stand(&stands, blows_wanted, &wanted) {
            stands.retain(|&other| other != stand);
            blows_wanted = blows_wanted.saturating_sub(self.blows(stand));
            self.schedule(seat, Task::TakeTool(stand), (UNREACHABLE, self.available[seat].1));
        }
    }

    fn can_reach_any(&self, seat: usize, cells: &[Cell]) -> bool {
        cells.iter().any(|&cell| self.forecast.distance(self.available[seat].1, cell) < UNREACHABLE)
    }

    fn blows(&self, stand: Cell) -> usize {
        match self.forecast.world.device(stand) {
            Some(Device::Stand { uses_left: Some(uses), .. }) => uses.into(),
            _ => 0,
        }
    }

    fn nearest_nail(&self, seat: usize, nails: &mut Vec<Cell>) -> Option<Cell> {
        let walks = self.forecast.distances.from(self.forecast.world.crew[seat].cell);
        let nearest = (0..nails.len()).min_by_key(|&place| walks.at(nails[place]))?;
        (walks.at(nails[nearest]) < UNREACHABLE).then(|| nails.remove(nearest))
    }

    /// Finds the idle bot that can soonest get a useful tool, and that tool's stand.
    fn best_stand(
        &self,
        stands: &[Cell],
        blows_wanted: usize,
        nails: &[Cell],
    ) -> Option<(usize, Cell)> {
        let (forecast, world) = (self.forecast, &self.forecast.world);
        let offer = |seat: usize, stand: Cell| {
            let Device::Stand { tool, ready_in, .. } = world.device(stand)? else { return None };
            let arrival = self.arrival_at(seat, stand)?;
            let is_worth_it = match tool {
                // The lantern is left for people to carry.
                Tool::Lantern if forecast.seat.people != 0 => false,
                Tool::Lantern => {
                    arrival <= LANTERN_STEPS * self.pace(seat)
                        && self.lacks_racks()
                        && self.frontier(seat).is_some()
                }
                Tool::Hammer => {
                    let is_full_load = blows_wanted >= self.blows(stand) && ready_in <= arrival;
                    blows_wanted > 0
                        && (is_full_load || self.open_slots.is_empty())
                        && self.can_reach_any(seat, nails)
                }
            };
            let cost = arrival.max(ready_in)
                + self.switch_cost(seat, |task| task == Task::TakeTool(stand));
            is_worth_it.then_some((cost, seat, stand))
        };
        let idle = self.bots().filter(|&seat| self.is_idle(seat));
        let offers =
            idle.flat_map(|seat| stands.iter().filter_map(move |&stand| offer(seat, stand)));
        offers.min().map(|(_, seat, stand)| (seat, stand))
    }
}
