//! A room's QR code and its socket.

use std::sync::Arc;

use axum::extract::{Path, Query, RawQuery, State, WebSocketUpgrade};
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use baldosa_api::language_of;
use baldosa_api::wire::Identity;

use crate::address;
use crate::socket::Connection;
use crate::state::ServerState;

/// Commands are tiny, and the default buffer would take 128 KiB for each page.
const READ_BUFFER: usize = 2 << 10;

pub(super) async fn qr(
    State(state): State<Arc<ServerState>>,
    Path(code): Path<String>,
) -> Response {
    match (state.rooms.get(&code), state.address.shared_links().first()) {
        (Some(_), Some(link)) => {
            let picture = address::qr_svg(&format!("{link}#/room/{code}"));
            ([(header::CONTENT_TYPE, "image/svg+xml")], picture).into_response()
        }
        _ => StatusCode::NOT_FOUND.into_response(),
    }
}

pub(super) async fn socket(
    State(state): State<Arc<ServerState>>,
    Path(code): Path<String>,
    Query(identity): Query<Identity>,
    RawQuery(query): RawQuery,
    upgrade: WebSocketUpgrade,
) -> Response {
    let limits = state.limits;
    upgrade
        .read_buffer_size(READ_BUFFER)
        .max_message_size(limits.message_bytes)
        .max_frame_size(limits.message_bytes)
        .on_upgrade(move |socket| async move {
            let call = state.api.in_language(language_of(&query.unwrap_or_default()));
            Connection { socket, limits, call }.run(state.rooms.get(&code), identity).await;
        })
}
