//! The routes. Each one parses a request and passes it to the API.

mod assets;
mod context;
mod editor;
mod queries;
mod rooms;

use std::sync::Arc;

use axum::extract::DefaultBodyLimit;
use axum::routing::{get, post};
use axum::{Router, middleware};

use crate::guard::guard;
use crate::state::ServerState;

pub(crate) fn router(state: &Arc<ServerState>) -> Router {
    let (base, limits) = (&state.address.base, state.api.limits);
    // JSON can take six bytes to escape one, and an edit adds the cells that it paints.
    let draft = DefaultBodyLimit::max(8 * limits.draft_bytes);
    let routes = [
        ("", get(assets::index)),
        ("{*file}", get(assets::file)),
        ("api/arcade", get(queries::catalog)),
        ("api/art/{game}", get(queries::art)),
        ("api/daily/{game}", get(queries::daily)),
        ("api/editor/file", post(editor::decode_file).layer(draft)),
        ("api/editor/proof", post(editor::prove).layer(draft)),
        ("api/editor/survey", post(editor::survey).layer(draft)),
        ("api/levels/{game}/{level}", get(queries::preview)),
        ("api/progress/{game}", get(queries::progress)),
        ("api/rankings", get(queries::rankings)),
        ("api/replays", get(queries::replays)),
        ("api/rooms", get(rooms::list).post(rooms::open_game)),
        ("api/rooms/draft", post(rooms::open_draft).layer(draft)),
        ("api/rooms/saved", post(rooms::open_saved)),
        (
            "api/rooms/file",
            post(rooms::open_file).layer(DefaultBodyLimit::max(limits.replay_bytes)),
        ),
        ("api/rooms/{code}/qr", get(rooms::qr)),
        ("api/rooms/{code}/socket", get(rooms::socket)),
        ("api/sounds/{game}", get(queries::sounds)),
        ("api/trophies/{game}", get(queries::trophies)),
    ];
    (routes.into_iter())
        .fold(Router::new(), |router, (path, route)| router.route(&format!("{base}{path}"), route))
        .layer(DefaultBodyLimit::max(state.limits.message_bytes))
        .layer(middleware::from_fn_with_state(state.clone(), guard))
        .with_state(state.clone())
}
