//! Assigns a task to every builder. Each bot does this for the whole crew from the same view, so
//! bots agree without communicating. A mate who does something else falls behind in the time
//! estimates, and loses the task.

mod claims;
mod exploration;
mod jobs;
mod relays;
mod shares;
mod situation;
mod tools;

use baldosa_core::Cell;

use super::calls::Calls;
use super::credits::Credits;
use super::distance_map::{UNREACHABLE, approaches};
use super::forecast::Forecast;
use super::partners::Habit;
use super::task::Task;
use crate::builder::Hands;
use crate::limits::{MAX_CREW, TICKS_PER_SECOND};
use crate::map::Ground;
use situation::Situation;

/// The cost in steps of giving a builder a different task, which keeps plans stable.
const SWITCH_COST: u32 = 4;
/// A cost in ticks that ranks an option after all others.
const LAST_RESORT: u32 = 1000;
/// The tasks are assigned again this often, even if the builders have only walked.
const REVIEW_TICKS: u32 = 2 * TICKS_PER_SECOND;

#[derive(Clone, Default)]
pub(super) struct TaskAssignment {
    pub(super) tasks: [Option<Task>; MAX_CREW],
    /// How many pieces this bot is leaving to others, while it has nothing else to do.
    pub(super) left_to_others: usize,
    /// The slot that each seat's piece is for.
    claims: [Option<usize>; MAX_CREW],
    /// Each seat's planned throw that is still in the air, where darkness may hide it.
    throws: [Option<relays::Throw>; MAX_CREW],
    /// The loose pieces that this bot has failed to reach.
    given_up: Vec<Cell>,
    /// How many times a heavy piece has been dropped, counted when it is picked up again.
    heavy_drops: u32,
    /// The situation for which it was made, unless it has to be made again on the next tick.
    holds_for: Option<Situation>,
}

/// Builds the next assignment. Each stage is implemented in its own file.
struct Assigner<'a> {
    forecast: &'a Forecast<'a>,
    calls: &'a Calls,
    /// Set if this bot leaves the others their shares.
    credits: Option<&'a Credits>,
    previous: &'a TaskAssignment,
    assignment: TaskAssignment,
    /// The empty slots for which nobody carries a piece.
    unclaimed: Vec<usize>,
    /// Those of them to which no other piece has been assigned either.
    open_slots: Vec<usize>,
    /// In how many ticks, and where, each builder will have finished their planned work.
    available: [(u32, Cell); MAX_CREW],
}

impl TaskAssignment {
    /// Call this on every tick. With `skips_racks`, no new pieces are fetched.
    #[inline]
    pub(super) fn update(
        &mut self,
        forecast: &Forecast<'_>,
        calls: &Calls,
        credits: Option<&Credits>,
        skips_racks: bool,
    ) {
        let situation = Some(Situation::of(forecast, skips_racks));
        if situation != self.holds_for || forecast.world.time.is_multiple_of(REVIEW_TICKS) {
            *self = self.next(forecast, calls, credits, skips_racks);
            // Where a person stands decides what is left to them.
            self.holds_for = situation.filter(|_| forecast.seat.people == 0 && !self.is_timed());
        }
    }

    pub(super) fn expire(&mut self) {
        self.holds_for = None;
    }

    /// Whether some task depends on exactly where the builders are, as a throw does.
    fn is_timed(&self) -> bool {
        use Task::{Drop, Give, Pass, Receive, Unlock};
        let is_timed = |task| matches!(task, Pass { .. } | Receive(_) | Give(_) | Unlock(_) | Drop);
        self.tasks.into_iter().flatten().any(is_timed) || self.throws.iter().any(Option::is_some)
    }

    #[inline(never)]
    fn next(
        &self,
        forecast: &Forecast<'_>,
        calls: &Calls,
        credits: Option<&Credits>,
        skips_racks: bool,
    ) -> Self {
        let world = &forecast.world;
        let mut available = [(UNREACHABLE, Cell::default()); MAX_CREW];
        for (seat, builder) in world.crew.iter().enumerate() {
            let cell = if builder.away > 0 { world.map.starts[seat] } else { builder.cell };
            available[seat] = (u32::from(builder.away) + forecast.stats_of(seat).delay(), cell);
        }
        let mut assigner = Assigner {
            forecast,
            calls,
            credits,
            previous: self,
            assignment: Self::default(),
            unclaimed: Vec::new(),
            open_slots: Vec::new(),
            available,
        };
        assigner.claim_slots();
        assigner.unclaimed.clone_from(&assigner.open_slots);
        assigner.keep_catchers();
        assigner.find_helpers();
        assigner.keep_relays_going();
        assigner.assign_loose_pieces();
        if forecast.habit != Some(Habit::Loner) {
            assigner.plan_passes();
        }
        assigner.give_if_owed();
        assigner.use_tools();
        if !skips_racks {
            assigner.assign_rack_pieces();
        }
        assigner.explore();
        assigner.stand_by();
        assigner.ring_bell_if_done();
        assigner.assignment
    }
}

impl Assigner<'_> {
    fn seats(&self) -> std::ops::Range<usize> {
        0..self.forecast.world.crew.len()
    }

    /// The seats that can be given work.
    fn bots(&self) -> impl Iterator<Item = usize> + Clone + use<> {
        let me = self.forecast.seat;
        self.seats().filter(move |&seat| !me.is_person(seat))
    }

    fn hands(&self, seat: usize) -> Hands {
        self.forecast.world.crew[seat].hands
    }

    fn pace(&self, seat: usize) -> u32 {
        self.forecast.stats_of(seat).pace()
    }

    fn is_idle(&self, seat: usize) -> bool {
        self.assignment.tasks[seat].is_none() && self.hands(seat) == Hands::Empty
    }

    /// The ticks until a builder can be on a floor cell, after finishing their planned work.
    fn arrival(&self, seat: usize, cell: Cell) -> Option<u32> {
        let (ticks, from) = self.available[seat];
        let steps = self.forecast.distances.from(from).at(cell);
        (ticks < UNREACHABLE && steps < UNREACHABLE).then(|| ticks + steps * self.pace(seat))
    }

    /// Like `arrival`, but until the builder can use what is on `cell`, which need not be floor.
    fn arrival_at(&self, seat: usize, cell: Cell) -> Option<u32> {
        approaches(&self.forecast.world, cell).filter_map(|stand| self.arrival(seat, stand)).min()
    }

    /// Adds to a builder's planned work. It becomes their current task only if they are idle.
    fn schedule(&mut self, seat: usize, task: Task, available: (u32, Cell)) {
        if self.is_idle(seat) {
            self.assignment.tasks[seat] = Some(task);
        }
        self.available[seat] = available;
    }

    /// The cost in ticks of changing a builder's task, or zero if the task stays the same.
    fn switch_cost(&self, seat: usize, is_same: impl Fn(Task) -> bool) -> u32 {
        let goes_on =
            self.assignment.tasks[seat].is_none() && self.previous.tasks[seat].is_some_and(is_same);
        if goes_on { 0 } else { SWITCH_COST * self.pace(seat) }
    }

    /// Sends bots to the bell once everything is built and no leftover piece can be reached.
    fn ring_bell_if_done(&mut self) {
        let (forecast, world) = (self.forecast, &self.forecast.world);
        let is_over = self.assignment.tasks.iter().all(Option::is_none) && world.flights.is_empty();
        if is_over && world.all_done() && forecast.seat.people == 0 {
            for seat in self.seats() {
                let bells = world.map.fixtures(|ground| ground == Ground::Bell);
                let nearest =
                    bells.filter_map(|bell| Some((self.arrival_at(seat, bell)?, bell))).min();
                self.assignment.tasks[seat] = nearest.map(|(_, bell)| Task::Ring(bell));
            }
        }
    }
}
