//! Who takes each seat.

use std::ops::RangeInclusive;

use baldosa_core::{About, Message, msg};

use crate::Error;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Occupant {
    /// With the bot that they guide, in a game that has that.
    Person(&'static str),
    Bot(&'static str),
}

impl Occupant {
    pub fn name(self) -> &'static str {
        match self {
            Self::Person(_) => "person",
            Self::Bot(name) => name,
        }
    }

    pub fn is_person(self) -> bool {
        matches!(self, Self::Person(_))
    }

    /// A person in this seat. In a game where people guide a bot, it is the one that was here.
    pub fn as_person(self) -> Self {
        let (Self::Person(bot) | Self::Bot(bot)) = self;
        Self::Person(bot)
    }

    /// The bot that takes this seat when no person does.
    pub fn as_bot(self) -> Self {
        let (Self::Person(bot) | Self::Bot(bot)) = self;
        Self::Bot(bot)
    }
}

/// How a user wants to play, as they said it.
#[derive(Clone, Debug, Default)]
pub struct Options {
    /// How many people take the first seats; `None` when there is no screen.
    pub humans: Option<usize>,
    pub players: Option<usize>,
    /// None, one for all bot seats, or one for each.
    pub bots: Vec<String>,
    pub settings: Vec<(String, String)>,
}

impl Options {
    pub(crate) fn lineup(
        &self,
        about: &About,
        level: &str,
        takes: RangeInclusive<usize>,
    ) -> Result<Vec<Occupant>, Error> {
        let (min, max, humans) = (*takes.start(), *takes.end(), self.humans.unwrap_or(0));
        let players = self.players.unwrap_or(about.default_players.clamp(min, max).max(humans));
        if !takes.contains(&players) {
            let id = if min == max { "wrong-players-exact" } else { "wrong-players" };
            return Err(Error::Usage(msg!(
                id,
                level = level,
                players = players,
                min = min,
                max = max
            )));
        }
        if humans > players {
            return Err(Error::Usage(msg!("too-many-humans", humans = humans, players = players)));
        }

        let known = |name: &String| {
            about.bots.iter().copied().find(|bot| bot.eq_ignore_ascii_case(name)).ok_or_else(|| {
                let known = Message::list(about.bots.iter().copied());
                Error::Usage(msg!("unknown-bot", name = Message::excerpt(name), known = known))
            })
        };
        let bots = self.bots.iter().map(known).collect::<Result<Vec<_>, _>>()?;
        let first_bot_seat = if about.guided_bot.is_some() { 0 } else { humans };
        let bot_seats = players - first_bot_seat;
        if bots.len() > bot_seats || (2..bot_seats).contains(&bots.len()) {
            return Err(Error::Usage(msg!(
                "wrong-bot-count",
                bots = bots.len(),
                seats = bot_seats
            )));
        }
        let default = self.humans.and(about.guided_bot).unwrap_or(about.default_bot);
        let occupant = |seat: usize| {
            let bot = bots
                .get(seat.saturating_sub(first_bot_seat))
                .or(bots.first())
                .copied()
                .unwrap_or(default);
            if seat < humans { Occupant::Person(bot) } else { Occupant::Bot(bot) }
        };
        Ok((0..players).map(occupant).collect())
    }
}
