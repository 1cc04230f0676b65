//! Measures the figures of `docs/figures.md`: the rules' speed, and the default bots' results.

use std::convert::Infallible;
use std::hint::black_box;
use std::sync::Arc;
use std::time::Instant;

use baldosa_arcade::{
    CATALOG, GameEntry, LevelSource, MAX_TICKS, Match, Options, Visitor, visit_games,
};
use baldosa_core::{Diagnostics, Game, Rng, Stream};
use baldosa_lab::{Batch, Pool};

const STEPS: usize = 20_000_000;
const SEEDS: u64 = 100;

fn main() {
    println!("| Game | Level | Seats | Million steps a second |\n|---|---|--:|--:|");
    visit_games(&mut Speed);
    println!("\n| Game | Level | Seats | Wins of {SEEDS} | Mean ticks | Mean score | Mean stars |");
    println!("|---|---|--:|--:|--:|--:|--:|");
    // The bots of these games have benchmarks of their own.
    let games =
        CATALOG.iter().copied().filter(|game| game.about.id != "workshop" && !game.is_per_seat);
    games.flat_map(LevelSource::built_in).for_each(|source| results(&source));
}

/// Times random actions on one thread, starting a new game whenever one ends.
struct Speed;

impl Visitor for Speed {
    fn visit<G: Game>(&mut self) {
        let sources = LevelSource::built_in(GameEntry::named(G::ABOUT.id).unwrap());
        for source in [&sources[0], &sources[sources.len() - 1]] {
            let config = source.configure(&Options::default()).unwrap();
            let level = G::read(&config.level(0).text, &mut Diagnostics::default()).unwrap();
            let seats = config.seats.len();
            let game = G::new(Arc::new(level), &config.settings, seats);
            let mut rng = Rng::new(0, Stream::Seat(0));
            let actions: Vec<_> = (0..seats << 16).map(|_| rng.pick(game.actions()).0).collect();

            let (began, mut state) = (Instant::now(), game.start(0));
            for (actions, seed) in actions.chunks(seats).cycle().take(STEPS).zip(1..) {
                game.step(black_box(&mut state), actions, &mut ());
                if game.outcome(&state).is_some() {
                    game.restart(&mut state, seed);
                }
            }
            let millions = STEPS as f64 / began.elapsed().as_secs_f64() / 1e6;
            println!("| {} | {} | {seats} | {millions:.1} |", G::ABOUT.id, source.name);
        }
    }
}

fn results(source: &LevelSource) {
    for seats in source.configure(&Options::default()).unwrap().level(0).label().players {
        let level =
            &source.configure(&Options { players: Some(seats), ..Options::default() }).unwrap();
        let batch = Batch { level, seed: 0, episodes: SEEDS, max_ticks: MAX_TICKS, record: false };
        let (mut wins, mut ticks, mut score, mut stars) = (0, 0, 0, 0);
        let Ok(()) = Pool::new(None).run(batch, Match::result, |result| {
            wins += u64::from(result.outcome.won);
            (ticks, score, stars) =
                (ticks + result.ticks, score + result.score, stars + u64::from(result.stars));
            Ok::<_, Infallible>(())
        });
        let [ticks, score, stars] =
            [ticks as f64, score as f64, stars as f64].map(|sum| sum / SEEDS as f64);
        println!(
            "| {} | {} | {seats} | {wins} | {ticks:.0} | {score:.0} | {stars:.1} |",
            source.game.about.id, source.name
        );
    }
}
