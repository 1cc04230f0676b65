//! Runs a session with the terminal as its only client: advances its clock and performs its
//! effects.

use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};

use baldosa_arcade::Saved;
use baldosa_session::{
    ClientId, Command, Content, Effect, Frame, Identity, Session, Setup, Status, TICK_BUDGET,
};
use crossterm::event::KeyCode;

use crate::Context;

const CLIENT: ClientId = 0;

pub(crate) struct Driver {
    pub(crate) session: Session,
    origin: Instant,
    /// The saver answers through this channel.
    answers: (Sender<Saved>, Receiver<Saved>),
}

impl Driver {
    pub(crate) fn start(content: Content, context: &mut Context) -> Self {
        // A game is ranked under the name used last, so that it has one even if none is typed now.
        let name = context.saver.store.lock().last_name().unwrap_or_default();
        let (opener, seat_grace_period) =
            (Identity { name, ..Identity::default() }, Duration::ZERO);
        let setup =
            Setup { content, opener: opener.clone(), waits_for_players: false, seat_grace_period };
        let mut driver = Self {
            session: Session::new(setup, Duration::ZERO),
            origin: Instant::now(),
            answers: mpsc::channel(),
        };
        driver.send(Command::Join(opener), context);
        driver
    }

    pub(crate) fn send(&mut self, command: Command, context: &mut Context) {
        let effects = self.session.handle(CLIENT, command, self.origin.elapsed());
        self.carry_out(effects, context);
    }

    /// Changes the speed if `key` is a speed key.
    pub(crate) fn press_speed_key(&mut self, key: KeyCode, context: &mut Context) {
        match key {
            KeyCode::Char('+' | '=') => self.send(Command::Speed(1), context),
            KeyCode::Char('-') => self.send(Command::Speed(-1), context),
            _ => {}
        }
    }

    pub(crate) fn deadline(&self) -> Option<Instant> {
        self.session.next_deadline().map(|deadline| self.origin + deadline)
    }

    pub(crate) fn advance(&mut self, context: &mut Context) {
        let now = self.origin.elapsed();
        let effects = self.session.advance_while(now, || self.origin.elapsed() < now + TICK_BUDGET);
        self.carry_out(effects, context);
    }

    /// Passes the saver's answers on to the session.
    pub(crate) fn take_answers(&mut self) {
        self.answers.1.try_iter().for_each(|saved| self.session.on_saved(saved));
    }

    pub(crate) fn close(&mut self, context: &mut Context) {
        let effects = self.session.close();
        self.carry_out(effects, context);
    }

    pub(crate) fn frame(&self) -> Frame {
        self.session.frame(CLIENT)
    }

    pub(crate) fn status(&self) -> Status {
        self.session.status(CLIENT)
    }

    /// The seats of the people, in the order of their sets of keys.
    pub(crate) fn people(&self) -> &[usize] {
        self.session.seats_of(CLIENT)
    }

    fn carry_out(&self, effects: Vec<Effect>, context: &mut Context) {
        for effect in effects {
            match effect {
                Effect::Save(save) => {
                    let answers = self.answers.0.clone();
                    context.saver.save(*save, move |saved| drop(answers.send(saved)));
                }
                Effect::BotFailed(failure) => context.failures.push(*failure),
                Effect::BotWarning(warning) => context.warnings.push(warning),
            }
        }
    }
}

pub(crate) fn speed_label(speed: f64) -> String {
    format!("x{speed}")
}
