//! Who takes each seat.

use std::ops::RangeInclusive;
use std::sync::Arc;

use baldosa_core::{About, Message, msg};

use crate::external::{Launcher, PYTHON, Program};
use crate::{Error, GameEntry};

/// What a replay calls a seat that a person played.
pub const PERSON: &str = "person";

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Occupant {
    /// A person, with the name of the bot that they guide in games where people guide one.
    Person(&'static str),
    Bot(&'static str),
    Program(Arc<Program>),
    /// A program of this name, whose answers the match's owner passes to [`crate::Match::answer`].
    Relayed(Arc<str>),
}

impl Occupant {
    /// The built-in bot of this name. With a launcher, the name may also be a program.
    pub fn bot(
        about: &About,
        name: &str,
        launcher: Option<&Arc<dyn Launcher>>,
    ) -> Result<Self, Message> {
        if let Some(launcher) = launcher.filter(|_| Program::is_named_by(name)) {
            let program = Program::of_name(name, launcher)?;
            return program.check_game(about.id).map(|()| Self::Program(Arc::new(program)));
        }
        let known = about.bots.iter().copied();
        known.clone().find(|bot| bot.eq_ignore_ascii_case(name)).map(Self::Bot).ok_or_else(|| {
            let id = if launcher.is_some() { "unknown-bot-or-program" } else { "unknown-bot" };
            msg!(id, name = Message::excerpt(name), known = Message::list(known), python = PYTHON)
        })
    }

    pub fn name(&self) -> &str {
        match self {
            Self::Person(_) => PERSON,
            Self::Bot(name) => name,
            Self::Program(program) => &program.name,
            Self::Relayed(name) => name,
        }
    }

    pub fn is_person(&self) -> bool {
        matches!(self, Self::Person(_))
    }

    pub fn program(&self) -> Option<&Arc<Program>> {
        if let Self::Program(program) = self { Some(program) } else { None }
    }

    /// A person in this seat. In games where people guide a bot, they guide the one that was here.
    pub fn as_person(&self) -> Self {
        match *self {
            Self::Person(bot) | Self::Bot(bot) => Self::Person(bot),
            Self::Program(_) | Self::Relayed(_) => Self::Person(""),
        }
    }

    /// The bot that takes this seat when no person does.
    pub fn as_bot(&self) -> Self {
        if let Self::Person(bot) = self { Self::Bot(bot) } else { self.clone() }
    }
}

/// How a user asks to play, before it is checked against a level.
#[derive(Clone, Debug, Default)]
pub struct Options {
    /// How many people take the first seats; `None` when there is no screen.
    pub humans: Option<usize>,
    pub players: Option<usize>,
    /// No name, one name for all bot seats, or one name for each.
    pub bots: Vec<String>,
    pub settings: Vec<(String, String)>,
    /// The version of the rules, if not the latest.
    pub rules: Option<u32>,
    /// Only the command line sets this, so nothing else can start a program.
    pub launcher: Option<Arc<dyn Launcher>>,
    /// Programs that the command line has offered, which `bots` may name.
    pub offered: Vec<Arc<Program>>,
}

impl Options {
    pub(crate) fn lineup(
        &self,
        game: GameEntry,
        level: &str,
        allowed: RangeInclusive<usize>,
    ) -> Result<Vec<Occupant>, Error> {
        let about = game.about;
        let (min, max, humans) = (*allowed.start(), *allowed.end(), self.humans.unwrap_or(0));
        // Where seats compete, each bot that is named gets one.
        let named = humans + if game.is_per_seat { self.bots.len() } else { 0 };
        let players = self.players.unwrap_or(about.default_players.clamp(min, max).max(named));
        if !allowed.contains(&players) {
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

        let bots =
            self.bots.iter().map(|name| match self.offered.iter().find(|it| it.name == *name) {
                Some(program) => Ok(Occupant::Program(program.clone())),
                None => Occupant::bot(about, name, self.launcher.as_ref()),
            });
        let bots = bots.collect::<Result<Vec<_>, _>>().map_err(Error::Usage)?;
        if about.guided_bot.is_some()
            && humans > 0
            && bots.iter().any(|bot| bot.program().is_some())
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
        let default = Occupant::Bot(game.usual_bot(self.humans));
        let occupant = |seat: usize| {
            let given = bots.get(seat.saturating_sub(first_bot_seat)).or(bots.first());
            let bot = given.unwrap_or(&default);
            if seat < humans { bot.as_person() } else { bot.clone() }
        };
        Ok((0..players).map(occupant).collect())
    }
}
