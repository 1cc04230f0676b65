//! The routes that open, list and join rooms.

use axum::Json;
use axum::body::Bytes;
use axum::extract::{Path, Query, WebSocketUpgrade};
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use baldosa_api::wire::{GameRequest, Identity, OpenedRoom, PlaytestRequest};
use baldosa_api::{Call, RoomSetup};
use baldosa_core::Message;
use serde::Deserialize;

use super::context::{Context, Cost};
use crate::address;
use crate::rooms::RoomOutput;
use crate::socket::Connection;

/// Commands are tiny, and the default buffer would take 128 KiB for each page.
const READ_BUFFER: usize = 2 << 10;

#[derive(Deserialize)]
pub(super) struct ReplayQuery {
    replay: String,
}

async fn open(
    context: Context,
    cost: Cost,
    opener: Identity,
    setup: impl FnOnce(Call<'_>) -> Result<RoomSetup, Message> + Send + 'static,
) -> Response {
    context
        .respond(cost, |call, state| {
            Ok(OpenedRoom { code: state.rooms.open(setup(call)?, opener)? })
        })
        .await
}

pub(super) async fn open_game(
    context: Context,
    Query(opener): Query<Identity>,
    Json(request): Json<GameRequest>,
) -> Response {
    let cost = context.cost_of_level(request.level.as_deref().unwrap_or_default());
    open(context, cost, opener, |call| call.game_room(request)).await
}

pub(super) async fn open_draft(
    context: Context,
    Query(opener): Query<Identity>,
    Json(request): Json<PlaytestRequest>,
) -> Response {
    open(context, Cost::Heavy, opener, move |call| call.playtest_room(&request)).await
}

pub(super) async fn open_saved(
    context: Context,
    Query(opener): Query<Identity>,
    Query(query): Query<ReplayQuery>,
) -> Response {
    open(context, Cost::Heavy, opener, move |call| call.saved_replay_room(&query.replay)).await
}

pub(super) async fn open_file(
    context: Context,
    Query(opener): Query<Identity>,
    Query(query): Query<ReplayQuery>,
    bytes: Bytes,
) -> Response {
    open(context, Cost::Heavy, opener, move |call| call.replay_file_room(&query.replay, &bytes))
        .await
}

pub(super) async fn list(context: Context) -> Response {
    let response = context.respond(Cost::Light, |call, state| {
        let listing = |(code, output)| match output {
            RoomOutput::Open(snapshot) => snapshot.listing(code, call),
            RoomOutput::Closed(_) => None,
        };
        Ok(Vec::from_iter(state.rooms.listed().into_iter().filter_map(listing)))
    });
    response.await
}

pub(super) async fn qr(context: Context, Path(code): Path<String>) -> Response {
    match (context.state.rooms.get(&code), context.state.address.lan_links().first()) {
        (Some(_), Some(link)) => {
            let picture = address::qr_svg(&format!("{link}#/room/{code}"));
            ([(header::CONTENT_TYPE, "image/svg+xml")], picture).into_response()
        }
        _ => StatusCode::NOT_FOUND.into_response(),
    }
}

pub(super) async fn socket(
    context: Context,
    Path(code): Path<String>,
    Query(identity): Query<Identity>,
    upgrade: WebSocketUpgrade,
) -> Response {
    let limits = context.state.limits;
    upgrade
        .read_buffer_size(READ_BUFFER)
        .max_message_size(limits.message_bytes)
        .max_frame_size(limits.message_bytes)
        .on_upgrade(move |socket| async move {
            let connection = Connection { socket, limits, call: context.call() };
            connection.run(context.state.rooms.get(&code), identity).await;
        })
}
