//! The default bot. This module decides when to search, how wide the beam is, and how to move while
//! there is no plan.

use std::collections::VecDeque;

use baldosa_core::{Dir, Player, Rng, Seat};

use super::beam::Beam;
use super::detour::Detour;
use super::next_meal;
use super::reach::Reach;
use super::rooms::Rooms;
use crate::game::Snake;
use crate::variant::Variant;
use crate::view::View;
use crate::world::{Action, World};

/// The beam's widths. The wide one is tried only if the narrow one does not clear the board.
const NARROW: usize = 32;
const WIDE: usize = 256;
/// The limit on the wide beam's width × meals, which keeps a decision fast on a crowded board.
const MAX_WORK: usize = 10_000;
/// Once a game's searches have tried this many plans, the beam stays narrow.
const MAX_PLANS: usize = 30_000;
/// After a search fails to clear the board, the next one waits for this many ticks or for half of
/// the current plan, whichever is longer.
const MIN_COOLDOWN: usize = 4;
/// After this many ticks without a meal, the planner risks an unsafe one rather than circle for
/// ever.
const PATIENCE: u32 = 800;
/// The most moves to try when looking for a path back to the tail.
const ESCAPE_TRIES: u32 = 1000;

pub(super) struct Planner {
    plan: VecDeque<Dir>,
    /// The number of consumables that the plan leaves uneaten.
    uneaten: u16,
    /// Ticks until the next search.
    cooldown: usize,
    plans_tried: usize,
    ticks_unfed: u32,
    eaten: u32,
    rooms: Option<Rooms>,
    rng: Rng,
}

impl Planner {
    pub(super) fn new(rng: Rng) -> Self {
        let (plan, uneaten, cooldown, plans_tried, ticks_unfed, eaten, rooms) = Default::default();
        Self { plan, uneaten, cooldown, plans_tried, ticks_unfed, eaten, rooms, rng }
    }

    /// Runs the beam search, and adopts its result if that eats more than the current plan.
    fn replan(&mut self, world: &World, endless: bool) {
        let rooms = self.rooms.get_or_insert_with(|| Rooms::of(world));
        if self.plan.is_empty() {
            self.uneaten = world.items_left;
        }
        let wide = WIDE.min(MAX_WORK / usize::from(world.items_left.max(1)));
        for width in [NARROW, wide] {
            let beam = Beam::search(world, rooms, width, endless);
            self.plans_tried += beam.plans_tried;
            let is_desperate = self.ticks_unfed >= PATIENCE && beam.safest.moves.is_empty();
            let plan = if is_desperate { beam.boldest } else { beam.safest };
            if plan.world.items_left < self.uneaten {
                (self.plan, self.uneaten) = (plan.moves.into(), plan.world.items_left);
            }
            let can_widen = beam.overflowed && wide > width && self.plans_tried < MAX_PLANS;
            if self.uneaten == 0 || endless || !can_widen {
                break;
            }
        }
        self.cooldown = match self.uneaten {
            0 => self.plan.len(),
            _ => MIN_COOLDOWN.max(self.plan.len() / 2),
        };
    }

    /// Plans the one meal that the original variant shows.
    fn plan_next_meal(&mut self, world: &World, endless: bool) {
        self.cooldown = MIN_COOLDOWN;
        if let Some(path) = next_meal::path(world, endless, self.ticks_unfed >= PATIENCE) {
            self.cooldown = path.len();
            self.plan = path.into();
        }
    }

    /// Picks a move that keeps an escape route. Ties are broken at random, so that the snake does
    /// not repeat the same loop.
    fn stall(&mut self, world: &World) -> Option<Dir> {
        const UNLIMITED: u16 = u16::MAX;
        let space = |dir| {
            let world = world.after(&[dir]);
            let reach = Reach::new(&world);
            if reach.finds_tail() { UNLIMITED } else { reach.space() }
        };
        let turns = world.open_dirs().map(|dir| (dir, space(dir)));
        let (dir, space) = turns.max_by_key(|&(_, space)| (space, self.rng.below(4)))?;
        if space < UNLIMITED
            && let Some(escape) = Detour::find(world, ESCAPE_TRIES, |reach| reach.finds_tail())
        {
            (self.plan, self.uneaten) = (escape.into(), world.items_left);
            return self.plan.pop_front();
        }
        Some(dir)
    }
}

impl Player<Snake> for Planner {
    fn act(&mut self, view: &View<'_>, _: Seat) -> Action {
        let world = view.world;
        if world.is_over() {
            return Action::Wait;
        }
        self.ticks_unfed += 1;
        if std::mem::replace(&mut self.eaten, world.eaten()) != world.eaten() {
            self.ticks_unfed = 0;
            if view.endless || world.variant == Variant::Original {
                self.plan.clear();
                self.cooldown = 0;
            }
        }
        if self.cooldown == 0 {
            match world.variant {
                Variant::Standard => self.replan(world, view.endless),
                Variant::Original => self.plan_next_meal(world, view.endless),
            }
        }
        self.cooldown = self.cooldown.saturating_sub(1);
        self.plan.pop_front().or_else(|| self.stall(world)).map_or(Action::Wait, Action::Turn)
    }
}
