//! What a finished game earns, and what its players are told about it.

use crate::Message;

/// The game fills this in, and then each player may amend it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Review {
    /// The stars to show and save. They start as [`Game::stars`](crate::Game::stars).
    pub stars: u8,
    /// The bot that did a person's work, if one did. Such games have rankings of their own.
    pub assist: Option<&'static str>,
    /// Sentences for the results screen, such as what cost the next star.
    pub notes: Vec<Message>,
    pub offer: Option<Offer>,
}

/// One more button on the results screen.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Offer {
    /// Plays the level again, with other values for some settings.
    Retry { label: Message, settings: &'static [(&'static str, &'static str)] },
    /// Shows a bot playing the same level.
    Watch { label: Message, bot: &'static str },
}

impl Offer {
    pub fn label(&self) -> &Message {
        let (Self::Retry { label, .. } | Self::Watch { label, .. }) = self;
        label
    }
}
