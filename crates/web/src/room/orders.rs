//! How a room answers its pages: who may ask for what, and what follows.

use std::time::Instant;

use baldosa_arcade::store::LONGEST_NAME;
use baldosa_arcade::{Clock, Outing};
use baldosa_core::{Cell, Control, Input};

use super::company::{MOST_CREDITS, tidy};
use super::{Command, Identity, Phase, Room, Show, Visit};
use crate::lock;

/// Room for a whole crew's names.
const LONGEST_SIGNATURE: usize = MOST_CREDITS * (LONGEST_NAME + 2);

impl Room {
    pub(super) fn welcome(&mut self, visit: Visit, identity: Identity) {
        self.company.join(visit, identity);
        self.seat_all();
        // Keys that were down when the page dropped were never released.
        for hand in 0..self.show.now().seats().len() {
            for control in self.show.now().level.game.about.controls {
                self.steer(visit, hand, Input::Release(control.id));
            }
        }
        if std::mem::take(&mut self.starts_on_arrival) {
            self.play();
        }
    }

    pub(super) fn miss(&mut self, visit: Visit) {
        self.company.lose(visit);
        self.seat_all();
    }

    /// A command that is not this page's to give, or comes too late, is passed over.
    pub(super) fn obey(&mut self, visit: Visit, command: Command) {
        let Some(guest) = self.company.guest(visit) else { return };
        let is_host = self.company.host() == Some(visit);
        let has_a_say = is_host || !guest.seats.is_empty();
        let controls = self.show.now().level.game.about.controls;
        let known = |name: &str| controls.iter().map(|control| control.id).find(|&id| id == name);
        match command {
            Command::Hold { hand, control } => {
                return known(&control)
                    .into_iter()
                    .for_each(|id| self.steer(visit, hand, Input::Hold(id)));
            }
            Command::Release { hand, control } => {
                return known(&control)
                    .into_iter()
                    .for_each(|id| self.steer(visit, hand, Input::Release(id)));
            }
            Command::Pick { cell: [row, col] } => {
                let cell = Cell::new(row, col);
                if row >= 0 && col >= 0 && self.window.size.contains(cell - self.window.corner) {
                    self.steer(visit, 0, Input::Pick(cell));
                }
            }
            Command::Sit if self.takes_players => self.sit(visit),
            Command::Stand => self.company.stand(visit),
            Command::Name { name } => self.company.rename(visit, &name),
            Command::Leave => self.company.leave(visit),
            Command::Play if is_host || has_a_say && self.phase == Phase::Paused => self.play(),
            Command::Pause if has_a_say => self.pause(),
            Command::Speed { by } if has_a_say && self.show.now().bots_drive() => {
                self.clock.shift(by.into())
            }
            Command::Sign { name } if guest.has_played => self.sign(&name),
            Command::Restart if is_host && self.can_restart() => self.restart(),
            Command::Next if is_host => self.next(),
            Command::Seek { tick } if is_host && matches!(self.show, Show::Replay(_)) => {
                self.jump = Some(tick)
            }
            Command::TakeOver { seat } if is_host => self.take_over(visit, seat),
            _ => return,
        }
        self.seat_all();
    }

    fn steer(&mut self, visit: Visit, hand: usize, input: Input) {
        let (Show::Game(outing), Some(seat)) = (&mut self.show, self.company.seat_of(visit, hand))
        else {
            return;
        };
        let is_live = matches!(self.phase, Phase::Countdown(_) | Phase::Running);
        match input {
            Input::Release(_) => outing.now.on_input(seat, input),
            _ if !is_live => {}
            Input::Hold(Control::SWAP) => {
                if self.company.move_on(seat) {
                    outing.now.swap_with_next(seat);
                    self.has_news = true;
                }
            }
            _ => outing.now.on_input(seat, input),
        }
    }

    /// Before the game begins, a friend who finds every seat taken gets a new one.
    fn sit(&mut self, visit: Visit) {
        if !self.company.sit(visit) && self.can_grow() {
            self.company.seats += 1;
            self.company.sit(visit);
        }
    }

    /// Bots cover the seats that nobody attends. With no player left, the game waits.
    fn seat_all(&mut self) {
        self.has_news = true;
        if let (Phase::Waiting, Show::Game(outing)) = (self.phase, &mut self.show) {
            self.company.seats = self.company.seats_in_use().max(self.seats_asked_for);
            if outing.now.seats().len() != self.company.seats {
                outing.set_seats(self.company.seats);
            }
        }
        if self.lacks_players() {
            self.pause();
        } else if let Show::Game(outing) = &mut self.show {
            for seat in 0..outing.now.seats().len() {
                let own = &outing.now.seats()[seat];
                let attended = self.company.is_attended(seat);
                outing.now.reseat(seat, if attended { own.as_person() } else { own.as_bot() });
            }
        }
    }

    fn lacks_players(&self) -> bool {
        let mut seats = 0..self.show.now().seats().len();
        self.takes_players && !seats.any(|seat| self.company.is_attended(seat))
    }

    fn play(&mut self) {
        if matches!(self.phase, Phase::Waiting | Phase::Paused) && !self.lacks_players() {
            if self.show.is_at_end() {
                self.jump = self.jump.or(Some(0));
            }
            self.phase =
                if self.takes_players { Phase::Countdown(Clock::COUNT) } else { Phase::Running };
            self.clock.next_tick =
                Instant::now() + if self.takes_players { Clock::BEAT } else { Clock::BEAT / 2 };
        }
    }

    fn pause(&mut self) {
        if matches!(self.phase, Phase::Countdown(_) | Phase::Running) {
            self.phase = Phase::Paused;
        }
    }

    fn begin_round(&mut self) {
        if !self.show.is_in_campaign() {
            self.company.clear_credits();
        }
        (self.round, self.phase, self.results) = (self.round + 1, Phase::Paused, None);
        self.play();
    }

    /// Not before the first tick, as there is nothing to undo and a level may be costly to make.
    fn can_restart(&self) -> bool {
        self.show.now().ticks() > 0 || self.show.is_in_campaign()
    }

    fn restart(&mut self) {
        self.save(Outing::leave);
        if let Show::Game(outing) = &mut self.show {
            outing.restart();
            self.begin_round();
        }
    }

    fn next(&mut self) {
        if let Show::Game(outing) = &mut self.show
            && outing.has_next()
        {
            outing.next();
            self.begin_round();
        }
    }

    fn take_over(&mut self, visit: Visit, seat: usize) {
        let Show::Replay(playback) = &mut self.show else { return };
        self.jump.take().into_iter().for_each(|tick| playback.seek(tick));
        if seat < playback.players().len() && playback.now().outcome().is_none() {
            self.show = Show::Game(Box::new(playback.take_over(seat)));
            (self.takes_players, self.clock) = (true, Clock::default());
            self.company.seat_only(visit, seat);
            self.begin_round();
        }
    }

    fn sign(&mut self, name: &str) {
        let Some((best, id)) = self.results.as_mut().and_then(|results| results.ranking.as_mut())
        else {
            return;
        };
        let name = tidy(name, LONGEST_SIGNATURE);
        match lock(&self.store).rename_entry(*id, &name) {
            Ok(()) => best
                .iter_mut()
                .filter(|entry| entry.id == *id)
                .for_each(|own| own.name.clone_from(&name)),
            Err(problem) => self.problems = vec![problem],
        }
    }
}
