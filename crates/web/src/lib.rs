//! Serves the page and the API over HTTP and WebSockets, and runs each room on a thread. It
//! also has the server that offers a bot to Battlesnake's engine.
//!
//! This crate is internal to Baldosa, not a stable interface. Neither are its routes and messages,
//! which serve only the page of the same build.
#![doc(hidden)]

mod address;
mod battlesnake;
mod guard;
mod limits;
mod public_url;
mod rooms;
mod routes;
mod server;
mod socket;
mod state;
mod transport;

pub use address::qr_code;
pub use battlesnake::BattlesnakeServer;
pub use limits::Limits;
pub use public_url::PublicUrl;
pub use server::{Config, Server};

pub const TEXTS: baldosa_core::Texts = baldosa_core::texts!();
