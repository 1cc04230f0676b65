//! A match that another engine runs. It is given each position, and only asks its first seat.

use std::time::Duration;

use baldosa_core::{Message, Outcome};

use super::Match;
use crate::Occupant;
use crate::dyn_game::DynGame;

impl Match {
    /// `seats` must begin with the same occupant as before. An external bot starts to think at once.
    pub(crate) fn set_position(&mut self, game: Box<dyn DynGame>, seats: Vec<Occupant>) {
        (self.game, self.seats) = (game, seats);
        self.external_bots.truncate(1);
        self.ask_external_bots();
    }

    /// The first seat's action and note, unless an external bot takes longer than `wait`.
    pub(crate) fn take_first_action(
        &mut self,
        wait: Duration,
    ) -> Result<Option<(&'static str, String)>, Message> {
        let mut action = [self.game.decide_seat(0).unwrap_or(u8::MAX)];
        // A bot that has only answered with a set-up is asked again.
        self.ask_external_bots();
        self.for_each_external_bot(|bot, actions| bot.poll(wait, actions));
        self.take_replies(&mut action);
        if let Some(failure) = &self.failure {
            return Err(failure.summary());
        }
        let Some(&action) = self.game.actions().get(usize::from(action[0])) else {
            return Ok(None);
        };
        self.ticks += 1;
        Ok(Some((action, self.notes.pop().unwrap_or_default().1)))
    }

    pub(crate) fn stop_as(&mut self, outcome: Outcome) {
        self.stopped = Some(outcome);
        self.close_external_bots();
    }
}
