//! Measures the figures of `docs/figures.md`: the rules' speed, and the default bots' results.

use std::convert::Infallible;
use std::hint::black_box;
use std::sync::Arc;
use std::time::Instant;

use baldosa_arcade::{CATALOG, Cabinet, MAX_TICKS, Match, Options, Stage, Visitor, visit_games};
use baldosa_core::{Action, Diagnostics, Game, Rng, Stream};
use baldosa_lab::{Batch, Lab};

const STEPS: usize = 20_000_000;
const SEEDS: u64 = 100;

fn main() {
    println!("| Game | Level | Seats | Million steps a second |\n|---|---|--:|--:|");
    visit_games(&mut Speed);
    println!("\n| Game | Level | Seats | Wins of {SEEDS} | Mean ticks | Mean score | Mean stars |");
    println!("|---|---|--:|--:|--:|--:|--:|");
    // Workshop's bots have a benchmark of their own.
    let games = CATALOG.iter().copied().filter(|game| game.about.id != "workshop");
    games.flat_map(Stage::built_in).for_each(|stage| results(&stage));
}

/// Random actions on one thread, with a new game whenever one ends.
struct Speed;

impl Visitor for Speed {
    fn visit<G: Game>(&mut self) {
        let stages = Stage::built_in(Cabinet::named(G::ABOUT.id).unwrap());
        for stage in [&stages[0], &stages[stages.len() - 1]] {
            let prepared = stage.prepare(&Options::default()).unwrap();
            let level = G::read(&prepared.level(0).text, &mut Diagnostics::default()).unwrap();
            let seats = prepared.seats.len();
            let game = G::new(Arc::new(level), &prepared.settings, seats);
            let mut rng = Rng::new(0, Stream::Seat(0));
            let actions: Vec<_> = (0..seats << 16).map(|_| rng.pick(G::Action::ALL).0).collect();

            let (began, mut state) = (Instant::now(), game.start(0));
            for (actions, seed) in actions.chunks(seats).cycle().take(STEPS).zip(1..) {
                game.step(black_box(&mut state), actions, &mut ());
                if game.outcome(&state).is_some() {
                    game.restart(&mut state, seed);
                }
            }
            let millions = STEPS as f64 / began.elapsed().as_secs_f64() / 1e6;
            println!("| {} | {} | {seats} | {millions:.1} |", G::ABOUT.id, stage.name);
        }
    }
}

fn results(stage: &Stage) {
    for seats in stage.prepare(&Options::default()).unwrap().level(0).label().players {
        let level =
            &stage.prepare(&Options { players: Some(seats), ..Options::default() }).unwrap();
        let batch = Batch { level, seed: 0, episodes: SEEDS, max_ticks: MAX_TICKS, record: false };
        let (mut wins, mut ticks, mut score, mut stars) = (0, 0, 0, 0);
        let Ok(()) = Lab::new(None).run(batch, Match::verdict, |verdict| {
            wins += u64::from(verdict.outcome.won);
            (ticks, score, stars) =
                (ticks + verdict.ticks, score + verdict.score, stars + u64::from(verdict.stars));
            Ok::<_, Infallible>(())
        });
        let [ticks, score, stars] =
            [ticks as f64, score as f64, stars as f64].map(|sum| sum / SEEDS as f64);
        println!(
            "| {} | {} | {seats} | {wins} | {ticks:.0} | {score:.0} | {stars:.1} |",
            stage.game.about.id, stage.name
        );
    }
}
