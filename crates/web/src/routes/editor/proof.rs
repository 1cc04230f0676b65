//! `check --prove` for a draft: one at a time, for a limited time, with a core left to the rooms.

use std::time::Instant;

use axum::Json;
use axum::response::Response;
use baldosa_arcade::{Proof, Witness};
use baldosa_core::editor::Edit;
use baldosa_core::msg;
use rayon::ThreadPoolBuilder;
use serde_json::{Value, json};

use super::{Call, Draft};

struct Deadline(Instant);

impl Witness for Deadline {
    fn is_patient(&self) -> bool {
        Instant::now() < self.0
    }
}

pub(in crate::routes) async fn prove(call: Call, Json(draft): Json<Draft>) -> Response {
    call.answer(move |call| {
        let _turn = call.shared.proofs.try_acquire().map_err(|_| msg!("web-proof-busy"))?;
        let (level, time) = (call.admit(&draft)?.level()?, call.shared.limits.proof_time);
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        let pool = ThreadPoolBuilder::new().num_threads((cores - 1).max(1)).build();
        let deadline = Deadline(Instant::now() + time);
        let proof =
            pool.map_err(|error| error.to_string())?.install(|| Proof::of(&level, &deadline));

        let late =
            (!deadline.is_patient()).then(|| msg!("web-proof-late", seconds = time.as_secs()));
        let lines = proof.faults().map(|fault| fault.message).chain(proof.figures()).chain(late);
        let lost = proof.trials.iter().find_map(|trial| {
            Some(json!({ "seats": trial.players, "seed": trial.lost_seeds.first()? }))
        });
        let tune = |tuning| (level.game.about.editor.edit)(&level.text, &Edit::Tune(tuning)).ok();
        Ok(json!({
            "holds": proof.holds(),
            "lines": Value::from_iter(lines.map(|line| call.translate(&line))),
            "lost": lost,
            "tuned": proof.tuning.clone().and_then(tune).filter(|text| **text != *level.text),
        }))
    })
    .await
}
