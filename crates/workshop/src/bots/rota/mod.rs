//! Shares out the work. Every bot does this for the whole crew from the same view, so they agree
//! unasked; a mate who does otherwise falls behind in the estimates, and loses the task.

mod claims;
mod jobs;
mod relays;
mod search;
mod tools;

use baldosa_core::Cell;

use super::atlas::{FAR, approaches};
use super::calls::Calls;
use super::outlook::Outlook;
use super::task::Task;
use crate::builder::Hands;
use crate::limits::MAX_CREW;
use crate::map::Ground;

/// Taken off the cost of what a builder was already doing, in steps, so that plans hold.
const LOYALTY: u32 = 4;
/// Added to a cost, in ticks, to put its choice after all others.
const LAST_RESORT: u32 = 1000;

#[derive(Default)]
pub(super) struct Rota {
    pub(super) tasks: [Option<Task>; MAX_CREW],
    /// The slot that each seat's piece is for.
    claims: [Option<usize>; MAX_CREW],
    /// Each seat's planned throw that is in the air, perhaps in the dark.
    throws: [Option<relays::Throw>; MAX_CREW],
    /// The loose pieces that this bot has tried in vain to get at.
    given_up: Vec<Cell>,
    /// How often a heavy piece has been picked up off the floor, and so has been dropped.
    fumbles: u32,
}

/// A rota in the making. Each stage adds its methods, in its own file.
struct Draft<'a> {
    outlook: &'a Outlook<'a>,
    calls: &'a Calls,
    before: &'a Rota,
    rota: Rota,
    /// The slots that no piece is on its way to.
    open: Vec<usize>,
    /// In how many ticks, and where, each builder will have done all that is planned for them.
    free: [(u32, Cell); MAX_CREW],
}

impl Rota {
    /// With `holds_off`, nothing more is taken from the racks.
    pub(super) fn next(&self, outlook: &Outlook<'_>, calls: &Calls, holds_off: bool) -> Self {
        let shop = &outlook.shop;
        let mut free = [(FAR, Cell::default()); MAX_CREW];
        for (seat, builder) in shop.crew.iter().enumerate() {
            let cell = if builder.away > 0 { shop.map.starts[seat] } else { builder.cell };
            free[seat] = (u32::from(builder.away) + outlook.mate(seat).lateness(), cell);
        }
        let open = Vec::new();
        let mut draft = Draft { outlook, calls, before: self, rota: Self::default(), open, free };
        draft.claim_slots();
        draft.keep_catchers();
        draft.find_helpers();
        draft.keep_relays_going();
        draft.gather_strays();
        draft.plan_passes();
        draft.use_tools();
        if !holds_off {
            draft.empty_racks();
        }
        draft.explore();
        draft.hand_in();
        draft.rota
    }
}

impl Draft<'_> {
    fn seats(&self) -> std::ops::Range<usize> {
        0..self.outlook.shop.crew.len()
    }

    /// The seats that can be given work.
    fn bots(&self) -> impl Iterator<Item = usize> + Clone + use<> {
        let own = self.outlook.seat;
        self.seats().filter(move |&seat| !own.is_person(seat))
    }

    fn hands(&self, seat: usize) -> Hands {
        self.outlook.shop.crew[seat].hands
    }

    fn pace(&self, seat: usize) -> u32 {
        self.outlook.mate(seat).pace()
    }

    fn is_idle(&self, seat: usize) -> bool {
        self.rota.tasks[seat].is_none() && self.hands(seat) == Hands::Empty
    }

    /// The ticks until a builder, with all that is planned for them, can be on a floor cell.
    fn arrival(&self, seat: usize, cell: Cell) -> Option<u32> {
        let (ticks, from) = self.free[seat];
        let steps = self.outlook.atlas.from(from).at(cell);
        (ticks < FAR && steps < FAR).then(|| ticks + steps * self.pace(seat))
    }

    /// The same, for getting at what is on any cell.
    fn arrival_at(&self, seat: usize, cell: Cell) -> Option<u32> {
        approaches(&self.outlook.shop, cell).filter_map(|stand| self.arrival(seat, stand)).min()
    }

    /// Plans work for a builder. It is their task now only if they have nothing else.
    fn book(&mut self, seat: usize, task: Task, free: (u32, Cell)) {
        if self.is_idle(seat) {
            self.rota.tasks[seat] = Some(task);
        }
        self.free[seat] = free;
    }

    /// What a change of plan costs a builder, in ticks.
    fn upheaval(&self, seat: usize, is_same: impl Fn(Task) -> bool) -> u32 {
        let goes_on =
            self.rota.tasks[seat].is_none() && self.before.tasks[seat].is_some_and(is_same);
        if goes_on { 0 } else { LOYALTY * self.pace(seat) }
    }

    /// Rings the bell when all is built, and what is left over is lost or out of reach.
    fn hand_in(&mut self) {
        let (outlook, shop) = (self.outlook, &self.outlook.shop);
        let is_over = self.rota.tasks.iter().all(Option::is_none) && shop.flights.is_empty();
        if is_over && shop.all_done() && outlook.seat.people == 0 {
            for seat in self.seats() {
                let bells = shop.map.cells_of(|ground| ground == Ground::Bell);
                let nearest =
                    bells.filter_map(|bell| Some((self.arrival_at(seat, bell)?, bell))).min();
                self.rota.tasks[seat] = nearest.map(|(_, bell)| Task::Ring(bell));
            }
        }
    }
}
