//! Everything that the page can ask for: the catalog, art, the editor, records, rooms and assignments.
//!
//! It knows no HTTP, socket, thread or clock. A [`Transport`] passes each [`Request`] to
//! [`Api::answer`], and drives each [`Room`]. Answers and frames are the [`wire`] types, as JSON.
//!
//! This crate is internal to Baldosa, not a stable interface.
#![doc(hidden)]

mod api;
mod calls;
mod checks;
mod encoder;
mod limits;
mod markdown;
mod room;
mod routes;
mod snapshot;
pub mod wire;

pub use api::{Api, Call, Config};
pub use baldosa_session::{ClientId, TICK_BUDGET, Time};
pub use encoder::Encoder;
pub use limits::Limits;
pub use room::{ClientEvent, Room, RoomSetup};
pub use routes::{CHECK_ANSWER, Request, Response, Transport, language_of};
pub use snapshot::Snapshot;

pub const TEXTS: baldosa_core::Texts = baldosa_core::texts!();
