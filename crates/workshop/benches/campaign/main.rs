//! Plays the campaign with the built-in bots, prints a table for each level, and judges the
//! whole by its targets. Level numbers as arguments narrow it to those levels.

#[path = "../common/mod.rs"]
mod common;
mod games;
mod targets;

use std::collections::HashSet;
use std::process::ExitCode;
use std::sync::Arc;

use baldosa_core::{Diagnostics, Game, LevelText};
use baldosa_workshop::{Level, Workshop};
use common::mean_decision_time;
use games::{Games, SEEDS};

const LINEUPS: [&[&str]; 10] = [
    &["crew"; 2],
    &["crew"; 3],
    &["crew"; 4],
    &["novice"; 2],
    &["crew", "novice"],
    &["novice", "mate"],
    &["crew", "mate"],
    &["idle"; 2],
    &["idle", "mate"],
    &["idle", "crew"],
];
const CREWS: std::ops::Range<usize> = 0..3;
/// A hazard matters if it changes `crew`'s time by this share, and by more than chance.
const LEAST_EFFECT: f64 = 0.05;

struct Report {
    /// For each of the line-ups.
    games: [Games; LINEUPS.len()],
    /// The time limit in seconds, if the level scores time.
    limit: Option<f64>,
    /// Whether the level's new hazards matter, if it has any.
    matters: Option<bool>,
}

impl Report {
    fn of(&self, bots: [&str; 2]) -> &Games {
        &self.games[LINEUPS.iter().position(|lineup| *lineup == bots).expect("a played line-up")]
    }
}

fn main() -> ExitCode {
    let chosen = Vec::from_iter(std::env::args().filter(|word| word.parse::<u8>().is_ok()));
    let (mut met, mut reports) = (HashSet::new(), Vec::new());
    for built_in in Workshop::ABOUT.levels {
        let LevelText::Fixed(text) = built_in.text else { continue };
        let level = read(text);
        let new = Vec::from_iter(level.hazards().filter(|&hazard| met.insert(hazard)));
        if chosen.is_empty() || chosen.iter().any(|name| name == built_in.name) {
            println!("\n### Level {}\n", built_in.name);
            reports.push(report(&level, &new));
        }
    }
    println!("\n### Targets\n\n| Target | Measured | Met |\n|---|--:|---|");
    let verdicts = targets::judge(&reports);
    for (target, measured, is_met) in &verdicts {
        println!("| {target} | {measured} | {} |", if *is_met { "yes" } else { "NO" });
    }
    ExitCode::from(u8::from(verdicts.iter().any(|&(.., is_met)| !is_met)))
}

fn read(text: &str) -> Arc<Level> {
    let mut found = Diagnostics::default();
    Arc::new(Workshop::read(text, &mut found).unwrap_or_else(|| panic!("{found:?}")))
}

fn report(level: &Arc<Level>, new_hazards: &[&str]) -> Report {
    println!(
        "| Crew | Wins of {SEEDS} | Seconds | Score | Games with 0/1/2/3 stars | µs a decision |"
    );
    println!("|---|--:|--:|--:|--:|--:|");
    let games = LINEUPS.map(|bots| Games::play(level, bots));
    for (bots, games) in LINEUPS.iter().zip(&games) {
        let with = |stars| games.0.iter().filter(|game| game.stars == stars).count().to_string();
        println!(
            "| {} | {} | {:.1} | {:.0} | {} | {:.0} |",
            bots.join(", "),
            games.0.iter().filter(|game| game.won).count(),
            games.seconds(),
            games.mean(|game| game.score as f64),
            [0, 1, 2, 3].map(with).join("/"),
            mean_decision_time(games.0.iter()).as_secs_f64() * 1e6,
        );
    }
    let matters = |hazard: &&str| {
        let simplified = read(&level.without(hazard));
        let without =
            Vec::from_iter(LINEUPS[CREWS].iter().map(|bots| Games::play(&simplified, bots)));
        let (delay, margin) = games::delay(&games[CREWS], &without);
        let share = delay * CREWS.len() as f64 / without.iter().map(Games::seconds).sum::<f64>();
        println!(
            "\nWith {hazard}, crew takes {delay:+.1} ± {margin:.1} seconds: {:+.0}%.",
            100.0 * share
        );
        delay.abs() > margin && share.abs() >= LEAST_EFFECT
    };
    let matters = new_hazards.iter().map(matters).reduce(|all, next| all && next);
    let game = Workshop::new(level.clone(), &Workshop::ABOUT.default_settings(), 2);
    let start = game.stats(&game.start(0));
    let limit = start["lines"].get("time").and(start["sheet"]["seconds_left"].as_f64());
    Report { games, limit, matters }
}
