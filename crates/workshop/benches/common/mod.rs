//! Plays one game with bots, and times their decisions.

use std::time::{Duration, Instant};

use baldosa_core::{Game, Rng, Seat, Stream};
use baldosa_workshop::{Action, Workshop};

pub(crate) struct GameResult {
    pub(crate) won: bool,
    pub(crate) seconds: f64,
    pub(crate) score: i64,
    pub(crate) stars: u8,
    /// The share of the slots that got a piece.
    pub(crate) placed: f64,
    /// The share of the slots whose piece the second seat both took from its rack and set down.
    pub(crate) solo: f64,
    /// The time of all decisions together, their number, and the longest.
    pub(crate) decision_time: Duration,
    pub(crate) decisions: u32,
    pub(crate) longest: Duration,
}

pub(crate) fn mean_decision_time<'a>(
    games: impl Iterator<Item = &'a GameResult> + Clone,
) -> Duration {
    games.clone().map(|game| game.decision_time).sum::<Duration>()
        / games.map(|game| game.decisions).sum()
}

pub(crate) fn play(game: &Workshop, bots: &[&str], seed: u64) -> GameResult {
    let bot =
        |(seat, name): (usize, &&str)| Workshop::bot(name, Rng::new(seed, Stream::Seat(seat)));
    let mut bots = Vec::from_iter(bots.iter().enumerate().filter_map(bot));
    let (mut state, mut times, mut elapsed) = (game.start(seed), Vec::new(), Duration::ZERO);
    let (mut solo, mut has_fetched) = (0, false);
    let outcome = loop {
        let actions = Vec::from_iter(bots.iter_mut().enumerate().map(|(index, bot)| {
            let began = Instant::now();
            let action = bot.act(&game.view(&state), Seat { index, people: 0 });
            times.push(began.elapsed());
            action
        }));
        if actions[1] == Action::Use {
            let builder = &Workshop::describe(&game.view(&state))["crew"][1];
            solo += u32::from(has_fetched && builder["use"] == "set-down");
            let keeps_piece = has_fetched && builder["use"] == "press";
            has_fetched = builder["use"] == "take" || keeps_piece;
        }
        // A thrown piece is someone else's to place.
        has_fetched &= actions[1] != Action::Throw;
        game.step(&mut state, &actions, &mut ());
        elapsed += game.tick_length(&state);
        if let Some(outcome) = game.outcome(&state) {
            break outcome;
        }
    };
    let sheet = &game.stats(&state)["sheet"];
    let structures = || sheet["structures"].as_array().into_iter().flatten();
    let slots: f64 = structures().filter_map(|structure| structure["slots"].as_f64()).sum();
    let placed = structures().filter_map(|structure| structure["pieces"].as_array()).flatten();
    GameResult {
        placed: placed.count() as f64 / slots,
        solo: f64::from(solo) / slots,
        won: outcome.won,
        seconds: elapsed.as_secs_f64(),
        score: game.score(&state),
        stars: game.stars(&state),
        decision_time: times.iter().sum(),
        decisions: times.len() as u32,
        longest: times.into_iter().max().unwrap_or_default(),
    }
}
