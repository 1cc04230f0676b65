//! `tournament`: its schedule, its ratings, its files, and going on after an interruption.

use serde_json::{Value, json};

#[cfg(unix)]
use crate::bots::{PATIENT, has};
use crate::dir::{TestDir, run};

const TOURNAMENT: &str = "tournament snake-versus --seed 1 --json";

/// The values of some fields, for each contender from the best to the worst.
fn standings(result: &Value, fields: &str) -> Value {
    let row = |row: &Value| Value::from_iter(fields.split(' ').map(|field| row[field].clone()));
    result["standings"].as_array().unwrap().iter().map(row).collect()
}

#[test]
fn ratings_depend_on_neither_the_order_of_contenders_nor_the_jobs() {
    let [first, second] = [
        "--bot random --bot greedy --bot flood-fill --jobs 1",
        "--bot flood-fill --bot random --bot greedy --jobs 4",
    ]
    .map(|flags| run(&format!("{TOURNAMENT} {flags}")).json().remove(0));
    let fields = "name rank rating low high wins draws losses";
    assert_eq!(standings(&first, fields), standings(&second, fields));
    assert_eq!(standings(&first, "name"), json!([["flood-fill"], ["greedy"], ["random"]]));
    assert!(first["games"] == 60 && first["pairs"] == second["pairs"]);
}

#[test]
fn a_pair_plays_each_seed_from_both_seats() {
    let wins = |bots: &str, seat: usize| {
        let games = run(&format!("run snake-versus {bots} --seed 1 --episodes 30 --json")).json();
        games.iter().filter(|game| game["stats"]["winner"] == seat).count()
    };
    let (one, other) = ("--bot greedy --bot random", "--bot random --bot greedy");
    let pair = run(&format!("{TOURNAMENT} {one} --episodes 30")).field("pairs")[0][0].take();
    assert_eq!(pair["wins"], wins(one, 0) + wins(other, 1));
    assert_eq!(pair["losses"], wins(one, 1) + wins(other, 0));
}

#[test]
fn a_large_class_plays_a_swiss_tournament_in_which_the_best_comes_first() {
    let others = String::from_iter((1..26).map(|number| format!("student {number},random\n")));
    let dir = TestDir::with(&[("class.csv", &format!("{others}Ana,flood-fill\n"))]);
    let result = dir.run(&format!("{TOURNAMENT} --roster class.csv --episodes 2")).json().remove(0);
    assert_eq!((&result["format"], &result["games"]), (&json!("swiss"), &json!(8 * 13 * 4)));
    assert_eq!(result["pairs"].as_array().unwrap().len(), 8 * 13);
    assert_eq!(result["standings"][0]["name"], "Ana");
}

#[test]
fn what_makes_no_tournament_is_refused_with_the_cause() {
    let dir = TestDir::with(&[("class.csv", "Ana,greedy\nLuis,random\n")]);
    for (words, status, cause) in [
        ("snake", 2, "baldosa compare"),
        ("snake-versus --players 3", 2, "one against one"),
        ("snake-versus --format round-robin --rounds 3", 2, "--rounds is for a Swiss"),
        ("snake-versus --episodes 1000000", 2, "the most is"),
        ("snake-versus --roster class.csv --summary class.csv", 2, "class.csv"),
        ("snake-versus class.csv", 2, "--roster"),
        ("snake-versus --bot greedy", 1, "two contenders"),
    ] {
        let answer = dir.run(&format!("tournament {words}"));
        assert!(answer.status == status && answer.err.contains(cause), "{words}: {}", answer.err);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_class_is_confined_and_a_failure_costs_only_its_own_bot() {
    let dir = TestDir::with(&[("secret.txt", "")]);
    let (act, secret) = ("def choose(view):\n    return", dir.0.path().join("secret.txt"));
    dir.write("class/ana/bot.py", &format!("{act} 'up'"));
    dir.write("class/ben/bot.py", &format!("{act} ['up'][view.turn]"));
    dir.write("class/cora/bot.py", &format!("open({secret:?})\n{act} 'up'"));
    if !has("python3") {
        return;
    }
    let words = format!("{TOURNAMENT} class --bot flood-fill --episodes 1 {PATIENT}");
    let result = dir.run(&words).json().remove(0);
    let wanted = json!([["flood-fill", 4, 0], ["ana", 2, 0], ["ben", 0, 4], ["cora", null, null]]);
    assert_eq!(standings(&result, "name wins failed"), wanted);
    let problem = |place: usize| result["standings"][place]["problem"].as_str().unwrap();
    assert!(problem(2).contains("IndexError") && problem(3).contains("PermissionError"));
    assert_eq!(dir.run(&format!("{words} --no-sandbox")).field("games")[0], 12);
}

#[cfg(unix)]
#[test]
fn namesakes_get_their_ids_and_a_bot_that_fails_from_some_starts_still_plays() {
    let dir = TestDir::with(&[]);
    for (id, rows) in [(99, "(1, 5)"), (100, "(5, 9)")] {
        let bot =
            format!("def choose(view):\n    assert view.position.row in {rows}\n    return 'up'");
        dir.write(&format!("class/Ana_{id}_assignsubmission_file/bot.py"), &bot);
    }
    if has("python3") {
        let result = dir.run(&format!("{TOURNAMENT} class --episodes 1 --no-sandbox {PATIENT}"));
        let names = standings(&result.json()[0], "name").to_string();
        assert!(names.contains("Ana (99)") && names.contains("Ana (100)"), "{names}");
        assert_eq!(result.field("games")[0], 2);
    }
}

#[cfg(unix)]
#[test]
fn a_tournament_goes_on_after_an_interruption_with_the_same_seed() {
    // It counts its games, and holds up the fourth: the try-out, two games, and the one cut short.
    let script = r#"printf x >> games; tick=0
        while [ "$(cat games)" = xxxx ] && [ ! -e go-on ]; do sleep 0.1; done
        while read line; do echo "{\"tick\":$tick,\"action\":\"up\"}"; tick=$((tick + 1)); done"#;
    let dir = TestDir::with(&[("bot.sh", script)]);
    let flags = "--bot 'exec:sh bot.sh' --bot random --episodes 3 --jobs 1 --no-sandbox --json";
    let words = format!("tournament snake-versus {flags} {PATIENT}");
    let stopped = dir.interrupt(&words, || dir.read("games").len() == 4);
    assert_eq!(stopped.status.code(), Some(130));
    assert!(String::from_utf8_lossy(&stopped.stderr).contains("2 of 6"));

    dir.write("go-on", "");
    dir.write("games", "");
    let resumed = dir.run(&format!("{words} --lang es")).json().remove(0);
    assert_eq!(dir.read("games").len(), 1 + 4);
    assert_eq!(std::fs::read_dir(dir.0.path().join("home/tournaments")).unwrap().count(), 0);
    let whole = dir.run(&format!("{words} --seed {}", resumed["seed"])).json().remove(0);
    let fields = "name rating wins draws losses";
    assert_eq!(standings(&resumed, fields), standings(&whole, fields));
}
