//! A match: one level, played once, by whoever is in its seats.

mod guests;

use std::time::Duration;

use baldosa_core::scene::{Color, Panel, Prompt, Row, Scene};
use baldosa_core::{Event, Game, Input, Message, Outcome, Settings, Trace, msg};

use crate::outside::{Failure, Guest};
use crate::play::Play;
use crate::replay::{Header, Tape};
use crate::{Cabinet, Level, Occupant, Replay};

/// The outcomes of a match that stops before its game ends.
pub(crate) const TIMEOUT: Outcome = Outcome::loss("timeout");
pub(crate) const ABANDONED: Outcome = Outcome::loss("abandoned");

pub(crate) const BOT_FAILED: Outcome = Outcome::loss("bot-failed");

pub struct Match {
    pub level: Level,
    pub seed: u64,
    pub failure: Option<Failure>,
    /// What there is to say of an outside bot that the game ended without hearing from.
    pub unanswered: Option<Message>,
    pub(crate) settings: Settings,
    seats: Vec<Occupant>,
    /// For each seat, its outside bot; or empty, if no seat has one.
    guests: Vec<Option<Guest>>,
    pub(crate) play: Box<dyn Play>,
    ticks: u64,
    elapsed: Duration,
    pub(crate) stopped: Option<Outcome>,
    pub(crate) tape: Option<Tape>,
    /// What outside bots say of this tick, by seat.
    pub(crate) notes: Vec<(usize, String)>,
    /// Whether any tick may have notes.
    pub(crate) is_annotated: bool,
}

/// How a match went.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Verdict {
    pub outcome: Outcome,
    pub ticks: u64,
    pub score: i64,
    pub stars: u8,
    pub stats: serde_json::Value,
}

impl Verdict {
    /// Of a game that is played no further. One that has not ended is out of ticks.
    pub fn of<G: Game>(game: &G, state: &G::State, ticks: u64) -> Self {
        let outcome = game.outcome(state).unwrap_or(TIMEOUT);
        Self {
            outcome,
            ticks,
            score: game.score(state),
            stars: game.stars(state),
            stats: game.stats(state),
        }
    }
}

impl Cabinet {
    pub fn outcome_name(self, outcome: Outcome) -> Message {
        match outcome {
            TIMEOUT => msg!("outcome-timeout"),
            ABANDONED => msg!("outcome-abandoned"),
            BOT_FAILED => msg!("outcome-bot-failed"),
            own => self.says(&format!("outcome-{}", own.id)),
        }
    }
}

impl Match {
    pub fn new(level: Level, settings: Settings, seats: Vec<Occupant>, seed: u64) -> Self {
        let play = level.layout.begin(&settings, &seats, seed);
        let has_guests = seats.iter().any(|seat| seat.program().is_some());
        let guest = |seat: &Occupant| seat.program().cloned().map(Guest::new);
        Self {
            level,
            seed,
            failure: None,
            unanswered: None,
            settings,
            guests: seats.iter().filter(|_| has_guests).map(guest).collect(),
            seats,
            play,
            ticks: 0,
            elapsed: Duration::ZERO,
            stopped: None,
            tape: None,
            notes: Vec::new(),
            is_annotated: has_guests,
        }
    }

    /// Keeps a replay from the first tick on.
    pub fn recorded(mut self) -> Self {
        self.tape = Some(self.blank_tape());
        self
    }

    fn blank_tape(&self) -> Tape {
        Tape::new(Header::of(&self.level, &self.settings, &self.seats, self.seed))
    }

    pub fn seats(&self) -> &[Occupant] {
        &self.seats
    }

    pub fn ticks(&self) -> u64 {
        self.ticks
    }

    /// The time on the game's own clock, of the ticks that were played one by one.
    pub fn elapsed(&self) -> Duration {
        self.elapsed
    }

    pub fn tick_length(&self) -> Duration {
        self.play.tick_length()
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.play.outcome().or(self.stopped)
    }

    pub fn score(&self) -> i64 {
        self.play.score()
    }

    pub fn on_input(&mut self, seat: usize, input: Input) {
        self.play.on_input(seat, input);
    }

    /// Trades a seat's occupant with the next one's.
    pub fn swap_with_next(&mut self, seat: usize) {
        let next = (seat + 1) % self.seats.len();
        self.seats.swap(seat, next);
        self.play.swap(seat, next);
        if !self.guests.is_empty() {
            self.guests.swap(seat, next);
        }
    }

    /// Hands a seat to a person or a built-in bot, who knows only what they see from now on. A match
    /// that has not begun is recorded if a person is then in it.
    pub fn reseat(&mut self, seat: usize, occupant: Occupant) {
        if self.seats[seat] != occupant {
            self.play.reseat(seat, &occupant, self.seed);
            self.seats[seat] = occupant;
            if self.ticks == 0 {
                self.tape = self.has_people().then(|| self.blank_tape());
            }
        }
    }

    pub(crate) fn has_people(&self) -> bool {
        self.seats.iter().any(|seat| seat.is_person())
    }

    /// Whether bots do the playing, so that the speed is the viewer's to choose.
    pub fn bots_drive(&self) -> bool {
        !self.has_people() || self.level.game.about.guided_bot.is_some()
    }

    /// Plays one tick as on screen, where a late outside bot's seat just waits. Nothing happens if
    /// the match is over, or stands still for such a bot.
    pub fn tick(&mut self, events: &mut Vec<Event>) {
        if self.guests.is_empty() {
            return self.advance(events);
        }
        if self.hear_guests() {
            self.advance(events);
        }
        // They think while the tick is shown.
        if self.outcome().is_none() {
            self.ask_guests();
        } else {
            let excuse = self.guests.iter().flatten().find_map(Guest::excuse);
            self.unanswered = self.unanswered.take().or(excuse);
            self.dismiss_guests();
        }
    }

    fn advance(&mut self, events: &mut Vec<Event>) {
        if self.outcome().is_none() {
            let actions = &mut [0; u8::BITS as usize][..self.seats.len()];
            self.play.decide(actions);
            self.take_replies(actions);
            self.apply(actions, events);
        }
    }

    pub(crate) fn apply(&mut self, actions: &[u8], events: &mut Vec<Event>) {
        self.elapsed += self.play.tick_length();
        self.play.apply(actions, events);
        self.ticks += 1;
        if let Some(tape) = &mut self.tape {
            tape.add(actions, &*self.play);
        }
    }

    /// Plays to the end, or until `max_ticks` in all.
    pub fn finish(&mut self, max_ticks: u64) {
        self.finish_unless(max_ticks, || false);
    }

    /// The same, but false if it `is_halted` first, which is asked now and then.
    pub fn finish_unless(&mut self, max_ticks: u64, is_halted: impl Fn() -> bool) -> bool {
        const STRETCH: u64 = 1 << 12;
        let is_plain = self.tape.is_none() && self.guests.is_empty();
        while is_plain && self.ticks < max_ticks && self.outcome().is_none() && !is_halted() {
            self.ticks += self.play.run(STRETCH.min(max_ticks - self.ticks));
        }
        self.finish_while(max_ticks, |_| !is_halted())
    }

    /// The same, but false if `go_on` says no first. It is asked before each tick, and every few
    /// hundredths of a second while an outside bot thinks.
    pub fn finish_while(&mut self, max_ticks: u64, mut go_on: impl FnMut(&Self) -> bool) -> bool {
        let mut events = Vec::new();
        while self.ticks < max_ticks && self.outcome().is_none() {
            if !go_on(self) {
                return false;
            }
            if self.guests.is_empty() || self.await_guests() {
                self.advance(&mut events);
                events.clear();
            }
        }
        self.stopped.get_or_insert(TIMEOUT);
        self.dismiss_guests();
        true
    }

    pub fn trace(&self) -> Option<Trace> {
        self.play.trace()
    }

    /// How the match stands. One that has not ended counts as abandoned.
    pub fn verdict(&self) -> Verdict {
        let outcome = self.outcome().unwrap_or(ABANDONED);
        Verdict {
            outcome,
            ticks: self.ticks,
            score: self.score(),
            stars: self.play.stars(),
            stats: self.play.stats(),
        }
    }

    pub fn summary(&self) -> Vec<Row> {
        self.play.summary()
    }

    pub fn scene(&self) -> Scene {
        self.scene_under(vec![Row::stat(msg!("score"), self.score())])
    }

    pub(crate) fn scene_under(&self, heading: Vec<Row>) -> Scene {
        let mut scene = self.play.scene();
        scene.panels.insert(0, Panel::Rows(heading));
        scene.prompts.extend(self.failure.iter().map(|own| Prompt::new(own.message(), Color::BAD)));
        let note = |(seat, text): &(usize, String)| match self.seats.len() {
            1 => text.clone(),
            _ => format!("{}: {text}", seat + 1),
        };
        // With none the line is still there, or the board would jump as they come and go.
        if self.is_annotated {
            let notes = || Vec::from_iter(self.notes.iter().map(note)).join("   ").into();
            let excuse =
                self.guests.iter().flatten().find_map(Guest::excuse).or(self.unanswered.clone());
            scene.prompts.push(Prompt::new(excuse.unwrap_or_else(notes), Color::NOTICE));
        }
        scene
    }

    /// The match so far, if it is recorded.
    pub fn replay(&self) -> Option<Replay> {
        Some(self.tape.as_ref()?.replay(&*self.play, self.outcome().unwrap_or(ABANDONED)))
    }
}
