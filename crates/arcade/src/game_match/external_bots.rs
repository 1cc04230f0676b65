//! How a match talks to the external bots in its seats. See `docs/protocol.md` for the lines.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use baldosa_core::observe::FieldOfView;
use baldosa_core::{Rng, Size, Stream, msg};
use serde_json::{Value, json};

use super::Match;
use crate::Occupant;
use crate::external::{Answer, Cause, ExternalBot, PREFIX};
use crate::replay::{file_label, safe_for_file_name};
use crate::result::BOT_FAILED;

const PROTOCOL_VERSION: u32 = 1;
/// The longest single wait for a bot, so that the caller can give up between waits.
const POLL_INTERVAL: Duration = Duration::from_millis(40);

/// How many matches have started an external bot.
static MATCHES: AtomicU64 = AtomicU64::new(0);

impl Match {
    /// Sends this tick to each external bot that is idle, and first starts any that is not running.
    pub fn ask_external_bots(&mut self) {
        (0..self.external_bots.len()).for_each(|seat| self.ask_external_bot(seat));
    }

    fn ask_external_bot(&mut self, seat: usize) {
        if self.outcome().is_none()
            && !self.seats[seat].is_person()
            && self.game.can_act(seat)
            && let Some(mut bot) = self.external_bots[seat].take_if(|bot| bot.is_idle())
        {
            let (mut line, mut started) = (self.tick_line(seat), Ok(()));
            if !bot.has_started() {
                let number = *self.number.get_or_insert_with(|| MATCHES.fetch_add(1, Relaxed));
                started = bot.start(&self.log_label(seat), number);
                line["start"] = self.start_object(seat);
            }
            if let Some(fov) = bot.field_of_view() {
                started = self
                    .observation(seat, fov, !bot.has_answered)
                    .map(|seen| line["observation"] = seen);
            }
            bot.ask(self.ticks, &line.to_string());
            self.external_bots[seat] = Some(bot);
            self.stop_on_failure(seat, started);
        }
    }

    /// A server that is out of a round must still hear of that round's end.
    pub(super) fn tell_idle_servers(&mut self) {
        for seat in 0..self.external_bots.len() {
            if self.is_server(seat) && !self.game.can_act(seat) {
                let line = self.tick_line(seat).to_string();
                self.external_bots[seat].iter_mut().for_each(|bot| bot.tell(&line));
            }
        }
    }

    fn is_server(&self, seat: usize) -> bool {
        self.seats[seat].program().is_some_and(|program| program.is_server)
    }

    /// What a server is told of each seat's player. A command or an address is not passed on.
    fn profiles(&self) -> Value {
        let profile = |(seat, occupant): (usize, &Occupant)| {
            let name = match occupant.program() {
                Some(program) if program.name.contains(&program.command) => {
                    format!("bot {}", seat + 1)
                }
                _ => occupant.name().to_owned(),
            };
            self.exchanges.get(&seat).cloned().unwrap_or_default().profile(&name)
        };
        self.seats.iter().enumerate().map(profile).collect()
    }

    fn observation(&self, seat: usize, fov: FieldOfView, is_first: bool) -> Result<Value, Cause> {
        if let (FieldOfView::Board(padded), true) = (fov, is_first) {
            let Size { rows, cols } = self.scene().board.size();
            if rows > padded.rows || cols > padded.cols {
                return Err(Cause::CannotStart(msg!(
                    "bot-board-too-large",
                    rows = rows,
                    cols = cols
                )));
            }
        }
        self.game
            .observation(seat, fov)
            .ok_or_else(|| Cause::CannotStart(msg!("bot-no-observation")))
    }

    pub(super) fn tick_line(&self, seat: usize) -> Value {
        let people = (0..self.seats.len()).filter(|&other| self.seats[other].is_person());
        let mut line = json!({
            "tick": self.ticks,
            "seat": seat,
            "people": Vec::from_iter(people),
            "score": self.score_of(Some(seat)),
        });
        line["view"] = self.game.describe(seat);
        if self.is_server(seat) {
            line["players"] = self.profiles();
        }
        line
    }

    pub(super) fn start_object(&self, seat: usize) -> Value {
        let settings = self.settings.iter().map(|(key, value)| (key, value.to_string()));
        json!({
            "protocol": PROTOCOL_VERSION,
            "game": self.level.game.about.id,
            "rules": self.settings.rules(),
            "seats": self.seats.len(),
            "actions": self.game.actions(),
            "settings": Value::from_iter(settings),
            // With the match's seed, a bot could predict the game's random events.
            "seed": Rng::new(self.seed, Stream::Seat(seat)).below(1 << 31),
        })
    }

    fn log_label(&self, seat: usize) -> String {
        let bot = safe_for_file_name(self.seats[seat].name().trim_start_matches(PREFIX));
        let level = file_label(self.level.game.about.id, &self.level.name);
        format!("{level}-{}-{bot}-seat{seat}", self.seed)
    }

    /// For real-time play: gives each bot the length of a tick to answer, at any viewing speed.
    /// Returns false if the game must not go on yet.
    pub(super) fn poll_external_bots(&mut self) -> bool {
        self.ask_external_bots();
        let tick = self.tick_length();
        self.for_each_external_bot(|bot, actions| {
            bot.poll(tick.saturating_sub(bot.delay().unwrap_or_default()), actions)
        });
        !self.external_bots.iter().flatten().any(ExternalBot::blocks_the_game)
    }

    /// For play with no screen, where a late bot fails. Returns whether all have answered.
    pub(super) fn await_external_bots(&mut self) -> bool {
        // Rivals' programs think in turn, so that none is slowed or timed by another.
        let in_turn = self.level.game.is_per_seat;
        let (seats, actions) = (0..self.external_bots.len(), self.game.actions());
        for seat in seats.clone() {
            if !in_turn || self.is_server(seat) {
                self.ask_external_bot(seat);
            }
        }
        // They are awaited in seat order, so that if two fail, the same one is always reported.
        seats.into_iter().all(|seat| {
            self.ask_external_bot(seat);
            let bot = self.external_bots[seat].as_mut().filter(|_| self.game.can_act(seat));
            let Some(bot) = bot else { return true };
            let (result, has_reply) =
                (bot.poll_within_limit(POLL_INTERVAL, &actions), bot.has_reply());
            self.stop_on_failure(seat, result);
            has_reply
        })
    }

    pub(super) fn for_each_external_bot(
        &mut self,
        mut call: impl FnMut(&mut ExternalBot, &[&str]) -> Result<(), Cause>,
    ) {
        let actions = self.game.actions();
        for seat in 0..self.external_bots.len() {
            if let Some(bot) = &mut self.external_bots[seat] {
                let result = call(bot, &actions);
                self.stop_on_failure(seat, result);
            }
        }
    }

    fn stop_on_failure(&mut self, seat: usize, result: Result<(), Cause>) {
        if let Err(cause) = result
            && let Some(bot) = self.external_bots[seat].take()
        {
            self.failure = Some(bot.fail(seat, self.ticks, cause));
            self.stopped = Some(BOT_FAILED);
            self.close_external_bots();
        }
    }

    /// Writes the actions of the bots that have answered, and keeps their notes.
    pub(super) fn take_replies(&mut self, actions: &mut [u8]) {
        self.notes.clear();
        for (seat, bot) in self.external_bots.iter_mut().enumerate() {
            if let Some(Answer { reply, times, exchange }) =
                bot.as_mut().and_then(ExternalBot::take_reply)
            {
                self.move_times[seat] += times;
                if let Some(fault) = exchange.as_ref().and_then(|exchange| exchange.fault.clone()) {
                    let (bot, tick) = (self.seats[seat].name(), self.ticks);
                    self.warning.get_or_insert(msg!(
                        "bot-missed-move",
                        bot = bot,
                        tick = tick,
                        fault = fault
                    ));
                }
                self.exchanges.extend(exchange.map(|exchange| (seat, exchange)));
                self.is_assisted |= self.seats[seat].program().is_some_and(|it| it.is_assist);
                actions[seat] = reply.action;
                self.notes.extend(reply.note.map(|note| (seat, note)));
            }
        }
        if let Some(recorder) = &mut self.recorder {
            self.notes.iter().for_each(|(seat, note)| recorder.note(self.ticks, *seat, note));
        }
    }

    /// Tells each bot how the game ended for it, and lets it exit.
    pub(super) fn close_external_bots(&mut self) {
        for seat in 0..self.external_bots.len() {
            if let Some(bot) = self.external_bots[seat].take() {
                let outcome = self.result().seen_from(Some(seat)).outcome;
                let mut line = self.tick_line(seat);
                line["end"] = json!({ "outcome": outcome.id, "won": outcome.won });
                bot.close(&line.to_string());
            }
        }
    }
}
