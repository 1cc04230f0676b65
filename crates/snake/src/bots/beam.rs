//! A beam search over the order of meals, which simulates each plan with the real rules.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use super::detour::Detour;
use super::paint::PaintForecast;
use super::plan::Plan;
use super::reach::Reach;
use super::rooms::Rooms;
use crate::world::World;

/// The most moves to try when looking for a detour for a plan that can reach no meal.
const DETOUR_TRIES: u32 = 100;
/// Endless play looks only this many meals ahead, since each meal changes the board.
const ENDLESS_HORIZON: usize = 3;

pub(super) struct Beam<'a> {
    rooms: &'a Rooms,
    paint: PaintForecast<'a>,
    /// The number of plans kept after each meal.
    width: usize,
    /// The plan that eats most among those that clear the board or can then follow the tail.
    pub(super) safest: Plan,
    /// The plan that eats most, even if the snake crashes afterwards.
    pub(super) boldest: Plan,
    pub(super) plans_tried: usize,
    /// Whether plans were dropped because the beam was full.
    pub(super) overflowed: bool,
}

impl<'a> Beam<'a> {
    pub(super) fn search(world: &'a World, rooms: &'a Rooms, width: usize, endless: bool) -> Self {
        let start = Plan::new(world, rooms);
        let (safest, boldest) = (start.clone(), start.clone());
        let paint = PaintForecast::new(world);
        let mut beam =
            Self { rooms, paint, width, safest, boldest, plans_tried: 0, overflowed: false };
        let meals = usize::from(world.items_left);
        let mut plans = vec![start];
        for _ in 0..if endless { meals.min(ENDLESS_HORIZON) } else { meals } {
            plans = beam.extend(&plans);
            let Some(best) = plans.first() else { break };
            beam.boldest = best.clone();
        }
        let last = if endless {
            plans.into_iter().find(|plan| Reach::new(&plan.world).finds_tail())
        } else {
            plans.into_iter().max_by_key(|plan| (plan.world.score, Reverse(plan.moves.len())))
        };
        Self { safest: last.unwrap_or(beam.safest), ..beam }
    }

    /// Extends the first `width` viable plans by one meal, and returns the results, best first.
    fn extend(&mut self, plans: &[Plan]) -> Vec<Plan> {
        let (mut next_plans, mut kept) = (Vec::new(), BTreeSet::new());
        for plan in plans {
            if kept.len() == self.width {
                self.overflowed = true;
                break;
            }
            if !kept.contains(&plan.dedup_key()) && self.expand(plan, &mut next_plans) {
                kept.insert(plan.dedup_key());
            }
        }
        self.ranked(next_plans)
    }

    /// Adds a plan's successors to `next_plans`, and returns whether it has any.
    fn expand(&mut self, plan: &Plan, next_plans: &mut Vec<Plan>) -> bool {
        self.plans_tried += 1;
        let reach = Reach::new(&plan.world);
        if reach.finds_tail() && plan.world.items_left < self.safest.world.items_left {
            self.safest = plan.clone();
        }
        // Being trapped does not matter if all the remaining items are within reach.
        if reach.is_trapped() && !reach.has_every_item() {
            return false;
        }
        if reach.has_meal() {
            next_plans.extend(plan.successors(&reach, self.rooms));
            return true;
        }
        let detour = Detour::find(&plan.world, DETOUR_TRIES, |reach| reach.has_meal());
        let Some(plan) = detour.map(|detour| plan.followed_by(&detour)) else { return false };
        next_plans.extend(plan.successors(&Reach::new(&plan.world), self.rooms));
        true
    }

    /// Sorts the plans: the best of each strategy, then the second best of each, and so on.
    fn ranked(&self, mut plans: Vec<Plan>) -> Vec<Plan> {
        plans.sort_by_cached_key(|plan| Reverse(plan.heuristic(&self.paint)));
        let mut counts = BTreeMap::new();
        let ranks = Vec::from_iter(plans.iter().map(|plan| {
            let rank = counts.entry(plan.strategy()).and_modify(|count| *count += 1).or_insert(0);
            (plan.is_doomed(self.rooms), *rank)
        }));
        drop(counts);
        let mut ranked = Vec::from_iter(ranks.into_iter().zip(plans));
        ranked.sort_by_cached_key(|&(rank, _)| rank);
        ranked.into_iter().map(|(_, plan)| plan).collect()
    }
}
