//! The bots `crew`, `mate` and `novice`. They check their plans on every tick, so they can work
//! with anyone.

use std::cell::RefCell;
use std::sync::Arc;

use baldosa_core::scene::Scene;
use baldosa_core::{Dir, Player, Review, Rng, Seat, msg};

use super::assignment::TaskAssignment;
use super::builder_stats::{BuilderStats, CrewStats};
use super::calls::Calls;
use super::credits::Credits;
use super::distance_map::DistanceMap;
use super::forecast::Forecast;
use super::joint::JointPlanner;
use super::partners::Habit;
use super::route::Plan;
use super::task::Task;
use super::waiting::Reason;
use super::{controls, goals};
use crate::action::Action;
use crate::game::Workshop;
use crate::piece::Placed;
use crate::view::{Memory, View};
use crate::world::KnownWorld;

/// Four actions a second, which is also the pace of carrying a heavy piece.
const PACE_BESIDE_PEOPLE: u32 = 2;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Skill {
    /// The fewest ticks from one action to the next.
    pace: u32,
    /// One step in this many goes the wrong way.
    error_odds: Option<u32>,
}

impl Skill {
    pub(super) const EXPERT: Self = Self { pace: 1, error_odds: None };
    /// It is no faster beside bots, so that they meet the same `mate` as people do.
    const MATE: Self = Self { pace: PACE_BESIDE_PEOPLE, error_odds: None };
    pub(super) const NOVICE: Self = Self { pace: 3, error_odds: Some(20) };
}

#[derive(Clone)]
pub(super) struct CrewBot {
    skill: Skill,
    habit: Option<Habit>,
    rng: Rng,
    /// The tick from which it may act again.
    ready_at: u32,
    /// Whether it is on its way to help a mate at a control, which it then does not interrupt.
    is_answering: bool,
    memory: Memory,
    distances: Option<Arc<DistanceMap>>,
    doors_changed_at: Option<u32>,
    stats: CrewStats,
    calls: Calls,
    assignment: TaskAssignment,
    plan: RefCell<Plan>,
    joint: JointPlanner,
    /// Only `mate` keeps these, and only it says why it is waiting.
    credits: Option<Credits>,
    waiting: Option<Reason>,
}

impl CrewBot {
    pub(super) fn new(skill: Skill, rng: Rng) -> Self {
        Self {
            skill,
            habit: None,
            rng,
            ready_at: 0,
            is_answering: false,
            memory: Memory::default(),
            distances: None,
            doors_changed_at: None,
            stats: CrewStats::default(),
            calls: Calls::default(),
            assignment: TaskAssignment::default(),
            plan: RefCell::default(),
            joint: JointPlanner::new(),
            credits: None,
            waiting: None,
        }
    }

    pub(super) fn mate(rng: Rng) -> Self {
        Self { credits: Some(Credits::default()), ..Self::new(Skill::MATE, rng) }
    }

    pub(super) fn partner(habit: Habit, rng: Rng) -> Self {
        Self {
            habit: Some(habit),
            ..Self::new(Skill { pace: habit.pace(), error_odds: None }, rng)
        }
    }

    pub(super) fn beside_learners(self) -> Self {
        Self { calls: Calls::of_learners(), ..self }
    }
}

impl Player<Workshop> for CrewBot {
    fn act(&mut self, view: &View<'_>, seat: Seat) -> Action {
        let world = view.world(&mut self.memory);
        if let Some(old) = self.distances.take_if(|distances| !distances.is_of(&world)) {
            self.plan.get_mut().clear();
            self.assignment.expire();
            if !old.has_same_doors(&world) {
                self.doors_changed_at = Some(world.time);
            }
        }
        let distances = &**self.distances.get_or_insert_with(|| match view.cache() {
            Some(cache) => cache.distances.of(&world),
            None => Arc::new(DistanceMap::new(&world)),
        });
        for ((mate, builder), &task) in
            self.stats.iter_mut().zip(world.crew).zip(&self.assignment.tasks)
        {
            mate.update(builder, task, &world, distances);
        }
        // If everyone has stalled, the task may keep going to a mate who will never do it.
        let is_standstill = self.stats[..world.crew.len()].iter().all(BuilderStats::is_stalled);
        if is_standstill && self.assignment.tasks[seat.index].is_none() {
            self.stats[seat.index].forget_stall();
        }
        let pace = self.skill.pace.max(if seat.people == 0 { 1 } else { PACE_BESIDE_PEOPLE });
        let (doors_changed_at, stats, plan) = (self.doors_changed_at, &self.stats, &self.plan);
        let forecast = Forecast {
            world,
            seat,
            pace,
            habit: self.habit,
            distances,
            doors_changed_at,
            stats,
            plan,
        };
        let brings_pieces = matches!(self.waiting, Some(Reason::ShareDone { can_bring: true, .. }));
        if self.calls.update(&forecast, brings_pieces) {
            self.assignment.expire();
        }
        self.credits.iter_mut().for_each(|credits| credits.update(&world, seat));
        let credits = self.credits.as_ref();
        let yields_first = credits.is_some() && is_learning(&world, seat);
        let skips_racks = yields_first || credits.is_none() && leaves_last_slot(view, &world, seat);
        self.assignment.update(&forecast, &self.calls, credits, skips_racks);
        self.waiting = match yields_first {
            true => Some(Reason::PersonFirst),
            false => credits.and_then(|_| Reason::of(&forecast, &self.assignment)),
        };

        // A joint plan needs an exact action on every tick.
        if pace == 1
            && let Some(action) = self.joint.act(view, &world, seat.index)
        {
            return action;
        }

        let me = forecast.me();
        // Random hesitation breaks the tie when two builders block each other.
        let is_stuck = me.pushes == 1 || forecast.stats_of(seat.index).is_oscillating();
        let hesitates = is_stuck && world.map.is_safe(me.cell) && self.rng.one_in(3);
        if me.away > 0 || view.tick() < self.ready_at || hesitates {
            return Action::Wait;
        }
        let tasks = &self.assignment.tasks;
        let habitual = self.habit.and_then(|habit| habit.action(&forecast, tasks, &mut self.rng));
        let action = habitual.unwrap_or_else(|| {
            decide(&forecast, &self.calls, tasks[seat.index], &mut self.is_answering)
        });
        if action != Action::Wait {
            self.ready_at = view.tick() + pace;
        }
        match action {
            Action::Step(dir)
                if self.skill.error_odds.is_some_and(|odds| self.rng.one_in(odds)) =>
            {
                let others = Dir::STRAIGHT.into_iter().filter(|&other| other != dir);
                self.rng.choose(others).map_or(action, Action::Step)
            }
            action => action,
        }
    }

    fn duplicate(&self) -> Option<Box<dyn Player<Workshop>>> {
        Some(Box::new(self.clone()))
    }

    fn annotate(&self, view: &View<'_>, seat: Seat, scene: &mut Scene) {
        if let Some(reason) = self.waiting.filter(|_| !view.has_ended()) {
            reason.show(seat.index, view.tick(), &mut scene.prompts);
        }
    }

    /// `crew` can do a person's work, so a game beside it earns only the star for finishing.
    fn review(&self, _: &View<'_>, seat: Seat, review: &mut Review) {
        if self.skill == Skill::EXPERT && seat.people != 0 {
            review.assist = Some("crew");
            if review.stars > 0 {
                (review.stars, review.notes) = (1, vec![msg!("workshop-assisted")]);
            }
        }
    }
}

/// Helps a mate at a control first, then a mate who calls, and otherwise does the bot's own task.
fn decide(
    forecast: &Forecast<'_>,
    calls: &Calls,
    task: Option<Task>,
    is_answering: &mut bool,
) -> Action {
    let decision = calls.interrupts(task).then(|| calls.answer(forecast)).flatten();
    let decision = decision.or_else(|| goals::pursue(forecast, task?));
    let urgent = decision.filter(|_| !*is_answering && !matches!(task, Some(Task::Meet(_))));
    let answer = controls::answer(forecast, urgent);
    *is_answering = answer.is_some();
    answer.unwrap_or_else(|| {
        decision.or_else(|| goals::stand_aside(forecast)).unwrap_or_default().action
    })
}

/// Whether this is a tutorial level, on which no person has placed a piece yet.
fn is_learning(world: &KnownWorld<'_>, seat: Seat) -> bool {
    let by_person = |placed: &Placed| seat.is_person(placed.by.into());
    world.info.teach && seat.people != 0 && !world.placed.iter().any(by_person)
}

/// On a tutorial level, `crew` and `novice` leave the last piece to the person for the first half of the time.
fn leaves_last_slot(view: &View<'_>, world: &KnownWorld<'_>, seat: Seat) -> bool {
    let (left, whole) = view.clock();
    is_learning(world, seat) && world.placed.len() + 1 >= world.info.slots.len() && left > whole / 2
}
