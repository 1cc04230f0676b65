//! Measures steps per second without Python, for profiling:
//! `cargo bench -p baldosa-gym --profile training -- [WORD]`.

use std::time::{Duration, Instant};

use baldosa_arcade::{GameEntry, LevelSource, Options};
use baldosa_core::{Rng, Stream};
use baldosa_gym::{EnvConfig, Outputs};

const ENVS: usize = 1024;
const WORKLOADS: [(&str, &str, Option<i16>); 5] = [
    ("snake", "nivel1", Some(5)),
    ("snake", "nivel1", None),
    ("vacuum", "classic", None),
    ("workshop", "5", Some(4)),
    ("workshop", "27", Some(4)),
];

fn main() {
    let word = std::env::args().skip(1).find(|word| !word.starts_with('-')).unwrap_or_default();
    for (game, level, radius) in WORKLOADS {
        let name = format!("{game} {level} {radius:?}");
        if name.contains(&word) {
            println!("{name}: {:.1} ns a step", measure(game, level, radius));
        }
    }
}

/// Returns the best of many short rounds, because that is least affected by a busy machine.
fn measure(game: &str, level: &str, radius: Option<i16>) -> f64 {
    let source = LevelSource::named(GameEntry::named(game).unwrap(), level).unwrap();
    let level = source.configure(&Options::default()).unwrap();
    let learners = level.seats.len();
    let mut envs = baldosa_gym::open(EnvConfig {
        learners,
        radius,
        envs: ENVS,
        ..EnvConfig::new(vec![level])
    });
    let (mut rng, count) = (Rng::new(0, Stream::World), envs.actions().len() as u32);
    let actions = Vec::from_iter((0..1021 * ENVS * learners).map(|_| rng.below(count) as u8));
    let observations = &mut vec![0; ENVS * learners * envs.shape().iter().product::<usize>()];
    let (mut rewards, mut scores, mut flags) = ([0.0; ENVS], [0; ENVS], [[false; ENVS]; 3]);
    envs.reset(&Vec::from_iter(0..ENVS as u64), observations, &|| true);
    let (began, mut batches) = (Instant::now(), actions.chunks(ENVS * learners).cycle());
    let mut round = || {
        let began = Instant::now();
        for actions in batches.by_ref().take(16) {
            let ([terminated, truncated, won], rewards, scores) =
                (&mut flags, &mut rewards, &mut scores);
            let outputs = Outputs {
                observations,
                rewards,
                terminated,
                truncated,
                scores,
                won,
                shaping: &mut [],
            };
            envs.step(actions, outputs, &|| true);
        }
        began.elapsed().as_nanos() as f64 / (16 * ENVS) as f64
    };
    // Warm up first: the early rounds are not typical, because every episode has just begun.
    (0..100).for_each(|_| _ = round());
    let rounds =
        std::iter::repeat_with(round).take_while(|_| began.elapsed() < Duration::from_secs(4));
    rounds.fold(f64::INFINITY, f64::min)
}
