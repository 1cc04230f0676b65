//! Assigns the pieces that builders hold to slots, and finds helpers for the heavy ones.

use baldosa_core::Cell;

use super::{Assigner, SWITCH_COST};
use crate::bots::distance_map::UNREACHABLE;
use crate::bots::task::Task;
use crate::builder::{Builder, Hands};
use crate::map::Ground;
use crate::motion::SLOW_STEP;
use crate::piece::PieceKind;

impl Assigner<'_> {
    /// Matches held pieces to open slots. People choose first, and then the nearest builders.
    pub(super) fn claim_slots(&mut self) {
        let (forecast, world) = (self.forecast, &self.forecast.world);
        let slots = world.slots;
        let is_covered = |slot: usize| {
            world.misplaced().any(|misplaced_piece| {
                misplaced_piece.cells().any(|c| slots[slot].cells.contains(&c))
            })
        };
        self.open_slots = (0..slots.len())
            .filter(|&slot| world.filling(slot).is_none() && !is_covered(slot))
            .collect();

        let mut offers = Vec::new();
        for (seat, builder) in forecast.crew() {
            let Some(piece) = builder.hands.piece() else { continue };
            for &index in
                self.open_slots.iter().filter(|&&slot| piece.kind.suits(slots[slot].piece.kind))
            {
                let slot = &slots[index];
                let steps = forecast.carry(builder.cell, slot.handle, piece.kind.heavy);
                let turns = slot.turns_to_fit(piece).map_or(0, |(turns, _)| turns.len() as u32);
                let change = SWITCH_COST * u32::from(self.previous.claims[seat] != Some(index));
                if steps < UNREACHABLE {
                    offers.push((
                        !forecast.seat.is_person(seat),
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
            if self.assignment.claims[seat].is_none() && self.open_slots.contains(&slot) {
                self.open_slots.retain(|&other| other != slot);
                self.assignment.claims[seat] = Some(slot);
                self.start_carry(seat, Task::Deliver(slot), steps, slots[slot].handle);
            }
        }
        for (seat, builder) in forecast.crew() {
            if let Some(piece) =
                builder.hands.piece().filter(|_| self.assignment.claims[seat].is_none())
                && let Some((steps, destination)) = self.disposal(builder.cell, piece.kind)
            {
                self.start_carry(seat, Task::Dispose(destination), steps, builder.cell);
            }
        }
        for (seat, builder) in forecast.crew() {
            match builder.hands {
                Hands::Gripping(..) => self.assignment.tasks[seat] = Some(Task::Grip),
                Hands::Leading(..) if self.is_shut_out(seat) => {
                    self.assignment.tasks[seat] = Some(Task::Drop)
                }
                Hands::Helping(leader) => {
                    self.assignment.tasks[seat] = Some(Task::Follow(leader.into()));
                    self.available[seat] = self.available[usize::from(leader)];
                }
                Hands::Fading(ticks) => self.available[seat].0 += u32::from(ticks),
                Hands::Wielding(..) => self.available[seat].0 = UNREACHABLE,
                _ if builder.hands != Hands::Empty && self.assignment.tasks[seat].is_none() => {
                    self.available[seat].0 = UNREACHABLE
                }
                _ => {}
            }
        }
    }

    /// Whether a builder waits at a control with a piece that is for beyond the door and can be
    /// dropped.
    fn is_held_up(&self, seat: usize) -> bool {
        let (forecast, world) = (self.forecast, &self.forecast.world);
        let builder = &world.crew[seat];
        let handle = self.assignment.claims[seat].map(|slot| world.slots[slot].handle);
        let is_dropping = self.previous.tasks[seat] == Some(Task::Drop);
        (is_dropping || world.control_at(builder).is_some())
            && builder.hands.piece().is_some_and(|piece| !piece.kind.fragile)
            && handle.is_some_and(|to| forecast.needs_door(builder.cell, to))
    }

    /// Whether a pair with a heavy piece waits at a door, and nobody else is free to open it.
    fn is_shut_out(&self, seat: usize) -> bool {
        let is_free = |(other, mate): (usize, &Builder)| {
            !mate.hands.is_carrying_heavy() && !self.forecast.stats_of(other).is_stalled()
        };
        !self.forecast.crew().any(is_free) && self.is_held_up(seat)
    }

    fn start_carry(&mut self, seat: usize, task: Task, steps: u32, to: Cell) {
        let is_heavy = self.hands(seat).piece().is_some_and(|piece| piece.kind.heavy);
        let stride = self.pace(seat).max(if is_heavy { SLOW_STEP.into() } else { 1 });
        let (late, from) = self.available[seat];
        self.assignment.tasks[seat] = Some(task);
        self.available[seat] = (late + (steps + 1) * stride, self.ends_up(from, to));
    }

    /// Where a builder will be once their piece is at `to`. If they must pass it, they stay put.
    pub(super) fn ends_up(&self, from: Cell, to: Cell) -> Cell {
        if self.forecast.distance(from, to) < UNREACHABLE { to } else { from }
    }

    /// Finds the nearest bin or rack that accepts `kind`, and the steps to it.
    pub(super) fn disposal(&self, from: Cell, kind: PieceKind) -> Option<(u32, Cell)> {
        let world = &self.forecast.world;
        let destinations = world
            .map
            .fixtures(|ground| ground == Ground::Bin)
            .chain(world.racks(|supplied| supplied == kind));
        destinations
            .map(|cell| (self.forecast.distance(from, cell), cell))
            .min()
            .filter(|&(steps, _)| steps < UNREACHABLE)
    }

    /// Sends the bot that can arrive first to each builder who holds a heavy piece alone.
    pub(super) fn find_helpers(&mut self) {
        for (gripper, builder) in self.forecast.crew().filter(|(_, b)| b.hands.is_gripping()) {
            let offer = |seat| {
                let ticks = self
                    .arrival_at(seat, builder.cell)
                    .filter(|_| !self.hands(seat).is_gripping())?;
                let is_same = |task| task == Task::Help(gripper) || matches!(task, Task::Meet(_));
                Some((ticks + self.switch_cost(seat, is_same), seat, ticks))
            };
            if let Some((_, helper, ticks)) = self.bots().filter_map(offer).min() {
                // A person who is gripping a piece cannot come and open the helper's door.
                if self.forecast.seat.is_person(gripper) && self.is_held_up(helper) {
                    self.assignment.tasks[helper] = Some(Task::Drop);
                }
                self.available[gripper].0 += ticks;
                self.schedule(helper, Task::Help(gripper), self.available[gripper]);
            }
        }
    }
}
