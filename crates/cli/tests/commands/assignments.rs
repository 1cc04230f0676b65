//! The built-in assignments: their starters, their solutions, and typical mistakes.
#![cfg(target_os = "linux")]

use std::fs;
use std::path::PathBuf;

use serde_json::Value;

use crate::bots::has;
use crate::dir::{TestDir, run};

fn data(assignment: &str) -> PathBuf {
    PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("tests/assignments").join(assignment)
}

fn grade(dir: &TestDir, words: &str) -> Vec<Value> {
    let answer = dir.run(&format!("grade {words} --json"));
    assert_eq!(answer.status, 0, "{}", answer.err);
    answer.json()
}

/// Marks the starters and the solutions as one class, so that the levels are made only once.
fn check_starters_and_solutions(assignment: &str) {
    let dir = TestDir::with(&[]);
    for (template, language) in [("python", "en"), ("javascript", "es"), ("java", "es")] {
        let words = format!("start {assignment} class/starter-{template} --template {template}");
        assert_eq!(dir.run(&format!("{words} --lang {language}")).status, 0);
        let handout = dir.read(&format!("class/starter-{template}/handout.md"));
        assert_eq!(handout.contains("Cómo trabajar"), language == "es");
        let blocks = ["python", "javascript", "java"]
            .map(|other| handout.contains(&format!("```{other}\n")));
        assert_eq!(blocks, ["python", "javascript", "java"].map(|other| other == template));
    }
    for file in ["solution.py", "solution.js", "Solution.java"] {
        if let Ok(source) = fs::read_to_string(data(assignment).join(file)) {
            dir.write(&format!("class/{}/{file}", file.replace('.', "-")), &source);
        }
    }
    let rows = grade(&dir, &format!("{assignment} class"));
    assert!(rows.len() >= 4);
    for row in rows {
        if row["student"].as_str().unwrap().starts_with("starter") {
            let causes =
                Vec::from_iter(row["steps"].as_array().unwrap().iter().map(|step| &step["cause"]));
            assert!(row["mark"].as_f64() < Some(15.0) && row["problem"].is_null(), "{row}");
            assert!(!causes.iter().any(|&cause| cause == "error" || cause == "time"), "{row}");
        } else {
            assert_eq!((row["mark"].as_f64(), &row["max"]), (Some(100.0), &100.into()), "{row}");
        }
    }
}

/// Each mistake is the solution with some of its text replaced.
fn check_mistakes(assignment: &str) {
    let read = |file| fs::read_to_string(data(assignment).join(file)).unwrap();
    let mistakes: Vec<Value> = serde_json::from_str(&read("mistakes.json")).unwrap();
    assert!(mistakes.len() >= 3);
    for mistake in mistakes {
        let source = mistake["replace"].as_array().unwrap().iter().fold(
            read("solution.py"),
            |source, pair| {
                let [old, new] = [0, 1].map(|index| pair[index].as_str().unwrap());
                assert_eq!(source.matches(old).count(), 1, "{old}");
                source.replace(old, new)
            },
        );
        let dir = TestDir::with(&[("bot.py", &source)]);
        let step = |id: &str| {
            grade(&dir, &format!("{assignment} bot.py --step {id}"))[0]["steps"][0].take()
        };
        for (id, wanted) in mistake["fails"].as_object().unwrap() {
            let step = step(id);
            let words = step["advice"].as_str().or(step["message"].as_str()).unwrap_or_default();
            assert_eq!(
                (step["mark"].as_f64(), &step["cause"]),
                (wanted["mark"].as_f64(), &wanted["cause"]),
                "{mistake}"
            );
            assert!(words.contains(wanted["advice"].as_str().unwrap()), "{mistake}: {words}");
        }
        for id in mistake["passes"].as_array().unwrap() {
            let step = step(id.as_str().unwrap());
            assert_eq!(step["mark"].as_f64(), step["max"].as_f64(), "{mistake}");
        }
    }
}

macro_rules! assignments {
    ($($name:ident: $id:literal,)*) => {
        const IDS: &[&str] = &[$($id),*];
        $(#[test]
        fn $name() {
            if ["python3", "node", "javac"].into_iter().all(has) {
                check_starters_and_solutions($id);
                check_mistakes($id);
            }
        })*
    };
}

assignments! {
    vacuum_basics_marks_solutions_starters_and_mistakes: "vacuum-basics",
    vacuum_search_marks_solutions_starters_and_mistakes: "vacuum-search",
    vacuum_explore_marks_solutions_starters_and_mistakes: "vacuum-explore",
    snake_survive_marks_solutions_starters_and_mistakes: "snake-survive",
    workshop_mate_marks_solutions_starters_and_mistakes: "workshop-mate",
    snake_duel_marks_solutions_starters_and_mistakes: "snake-duel",
}

#[test]
fn each_listed_assignment_is_a_valid_file_that_holds_no_solution() {
    assert_eq!(run("assignments --json").field("id"), Value::from(IDS));
    for id in IDS {
        let text = run(&format!("assignments {id}")).out;
        let answer = TestDir::with(&[("copy.toml", &text)]).run("check copy.toml");
        assert_eq!((answer.status, &*answer.out), (0, "copy.toml (assignment): valid\n"));
        let solution = fs::read_to_string(data(id).join("solution.py")).unwrap();
        let lines = Vec::from_iter(solution.lines().map(str::trim).filter(|line| line.len() > 20));
        let shipped = lines.iter().filter(|line| text.contains(**line)).count();
        assert!(
            4 * shipped <= lines.len(),
            "{id} has {shipped} of its solution's {} lines",
            lines.len()
        );
    }
}
