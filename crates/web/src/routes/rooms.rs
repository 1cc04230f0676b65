//! Opening rooms, finding them and going in.

use std::collections::BTreeMap;

use axum::Json;
use axum::body::Bytes;
use axum::extract::{Path, Query, WebSocketUpgrade};
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use baldosa_arcade::{Options, Outing, Playback, files};
use baldosa_core::{Message, msg};
use serde::Deserialize;
use serde_json::{Value, json};

use super::{Call, records, series};
use crate::room::{Bulletin, Identity, Plan, Show, replay_name};
use crate::{address, lock};

/// Commands are tiny, and the default would take 128 KiB for each page.
const READ_BUFFER: usize = 2 << 10;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Wish {
    game: String,
    /// Without one, all the levels in one go.
    level: Option<String>,
    /// Of a generated level, so that it is the one that the page has shown.
    seed: Option<u64>,
    /// At the device that asks.
    people: usize,
    seats: Option<usize>,
    bot: Option<String>,
    #[serde(default)]
    settings: BTreeMap<String, String>,
    #[serde(default)]
    invites: bool,
}

#[derive(Deserialize)]
pub(super) struct Named {
    replay: String,
}

impl Call {
    pub(super) fn open(
        &self,
        show: Show,
        opener: Identity,
        invites: bool,
    ) -> Result<Value, Message> {
        Ok(json!({ "code": self.shared.rooms.open(Plan { show, opener, invites })? }))
    }
}

pub(super) async fn open_game(
    call: Call,
    Query(opener): Query<Identity>,
    Json(wish): Json<Wish>,
) -> Response {
    call.answer_about(&wish.level.clone().unwrap_or_default(), move |call| {
        let built_in = call.stages(&wish.game)?;
        let (stages, place) = match &wish.level {
            Some(name) => series(built_in, name).map(|(stages, place)| (stages, Some(place)))?,
            None => (built_in.to_vec(), None),
        };
        let seed = wish.seed.filter(|_| stages[0].is_generated());
        // Other values, such as a room of a million cells, could take the server from the rest.
        let is_offered = |(key, value): &(&String, &String)| {
            let mut settings = stages[0].game.about.settings.iter();
            settings.any(|own| own.key == *key && own.menu_values().any(|offer| offer == *value))
        };
        if let Some((key, value)) = wish.settings.iter().find(|choice| !is_offered(choice)) {
            let [key, value] = [key, value].map(|text| Message::excerpt(text));
            return Err(msg!("web-not-offered", key = key, value = value));
        }
        let options = Options {
            humans: Some(wish.people),
            players: wish.seats,
            bots: Vec::from_iter(wish.bot),
            settings: Vec::from_iter(wish.settings),
            terms: None,
        };
        let outing =
            Outing::new(&stages, place, &options, seed).map_err(|error| error.message())?;
        call.open(Show::Game(Box::new(outing)), opener, wish.invites)
    })
    .await
}

pub(super) async fn open_saved(
    call: Call,
    Query(opener): Query<Identity>,
    Query(Named { replay }): Query<Named>,
) -> Response {
    call.answer_in_turn(move |call| {
        let saved = lock(&call.shared.store).replays()?;
        let path = saved.iter().find(|path| replay_name(path) == replay);
        let path = path.ok_or_else(|| msg!("web-no-replay", name = Message::excerpt(&replay)))?;
        call.open(Show::Replay(Box::new(records::open(path)?)), opener, false)
    })
    .await
}

pub(super) async fn open_file(
    call: Call,
    Query(opener): Query<Identity>,
    Query(Named { replay }): Query<Named>,
    bytes: Bytes,
) -> Response {
    call.answer_in_turn(move |call| {
        let playback = files::read_from(&*bytes, replay.as_ref())
            .and_then(|text| Playback::read(&replay, &text))
            .map_err(|error| error.message())?;
        call.open(Show::Replay(Box::new(playback)), opener, false)
    })
    .await
}

pub(super) async fn list(call: Call) -> Response {
    call.answer(|call| {
        let room = |(code, bulletin)| {
            let Bulletin::Frame(frame) = bulletin else { return None };
            let status = &frame.status;
            let held: usize = status.guests.iter().map(|guest| guest.seats.len()).sum();
            Some(json!({
                "code": code,
                "game": frame.game.about.id,
                "title": call.translate(&status.title),
                "host": status.guest(status.host?)?.name,
                "free": if status.takes_players { status.seats.len() - held } else { 0 },
            }))
        };
        Ok(call.shared.rooms.listed().into_iter().filter_map(room).collect())
    })
    .await
}

pub(super) async fn qr(call: Call, Path(code): Path<String>) -> Response {
    match (call.shared.rooms.door(&code), call.shared.address.lan_links().first()) {
        (Some(_), Some(link)) => {
            let picture = address::qr_svg(&format!("{link}#/room/{code}"));
            ([(header::CONTENT_TYPE, "image/svg+xml")], picture).into_response()
        }
        _ => StatusCode::NOT_FOUND.into_response(),
    }
}

pub(super) async fn socket(
    call: Call,
    Path(code): Path<String>,
    Query(identity): Query<Identity>,
    upgrade: WebSocketUpgrade,
) -> Response {
    let limits = call.shared.limits;
    upgrade
        .read_buffer_size(READ_BUFFER)
        .max_message_size(limits.message_bytes)
        .max_frame_size(limits.message_bytes)
        .on_upgrade(move |socket| async move {
            let door = call.shared.rooms.door(&code);
            crate::socket::attend(socket, door, identity, limits, call.translator()).await;
        })
}
