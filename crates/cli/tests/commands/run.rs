//! `run`, and `score` on the sheets that it prints.

use std::io::Read;
use std::path::Path;
use std::process::Stdio;

use serde_json::{Value, json};

use crate::dir::{LEVEL, TestDir, run};

#[test]
fn run_prints_the_documented_line() {
    let answer = run("run aspiradora --level classic --seed 1 --set cat=off --json");
    let start = r#"{"game":"vacuum","level":"classic","seed":1,"bots":["planner"],"outcome":"clean","ticks":63,"score":327,"stats":{"steps":53,"#;
    assert!(answer.out.starts_with(start), "{}", answer.out);
}

#[test]
fn run_gives_the_same_episodes_in_order_for_any_jobs() {
    let [one, many] = [1, 5].map(|jobs| {
        run(&format!("run snake --bot greedy --episodes 40 --seed 9 --json --jobs {jobs}"))
    });
    assert_eq!(one.out, many.out);
    assert_eq!(one.field("seed"), Value::from_iter((0..20).flat_map(|_| 9..49)));
    assert_eq!(one.json()[41], run("run snake --bot greedy --level 2 --seed 10 --json").json()[0]);
}

#[test]
fn run_takes_a_bot_for_each_seat_and_a_limit_of_ticks() {
    let answer = run(
        "run taller --level 2 --players 3 --bot idle --bot random --bot crew --max-ticks 5 --json",
    );
    let line = &answer.json()[0];
    assert_eq!(
        [&line["level"], &line["outcome"], &line["ticks"]],
        [&json!("2"), &json!("timeout"), &json!(5)]
    );
    assert_eq!(line["bots"], json!(["idle", "random", "crew"]));
    assert_eq!(answer.err, format!("seed: {}\n", line["seed"]));
}

#[test]
fn run_sums_up_many_episodes() {
    insta::assert_snapshot!(
        run("run vacuum --level classic --bot random --episodes 50 --seed 1").out
    );
}

#[test]
fn a_folder_of_snake_levels_plays_in_numeric_order() {
    let files =
        ["Nivel10.txt", "nivel9.TXT", "notes.txt"].map(|name| format!("año/src/niveles/{name}"));
    let dir = TestDir::with(&[
        (&files[0], LEVEL),
        (&files[1], LEVEL),
        (&files[2], "not a level"),
        ("1", "bad"),
    ]);
    let levels = dir.run("run snake --level año --json").field("level");
    assert_eq!(
        Vec::from_iter([0, 1].map(|place| Path::new(levels[place].as_str().unwrap()))),
        [&files[1], &files[0]].map(Path::new)
    );
    assert_eq!(
        [dir.run("run snake --level 1").status, dir.run("run snake --level ./1").status],
        [0, 1]
    );
}

#[test]
fn a_games_sheet_scores_as_the_game_did() {
    let dir = TestDir::with(&[]);
    for game in dir.run("run workshop --bot crew --bot random --seed 1 --json").json() {
        let answer = dir.feed("score - --json", &game["stats"]["sheet"].to_string());
        assert_eq!(
            answer.json(),
            [json!({"lines": game["stats"]["lines"], "total": game["score"]})]
        );
    }
    let answer = dir.feed("score -", "{\"level\": 1,\n \"structure\": []}");
    assert!(answer.status == 1 && answer.err.contains("-:2:"), "{}", answer.err);
}

#[test]
fn a_closed_pipe_ends_a_run_quietly() {
    let dir = TestDir::with(&[]);
    let mut command = dir.command("run snake --bot random --episodes 9000000 --seed 1 --json");
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0; 10]).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}
