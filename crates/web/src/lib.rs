//! The arcade in a browser. The server runs every game, and the page draws scenes and sends input.
//! Neither names a game.
//!
//! This crate is plumbing between Baldosa's crates, not a stable interface. Nor are its routes and
//! messages: they serve only the page of the same build.
#![doc(hidden)]

mod address;
mod guard;
mod limits;
mod room;
mod rooms;
mod routes;
mod server;
mod socket;
mod wire;

use std::net::SocketAddrV4;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use baldosa_arcade::store::Store;
use baldosa_core::{Message, Texts};

pub use address::qr_code;
pub use limits::Limits;
#[cfg(feature = "fuzzing")]
pub use room::fuzzing;
pub use server::Server;

pub const TEXTS: Texts = baldosa_core::texts!();

pub struct Config {
    /// Port 0 takes any that is free.
    pub socket: SocketAddrV4,
    /// Whether it goes by this machine's network addresses too, and asks everyone for a token.
    pub lan: bool,
    pub limits: Limits,
    /// All messages, this crate's too.
    pub texts: Vec<Texts>,
    pub store: Box<dyn Store + Send>,
    /// Why the store keeps nothing, for the page to say.
    pub problem: Option<Message>,
    pub warn: Warn,
}

/// Tells whoever runs the server what could not be saved, when no page is left to tell.
pub type Warn = Box<dyn Fn(&Message) + Send + Sync>;

type SharedStore = Arc<Mutex<Box<dyn Store + Send>>>;

/// A room that fails while it holds a lock must not take the others with it.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
