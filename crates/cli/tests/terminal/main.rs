//! The arcade, played by keys in a real pseudo-terminal.
#![cfg(unix)]

mod example_game;
mod manual;
mod pty;
mod saving;
mod signals;
mod spanish;

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use baldosa_arcade::store::Store;
use baldosa_saves::Saves;
use pty::Terminal;
use tempfile::TempDir;

const UP: &str = "\x1b[A";
const DOWN: &str = "\x1b[B";
const RIGHT: &str = "\x1b[C";
const LEFT: &str = "\x1b[D";

fn home_with(name: &str, text: &str) -> TempDir {
    let home = TempDir::new().unwrap();
    fs::write(home.path().join(name), text).unwrap();
    home
}

fn replays(home: &Path) -> Vec<PathBuf> {
    Saves::read(home).unwrap().replays().unwrap()
}

fn outcomes(home: &Path) -> Vec<&'static str> {
    replays(home)
        .iter()
        .map(|path| baldosa_host::files::read_replay(path).unwrap().result.outcome.id)
        .collect()
}

#[test]
fn a_new_level_is_a_choice_after_the_built_in_ones() {
    let home = TempDir::new().unwrap();
    let mut arcade = Terminal::baldosa(home.path(), "");
    arcade.sees("Snake").types("\r").sees("Daily level").types(&DOWN.repeat(24));
    arcade.types("\r").sees("Snake · New level, difficulty 1").sees("Press a direction");
}

#[test]
fn the_result_of_a_daily_level_is_printed_for_copying_when_the_arcade_closes() {
    let home = TempDir::new().unwrap();
    let mut game =
        Terminal::baldosa(home.path(), "play snake --level daily-2027-01-31 --set pace=30");
    game.sees("Daily level, 2027-01-31").types(UP).sees("Baldosa · Snake").types("\x03").ends();
    assert!(!game.has_taken_the_screen());
    game.sees("Baldosa · Snake · 2027-01-31 · ☆☆☆");
}

#[test]
fn a_late_external_bots_seat_waits_and_the_replay_shows_its_notes() {
    let late = r#"read line; echo '{"tick":0,"action":"down","note":"off I go"}'; cat >/dev/null"#;
    let home = home_with("late.sh", late);
    let mut command =
        Terminal::command(env!("CARGO_BIN_EXE_baldosa").as_ref(), home.path(), "play workshop");
    command.args([
        "--level",
        "9",
        "--move-time",
        "0.001",
        "--start-time",
        "off",
        "--bot",
        "exec:sh late.sh",
    ]);
    let mut game = Terminal::start(command);
    game.sees("1:50").sees("late.sh has owed an answer").sees("1:48").types("\x03").ends();
    assert_eq!(outcomes(home.path()), ["abandoned"]);
    let mut viewer =
        Terminal::baldosa(home.path(), &format!("replay {}", replays(home.path())[0].display()));
    viewer.sees("The goat pasture").types("pr").sees("2: off I go");
    viewer.types(RIGHT).until("no note", |screen| !screen.contains("off I go"));
}

#[test]
fn a_bot_that_never_answers_gets_a_warning() {
    let home = TempDir::new().unwrap();
    let mut command =
        Terminal::command(env!("CARGO_BIN_EXE_baldosa").as_ref(), home.path(), "play snake");
    command.args(["--start-time", "3.5", "--level", "1", "--bot", "exec:sleep 600"]);
    let mut game = Terminal::start(command);
    game.sees("has not answered")
        .sees("Crashed")
        .types("\x03")
        .sees("warning: exec:sleep 600 has not answered");
}

#[test]
fn a_bot_that_crashes_on_screen_has_its_log_printed_afterwards() {
    let home = home_with("crash.sh", "echo oops >&2; exit 3");
    let mut command =
        Terminal::command(env!("CARGO_BIN_EXE_baldosa").as_ref(), home.path(), "play snake");
    command.args(["--bot", "exec:sh crash.sh"]);
    Terminal::start(command).sees("A bot failed").types("\x03").sees("status 3").sees("| oops");
}

#[test]
fn the_menu_hands_over_to_the_browser() {
    let home = TempDir::new().unwrap();
    let mut command = Terminal::command(env!("CARGO_BIN_EXE_baldosa").as_ref(), home.path(), "");
    // With this PATH no browser is found, so none opens on the tester's desktop.
    command.env("PATH", home.path());
    let mut arcade = Terminal::start(command);
    arcade
        .sees("Play in a browser")
        .types(&DOWN.repeat(baldosa_arcade::CATALOG.len() + 2))
        .types("\r");
    arcade.sees("The arcade is at http://127.0.0.1:").sees("Ctrl-C saves").types("\x03");
    assert_eq!(arcade.ends(), 0);
}

#[test]
fn snake_is_steered_to_its_food_and_ranked_by_name() {
    // Cherries line the top row and the snake starts heading right, so it must turn to eat one.
    let cherries: String = (0..20).map(|col| format!("5,0,{col};")).collect();
    let home = home_with("open.txt", &format!(";\n{cherries}\n;"));
    let mut game = Terminal::baldosa(home.path(), "play snake --level open.txt --seed 7");
    game.sees("Press a direction")
        .sees(":►")
        .types(UP)
        .sees_figure("Score", "100")
        .sees("The snake hit a wall")
        .sees("Type your name");
    game.types("Ñandú\r").sees("play again").types("q");
    assert_eq!((game.ends(), outcomes(home.path())), (0, vec!["crashed"]));
    Terminal::baldosa(home.path(), "rankings").sees_figure("1. Ñandú", "100");
}

#[test]
fn the_vacuum_can_be_driven_sent_to_a_cell_and_emptied() {
    let home = home_with(
        "room.txt",
        "+------------+\n|(O) · ###ooo|\n| · ooo ·  · |\n|ooo ·  ·  · |\n+------------+",
    );
    let mut game = Terminal::baldosa(
        home.path(),
        "play vacuum --level room.txt --bot planner --set cat=off --set bag=2",
    );
    game.sees("planner bot")
        .types("\t")
        .sees("Driver: you")
        .types("n")
        .sees_figure("Dirt left", "2");
    game.types("\r")
        .sees("go there")
        .types(&format!("{DOWN}{LEFT}\r"))
        .sees("The bag is full")
        .types("e")
        .sees("0/2");
    let (row, column) = game.find("###ooo").unwrap();
    game.types(&format!("\x1b[<0;{};{}M", column + 5, row + 1))
        .sees("All clean")
        .sees_figure("Total", "25");
    assert_eq!((game.types("\x03").ends(), outcomes(home.path())), (0, vec!["clean"]));
}

#[test]
fn two_people_carry_a_heavy_piece_on_one_keyboard() {
    let level = "format = 1\nname = { en = 'Beam', es = 'Viga' }\nscoring = 5\nseconds = 600\nmap = '''\na1..2\n.A...\n.A...\n.A...\n'''
        racks.a = { shape = 'bar', material = 'metal', heavy = true }
        [[structure]]\nname = { en = 'Post', es = 'Poste' }\nsite = 'A'\nblueprint = '''\nx\nx\nx\n'''\nmetal = 'x'\nheavy = 'x'";
    let home = home_with("beam.toml", level);
    let mut game = Terminal::baldosa(home.path(), "play workshop --level beam.toml --humans 2");
    game.sees("Get ready")
        .types("a")
        .sees("take a heavy small metal bar")
        .types(" ")
        .sees("too heavy alone");
    game.types(&LEFT.repeat(2)).sees("[Enter] 2: help 1").types("\r").sees("helping 1");
    game.types("s")
        .sees("stick out")
        .types(DOWN)
        .sees("2▼")
        .types("s")
        .sees("turn or mirror")
        .types("r")
        .sees("perfect fit");
    game.types(" ")
        .sees("Built!")
        .sees_figure("Cooperation (heavy)", "50")
        .sees_figure("Total", "250");
    assert_eq!(game.types("\rq").ends(), 0);
}

#[test]
fn a_held_key_keeps_moving_if_the_terminal_reports_releases() {
    let home = home_with(
        "hall.txt",
        &format!("+{0}+\n|(O){1}ooo|\n+{0}+", "---".repeat(9), " · ".repeat(7)),
    );
    let mut game =
        Terminal::baldosa(home.path(), "play vacuum --level hall.txt --bot planner --set cat=off");
    // Kitty protocol input: Tab, the release of some other key, then D pressed and held.
    game.sees("Get ready")
        .types("\t\x1b[120;1:3u\x1b[100;1:1u")
        .sees("Driver: you")
        .sees("All clean");
}

#[test]
fn a_star_from_the_menu_unlocks_the_next_level_and_leaves_a_replay() {
    let home = TempDir::new().unwrap();
    let mut game = Terminal::baldosa(home.path(), "");
    game.sees("Grid games")
        .types("sss\r")
        .sees("The clearing")
        .sees("★ 0/")
        .types("ss\r")
        .sees("Earn a star");
    game.types("w\r").sees("Bench 0/3").types("\t").sees("2: walk up");
    // Any sooner, and the second Tab would be taken for auto-repeat.
    std::thread::sleep(Duration::from_millis(250));
    game.types("\t").sees("1: walk up");
    // The bot waits for the person to place the seat of the bench, and then places both legs.
    game.sees("place one piece").types("w").sees("1↑");
    let (rack_row, _) = game.find(" I= ").unwrap();
    game.taps_until("w", |game| game.find("1↑").is_some_and(|(row, _)| row == rack_row));
    game.taps_until("a", |game| game.screen().contains("take a large wood bar"))
        .types(" ")
        .sees("In hand");
    game.types("w").sees("1▲");
    game.taps_until("d", |game| game.screen().contains("perfect fit"));
    game.types(" ").sees("Built!").sees("★★★");
    game.types("\r")
        .sees("next level")
        .types("\r")
        .sees("Across the brook")
        .sees("Get ready")
        .types("qq")
        .sees("★ 3/");
    assert!(
        game.screen().lines().any(|line| line.contains("Across the brook") && line.contains("☆☆☆"))
    );
    game.types("qss\r")
        .sees("Workshop · The clearing · 2 players")
        .types("qs\r")
        .sees("workshop-1")
        .types("\r")
        .sees("tick");
    assert_eq!(game.types("qqq").ends(), 0);
}

#[test]
fn a_game_pauses_restarts_and_waits_out_a_small_window() {
    let home = TempDir::new().unwrap();
    let mut game = Terminal::baldosa(home.path(), "play vacuum --level house --lang es");
    let moved = |screen: &str| {
        screen.split("Pasos").nth(1).is_some_and(|rest| !rest.trim_start().starts_with('0'))
    };
    game.sees("►").until("a step", moved).types("p").sees("En pausa");
    game.read(Duration::from_millis(200));
    assert!(!game.read(Duration::from_millis(500)), "a paused game draws nothing");
    game.types("r").sees("Prepárate").sees_figure("Pasos", "0").until("a step", moved);
    game.resize(10, 50).sees("muy chica").resize(24, 80).sees("En pausa");
    assert_eq!((game.types("q").ends(), outcomes(home.path())), (0, vec!["abandoned"; 2]));
}

#[test]
fn watching_can_be_sped_up_and_saves_nothing() {
    let home = TempDir::new().unwrap();
    let mut game = Terminal::baldosa(home.path(), "play snake --humans 0 --ascii");
    game.sees("speed x1")
        .types("+++++")
        .sees("speed x64")
        .sees("next level")
        .types("\r")
        .sees("2/5")
        .sees("earlier levels");
    assert!(game.bytes.is_ascii());
    assert_eq!((game.types("q").ends(), fs::read_dir(home.path()).unwrap().count()), (0, 0));
}

#[test]
fn a_replay_pauses_steps_and_rewinds() {
    let home =
        home_with("game.json", include_str!("../../../arcade/tests/golden/snake-nivel3-1.json"));
    let mut game = Terminal::baldosa(home.path(), "replay game.json");
    game.sees("x1")
        .types("pr")
        .sees("Paused  tick 0/")
        .types(&RIGHT.repeat(3))
        .sees("tick 3/")
        .types(LEFT)
        .sees("tick 2/");
    // A replay that the user paused stays paused, even after a jump to its end and back.
    game.types("\x1b[F").sees("Level cleared").types("r").sees("Paused  tick 0/");
    game.types(&RIGHT.repeat(2)).sees("tick 2/");
    game.types(DOWN).sees("tick 52/").types("+++++p").sees("Level cleared");
    assert_eq!(game.types("q").ends(), 0);
}

#[test]
fn a_damaged_store_is_reported_and_the_game_still_runs() {
    let scribbles = "scribbles ".repeat(99);
    let home = home_with("baldosa.sqlite", &scribbles);
    let mut command =
        Terminal::command(env!("CARGO_BIN_EXE_baldosa").as_ref(), home.path(), "play snake");
    command.env("NO_COLOR", "1");
    let mut game = Terminal::start(command);
    game.sees("damaged").types("\r").sees("Press a direction").types(UP).sees("Crashed");
    assert_eq!(game.types("\x03").ends(), 0);
    assert!(!String::from_utf8_lossy(&game.bytes).contains("38;5;"));
    assert_eq!(fs::read_to_string(home.path().join("baldosa.sqlite")).unwrap(), scribbles);
}

#[test]
fn a_long_run_shows_its_progress() {
    let home = TempDir::new().unwrap();
    Terminal::baldosa(home.path(), "run snake --level 1 --episodes 1000000 --jobs 1")
        .sees("/1000000");
}

/// Runs this same test again inside a terminal, where it opens an arcade that must panic.
#[cfg(debug_assertions)]
#[test]
fn a_panic_restores_the_terminal_and_is_shown() {
    use baldosa_core::{Language, Translator};
    const IN_TERMINAL: &str = "BALDOSA_TEST_IN_TERMINAL";
    if std::env::var_os(IN_TERMINAL).is_some() {
        // With no messages loaded, a debug build panics on the first text that it draws.
        let translator = Translator::new(Language::English, []);
        let store = baldosa_arcade::store::SharedStore::new(Saves::in_memory());
        let colors = baldosa_paint::ColorDepth::None;
        let mut context = baldosa_tui::Context {
            failures: Vec::new(),
            warnings: Vec::new(),
            share_line: None,
            wants_browser: false,
            translator,
            texts: Vec::new(),
            ascii: false,
            colors,
            saver: baldosa_host::Saver::start(store, |_| {}).unwrap(),
            problems: Vec::new(),
        };
        baldosa_tui::run(baldosa_tui::Start::Menu, &mut context).unwrap();
        return;
    }
    let home = TempDir::new().unwrap();
    let words = "--exact a_panic_restores_the_terminal_and_is_shown --nocapture";
    let mut command = Terminal::command(&std::env::current_exe().unwrap(), home.path(), words);
    command.env(IN_TERMINAL, "1");
    command.env("RUST_BACKTRACE", "0");
    let mut test = Terminal::start(command);
    assert_eq!(test.ends(), 101);
    assert!(
        String::from_utf8_lossy(&test.bytes).contains("\x1b[?1049h")
            && test.screen().contains("no English message")
    );
}
