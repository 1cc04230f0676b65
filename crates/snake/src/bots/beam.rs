//! A beam search over the order of meals, played out on the real rules.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use super::detour::Detour;
use super::line::Line;
use super::reach::Reach;
use super::rooms::Rooms;
use crate::field::Field;

/// Moves tried to free a line that is shut off from every meal.
const DETOUR_TRIES: u32 = 100;
/// Endless play looks only this many meals ahead, since each meal changes the board.
const ENDLESS_HORIZON: usize = 3;

pub(super) struct Beam<'a> {
    rooms: &'a Rooms,
    /// Lines kept after each meal.
    width: usize,
    /// The line that eats most, and then clears the board or can follow its tail.
    pub(super) safest: Line,
    /// The line that eats most, whatever comes after.
    pub(super) boldest: Line,
    pub(super) lines_tried: usize,
    /// Whether a wider beam would have tried more.
    pub(super) overflowed: bool,
}

impl<'a> Beam<'a> {
    pub(super) fn search(field: &Field, rooms: &'a Rooms, width: usize, endless: bool) -> Self {
        let start = Line::new(field, rooms);
        let (safest, boldest) = (start.clone(), start.clone());
        let mut beam = Self { rooms, width, safest, boldest, lines_tried: 0, overflowed: false };
        let meals = usize::from(field.items_left);
        let mut lines = vec![start];
        for _ in 0..if endless { meals.min(ENDLESS_HORIZON) } else { meals } {
            lines = beam.extend(&lines);
            let Some(best) = lines.first() else { break };
            beam.boldest = best.clone();
        }
        let last = if endless {
            lines.into_iter().find(|line| Reach::new(&line.field).finds_tail())
        } else {
            lines.into_iter().max_by_key(|line| (line.field.score, Reverse(line.moves.len())))
        };
        Self { safest: last.unwrap_or(beam.safest), ..beam }
    }

    /// Adds a meal to the first lines that can go on, and returns the results, best first.
    fn extend(&mut self, lines: &[Line]) -> Vec<Line> {
        let (mut longer, mut kept) = (Vec::new(), BTreeSet::new());
        for line in lines {
            if kept.len() == self.width {
                self.overflowed = true;
                break;
            }
            if !kept.contains(&line.situation()) && self.go_on(line, &mut longer) {
                kept.insert(line.situation());
            }
        }
        self.ranked(longer)
    }

    /// Adds a line's continuations to `longer`, and says whether it has any.
    fn go_on(&mut self, line: &Line, longer: &mut Vec<Line>) -> bool {
        self.lines_tried += 1;
        let reach = Reach::new(&line.field);
        if reach.finds_tail() && line.field.items_left < self.safest.field.items_left {
            self.safest = line.clone();
        }
        // A trap is as good a place as any for the last meals.
        if reach.is_trapped() && !reach.has_every_item() {
            return false;
        }
        if reach.has_meal() {
            longer.extend(line.continuations(&reach, self.rooms));
            return true;
        }
        let detour = Detour::find(&line.field, DETOUR_TRIES, |reach| reach.has_meal());
        let Some(line) = detour.map(|detour| line.followed_by(&detour)) else { return false };
        longer.extend(line.continuations(&Reach::new(&line.field), self.rooms));
        true
    }

    /// The best line of each strategy, then the second best of each, and so on.
    fn ranked(&self, mut lines: Vec<Line>) -> Vec<Line> {
        lines.sort_by_cached_key(|line| Reverse(line.promise()));
        let mut counts = BTreeMap::new();
        let ranks = Vec::from_iter(lines.iter().map(|line| {
            let rank = counts.entry(line.strategy()).and_modify(|count| *count += 1).or_insert(0);
            (line.is_doomed(self.rooms), *rank)
        }));
        drop(counts);
        let mut ranked = Vec::from_iter(ranks.into_iter().zip(lines));
        ranked.sort_by_cached_key(|&(rank, _)| rank);
        ranked.into_iter().map(|(_, line)| line).collect()
    }
}
