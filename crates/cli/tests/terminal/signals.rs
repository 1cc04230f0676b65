//! Signals, and the keys that stand for them.

use super::*;

const PROGRAM: &str = env!("CARGO_BIN_EXE_baldosa");
/// A game that soon waits for its player, with its clock running.
const GAME: &str = "play vacuum --bot nearest --set bag=1";

#[test]
fn every_way_of_ending_the_program_restores_the_terminal_and_keeps_the_replay() {
    for (signal, keys, status) in [("TERM", "", 143), ("QUIT", "", 131), ("CONT", "\x1c", 0)] {
        let home = TempDir::new().unwrap();
        let mut game = Terminal::baldosa(home.path(), GAME);
        game.sees("The bag is full").signal(signal).types(keys);
        assert_eq!((game.ends(), outcomes(home.path())), (status, vec!["abandoned"]));
    }
}

#[test]
fn a_killed_program_has_saved_its_game_so_far() {
    let home = TempDir::new().unwrap();
    let mut game = Terminal::baldosa(home.path(), "play workshop");
    game.until("a replay", |_| !replays(home.path()).is_empty()).signal("KILL").settles(|_| false);
    assert_eq!(outcomes(home.path()), ["abandoned"]);
}

#[test]
fn the_server_saves_and_ends_on_sigquit() {
    let home = TempDir::new().unwrap();
    let mut server = Terminal::baldosa(home.path(), "serve --port 0 --no-open");
    assert_eq!(server.sees("Ctrl-C saves").signal("QUIT").ends(), 0);
}

#[test]
fn a_hangup_that_is_ignored_stays_ignored() {
    for (words, is_up) in [
        ("run snake --level 1 --episodes 9999999 --jobs 1", "/9999999"),
        ("serve --port 0 --no-open", "Ctrl-C saves"),
        (GAME, "The bag is full"),
    ] {
        let home = TempDir::new().unwrap();
        let mut shell = Terminal::command("sh".as_ref(), home.path(), "-c");
        shell.args([&format!("trap '' HUP; exec \"$0\" {words}"), PROGRAM]);
        let mut program = Terminal::start(shell);
        program.sees(is_up).signal("HUP");
        let wait = std::time::Instant::now() + Duration::from_millis(500);
        assert!(!program.settles(|_| std::time::Instant::now() > wait), "{words}");
    }
}

#[test]
fn ctrl_z_gives_the_terminal_to_the_shell_and_the_game_comes_back_paused() {
    let home = TempDir::new().unwrap();
    let mut shell = Terminal::command("sh".as_ref(), home.path(), "-mc");
    shell.args([&format!("\"$0\" {GAME}; echo at the shell; read line; fg"), PROGRAM]);
    let mut game = Terminal::start(shell);
    game.sees("The bag is full").types("\x1a").sees("at the shell");
    assert!(!game.has_taken_the_screen());
    game.types("\r").sees("Paused").sees("Dirt left");
    assert_eq!((game.types("q").ends(), outcomes(home.path())), (0, vec!["abandoned"]));
}

#[test]
fn ctrl_z_does_nothing_where_no_shell_could_resume_the_game() {
    let home = TempDir::new().unwrap();
    let mut game = Terminal::baldosa(home.path(), GAME);
    assert_eq!(game.sees("The bag is full").types("\x1ap").sees("Paused").types("q").ends(), 0);
}
