//! The room format: the table of cases, and its properties on random pictures.

use std::path::Path;
use std::sync::Arc;

use baldosa_core::{Diagnostics, Game, Settings, Severity, msg, text};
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
fn every_case_gets_its_verdict() {
    let table = case("expected.tsv");
    let rows: Vec<Vec<&str>> = table.lines().skip(1).map(|row| row.split('\t').collect()).collect();
    assert_eq!(rows.len(), 16);
    for row in rows {
        let (room, found) = read(&case(row[0]));
        assert_eq!(found.codes(Severity::Error).join(","), row[1].trim_matches('-'), "{}", row[0]);
        let figures = room.map_or(["-".to_owned(), "-".to_owned()], |room| {
            let game = Vacuum::new(
                Arc::new(room),
                &Settings::resolve(Vacuum::ABOUT.settings, []).unwrap(),
                1,
            );
            let stats = game.stats(&game.start(0));
            ["dirt_start", "battery_left"].map(|stat| stats[stat].to_string())
        });
        assert_eq!(figures, row[2..], "{}", row[0]);
    }
}

#[test]
fn each_fault_has_its_line_and_column() {
    let faults = [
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
    for (text, code, line, column) in faults {
        let places: Vec<_> =
            read(text).1.iter().map(|d| (d.code, d.spans[0].line, d.spans[0].column)).collect();
        assert_eq!(places, [(code, line, column)], "{text}");
    }
}

#[test]
fn a_tab_is_named() {
    for row in ["|(O)\t|", "|(O) \t |"] {
        let (_, found) = read(&format!("+------+\n{row}\n+------+"));
        assert_eq!(found.iter().next().unwrap().message, msg!("vacuum-tab"));
    }
}

#[test]
fn what_stands_around_the_frame_is_ignored() {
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

fn pictures() -> impl Strategy<Value = String> {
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
    fn printing_and_reading_back_changes_nothing(text in pictures()) {
        let room = read(&text).0;
        prop_assume!(room.is_some());
        prop_assert_eq!(read(&room.as_ref().unwrap().to_string()).0, room);
    }

    #[test]
    fn a_damaged_picture_is_a_room_or_has_an_error(
        text in pictures(),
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
