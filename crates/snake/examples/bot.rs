//! A bot written in Rust against the library: `cargo run --release -p baldosa-snake --example bot`.

use baldosa_core::generator::{Rollout, read_without_warnings};
use baldosa_core::{Dir, Game, Player, Seat};
use baldosa_snake::{Action, Snake, View};

/// Takes the safe turn that ends nearest to a meal, ignoring any walls in between.
struct Crow;

impl Player<Snake> for Crow {
    fn act(&mut self, view: &View<'_>, _: Seat) -> Action {
        let distance =
            |&dir: &Dir| view.meals().map(|meal| view.head().step(dir).manhattan(meal)).min();
        let open = Dir::STRAIGHT.into_iter().filter(|&dir| view.is_open(dir));
        open.min_by_key(distance).map_or(Action::Wait, Action::Turn)
    }
}

fn main() {
    let text = "9,8;9,9;9,10;9,11\n1,2,2;3,4,15;5,16,10;4,12,3\n2,17,17";
    let level = read_without_warnings::<Snake>(text).expect("a valid level");
    let rollout = Rollout::<Snake>::new(level, "planner", 1);
    for seed in 0..5 {
        let final_states = [vec![Box::new(Crow) as _], rollout.bots(seed)]
            .map(|players| rollout.play(players, seed, 0..1000));
        let [crow, planner] = final_states.map(|state| rollout.game.score(&state));
        println!("seed {seed}: the crow scores {crow}, and the planner {planner}");
    }
}
