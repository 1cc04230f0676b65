//! The default bot: when it searches and how widely, and what it does while it has no plan.

use std::collections::VecDeque;

use baldosa_core::{Dir, Player, Rng, Seat};

use super::beam::Beam;
use super::detour::Detour;
use super::reach::Reach;
use super::rooms::Rooms;
use crate::field::{Action, Field};
use crate::game::Snake;
use crate::view::View;

/// The beam's widths. The wide one is tried only if the narrow one does not clear the board.
const NARROW: usize = 32;
const WIDE: usize = 256;
/// A bound on the wide beam's width × meals, which keeps a decision short on a crowded board.
const MOST_WORK: usize = 10_000;
/// Once a game's searches have tried this many lines, the beam stays narrow.
const MOST_LINES: usize = 30_000;
/// A search that failed is not repeated for this many ticks, or for half of the plan that it gave.
const LEAST_REST: usize = 4;
/// Ticks without a meal after which an unsafe one is better than circling for ever.
const PATIENCE: u32 = 800;
/// Moves tried to get back behind the tail.
const ESCAPE_TRIES: u32 = 1000;

pub(super) struct Planner {
    plan: VecDeque<Dir>,
    /// The consumables that the plan leaves uneaten.
    leftovers: u16,
    /// Ticks until the next search.
    rest: usize,
    lines_tried: usize,
    hungry_for: u32,
    eaten: u32,
    rooms: Option<Rooms>,
    rng: Rng,
}

impl Planner {
    pub(super) fn new(rng: Rng) -> Self {
        let (plan, leftovers, rest, lines_tried, hungry_for, eaten, rooms) = Default::default();
        Self { plan, leftovers, rest, lines_tried, hungry_for, eaten, rooms, rng }
    }

    /// Searches, and takes what it finds if that eats more than the plan in hand.
    fn think(&mut self, field: &Field, endless: bool) {
        let rooms = self.rooms.get_or_insert_with(|| Rooms::of(field));
        if self.plan.is_empty() {
            self.leftovers = field.items_left;
        }
        let wide = WIDE.min(MOST_WORK / usize::from(field.items_left.max(1)));
        for width in [NARROW, wide] {
            let beam = Beam::search(field, rooms, width, endless);
            self.lines_tried += beam.lines_tried;
            let is_desperate = self.hungry_for >= PATIENCE && beam.safest.moves.is_empty();
            let line = if is_desperate { beam.boldest } else { beam.safest };
            if line.field.items_left < self.leftovers {
                (self.plan, self.leftovers) = (line.moves.into(), line.field.items_left);
            }
            let can_widen = beam.overflowed && wide > width && self.lines_tried < MOST_LINES;
            if self.leftovers == 0 || endless || !can_widen {
                break;
            }
        }
        self.rest = match self.leftovers {
            0 => self.plan.len(),
            _ => LEAST_REST.max(self.plan.len() / 2),
        };
    }

    /// A move that keeps a way out, picked at random so that the coil changes its shape.
    fn stall(&mut self, field: &Field) -> Option<Dir> {
        const ROOM_FOR_EVER: u16 = u16::MAX;
        let room = |dir| {
            let field = field.after(&[dir]);
            let reach = Reach::new(&field);
            if reach.finds_tail() { ROOM_FOR_EVER } else { reach.room() }
        };
        let turns = field.open_dirs().map(|dir| (dir, room(dir)));
        let (dir, room) = turns.max_by_key(|&(_, room)| (room, self.rng.below(4)))?;
        if room < ROOM_FOR_EVER
            && let Some(escape) = Detour::find(field, ESCAPE_TRIES, |reach| reach.finds_tail())
        {
            (self.plan, self.leftovers) = (escape.into(), field.items_left);
            return self.plan.pop_front();
        }
        Some(dir)
    }
}

impl Player<Snake> for Planner {
    fn act(&mut self, view: &View<'_>, _: Seat) -> Action {
        let field = view.field;
        if field.is_over() {
            return Action::Wait;
        }
        self.hungry_for += 1;
        if std::mem::replace(&mut self.eaten, field.eaten()) != field.eaten() {
            self.hungry_for = 0;
            if view.endless {
                self.plan.clear();
                self.rest = 0;
            }
        }
        if self.rest == 0 {
            self.think(field, view.endless);
        }
        self.rest = self.rest.saturating_sub(1);
        self.plan.pop_front().or_else(|| self.stall(field)).map_or(Action::Wait, Action::Turn)
    }
}
