//! A game or replay as people share it: seats, countdown, pause, results and saving.
//!
//! [`Session`] is a state machine with no I/O and no clock. A front end gives it commands and the
//! time, carries out the effects that it returns, and draws its frames.
//!
//! A *client* is one connection, such as a browser's tab. A *member* is a client that the session
//! remembers even while it is disconnected. Several *people* may share one client, each in a seat.
//!
//! This crate is internal to Baldosa, not a stable interface.
#![doc(hidden)]

mod clock;
mod command;
mod content;
mod frame;
mod members;
mod playthrough;
mod saving;
mod session;

pub use command::{Command, Effect};
pub use content::Content;
pub use frame::{Frame, Phase, Results, Status};
pub use members::{ClientId, Identity, MemberStatus};
pub use playthrough::{Playthrough, Seeds};
pub use session::{Session, Setup};

/// A moment, as the time since any fixed origin that the front end chooses.
pub type Time = std::time::Duration;

/// How long a front end should spend on overdue ticks before it draws and reads its input again.
pub const TICK_BUDGET: Time = Time::from_millis(60);
