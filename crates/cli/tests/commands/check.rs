//! `check` and its proofs.

use std::fs;

use serde_json::{Value, json};

use crate::dir::{LEVEL, TestDir, run};

#[test]
fn check_detects_each_files_game_and_continues_after_an_invalid_file() {
    let dir = TestDir::with(&[
        ("all/a10.txt", "4,4\n1,4,4\n;"),
        ("all/a9.txt", "+---+\n|(O)|\n+---+"),
        ("all/b.toml", ""),
        ("all/c.md", ""),
        ("ok", LEVEL),
    ]);
    let answer = dir.run("check --json ok all");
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

    let answer = dir.run("check --json gone.txt ok");
    assert_eq!((answer.status, answer.field("file")), (2, json!(["ok"])));
    assert_eq!([dir.run("check ok").status, dir.run("check --game vacuum ok").status], [0, 1]);
}

#[test]
fn check_points_into_the_file_and_marks_the_board() {
    let dir = TestDir::with(&[("nivel1.txt", "5,5;5,6;5,7;6,5;6,7;7,5;7,7\n1,5,5;4,9,9\n;\n")]);
    insta::assert_snapshot!(dir.run("check nivel1.txt --lang es").out);
}

#[test]
fn check_limits_its_output_strips_escapes_and_refuses_huge_files() {
    let dir = TestDir::with(&[("flood.txt", &format!("{}\n;\n;", "\x1b[31m;".repeat(5000)))]);
    let answer = dir.run("check flood.txt");
    assert_eq!(answer.out.matches("error[syntax]").count(), 100);
    assert!(answer.out.contains("4900 more") && !answer.out.contains('\x1b'));
    assert!(answer.out.lines().all(|line| line.chars().count() < 120));

    fs::File::create(dir.0.path().join("huge.txt")).unwrap().set_len((64 << 20) + 1).unwrap();
    dir.write("long.txt", &"1,1;".repeat(2 << 20));
    for name in ["huge.txt", "long.txt"] {
        let answer = dir.run(&format!("check --json {name}"));
        assert_eq!(
            (answer.status, &answer.json()[0]["diagnostics"][0]["code"]),
            (1, &json!("too-large"))
        );
    }
}

#[test]
fn prove_refuses_a_valid_level_that_cannot_be_won() {
    let dir = TestDir::with(&[("ok.txt", LEVEL)]);
    dir.write(
        "rushed.toml",
        &include_str!("../../../workshop/src/levels/1.toml").replace("seconds = 90", "seconds = 1"),
    );
    let answer = dir.run("check --prove --json ok.txt rushed.toml");
    assert_eq!((answer.status, answer.field("valid")), (1, json!([true, false])));
    assert_eq!(answer.json()[1]["diagnostics"][0]["code"], "unproved");
}

#[test]
fn a_file_name_may_have_accents_capitals_and_an_extra_txt_extension() {
    let level = include_str!("../../../workshop/src/levels/1.toml");
    let dir = TestDir::with(&[("Año 2/ÑU.TOML", level), ("Año 2/mío.toml.txt", level)]);
    assert_eq!(dir.run("check --json 'Año 2'").field("valid"), json!([true, true]));
    assert_eq!(
        dir.run("run workshop --json --level 'Año 2' --record ñ").field("score"),
        json!([300, 300])
    );
}

#[test]
fn common_mistakes_in_level_files_are_explained() {
    let level = include_str!("../../../workshop/src/levels/1.toml");
    let check = |text: &str| TestDir::with(&[("a.toml", text)]).run("check a.toml").out;
    assert!(check(&format!("{level}heat.burn_seconds = 3")).contains("above the first [table]"));
    assert!(check(&level.replacen("name = {", "name = 'a' # {", 1)).contains("as in { en = "));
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
    let dir = TestDir::with(&[
        ("snake.txt", &first_block(include_str!("../../../../docs/snake.md"), "text")),
        ("room.txt", &first_block(include_str!("../../../../docs/vacuum.md"), "text")),
        ("shelf.toml", &first_block(include_str!("../../../../docs/workshop-levels.md"), "toml")),
    ]);
    assert_eq!(dir.run("check --prove --json .").field("valid"), json!([true, true, true]));
    let sheet = first_block(include_str!("../../../../docs/workshop-scoring.md"), "json");
    assert_eq!(dir.feed("score - --json", &sheet).field("total"), json!([606]));
}

#[test]
fn prove_reports_the_bots_results_and_suggests_a_workable_time_limit() {
    let level = run("generate workshop --difficulty 1 --seed 1").out;
    let dir = TestDir::with(&[("a.toml", &level.replace("seconds = 90", "seconds = 1"))]);
    let proof = dir.run("check --prove --json a.toml").field("proof")[0].take();
    assert_eq!(
        [&proof["trials"][0]["wins"], &proof["trials"][0]["score"]],
        [&json!(0), &Value::Null]
    );
    assert_eq!(proof["suggested"]["seconds"], 90);

    dir.write("a.toml", &level);
    let trial = dir.run("check --prove --json a.toml").field("proof")[0]["trials"][0].take();
    let played =
        dir.run("run workshop --level a.toml --seed 0 --episodes 20 --json").field("ticks");
    let mut ticks: Vec<u64> = serde_json::from_value(played).unwrap();
    ticks.sort_unstable();
    assert_eq!(
        ["players", "wins", "ticks", "milliseconds"].map(|key| trial[key].clone()),
        [2, 20, ticks[9], 125 * ticks[9]].map(|n| json!(n))
    );
    assert!(
        dir.run("check --prove a.toml")
            .out
            .contains("suggested: seconds = 90, and under [stars] 2 = [")
    );
}

#[test]
fn check_finds_a_projects_levels_where_run_does_in_any_letter_case() {
    for folder in ["src/niveles", "Src/Niveles"] {
        let level = format!("game/{folder}/Nivel1.txt");
        let dir = TestDir::with(&[(&level, LEVEL), ("game/README.txt", "My game\n")]);
        let answer = dir.run("check game --json");
        let found = answer.field("file");
        // Windows and macOS may name a folder in the case that it was asked for.
        let path = found[0].as_str().unwrap().replace('\\', "/");
        assert!(answer.status == 0 && path.eq_ignore_ascii_case(&level), "{path}");
        assert_eq!(dir.run("run snake --level game --json").field("level"), found);
    }
}

#[test]
fn check_knows_each_file_by_its_content_and_says_how_it_read_a_room() {
    let grid = |row: &str| format!("{}\n", row.repeat(20)).repeat(20);
    let dir = TestDir::with(&[
        ("1.txt", "+------+\n|(O)ooo|\n+------+"),
        ("2.txt", "+======+\n|(O)ooo|\n+======+"),
        ("3.txt", "2\n1\n@*"),
        ("4.txt", &grid("*")),
        ("5.txt", &grid("O")),
        ("6.txt", &grid("0")),
    ]);
    let answer = dir.run("check . --json");
    assert_eq!(
        answer.field("game"),
        json!(["vacuum", "vacuum", "vacuum", "snake", "snake", "snake"])
    );
    assert_eq!(answer.field("scale"), json!(["older", "newer", null, null, null, null]));
    assert!(dir.run("check 2.txt").out.contains("the newer scale (... 1, ooo 2, OOO 3, *** 4)"));
}

#[test]
fn a_room_in_any_notation_is_recorded_as_it_was_played() {
    let rooms = [("+------+\n|(O)***|\n+------+\n*** Nivel 4", 4, 7), ("3\n2\n@__\n__*", 1, 4)];
    for (room, dirt, ticks) in rooms {
        let dir = TestDir::with(&[("a.txt", room)]);
        let run = dir.run("run vacuum --level a.txt --seed 1 --set cat=off --record out --json");
        let result = &run.json()[0];
        assert_eq!(
            (&result["stats"]["dirt_start"], &result["ticks"]),
            (&json!(dirt), &json!(ticks))
        );
        let verified = format!("verified (clean, score {}, ticks {ticks})", result["score"]);
        assert!(dir.run("replay out/vacuum-a-1.json --verify").out.contains(&verified));
    }
}
