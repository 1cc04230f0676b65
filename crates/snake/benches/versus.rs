//! Plays each of Snake Versus's bots against the one before it: `cargo xtask versus`.

use std::process::ExitCode;
use std::time::Instant;

use baldosa_core::generator::{Rollout, read_without_warnings};
use baldosa_core::{Game, LevelText, Rng, Stream};
use baldosa_snake::versus::Versus;

/// The bots were tuned on seeds below these.
const SEEDS: std::ops::Range<u64> = 1_000_000..1_000_100;
/// In percent of the decided games.
const TARGET: usize = 70;

fn main() -> ExitCode {
    let mut passed = true;
    println!("| Arena | Bot | Against | Won | Drawn | Lost | Of decided | µs a turn |");
    println!("|---|---|---|--:|--:|--:|--:|--:|");
    for level in Versus::ABOUT.levels {
        let LevelText::Fixed(text) = level.text else { continue };
        let rollout = Rollout::<Versus>::new(read_without_warnings::<Versus>(text).unwrap(), "", 2);
        for &[weaker, stronger] in Versus::ABOUT.bots.array_windows() {
            let (mut counts, mut turns, began) = ([0; 3], 0, Instant::now());
            for (seed, seat) in SEEDS.flat_map(|seed| [(seed, 0), (seed, 1)]) {
                let bot = |index| {
                    let name = if index == seat { stronger } else { weaker };
                    Versus::bot(name, Rng::new(seed, Stream::Seat(index))).unwrap()
                };
                let end =
                    rollout.play(vec![bot(0), bot(1)], seed, std::iter::repeat_with(|| turns += 1));
                let winner = rollout.game.stats(&end)["winner"].as_u64();
                counts[winner.map_or(1, |winner| if winner as usize == seat { 0 } else { 2 })] += 1;
            }
            let ([won, drawn, lost], time) = (counts, began.elapsed().as_micros() / turns);
            let (name, share) = (level.name, 100 * won / (won + lost));
            println!(
                "| {name} | {stronger} | {weaker} | {won} | {drawn} | {lost} | {share}% | {time} |"
            );
            passed &= share >= TARGET;
        }
    }
    if passed { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
