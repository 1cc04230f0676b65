//! What goes into a session, and what it asks its front end to do in return.

use baldosa_arcade::Save;
use baldosa_arcade::external::Failure;
use baldosa_core::{Input, Message};

use crate::Identity;

/// Something that a client asks for, or that happens to it.
#[derive(Clone, Debug)]
pub enum Command {
    Join(Identity),
    /// The client's connection was lost. Its seats are kept for a while.
    Disconnect,
    Leave,
    /// `person` counts the people at the client's device, from 0.
    Input {
        person: usize,
        input: Input,
    },
    /// Releases every control, for when the real releases will never arrive.
    ReleaseAll,
    /// Takes a seat for one more person at the client's device. A watcher who finds none free waits
    /// for one.
    Sit,
    /// Gives up the seat of the last person at the client's device, or the wait for one.
    Stand,
    /// Sets the name that the client is shown and ranked under.
    Name(String),
    /// Starts the game, or resumes it.
    Play,
    Pause,
    /// Goes this many steps up or down the speeds.
    Speed(isize),
    Restart,
    NextLevel,
    /// Does what the results offer. See [`Results::offer`](crate::Results).
    AcceptOffer,
    /// Gives up a campaign, and shows its results so that its entry can be named.
    EndCampaign,
    /// Renames the ranking entry of the game that has just ended.
    RenameEntry(String),
    /// Goes to a tick of a replay.
    Seek(u64),
    /// Turns a replay into a game from its current tick, with the client in this seat.
    TakeOver(usize),
}

#[derive(Debug)]
pub enum Effect {
    /// Call [`Save::write`] until it succeeds, and pass each answer to
    /// [`Session::on_saved`](crate::Session). A later save of the same match replaces this one.
    Save(Box<Save>),
    /// Report an external bot's failure, with its log.
    BotFailed(Box<Failure>),
    /// Warn that an external bot missed a move, or still owed an answer when the game ended.
    BotWarning(Message),
}
