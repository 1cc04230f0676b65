//! The list of games: the only place that names them all.

use std::sync::Arc;

use baldosa_core::generator::Difficulty;
use baldosa_core::scene::Board;
use baldosa_core::{About, Diagnostics, Game, Message, Rng, Stream, Texts, msg};

use crate::Error;
use crate::play::{self, Layout};

macro_rules! catalog {
    ($($(#[$when:meta])? $game:ty),* $(,)?) => {
        pub const CATALOG: &[Cabinet] = &[$($(#[$when])? Cabinet::of::<$game>()),*];

        /// Calls the visitor with each game's own type.
        pub fn visit_games(visitor: &mut impl Visitor) {
            $($(#[$when])? visitor.visit::<$game>();)*
        }
    };
}

catalog! {
    baldosa_snake::Snake,
    baldosa_vacuum::Vacuum,
    baldosa_workshop::Workshop,
    #[cfg(feature = "example-game")]
    baldosa_coins::Coins,
}

pub trait Visitor {
    fn visit<G: Game>(&mut self);
}

/// A game, with its types put away.
#[derive(Clone, Copy, Debug)]
pub struct Cabinet {
    pub about: &'static About,
    pub(crate) read: fn(&str, &mut Diagnostics) -> Option<Arc<dyn Layout>>,
    /// The board of any text in which one can be found, valid or not.
    pub sketch: fn(&str) -> Option<Board>,
}

impl Cabinet {
    const fn of<G: Game>() -> Self {
        Self { about: G::ABOUT, read: play::read::<G>, sketch: G::sketch }
    }

    /// The game with this id or alias.
    pub fn named(name: &str) -> Result<Self, Error> {
        let names = |about: &'static About| about.aliases.iter().copied().chain([about.id]);
        let found =
            CATALOG.iter().find(|game| names(game.about).any(|own| own.eq_ignore_ascii_case(name)));
        found.copied().ok_or_else(|| {
            let known = Message::list(CATALOG.iter().map(|game| game.about.id));
            Error::Usage(msg!("unknown-game", name = Message::excerpt(name), known = known))
        })
    }

    /// The game that a file belongs to.
    pub fn recognising(file_name: &str, text: &str) -> Self {
        let surest = CATALOG.iter().max_by_key(|game| (game.about.recognises)(file_name, text));
        *surest.expect("the catalog is not empty")
    }

    /// The text of a new level.
    pub fn generate(self, seed: u64, difficulty: Difficulty) -> String {
        // Or one seed's levels would be much alike at every difficulty.
        let seed = seed ^ u64::from(difficulty.number()) << 56;
        (self.about.generator.write)(&mut Rng::new(seed, Stream::Level), difficulty)
    }

    /// The game's own message about `topic`, such as `name` or `bot-random`.
    pub fn says(self, topic: &str) -> Message {
        msg!(format!("{}-{topic}", self.about.id))
    }
}

/// The messages of this crate and of all below it.
pub fn texts() -> impl Iterator<Item = Texts> {
    [baldosa_core::TEXTS, baldosa_core::texts!()]
        .into_iter()
        .chain(CATALOG.iter().map(|game| game.about.texts))
}
