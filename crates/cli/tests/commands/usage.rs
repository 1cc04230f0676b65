//! General usage: the command with no arguments, help, lists, languages and usage errors.

use serde_json::json;

use crate::dir::{TestDir, run};

#[test]
fn with_no_terminal_bots_play_each_game_and_nothing_is_saved() {
    let dir = TestDir::with(&[]);
    let answer = dir.run("");
    assert!(
        ["Level cleared", "All clean", "Built!"].iter().all(|end| answer.out.contains(end)),
        "{}",
        answer.out
    );
    assert!(!answer.out.contains('\x1b'));
    assert_eq!(dir.run("rankings --json").json(), [json!({"rankings": [], "progress": []})]);
    assert_eq!((answer.status, dir.0.path().read_dir().unwrap().count()), (0, 0));
}

#[test]
fn wrong_usage_has_status_two_and_names_the_right_choices() {
    let mistakes = [
        ("run chess", "snake, vacuum, vacuum-puzzle, workshop"),
        ("run snake --level 21", "nivel20"),
        ("run snake --level gone.txt", "gone.txt"),
        ("run snake --bot crew", "random, greedy, planner"),
        ("run snake --players 2", "one player"),
        ("run workshop --players 1", "from 2 to 4"),
        ("run workshop --players 3 --bot crew --bot idle", "bot seats: 3"),
        ("run vacuum --set bags=3", "battery, bag, empty-bag, cat, sight, size"),
        ("run vacuum --set bag=0", "unlimited"),
        ("run vacuum --set bag", "KEY=VALUE"),
        ("run vacuum --episodes 0", "at least 1"),
        ("run vacuum --seed -1", "“-1”"),
        ("run vacuum --seed 18446744073709551615 --episodes 2", "lower --seed"),
        ("run vacuum --jsno", "did you mean --json"),
        ("run vacuum --lang es --set cat=0", "no es un valor"),
        ("play workshop --humans 3", "2 people"),
        ("play snake", "needs a terminal"),
        ("check", "<PATH>"),
        ("check .", "no .txt or .toml"),
        ("replay gone.json", "no such file"),
    ];
    for (words, hint) in mistakes {
        let answer = run(words);
        assert_eq!((answer.status, &*answer.out), (2, ""), "{words}");
        assert!(answer.err.contains(hint), "{words}: {}", answer.err);
    }
}

#[test]
fn rankings_reports_a_damaged_store() {
    let answer =
        TestDir::with(&[("home/baldosa.sqlite", &"scribbles ".repeat(99))]).run("rankings");
    assert!(answer.status == 2 && answer.err.contains("damaged"), "{}", answer.err);
}

#[test]
fn list_names_levels_bots_settings_and_keys() {
    insta::assert_snapshot!(run("list vacuum").out);
    let games = &run("list --json --lang es").json()[0]["games"];
    assert_eq!(
        [&games[3]["id"], &games[3]["name"], &games[3]["levels"][8]["name"]],
        ["workshop", "Taller", "9"]
    );
}

#[test]
fn completions_and_the_man_page_include_every_flag() {
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        assert!(run(&format!("completions {shell}")).out.contains("move-time"), "{shell}");
    }
    let page = run("man --lang es").out;
    assert!(
        [".SH NEW-BOT", r"move\-time", "Valida"].iter().all(|text| page.contains(text)),
        "{page}"
    );
}

#[test]
fn every_command_has_help_with_examples_in_both_languages() {
    for command in [
        "",
        "play",
        "serve",
        "run",
        "compare",
        "new-bot",
        "check",
        "show",
        "generate",
        "score",
        "replay",
        "list",
        "rankings",
        "completions",
        "man",
        "help",
    ] {
        assert!(
            run(&format!("{command} --help"))
                .out
                .contains(format!("Examples:\n  baldosa {command}").trim_end())
        );
        assert!(run(&format!("help {command} --lang=es")).out.contains("Ejemplos:"));
    }
}

#[cfg(target_os = "linux")]
#[test]
fn the_language_follows_the_locale() {
    let output = TestDir::with(&[])
        .command("rankings")
        .env_remove("LANGUAGE")
        .env("LC_ALL", "es_AR.UTF-8")
        .output()
        .unwrap();
    assert!(String::from_utf8(output.stdout).unwrap().contains("Todavía"));
}

#[test]
fn a_port_in_use_is_named() {
    let taken = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let port = taken.local_addr().unwrap().port();
    let answer = run(&format!("serve --no-open --port {port}"));
    assert_eq!((answer.status, answer.out.as_str()), (2, ""));
    assert!(answer.err.contains(&format!("port {port} is in use")), "{}", answer.err);
}
