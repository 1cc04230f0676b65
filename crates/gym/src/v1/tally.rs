//! Counts what each seat does.

use baldosa_core::{Event, Events};

/// Each list has a count for each seat and each kind of event.
#[derive(Clone)]
pub(crate) struct Tally {
    kinds: usize,
    pub(super) of_tick: Vec<i32>,
    pub(super) of_episode: Vec<i32>,
}

impl Tally {
    pub(crate) fn new(seats: usize, kinds: usize) -> Self {
        Self { kinds, of_tick: vec![0; seats * kinds], of_episode: vec![0; seats * kinds] }
    }

    pub(crate) fn begin_tick(&mut self) {
        self.of_tick.fill(0);
    }
}

impl Events for Tally {
    const LISTENS: bool = false;

    fn emit(&mut self, _: Event) {}

    fn tally(&mut self, seat: usize, kind: usize) {
        self.of_tick[seat * self.kinds + kind] += 1;
        self.of_episode[seat * self.kinds + kind] += 1;
    }
}
