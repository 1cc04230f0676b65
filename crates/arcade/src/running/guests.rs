//! A match's dealings with the outside bots in its seats.

use std::time::Duration;

use super::{BOT_FAILED, Match};
use crate::outside::{self, Cause, Guest};
use crate::replay::plain;

/// How long a wait goes on before its caller gets a say.
const SLICE: Duration = Duration::from_millis(40);

impl Match {
    /// Shows this tick to each outside bot that is free to think, and starts any that has not.
    pub fn ask_guests(&mut self) {
        for seat in 0..self.guests.len() {
            if self.outcome().is_none()
                && let Some(mut guest) = self.guests[seat].take_if(|guest| guest.is_idle())
            {
                let is_first = !guest.has_started();
                let started = if is_first { guest.start(&self.log_label(seat)) } else { Ok(()) };
                guest.ask(self.ticks, &outside::line(self, seat, is_first));
                self.guests[seat] = Some(guest);
                self.judge(seat, started);
            }
        }
    }

    fn log_label(&self, seat: usize) -> String {
        let bot = plain(self.seats[seat].name().trim_start_matches(outside::PREFIX));
        let level = crate::replay::label(self.level.game.about.id, &self.level.name);
        format!("{level}-{}-{bot}-seat{seat}", self.seed)
    }

    /// On screen, each has as long as a tick lasts, at whatever speed it is watched. False if the
    /// game must stand still for one.
    pub(super) fn hear_guests(&mut self) -> bool {
        self.ask_guests();
        let tick = self.tick_length();
        self.for_each_guest(|guest, actions| {
            guest.listen(tick.saturating_sub(guest.delay().unwrap_or_default()), actions)
        });
        !self.guests.iter().flatten().any(Guest::holds_the_game)
    }

    /// With no screen, one that is late fails. False while an answer is still to come.
    pub(super) fn await_guests(&mut self) -> bool {
        self.ask_guests();
        // In the order of the seats, so that of two who fail the same one is always blamed.
        let mut all_answered = true;
        self.for_each_guest(|guest, actions| {
            if all_answered {
                guest.demand(SLICE, actions)?;
                all_answered = guest.delay().is_none();
            }
            Ok(())
        });
        all_answered
    }

    fn for_each_guest(&mut self, mut act: impl FnMut(&mut Guest, &[&str]) -> Result<(), Cause>) {
        let actions = self.play.actions();
        for seat in 0..self.guests.len() {
            if let Some(guest) = &mut self.guests[seat] {
                let verdict = act(guest, &actions);
                self.judge(seat, verdict);
            }
        }
    }

    fn judge(&mut self, seat: usize, verdict: Result<(), Cause>) {
        if let Err(cause) = verdict
            && let Some(guest) = self.guests[seat].take()
        {
            self.failure = Some(guest.expel(seat, self.ticks, cause));
            self.stopped = Some(BOT_FAILED);
            self.dismiss_guests();
        }
    }

    /// Puts in the answers that have come. A seat with none waits.
    pub(super) fn take_replies(&mut self, actions: &mut [u8]) {
        self.notes.clear();
        for (seat, guest) in self.guests.iter_mut().enumerate() {
            if let Some(reply) = guest.as_mut().and_then(Guest::take_reply) {
                actions[seat] = reply.action;
                self.notes.extend(reply.note.map(|note| (seat, note)));
            }
        }
        if let Some(tape) = &mut self.tape {
            self.notes.iter().for_each(|(seat, note)| tape.note(self.ticks, *seat, note));
        }
    }

    pub(super) fn dismiss_guests(&mut self) {
        for seat in 0..self.guests.len() {
            if let Some(guest) = self.guests[seat].take() {
                guest.dismiss(&outside::last_line(self, seat));
            }
        }
    }
}
