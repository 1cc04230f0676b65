//! A seat whose program the match does not run. Its owner relays the lines, as a grader does.

use baldosa_core::Message;
use serde_json::Value;

use super::{MAX_SEATS, Match};
use crate::external::Reply;
use crate::result::BOT_FAILED;

impl Match {
    /// This tick's line of the bot protocol.
    pub fn prompt(&self, seat: usize) -> Value {
        let mut line = self.tick_line(seat);
        if self.ticks == 0 {
            line["start"] = self.start_object(seat);
        }
        line
    }

    /// Plays one tick with a program's answer to [`Self::prompt`].
    pub fn answer(&mut self, seat: usize, line: &[u8]) -> Result<Reply, Message> {
        let reply = Reply::read(line, self.ticks, &self.game.actions());
        let reply = reply.map_err(|cause| cause.message())?;
        if let Some((recorder, note)) = self.recorder.as_mut().zip(reply.note.as_ref()) {
            recorder.note(self.ticks, seat, note);
        }
        self.play_action(seat, reply.action);
        Ok(reply)
    }

    /// Plays one tick with the action of this name, or returns false if there is none.
    pub fn play_named(&mut self, seat: usize, name: &str) -> bool {
        let action = self.game.actions().iter().position(|&known| known == name);
        action.map(|action| self.play_action(seat, action as u8)).is_some()
    }

    fn play_action(&mut self, seat: usize, action: u8) {
        let actions = &mut [self.game.default_action(); MAX_SEATS][..self.seats.len()];
        self.game.decide(actions);
        actions[seat] = action;
        self.apply(actions, &mut Vec::new());
        while self.outcome().is_none() && !self.game.can_act(seat) {
            self.advance(&mut Vec::new());
        }
    }

    /// Whether a reply's action is the one that does nothing.
    pub fn is_idle(&self, reply: &Reply) -> bool {
        reply.action == self.game.default_action()
    }

    /// Ends the match because the relayed program has failed.
    pub fn stop_as_failed(&mut self) {
        self.stop_as(BOT_FAILED);
    }
}
