//! What a page can ask for. No route takes a path: levels and replays are picked from lists, or
//! sent whole.

mod assets;
mod catalog;
mod editor;
mod records;
mod rooms;

use std::sync::Arc;

use axum::extract::{DefaultBodyLimit, FromRequestParts, Query};
use axum::http::StatusCode;
use axum::http::request::Parts;
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use axum::{Json, Router, middleware};
use baldosa_arcade::{Cabinet, Stage};
use baldosa_core::{Language, Message, Translator, msg};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::guard::guard;
use crate::server::Shared;
pub(crate) use records::Gist;

pub(crate) fn router(shared: &Arc<Shared>) -> Router {
    let (base, limits) = (&shared.address.base, shared.limits);
    // A draft comes as JSON, in which a byte may take six, and with the cells of a stroke.
    let draft = DefaultBodyLimit::max(8 * limits.draft_bytes);
    let routes = [
        ("", get(assets::index)),
        ("{*file}", get(assets::file)),
        ("api/arcade", get(catalog::arcade)),
        ("api/art/{game}", get(catalog::art)),
        ("api/editor/file", post(editor::read_file).layer(draft)),
        ("api/editor/proof", post(editor::prove).layer(draft)),
        ("api/editor/survey", post(editor::survey).layer(draft)),
        ("api/levels/{game}/{level}", get(catalog::level)),
        ("api/progress/{game}", get(records::progress)),
        ("api/rankings", get(records::rankings)),
        ("api/replays", get(records::replays)),
        ("api/rooms", get(rooms::list).post(rooms::open_game)),
        ("api/rooms/draft", post(editor::open_room).layer(draft)),
        ("api/rooms/saved", post(rooms::open_saved)),
        (
            "api/rooms/file",
            post(rooms::open_file).layer(DefaultBodyLimit::max(limits.replay_bytes)),
        ),
        ("api/rooms/{code}/qr", get(rooms::qr)),
        ("api/rooms/{code}/socket", get(rooms::socket)),
    ];
    (routes.into_iter())
        .fold(Router::new(), |router, (path, route)| router.route(&format!("{base}{path}"), route))
        .layer(DefaultBodyLimit::max(limits.message_bytes))
        .layer(middleware::from_fn_with_state(shared.clone(), guard))
        .with_state(shared.clone())
}

/// The server, and the language in which a request wants its answer.
struct Call {
    shared: Arc<Shared>,
    language: Language,
}

impl FromRequestParts<Arc<Shared>> for Call {
    type Rejection = std::convert::Infallible;

    async fn from_request_parts(
        parts: &mut Parts,
        shared: &Arc<Shared>,
    ) -> Result<Self, Self::Rejection> {
        #[derive(Deserialize)]
        struct Choice {
            lang: String,
        }
        let choice = Query::<Choice>::try_from_uri(&parts.uri).ok();
        let language = choice.and_then(|choice| Language::of_locale(&choice.lang));
        Ok(Self { shared: shared.clone(), language: language.unwrap_or(Language::English) })
    }
}

impl Call {
    fn translator(&self) -> &Translator {
        &self.shared.translators[self.language as usize]
    }

    fn translate(&self, message: &Message) -> String {
        self.translator().translate(message)
    }

    fn stages(&self, game: &str) -> Result<&[Stage], Message> {
        let id = Cabinet::named(game).map_err(|error| error.message())?.about.id;
        let own = self.shared.stages.iter().find(|stages| stages[0].game.about.id == id);
        Ok(own.expect("every game's levels are loaded"))
    }

    /// An answer that may be heavy work, as reading a replay or making a level is. Those take turns.
    async fn answer_in_turn(
        self,
        work: impl FnOnce(&Self) -> Result<Value, Message> + Send + 'static,
    ) -> Response {
        let turn = self.shared.turns.clone().acquire_owned().await;
        self.answer(move |call| {
            let _turn = turn;
            work(call)
        })
        .await
    }

    /// An answer that needs a level: at once if it is built in.
    async fn answer_about(
        self,
        level: &str,
        work: impl FnOnce(&Self) -> Result<Value, Message> + Send + 'static,
    ) -> Response {
        let is_built_in = self.shared.stages.iter().flatten().any(|stage| stage.name == level);
        if is_built_in { self.answer(work).await } else { self.answer_in_turn(work).await }
    }

    /// Works out an answer away from the threads that carry the rooms' frames.
    async fn answer(
        self,
        work: impl FnOnce(&Self) -> Result<Value, Message> + Send + 'static,
    ) -> Response {
        let answer = tokio::task::spawn_blocking(move || match work(&self) {
            Ok(json) => Json(json).into_response(),
            Err(why) => {
                (StatusCode::UNPROCESSABLE_ENTITY, Json(json!({ "error": self.translate(&why) })))
                    .into_response()
            }
        });
        answer.await.unwrap_or_else(|_| StatusCode::INTERNAL_SERVER_ERROR.into_response())
    }
}

/// The levels that come with the one of this name, and its place among them.
fn series(built_in: &[Stage], name: &str) -> Result<(Vec<Stage>, usize), Message> {
    match built_in.iter().position(|stage| stage.name == name) {
        Some(place) => Ok((built_in.to_vec(), place)),
        None => Stage::named(built_in[0].game, name)
            .map(|generated| (vec![generated], 0))
            .ok_or_else(|| msg!("web-no-level", name = Message::excerpt(name))),
    }
}
