//! Tests of the level format: the files in `cases/`, and property tests on random boards.

use std::collections::BTreeSet;
use std::path::Path;
use std::sync::Arc;

use baldosa_core::{
    Cell, Diagnostics, Game, Rng, Seat, Settings, Severity, Size, Span, Stream, msg, text,
};
use baldosa_snake::{Level, Snake};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn read(text: &str) -> (Option<Level>, Diagnostics) {
    let mut found = Diagnostics::default();
    (Snake::read(text, &mut found), found)
}

fn case(name: &str) -> String {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/cases").join(name);
    text::decode(&std::fs::read(path).unwrap()).unwrap()
}

#[test]
fn every_case_gets_its_expected_diagnostics() {
    let table = case("expected.tsv");
    let rows: Vec<Vec<&str>> = table.lines().skip(1).map(|row| row.split('\t').collect()).collect();
    assert_eq!(rows.len(), 34);
    for row in rows {
        let (level, found) = read(&case(row[0]));
        let codes = [Severity::Error, Severity::Warning].map(|s| found.codes(s).join(","));
        assert_eq!(codes, [row[1], row[2]].map(|codes| codes.trim_matches('-')), "{}", row[0]);
        assert_eq!(level.is_some(), row[1] == "-");
        assert!(found.iter().all(|diagnostic| !diagnostic.spans.is_empty()));
    }
}

#[test]
fn a_board_drawn_as_a_grid_is_named_as_such() {
    let samples = case("../faults/expected.tsv");
    let samples = samples.lines().skip(1).map(|row| row.split_once('\t').unwrap());
    let mut cases =
        Vec::from_iter(samples.map(|(name, code)| (case(&format!("../faults/{name}")), code)));
    assert_eq!(cases.len(), 5);
    cases.extend([
        (format!("Level 1\n{}", "#        #\n".repeat(10)), "drawn-grid"),
        (format!("{{\n{}{{1,0,0,0,1}}\n}};", "{1,0,0,0,1},\n".repeat(4)), "drawn-grid"),
        ("10,11;12,13\n".repeat(6), "line-count"),
        ("1,10,11\n".repeat(6), "line-count"),
    ]);
    for (text, code) in cases {
        assert_eq!(read(&text).1.codes(Severity::Error), [code], "{text}");
    }
}

#[test]
fn untidy_files_read_as_the_clean_one() {
    let names = ["spaces", "windows", "utf16", "double-spaced", "pasted"];
    let typed = [";4,4;;5,5;\n>1,2,2;\u{200b}1,3,5\n3,6,8\n \n".to_owned()];
    for text in names.map(|name| case(&format!("example-{name}.txt"))).into_iter().chain(typed) {
        assert_eq!(read(&text).0.unwrap().to_string(), case("example.txt"));
    }
}

#[test]
fn an_error_about_a_shared_cell_points_at_both_entries() {
    let (_, found) = read(&case("two-faults.txt"));
    let actual: Vec<_> = found.iter().map(|d| (d.code, d.spans.clone(), d.cells.clone())).collect();
    let span = Span::new;
    assert_eq!(
        actual,
        [
            ("item-on-wall", vec![span(2, 1, 5), span(1, 1, 3)], vec![Cell::new(4, 4)]),
            ("item-on-item", vec![span(3, 1, 5), span(2, 7, 5)], vec![Cell::new(7, 7)]),
        ]
    );
}

#[test]
fn a_stray_line_is_reported_by_number() {
    for (text, line) in
        [(case("title.txt"), 1), (";\n1,2,2\n# note\n;".into(), 3), (";\n;\n;\n;".into(), 4)]
    {
        let message = read(&text).1.iter().next().unwrap().message.clone();
        assert_eq!(message, msg!("snake-stray-line", count = 4, line = line));
    }
}

#[test]
fn parse_errors_are_all_reported_and_suppress_layout_checks() {
    let (_, found) = read("0,1; 1 2,3\n9,20,1\n;");
    let actual: Vec<_> =
        found.iter().map(|d| (d.code, d.spans[0].line, d.spans[0].column)).collect();
    assert_eq!(actual, [("syntax", 1, 6), ("unknown-kind", 2, 1), ("out-of-range", 2, 3)]);
}

fn read_structure(text: &str) -> (Option<Level>, Diagnostics) {
    let mut found = Diagnostics::default();
    (Snake::read_structure(text, 1, &mut found), found)
}

#[test]
fn reading_for_a_replay_skips_only_the_checks_for_dead_ends_and_unreachable_items() {
    for row in case("expected.tsv").lines().skip(1) {
        let row = Vec::from_iter(row.split('\t'));
        let (text, errors) = (case(row[0]), row[1]);
        let expected =
            if ["-", "dead-end", "unreachable-item"].contains(&errors) { "" } else { errors };
        let (level, found) = read_structure(&text);
        assert_eq!(found.codes(Severity::Error).join(","), expected, "{}", row[0]);
        assert_eq!(level.is_some(), expected.is_empty(), "{}", row[0]);
        if errors == "-" {
            assert_eq!(level, read(&text).0, "{}", row[0]);
        }
    }
}

/// Has every bot play a level, in each variant with and without `endless`, and checks the state after each tick.
fn play_with_every_bot(level: Level, seed: u64) {
    let level = Arc::new(level);
    let setups =
        ["standard", "original"].map(|variant| [(variant, "off"), (variant, "on")]).concat();
    let games =
        Snake::ABOUT.bots.iter().flat_map(|bot| setups.iter().map(move |&setup| (bot, setup)));
    for (name, (variant, endless)) in games {
        let choices = [("variant", variant), ("endless", endless)];
        let settings = Settings::resolve(Snake::ABOUT.settings, choices).unwrap();
        let game = Snake::new(level.clone(), &settings, 1);
        let mut bot = Snake::bot(name, Rng::new(seed, Stream::Seat(0))).unwrap();
        let mut state = game.start(seed);
        for _ in 0..40 {
            let action = bot.act(&game.view(&state), Seat { index: 0, people: 0 });
            game.step(&mut state, &[action], &mut ());
            game.audit(&state).unwrap();
        }
        Snake::scene(&game.view(&state));
    }
}

type Cells = BTreeSet<Cell>;

fn component_of(cells: &Cells, first: Cell) -> Cells {
    let (mut part, mut frontier) = (Cells::new(), vec![first]);
    while let Some(cell) = frontier.pop() {
        if cells.contains(&cell) && part.insert(cell) {
            frontier.extend(cell.neighbours());
        }
    }
    part
}

/// Finds dead ends from their definition, by removing each cell and seeing what is disconnected.
fn brute_force_dead_ends(area: &Cells) -> BTreeSet<Cells> {
    let parts_without = |door: Cell| -> BTreeSet<Cells> {
        let rest: Cells = area.iter().copied().filter(|&cell| cell != door).collect();
        let beside = door.neighbours().into_iter().filter(|cell| rest.contains(cell));
        beside.map(|cell| component_of(&rest, cell)).collect()
    };
    let doors: Cells = area.iter().copied().filter(|&cell| parts_without(cell).len() > 1).collect();
    let pockets = doors.iter().flat_map(|&door| {
        let leaves = parts_without(door).into_iter().filter(|part| part.is_disjoint(&doors));
        leaves.map(move |part| part.into_iter().chain([door]).collect::<Cells>())
    });
    pockets.filter(|pocket| !holds_square(pocket) && !encloses_anything(pocket)).collect()
}

fn holds_square(pocket: &Cells) -> bool {
    pocket.iter().any(|&corner| Size::new(3, 3).cells().all(|at| pocket.contains(&(corner + at))))
}

/// Flood-fills from outside the pocket, diagonals included, and looks for an unreached cell.
fn encloses_anything(pocket: &Cells) -> bool {
    let around = Size::new(AREA.rows + 2, AREA.cols + 2).cells().map(|cell| cell - Cell::new(1, 1));
    let mut unreached: Cells = around.filter(|cell| !pocket.contains(cell)).collect();
    let mut frontier = vec![Cell::new(-1, -1)];
    while let Some(cell) = frontier.pop() {
        if unreached.remove(&cell) {
            frontier.extend(baldosa_core::Dir::ALL.map(|dir| cell.step(dir)));
        }
    }
    !unreached.is_empty()
}

const BOARD: Size = Size::new(20, 20);
/// The corner of the board in which random floors are drawn.
const AREA: Size = Size::new(8, 8);

fn floors() -> impl Strategy<Value = Cells> {
    (0.55..0.95f64)
        .prop_flat_map(|open| prop::collection::vec(prop::bool::weighted(open), AREA.area()))
        .prop_map(|open| {
            AREA.cells().zip(open).filter_map(|(cell, open)| open.then_some(cell)).collect()
        })
}

fn entries(cells: impl Iterator<Item = Cell>) -> String {
    cells.map(|cell| format!("{},{};", cell.row, cell.col)).collect()
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), cases: 400, failure_persistence: None, ..Default::default() })]

    #[test]
    fn dead_ends_agree_with_brute_force(floor in floors(), pick: prop::sample::Index) {
        let food = *floor.iter().nth(pick.index(floor.len())).unwrap();
        let walls = entries(BOARD.cells().filter(|cell| !floor.contains(cell)));
        let (_, found) = read(&format!("{walls}\n1,{},{}\n;", food.row, food.col));
        let dead_ends = found.iter().filter(|diagnostic| diagnostic.code == "dead-end");
        let marked: BTreeSet<Cells> = dead_ends.map(|d| d.cells.iter().copied().collect()).collect();
        prop_assert_eq!(marked, brute_force_dead_ends(&component_of(&floor, food)));
    }

    #[test]
    fn printing_and_reading_back_changes_nothing(
        contents in prop::collection::btree_map((0..20, 0..20), 0..16u8, 4..30),
    ) {
        let mut lines = [";".to_owned(), ";".to_owned(), ";".to_owned()];
        for ((row, col), content) in contents {
            match content {
                0..5 => lines[1] += &format!("{},{row},{col};", content + 1),
                5..8 => lines[2] += &format!("{},{row},{col};", content - 4),
                _ => lines[0] += &format!("{row},{col};"),
            }
        }
        let level = read(&lines.join("\n")).0;
        prop_assume!(level.is_some());
        prop_assert_eq!(read(&level.as_ref().unwrap().to_string()).0, level);
    }

    #[test]
    fn any_text_is_a_level_or_has_an_error(text in "[0-9,;> \n\t\u{a0}ñ-]{0,40}") {
        let (level, found) = read(&text);
        prop_assert_eq!(level.is_none(), found.has_errors());
    }
}

#[test]
fn a_level_that_only_a_replay_accepts_is_safe_to_play() {
    let mut errors = BTreeSet::new();
    for seed in 0..60 {
        let mut rng = Rng::new(seed, Stream::Level);
        let mut floor = Vec::from_iter(AREA.cells().filter(|_| rng.below(100) < 30 + seed as u32));
        let walls = entries(BOARD.cells().filter(|cell| !floor.contains(cell)));
        let [food, other_food, swan] =
            [(); 3].map(|()| entries([floor.swap_remove(rng.index(floor.len()))].into_iter()));
        let text = format!("{walls}\n5,{food}1,{other_food}\n3,{swan}");
        if let Some(level) = read_structure(&text).0 {
            errors.extend(read(&text).1.codes(Severity::Error));
            play_with_every_bot(level, seed);
        }
    }
    assert_eq!(errors, BTreeSet::from(["dead-end", "unreachable-item"]));
}
