//! The level editor's routes.

use std::time::{Duration, Instant};

use axum::Json;
use axum::body::Bytes;
use axum::extract::Query;
use axum::response::Response;
use baldosa_api::wire::{Draft, SurveyRequest};
use baldosa_arcade::Level;
use baldosa_arcade::proof::{Proof, ProofProgress};
use baldosa_core::{Message, msg};
use rayon::ThreadPoolBuilder;
use serde::Deserialize;

use super::context::{Context, Cost};

#[derive(Deserialize)]
pub(super) struct FileQuery {
    name: String,
    game: String,
}

pub(super) async fn decode_file(
    context: Context,
    Query(file): Query<FileQuery>,
    bytes: Bytes,
) -> Response {
    context
        .respond(Cost::Heavy, move |call, _| call.decode_file(&file.game, &file.name, &bytes))
        .await
}

pub(super) async fn survey(context: Context, Json(request): Json<SurveyRequest>) -> Response {
    context.respond(Cost::Heavy, move |call, _| call.survey(request)).await
}

/// A proof has a permit of its own, so that the editor's other requests do not wait for it.
pub(super) async fn prove(context: Context, Json(draft): Json<Draft>) -> Response {
    let response = context.respond(Cost::Light, move |call, state| {
        let _permit = state.proofs.try_acquire().map_err(|_| msg!("web-proof-busy"))?;
        call.prove(&draft, |level| prove_within(level, state.limits.proof_time))
    });
    response.await
}

struct Deadline(Instant);

impl ProofProgress for Deadline {
    fn keep_going(&self) -> bool {
        Instant::now() < self.0
    }
}

/// It leaves one core to the rooms.
fn prove_within(level: &Level, time: Duration) -> Result<(Proof, Option<Message>), Message> {
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    let pool = ThreadPoolBuilder::new().num_threads((cores - 1).max(1)).build();
    let deadline = Deadline(Instant::now() + time);
    let proof =
        pool.map_err(|error| error.to_string())?.install(|| baldosa_host::prove(level, &deadline));
    Ok((proof, (!deadline.keep_going()).then(|| msg!("web-proof-late", seconds = time.as_secs()))))
}
