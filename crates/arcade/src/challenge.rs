//! A score to beat, with the level, settings and seed that it was made on.

use std::cmp::Ordering;
use std::path::Path;

use baldosa_core::{Message, msg};
use serde::{Deserialize, Serialize};

use crate::replay::Header;
use crate::store::LONGEST_NAME;
use crate::{MatchConfig, Occupant, Replay};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Challenge {
    start: Header,
    pub score: i64,
    /// Who made the score. It may be empty.
    name: String,
}

impl Challenge {
    pub fn of(replay: &Replay, name: &str) -> Self {
        // The folder that a level's file was in is of no use to anybody else.
        let file_name = Path::new(&replay.start.level).file_name().unwrap_or_default();
        let start = Header { level: file_name.to_string_lossy().into(), ..replay.start.clone() };
        Self { start, score: replay.score, name: name.chars().take(LONGEST_NAME).collect() }
    }

    pub fn seed(&self) -> u64 {
        self.start.seed
    }

    /// The challenger takes the first seat that a person had. Built-in bots keep their seats, and
    /// the usual bot takes any other.
    pub fn config(&self) -> Result<MatchConfig, Message> {
        let (level, settings) = self.start.load().map_err(|error| error.message)?;
        let players = &self.start.players;
        let own_seat = self.start.first_person().unwrap_or(0);
        let usual = Occupant::Bot(level.game.usual_bot(Some(1)));
        let occupant = |(seat, player): (usize, &String)| match seat == own_seat {
            true => usual.as_person(),
            false => Occupant::bot(level.game.about, player, None).unwrap_or(usual.clone()),
        };
        let seats = players.iter().enumerate().map(occupant).collect();
        Ok(MatchConfig { source: level.into(), settings, seats })
    }

    pub fn invitation(&self) -> Message {
        match self.name.trim() {
            "" => msg!("challenge-from-nobody", points = self.score),
            name => msg!("challenge-from", name = Message::excerpt(name), points = self.score),
        }
    }

    /// How a finished game's score compares.
    pub fn verdict(&self, score: i64) -> Message {
        let by = score.abs_diff(self.score);
        match score.cmp(&self.score) {
            Ordering::Greater => msg!("challenge-beaten", points = self.score, by = by),
            Ordering::Equal => msg!("challenge-tied", points = self.score),
            Ordering::Less => msg!("challenge-missed", points = self.score, by = by),
        }
    }
}
