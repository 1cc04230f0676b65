//! Runs a request's work off the async threads, and turns its result into a response.

use std::convert::Infallible;
use std::sync::Arc;

use axum::Json;
use axum::extract::{FromRequestParts, Query};
use axum::http::StatusCode;
use axum::http::request::Parts;
use axum::response::{IntoResponse, Response};
use baldosa_api::{Call, wire};
use baldosa_core::{Language, Message};
use serde::{Deserialize, Serialize};

use crate::state::ServerState;

/// The server's state, and the language that a request asks for.
pub(super) struct Context {
    pub(super) state: Arc<ServerState>,
    language: Language,
}

#[derive(Clone, Copy)]
pub(super) enum Cost {
    Light,
    /// Such as playing a replay through, or generating a level.
    Heavy,
}

impl FromRequestParts<Arc<ServerState>> for Context {
    type Rejection = Infallible;

    async fn from_request_parts(
        parts: &mut Parts,
        state: &Arc<ServerState>,
    ) -> Result<Self, Infallible> {
        #[derive(Deserialize)]
        struct LanguageQuery {
            lang: String,
        }
        let query = Query::<LanguageQuery>::try_from_uri(&parts.uri).ok();
        let language = query.and_then(|query| Language::of_locale(&query.lang));
        Ok(Self { state: state.clone(), language: language.unwrap_or(Language::English) })
    }
}

impl Context {
    pub(super) fn call(&self) -> Call<'_> {
        self.state.api.in_language(self.language)
    }

    pub(super) fn cost_of_level(&self, level: &str) -> Cost {
        if self.state.api.is_built_in(level) { Cost::Light } else { Cost::Heavy }
    }

    pub(super) async fn respond<T: Serialize>(
        self,
        cost: Cost,
        work: impl FnOnce(Call<'_>, &ServerState) -> Result<T, Message> + Send + 'static,
    ) -> Response {
        let permit = match cost {
            Cost::Light => None,
            Cost::Heavy => self.state.heavy_work.clone().acquire_owned().await.ok(),
        };
        let response = tokio::task::spawn_blocking(move || {
            let _permit = permit;
            match work(self.call(), &self.state) {
                Ok(answer) => Json(answer).into_response(),
                Err(error) => {
                    let failure = wire::Failure { error: self.call().translate(&error) };
                    (StatusCode::UNPROCESSABLE_ENTITY, Json(failure)).into_response()
                }
            }
        });
        response.await.unwrap_or_else(|_| StatusCode::INTERNAL_SERVER_ERROR.into_response())
    }
}
