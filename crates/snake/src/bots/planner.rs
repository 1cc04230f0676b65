//! The default bot: a beam search over the order of meals, played out on the real rules.

use std::cmp::Reverse;
use std::collections::VecDeque;

use baldosa_core::{Dir, Player, Rng, Seat};

use super::open_turns;
use super::reach::Reach;
use crate::consumable::{Consumable, PowerUp};
use crate::field::Field;
use crate::{Action, Snake, View};

/// Lines of play kept after each meal.
const BEAM: usize = 32;
/// Each line tries this many of the nearest meals, and every paint can.
const NEAREST: usize = 5;
/// Meals planned at once. Endless play looks less far, since each meal changes the board.
const HORIZON: usize = 48;
const ENDLESS_HORIZON: usize = 3;
/// Ticks without a meal after which an unsafe one is better than circling for ever.
const PATIENCE: u32 = 800;
/// Guesses of the bonus, in points, still to come from a can and from each tick of wet paint.
const CAN_WORTH: i64 = 520;
const WET_TICK_WORTH: i64 = 13;
/// How many points a tick is traded for while lines are compared midway.
const TICK_COST: i64 = 3;

pub(super) struct Planner {
    plan: VecDeque<Dir>,
    hungry_for: u32,
    eaten: u32,
    rng: Rng,
}

/// A way to play on from now, and where it leads.
struct Line {
    field: Field,
    moves: Vec<Dir>,
    /// How many of the moves lead to the first meal.
    first_leg: usize,
}

impl Planner {
    pub(super) fn new(rng: Rng) -> Self {
        Self { plan: VecDeque::new(), hungry_for: 0, eaten: 0, rng }
    }

    /// A move that keeps a way out, picked at random so that the coil changes its shape.
    fn stall(&mut self, field: &Field) -> Option<Dir> {
        open_turns(field).max_by_key(|&dir| {
            let mut after = field.clone();
            after.advance(Action::Turn(dir), &mut ());
            let reach = Reach::new(&after, false);
            (if reach.has_way_out() { usize::MAX } else { reach.room() }, self.rng.below(4))
        })
    }
}

impl Player<Snake> for Planner {
    fn act(&mut self, view: &View<'_>, _: Seat) -> Action {
        let field = view.field;
        self.hungry_for += 1;
        if std::mem::replace(&mut self.eaten, field.eaten()) != field.eaten() {
            self.hungry_for = 0;
            if view.endless {
                self.plan.clear();
            }
        }
        if self.plan.is_empty() {
            self.plan = search(field, view.endless, self.hungry_for < PATIENCE).into();
        }
        self.plan.pop_front().or_else(|| self.stall(field)).map_or(Action::Wait, Action::Turn)
    }
}

/// The moves that clear the board for the best score, or else those to the most promising meal.
fn search(field: &Field, endless: bool, careful: bool) -> Vec<Dir> {
    let mut beam = vec![Line { field: field.clone(), moves: Vec::new(), first_leg: 0 }];
    let mut cleared: Vec<Line> = Vec::new();
    for _ in 0..if endless { ENDLESS_HORIZON } else { HORIZON } {
        let mut next: Vec<Line> = beam.iter().flat_map(Line::continuations).collect();
        if !endless {
            cleared.extend(next.extract_if(.., |line| line.field.items_left == 0));
        }
        next.sort_by_cached_key(|line| Reverse(line.promise()));
        next.dedup_by_key(|line| (line.field.head(), line.field.score, line.moves.len()));
        let safe = |line: &Line| !careful || Reach::new(&line.field, false).has_way_out();
        let next: Vec<Line> = next.into_iter().filter(safe).take(BEAM).collect();
        if next.is_empty() {
            break;
        }
        beam = next;
    }
    match cleared.into_iter().max_by_key(|line| (line.field.score, Reverse(line.moves.len()))) {
        Some(line) => line.moves,
        None => beam[0].moves[..beam[0].first_leg].to_vec(),
    }
}

impl Line {
    fn continuations(&self) -> Vec<Self> {
        let reach = Reach::new(&self.field, true);
        (reach.meals().enumerate())
            .filter(|&(rank, (_, item))| rank < NEAREST || item == Consumable::PaintCan)
            .take(2 * NEAREST)
            .filter_map(|(_, (spot, _))| self.followed_by(&reach.way_to(spot)))
            .collect()
    }

    fn followed_by(&self, way: &[Dir]) -> Option<Self> {
        let mut field = self.field.clone();
        for &dir in way {
            field.advance(Action::Turn(dir), &mut ());
        }
        let first_leg = if self.moves.is_empty() { way.len() } else { self.first_leg };
        field.crash.is_none().then(|| Self { field, moves: [&self.moves, way].concat(), first_leg })
    }

    /// Every line ends with the same plain score, so only the paint's bonus and time set them apart.
    fn promise(&self) -> i64 {
        let field = &self.field;
        let cans_used = i64::from(field.meals[Consumable::PaintCan as usize]);
        let wet = i64::from(field.effect_left(PowerUp::PaintCan));
        field.score - field.plain_score() + wet * WET_TICK_WORTH
            - cans_used * CAN_WORTH
            - self.moves.len() as i64 * TICK_COST
    }
}
