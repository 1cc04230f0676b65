//! Tests of the ways in which people write rooms: scales, legends, cats and the textbook's grid.

use std::path::Path;
use std::sync::Arc;

use baldosa_core::{Diagnostics, Game, Rng, Seat, Settings, Severity, Stream, msg, text};
use baldosa_vacuum::{Room, Vacuum};

fn file(path: &str) -> String {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests").join(path);
    text::decode(&std::fs::read(path).unwrap()).unwrap()
}

/// The rows of a folder's `expected.tsv`, each with the text of its file in place of its name.
fn table(folder: &str) -> Vec<Vec<String>> {
    let row = |line: &str| {
        let mut row = Vec::from_iter(line.split('\t').map(str::to_owned));
        row[0] = file(&format!("{folder}/{}", row[0]));
        row
    };
    file(&format!("{folder}/expected.tsv")).lines().skip(1).map(row).collect()
}

fn read(text: &str) -> Result<Room, String> {
    let found = &mut Diagnostics::default();
    Vacuum::read(text, found).ok_or_else(|| found.codes(Severity::Error).join(","))
}

/// The room's rows as Baldosa writes them, or its error codes.
fn rows(text: &str) -> String {
    let rows =
        |room: Room| String::from_iter(room.to_string().lines().filter(|l| l.starts_with('|')));
    read(text).map_or_else(|codes| codes, rows)
}

fn framed(stroke: &str, row: &str) -> String {
    let edge = stroke.repeat(row.chars().count());
    format!("+{edge}+\n|{row}|\n+{edge}+\n")
}

fn game(text: &str) -> Vacuum {
    let room = read(text).unwrap();
    let settings = Settings::resolve(Vacuum::ABOUT.settings, Vacuum::reading(&room, text).presets);
    Vacuum::new(Arc::new(room), &settings.unwrap(), 1)
}

#[test]
fn each_sample_has_its_dirt_or_its_error() {
    let table = table("faults");
    assert_eq!(table.len(), 12);
    for row in table {
        assert!((Vacuum::ABOUT.recognises)("room.txt", &row[0]) > 1, "{}", row[0]);
        match read(&row[0]) {
            Err(codes) => assert_eq!(codes, row[1], "{}", row[0]),
            Ok(_) => {
                let game = game(&row[0]);
                assert_eq!(
                    game.stats(&game.start(0))["dirt_start"].to_string(),
                    row[2],
                    "{}",
                    row[0]
                );
            }
        }
    }
}

#[test]
fn a_replay_of_any_room_holds_a_text_that_reads_the_same() {
    for row in table("faults").into_iter().chain(table("textbook")) {
        let Ok(room) = read(&row[0]) else { continue };
        let plain = Vacuum::reading(&room, &row[0]).plain_text.unwrap_or(row[0].clone());
        let again = Vacuum::read_structure(&plain, 1, &mut Diagnostics::default()).unwrap();
        assert_eq!(again.to_string(), room.to_string());
    }
    let older = file("faults/older-scale.txt");
    assert_eq!(Vacuum::reading(&read(&older).unwrap(), &older).plain_text, None);
}

#[test]
fn a_released_replay_keeps_ignoring_its_legend() {
    let text = framed("-", "(O)ooo***") + "... Nivel 1\n*** Nivel 4\n";
    let room = Vacuum::read_structure(&text, 1, &mut Diagnostics::default()).unwrap();
    assert_eq!(room.to_string(), framed("-", "(O)ooo***"));
}

#[test]
fn a_legend_decides_the_scale_however_it_is_written() {
    let legends = [
        "... Nivel 1\nooo Nivel 2\nOOO Nivel 3\n*** Nivel 4",
        "Leyenda: ... = 1, ooo = 2, OOO = 3, *** = 4, (O) = aspiradora",
        "Level 1: ...   Level 2: ooo   Level 3: OOO   Level 4: ***",
        "| Muy sucio | `OOO` |\n| SUCÍSIMO | `***` |",
        "- \"ooo\" -> dirty\n- \"***\" -> extremely dirty",
        "***=4",
        "[...] suciedad 1\n[ooo] suciedad 2",
    ];
    for legend in legends {
        let room = framed("-", "(O)ooo***");
        for text in [format!("{room}\n{legend}"), format!("{legend}\n\n{room}")] {
            assert_eq!(rows(&text), "|(O)***000|", "{text}");
        }
    }
    for legend in ["ooo Nivel 1\n*** Nivel 2", "ooo Sucio\n*** Sucísimo\n000 Extremadamente sucio"]
    {
        assert_eq!(rows(&(framed("=", "(O)ooo***") + legend)), "|(O)ooo***|", "{legend}");
    }
}

#[test]
fn titles_and_messages_are_no_legend() {
    let texts = [
        "*** Nivel 4 ***",
        "*** Nivel 1",
        "*** Aspiradora ***\n### Gato\n--- Nivel 2",
        "Limpiando... nivel 1\nEsperando ... 1",
        "El gato deja ooo por donde pasa, y *** es peor",
        "Sofá [##] Aspiradora (O)\nGato \"^\"",
    ];
    for text in texts {
        assert_eq!(rows(&format!("{text}\n{}", framed("-", "(O)ooo***"))), "|(O)ooo***|", "{text}");
    }
}

#[test]
fn a_legend_may_name_any_glyph() {
    let legend = "[A] aspiradora\nM   gato\n@@@ mueble\n~~~ nivel 3\n___ limpio\n";
    assert_eq!(rows(&(framed("-", "[A] M ___~~~@@@") + legend)), "|(O)\"^\" · OOO###|");
    let legend = "... 1\nooo 2\nOOO 3\n000 4\n*** wall\n";
    assert_eq!(rows(&(framed("-", "(O)...000ooo***") + legend)), "|(O)ooo000***###|");
    assert_eq!(rows(&(framed("-", "(O)...ooo") + "... limpio")), "|(O) · ooo|");
}

#[test]
fn a_cell_of_the_other_scale_is_an_error() {
    assert_eq!(rows(&framed("=", "(O)000")), "mixed-scales");
    assert_eq!(rows(&(framed("-", "(O)...") + "ooo Nivel 1\n000 Nivel 4")), "mixed-scales");
}

#[test]
fn students_cats_are_cats() {
    for cat in ["^o^", "^w^", "^3^", "^=^", "=^=", "GGG", "ggg", ">G<", "(G)", "(^)"] {
        assert_eq!(rows(&framed("-", &format!("(O){cat}ooo"))), "|(O)\"^\"ooo|");
    }
    assert_eq!(rows(&framed("-", " . (G)ooo")), "unknown-cell");
    assert_eq!(rows(&(framed("-", " . (G)ooo") + "(G) aspiradora")), "| · (O)ooo|");
}

#[test]
fn a_box_of_text_is_not_taken_for_the_room() {
    assert_eq!(rows(&(framed("=", "  ASPIRADORA") + &framed("-", "(O)ooo"))), "|(O)ooo|");
    assert_eq!(rows(&(framed("-", "Pasos: 10") + &framed("=", "(O)..."))), "|(O)ooo|");
}

#[test]
fn of_a_programs_output_the_first_frame_is_read() {
    let frame = |row| format!("Pulsa Enter\x1b[H\x1b[2J{}\x1b[0mNivel 3\n", framed("=", row));
    let text = frame("(O)...ooo").replace("...", "\x1b[33m...\x1b[0m") + &frame(" . (O)ooo");
    assert_eq!(rows(&text), "|(O)ooo***|");
}

/// Returns the ticks that the planner takes to clean a room.
fn planner_ticks(text: &str) -> u64 {
    let (game, seat) = (game(text), Seat { index: 0, people: 0 });
    let mut bot = Vacuum::bot("planner", Rng::new(0, Stream::Seat(0))).unwrap();
    let mut state = game.start(0);
    let is_over = |_: &u64| {
        let action = bot.act(&game.view(&state), seat);
        game.step(&mut state, &[action], &mut ());
        game.outcome(&state).is_some()
    };
    (1..10_000).find(is_over).unwrap()
}

#[test]
fn the_planner_solves_the_textbooks_samples_in_the_fewest_ticks() {
    for row in table("textbook") {
        assert!((Vacuum::ABOUT.recognises)("map.txt", &row[0]) > 1);
        assert_eq!(planner_ticks(&row[0]).to_string(), row[1]);
    }
}

/// Breadth-first search over the robot's cell and the dirt that is left.
fn fewest_ticks(cells: &[char], cols: usize) -> u64 {
    let dirty = Vec::from_iter((0..cells.len()).filter(|&cell| cells[cell] == '*'));
    let start = (cells.iter().position(|&c| c == '@').unwrap(), (1usize << dirty.len()) - 1);
    let (mut seen, mut layer) = (vec![false; cells.len() << dirty.len()], vec![start]);
    let is_clean = |_: &u64| {
        for (at, left) in std::mem::take(&mut layer) {
            let sides = [(at % cols > 0).then(|| at - 1), Some(at + 1).filter(|to| to % cols > 0)];
            let moves = sides.into_iter().chain([at.checked_sub(cols), Some(at + cols)]).flatten();
            let moves = moves.filter(|&to| cells.get(to).is_some_and(|&c| c != '#'));
            let cleaned =
                dirty.iter().position(|&cell| cell == at).map(|bit| (at, left & !(1 << bit)));
            for (to, left) in moves.map(|to| (to, left)).chain(cleaned) {
                if !std::mem::replace(&mut seen[left * cells.len() + to], true) {
                    layer.push((to, left));
                }
            }
        }
        layer.iter().any(|&(_, left)| left == 0)
    };
    (1..).find(is_clean).unwrap()
}

#[test]
fn the_planner_takes_the_fewest_ticks_with_up_to_15_dirty_cells() {
    let mut solved = 0;
    for seed in 0..45 {
        let (mut rng, dirt) = (Rng::new(seed, Stream::Level), 1 + seed as usize % 15);
        let mut cells = Vec::from_iter(["@", &"*".repeat(dirt), &"#".repeat(9)].concat().chars());
        cells.resize(56, '_');
        (1..cells.len()).for_each(|last| cells.swap(last, rng.index(last + 1)));
        let grid = Vec::from_iter(cells.chunks(8).map(String::from_iter)).join("\n");
        let text = format!("8\n7\n{grid}");
        if read(&text).is_ok() {
            assert_eq!(planner_ticks(&text), fewest_ticks(&cells, 8), "{text}");
            solved += 1;
        }
    }
    assert!(solved >= 30);
}

#[test]
fn only_cleaning_by_action_adds_an_action() {
    let names = |text: &str| Vec::from_iter(game(text).actions().iter().map(|action| action.1));
    let ten = "wait up down left right up-left up-right down-left down-right empty";
    assert_eq!(names(&framed("-", "(O)ooo")).join(" "), ten);
    assert_eq!(names("2\n1\n@*").join(" "), format!("{ten} clean"));
}

#[test]
fn an_untidy_textbook_world_reads_as_the_clean_one() {
    for text in ["World 1\n```\n3 \n\n2\n@_*  \n_#_\n```\nDone", "3 2\n@ _ *\n_ # _\n\n"] {
        assert_eq!(rows(text), "|(O) · ooo|| · ### · |");
    }
}

#[test]
fn a_faulty_textbook_world_gets_its_cause_and_line() {
    let cases = [
        ("2\n3\n@_*\n___", msg!("vacuum-sides-swapped", cols = 3, rows = 2), 1),
        ("3\n3\n@_*\n___", msg!("vacuum-row-count", stated = 3, found = 2), 1),
        ("3\n2\n@_*\n__", msg!("vacuum-row-length", stated = 3, found = 2), 4),
        ("3\n2\n@_*\n_x_", msg!("vacuum-unknown-symbol", cell = "x"), 4),
        ("2\n2\n@#\n#*", msg!("vacuum-unreachable-dirt-straight", cells = 1), 4),
        ("5000\n1\n@*", msg!("vacuum-too-large", width = 5000, height = 1, most = 1000), 1),
    ];
    for (text, message, line) in cases {
        let found = &mut Diagnostics::default();
        Vacuum::read(text, found);
        let errors = Vec::from_iter(found.iter().map(|d| (d.message.clone(), d.spans[0].line)));
        assert_eq!(errors, [(message, line)], "{text}");
    }
}
