//! The routes: the page's files, the API's requests, each room's socket and QR code, and the socket
//! of a student's checks.

mod api;
mod assets;
mod checks;
mod rooms;

use std::sync::Arc;

use axum::routing::get;
use axum::{Router, middleware};

use crate::guard::guard;
use crate::state::ServerState;

pub(crate) fn router(state: &Arc<ServerState>) -> Router {
    let base = &state.address.base;
    let routes = [
        ("", get(assets::index)),
        ("{*file}", get(assets::file)),
        ("api/{*path}", get(api::answer).post(api::answer)),
        ("api/checks/socket", get(checks::socket)),
        ("api/rooms/{code}/qr", get(rooms::qr)),
        ("api/rooms/{code}/socket", get(rooms::socket)),
    ];
    (routes.into_iter())
        .fold(Router::new(), |router, (path, route)| router.route(&format!("{base}{path}"), route))
        .layer(middleware::from_fn_with_state(state.clone(), guard))
        .with_state(state.clone())
}
