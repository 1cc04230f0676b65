//! The cat's part of a tick: it arrives, wanders, leaves dirt behind and departs.

use baldosa_core::{Cell, Dir, Events};

use crate::event::EventKind;
use crate::room::{MAX_DIRT, Room};
use crate::settings::Config;
use crate::state::{Cat, State};

impl State {
    #[inline]
    pub(crate) fn move_cat(&mut self, room: &Room, config: &Config, events: &mut impl Events) {
        if let Some(mut cat) = self.cat {
            cat.age += 1;
            if cat.age.is_multiple_of(2) {
                cat.cell = self.wander(room, cat.cell);
            }
            self.cat = (cat.age < config.cat_visit).then_some(cat);
        } else if config.cat.is_some_and(|odds| self.rng.one_in(odds)) && room.region.len() > 1 {
            // To pick uniformly among the cells other than the vacuum's, this draws from all but
            // the last cell, and uses the last one if it draws the vacuum's.
            let last = room.region.len() - 1;
            let cell =
                Some(self.rng.pick(&room.region[..last])).filter(|&cell| cell != self.vacuum);
            let cell = cell.unwrap_or(room.region[last]);
            self.cat = Some(Cat::arriving(cell));
            self.counts.cat_visits += 1;
            if config.sees(self.vacuum, cell) {
                events.emit(EventKind::CatArrived.at(cell));
            }
        }
    }

    /// Takes one step from `from`, if any is open, and dirties the cell entered.
    fn wander(&mut self, room: &Room, from: Cell) -> Cell {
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
