//! Measures how often two `crew`s win on random mixes of hazards, and on the levels that the tests
//! keep because they once defeated or slowed it.
//!
//! `cargo xtask mixes [FIRST_SEED COUNT] [--losses]`; the flag prints the levels that were lost.

#[path = "../common/mod.rs"]
#[expect(dead_code, reason = "scores, stars and shares are only for the campaign's report")]
mod common;
mod levels;

use std::fs;
use std::ops::Range;
use std::path::Path;
use std::sync::Arc;

use baldosa_core::{Diagnostics, Game};
use baldosa_workshop::{Level, Workshop};
use common::{GameResult, mean_decision_time};
use rayon::prelude::*;

/// These seeds are held out for the report. Tune the bot only on lower ones.
const HELD_OUT: Range<u64> = 1_000_000..1_000_500;
const SEEDS_FOR_A_FILE: u64 = 10;

fn main() {
    let seeds = match Vec::from_iter(std::env::args().flat_map(|word| word.parse::<u64>()))[..] {
        [first, count] => first..first + count,
        _ => HELD_OUT,
    };
    println!("| Levels | Games | Won, % | Seconds to win | µs a decision | Longest, ms |");
    println!("|---|--:|--:|--:|--:|--:|");
    report_files();

    let mixes = Vec::from_iter(seeds.clone().map(|seed| (seed, levels::draw(seed))));
    let games: Vec<_> = mixes.par_iter().map(|(seed, mix)| play(&mix.level, *seed)).collect();
    let results = || mixes.iter().zip(&games);
    for piece in levels::PIECES {
        let games = results().filter(|((_, mix), _)| mix.piece == piece).map(|(_, game)| game);
        print_row(&format!("Mixes with {piece} pieces"), games);
    }
    print_row(&format!("All mixes, seeds {}–{}", seeds.start, seeds.end - 1), games.iter());
    if std::env::args().any(|word| word == "--losses") {
        for ((seed, mix), _) in results().filter(|(_, game)| !game.won) {
            println!("\n# Seed {seed}\n{}", mix.level);
        }
    }
}

fn report_files() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/faults");
    let read = |file: &str| fs::read_to_string(folder.join(file)).unwrap();
    for line in read("expected.tsv").lines() {
        let [file, "wins" | "fast", _] = Vec::from_iter(line.split('\t'))[..] else { continue };
        let level = Arc::new(Workshop::read(&read(file), &mut Diagnostics::default()).unwrap());
        let games: Vec<_> =
            (0..SEEDS_FOR_A_FILE).into_par_iter().map(|seed| play(&level, seed)).collect();
        print_row(&format!("`{file}`"), games.iter());
    }
}

fn play(level: &Arc<Level>, seed: u64) -> GameResult {
    let game = Workshop::new(Arc::clone(level), &Workshop::ABOUT.default_settings(), 2);
    common::play(&game, &["crew"; 2], seed)
}

fn print_row<'a>(name: &str, games: impl Iterator<Item = &'a GameResult> + Clone) {
    let count = games.clone().count();
    if count == 0 {
        return;
    }
    let wins = Vec::from_iter(games.clone().filter(|game| game.won).map(|game| game.seconds));
    let seconds = match wins.len() {
        0 => String::new(),
        won => format!("{:.0}", wins.iter().sum::<f64>() / won as f64),
    };
    println!(
        "| {name} | {count} | {:.1} | {seconds} | {:.0} | {:.0} |",
        100.0 * wins.len() as f64 / count as f64,
        mean_decision_time(games.clone()).as_secs_f64() * 1e6,
        games.map(|game| game.longest).max().unwrap_or_default().as_secs_f64() * 1e3,
    );
}
