//! Plays a replay back, forward and in reverse, once it has been verified.

use std::path::Path;

use baldosa_core::{Diagnostic, Event, Message, Settings, msg};

use crate::outside::LONGEST_NOTE;
use crate::replay::{CHECKPOINT, INVALID, RADIX, Tape};
use crate::running::{ABANDONED, BOT_FAILED, TIMEOUT};
use crate::{Cabinet, Error, Level, Match, Occupant, Outing, Prepared, Replay, Verdict, files};

pub struct Playback {
    replay: Replay,
    settings: Settings,
    now: Match,
    pub verdict: Verdict,
}

impl Playback {
    pub fn open(path: &Path) -> Result<Self, Error> {
        Self::read(&path.to_string_lossy(), &files::read(path)?)
    }

    /// Reads a replay and re-runs it, which must give all that it records.
    pub fn read(name: &str, text: &str) -> Result<Self, Error> {
        let mut playback = Replay::parse(text)
            .and_then(Self::set_up)
            .map_err(|fault| Error::invalid(name, text, fault))?;
        playback.verify().map_err(|message| {
            Error::invalid(name, "", Diagnostic::error("replay-mismatch", message))
        })?;
        playback.rewind();
        Ok(playback)
    }

    fn set_up(replay: Replay) -> Result<Self, Diagnostic> {
        let invalid = |message| Diagnostic::error(INVALID, message);
        let start = &replay.start;
        let game = Cabinet::named(&start.game).map_err(|error| invalid(error.message()))?;
        if start.rules == 0 {
            return Err(invalid(msg!("not-a-replay")));
        }
        if start.rules > game.about.rules {
            let message = msg!("newer-rules", version = start.rules, known = game.about.rules);
            return Err(Diagnostic::error("newer-version", message));
        }
        let level = Level::read(game, &start.level, &start.text);
        let level =
            level.map_err(|error| invalid(msg!("replay-level", fault = error.message())))?;
        let choices = start.settings.iter().map(|(key, value)| (key.as_str(), value.as_str()));
        let settings = Settings::resolve(game.about.settings, choices).map_err(invalid)?;
        let seats = start.players.len();
        let fits = replay.actions.len() == seats && [0, seats].contains(&replay.notes.len());
        if !level.label().players.contains(&seats) || !fits {
            return Err(invalid(msg!("replay-seats")));
        }

        let now = Self::first_tick(level, &settings, &replay);
        let actions = now.play.actions().len();
        for (digits, seat) in replay.actions.iter().zip(1usize..) {
            let known = |digit: char| digit.to_digit(RADIX).is_some_and(|n| (n as usize) < actions);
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
        Ok(Self { verdict: now.verdict(), replay, settings, now })
    }

    /// The seats' bots are never asked: the replay has their actions.
    fn first_tick(level: Level, settings: &Settings, replay: &Replay) -> Match {
        let seats = vec![Occupant::Bot(level.game.about.default_bot); replay.actions.len()];
        Match::new(level, settings.clone(), seats, replay.start.seed)
    }

    fn verify(&mut self) -> Result<(), Message> {
        let tape = self.now.tape.insert(Tape::new(self.replay.start.clone()));
        tape.notes = self.replay.notes.clone();
        self.seek(self.replay.ticks);
        self.now.stopped = [TIMEOUT, ABANDONED, BOT_FAILED]
            .into_iter()
            .find(|outcome| outcome.id == self.replay.outcome);
        self.verdict = self.now.verdict();
        let again = self.now.replay().expect("the match is recorded");
        let agreeing =
            again.checksums.iter().zip(&self.replay.checksums).take_while(|(a, b)| a == b).count();
        if again == self.replay {
            Ok(())
        } else if agreeing < again.checksums.len() {
            let from = (agreeing * CHECKPOINT) as u64;
            Err(msg!("replay-drifts", from = from, to = again.ticks.min(from + CHECKPOINT as u64)))
        } else {
            Err(msg!(
                "replay-ends-otherwise",
                outcome = again.outcome,
                ticks = again.ticks,
                score = again.score
            ))
        }
    }

    fn rewind(&mut self) {
        self.now = Self::first_tick(self.now.level.clone(), &self.settings, &self.replay);
        self.now.is_annotated = !self.replay.notes.is_empty();
        self.show_notes();
    }

    /// A note is shown with the board that its bot was looking at.
    fn show_notes(&mut self) {
        let (tick, seats) = (self.now.ticks(), self.replay.notes.iter().enumerate());
        let notes = seats.filter_map(|(seat, notes)| Some((seat, notes.get(&tick)?)));
        self.now.notes =
            notes.map(|(seat, note)| (seat, note.chars().take(LONGEST_NOTE).collect())).collect();
    }

    /// The match at the present tick.
    pub fn now(&self) -> &Match {
        &self.now
    }

    pub fn players(&self) -> &[String] {
        &self.replay.start.players
    }

    pub fn is_at_end(&self) -> bool {
        self.now.ticks() >= self.replay.ticks || self.now.outcome().is_some()
    }

    pub fn step(&mut self, events: &mut Vec<Event>) {
        if !self.is_at_end() {
            self.replay.play_tick(&mut self.now, events);
            self.show_notes();
        }
    }

    /// The match at the present tick, to be played on with a person in `seat`. The other seats go
    /// to the bots that had them, or else to the default one.
    pub fn take_over(&self, seat: usize) -> Outing {
        let (level, about) = (&self.now.level, self.now.level.game.about);
        let occupant = |(place, player): (usize, &String)| {
            let known = about.bots.iter().copied().find(|bot| bot == player);
            let bot = Occupant::Bot(known.or(about.guided_bot).unwrap_or(about.default_bot));
            if place == seat { bot.as_person() } else { bot }
        };
        let seats = self.players().iter().enumerate().map(occupant).collect();
        let stage =
            Prepared { stage: level.clone().into(), settings: self.settings.clone(), seats };
        let (mut now, mut events) = (stage.begin(self.now.seed).recorded(), Vec::new());
        while now.ticks() < self.now.ticks() {
            self.replay.play_tick(&mut now, &mut events);
            events.clear();
        }
        Outing::taking_over(now, stage)
    }

    /// Goes to a tick. Going back plays again from the start, which takes no memory.
    pub fn seek(&mut self, tick: u64) {
        if tick < self.now.ticks() {
            self.rewind();
        }
        let mut events = Vec::new();
        while self.now.ticks() < tick && !self.is_at_end() {
            self.step(&mut events);
            events.clear();
        }
    }
}
