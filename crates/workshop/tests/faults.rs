//! Levels that once showed a fault. `faults/expected.tsv` says what is right for each.

use std::fs;
use std::path::Path;
use std::sync::Arc;

use baldosa_core::generator::{Rollout, read_without_warnings};
use baldosa_core::{Action as _, Diagnostics, Game};
use baldosa_workshop::{Action, State, Workshop};
use serde_json::json;

fn text(file: &str) -> String {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/faults");
    fs::read_to_string(folder.join(file)).unwrap()
}

fn game(file: &str, rules: u32) -> Workshop {
    let level = Workshop::read(&text(file), &mut Diagnostics::default()).unwrap();
    Workshop::new(Arc::new(level), &Workshop::ABOUT.default_settings().with_rules(rules), 2)
}

/// Plays the named actions in the first seat, from seed 0, while the second seat waits.
fn play_script(game: &Workshop, script: &str) -> State {
    let mut state = game.start(0);
    for word in script.split(' ') {
        let &(action, _) = Action::ALL.iter().find(|&&(_, name)| name == word).unwrap();
        game.step(&mut state, &[action, Action::Wait], &mut ());
        game.audit(&state).unwrap();
    }
    state
}

#[test]
fn a_key_piece_in_the_bin_is_not_lost() {
    for rules in 1..=Workshop::ABOUT.rules {
        let game = game("key-in-the-bin.toml", rules);
        let script = "up use right right up use left left up use right right right down right use";
        let state = play_script(&game, script);
        let stats = game.stats(&state);
        let lines = stats["lines"].as_object().unwrap().values();
        let sum: i64 = lines.map(|points| points.as_i64().unwrap()).sum();
        assert_eq!((&stats["sheet"]["key_lost"], game.score(&state)), (&json!(0), sum * 2 * 3 / 2));
    }
}

#[test]
fn a_pushed_goat_lands_on_the_lava_bed_only_under_rules_1() {
    let goat = |rules| {
        let game = game("goat-onto-lava.toml", rules);
        let state = play_script(&game, "right right right right right");
        Workshop::describe(&game.view(&state))["creatures"][0].clone()
    };
    assert_eq!([1, 2].map(goat), [json!([1, 3]), json!([2, 3])]);
}

#[test]
fn a_hammer_that_is_dropped_on_every_way_gets_a_warning() {
    let warnings = |text: &str| {
        let mut found = Diagnostics::default();
        assert!(Workshop::read(text, &mut found).is_some(), "{found:?}");
        Vec::from_iter(found.iter().map(|warning| warning.code))
    };
    let oily = text("hammer-over-oil.toml");
    assert_eq!(warnings(&oily), ["unreachable-hammer"]);
    let with_ice = oily.replace('O', "*");
    let with_slides_that_run_out = oily.replace("OOO#", "OO.#");
    let with_a_hammer_at_the_site = oily.replace(".AAA#", ".AAAH");
    for text in [with_ice, with_slides_that_run_out, with_a_hammer_at_the_site] {
        assert_eq!(warnings(&text), [""; 0], "{text}");
    }
}

/// How many of the first `seeds` games a crew of `crew` bots wins.
fn wins(text: &str, players: usize, seeds: u64) -> usize {
    let level = read_without_warnings::<Workshop>(text).unwrap();
    let rollout = Rollout::<Workshop>::new(level, "crew", players);
    (0..seeds).filter_map(|seed| rollout.win(seed, 0..u32::MAX)).count()
}

#[test]
fn crew_wins_the_levels_that_need_both_builders_to_act_together() {
    for line in text("expected.tsv").lines() {
        if let [file, "wins", _] = Vec::from_iter(line.split('\t'))[..] {
            assert!(wins(&text(file), 2, 10) >= 9, "{file}");
        }
    }
}

#[test]
fn two_of_a_larger_crew_act_together() {
    for file in ["heavy-over-ice.toml", "oil-and-fragile.toml"] {
        let text = text(file).replace("a.1..", "a.1.3").replace("#.2..", "#.2.4");
        assert_eq!([3, 4].map(|players| wins(&text, players, 2)), [2, 2], "{file}");
    }
}

#[test]
fn crew_wins_the_long_levels() {
    for file in ["slow-lava-road.toml", "slow-big-map.toml"] {
        assert_eq!(wins(&text(file), 2, 1), 1, "{file}");
    }
}
