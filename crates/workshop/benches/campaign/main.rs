//! Plays the campaign with the built-in bots, prints a table for each level, and judges the
//! whole by its targets. Level numbers as arguments narrow it to those levels.

#[path = "../common/mod.rs"]
mod common;
mod games;

use std::collections::HashSet;
use std::process::ExitCode;
use std::sync::Arc;

use baldosa_core::{Diagnostics, Game, LevelText};
use baldosa_workshop::{Level, Workshop};
use common::mean_decision_time;
use games::{Games, SEEDS};

const LINEUPS: [&[&str]; 6] =
    [&["crew"; 2], &["crew"; 3], &["crew"; 4], &["novice"; 2], &["crew", "novice"], &["idle"; 2]];
const CREWS: std::ops::Range<usize> = 0..3;
const NOVICES: usize = 3;
const MIXED: usize = 4;
const IDLE: usize = 5;
/// A hazard matters if it changes `crew`'s time by this share, and by more than chance.
const LEAST_EFFECT: f64 = 0.05;

struct Report {
    /// For each of the line-ups.
    games: [Games; 6],
    /// Whether the level's new hazards matter, if it has any.
    matters: Option<bool>,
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
    let verdicts = targets(&reports);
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
    Report { games, matters }
}

/// Each target, what was measured, and whether that meets it.
fn targets(reports: &[Report]) -> Vec<(String, String, bool)> {
    let mut verdicts = Vec::new();
    let rates = |lineup: usize| reports.iter().map(move |report| report.games[lineup].win_rate());
    let overall = |lineup| rates(lineup).sum::<f64>() / reports.len() as f64;
    let worst = |lineup| rates(lineup).fold(1.0, f64::min);
    let floors = CREWS.map(|lineup| (lineup, 0.98, 0.9));
    let novices = [(NOVICES, 0.8, 0.6), (MIXED, overall(NOVICES), worst(NOVICES))];
    for (lineup, of_all, of_each) in floors.chain(novices) {
        let percents = |all: f64, each: f64| format!("{:.1}%, {:.0}%", 100.0 * all, 100.0 * each);
        verdicts.push((
            format!(
                "Wins of {}, overall and on the worst level: {}",
                LINEUPS[lineup].join(", "),
                percents(of_all, of_each)
            ),
            percents(overall(lineup), worst(lineup)),
            overall(lineup) >= of_all && worst(lineup) >= of_each,
        ));
    }

    let all = |lineups: std::ops::Range<usize>| {
        reports
            .iter()
            .flat_map(move |report| &report.games[lineups.clone()])
            .flat_map(|games| &games.0)
    };
    let best = all(IDLE..IDLE + 1).map(|game| game.score).max().unwrap_or(0);
    verdicts.push(("Best score of an idle crew: 0".into(), best.to_string(), best == 0));

    let judged = Vec::from_iter(reports.iter().filter_map(|report| report.matters));
    let significant = judged.iter().filter(|&&matters| matters).count();
    let measured = format!("{significant} of {}", judged.len());
    verdicts.push((
        "Levels whose new hazards matter: all".into(),
        measured,
        significant == judged.len(),
    ));

    let faster = reports.iter().filter(|r| r.games[2].seconds() < r.games[0].seconds()).count();
    let measured = format!("{faster} of {}", reports.len());
    verdicts.push((
        "Levels where four beat two: all but 3".into(),
        measured,
        faster + 3 >= reports.len(),
    ));

    let longest = all(CREWS).map(|game| game.longest).max().unwrap_or_default();
    for (what, time, limit) in
        [("Mean", mean_decision_time(all(CREWS)), 0.2), ("Longest", longest, 125.0)]
    {
        let millis = time.as_secs_f64() * 1e3;
        verdicts.push((
            format!("{what} decision of crew: {limit} ms"),
            format!("{millis:.3} ms"),
            millis < limit,
        ));
    }
    verdicts
}
