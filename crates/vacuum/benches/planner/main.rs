//! Measures the vacuum's planner against its targets. `docs/planners.md` gives the method.
//!
//! `cargo bench -p baldosa-vacuum --bench planner [-- FIRST_SEED]`

mod optimum;

use std::ops::RangeInclusive;
use std::process::ExitCode;
use std::sync::Arc;
use std::time::{Duration, Instant};

use baldosa_core::generator::Difficulty;
use baldosa_core::{Diagnostics, Game, LevelText, Rng, Seat, Settings, Stream};
use baldosa_vacuum::Vacuum;

/// Seeds from this one on are held out for the report. Tune the planner only on lower ones.
const FIRST_HELD_OUT: u64 = 2_000_000;
const OPEN_ROOMS: usize = 500;
/// There are fewer homes than open rooms, because their generator is slow.
const HOMES: usize = 50;
const DIRT: RangeInclusive<u64> = 45..=55;
const NO_LIMITS: &str = "cat=off bag=unlimited battery=unlimited";
/// Games stop after this many ticks. With a cat, a huge room is still not clean by then.
const MAX_TICKS: u32 = 1_000_000;

fn settings(choices: &str) -> Settings {
    let choices = choices.split_whitespace().map(|choice| choice.split_once('=').unwrap());
    Settings::resolve(Vacuum::ABOUT.settings, choices).unwrap()
}

fn built_in(name: &str, seed: u64, choices: &str) -> String {
    match Vacuum::ABOUT.levels.iter().find(|level| level.name == name).unwrap().text {
        LevelText::Fixed(text) => text.to_owned(),
        LevelText::Seeded(make) => make(seed, &settings(choices)),
    }
}

fn set_up(text: &str, choices: &str) -> Vacuum {
    let room = Vacuum::read(text, &mut Diagnostics::default()).unwrap();
    Vacuum::new(Arc::new(room), &settings(choices), 1)
}

struct Run {
    outcome: &'static str,
    steps: u32,
    ticks: u32,
    time: Duration,
    longest_tick: Duration,
}

fn play(game: &Vacuum, bot: &str, seed: u64) -> Run {
    let mut bot = Vacuum::bot(bot, Rng::new(seed, Stream::Seat(0))).unwrap();
    let mut state = game.start(seed);
    let (mut ticks, mut time, mut longest_tick) = (0, Duration::ZERO, Duration::ZERO);
    let began = Instant::now();
    while game.outcome(&state).is_none() && ticks < MAX_TICKS {
        let action = bot.act(&game.view(&state), Seat { index: 0, people: 0 });
        game.step(&mut state, &[action], &mut ());
        let before = std::mem::replace(&mut time, began.elapsed());
        (ticks, longest_tick) = (ticks + 1, longest_tick.max(time - before));
    }
    let outcome = game.outcome(&state).map_or("cut short", |outcome| outcome.id);
    let steps = game.stats(&state)["steps"].as_u64().unwrap() as u32;
    Run { outcome, steps, ticks, time, longest_tick }
}

fn ms(time: Duration) -> f64 {
    time.as_secs_f64() * 1000.0
}

fn mean_and_max(values: &[f64]) -> (f64, f64) {
    (values.iter().sum::<f64>() / values.len() as f64, values.iter().copied().fold(0.0, f64::max))
}

struct Report {
    all_met: bool,
}

impl Report {
    fn row(&mut self, figure: &str, measured: String, target: &str, is_met: bool) {
        println!("| {figure} | {measured} | {target} | {} |", if is_met { "yes" } else { "no" });
        self.all_met &= is_met;
    }

    fn classic(&mut self) {
        let text = built_in("classic", 0, "");
        let (game, fewest) = (set_up(&text, NO_LIMITS), optimum::fewest_steps(&text));
        let best = (0..100).filter(|&seed| play(&game, "planner", seed).steps == 53).count();
        let measured = format!("{best}; the optimum is {fewest}");
        self.row(
            "`classic`: games of 53 steps, of 100",
            measured,
            "100",
            (best, fewest) == (100, 53),
        );
    }

    fn furnished(
        &mut self,
        name: &str,
        count: usize,
        first_seed: u64,
        generate: impl Fn(u64) -> String,
    ) {
        let rooms = (first_seed..).filter_map(|seed| {
            let text = generate(seed);
            let game = set_up(&text, NO_LIMITS);
            let dirt = game.stats(&game.start(seed))["dirt_start"].as_u64().unwrap();
            DIRT.contains(&dirt)
                .then(|| (play(&game, "planner", seed), optimum::fewest_steps(&text)))
        });
        let (mut excesses, mut times) = (Vec::new(), Vec::new());
        for (run, fewest) in rooms.take(count) {
            assert!(run.outcome == "clean" && run.steps >= fewest);
            excesses.push(100.0 * f64::from(run.steps - fewest) / f64::from(fewest));
            times.push(ms(run.time));
        }
        let optimal = excesses.iter().filter(|&&excess| excess == 0.0).count();
        let (mean, max) = mean_and_max(&excesses);
        let measured = format!("{mean:.2}%, {max:.2}%; {optimal} of {count} optimal");
        self.row(&format!("{name}: mean and worst excess"), measured, "2%", max <= 2.0);
        let (mean, max) = mean_and_max(&times);
        let measured = format!("{mean:.1}, {max:.1}");
        self.row(&format!("{name}: mean and worst ms a room"), measured, "50", max < 50.0);
    }

    fn huge(&mut self, seed: u64) {
        let text = built_in("random", seed, "size=1000x1000");
        for (name, choices) in [("defaults", ""), ("no cat", "cat=off")] {
            let game = set_up(&text, choices);
            for bot in ["planner", "nearest"] {
                let Run { outcome, ticks, time, longest_tick, .. } = play(&game, bot, seed);
                let (seconds, longest) = (time.as_secs_f64(), ms(longest_tick));
                let pace = f64::from(ticks) / seconds;
                self.row(
                    &format!("1,000×1,000, {name}, `{bot}`"),
                    format!("{outcome} in {seconds:.1} s; {pace:.0} ticks a second, longest {longest:.0} ms"),
                    "10,000; 125 ms",
                    pace >= 10_000.0 && longest < 125.0,
                );
            }
        }
    }
}

fn main() -> ExitCode {
    let first_seed = std::env::args().find_map(|word| word.parse().ok()).unwrap_or(FIRST_HELD_OUT);
    println!("| Figure | Measured | Target | Met |\n|---|---|---|---|");
    let mut report = Report { all_met: true };
    report.classic();
    report.furnished("Open rooms", OPEN_ROOMS, first_seed, |seed| {
        built_in("random", seed, "size=14x11")
    });
    report.furnished("Homes", HOMES, first_seed, |seed| {
        (Vacuum::ABOUT.generator.write)(&mut Rng::new(seed, Stream::Level), Difficulty::ALL[3])
    });
    report.huge(first_seed);
    if report.all_met { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
