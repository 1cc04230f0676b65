//! How a level's file was understood, in a game whose files can be written in several ways.

use crate::Message;

#[derive(Clone, Debug, Default)]
pub struct Reading {
    /// What was inferred from the file, for its author to confirm.
    pub findings: Vec<Finding>,
    /// The settings that the file implies. They replace the game's presets, and a user's own
    /// choices replace them in turn.
    pub presets: Vec<(&'static str, &'static str)>,
    /// The level written so that [`Game::read_structure`](crate::Game::read_structure) reads it,
    /// if it would refuse or misread the file itself. Replays and rankings then use this text.
    pub plain_text: Option<String>,
}

/// One thing that was inferred from a file: a key and value for scripts, and a message for people.
#[derive(Clone, Debug)]
pub struct Finding {
    pub key: &'static str,
    pub value: &'static str,
    pub message: Message,
}
