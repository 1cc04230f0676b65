//! Verifies a replay, and plays it back to any tick.

use baldosa_core::{Diagnostic, Event, Message, Settings, msg};

use crate::external::LONGEST_NOTE;
use crate::game_match::MAX_SEATS;
use crate::lineup::PERSON;
use crate::replay::{INVALID, RADIX, Recorder, TICKS_PER_CHECKSUM};
use crate::result::{ABANDONED, BOT_FAILED, TIMEOUT};
use crate::{
    Challenge, Error, Level, Match, MatchConfig, MatchResult, Occupant, Replay, SeatResult,
};

pub struct Playback {
    replay: Replay,
    settings: Settings,
    current: Match,
    /// How the whole replay ends.
    pub result: MatchResult,
}

impl Playback {
    /// Reads a replay, and checks that playing it again gives everything that it records.
    pub fn read(name: &str, text: &str) -> Result<Self, Error> {
        let mut playback = Replay::parse(text)
            .and_then(Self::set_up)
            .map_err(|diagnostic| Error::invalid(name, text, diagnostic))?;
        playback.verify().map_err(|message| {
            Error::invalid(name, "", Diagnostic::error("replay-mismatch", message))
        })?;
        playback.rewind();
        Ok(playback)
    }

    /// Like [`Self::read`], for a replay that came in a link.
    pub fn of_link(replay: &Replay) -> Result<Self, Error> {
        Self::read(&replay.label(), &replay.to_json())
    }

    fn set_up(replay: Replay) -> Result<Self, Diagnostic> {
        let invalid = |message| Diagnostic::error(INVALID, message);
        let ((level, settings), seats) = (replay.start.load()?, replay.start.players.len());
        if replay.actions.len() != seats
            || ![0, seats].contains(&replay.notes.len())
            || replay.seat_changes.values().any(|players| players.len() != seats)
        {
            return Err(invalid(msg!("replay-seats")));
        }

        let current = Self::new_match(level, &settings, &replay);
        for (digits, seat) in replay.actions.iter().zip(1usize..) {
            let known = |digit: char| {
                digit.to_digit(RADIX).is_some_and(|n| current.game.has_action(n as usize))
            };
            if let Some(tick) = digits.chars().position(|digit| !known(digit)) {
                return Err(invalid(msg!("replay-action", seat = seat, tick = tick + 1)));
            }
            if digits.len() as u64 != replay.ticks {
                return Err(invalid(msg!(
                    "replay-length",
                    seat = seat,
                    actions = digits.len(),
                    ticks = replay.ticks
                )));
            }
        }
        Ok(Self { result: current.result(), replay, settings, current })
    }

    /// The seats' bots are never asked, as the replay has their actions, but they comment on the
    /// result. So a seat has a built-in bot only if that one played it.
    fn new_match(level: Level, settings: &Settings, replay: &Replay) -> Match {
        let occupant = |player: &String| {
            let known = level.game.about.bots.iter().copied().find(|bot| bot == player);
            known.map_or_else(|| Occupant::Relayed(player.as_str().into()), Occupant::Bot)
        };
        let seats = replay.start.players.iter().map(occupant).collect();
        Match::new(level, settings.clone(), seats, replay.start.seed)
    }

    fn verify(&mut self) -> Result<(), Message> {
        let recorder = self.current.recorder.insert(Recorder::new(self.replay.start.clone()));
        recorder.notes = self.replay.notes.clone();
        self.seek(self.replay.ticks);
        // The actions do not show that a match was stopped early, so that is taken from the replay.
        self.current.stopped = [TIMEOUT, ABANDONED, BOT_FAILED]
            .into_iter()
            .find(|outcome| outcome.id == self.replay.outcome);
        self.result = self.current.result();
        let again = self.current.replay().expect("the match is recorded");
        let agreeing =
            again.checksums.iter().zip(&self.replay.checksums).take_while(|(a, b)| a == b).count();
        if again == self.replay {
            Ok(())
        } else if agreeing < again.checksums.len() {
            let from = (agreeing * TICKS_PER_CHECKSUM) as u64;
            Err(msg!(
                "replay-drifts",
                from = from,
                to = again.ticks.min(from + TICKS_PER_CHECKSUM as u64)
            ))
        } else {
            Err(msg!(
                "replay-ends-otherwise",
                outcome = self.current.level.game.outcome_name(self.result.outcome),
                ticks = again.ticks,
                score = again.score
            ))
        }
    }

    fn rewind(&mut self) {
        self.current = Self::new_match(self.current.level.clone(), &self.settings, &self.replay);
        self.current.may_have_notes = !self.replay.notes.is_empty();
        self.show_notes();
    }

    /// A note is shown with the board that its bot was looking at.
    fn show_notes(&mut self) {
        let (tick, seats) = (self.current.ticks(), self.replay.notes.iter().enumerate());
        let notes = seats.filter_map(|(seat, notes)| Some((seat, notes.get(&tick)?)));
        self.current.notes =
            notes.map(|(seat, note)| (seat, note.chars().take(LONGEST_NOTE).collect())).collect();
    }

    /// The match at the current tick.
    pub fn current(&self) -> &Match {
        &self.current
    }

    /// The replay's level, settings and seats.
    pub fn config(&self) -> MatchConfig {
        let (source, seats) = (self.current.level.clone().into(), self.current.seats().to_vec());
        MatchConfig { source, settings: self.settings.clone(), seats }
    }

    pub fn replay(&self) -> &Replay {
        &self.replay
    }

    pub fn players(&self) -> &[String] {
        &self.replay.start.players
    }

    /// The result of the first seat that a person had, or of the whole game if there was no person.
    pub fn own_result(&self) -> SeatResult {
        self.result.seen_from(self.replay.start.first_person())
    }

    /// A challenge to beat [`Self::own_result`].
    pub fn challenge(&self, name: &str) -> Challenge {
        // Of several rivals, the one who shares the game may not be the one who made that score.
        let people = self.replay.start.players.iter().filter(|&player| player == PERSON).count();
        let name = if people > 1 && self.current.level.game.is_per_seat { "" } else { name };
        let mut challenge = Challenge::of(&self.replay, name);
        challenge.score = self.own_result().score;
        challenge
    }

    pub fn is_at_end(&self) -> bool {
        self.current.ticks() >= self.replay.ticks || self.current.outcome().is_some()
    }

    pub fn step(&mut self, events: &mut Vec<Event>) {
        if !self.is_at_end() {
            play_tick(&self.replay, &mut self.current, events);
            self.show_notes();
        }
    }

    /// A copy of the current match with a person in `seat`, and the config to restart it with. Each
    /// seat's bot is the built-in one that played it, or else the one that a new game would have.
    pub fn take_over(&self, seat: usize) -> (Match, MatchConfig) {
        let about = self.current.level.game.about;
        let occupant = |(index, player): (usize, &String)| {
            let known = about.bots.iter().copied().find(|bot| bot == player);
            let bot = Occupant::Bot(known.or(about.guided_bot).unwrap_or(about.default_bot));
            // A person keeps the seat's bot, which plays for them if they disconnect.
            if index == seat { bot.as_person() } else { bot }
        };
        let seats = self.players().iter().enumerate().map(occupant).collect();
        let config = MatchConfig { seats, ..self.config() };
        let (mut current, mut events) = (config.start(self.current.seed).recorded(), Vec::new());
        while current.ticks() < self.current.ticks() {
            play_tick(&self.replay, &mut current, &mut events);
            events.clear();
        }
        current.record_seats();
        (current, config)
    }

    /// Goes to a tick. Going back plays again from the start, so no states are stored.
    pub fn seek(&mut self, tick: u64) {
        if tick < self.current.ticks() {
            self.rewind();
        }
        let mut events = Vec::new();
        while self.current.ticks() < tick && !self.is_at_end() {
            self.step(&mut events);
            events.clear();
        }
    }
}

/// Plays the next tick of a match with the replay's actions.
fn play_tick(replay: &Replay, current: &mut Match, events: &mut Vec<Event>) {
    let actions = &mut [0; MAX_SEATS][..replay.actions.len()];
    let tick = current.ticks();
    replay.read_actions(tick, actions);
    if let Some(recorder) = &mut current.recorder
        && (tick == 0 || replay.seat_changes.contains_key(&tick))
    {
        recorder.seat(replay.players_at(tick).to_vec());
    }
    current.apply(actions, events);
}
