//! Assignments' files, and the grading of one student's work.
#![cfg(target_os = "linux")]

use serde_json::{Value, json};

use crate::bots::has;
use crate::dir::TestDir;

pub(crate) const TINY: &str = include_str!("../assignments/tiny.toml");
pub(crate) const RIGHT: &str = "def choose(view):\n    return 'right'\n";
pub(crate) const PERFECT: &str =
    "def choose(view):\n    return 'right' if len(view.map) == 1 else 'down'\n";

const SEARCH: &str = r#"format = 1
assignment = "search"
game = "vacuum"
title = "Search"
[[step]]
id = "find"
title = "Find"
points = 4
function = "find"
levels = ["random"]
seeds = 2
search = { dirty_cells = 2 }
test = [{ expect = "order = breadth-first" }, { expect = "moves <= optimum" }, { expect = "nodes <= breadth-first" }]
"#;
const BREADTH_FIRST: &str = "def find(problem):
    queue, seen = [(problem.start, [])], {problem.start}
    while True:
        state, path = queue.pop(0)
        if problem.is_goal(state):
            return path
        for move in problem.successors(state):
            if move.state not in seen:
                seen.add(move.state)
                queue.append((move.state, path + [move.action]))
";

fn grade(assignment: &str, file: &str, source: &str) -> Value {
    let dir = TestDir::with(&[("a.toml", assignment), (file, source)]);
    let answer = dir.run(&format!("grade a.toml {file} --json"));
    assert_eq!(answer.status, 0, "{}", answer.err);
    answer.json().remove(0)
}

#[test]
fn a_student_gets_the_reason_advice_prints_and_a_replay_of_the_smallest_failure() {
    let source = "def choose(view):\n    print('\x1b[2J', view.tick)\n    print('more')\n    return 'up' if view.tick == 2 else 'wait'";
    let dir = TestDir::with(&[("a.toml", TINY), ("work/bot.py", source)]);
    let out = dir.run("grade a.toml work/bot.py --lang es").out;
    let replay = "work/baldosa-feedback/tiny-right.json";
    for words in [
        "Choques: 1. Debe ser 0. La primera vez fue en el turno 2.",
        "Cuidado con las paredes.",
        "Un nivel propio de este paso",
        "| 4: ␛[2J 4\n    |    more\n",
        replay,
        "Nota: 0 de 8",
    ] {
        assert!(out.contains(words), "{words}: {out}");
    }
    assert_eq!(dir.run(&format!("replay {replay} --verify")).status, 0);
    assert!(dir.read(replay).contains("|(O)ooo|"));
    assert!(!dir.run(&format!("replay {replay}")).out.contains("planner"));
    // The student's own folder is one submission, and its feedback is not taken for work.
    assert_eq!(dir.run("grade a.toml work --json").field("student"), json!(["work"]));
}

#[test]
fn failing_or_idling_never_earns_more_than_an_honest_try() {
    let cases = [
        (PERFECT, 8.0, json!([null, null])),
        (RIGHT, 6.0, json!([null, "won"])),
        ("def choose(view): return 'wait'", 0.0, json!(["won", "won"])),
        ("def choose(view): return 'sideways'", 0.0, json!(["answer", "answer"])),
        ("def choose(view) return", 0.0, json!(["error", "error"])),
        ("", 0.0, json!(["error", "error"])),
        ("import os\nos._exit(0)", 0.0, json!(["error", "error"])),
        // It wins the small room before it fails in the large one.
        ("def choose(view): return ['right'][view.tick]", 3.0, json!(["error", "error"])),
    ];
    for (source, mark, causes) in cases {
        let line = grade(TINY, "bot.py", source);
        let found = json!([line["steps"][0]["cause"], line["steps"][1]["cause"]]);
        assert_eq!((line["mark"].as_f64(), found), (Some(mark), causes), "{source}");
    }
}

#[test]
fn a_program_that_computes_or_sleeps_without_end_loses_only_that_step() {
    for wait in ["pass", "__import__('time').sleep(60)"] {
        let source =
            format!("def choose(view):\n    while len(view.map) == 1: {wait}\n    return 'down'");
        let line = grade(TINY, "bot.py", &source);
        assert_eq!(
            (&line["steps"][0]["cause"], line["mark"].as_f64()),
            (&json!("time"), Some(2.0))
        );
    }
}

/// Stopping a process is the surest way to keep it from the processor, as a busy machine does.
#[test]
fn time_in_which_grading_cannot_run_changes_no_mark() {
    let source = format!("import time\nwhile time.process_time() < 0.5: pass\n{PERFECT}");
    let dir = TestDir::with(&[("a.toml", TINY), ("bot.py", &source)]);
    let child = dir
        .command("grade a.toml bot.py --json")
        .stdout(std::process::Stdio::piped())
        .spawn()
        .unwrap();
    let script = "until bot=$(pgrep -P $0 -f baldosa_main) || ! kill -0 $0; do sleep 0.02; done
        kill -STOP $0 $bot; sleep 3; kill -CONT $bot $0";
    let mut stopper = std::process::Command::new("sh")
        .args(["-c", script, &child.id().to_string()])
        .spawn()
        .unwrap();
    let line: Value = serde_json::from_slice(&child.wait_with_output().unwrap().stdout).unwrap();
    stopper.wait().unwrap();
    assert_eq!(line["mark"], 8.0);
}

#[test]
fn a_global_lasts_one_game_in_each_language() {
    let bots = [
        (
            "python3",
            "bot.py",
            "n = 0\ndef choose(v):\n global n; n += 1\n return 'right' if n == v.tick + 1 else 'up'",
        ),
        ("node", "bot.js", "let n = 0; const choose = (v) => n++ === v.tick ? 'right' : 'up';"),
        (
            "node",
            "bot.mjs",
            "let n = 0;\nexport const choose = (v) => n++ === v.tick ? 'right' : 'up';",
        ),
        (
            "javac",
            "Bot.java",
            r#"class Bot { static int n; static String choose(View v) { return n++ == v.tick ? "right" : "up"; } }"#,
        ),
    ];
    for (_, file, source) in bots.into_iter().filter(|(program, ..)| has(program)) {
        assert_eq!(grade(TINY, file, source)["mark"], 6.0, "{file}");
    }
}

#[test]
fn a_search_gets_no_map_and_each_wrong_path_is_explained() {
    assert_eq!(grade(SEARCH, "bot.py", BREADTH_FIRST)["mark"], 4.0);
    let mistakes = [
        ("pop(0)", "pop()", "not breadth-first"),
        ("return path", "return path[::-1]", "backwards"),
        ("return path", "return path[:-1]", "does not end in a goal"),
        ("return path", "return state", "must return a list"),
        ("[move.action]", "[move.state]", "which is not an action"),
        ("seen.add(move.state)", "pass", "so the rest of this step was not played"),
        ("return path", "return state.position", "no attribute 'position'"),
        (
            "return path",
            "[problem.successors(state) for _ in range(99)]; return path",
            "Nodes expanded",
        ),
        (
            "successors(state)",
            "successors(type(state)({'id': 10**6, 'goal': True}))",
            "had not given it",
        ),
    ];
    for (old, new, words) in mistakes {
        let line = grade(SEARCH, "bot.py", &BREADTH_FIRST.replace(old, new));
        let message = line["steps"][0]["message"].as_str().unwrap_or_default();
        assert!(message.contains(words), "{new}: {line}");
    }
}

#[test]
fn a_teachers_seed_gives_other_levels_and_the_same_seed_the_same() {
    let dir = TestDir::with(&[("a.toml", SEARCH), ("bot.py", BREADTH_FIRST)]);
    let room = |flags: &str| {
        dir.run(&format!("grade a.toml bot.py {flags}"));
        serde_json::from_str::<Value>(&dir.read("baldosa-feedback/search-find.json")).unwrap()["start"]["text"].take()
    };
    let seen = room("");
    assert!(seen == room("--seed 0") && seen != room("--seed 1"));
}

#[test]
fn check_points_at_each_mistake_in_an_assignment() {
    let mistakes = [
        ("expect = \"won\"\n\n[[step]]", "expect = \"ticks >= 5\"\n\n[[step]]", "idle-passes", 7),
        ("bumps = 0", "bump = 0", "bad-test", 25),
        ("bumps = 0", "bumps < 1", "bad-value", 25),
        ("steps <= planner", "steps <= optimum", "bad-test", 46),
        ("steps <= planner", "outcome >= 3", "bad-test", 46),
        ("id = \"down\"", "id = \"Right\"", "repeated-step", 31),
        ("id = \"down\"", "id = \"../down\"", "bad-value", 32),
        ("|(O)ooo|", "|(O)oxo|", "bad-value", 18),
        ("points = 2", "points = 2\nseeds = 500", "too-large", 31),
        ("points = 2", "points = 2\nneeded = 2", "bad-value", 35),
        ("points = 2", "points = 2\nfunction = \"a;b\"", "bad-value", 35),
        ("points = 2", "point = 2", "missing-key", 31),
        ("format = 1", "format = 2", "newer-version", 2),
    ];
    for (old, new, code, line) in mistakes {
        let dir = TestDir::with(&[("a.toml", &TINY.replace(old, new)), ("bot.py", RIGHT)]);
        let first = dir.run("check a.toml --json").json()[0]["diagnostics"][0].take();
        assert_eq!(
            (&first["code"], &first["line"]),
            (&json!(code), &json!(line)),
            "{new}: {first}"
        );
        assert_eq!(dir.run("grade a.toml bot.py").status, 1);
    }
}

#[test]
fn start_never_replaces_work_and_brings_a_teachers_file_along() {
    let dir = TestDir::with(&[("a.toml", TINY)]);
    assert_eq!([dir.run("start a.toml work").status, dir.run("start a.toml work").status], [0, 0]);
    assert_eq!(
        dir.run("grade work/assignment.toml work/bot.py --json").field("mark"),
        json!([0.0])
    );
    dir.write("work/bot.py", RIGHT);
    let again = dir.run("start a.toml work");
    assert!(
        again.status == 2
            && again.err.contains("already there")
            && dir.read("work/bot.py") == RIGHT
    );
}
