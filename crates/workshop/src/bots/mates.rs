//! What a bot has noticed of the other builders, who may be anyone.

use baldosa_core::{Cell, Seat};

use super::distances::Distances;
use crate::level::Map;
use crate::state::{Builder, Hands};
use crate::{MAX_CREW, TICKS_A_SECOND, View};

/// How long a bot counts on a mate before it does the thing itself.
pub(super) const PATIENCE: u32 = 4 * TICKS_A_SECOND;
/// A mate who has done nothing for this long is not counted on.
const ACTIVE_TICKS: u32 = 2 * TICKS_A_SECOND;

#[derive(Default)]
pub(super) struct Mates([Noticed; MAX_CREW]);

#[derive(Clone, Copy, Default)]
struct Noticed {
    last: Option<(Cell, Hands)>,
    /// Ticks since their cell or their hands last changed.
    still_for: u32,
    /// The cell that they came from, and how many steps in a row have led straight back.
    came_from: Option<Cell>,
    doublings: u32,
}

impl Mates {
    pub(super) fn watch(&mut self, view: &View<'_>) {
        for (noticed, builder) in self.0.iter_mut().zip(view.crew) {
            let now = Some((builder.cell, builder.hands));
            let before = std::mem::replace(&mut noticed.last, now);
            noticed.still_for = if before == now { noticed.still_for + 1 } else { 0 };
            if let Some((left, _)) = before.filter(|&(cell, _)| cell != builder.cell) {
                let doubles_back = noticed.came_from.replace(left) == Some(builder.cell);
                noticed.doublings = if doubles_back { noticed.doublings + 1 } else { 0 };
            }
        }
    }
}

/// All that one decision rests on.
pub(super) struct Outlook<'a> {
    pub(super) view: &'a View<'a>,
    pub(super) seat: Seat,
    pub(super) mates: &'a Mates,
    pub(super) distances: &'a Distances,
}

impl<'a> Outlook<'a> {
    pub(super) fn map(&self) -> &'a Map {
        &self.view.level.map
    }

    pub(super) fn me(&self) -> &'a Builder {
        &self.view.crew[self.seat.index]
    }

    pub(super) fn distance(&self, from: Cell, to: Cell) -> u32 {
        self.distances.between(self.map(), from, to)
    }

    pub(super) fn crew(&self) -> impl Iterator<Item = (usize, &'a Builder)> + Clone + use<'a> {
        self.view.crew.iter().enumerate().filter(|(_, builder)| builder.away == 0)
    }

    pub(super) fn others(&self) -> impl Iterator<Item = (usize, &'a Builder)> + Clone + use<'a> {
        let me = self.seat.index;
        self.crew().filter(move |&(seat, _)| seat != me)
    }

    pub(super) fn still_for(&self, seat: usize) -> u32 {
        self.mates.0[seat].still_for
    }

    /// Whether this bot keeps stepping to and fro, as when two make way for each other.
    pub(super) fn is_dithering(&self) -> bool {
        self.mates.0[self.seat.index].doublings >= 2
    }

    /// Whether this seat can be expected to do its share: this bot, or a bot that keeps busy.
    pub(super) fn is_reliable(&self, seat: usize) -> bool {
        seat == self.seat.index || !self.seat.is_person(seat) && self.still_for(seat) < ACTIVE_TICKS
    }

    /// Whether no reliable mate who is `able` is nearer to `cell` than this bot.
    pub(super) fn is_nearest(&self, cell: Cell, able: impl Fn(usize, &Builder) -> bool) -> bool {
        let able =
            self.crew().filter(|&(seat, builder)| self.is_reliable(seat) && able(seat, builder));
        let nearest = able.min_by_key(|(_, builder)| self.distance(builder.cell, cell));
        nearest.is_some_and(|(seat, _)| seat == self.seat.index)
    }
}
