//! The socket that carries a student's answers to the grader. There is one for each tick, and a new
//! connection for each would take several times as long.

use std::sync::Arc;

use axum::extract::ws::{Message as Packet, WebSocket};
use axum::extract::{RawQuery, State, WebSocketUpgrade};
use axum::http::StatusCode;
use axum::response::Response;
use baldosa_api::{CHECK_ANSWER, Request};
use serde_json::json;
use tokio::time::timeout;

use crate::state::ServerState;

pub(super) async fn socket(
    State(state): State<Arc<ServerState>>,
    RawQuery(query): RawQuery,
    upgrade: WebSocketUpgrade,
) -> Result<Response, StatusCode> {
    let permit = state
        .check_sockets
        .clone()
        .try_acquire_owned()
        .map_err(|_| StatusCode::SERVICE_UNAVAILABLE)?;
    let limit = state.api.body_limit(CHECK_ANSWER, &*state);
    Ok(upgrade.max_message_size(limit).max_frame_size(limit).on_upgrade(
        move |mut socket| async move {
            let query = query.unwrap_or_default();
            while timeout(state.limits.request_time, answer_one(&mut socket, &state, &query)).await
                == Ok(Some(()))
            {}
            drop(permit);
        },
    ))
}

/// Each packet is the body of one request, and is answered with its status and JSON.
async fn answer_one(socket: &mut WebSocket, state: &Arc<ServerState>, query: &str) -> Option<()> {
    let Packet::Text(body) = socket.recv().await?.ok()? else { return None };
    let request = Request {
        path: CHECK_ANSWER.to_owned(),
        query: query.to_owned(),
        body: Some(body.as_bytes().to_vec()),
    };
    let state = state.clone();
    let response =
        tokio::task::spawn_blocking(move || state.api.answer(&request, &*state)).await.ok()?;
    socket
        .send(Packet::text(json!({ "status": response.status, "json": response.json }).to_string()))
        .await
        .ok()
}
