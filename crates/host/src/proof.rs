//! Plays the games of a proof on the current pool of threads.

use baldosa_arcade::Level;
use baldosa_arcade::proof::{self, Proof, ProofProgress, Trial};
use baldosa_core::generator::PROOF_SEEDS;
use rayon::prelude::*;

/// Proves a level, and suggests a time limit and star scores if its game has them.
pub fn prove(level: &Level, progress: &impl ProofProgress) -> Proof {
    let tune = || level.tuning(&|| progress.keep_going());
    let (proof, tuning) = rayon::join(|| prove_untuned(level, progress), tune);
    Proof { tuning, ..proof }
}

pub fn prove_untuned(level: &Level, progress: &impl ProofProgress) -> Proof {
    let trial = |config| {
        let play = |seed| proof::play(&config, seed, progress);
        Trial::of(&config, (0..PROOF_SEEDS).into_par_iter().filter_map(play).collect())
    };
    let trials = Proof::configs(level).map(trial).collect();
    Proof { bot: level.game.about.default_bot, trials, tuning: None }
}
