//! Passes an HTTP request to the API, off the async threads.

use std::sync::Arc;

use axum::body::to_bytes;
use axum::extract::{Request, State};
use axum::http::{Method, StatusCode, header};
use axum::response::{IntoResponse, Response};

use crate::state::ServerState;

pub(super) async fn answer(
    State(state): State<Arc<ServerState>>,
    request: Request,
) -> Result<Response, StatusCode> {
    let (head, body) = request.into_parts();
    let path = head.uri.path()[state.address.base.len() + "api/".len()..].to_owned();
    let limit = state.api.body_limit(&path, &*state);
    let body = to_bytes(body, limit).await.map_err(|_| StatusCode::PAYLOAD_TOO_LARGE)?;
    let request = baldosa_api::Request {
        path,
        query: head.uri.query().unwrap_or_default().to_owned(),
        body: (head.method == Method::POST).then(|| body.into()),
    };
    let permit = match state.api.is_heavy(&request) {
        true => state.heavy_work.clone().acquire_owned().await.ok(),
        false => None,
    };
    let work = tokio::task::spawn_blocking(move || {
        let _permit = permit;
        state.api.answer(&request, &*state)
    });
    let response = work.await.map_err(|_| StatusCode::INTERNAL_SERVER_ERROR)?;
    let status = StatusCode::from_u16(response.status).expect("the API's statuses are HTTP's");
    Ok((status, [(header::CONTENT_TYPE, "application/json")], response.json).into_response())
}
