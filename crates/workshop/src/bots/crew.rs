//! `crew` and `novice`. Each tick they decide afresh from what they see, so any mate will do.

use baldosa_core::{Dir, Player, Rng, Seat};

use super::atlas::Atlas;
use super::calls::Calls;
use super::mates::Mates;
use super::outlook::Outlook;
use super::rota::Rota;
use super::task::Task;
use super::{controls, errands};
use crate::action::Action;
use crate::game::Workshop;
use crate::piece::Placed;
use crate::shop::Shop;
use crate::view::{Memory, View};

/// Four actions a second, which is also a bearer's pace.
const PACE_BESIDE_PEOPLE: u32 = 2;

#[derive(Clone, Copy)]
pub(super) struct Skill {
    /// The fewest ticks from one action to the next.
    pace: u32,
    /// One step in this many goes the wrong way.
    slips: Option<u32>,
}

impl Skill {
    pub(super) const EXPERT: Self = Self { pace: 1, slips: None };
    pub(super) const NOVICE: Self = Self { pace: 3, slips: Some(20) };
}

pub(super) struct Crew {
    skill: Skill,
    rng: Rng,
    /// The tick from which it may act again.
    ready_at: u32,
    /// Whether it has set out for a mate's control, which it then sees through.
    is_answering: bool,
    memory: Memory,
    atlas: Option<Atlas>,
    mates: Mates,
    calls: Calls,
    rota: Rota,
}

impl Crew {
    pub(super) fn new(skill: Skill, rng: Rng) -> Self {
        Self {
            skill,
            rng,
            ready_at: 0,
            is_answering: false,
            memory: Memory::default(),
            atlas: None,
            mates: Mates::default(),
            calls: Calls::default(),
            rota: Rota::default(),
        }
    }
}

impl Player<Workshop> for Crew {
    fn act(&mut self, view: &View<'_>, seat: Seat) -> Action {
        let shop = view.shop(&mut self.memory);
        let atlas = Atlas::of(&shop, self.atlas.take());
        let atlas = self.atlas.insert(atlas);
        for ((mate, builder), &task) in self.mates.iter_mut().zip(shop.crew).zip(&self.rota.tasks) {
            mate.watch(builder, task, &shop, atlas);
        }
        let pace = self.skill.pace.max(if seat.people == 0 { 1 } else { PACE_BESIDE_PEOPLE });
        let outlook = Outlook { shop, seat, pace, atlas, mates: &self.mates };
        self.calls.listen(&outlook);
        self.rota = self.rota.next(&outlook, &self.calls, leaves_last_slot(view, &shop, seat));

        let me = outlook.me();
        // Two who block each other must not both keep doing the same.
        let is_stuck = me.pushes == 1 || outlook.mate(seat.index).is_dithering();
        let hesitates = is_stuck && shop.map.is_tame(me.cell) && self.rng.one_in(3);
        if me.away > 0 || view.tick() < self.ready_at || hesitates {
            return Action::Wait;
        }
        let action =
            decide(&outlook, &self.calls, self.rota.tasks[seat.index], &mut self.is_answering);
        if action != Action::Wait {
            self.ready_at = view.tick() + pace;
        }
        match action {
            Action::Step(dir) if self.skill.slips.is_some_and(|odds| self.rng.one_in(odds)) => {
                let others = Dir::STRAIGHT.into_iter().filter(|&other| other != dir);
                self.rng.choose(others).map_or(action, Action::Step)
            }
            action => action,
        }
    }
}

/// A mate at a control comes first, then one who calls, then the bot's own task.
fn decide(
    outlook: &Outlook<'_>,
    calls: &Calls,
    task: Option<Task>,
    is_answering: &mut bool,
) -> Action {
    let is_promised = matches!(task, Some(Task::Help(_) | Task::Receive(_)));
    let deed = (!is_promised).then(|| calls.answer(outlook)).flatten();
    let deed = deed.or_else(|| errands::run(outlook, task?));
    let urgent = deed.filter(|_| !*is_answering && !matches!(task, Some(Task::Meet(_))));
    let answer = controls::answer(outlook, urgent);
    *is_answering = answer.is_some();
    answer.unwrap_or_else(|| {
        deed.or_else(|| errands::stand_aside(outlook)).unwrap_or_default().action
    })
}

/// On a level that teaches the keys, the last piece is a learner's for the first half of the time.
fn leaves_last_slot(view: &View<'_>, shop: &Shop<'_>, seat: Seat) -> bool {
    let (left, whole) = view.clock();
    let by_person = |placed: &Placed| seat.is_person(placed.by.into());
    let is_learning = shop.brief.teach && seat.people != 0 && !shop.placed.iter().any(by_person);
    is_learning && shop.placed.len() + 1 >= shop.brief.slots.len() && left > whole / 2
}
