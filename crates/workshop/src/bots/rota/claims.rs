//! Where the pieces that are in hand go, and who helps with the heavy ones.

use baldosa_core::Cell;

use super::{Draft, LOYALTY};
use crate::bots::atlas::FAR;
use crate::bots::errands::fitting;
use crate::bots::task::Task;
use crate::builder::{Builder, Hands};
use crate::map::Ground;
use crate::motion::SLOW_STEP;
use crate::piece::Kind;

impl Draft<'_> {
    /// Matches the pieces in hand to open slots: people's first, then the nearest.
    pub(super) fn claim_slots(&mut self) {
        let (outlook, shop) = (self.outlook, &self.outlook.shop);
        let slots = &shop.brief.slots;
        let is_covered = |slot: usize| {
            shop.misplaced().any(|stray| stray.cells().any(|c| slots[slot].cells.contains(&c)))
        };
        self.open = (0..slots.len())
            .filter(|&slot| shop.filling(slot).is_none() && !is_covered(slot))
            .collect();

        let mut offers = Vec::new();
        for (seat, builder) in outlook.crew() {
            let Some(piece) = builder.hands.piece() else { continue };
            for &index in self.open.iter().filter(|&&slot| piece.kind.suits(slots[slot].piece.kind))
            {
                let slot = &slots[index];
                let steps = outlook.carry(builder.cell, slot.handle, piece.kind.heavy);
                let turns = fitting(piece, slot).map_or(0, |(turns, _)| turns.len() as u32);
                let change = LOYALTY * u32::from(self.before.claims[seat] != Some(index));
                if steps < FAR {
                    offers.push((
                        !outlook.seat.is_person(seat),
                        steps + turns + change,
                        seat,
                        index,
                        steps + turns,
                    ));
                }
            }
        }
        offers.sort_unstable();
        for (.., seat, slot, steps) in offers {
            if self.rota.claims[seat].is_none() && self.open.contains(&slot) {
                self.open.retain(|&other| other != slot);
                self.rota.claims[seat] = Some(slot);
                self.set_off(seat, Task::Deliver(slot), steps, slots[slot].handle);
            }
        }
        for (seat, builder) in outlook.crew() {
            if let Some(piece) = builder.hands.piece().filter(|_| self.rota.claims[seat].is_none())
                && let Some((steps, taker)) = self.disposal(builder.cell, piece.kind)
            {
                self.set_off(seat, Task::Dispose(taker), steps, builder.cell);
            }
        }
        for (seat, builder) in outlook.crew() {
            match builder.hands {
                Hands::Gripping(..) => self.rota.tasks[seat] = Some(Task::Grip),
                Hands::Leading(..) if self.is_shut_out(seat) => {
                    self.rota.tasks[seat] = Some(Task::Drop)
                }
                Hands::Helping(leader) => {
                    self.rota.tasks[seat] = Some(Task::Follow(leader.into()));
                    self.free[seat] = self.free[usize::from(leader)];
                }
                Hands::Fading(ticks) => self.free[seat].0 += u32::from(ticks),
                Hands::Wielding(..) => self.free[seat].0 = FAR,
                _ if builder.hands != Hands::Empty && self.rota.tasks[seat].is_none() => {
                    self.free[seat].0 = FAR
                }
                _ => {}
            }
        }
    }

    /// Whether a builder is at a control, with a piece for beyond the door that can be put down.
    fn is_held_up(&self, seat: usize) -> bool {
        let (outlook, shop) = (self.outlook, &self.outlook.shop);
        let builder = &shop.crew[seat];
        let handle = self.rota.claims[seat].map(|slot| shop.brief.slots[slot].handle);
        let is_dropping = self.before.tasks[seat] == Some(Task::Drop);
        (is_dropping || shop.control_at(builder).is_some())
            && builder.hands.piece().is_some_and(|piece| !piece.kind.fragile)
            && handle.is_some_and(|to| outlook.needs_door(builder.cell, to))
    }

    /// Whether two bearers are held up at a door, with nobody else to help open it.
    fn is_shut_out(&self, seat: usize) -> bool {
        let is_free = |(other, mate): (usize, &Builder)| {
            !mate.hands.is_bearing() && !self.outlook.mate(other).is_stalled()
        };
        !self.outlook.crew().any(is_free) && self.is_held_up(seat)
    }

    fn set_off(&mut self, seat: usize, task: Task, steps: u32, to: Cell) {
        let is_heavy = self.hands(seat).piece().is_some_and(|piece| piece.kind.heavy);
        let stride = self.pace(seat).max(if is_heavy { SLOW_STEP.into() } else { 1 });
        let (late, from) = self.free[seat];
        self.rota.tasks[seat] = Some(task);
        self.free[seat] = (late + (steps + 1) * stride, self.ends_up(from, to));
    }

    /// Where a builder is when their piece has reached `to`, which they may not do themselves.
    pub(super) fn ends_up(&self, from: Cell, to: Cell) -> Cell {
        if self.outlook.distance(from, to) < FAR { to } else { from }
    }

    /// The nearest bin or rack that takes `kind`, with the steps to it.
    pub(super) fn disposal(&self, from: Cell, kind: Kind) -> Option<(u32, Cell)> {
        let shop = &self.outlook.shop;
        let takers =
            shop.map.cells_of(|ground| ground == Ground::Bin).chain(shop.racks(|own| own == kind));
        takers
            .map(|cell| (self.outlook.distance(from, cell), cell))
            .min()
            .filter(|&(steps, _)| steps < FAR)
    }

    /// Sends whoever can be there first to each builder who holds a heavy piece alone.
    pub(super) fn find_helpers(&mut self) {
        for (gripper, builder) in self.outlook.crew().filter(|(_, b)| b.hands.is_gripping()) {
            let offer = |seat| {
                let ticks = self
                    .arrival_at(seat, builder.cell)
                    .filter(|_| !self.hands(seat).is_gripping())?;
                let is_same = |task| task == Task::Help(gripper) || matches!(task, Task::Meet(_));
                Some((ticks + self.upheaval(seat, is_same), seat, ticks))
            };
            if let Some((_, helper, ticks)) = self.bots().filter_map(offer).min() {
                // A person who holds on cannot come and open the helper's door.
                if self.outlook.seat.is_person(gripper) && self.is_held_up(helper) {
                    self.rota.tasks[helper] = Some(Task::Drop);
                }
                self.free[gripper].0 += ticks;
                self.book(helper, Task::Help(gripper), self.free[gripper]);
            }
        }
    }
}
