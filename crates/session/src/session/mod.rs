//! The session's state, how it changes as time passes, and what it shows.

mod commands;

use std::time::Duration;

use baldosa_arcade::{Match, Saved, Viewpoint};
use baldosa_core::Event;

use crate::clock::Clock;
use crate::members::Members;
use crate::saving::Saving;
use crate::{ClientId, Content, Effect, Frame, Identity, Phase, Results, Status, Time};

const COUNTDOWN_FROM: u8 = 3;
const COUNTDOWN_STEP: Duration = Duration::from_millis(650);
/// How often a game in progress is saved, and so the most that a killed program loses of it.
const AUTOSAVE: Duration = Duration::from_secs(3);
/// How many times as fast a game runs once every person is out of it.
const SPEED_WITHOUT_PEOPLE: u32 = 10;

pub struct Setup {
    pub content: Content,
    /// The client that opens the session, and so becomes its first host. The people's seats are
    /// kept for it until it joins.
    pub opener: Identity,
    /// Whether the game waits for the host to start it, instead of starting when someone joins.
    pub waits_for_players: bool,
    /// How long the seats of a disconnected client are kept for it.
    pub seat_grace_period: Duration,
}

pub struct Session {
    content: Content,
    /// The clients, including those who are away, and the seats that each holds.
    members: Members,
    phase: Phase,
    /// Counts the matches: it goes up with each restart, next level or take-over.
    round: u32,
    /// False if the session is only for watching bots or a replay.
    takes_players: bool,
    starts_on_join: bool,
    /// The session may add seats while it waits for players, but never has fewer than this.
    min_seats: usize,

    /// The latest time that the session was told.
    now: Time,
    clock: Clock,
    events: Vec<Event>,
    effects: Vec<Effect>,

    saving: Saving,
    next_autosave: Time,
    has_unsaved_ticks: bool,
}

impl Session {
    pub fn new(
        Setup { content, opener, waits_for_players, seat_grace_period }: Setup,
        now: Time,
    ) -> Self {
        let seats = content.current().seats();
        let people = seats.iter().filter(|seat| seat.is_person()).count();
        Self {
            members: Members::new(seats.len(), opener, people, seat_grace_period, now),
            min_seats: seats.len(),
            content,
            phase: Phase::Waiting,
            round: 0,
            takes_players: people > 0,
            starts_on_join: !waits_for_players,
            now,
            clock: Clock::default(),
            events: Vec::new(),
            effects: Vec::new(),
            saving: Saving::default(),
            next_autosave: now,
            has_unsaved_ticks: false,
        }
    }

    /// When [`Self::advance`] next has something to do. `None` means only after a command.
    pub fn next_deadline(&self) -> Option<Time> {
        // While ticks are being played, an autosave waits for one of them.
        let game = self.next_tick().or(self.has_unsaved_ticks.then_some(self.next_autosave));
        game.into_iter().chain(self.members.next_seat_expiry(self.now)).min()
    }

    /// Nothing is played while no client is connected, or while the game waits for an input.
    fn next_tick(&self) -> Option<Time> {
        let is_waiting = self.phase == Phase::Running && self.current().is_waiting();
        (self.phase.is_live() && self.has_clients() && !is_waiting).then_some(self.clock.next_tick)
    }

    /// Counts down, or plays the ticks that are due.
    pub fn advance(&mut self, now: Time) -> Vec<Effect> {
        self.advance_while(now, || true)
    }

    /// Like [`Self::advance`], but it stops after any tick if `has_time` is false. With it, a front
    /// end stays responsive when ticks take longer to compute than they last.
    pub fn advance_while(&mut self, now: Time, has_time: impl Fn() -> bool) -> Vec<Effect> {
        self.now = now;
        match self.phase {
            _ if self.next_tick().is_none_or(|due| now < due) => {}
            Phase::Countdown(count @ 2..) => {
                self.phase = Phase::Countdown(count - 1);
                self.clock.next_tick = now + COUNTDOWN_STEP;
            }
            _ => self.play_due_ticks(has_time),
        }
        if self.has_unsaved_ticks && self.next_autosave <= now {
            self.next_autosave = now + AUTOSAVE;
            self.save(false);
        }
        // A seat may have expired for someone who is waiting.
        self.fill_seats();
        std::mem::take(&mut self.effects)
    }

    fn play_due_ticks(&mut self, has_time: impl Fn() -> bool) {
        self.phase = Phase::Running;
        self.members.record_players();
        self.clock.forget_long_lag(self.now);
        self.has_unsaved_ticks = matches!(self.content, Content::Game(_));
        loop {
            self.content.tick(&mut self.events);
            if self.content.is_at_end() {
                return self.finish();
            }
            self.clock.next_tick += self.tick_length();
            if self.next_tick().is_none_or(|due| self.now < due) || !has_time() {
                return;
            }
        }
    }

    /// How long the next tick lasts on screen.
    fn tick_length(&self) -> Duration {
        let speed_up = if self.current().is_left_to_bots() { SPEED_WITHOUT_PEOPLE } else { 1 };
        self.clock.scaled(self.current().tick_length()) / speed_up
    }

    fn finish(&mut self) {
        let Content::Game(playthrough) = &self.content else {
            self.phase = Phase::Paused;
            return;
        };
        let Match { failure, warning, .. } = &playthrough.current;
        self.effects.extend(failure.clone().map(|failure| Effect::BotFailed(Box::new(failure))));
        self.effects.extend(warning.clone().map(Effect::BotWarning));
        // A campaign that can go on is not ranked yet.
        self.save_and_show_results(!playthrough.is_between_levels());
    }

    fn save_and_show_results(&mut self, should_rank: bool) {
        self.save(should_rank);
        self.phase = if self.saving.is_answered() { Phase::Over } else { Phase::Saving };
    }

    /// Asks for whatever is unsaved to be saved.
    fn save(&mut self, should_rank: bool) {
        self.has_unsaved_ticks = false;
        if let Content::Game(playthrough) = &self.content {
            let save = self.saving.update(playthrough, &self.members, should_rank);
            self.effects.extend(save.map(|save| Effect::Save(Box::new(save))));
        }
    }

    /// A level that is given up halfway is not ranked. A campaign is ranked even then, provided
    /// that an earlier level of it was won.
    fn save_before_leaving(&mut self) {
        self.save(self.content.is_at_end() || self.content.has_earlier_levels());
    }

    /// Takes the outcome of a try at an [`Effect::Save`].
    pub fn on_saved(&mut self, saved: Saved) {
        self.saving.on_saved(saved);
        if self.phase == Phase::Saving && self.saving.is_answered() {
            self.phase = Phase::Over;
        }
    }

    /// Call this last, so that a game in progress is saved.
    pub fn close(&mut self) -> Vec<Effect> {
        self.save_before_leaving();
        std::mem::take(&mut self.effects)
    }

    /// The events of the ticks played since the last call. They are the same for every client.
    pub fn take_events(&mut self) -> Vec<Event> {
        std::mem::take(&mut self.events)
    }

    pub fn phase(&self) -> Phase {
        self.phase
    }

    pub fn current(&self) -> &Match {
        self.content.current()
    }

    /// Whether the match has played a tick or follows earlier levels, so a restart undoes
    /// something.
    pub fn has_progress(&self) -> bool {
        self.current().ticks() > 0 || self.content.has_earlier_levels()
    }

    /// The client that starts and restarts games, and controls a replay. Where people play, it is
    /// never a watcher.
    pub fn host(&self) -> Option<ClientId> {
        if self.takes_players { self.members.first_player() } else { self.clients().next() }
    }

    pub fn has_clients(&self) -> bool {
        self.clients().next().is_some()
    }

    pub fn clients(&self) -> impl Iterator<Item = ClientId> {
        self.members.clients()
    }

    /// Whether every client has left for good.
    pub fn is_deserted(&self) -> bool {
        self.members.is_empty()
    }

    /// The seat of each person at a client's device.
    pub fn seats_of(&self, client: ClientId) -> &[usize] {
        self.members.seats_of(client)
    }

    /// Clients with the same viewpoint get the same frame. Watchers, and people who share a screen,
    /// see the whole game.
    pub fn viewpoint(&self, client: ClientId) -> Viewpoint {
        match self.seats_of(client) {
            &[seat] if self.current().level.game.is_per_seat => Some(seat),
            _ => None,
        }
    }

    pub fn frame(&self, client: ClientId) -> Frame {
        let current = self.current();
        Frame {
            game: current.level.game,
            tick: current.ticks(),
            tick_length: self.tick_length(),
            scene: self.content.scene(self.viewpoint(client)),
            status: self.status(client),
        }
    }

    pub fn status(&self, client: ClientId) -> Status {
        let (replay, results) = match &self.content {
            Content::Game(playthrough) => {
                let results = || {
                    Results::of(playthrough, &self.saving, &self.members, self.viewpoint(client))
                };
                (None, (self.phase == Phase::Over).then(results))
            }
            Content::Replay { playback, .. } => {
                let outcome = self.current().level.game.outcome_name(playback.result.outcome);
                (Some((playback.result.ticks, outcome)), None)
            }
        };
        Status {
            title: self.content.title(),
            world: self.content.world(),
            round: self.round,
            phase: self.phase,
            is_interval: self.phase == Phase::Running && self.current().is_in_interval(),
            speed: self.current().is_played_by_bots().then(|| self.clock.speed()),
            takes_players: self.takes_players,
            can_add_seat: self.can_add_seat(),
            can_queue: self.takes_players && self.allows_another_seat(),
            can_end_campaign: self.can_end_campaign(),
            restarts_campaign: self.content.has_earlier_levels(),
            seats: self.content.seat_names(),
            members: self.members.statuses(self.now),
            host: self.host(),
            replay,
            results,
            problems: self.saving.problems(),
        }
    }

    fn can_add_seat(&self) -> bool {
        self.phase == Phase::Waiting && self.allows_another_seat()
    }

    fn allows_another_seat(&self) -> bool {
        let seats = self.members.seat_count + 1;
        matches!(&self.content, Content::Game(playthrough) if playthrough.allows(seats))
    }

    fn can_end_campaign(&self) -> bool {
        let Content::Game(playthrough) = &self.content else { return false };
        let has_won_a_level = playthrough.has_earlier_levels() || playthrough.is_between_levels();
        has_won_a_level && self.takes_players && !self.saving.is_ranked()
    }
}
