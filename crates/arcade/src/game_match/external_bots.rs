//! How a match talks to the external bots in its seats. See `docs/protocol.md` for the lines.

use std::time::Duration;

use baldosa_core::observe::FieldOfView;
use baldosa_core::{Rng, Size, Stream, msg};
use serde_json::{Value, json};

use super::Match;
use crate::external::{Cause, ExternalBot, PREFIX};
use crate::replay::{file_label, safe_for_file_name};
use crate::result::BOT_FAILED;

const PROTOCOL_VERSION: u32 = 1;
/// The longest single wait for a bot, so that the caller can give up between waits.
const POLL_INTERVAL: Duration = Duration::from_millis(40);

impl Match {
    /// Sends this tick to each external bot that is idle, and first starts any that is not running.
    pub fn ask_external_bots(&mut self) {
        for seat in 0..self.external_bots.len() {
            if self.outcome().is_none()
                && !self.seats[seat].is_person()
                && let Some(mut bot) = self.external_bots[seat].take_if(|bot| bot.is_idle())
            {
                let (mut line, mut started) = (self.tick_line(seat), Ok(()));
                if !bot.has_started() {
                    started = bot.start(&self.log_label(seat));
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
        self.ask_external_bots();
        // They are awaited in seat order, so that if two fail, the same one is always reported.
        let mut all_answered = true;
        self.for_each_external_bot(|bot, actions| {
            if all_answered {
                bot.poll_within_limit(POLL_INTERVAL, actions)?;
                all_answered = bot.has_reply();
            }
            Ok(())
        });
        all_answered
    }

    fn for_each_external_bot(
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
            if let Some((reply, time)) = bot.as_mut().and_then(ExternalBot::take_reply) {
                self.move_times += time;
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
