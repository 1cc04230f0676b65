//! The list of games: the only place that names them all.

use baldosa_core::generator::Difficulty;
use baldosa_core::scene::Board;
use baldosa_core::{About, Game, Message, Mode, Outcome, Rng, Stream, Texts, World, msg};

use crate::Error;
use crate::dyn_game::{self, ReadLevel};
use crate::result::{ABANDONED, BOT_FAILED, TIMEOUT};

macro_rules! catalog {
    ($($(#[$when:meta])? $game:ty),* $(,)?) => {
        pub const CATALOG: &[GameEntry] = &[$($(#[$when])? GameEntry::of::<$game>()),*];

        /// Calls the visitor with each game's own type.
        pub fn visit_games(visitor: &mut impl Visitor) {
            $($(#[$when])? visitor.visit::<$game>();)*
        }
    };
}

catalog! {
    baldosa_snake::Snake,
    baldosa_vacuum::Vacuum,
    baldosa_vacuum::puzzle::Puzzle,
    baldosa_workshop::Workshop,
    baldosa_snake::versus::Versus,
    #[cfg(feature = "example-game")]
    baldosa_coins::Coins,
}

pub trait Visitor {
    fn visit<G: Game>(&mut self);
}

/// A type-erased game of the catalog.
#[derive(Clone, Copy, Debug)]
pub struct GameEntry {
    pub about: &'static About,
    /// See [`Game::PER_SEAT`].
    pub is_per_seat: bool,
    pub(crate) worlds: &'static [World],
    pub(crate) modes: &'static [Mode],
    /// See [`Game::PARTNER`].
    pub(crate) partner: &'static str,
    /// See [`Game::SOUNDS`].
    pub sounds: &'static str,
    pub(crate) read: ReadLevel,
    /// See [`Game::write_unproved`].
    write_unproved: fn(&mut Rng, Difficulty) -> String,
    /// Draws the board in a text, even if the level is invalid.
    pub sketch: fn(&str) -> Option<Board>,
}

impl GameEntry {
    pub(crate) const fn of<G: Game>() -> Self {
        Self {
            about: G::ABOUT,
            is_per_seat: G::PER_SEAT,
            worlds: G::WORLDS,
            modes: G::MODES,
            partner: G::PARTNER,
            sounds: G::SOUNDS,
            read: dyn_game::read::<G>,
            write_unproved: G::write_unproved,
            sketch: G::sketch,
        }
    }

    /// The game with this id or alias.
    pub fn named(name: &str) -> Result<Self, Error> {
        let names = |about: &'static About| about.aliases.iter().copied().chain([about.id]);
        let found = CATALOG
            .iter()
            .find(|game| names(game.about).any(|known| known.eq_ignore_ascii_case(name)));
        found.copied().ok_or_else(|| {
            let known = Message::list(CATALOG.iter().map(|game| game.about.id));
            Error::Usage(msg!("unknown-game", name = Message::excerpt(name), known = known))
        })
    }

    /// The game that a file belongs to. Of two that recognise it equally well, it is the first.
    pub fn of_file(file_name: &str, text: &str) -> Self {
        let games = CATALOG.iter().rev();
        let best_match = games.max_by_key(|game| (game.about.recognises)(file_name, text));
        *best_match.expect("the catalog is not empty")
    }

    /// The text of a new level.
    pub fn generate(self, seed: u64, difficulty: Difficulty) -> String {
        (self.about.generator.write)(&mut level_rng(seed, difficulty), difficulty)
    }

    pub(crate) fn generate_unproved(self, seed: u64, difficulty: Difficulty) -> String {
        (self.write_unproved)(&mut level_rng(seed, difficulty), difficulty)
    }

    /// The bot that plays when the user names none. `humans` is `None` when there is no screen.
    pub fn usual_bot(self, humans: Option<usize>) -> &'static str {
        match (humans, self.about.guided_bot) {
            (Some(_), Some(guided)) => guided,
            (Some(1..), None) => self.partner,
            _ => self.about.default_bot,
        }
    }

    /// The message `GAME-topic`, for a topic such as `name` or `bot-random`.
    pub fn message(self, topic: &str) -> Message {
        msg!(format!("{}-{topic}", self.about.id))
    }

    pub fn outcome_name(self, outcome: Outcome) -> Message {
        match outcome {
            TIMEOUT => msg!("outcome-timeout"),
            ABANDONED => msg!("outcome-abandoned"),
            BOT_FAILED => msg!("outcome-bot-failed"),
            _ => self.message(&format!("outcome-{}", outcome.id)),
        }
    }
}

/// The difficulty is mixed in, or one seed would give similar levels at every difficulty.
fn level_rng(seed: u64, difficulty: Difficulty) -> Rng {
    Rng::new(seed ^ u64::from(difficulty.number()) << 56, Stream::Level)
}

/// The messages of this crate and of all below it.
pub fn texts() -> impl Iterator<Item = Texts> {
    let mut of_games = Vec::from_iter(CATALOG.iter().map(|game| game.about.texts));
    // The games of one crate share its messages.
    of_games.sort_by_key(|texts| texts.en);
    of_games.dedup_by_key(|texts| texts.en);
    [baldosa_core::TEXTS, baldosa_core::texts!()].into_iter().chain(of_games)
}
