//! Version 1 of Battlesnake's HTTP API, from both sides. See `docs/battlesnake.md`.
//!
//! It only translates. `host` sends the requests of a [`Client`], and `web` receives those of a
//! [`ServedGame`].

mod client;
mod served;
mod wire;

use std::time::Duration;

use baldosa_core::{Game, Message, msg};
use baldosa_snake::versus::Versus;

pub use client::{Call, Client, Exchange, Http, Response};
pub use served::{ServedGame, info};
pub use wire::Request;

use crate::GameEntry;

/// The usual time for the round trip of a request.
pub const TIMEOUT: Duration = Duration::from_millis(500);
const API_VERSION: &str = "1";

/// The only game that the API can describe.
pub fn game() -> GameEntry {
    GameEntry::of::<Versus>()
}

/// Whether a bot's name is meant as the address of a server, even if it lacks its `http://`.
pub fn is_address(name: &str) -> bool {
    let (before, after) = name.split_once(':').unwrap_or_default();
    let is_scheme = ["http", "https"].iter().any(|known| before.eq_ignore_ascii_case(known));
    is_scheme && after.starts_with("//") || !before.contains(' ') && after.parse::<u16>().is_ok()
}

/// Returns the address without its last `/`, so that a request's path can follow it.
pub(crate) fn base_address(name: &str) -> Result<String, Message> {
    let (scheme, rest) = name.split_once("://").unwrap_or_default();
    let is_plain = |c: char| c.is_ascii_graphic() && !"?#@".contains(c);
    let has_host = rest.starts_with(|c| c != '/' && c != ':');
    match scheme.eq_ignore_ascii_case("http") && has_host && rest.chars().all(is_plain) {
        true => Ok(format!("http://{}", rest.trim_end_matches('/'))),
        false => Err(msg!("bot-bad-address", address = Message::excerpt(name))),
    }
}

pub(crate) fn check_game(id: &str) -> Result<(), Message> {
    let game = Versus::ABOUT.id;
    if id == game { Ok(()) } else { Err(msg!("bot-address-other-game", game = game)) }
}
