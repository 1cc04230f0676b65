//! A bot written in Rust against the library: `cargo run --release -p baldosa-snake --example bot`.

use std::sync::Arc;

use baldosa_core::{Diagnostics, Dir, Game, Player, Rng, Seat, Settings, Stream};
use baldosa_snake::{Action, Snake, View};

/// Takes the open turn that ends nearest to a meal, as the crow flies.
struct Crow;

impl Player<Snake> for Crow {
    fn act(&mut self, view: &View<'_>, _: Seat) -> Action {
        let distance =
            |&dir: &Dir| view.meals().map(|meal| view.head().step(dir).manhattan(meal)).min();
        let open = Dir::STRAIGHT.into_iter().filter(|&dir| view.is_open(dir));
        open.min_by_key(distance).map_or(Action::Wait, Action::Turn)
    }
}

fn play(game: &Snake, bot: &mut dyn Player<Snake>, seed: u64) -> i64 {
    let mut state = game.start(seed);
    for _ in 0..1000 {
        if game.outcome(&state).is_some() {
            break;
        }
        let action = bot.act(&game.view(&state), Seat { index: 0, people: 0 });
        game.step(&mut state, &[action], &mut ());
    }
    game.score(&state)
}

fn main() {
    let text = "9,8;9,9;9,10;9,11\n1,2,2;3,4,15;5,16,10;4,12,3\n2,17,17";
    let level = Snake::read(text, &mut Diagnostics::default()).expect("a valid level");
    let settings = Settings::resolve(Snake::ABOUT.settings, []).expect("valid defaults");
    let game = Snake::new(Arc::new(level), &settings, 1);
    for seed in 0..5 {
        let mut planner = Snake::bot("planner", Rng::new(seed, Stream::Seat(0))).expect("built in");
        let (own, mark) = (play(&game, &mut Crow, seed), play(&game, &mut *planner, seed));
        println!("seed {seed}: the crow scores {own}, and the planner {mark}");
    }
}
