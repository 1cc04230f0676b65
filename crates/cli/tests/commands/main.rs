//! The command line, as scripts and people use it.

mod bots;
mod compare;
mod releases;

use std::fs;
use std::io::Read;
use std::path::Path;
use std::process::Stdio;

use serde_json::{Value, json};
use tempfile::TempDir;

const LEVEL: &str = "4,4;5,5\n1,2,2;1,3,5\n3,6,8\n";

/// A folder to work in, which also holds the saved data.
struct Desk(TempDir);

struct Answer {
    status: i32,
    out: String,
    err: String,
}

impl Answer {
    fn json(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    fn field(&self, key: &str) -> Value {
        self.json().into_iter().map(|line| line[key].clone()).collect()
    }
}

impl Desk {
    fn with(files: &[(&str, &str)]) -> Self {
        let desk = Self(TempDir::new().unwrap());
        files.iter().for_each(|(name, text)| desk.write(name, text));
        desk
    }

    fn write(&self, name: &str, text: &str) {
        let path = self.0.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join(name)).unwrap_or_default()
    }

    /// Starts a command, and presses Ctrl-C once it `is_due`.
    #[cfg(unix)]
    fn interrupt(&self, words: &str, is_due: impl Fn() -> bool) -> std::process::Output {
        let child =
            self.command(words).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        eventually(is_due);
        std::process::Command::new("sh")
            .args(["-c", &format!("kill -INT {}", child.id())])
            .status()
            .unwrap();
        child.wait_with_output().unwrap()
    }

    fn command(&self, words: &str) -> std::process::Command {
        let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_baldosa"));
        command
            .args(shlex::split(words).unwrap())
            .current_dir(self.0.path())
            .env("BALDOSA_HOME", "home");
        command.env("LANGUAGE", "en").env_remove("CLICOLOR_FORCE");
        command
    }

    fn feed(&self, words: &str, input: &str) -> Answer {
        let output =
            assert_cmd::Command::from(self.command(words)).write_stdin(input).output().unwrap();
        let [out, err] =
            [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Answer { status: output.status.code().unwrap(), out, err }
    }

    fn run(&self, words: &str) -> Answer {
        self.feed(words, "")
    }
}

/// Only a test that fails waits for long.
#[cfg(unix)]
fn eventually(holds: impl Fn() -> bool) {
    let held = (0..3000).any(|_| {
        std::thread::sleep(std::time::Duration::from_millis(20));
        holds()
    });
    assert!(held);
}

fn run(words: &str) -> Answer {
    Desk::with(&[]).run(words)
}

#[test]
fn with_no_terminal_bots_play_each_game_and_nothing_is_saved() {
    let desk = Desk::with(&[]);
    let answer = desk.run("");
    assert!(
        ["Level cleared", "All clean", "Built!"].iter().all(|end| answer.out.contains(end)),
        "{}",
        answer.out
    );
    assert!(!answer.out.contains('\x1b'));
    assert_eq!(desk.run("rankings --json").json(), [json!({"rankings": [], "progress": []})]);
    assert_eq!((answer.status, desk.0.path().read_dir().unwrap().count()), (0, 0));
}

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
    assert_eq!(one.field("seed"), Value::from_iter((0..5).flat_map(|_| 9..49)));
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
    let desk = Desk::with(&[
        (&files[0], LEVEL),
        (&files[1], LEVEL),
        (&files[2], "not a level"),
        ("1", "bad"),
    ]);
    let levels = desk.run("run snake --level año --json").field("level");
    assert_eq!(
        Vec::from_iter([0, 1].map(|place| Path::new(levels[place].as_str().unwrap()))),
        [&files[1], &files[0]].map(Path::new)
    );
    assert_eq!(
        [desk.run("run snake --level 1").status, desk.run("run snake --level ./1").status],
        [0, 1]
    );
}

#[test]
fn wrong_usage_has_status_two_and_names_the_right_choices() {
    let mistakes = [
        ("run chess", "snake, vacuum, workshop"),
        ("run snake --level 6", "nivel5"),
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
fn check_tells_each_files_game_and_goes_on_past_a_bad_one() {
    let desk = Desk::with(&[
        ("all/a10.txt", "4,4\n1,4,4\n;"),
        ("all/a9.txt", "+---+\n|(O)|\n+---+"),
        ("all/b.toml", ""),
        ("all/c.md", ""),
        ("ok", LEVEL),
    ]);
    let answer = desk.run("check --json ok all");
    assert_eq!(
        (answer.status, answer.field("game")),
        (1, json!(["snake", "vacuum", "snake", "workshop"]))
    );
    assert_eq!(answer.field("valid"), json!([true, true, false, false]));
    let fault = &answer.json()[2]["diagnostics"][0];
    assert_eq!(
        json!([fault["severity"], fault["code"], fault["line"], fault["column"], fault["cells"]]),
        json!(["error", "item-on-wall", 2, 1, [[4, 4]]])
    );

    let answer = desk.run("check --json gone.txt ok");
    assert_eq!((answer.status, answer.field("file")), (2, json!(["ok"])));
    assert_eq!([desk.run("check ok").status, desk.run("check --game vacuum ok").status], [0, 1]);
}

#[test]
fn check_points_into_the_file_and_marks_the_board() {
    let desk = Desk::with(&[("nivel1.txt", "5,5;5,6;5,7;6,5;6,7;7,5;7,7\n1,5,5;4,9,9\n;\n")]);
    insta::assert_snapshot!(desk.run("check nivel1.txt --lang es").out);
}

#[test]
fn check_keeps_floods_short_and_text_harmless() {
    let desk = Desk::with(&[("flood.txt", &format!("{}\n;\n;", "\x1b[31m;".repeat(5000)))]);
    let answer = desk.run("check flood.txt");
    assert_eq!(answer.out.matches("error[syntax]").count(), 100);
    assert!(answer.out.contains("4900 more") && !answer.out.contains('\x1b'));
    assert!(answer.out.lines().all(|line| line.chars().count() < 120));

    fs::File::create(desk.0.path().join("huge.txt")).unwrap().set_len((64 << 20) + 1).unwrap();
    desk.write("long.txt", &"1,1;".repeat(2 << 20));
    for name in ["huge.txt", "long.txt"] {
        let answer = desk.run(&format!("check --json {name}"));
        assert_eq!(
            (answer.status, &answer.json()[0]["diagnostics"][0]["code"]),
            (1, &json!("too-large"))
        );
    }
}

#[test]
fn prove_refuses_a_valid_level_that_cannot_be_won() {
    let desk = Desk::with(&[("ok.txt", LEVEL)]);
    desk.write(
        "rushed.toml",
        &include_str!("../../../workshop/src/levels/1.toml").replace("seconds = 90", "seconds = 1"),
    );
    let answer = desk.run("check --prove --json ok.txt rushed.toml");
    assert_eq!((answer.status, answer.field("valid")), (1, json!([true, false])));
    assert_eq!(answer.json()[1]["diagnostics"][0]["code"], "unproved");
}

#[test]
fn show_prints_each_game() {
    insta::assert_snapshot!(
        ["snake", "vacuum", "workshop"]
            .map(|game| run(&format!("show {game} --seed 1")).out)
            .concat()
    );
    assert!(run("show workshop --level 9 --ascii --lang es").out.is_ascii());
}

#[test]
fn a_shown_room_loads_again() {
    let desk = Desk::with(&[]);
    let shown = desk.run("show vacuum --level random --set size=12x4 --seed 5").out;
    desk.write("room.txt", &shown);
    let again = desk.run("show vacuum --level room.txt").out;
    assert_eq!(again.split_once('\n').unwrap().1, shown.split_once('\n').unwrap().1);
}

#[test]
fn a_games_sheet_scores_as_the_game_did() {
    let desk = Desk::with(&[]);
    for game in desk.run("run workshop --bot crew --bot random --seed 1 --json").json() {
        let answer = desk.feed("score - --json", &game["stats"]["sheet"].to_string());
        assert_eq!(
            answer.json(),
            [json!({"lines": game["stats"]["lines"], "total": game["score"]})]
        );
    }
    let answer = desk.feed("score -", "{\"level\": 1,\n \"structure\": []}");
    assert!(answer.status == 1 && answer.err.contains("-:2:"), "{}", answer.err);
}

#[test]
fn recorded_episodes_verify_until_they_are_altered() {
    let desk = Desk::with(&[]);
    let games = desk.run("run vacuum --level random --episodes 2 --seed 4 --record kept --json");
    let verified = desk.run("replay --verify kept/vacuum-random-5.json");
    assert!(
        verified.status == 0
            && verified.out.contains(&format!("score {}", games.json()[1]["score"]))
    );
    assert!(desk.run("replay kept/vacuum-random-4.json").out.contains("(O)"));

    let text = fs::read_to_string(desk.0.path().join("kept/vacuum-random-5.json")).unwrap();
    desk.write("altered.json", &text.replace("\"seed\": 5", "\"seed\": 6"));
    assert_eq!(desk.run("replay --verify altered.json").status, 1);
    assert_eq!(desk.run("run snake --record altered.json").status, 2);
}

#[test]
fn rankings_reports_a_damaged_store() {
    let answer = Desk::with(&[("home/baldosa.sqlite", &"scribbles ".repeat(99))]).run("rankings");
    assert!(answer.status == 2 && answer.err.contains("damaged"), "{}", answer.err);
}

#[test]
fn list_names_levels_bots_settings_and_keys() {
    insta::assert_snapshot!(run("list vacuum").out);
    let games = &run("list --json --lang es").json()[0]["games"];
    assert_eq!(
        [&games[2]["id"], &games[2]["name"], &games[2]["levels"][8]["name"]],
        ["workshop", "Taller", "9"]
    );
}

#[test]
fn completions_and_the_man_page_know_every_flag() {
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        assert!(run(&format!("completions {shell}")).out.contains("move-time"), "{shell}");
    }
    let page = run("man --lang es").out;
    assert!(
        [".SH NEW-BOT", r"move\-time", "Valida"].iter().all(|own| page.contains(own)),
        "{page}"
    );
}

#[test]
fn a_files_name_may_have_accents_capitals_and_notepads_ending() {
    let level = include_str!("../../../workshop/src/levels/1.toml");
    let desk = Desk::with(&[("Año 2/ÑU.TOML", level), ("Año 2/mío.toml.txt", level)]);
    assert_eq!(desk.run("check --json 'Año 2'").field("valid"), json!([true, true]));
    assert_eq!(
        desk.run("run workshop --json --level 'Año 2' --record ñ").field("score"),
        json!([300, 300])
    );
}

#[test]
fn a_designers_usual_slips_are_explained() {
    let level = include_str!("../../../workshop/src/levels/1.toml");
    let check = |text: &str| Desk::with(&[("a.toml", text)]).run("check a.toml").out;
    assert!(check(&format!("{level}heat.burn_seconds = 3")).contains("above the first [table]"));
    assert!(check(&level.replacen("name = {", "name = 'a' # {", 1)).contains("as in { en = "));
}

#[test]
fn a_picture_never_replaces_its_level() {
    let desk = Desk::with(&[("a.txt", LEVEL), ("a.png", "old")]);
    assert_eq!(
        (desk.run("show snake --level a.txt --png ./a.txt").status, &*desk.read("a.txt")),
        (2, LEVEL)
    );
    assert_eq!(desk.run("show snake --level a.txt --png a.png").status, 0);
    assert!(fs::read(desk.0.path().join("a.png")).unwrap().starts_with(b"\x89PNG"));
}

#[test]
fn every_command_has_help_with_examples_in_both_languages() {
    for command in [
        "",
        "play",
        "run",
        "compare",
        "new-bot",
        "check",
        "show",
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
    let output = Desk::with(&[])
        .command("rankings")
        .env_remove("LANGUAGE")
        .env("LC_ALL", "es_AR.UTF-8")
        .output()
        .unwrap();
    assert!(String::from_utf8(output.stdout).unwrap().contains("Todavía"));
}

#[test]
fn a_closed_pipe_ends_a_run_quietly() {
    let desk = Desk::with(&[]);
    let mut command = desk.command("run snake --bot random --episodes 9000000 --seed 1 --json");
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0; 10]).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}

#[test]
fn the_manuals_example_files_are_valid() {
    let first_block = |page: &str, language: &str| {
        page.split(&format!("```{language}\n"))
            .nth(1)
            .unwrap()
            .split("```")
            .next()
            .unwrap()
            .to_owned()
    };
    let desk = Desk::with(&[
        ("snake.txt", &first_block(include_str!("../../../../docs/snake.md"), "text")),
        ("room.txt", &first_block(include_str!("../../../../docs/vacuum.md"), "text")),
        ("shelf.toml", &first_block(include_str!("../../../../docs/workshop-levels.md"), "toml")),
    ]);
    assert_eq!(desk.run("check --prove --json .").field("valid"), json!([true, true, true]));
    let sheet = first_block(include_str!("../../../../docs/workshop-scoring.md"), "json");
    assert_eq!(desk.feed("score - --json", &sheet).field("total"), json!([606]));
}

#[test]
fn a_setting_that_can_do_nothing_draws_a_warning() {
    assert!(run("show vacuum --level classic --set size=9x9").err.contains("does nothing here"));
    assert_eq!(run("show vacuum --level random --set size=9x9").err, "");
}

#[test]
fn a_port_in_use_is_named() {
    let taken = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let port = taken.local_addr().unwrap().port();
    let answer = run(&format!("serve --no-open --port {port}"));
    assert_eq!((answer.status, answer.out.as_str()), (2, ""));
    assert!(answer.err.contains(&format!("port {port} is in use")), "{}", answer.err);
}

#[test]
fn show_draws_each_game_as_a_png() {
    let desk = Desk::with(&[("two/nivel1.txt", LEVEL), ("two/nivel2.txt", LEVEL)]);
    // A cell is 48 pixels, and a frame adds half of one on each side.
    for (game, cells) in [("snake", [21, 21]), ("vacuum", [15, 8]), ("workshop", [19, 12])] {
        assert_eq!(desk.run(&format!("show {game} --png board.png")).status, 0);
        let png = fs::read(desk.0.path().join("board.png")).unwrap();
        let sides = [16, 20].map(|at| u32::from_be_bytes(png[at..at + 4].try_into().unwrap()));
        assert_eq!((&png[1..4], sides), (&b"PNG"[..], cells.map(|cells| 48 * cells)), "{game}");
    }
    for (words, cause) in [
        ("--level two --png two.png", "that folder holds 2"),
        ("--png none/board.png", "cannot write none/board.png"),
    ] {
        let answer = desk.run(&format!("show snake {words}"));
        assert!(answer.status == 2 && answer.err.contains(cause), "{}", answer.err);
    }
}

#[test]
fn a_replay_becomes_a_gif_of_its_own_length() {
    let desk = Desk::with(&[]);
    desk.run("run vacuum --level classic --seed 1 --max-ticks 16 --record .");
    assert_eq!(desk.run("replay vacuum-classic-1.json --gif game.gif").status, 0);
    let film = gif::Decoder::new(fs::File::open(desk.0.path().join("game.gif")).unwrap()).unwrap();
    assert_eq!([film.width(), film.height()], [15 * 24, 8 * 24]);
    let delays = Vec::from_iter(film.into_iter().map(|frame| frame.unwrap().delay));
    // Eight ticks a second, and then the last board for two seconds.
    assert_eq!((delays.len(), delays.iter().sum::<u16>()), (17, 200 + 200));

    assert_eq!(desk.run("replay vacuum-classic-1.json --gif ./vacuum-classic-1.json").status, 2);
    assert_eq!(desk.run("replay vacuum-classic-1.json --verify").status, 0);
}

#[test]
fn a_generated_level_is_flawless_and_is_the_one_that_run_plays() {
    for (game, file) in [("snake", "a.txt"), ("vacuum", "b.txt"), ("workshop", "c.toml")] {
        let desk = Desk::with(&[]);
        let mut texts = std::collections::BTreeSet::new();
        for (difficulty, seed) in [(1, 7), (1, 8), (2, 7), (3, 7), (4, 7), (5, 7)] {
            let text =
                desk.run(&format!("generate {game} --difficulty {difficulty} --seed {seed}")).out;
            desk.write(file, &text);
            assert!(texts.insert(text));
            let checked = desk.run(&format!("check --json {file}"));
            assert_eq!(
                [checked.field("game"), checked.field("diagnostics")],
                [json!([game]), json!([[]])]
            );
            if difficulty < 3 {
                let [by_file, by_name] = [file, &format!("generated-{difficulty}")].map(|level| {
                    desk.run(&format!("run {game} --level {level} --seed {seed} --json"))
                        .field("stats")
                });
                assert_eq!(by_file, by_name);
            }
        }
    }
}

#[test]
fn generate_tells_the_seed_that_it_drew_and_refuses_a_wrong_difficulty() {
    let drawn = run("generate vacuum --difficulty 1");
    let seed = drawn.err.trim().strip_prefix("seed: ").unwrap();
    assert_eq!(run(&format!("generate vacuum --difficulty 1 --seed {seed}")).out, drawn.out);
    for wrong in ["0", "6", "-1", "hard"] {
        let answer = run(&format!("generate snake --difficulty {wrong}"));
        assert!(
            answer.status == 2 && answer.err.contains("takes 1, 2, 3, 4 or 5"),
            "{}",
            answer.err
        );
    }
}

#[test]
fn prove_gives_the_bots_figures_and_a_limit_that_mends_a_rushed_level() {
    let level = run("generate workshop --difficulty 1 --seed 1").out;
    let desk = Desk::with(&[("a.toml", &level.replace("seconds = 90", "seconds = 1"))]);
    let proof = desk.run("check --prove --json a.toml").field("proof")[0].take();
    assert_eq!(
        [&proof["trials"][0]["wins"], &proof["trials"][0]["score"]],
        [&json!(0), &Value::Null]
    );
    assert_eq!(proof["suggested"]["seconds"], 90);

    desk.write("a.toml", &level);
    let trial = desk.run("check --prove --json a.toml").field("proof")[0]["trials"][0].take();
    let played =
        desk.run("run workshop --level a.toml --seed 0 --episodes 20 --json").field("ticks");
    let mut ticks: Vec<u64> = serde_json::from_value(played).unwrap();
    ticks.sort_unstable();
    assert_eq!(
        ["players", "wins", "ticks", "milliseconds"].map(|key| trial[key].clone()),
        [2, 20, ticks[9], 125 * ticks[9]].map(|n| json!(n))
    );
    assert!(
        desk.run("check --prove a.toml")
            .out
            .contains("suggested: seconds = 90, and under [stars] 2 = [")
    );
}
