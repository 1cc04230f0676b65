//! `show`, as text and as a picture.

use std::fs;

use crate::dir::{LEVEL, TestDir, run};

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
    let dir = TestDir::with(&[]);
    let shown = dir.run("show vacuum --level random --set size=12x4 --seed 5").out;
    dir.write("room.txt", &shown);
    let again = dir.run("show vacuum --level room.txt").out;
    assert_eq!(again.split_once('\n').unwrap().1, shown.split_once('\n').unwrap().1);
}

#[test]
fn a_picture_never_overwrites_its_level_file() {
    let dir = TestDir::with(&[("a.txt", LEVEL), ("a.png", "old")]);
    assert_eq!(
        (dir.run("show snake --level a.txt --png ./a.txt").status, &*dir.read("a.txt")),
        (2, LEVEL)
    );
    assert_eq!(dir.run("show snake --level a.txt --png a.png").status, 0);
    assert!(fs::read(dir.0.path().join("a.png")).unwrap().starts_with(b"\x89PNG"));
}

#[test]
fn a_setting_with_no_effect_causes_a_warning() {
    assert!(run("show vacuum --level classic --set size=9x9").err.contains("does nothing here"));
    assert_eq!(run("show vacuum --level random --set size=9x9").err, "");
}

#[test]
fn show_draws_each_game_as_a_png() {
    let dir = TestDir::with(&[("two/nivel1.txt", LEVEL), ("two/nivel2.txt", LEVEL)]);
    // A cell is 48 pixels, and a frame adds half of one on each side.
    for (game, cells) in [("snake", [21, 21]), ("vacuum", [15, 8]), ("workshop", [19, 12])] {
        assert_eq!(dir.run(&format!("show {game} --png board.png")).status, 0);
        let png = fs::read(dir.0.path().join("board.png")).unwrap();
        let sides = [16, 20].map(|at| u32::from_be_bytes(png[at..at + 4].try_into().unwrap()));
        assert_eq!((&png[1..4], sides), (&b"PNG"[..], cells.map(|cells| 48 * cells)), "{game}");
    }
    for (words, cause) in [
        ("--level two --png two.png", "that folder holds 2"),
        ("--png none/board.png", "cannot write none/board.png"),
    ] {
        let answer = dir.run(&format!("show snake {words}"));
        assert!(answer.status == 2 && answer.err.contains(cause), "{}", answer.err);
    }
}
