//! A match: one level, played once, by whoever is in its seats.

use std::time::Duration;

use baldosa_core::scene::{Panel, Row, Scene};
use baldosa_core::{Event, Input, Message, Outcome, Settings, msg};

use crate::play::Play;
use crate::replay::{Header, Tape};
use crate::{Cabinet, Level, Occupant, Replay};

/// The outcomes of a match that stops before its game ends.
pub(crate) const TIMEOUT: Outcome = Outcome::loss("timeout");
pub(crate) const ABANDONED: Outcome = Outcome::loss("abandoned");

pub struct Match {
    pub level: Level,
    pub seed: u64,
    settings: Settings,
    seats: Vec<Occupant>,
    pub(crate) play: Box<dyn Play>,
    ticks: u64,
    elapsed: Duration,
    pub(crate) stopped: Option<Outcome>,
    pub(crate) tape: Option<Tape>,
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

impl Cabinet {
    pub fn outcome_name(self, outcome: Outcome) -> Message {
        match outcome {
            TIMEOUT => msg!("outcome-timeout"),
            ABANDONED => msg!("outcome-abandoned"),
            own => self.says(&format!("outcome-{}", own.id)),
        }
    }
}

impl Match {
    pub(crate) fn new(level: Level, settings: Settings, seats: Vec<Occupant>, seed: u64) -> Self {
        let play = level.layout.begin(&settings, &seats, seed);
        Self {
            level,
            seed,
            settings,
            seats,
            play,
            ticks: 0,
            elapsed: Duration::ZERO,
            stopped: None,
            tape: None,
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

    pub fn hear(&mut self, seat: usize, input: Input) {
        self.play.hear(seat, input);
    }

    /// Trades a seat's occupant with the next one's.
    pub fn swap_with_next(&mut self, seat: usize) {
        let next = (seat + 1) % self.seats.len();
        self.seats.swap(seat, next);
        self.play.swap(seat, next);
    }

    /// Hands a seat to someone else, who knows only what they see from now on. A match that has not
    /// begun is recorded if a person is then in it.
    pub fn reseat(&mut self, seat: usize, occupant: Occupant) {
        if std::mem::replace(&mut self.seats[seat], occupant) != occupant {
            self.play.reseat(seat, occupant, self.seed);
            if self.ticks == 0 {
                self.tape = self.has_people().then(|| self.blank_tape());
            }
        }
    }

    pub fn has_people(&self) -> bool {
        self.seats.iter().any(|seat| seat.is_person())
    }

    /// Whether bots do the playing, so that the speed is the viewer's to choose.
    pub fn bots_drive(&self) -> bool {
        !self.has_people() || self.level.game.about.guided_bot.is_some()
    }

    /// Plays one tick, unless the match is over.
    pub fn tick(&mut self, events: &mut Vec<Event>) {
        if self.outcome().is_none() {
            let actions = &mut [0; u8::BITS as usize][..self.seats.len()];
            self.play.decide(actions);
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
        if self.tape.is_none() {
            self.ticks += self.play.run(max_ticks.saturating_sub(self.ticks));
        }
        let mut events = Vec::new();
        while self.ticks < max_ticks && self.outcome().is_none() {
            self.tick(&mut events);
            events.clear();
        }
        self.stopped = Some(TIMEOUT);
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
        self.scene_under(vec![Row::figure(msg!("score"), self.score())])
    }

    pub(crate) fn scene_under(&self, heading: Vec<Row>) -> Scene {
        let mut scene = self.play.scene();
        scene.panels.insert(0, Panel::Rows(heading));
        scene
    }

    /// The match so far, if it is recorded.
    pub fn replay(&self) -> Option<Replay> {
        Some(self.tape.as_ref()?.replay(&*self.play, self.outcome().unwrap_or(ABANDONED)))
    }
}
