//! Tests of the room format: the files in `cases/`, and property tests on random rooms.

use std::collections::BTreeSet;
use std::path::Path;
use std::sync::Arc;

use baldosa_core::{Diagnostics, Game, Rng, Seat, Settings, Severity, Stream, msg, text};
use baldosa_vacuum::{Room, Vacuum};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn read(text: &str) -> (Option<Room>, Diagnostics) {
    let mut found = Diagnostics::default();
    (Vacuum::read(text, &mut found), found)
}

fn case(name: &str) -> String {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/cases").join(name);
    text::decode(&std::fs::read(path).unwrap()).unwrap()
}

#[test]
fn every_case_gets_its_expected_errors_and_stats() {
    let table = case("expected.tsv");
    let rows: Vec<Vec<&str>> = table.lines().skip(1).map(|row| row.split('\t').collect()).collect();
    assert_eq!(rows.len(), 16);
    for row in rows {
        let (room, found) = read(&case(row[0]));
        assert_eq!(found.codes(Severity::Error).join(","), row[1].trim_matches('-'), "{}", row[0]);
        let stats = room.map_or(["-".to_owned(), "-".to_owned()], |room| {
            let game = Vacuum::new(
                Arc::new(room),
                &Settings::resolve(Vacuum::ABOUT.settings, []).unwrap(),
                1,
            );
            let stats = game.stats(&game.start(0));
            ["dirt_start", "battery_left"].map(|stat| stats[stat].to_string())
        });
        assert_eq!(stats, row[2..], "{}", row[0]);
    }
}

#[test]
fn each_error_has_its_line_and_column() {
    let cases = [
        ("+---+\n|(O)|", "no-frame", 1, 1),
        ("+----+\n|(O) |\n+----+", "ragged-row", 1, 1),
        ("+---+\n|(O)|\n+------+", "ragged-row", 3, 8),
        ("+---+\n|(O)|\n+---+\n|ooo|", "ragged-row", 4, 1),
        ("+---+x\n|(O)|\n+---+", "ragged-row", 1, 6),
        ("+---+\n\n|(O)|\n+---+", "ragged-row", 2, 1),
        ("  +------+\n  |(O) x |\n  +------+", "unknown-cell", 2, 7),
        ("+---------+\n|\"^\"(O)“^”|\n+---------+", "two-cats", 2, 8),
        ("+---+\n|ooo|\n+---+", "unreachable-dirt", 2, 2),
        ("+---------------+\n|ooo · ### · ooo|\n+---------------+", "unreachable-dirt", 2, 14),
        ("+---+\n|\"^\"|\n+---+", "no-floor", 1, 1),
        ("+---+\n+---+", "no-floor", 1, 1),
        (&format!("+---+\n{}+---+", "| · |\n".repeat(1001)), "too-large", 1, 1),
    ];
    for (text, code, line, column) in cases {
        let locations: Vec<_> =
            read(text).1.iter().map(|d| (d.code, d.spans[0].line, d.spans[0].column)).collect();
        assert_eq!(locations, [(code, line, column)], "{text}");
    }
}

#[test]
fn a_tab_gets_a_specific_message() {
    for row in ["|(O)\t|", "|(O) \t |"] {
        let (_, found) = read(&format!("+------+\n{row}\n+------+"));
        assert_eq!(found.iter().next().unwrap().message, msg!("vacuum-tab"));
    }
}

#[test]
fn text_around_the_frame_is_ignored() {
    let page =
        "# Title\n```\n+------+   Dirt\n|(0) • |\t000 four\n\u{a0}+------+ end\n```\n+---+\n";
    assert_eq!(read(page).0.unwrap().to_string(), "+------+\n|(O) · |\n+------+\n");
}

#[test]
fn zeros_in_a_snake_level_are_not_dirt() {
    let recognises = |text| (Vacuum::ABOUT.recognises)("level.txt", text) > 0;
    assert!(!recognises("0004,4\n1,2,2\n;"));
    assert!(recognises(" · 000 · ") && recognises("+---+"));
}

fn read_structure(text: &str) -> (Option<Room>, Diagnostics) {
    let mut found = Diagnostics::default();
    (Vacuum::read_structure(text, 1, &mut found), found)
}

#[test]
fn reading_for_a_replay_skips_only_the_reachability_checks() {
    for row in case("expected.tsv").lines().skip(1) {
        let row = Vec::from_iter(row.split('\t'));
        let (text, errors) = (case(row[0]), row[1]);
        let expected = if errors == "-" || errors.starts_with("unreachable") { "" } else { errors };
        let (room, found) = read_structure(&text);
        assert_eq!(found.codes(Severity::Error).join(","), expected, "{}", row[0]);
        assert_eq!(room.is_some(), expected.is_empty(), "{}", row[0]);
        if errors == "-" {
            assert_eq!(room, read(&text).0, "{}", row[0]);
        }
    }
}

/// Has every bot play a room, with full and short sight, and checks the state after each tick.
fn play_with_every_bot(room: Room, seed: u64) {
    let room = Arc::new(room);
    for (name, sight) in Vacuum::ABOUT.bots.iter().flat_map(|bot| [(bot, "all"), (bot, "1")]) {
        let choices = [("sight", sight), ("cat", "5"), ("battery", "unlimited")];
        let game = Vacuum::new(
            room.clone(),
            &Settings::resolve(Vacuum::ABOUT.settings, choices).unwrap(),
            1,
        );
        let mut bot = Vacuum::bot(name, Rng::new(seed, Stream::Seat(0))).unwrap();
        let mut state = game.start(seed);
        for _ in 0..60 {
            let action = bot.act(&game.view(&state), Seat { index: 0, people: 0 });
            game.step(&mut state, &[action], &mut ());
            game.audit(&state).unwrap();
        }
        Vacuum::scene(&game.view(&state));
    }
}

#[test]
fn a_room_that_only_a_replay_accepts_is_safe_to_play() {
    let mut errors = BTreeSet::new();
    for seed in 0..100 {
        let mut rng = Rng::new(seed, Stream::Level);
        let mut cells = [(); 12].map(|()| rng.pick(&["###", "###", "###", " · ", "ooo", "***"]));
        for actor in ["(O)", "\"^\""] {
            if !rng.one_in(3) {
                cells[rng.index(12)] = actor;
            }
        }
        let rows = String::from_iter(cells.chunks(4).map(|row| format!("|{}|\n", row.concat())));
        let text = format!("+------------+\n{rows}+------------+");
        if let Some(room) = read_structure(&text).0 {
            errors.extend(read(&text).1.codes(Severity::Error));
            play_with_every_bot(room, seed);
        }
    }
    assert_eq!(errors, BTreeSet::from(["unreachable-cat", "unreachable-dirt"]));
}

fn room_texts() -> impl Strategy<Value = String> {
    let cell = prop_oneof![
        12 => prop::sample::select(vec![" · ", " . ", "   ", "ooo", "***", "OOO", "000"]).prop_map(String::from),
        3 => "[\\]\\[#+|-]{3}",
        1 => prop::sample::select(vec!["(O)", "(o)", "\"^\""]).prop_map(String::from),
    ];
    let rows = move |width| prop::collection::vec(prop::collection::vec(cell.clone(), width), 1..5);
    (1..6usize).prop_flat_map(rows).prop_map(|rows| {
        let edge = "---".repeat(rows[0].len());
        let rows: String = rows.iter().map(|row| format!("|{}|\n", row.concat())).collect();
        format!("+{edge}+\n{rows}+{edge}+\n")
    })
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn printing_and_reading_back_changes_nothing(text in room_texts()) {
        let room = read(&text).0;
        prop_assume!(room.is_some());
        prop_assert_eq!(read(&room.as_ref().unwrap().to_string()).0, room);
    }

    #[test]
    fn a_corrupted_file_is_a_room_or_has_an_error(
        text in room_texts(),
        at: prop::sample::Index,
        patch in "[+|\t\n oñ\u{200b}-]{0,3}",
    ) {
        let mut symbols: Vec<char> = text.chars().collect();
        let at = at.index(symbols.len());
        symbols.splice(at..=at, patch.chars());
        let (room, found) = read(&String::from_iter(symbols));
        prop_assert_eq!(room.is_none(), found.has_errors());
    }
}
