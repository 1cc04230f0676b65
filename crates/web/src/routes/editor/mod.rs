//! The level editor. The page holds the text, and sends it whole with each request.

mod proof;
mod survey;

use axum::Json;
use axum::body::Bytes;
use axum::extract::Query;
use axum::response::Response;
use baldosa_arcade::{Cabinet, Error, Level, Options, Outing, files};
use baldosa_core::editor::LONGEST_SIDE;
use baldosa_core::scene::Board;
use baldosa_core::{Message, msg, text};
use serde::Deserialize;
use serde_json::json;

use super::Call;
use crate::room::{Identity, Show};
pub(super) use proof::prove;
pub(super) use survey::survey;

/// In characters. File systems take about 255 bytes.
pub(super) const LONGEST_FILE_NAME: usize = 60;

/// A level as the page has it.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Draft {
    game: String,
    name: String,
    text: String,
}

/// A draft that is within the editor's limits, valid or not.
struct Sketch {
    game: Cabinet,
    name: String,
    text: String,
    board: Option<Board>,
}

impl Call {
    fn sketch(&self, game: Cabinet, name: &str, text: &str) -> Result<Sketch, Message> {
        let most = self.shared.limits.draft_bytes;
        if text.len() > most {
            return Err(msg!("web-draft-too-long", kib = most >> 10));
        }
        // As it will be read once it is a file.
        let text = text::decode(text.as_bytes()).map_err(|fault| fault.message)?;
        let board = (game.sketch)(&text);
        if board.as_ref().is_some_and(|own| own.size().rows.max(own.size().cols) > LONGEST_SIDE) {
            return Err(msg!("web-board-too-large", side = LONGEST_SIDE));
        }
        let name = text::printable(name).chars().take(2 * LONGEST_FILE_NAME).collect();
        Ok(Sketch { game, name, text, board })
    }

    fn admit(&self, Draft { game, name, text }: &Draft) -> Result<Sketch, Message> {
        self.sketch(Cabinet::named(game).map_err(|error| error.message())?, name, text)
    }
}

impl Sketch {
    fn level(&self) -> Result<Level, Message> {
        let (level, faults) = Level::check(self.game, &self.name, &self.text);
        level.ok_or_else(|| Error::Invalid(Box::new(faults)).message())
    }
}

#[derive(Deserialize)]
pub(super) struct Upload {
    name: String,
    /// The editor that is open, which keeps a file that no game recognises.
    game: String,
}

/// Decodes a file as `check` would, and tells its game.
pub(super) async fn read_file(call: Call, Query(upload): Query<Upload>, bytes: Bytes) -> Response {
    call.answer_in_turn(move |call| {
        let text = files::read_from(&*bytes, upload.name.as_ref()).map_err(|own| own.message())?;
        let (open, found) =
            (call.stages(&upload.game)?[0].game, Cabinet::recognising(&upload.name, &text));
        let game = if (found.sketch)(&text).is_some() { found } else { open };
        Ok(json!({ "game": game.about.id, "text": call.sketch(game, &upload.name, &text)?.text }))
    })
    .await
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Tryout {
    draft: Draft,
    /// With none, the bot that proves levels plays.
    people: usize,
    seats: Option<usize>,
    seed: Option<u64>,
}

pub(super) async fn open_room(
    call: Call,
    Query(opener): Query<Identity>,
    Json(Tryout { draft, people, seats, seed }): Json<Tryout>,
) -> Response {
    call.answer_in_turn(move |call| {
        let level = call.admit(&draft)?.level()?;
        let bots = Vec::from_iter((people == 0).then(|| level.game.about.default_bot.to_owned()));
        let options = Options { humans: Some(people), players: seats, bots, ..Options::default() };
        let outing = Outing::trying(level, &options, seed).map_err(|error| error.message())?;
        call.open(Show::Game(Box::new(outing)), opener, false)
    })
    .await
}
