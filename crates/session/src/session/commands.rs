//! How a session handles commands: who may give each one, and what it changes.

use baldosa_arcade::store::LONGEST_NAME;
use baldosa_core::{Control, Input};

use super::{AUTOSAVE, COUNTDOWN_FROM, COUNTDOWN_STEP, Session};
use crate::clock::Clock;
use crate::members::{MAX_RANKED_NAMES, clean_name};
use crate::{ClientId, Command, Content, Effect, Phase, Playthrough, Seeds, Time};

/// Long enough for the names of a whole team, joined by commas.
const LONGEST_ENTRY_NAME: usize = MAX_RANKED_NAMES * (LONGEST_NAME + 2);

impl Session {
    /// A command is ignored if the client may not give it, or if it makes no sense in this phase.
    pub fn handle(&mut self, client: ClientId, command: Command, now: Time) -> Vec<Effect> {
        self.now = now;
        let is_host = self.host() == Some(client);
        let may_pause = is_host || !self.seats_of(client).is_empty();
        match command {
            Command::Join(identity) => {
                self.members.join(client, identity);
                self.fill_seats();
                // A client that comes back may have lost its connection with keys held down.
                self.release_all(client);
                if std::mem::take(&mut self.starts_on_join) {
                    self.play();
                }
            }
            Command::Disconnect => self.members.disconnect(client, now),
            Command::Leave => self.members.leave(client),
            Command::Input { person, input } => self.send_input(client, person, input),
            Command::ReleaseAll => self.release_all(client),
            Command::Sit if self.takes_players => self.sit(client),
            Command::Stand => self.members.stand(client),
            Command::Name(name) => self.members.rename(client, &name),
            Command::Play if is_host || may_pause && self.phase == Phase::Paused => self.play(),
            Command::Pause if may_pause => self.pause(),
            Command::Speed(steps) if may_pause && self.current().is_played_by_bots() => {
                self.clock.change_speed(steps);
            }
            Command::RenameEntry(name) if self.members.has_played(client) => {
                self.rename_entry(client, &name);
            }
            Command::Restart if is_host => self.restart(),
            Command::NextLevel if is_host => self.next_level(),
            Command::AcceptOffer if is_host && self.phase == Phase::Over => self.accept_offer(),
            Command::EndCampaign if is_host && self.can_end_campaign() => self.end_campaign(),
            Command::Seek(tick) if is_host => self.seek(tick),
            Command::TakeOver(seat) if is_host => self.take_over(client, seat),
            _ => {}
        }
        self.fill_seats();
        std::mem::take(&mut self.effects)
    }

    fn send_input(&mut self, client: ClientId, person: usize, input: Input) {
        let seat = self.members.seats_of(client).get(person).copied();
        let (Some(playthrough), Some(seat)) = (self.content.playthrough(), seat) else { return };
        // A release always goes through, or a key would stay held after a pause.
        if !self.phase.is_live() && !matches!(input, Input::Release(_)) {
            return;
        }
        if input.pressed() != Some(Control::SWAP) {
            playthrough.current.on_input(seat, input);
        } else if self.members.move_to_next_seat(seat) {
            playthrough.current.swap_with_next(seat);
        }
    }

    fn release_all(&mut self, client: ClientId) {
        for person in 0..self.seats_of(client).len() {
            for control in self.current().level.game.about.controls {
                self.send_input(client, person, Input::Release(control.id));
            }
        }
    }

    fn sit(&mut self, client: ClientId) {
        self.members.queue(client);
        self.seat(client, self.can_add_seat());
    }

    /// Gives a client a free seat, or else a new one if `may_add`.
    fn seat(&mut self, client: ClientId, may_add: bool) {
        if !self.members.sit(client, self.now) && may_add {
            self.members.seat_count += 1;
            self.members.sit(client, self.now);
        }
    }

    /// Adds seats for those who are waiting. Call it before a match's first tick.
    fn add_seats_for_queue(&mut self) {
        for client in self.members.queued() {
            self.seat(client, self.allows_another_seat());
        }
        self.apply_seat_count();
    }

    fn apply_seat_count(&mut self) {
        if let Some(playthrough) = self.content.playthrough()
            && playthrough.current.seats().len() != self.members.seat_count
        {
            playthrough.set_seat_count(self.members.seat_count);
        }
    }

    /// Gives each seat to its person if they are connected, and to a bot if not. When no player is
    /// connected, the game pauses instead.
    pub(super) fn fill_seats(&mut self) {
        self.members.queued().into_iter().for_each(|client| self.seat(client, false));
        if self.phase == Phase::Waiting {
            self.members.seat_count = self.members.seats_in_use().max(self.min_seats);
            self.apply_seat_count();
        }
        if self.lacks_players() {
            self.pause();
        } else if let Some(Playthrough { current, is_demonstration: false, .. }) =
            self.content.playthrough()
        {
            for seat in 0..current.seats().len() {
                current.set_attended(seat, self.members.is_attended(seat));
            }
        }
    }

    fn lacks_players(&self) -> bool {
        let mut seats = 0..self.current().seats().len();
        self.takes_players && !seats.any(|seat| self.members.is_attended(seat))
    }

    fn play(&mut self) {
        if !matches!(self.phase, Phase::Waiting | Phase::Paused) || self.lacks_players() {
            return;
        }
        match &mut self.content {
            // External bots start up during the countdown.
            Content::Game(playthrough) => playthrough.current.ask_external_bots(),
            Content::Replay { playback, .. } if playback.is_at_end() => playback.seek(0),
            Content::Replay { .. } => {}
        }
        self.next_autosave = self.now + AUTOSAVE;
        let is_demonstration = self.content.playthrough().is_some_and(|game| game.is_demonstration);
        (self.phase, self.clock.next_tick) = match self.takes_players && !is_demonstration {
            true if self.current().is_waiting() => (Phase::Running, self.now),
            true => (Phase::Countdown(COUNTDOWN_FROM), self.now + COUNTDOWN_STEP),
            // Those who only watch get a short look at the board instead of a countdown.
            false => (Phase::Running, self.now + COUNTDOWN_STEP / 2),
        };
    }

    fn pause(&mut self) {
        if self.phase.is_live() {
            self.phase = Phase::Paused;
            self.save(false);
        }
    }

    fn start_round(&mut self) {
        if !self.content.has_earlier_levels() {
            self.members.clear_players();
        }
        (self.round, self.phase) = (self.round + 1, Phase::Paused);
        self.saving.start_round(self.round);
        self.add_seats_for_queue();
        if !self.current().is_played_by_bots() {
            self.clock = Clock::default();
        }
        self.play();
    }

    fn restart(&mut self) {
        self.save_before_leaving();
        if let Some(playthrough) = self.content.playthrough() {
            playthrough.restart();
            self.start_round();
        }
    }

    fn next_level(&mut self) {
        if let Some(playthrough) = self.content.playthrough().filter(|game| game.has_next()) {
            playthrough.next_level();
            self.start_round();
        }
    }

    fn accept_offer(&mut self) {
        if let Some(playthrough) = self.content.playthrough()
            && let Some(offer) = playthrough.review().offer
        {
            playthrough.accept(&offer);
            self.start_round();
        }
    }

    fn end_campaign(&mut self) {
        self.content.playthrough().into_iter().for_each(Playthrough::give_up);
        self.save_and_show_results(true);
    }

    fn seek(&mut self, tick: u64) {
        if let Content::Replay { playback, .. } = &mut self.content {
            playback.seek(tick);
        }
    }

    fn take_over(&mut self, client: ClientId, seat: usize) {
        let Content::Replay { playback, fresh_seed } = &self.content else { return };
        if seat < playback.players().len() && playback.current().outcome().is_none() {
            let (current, config) = playback.take_over(seat);
            let playthrough = Playthrough::taking_over(current, config, Seeds::Fresh(*fresh_seed));
            self.content = Content::game(playthrough);
            (self.takes_players, self.clock) = (true, Clock::default());
            self.members.seat_only(client, seat);
            self.start_round();
        }
    }

    fn rename_entry(&mut self, client: ClientId, name: &str) {
        let save = self.saving.rename(self.viewpoint(client), clean_name(name, LONGEST_ENTRY_NAME));
        self.effects.extend(save.map(|save| Effect::Save(Box::new(save))));
    }
}
