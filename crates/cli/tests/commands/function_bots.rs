//! Bots that are a source file with one function, in Python, JavaScript and Java.
#![cfg(unix)]

use serde_json::{Value, json};

use crate::bots::{PATIENT, has};
use crate::dir::TestDir;

const SEARCHES: [(&str, &str, &str); 3] = [
    ("python3", "search.py", include_str!("../bots/search.py")),
    ("node", "search.js", include_str!("../bots/search.js")),
    ("javac", "Search.java", include_str!("../bots/Search.java")),
];

fn play(dir: &TestDir, file: &str, words: &str) -> Value {
    let answer = dir.run(&format!("run {words} --seed 1 --json --bot '{file}' {PATIENT}"));
    assert_eq!(answer.status, 0, "{}", answer.err);
    answer.json().remove(0)
}

/// Returns the result, and the lines that the bot printed. They must be the same in each language.
fn play_alike(words: &str) -> Option<(Value, Vec<String>)> {
    let installed = SEARCHES.iter().filter(|(program, ..)| has(program));
    let mut games = Vec::from_iter(installed.map(|&(_, file, source)| {
        let dir = TestDir::with(&[(file, source)]);
        let mut result = play(&dir, file, &format!("{words} --logs logs"));
        assert_eq!(result["bots"].take()[0], file);
        let logs = dir.0.path().join("logs").read_dir().unwrap();
        let first_seat = logs.map(|log| log.unwrap().path()).min().unwrap();
        let log = std::fs::read_to_string(first_seat).unwrap();
        (result, log.lines().map(str::to_owned).collect())
    }));
    assert!(games.windows(2).all(|pair| pair[0] == pair[1]), "{games:?}");
    games.pop()
}

#[test]
fn a_search_through_the_library_cleans_a_flat_and_never_bumps() {
    for directions in [4, 8] {
        let words = format!("vacuum --level flat --set directions={directions} --set cat=20");
        let Some((result, printed)) = play_alike(&format!("{words} --max-ticks 400")) else {
            return;
        };
        assert!(result["stats"]["dirt_collected"].as_u64() > Some(40), "{result}");
        assert_eq!(result["stats"]["bumps"], 0);
        assert!(printed.iter().any(|row| row.contains('c')) && printed[0].ends_with('ñ'));
    }
}

#[test]
fn a_search_through_the_library_clears_a_snake_level() {
    let Some((result, printed)) = play_alike("snake --level 1") else { return };
    assert_eq!(result["outcome"], "cleared");
    assert_eq!(printed[1..21].concat().matches(['@', 'o']).count(), 3);
}

#[test]
fn a_search_through_the_library_leads_a_builder_to_a_rack() {
    let Some((result, printed)) = play_alike("workshop --level 17 --max-ticks 80") else { return };
    assert_eq!(result["outcome"], "timeout");
    assert!(printed.iter().any(|line| line.contains(") a ")), "it never stands under the rack");
}

#[test]
fn prints_become_their_ticks_notes() {
    for (program, file, source) in [
        ("python3", "mi bot.PY", "print('é')\ndef choose(v):\n print(v.tick)\n return 'wait'"),
        (
            "node",
            "a.mjs",
            "console.log('é')\nexport const choose = v => console.log(v.tick) ?? 'wait'",
        ),
        (
            "javac",
            "Bot (1).java",
            r#"class Bot { static { System.out.println("é"); }
            static String choose(VacuumView v) { System.out.print(v.tick); return "wait"; } }"#,
        ),
    ] {
        if has(program) {
            let dir = TestDir::with(&[(file, source)]);
            play(&dir, file, "vacuum --level 1 --max-ticks 2 --record .");
            let replay: Value = serde_json::from_str(&dir.read("vacuum-classic-1.json")).unwrap();
            assert_eq!(replay["notes"], json!([{ "0": "é · 0", "1": "1" }]), "{file}");
        }
    }
}

#[test]
fn a_mistake_is_named_with_the_bots_own_line() {
    let java = |body: &str| format!("class Bot {{\nstatic String choose(View v) {{\n{body} }} }}");
    let cases = [
        (
            "python3",
            "bot.py",
            "\ndef choose(v):\n v.position.step('x')".into(),
            "bot.py, line 3: KeyError",
        ),
        ("python3", "bot.py", "\ndef choose(v)\n pass".into(), "bot.py, line 2: SyntaxError"),
        ("python3", "bot.py", "def choose(v):\n input()".into(), "bot.py, line 2: EOFError"),
        ("python3", "bot.py", "def chose(v): pass".into(), "defines no function choose"),
        ("python3", "bot.py", "def choose(v): pass".into(), "returned nothing"),
        ("python3", "bot.py", "def choose(v): return v.position".into(), "no action “(5, 4)”"),
        ("python3", "bot.py", "for tick in sys.stdin: pass".into(), "'exec:python3 bot.py'"),
        (
            "node",
            "bot.js",
            "\nfunction choose(v) {\nv.position.step('x') }".into(),
            "bot.js, line 3: RangeError",
        ),
        ("node", "bot.js", "\nfunction choose(v) {{ )".into(), "bot.js, line 2: SyntaxError"),
        ("node", "bot.mjs", "\nexport const = 1".into(), "bot.mjs, line 2: SyntaxError"),
        ("node", "bot.js", "let a".into(), "defines no function choose"),
        ("node", "bot.js", "const choose = () => {}".into(), "returned nothing"),
        (
            "javac",
            "Bot.java",
            java(r#"return v.position.step("x") + "";"#),
            "Bot.java, line 3: java.lang.IllegalArg",
        ),
        ("javac", "Bot.java", java("return 1"), "does not compile. Bot.java, line 3: ';' expected"),
        ("javac", "Bot.java", java("return null;"), "returned nothing"),
    ];
    for (_, file, source, words) in cases.iter().filter(|(program, ..)| has(program)) {
        let dir = TestDir::with(&[(file, source)]);
        dir.run(&format!(
            "compare vacuum --level 1 --episodes 1 --bot {file} --summary s.csv {PATIENT}"
        ));
        let summary = dir.read("s.csv");
        assert!(summary.contains(words) && !summary.contains("baldosa"), "{words}: {summary}");
    }
}

#[test]
fn a_comparison_gives_each_external_bots_time_per_move() {
    let source = "import time\ndef choose(v):\n time.sleep(0.02)\n return 'wait'";
    let dir = TestDir::with(&[("slow.py", source)]);
    if has("python3") {
        let flags = "--episodes 1 --max-ticks 3 --bot slow.py --bot planner --report r.html";
        let out = dir.run(&format!("compare vacuum --level 1 {flags} {PATIENT}")).out;
        let (_, table) = out.split_once("Time per move").unwrap();
        let mean = table.split_whitespace().skip_while(|&word| word != "slow.py").nth(1);
        assert!(mean.unwrap().parse::<f64>().unwrap() >= 20.0 && !table.contains("planner"));
        let report = dir.read("r.html");
        assert!(report.contains("Time per move") && report.contains("--bot slow.py"));
    }
}
