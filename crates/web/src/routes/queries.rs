//! The routes that only read: the catalog, art, sounds, levels and saved records.

use std::collections::BTreeMap;

use axum::extract::{Path, Query};
use axum::response::Response;
use serde::Deserialize;

use super::context::{Context, Cost};

#[derive(Deserialize)]
pub(super) struct SeedQuery {
    seed: Option<u64>,
}

#[derive(Deserialize)]
pub(super) struct ListQuery {
    #[serde(default)]
    from: usize,
}

pub(super) async fn catalog(context: Context) -> Response {
    context
        .respond(Cost::Light, |call, state| {
            Ok(call.catalog(state.address.lan_links().into_iter().next()))
        })
        .await
}

pub(super) async fn art(context: Context, Path(game): Path<String>) -> Response {
    context.respond(Cost::Light, move |call, _| call.art(&game)).await
}

pub(super) async fn sounds(context: Context, Path(game): Path<String>) -> Response {
    context.respond(Cost::Light, move |call, _| call.sounds(&game)).await
}

pub(super) async fn daily(context: Context, Path(game): Path<String>) -> Response {
    context.respond(Cost::Light, move |call, _| call.daily(&game)).await
}

pub(super) async fn preview(
    context: Context,
    Path((game, level)): Path<(String, String)>,
    Query(query): Query<SeedQuery>,
    Query(choices): Query<BTreeMap<String, String>>,
) -> Response {
    let cost = context.cost_of_level(&level);
    context.respond(cost, move |call, _| call.preview(&game, &level, query.seed, choices)).await
}

pub(super) async fn progress(context: Context, Path(game): Path<String>) -> Response {
    context.respond(Cost::Light, move |call, _| call.progress(&game)).await
}

pub(super) async fn trophies(context: Context, Path(game): Path<String>) -> Response {
    context.respond(Cost::Light, move |call, _| call.trophies(&game)).await
}

pub(super) async fn rankings(context: Context, Query(query): Query<ListQuery>) -> Response {
    context.respond(Cost::Light, move |call, _| call.rankings(query.from)).await
}

pub(super) async fn replays(context: Context, Query(query): Query<ListQuery>) -> Response {
    context.respond(Cost::Heavy, move |call, _| call.replays(query.from)).await
}
