//! External bots: the starters, and programs that misbehave.
#![cfg(unix)]

use serde_json::{Value, json};

use crate::dir::{TestDir, run};

/// Generous time limits, so that a working bot does not time out on a busy machine.
pub(crate) const PATIENT: &str = "--start-time 120 --move-time 120";
/// A shell script that answers three ticks.
pub(crate) const THREE_TICKS: &str =
    r#"for tick in 0 1 2; do read line; echo "{\"tick\":$tick,\"action\":\"wait\"}"; done;"#;

/// Returns whether a program is installed. A missing program is an error only in CI.
pub(crate) fn has(program: &str) -> bool {
    let is_there = std::process::Command::new(program).arg("--version").output().is_ok();
    assert!(is_there || std::env::var_os("CI").is_none(), "{program} is missing");
    is_there
}

fn play(script: &str, flags: &str) -> (TestDir, Value) {
    let dir = TestDir::with(&[("bot.sh", script)]);
    let answer =
        dir.run(&format!("run vacuum --level 1 --seed 1 --json --bot 'exec:sh bot.sh' {flags}"));
    assert_eq!(answer.status, 0, "{}", answer.err);
    (dir, answer.json().remove(0))
}

fn starters_win_alike(game: &str, level: &str) {
    let mut games = Vec::new();
    for (template, program, language) in
        [("python", "python3", "en"), ("javascript", "node", "es"), ("java", "javac", "es")]
    {
        if has(program) {
            let dir = TestDir::with(&[]);
            let printed =
                dir.run(&format!("new-bot {game} --template {template} --lang {language}")).out;
            let bot = printed.lines().nth(1).unwrap().split_once("--humans 0").unwrap().1;
            let answer =
                dir.run(&format!("run {game} --level {level} --seed 1 --json {PATIENT} {bot}"));
            let mut line = answer.json().remove(0);
            assert!(
                ["cleared", "clean", "complete"].map(Value::from).contains(&line["outcome"]),
                "{line}"
            );
            line["bots"].take();
            games.push(line);
        }
    }
    assert!(games.windows(2).all(|pair| pair[0] == pair[1]), "{games:?}");
}

#[test]
fn the_snake_starters_clear_a_level() {
    starters_win_alike("snake", "3");
}

#[test]
fn the_vacuum_starters_clean_a_flat_with_limited_sight() {
    starters_win_alike("vacuum", "flat --set sight=2 --set empty-bag=manual");
}

#[test]
fn the_workshop_starters_build_with_heavy_pieces() {
    starters_win_alike("workshop", "5");
}

#[test]
fn a_script_that_is_named_without_its_runner_gets_a_hint() {
    assert!(run("run snake --level 1 --bot exec:bot.py").err.contains("“python3 bot.py”"));
}

#[test]
fn a_starter_is_written_in_one_language_and_overwrites_no_file() {
    let dir = TestDir::with(&[("bot.py", "mine")]);
    assert_eq!((dir.run("new-bot snake").status, dir.read("bot.py")), (2, "mine".into()));
    assert_eq!(dir.run("new-bot snake a.py --template java").status, 2);
    assert!(
        dir.run("new-bot viborita 'mi bot.mjs' --lang es")
            .out
            .contains(r#""exec:node 'mi bot.mjs'""#)
    );
    let text = dir.read("mi bot.mjs");
    assert!(
        text.starts_with("// Un bot para") && !text.contains("en: ") && !text.contains("nearest")
    );
}

#[test]
fn each_way_to_misbehave_ends_the_episode_on_its_tick_with_its_reason() {
    let answer = |line: &str| format!("echo '{line}'; sleep 600");
    for (misdeed, reason, words) in [
        ("echo Traceback >&2; exit 7".to_owned(), "exited", "status 7"),
        ("kill -9 $$".into(), "exited", "SIGKILL"),
        ("exec >&-; sleep 600".into(), "exited", "closed its standard output"),
        ("yes | tr -d '\\n'".into(), "flooded", "64 KiB"),
        (r#"yes '{"tick":2,"action":"up"}'"#.into(), "flooded", "tick 2 again"),
        (answer("up\x1b[2J"), "nonsense", "“up␛[2J”"),
        (answer(r#"{"tick":4,"action":"up"}"#), "nonsense", "to answer is 3"),
        (answer(r#"{"action":"up"}"#), "nonsense", "tick"),
        (answer(r#"{"tick":3,"action":"fly"}"#), "nonsense", "no action “fly”"),
        (answer(r#"{"tick":3,"action":"up","notes":""}"#), "nonsense", "notes"),
    ] {
        let (_, line) = play(&format!("{THREE_TICKS} {misdeed}"), PATIENT);
        let log = if misdeed.contains("Traceback") { "Traceback" } else { "" };
        let found = json!([line["outcome"], line["ticks"], line["reason"], line["log"]]);
        assert_eq!(found, json!(["bot-failed", 3, reason, log]), "{misdeed}");
        assert!(line["message"].as_str().unwrap().contains(words), "{line}");
    }
    let missing = run("run snake --level 1 --json --bot exec:./no-such-bot");
    assert_eq!((missing.status, missing.field("reason")), (0, json!(["cannot-start"])));
}

#[test]
fn a_bot_that_hangs_or_never_reads_fails_as_silent() {
    assert_eq!(play("sleep 600", "--start-time 0.05").1["reason"], "silent");
    let deaf = r#"seq -f '{"tick":%g,"action":"wait"}' 0 99999"#;
    assert_eq!(play(deaf, "--start-time 120 --move-time 0.2").1["reason"], "silent");
}

/// Only Linux tells whether a program is computing.
#[cfg(target_os = "linux")]
#[test]
fn each_cause_of_silence_gets_its_own_hint() {
    let answer = r#"'{"tick":3,"action":"wait"}'"#;
    for (mistake, hint) in [
        (format!("read line; printf {answer}; sleep 600"), "did not end the line"),
        (format!("read line; echo {answer} >&2; sleep 600"), "to standard error"),
        ("while :; do :; done".to_owned(), "endless loop"),
        (format!("read line; read line; echo {answer}; sleep 600"), "second line"),
        (format!("exec sed s/.*/{answer}/"), "flush the output"),
        (format!("cat >/dev/null; echo {answer}"), "one line at a time"),
        ("sleep 600".to_owned(), "not reading its input"),
        ("cat >/dev/null".to_owned(), "writes nothing"),
    ] {
        // On a busy machine a program may be late for a probe, so it gets several tries.
        let said = |_| {
            let (_, line) =
                play(&format!("{THREE_TICKS} {mistake}"), "--start-time 120 --move-time 0.3");
            line["message"].as_str().unwrap().contains(hint)
        };
        assert!((0..5).any(said), "{mistake}");
    }
}

#[test]
fn a_flood_of_standard_error_blocks_nothing_and_its_end_is_kept() {
    let script = format!("seq 300000 >&2; {THREE_TICKS} echo last >&2");
    let (dir, line) = play(&script, &format!("{PATIENT} --logs logs"));
    let log = line["log"].as_str().unwrap();
    assert!(line["ticks"] == 3 && log.len() < 4096 && log.ends_with("\n300000\nlast"), "{line}");
    assert_eq!(dir.read("logs/vacuum-classic-1-sh_bot_sh-seat0.log").lines().count(), 300_001);
}

#[cfg(target_os = "linux")]
mod children {
    use super::*;
    use crate::dir::eventually;

    const BREED: &str = "(trap '' TERM; sleep 600) & echo $$ $! >pids.new; mv pids.new pids;";

    fn all_are_gone(dir: &TestDir) {
        let pids = dir.read("pids");
        assert_eq!(pids.split_whitespace().count(), 2);
        let is_gone = |pid| {
            let state =
                std::process::Command::new("ps").args(["-o", "stat=", "-p", pid]).output().unwrap();
            state.stdout.trim_ascii().first().is_none_or(|&state| state == b'Z')
        };
        eventually(|| pids.split_whitespace().all(is_gone));
    }

    #[test]
    fn no_bot_process_outlives_its_episode() {
        for (rest, flags, outcome) in [
            ("exit", PATIENT, "bot-failed"),
            ("sleep 600", "--start-time 120 --move-time 0.1", "bot-failed"),
            ("sleep 600", "--start-time off --move-time off --max-ticks 3", "timeout"),
        ] {
            let (dir, line) = play(&format!("{BREED} {THREE_TICKS} {rest}"), flags);
            assert_eq!(line["outcome"], outcome);
            all_are_gone(&dir);
        }
    }

    #[test]
    fn no_bot_process_outlives_ctrl_c() {
        let dir = TestDir::with(&[("bot.sh", &format!("{BREED} sleep 600"))]);
        let words = "run snake --start-time off --bot 'exec:sh bot.sh'";
        assert_eq!(dir.interrupt(words, || !dir.read("pids").is_empty()).status.code(), Some(130));
        all_are_gone(&dir);
    }
}

#[test]
fn a_replay_keeps_notes_under_its_checksum_and_a_failure_as_its_outcome() {
    let script = r#"read line; printf '%s\r\n' '{"tick":0,"action":"up","note":"¡ojo!"}'"#;
    let (dir, _) = play(script, &format!("{PATIENT} --record ."));
    assert!(dir.run("replay --verify vacuum-classic-1.json").out.contains("bot-failed"));
    let text = dir.read("vacuum-classic-1.json");
    assert_eq!(serde_json::from_str::<Value>(&text).unwrap()["notes"], json!([{ "0": "¡ojo!" }]));
    dir.write("altered.json", &text.replace("ojo", "ajo"));
    assert_eq!(dir.run("replay --verify altered.json").status, 1);
}

/// Returns every key in a JSON value, at any depth.
fn keys(value: &Value) -> Vec<&str> {
    match value {
        Value::Object(all) => {
            all.iter().flat_map(|(key, value)| keys(value).into_iter().chain([&**key])).collect()
        }
        Value::Array(all) => all.iter().flat_map(keys).collect(),
        _ => Vec::new(),
    }
}

fn first_lines(game: &str, flags: &str) -> Vec<Value> {
    let script =
        r#"read -r line; echo "$line" >>lines; echo '{"tick":0,"action":"wait"}'; cat >>lines"#;
    let dir = TestDir::with(&[("bot.sh", script)]);
    dir.run(&format!(
        "run {game} --seed 123456 --max-ticks 1 --jobs 1 {PATIENT} --bot 'exec:sh bot.sh' {flags}"
    ));
    dir.read("lines").lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn the_manual_names_every_field_that_is_sent() {
    let manual =
        [include_str!("../../../../docs/protocol.md"), include_str!("../../../../docs/views.md")]
            .concat();
    for (game, flags) in [("snake", ""), ("vacuum", ""), ("workshop", "--bot idle")] {
        let mut lines = first_lines(game, flags);
        assert_eq!(
            (&lines[0]["start"]["protocol"], &lines[1]["end"]["outcome"]),
            (&json!(1), &json!("timeout"))
        );
        for line in &mut lines {
            line["start"]["settings"].take();
            for key in keys(line) {
                assert!(manual.contains(&format!("`{key}`")), "{game}: {key}");
            }
        }
    }
}

#[test]
fn a_bot_is_told_neither_the_seed_nor_what_is_out_of_sight() {
    let room = first_lines("vacuum", "--level classic --set sight=1").remove(0);
    let seen = room["view"]["map"].to_string().replace(['?', '"', ',', '[', ']'], "");
    assert!(seen.len() == 9 && !room.to_string().contains("123456"), "{room}");
    let dark = first_lines("workshop", "--level 22 --bot idle").remove(0);
    let map = dark["view"]["map"].to_string();
    let racks = dark["view"]["racks"].as_array().unwrap().len();
    assert!(map.matches('?').count() > 200 && racks == map.matches(char::is_lowercase).count());
}

#[test]
fn a_setup_that_makes_no_sense_fails_the_bot_with_the_cause() {
    for (setup, cause) in [
        (r#"{"window":4}"#, "an odd number from 3 to 129"),
        (r#"{"window":3,"board":[9,9]}"#, "or a “board”"),
        (r#"{"stay":true}"#, "persistent"),
        (r#"{"board":[2,2]}"#, "more than the board that it observes"),
    ] {
        let script = format!(r#"read line; echo '{{"tick":0,"setup":{setup}}}'; read line"#);
        let (_, line) = play(&script, PATIENT);
        assert!(line["message"].as_str().unwrap().contains(cause), "{line}");
    }
}

#[test]
fn serve_refuses_a_bot_with_no_name_no_program_or_a_name_that_is_taken() {
    for (flags, cause) in [
        ("--bot exec:a", "is not a name and a program"),
        ("--bot 'exec:a --b=c.py'", "is not a name and a program"),
        ("--bot mine=crew", "is not a name and a program"),
        ("--bot Crew=exec:a", "is taken"),
        ("--bot a=exec:a --bot A=exec:b", "is taken"),
    ] {
        let answer = run(&format!("serve --no-open --port 0 {flags}"));
        assert!(answer.status == 2 && answer.err.contains(cause), "{flags}: {}", answer.err);
    }
}
