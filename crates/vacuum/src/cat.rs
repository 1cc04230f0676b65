//! The cat's part of a tick: it comes, wanders, dirties and goes.

use baldosa_core::{Cell, Dir, Events};

use crate::event::EventKind;
use crate::room::{MAX_DIRT, Room};
use crate::settings::Setup;
use crate::state::{Cat, State};

const VISIT_TICKS: u8 = 24;

impl State {
    #[inline]
    pub(crate) fn move_cat(&mut self, room: &Room, setup: &Setup, events: &mut impl Events) {
        if let Some(mut cat) = self.cat {
            cat.age += 1;
            if cat.age.is_multiple_of(2) {
                cat.cell = self.prowl(room, cat.cell);
            }
            self.cat = (cat.age < VISIT_TICKS).then_some(cat);
        } else if setup.cat.is_some_and(|odds| self.rng.one_in(odds)) && room.region.len() > 1 {
            // Drawing from all but the last cell, which stands in for the vacuum's, is uniform.
            let last = room.region.len() - 1;
            let cell =
                Some(self.rng.pick(&room.region[..last])).filter(|&cell| cell != self.vacuum);
            let cell = cell.unwrap_or(room.region[last]);
            self.cat = Some(Cat::arriving(cell));
            self.counts.cat_visits += 1;
            if setup.sees(self.vacuum, cell) {
                events.emit(EventKind::CatArrived.at(cell));
            }
        }
    }

    /// Takes one step from `from`, if any is open, and dirties the cell entered.
    fn prowl(&mut self, room: &Room, from: Cell) -> Cell {
        let vacuum = self.vacuum;
        let open =
            Dir::ALL.into_iter().filter(|&dir| room.is_open(from, dir) && from.step(dir) != vacuum);
        let Some(to) = self.rng.choose(open).map(|dir| from.step(dir)) else { return from };
        if self.dirt[to] < MAX_DIRT {
            self.dirt[to] += 1;
            self.counts.dirt_left += 1;
            self.counts.dirt_added += 1;
        }
        to
    }
}
