//! Checks the generators on 200 levels of each game (or of those named), 40 per difficulty.
//!
//! All must be distinct, proved, and made in under a second, and a weak bot must do worse on each
//! difficulty than on the one before. It then times 200 unproved levels per difficulty, and counts
//! those that the default bot does not win.

use std::collections::BTreeSet;
use std::process::ExitCode;
use std::time::{Duration, Instant};

use baldosa_arcade::{CATALOG, GameEntry, Level, LevelPool, LevelSource, Match, Options};
use baldosa_core::generator::Difficulty;

const LEVELS_A_DIFFICULTY: u64 = 40;
const WEAK_GAMES: u64 = 5;
const UNPROVED_LEVELS: u32 = 200;
/// An unproved level counts as won if the default bot wins it from any of this many seeds.
const TRIES: u64 = 3;

/// Returns a game's weak bot and the metric that it is judged by. Higher is better.
fn weakling(game: GameEntry) -> (&'static str, &'static str, fn(&Match) -> f64) {
    fn stat(game: &Match, key: &str) -> f64 {
        game.result().stats[key].as_f64().unwrap()
    }
    match game.about.id {
        "snake" => ("greedy", "% won", |game| 100.0 * f64::from(game.result().outcome.won)),
        "vacuum" => ("random", "% of the dirt", |game| {
            100.0 * stat(game, "dirt_collected")
                / (stat(game, "dirt_start") + stat(game, "dirt_added"))
        }),
        "vacuum-puzzle" => {
            ("nearest", "moves to spare", |game| stat(game, "par") - stat(game, "moves"))
        }
        "snake-versus" => ("greedy", "ticks a game", |game| game.result().ticks as f64),
        _ => ("novice", "levels an hour", |game| {
            f64::from(game.result().outcome.won) * 3600.0 / game.elapsed().as_secs_f64()
        }),
    }
}

fn main() -> ExitCode {
    let names = Vec::from_iter(std::env::args().skip(1).filter(|word| !word.starts_with('-')));
    println!("| Game | Difficulty | Distinct | Proved | Mean ms | Most ms | Weak bot |");
    println!("|---|--:|--:|--:|--:|--:|---|");
    let games = CATALOG
        .iter()
        .filter(|game| names.is_empty() || names.iter().any(|name| name == game.about.id));
    let passed = games.clone().fold(true, |passed, &game| judge(game) & passed);
    println!("\n| Unproved | Difficulty | Distinct | Mean ms | Most ms | Not won |");
    println!("|---|--:|--:|--:|--:|--:|");
    let passed = games.fold(passed, |passed, &game| judge_unproved(game) & passed);
    if passed { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

/// Returns whether the mean time to make a level is within the target at every difficulty.
fn judge_unproved(game: GameEntry) -> bool {
    let target = Duration::from_millis(if game.about.id == "workshop" { 5 } else { 1 });
    Difficulty::ALL.into_iter().fold(true, |passed, difficulty| {
        let pool = LevelPool { game, difficulty, seed: 0, is_proved: false };
        let (mut times, mut texts) = (Vec::new(), BTreeSet::new());
        for index in 0..UNPROVED_LEVELS {
            let began = Instant::now();
            texts.insert(pool.text(index));
            times.push(began.elapsed());
        }
        let mean = times.iter().sum::<Duration>() / UNPROVED_LEVELS;
        let [mean_ms, most_ms] =
            [mean, *times.iter().max().unwrap()].map(|time| 1e3 * time.as_secs_f64());
        let lost = texts.iter().filter(|text| !is_won(game, text)).count();
        let (id, distinct) = (game.about.id, texts.len());
        println!("| {id} | {difficulty} | {distinct} | {mean_ms:.2} | {most_ms:.1} | {lost} |");
        passed && mean < target
    })
}

fn is_won(game: GameEntry, text: &str) -> bool {
    let source = LevelSource::from(Level::read(game, "unproved", text).unwrap());
    let config = source.configure(&Options::default()).unwrap();
    (0..TRIES).any(|seed| {
        let mut game = config.start(seed);
        game.finish(20_000);
        game.result().outcome.won
    })
}

fn judge(game: GameEntry) -> bool {
    let (bot, unit, measure) = weakling(game);
    let (mut texts, mut passed, mut easier) = (BTreeSet::new(), true, f64::INFINITY);
    for (source, difficulty) in LevelSource::generated(game).iter().zip(1..) {
        let source = source.configure(&Options::default()).unwrap();
        let (mut times, mut distinct, mut proved, mut sum) = (Vec::new(), 0, 0, 0.0);
        for seed in 0..LEVELS_A_DIFFICULTY {
            let began = Instant::now();
            let level = source.level(seed);
            times.push(began.elapsed());
            distinct += u64::from(texts.insert(level.text.clone()));
            proved += u64::from(is_proved(&level, seed));
            let weak = LevelSource::from(level)
                .configure(&Options { bots: vec![bot.into()], ..Options::default() })
                .unwrap();
            for seed in 0..WEAK_GAMES {
                let mut game = weak.start(seed).recorded();
                game.finish(20_000);
                sum += measure(&game);
            }
        }
        let (longest, result) =
            (*times.iter().max().unwrap(), sum / (LEVELS_A_DIFFICULTY * WEAK_GAMES) as f64);
        let mean = times.iter().sum::<Duration>() / LEVELS_A_DIFFICULTY as u32;
        println!(
            "| {} | {difficulty} | {distinct} | {proved} | {} | {} | `{bot}`: {result:.0} {unit} |",
            game.about.id,
            mean.as_millis(),
            longest.as_millis(),
        );
        // Between rivals, an arena has more walls but is no harder to win.
        passed &= [distinct, proved] == [LEVELS_A_DIFFICULTY; 2]
            && longest.as_secs() == 0
            && (result < easier || game.is_per_seat);
        easier = result;
    }
    passed
}

fn is_proved(level: &Level, seed: u64) -> bool {
    let proof = baldosa_host::prove_untuned(level, &());
    for trial in proof.trials.iter().filter(|trial| !trial.lost_seeds.is_empty()) {
        eprintln!(
            "{} of seed {seed}: {} players lose from {:?}",
            level.name, trial.players, trial.lost_seeds
        );
    }
    proof.holds()
}
