//! Measures Snake's planner against its targets. `docs/planners.md` gives the method.
//!
//! `cargo bench -p baldosa-snake --bench planner [-- FIRST_SEED COUNT]`

mod levels;
mod tutorial;

use std::ops::Range;
use std::process::ExitCode;
use std::sync::Arc;
use std::time::{Duration, Instant};

use baldosa_core::generator::Difficulty;
use baldosa_core::{Diagnostics, Event, Game, LevelText, Rng, Seat, Settings, Stream};
use baldosa_snake::{Level, Snake};

/// These seeds are held out for the report. Tune the planner only on lower ones.
const HELD_OUT: Range<u64> = 1_000_000..1_001_000;
const MAX_TICKS: u32 = 20_000;
const BUILT_IN_SEEDS: u64 = 20;
const ENDLESS_SEEDS: u64 = 4;

struct Run {
    cleared: bool,
    score: i64,
    length: u64,
    meals: Vec<Event>,
    thinking: Duration,
    longest_decision: Duration,
}

fn play(level: &Arc<Level>, endless: &str, bot: &str, seed: u64) -> Run {
    let settings = Settings::resolve(Snake::ABOUT.settings, [("endless", endless)]).unwrap();
    let game = Snake::new(level.clone(), &settings, 1);
    let mut bot = Snake::bot(bot, Rng::new(seed, Stream::Seat(0))).unwrap();
    let (mut state, mut meals, mut decisions) = (game.start(seed), Vec::new(), Vec::new());
    while game.outcome(&state).is_none() && decisions.len() < MAX_TICKS as usize {
        let began = Instant::now();
        let action = bot.act(&game.view(&state), Seat { index: 0, people: 0 });
        decisions.push(began.elapsed());
        game.step(&mut state, &[action], &mut meals);
    }
    meals.retain(|event| event.points > 0);
    Run {
        cleared: game.outcome(&state).is_some_and(|outcome| outcome.won),
        score: game.score(&state),
        length: game.stats(&state)["length"].as_u64().unwrap(),
        meals,
        thinking: decisions.iter().sum(),
        longest_decision: decisions.into_iter().max().unwrap_or_default(),
    }
}

/// The results of `planner` and `greedy`, in that order, on one generated level.
struct Duel {
    rooms: usize,
    games: [Run; 2],
    paint_bonuses: [i32; 2],
}

fn duel(seed: u64) -> Duel {
    let levels::Generated { level, rooms, points } = levels::generate(seed);
    let level = Arc::new(level);
    let games = ["planner", "greedy"].map(|bot| play(&level, "off", bot, seed));
    let bonus = |game: &Run| game.meals.iter().map(|meal| meal.points - points[meal.cell]).sum();
    Duel { rooms, paint_bonuses: games.each_ref().map(bonus), games }
}

/// The planner's games on the first world's levels.
fn built_in_games(endless: &str, seeds: u64) -> Vec<Run> {
    let games = Snake::ABOUT.levels[..Snake::WORLDS[0].levels].iter().flat_map(|built_in| {
        let LevelText::Fixed(text) = built_in.text else { panic!("not a file") };
        let level = Arc::new(Snake::read(text, &mut Diagnostics::default()).unwrap());
        (0..seeds).map(move |seed| play(&level, endless, "planner", seed))
    });
    games.collect()
}

fn mean(values: impl Iterator<Item = f64>) -> f64 {
    let (sum, count) = values.fold((0.0, 0.0), |(sum, count), value| (sum + value, count + 1.0));
    sum / count
}

fn ms(time: Duration) -> f64 {
    time.as_secs_f64() * 1000.0
}

/// Compares the planner with the tutorial's bot on the game's own generated levels.
fn report_tutorial(seeds: Range<u64>) {
    let play = |seed| tutorial::duel(&tutorial::generated(Difficulty::MIDDLE, seed), seed);
    let duels = Vec::from_iter(seeds.map(play));
    let [planner, other] = [0, 1].map(|bot| mean(duels.iter().map(|duel| duel[bot].score as f64)));
    let cleared = duels.iter().filter(|[planner, _]| planner.cleared).count();
    let behind = duels.iter().filter(|[planner, other]| planner.score < other.score).count();
    println!(
        "On `generated-3`: clears {cleared} of {}, with a mean score of {planner:.0}. The \
         tutorial's bot has {other:.0}, and scores more on {behind}.",
        duels.len()
    );
}

fn main() -> ExitCode {
    let seeds = match Vec::from_iter(std::env::args().flat_map(|word| word.parse::<u64>()))[..] {
        [first, count] => first..first + count,
        _ => HELD_OUT,
    };
    let duels = Vec::from_iter(seeds.clone().map(duel));
    let with_rooms = |rooms| Vec::from_iter(duels.iter().filter(|duel| duel.rooms == rooms));
    let all = Vec::from_iter(&duels);
    let both = Vec::from_iter(duels.iter().filter(|duel| duel.games.iter().all(|g| g.cleared)));

    let means = |duels: &[&Duel], figure: fn(&Duel, usize) -> f64| {
        [0, 1].map(|bot| mean(duels.iter().map(|duel| figure(duel, bot))))
    };
    let maxima = |figure: fn(&Run) -> Duration| {
        [0, 1].map(|bot| duels.iter().map(|duel| ms(figure(&duel.games[bot]))).fold(0.0, f64::max))
    };
    let cleared = |duel: &Duel, bot: usize| if duel.games[bot].cleared { 100.0 } else { 0.0 };
    let score = |duel: &Duel, bot: usize| duel.games[bot].score as f64;
    let bonus = |duel: &Duel, bot: usize| f64::from(duel.paint_bonuses[bot]);

    println!("Seeds {}–{}.\n", seeds.start, seeds.end - 1);
    println!("| Figure | `planner` | `greedy` | Target | Met |\n|---|--:|--:|---|---|");
    let mut all_met = true;
    type Target = (&'static str, fn(f64, f64) -> bool);
    let mut row = |figure: &str, [planner, greedy]: [f64; 2], target: Option<Target>| {
        let verdict = target.map_or("|".into(), |(target, holds)| {
            all_met &= holds(planner, greedy);
            format!("{target} | {}", if holds(planner, greedy) { "yes" } else { "no" })
        });
        println!("| {figure} | {planner:.1} | {greedy:.1} | {verdict} |");
    };
    let ahead: Option<Target> = Some(("above `greedy`", |planner, greedy| planner > greedy));
    row("Cleared, %", means(&all, cleared), Some(("97", |share, _| share >= 97.0)));
    for (name, duels) in [("one room", with_rooms(1)), ("two rooms", with_rooms(2))] {
        row(&format!("… of the {} with {name}", duels.len()), means(&duels, cleared), None);
    }
    row("Mean score", means(&all, score), ahead);
    row("Mean paint bonus", means(&all, bonus), None);
    row(&format!("Mean score on the {} that both clear", both.len()), means(&both, score), None);
    row("Mean paint bonus on those", means(&both, bonus), ahead);
    row("Mean ms a game", means(&all, |duel, bot| ms(duel.games[bot].thinking)), None);
    row("Most ms a game", maxima(|game| game.thinking), None);
    let quick: Target = ("under 500", |ms, _| ms < 500.0);
    row("Longest decision, ms", maxima(|game| game.longest_decision), Some(quick));

    let games = built_in_games("off", BUILT_IN_SEEDS);
    let thinking = mean(games.iter().map(|game| ms(game.thinking)));
    let score = mean(games.iter().map(|game| game.score as f64));
    println!("\nThe first world: mean score {score:.0}, in {thinking:.1} ms a game.");
    let games = built_in_games("on", ENDLESS_SEEDS);
    let length = mean(games.iter().map(|game| game.length as f64));
    let meals = mean(games.iter().map(|game| game.meals.len() as f64));
    println!("With `endless=on`: mean length {length:.0} at the end, after {meals:.0} meals.");
    report_tutorial(seeds);
    if all_met { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
