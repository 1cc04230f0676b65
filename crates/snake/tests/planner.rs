//! The planner against the bot of the tutorial, which goes to the paint can first.

#[path = "../benches/planner/tutorial.rs"]
mod tutorial;

use baldosa_core::generator::Difficulty;
use tutorial::{duel, generated};

#[test]
fn the_planner_uses_the_paint_can_well_among_cheap_or_distant_foods() {
    let levels = [
        (include_str!("paint/generated-3-2718.txt"), 2718, 1810),
        (include_str!("paint/generated-3-2767.txt"), 2767, 1265),
    ];
    for (text, seed, score) in levels {
        let [planner, tutorial] = duel(text, seed);
        assert_eq!((tutorial.cleared, tutorial.score), (true, score));
        assert!(planner.cleared && planner.score >= score, "seed {seed}: {}", planner.score);
    }
}

#[test]
fn the_planner_scores_at_least_what_the_tutorials_bot_does() {
    for seed in 2700..2735 {
        let [planner, tutorial] = duel(&generated(Difficulty::MIDDLE, seed), seed);
        assert!(planner.cleared && planner.score >= tutorial.score, "seed {seed}");
    }
}
