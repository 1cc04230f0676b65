//! The bots `crew` and `novice`. They replan on every tick, so they can work with any mate.

use baldosa_core::{Dir, Player, Rng, Seat};

use super::assignment::TaskAssignment;
use super::builder_stats::CrewStats;
use super::calls::Calls;
use super::distance_map::DistanceMap;
use super::forecast::Forecast;
use super::joint::JointPlanner;
use super::task::Task;
use super::{controls, goals};
use crate::action::Action;
use crate::game::Workshop;
use crate::piece::Placed;
use crate::view::{Memory, View};
use crate::world::KnownWorld;

/// Four actions a second, which is also the pace of carrying a heavy piece.
const PACE_BESIDE_PEOPLE: u32 = 2;

#[derive(Clone, Copy)]
pub(super) struct Skill {
    /// The fewest ticks from one action to the next.
    pace: u32,
    /// One step in this many goes the wrong way.
    error_odds: Option<u32>,
}

impl Skill {
    pub(super) const EXPERT: Self = Self { pace: 1, error_odds: None };
    pub(super) const NOVICE: Self = Self { pace: 3, error_odds: Some(20) };
}

pub(super) struct CrewBot {
    skill: Skill,
    rng: Rng,
    /// The tick from which it may act again.
    ready_at: u32,
    /// Whether it is on its way to help a mate at a control, which it then does not interrupt.
    is_answering: bool,
    memory: Memory,
    distances: Option<DistanceMap>,
    stats: CrewStats,
    calls: Calls,
    assignment: TaskAssignment,
    joint: JointPlanner,
}

impl CrewBot {
    pub(super) fn new(skill: Skill, rng: Rng) -> Self {
        Self {
            skill,
            rng,
            ready_at: 0,
            is_answering: false,
            memory: Memory::default(),
            distances: None,
            stats: CrewStats::default(),
            calls: Calls::default(),
            assignment: TaskAssignment::default(),
            joint: JointPlanner::new(),
        }
    }
}

impl Player<Workshop> for CrewBot {
    fn act(&mut self, view: &View<'_>, seat: Seat) -> Action {
        let world = view.world(&mut self.memory);
        let distances = DistanceMap::of(&world, self.distances.take());
        let distances = self.distances.insert(distances);
        for ((mate, builder), &task) in
            self.stats.iter_mut().zip(world.crew).zip(&self.assignment.tasks)
        {
            mate.update(builder, task, &world, distances);
        }
        let pace = self.skill.pace.max(if seat.people == 0 { 1 } else { PACE_BESIDE_PEOPLE });
        let forecast = Forecast { world, seat, pace, distances, stats: &self.stats };
        self.calls.update(&forecast);
        self.assignment =
            self.assignment.next(&forecast, &self.calls, leaves_last_slot(view, &world, seat));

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
        let action = decide(
            &forecast,
            &self.calls,
            self.assignment.tasks[seat.index],
            &mut self.is_answering,
        );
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
}

/// Helps a mate at a control first, then a mate who calls, and otherwise does the bot's own task.
fn decide(
    forecast: &Forecast<'_>,
    calls: &Calls,
    task: Option<Task>,
    is_answering: &mut bool,
) -> Action {
    let is_promised = matches!(task, Some(Task::Help(_) | Task::Receive(_)));
    let decision = (!is_promised).then(|| calls.answer(forecast)).flatten();
    let decision = decision.or_else(|| goals::pursue(forecast, task?));
    let urgent = decision.filter(|_| !*is_answering && !matches!(task, Some(Task::Meet(_))));
    let answer = controls::answer(forecast, urgent);
    *is_answering = answer.is_some();
    answer.unwrap_or_else(|| {
        decision.or_else(|| goals::stand_aside(forecast)).unwrap_or_default().action
    })
}

/// On a tutorial level, bots leave the last piece to the person for the first half of the time.
fn leaves_last_slot(view: &View<'_>, world: &KnownWorld<'_>, seat: Seat) -> bool {
    let (left, whole) = view.clock();
    let by_person = |placed: &Placed| seat.is_person(placed.by.into());
    let is_learning = world.info.teach && seat.people != 0 && !world.placed.iter().any(by_person);
    is_learning && world.placed.len() + 1 >= world.info.slots.len() && left > whole / 2
}
