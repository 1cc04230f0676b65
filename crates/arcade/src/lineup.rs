//! Who takes each seat.

use std::ops::RangeInclusive;
use std::sync::Arc;

use baldosa_core::{About, Message, msg};

use crate::Error;
use crate::outside::{PREFIX, Program, Terms};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Occupant {
    /// With the bot that they guide, in a game that has that.
    Person(&'static str),
    Bot(&'static str),
    Program(Arc<Program>),
}

impl Occupant {
    /// A built-in bot or, only where there are terms for one, an outside program.
    pub fn bot(about: &About, name: &str, terms: Option<&Terms>) -> Result<Self, Message> {
        if let Some((command, terms)) = name.strip_prefix(PREFIX).zip(terms) {
            return Ok(Self::Program(Arc::new(Program::new(command, terms)?)));
        }
        let known = about.bots.iter().copied();
        known.clone().find(|bot| bot.eq_ignore_ascii_case(name)).map(Self::Bot).ok_or_else(|| {
            let id = if terms.is_some() { "unknown-bot-or-program" } else { "unknown-bot" };
            msg!(id, name = Message::excerpt(name), known = Message::list(known))
        })
    }

    pub fn name(&self) -> &str {
        match self {
            Self::Person(_) => "person",
            Self::Bot(name) => name,
            Self::Program(program) => &program.name,
        }
    }

    pub fn is_person(&self) -> bool {
        matches!(self, Self::Person(_))
    }

    pub fn program(&self) -> Option<&Arc<Program>> {
        if let Self::Program(program) = self { Some(program) } else { None }
    }

    /// A person in this seat. In a game where people guide a bot, it is the one that was here.
    pub fn as_person(&self) -> Self {
        match *self {
            Self::Person(bot) | Self::Bot(bot) => Self::Person(bot),
            Self::Program(_) => Self::Person(""),
        }
    }

    /// The bot that takes this seat when no person does.
    pub fn as_bot(&self) -> Self {
        if let Self::Person(bot) = self { Self::Bot(bot) } else { self.clone() }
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
    /// Only the command line gives these, so nothing else can name a program.
    pub terms: Option<Terms>,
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

        let bots = self.bots.iter().map(|name| Occupant::bot(about, name, self.terms.as_ref()));
        let bots = bots.collect::<Result<Vec<_>, _>>().map_err(Error::Usage)?;
        if about.guided_bot.is_some()
            && humans > 0
            && bots.iter().any(|own| own.program().is_some())
        {
            return Err(Error::Usage(msg!("bot-needs-no-person")));
        }
        let first_bot_seat = if about.guided_bot.is_some() { 0 } else { humans };
        let bot_seats = players - first_bot_seat;
        if bots.len() > bot_seats || (2..bot_seats).contains(&bots.len()) {
            return Err(Error::Usage(msg!(
                "wrong-bot-count",
                bots = bots.len(),
                seats = bot_seats
            )));
        }
        let default = Occupant::Bot(self.humans.and(about.guided_bot).unwrap_or(about.default_bot));
        let occupant = |seat: usize| {
            let given = bots.get(seat.saturating_sub(first_bot_seat)).or(bots.first());
            let bot = given.unwrap_or(&default);
            if seat < humans { bot.as_person() } else { bot.clone() }
        };
        Ok((0..players).map(occupant).collect())
    }
}
