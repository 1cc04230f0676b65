//! `compare`: its figures, its files and its roster.

use serde_json::Value;

#[cfg(unix)]
use crate::bots;
use crate::dir::{LEVEL, TestDir, run};

fn rows(dir: &TestDir, name: &str) -> Vec<Vec<String>> {
    let cells = |line: &str| line.split(',').map(str::to_owned).collect();
    dir.read(name).lines().skip(1).map(cells).collect()
}

#[test]
fn compare_plays_the_same_games_as_run_for_any_number_of_jobs() {
    let dir = TestDir::with(&[]);
    let flags = "vacuum --level generated-1 --seed 5 --episodes 6";
    let [one, many] = [1, 4].map(|jobs| {
        dir.run(&format!(
            "compare {flags} --bot dirtiest --bot random --jobs {jobs} --csv {jobs}.csv"
        ))
    });
    assert_eq!((one.out, dir.read("1.csv")), (many.out, dir.read("4.csv")));
    let scores = rows(&dir, "1.csv").into_iter().filter(|row| row[1] == "random");
    let scores = Value::from_iter(scores.map(|row| row[8].parse::<i64>().unwrap()));
    assert_eq!(scores, dir.run(&format!("run {flags} --bot random --json")).field("score"));
}

#[test]
fn an_interval_is_over_the_seeds_and_not_widened_by_the_levels() {
    let dir = TestDir::with(&[]);
    dir.run(
        "compare snake --level campaign --bot greedy --seed 1 --episodes 4 \
             --csv games.csv --summary bots.csv",
    );
    let scores =
        Vec::from_iter(rows(&dir, "games.csv").iter().map(|row| row[8].parse::<f64>().unwrap()));
    let rounds = Vec::from_iter(scores.chunks(5).map(|round| round.iter().sum::<f64>() / 5.0));
    let mean = rounds.iter().sum::<f64>() / 4.0;
    let deviation = (rounds.iter().map(|score| (score - mean).powi(2)).sum::<f64>() / 3.0).sqrt();
    let wanted = [mean, 3.182446 * deviation / 2.0].map(|value| format!("{value:.2}"));
    assert_eq!(rows(&dir, "bots.csv")[0][5..7], wanted);
}

#[test]
fn it_tells_a_clear_lead_from_noise_and_from_a_tie() {
    let bots = "--bot nearest --bot nearest --bot dirtiest --bot random";
    insta::assert_snapshot!(
        run(&format!("compare vacuum --level random --seed 1 --episodes 3 {bots}")).out
    );
}

#[test]
fn workshop_pairs_each_bot_with_each_other() {
    let words =
        "compare workshop --level 5 --seed 1 --episodes 2 --bot crew --bot novice --bot idle";
    let out = run(words).out;
    let table = out.split("Each bot beside each other").nth(1).unwrap();
    let wins =
        |line: &str| Vec::from_iter(line.split('(').skip(1).map(|cell| cell.starts_with("100%")));
    // This level's heavy pieces need two builders.
    assert_eq!(
        Vec::from_iter(table.lines().skip(2).take(3).map(wins)),
        [[true, true, false], [true, true, false], [false; 3]]
    );
    assert!(!run(&format!("{words} --no-pairs")).out.contains("beside"));
}

#[test]
fn output_paths_are_checked_before_any_game_and_never_overwrite_an_input() {
    let dir = TestDir::with(&[("class.csv", "Ana,greedy"), ("a.txt", LEVEL)]);
    for flags in
        ["--csv ./class.csv", "--report a.txt", "--csv x --summary x", "--report no/such.html"]
    {
        let answer = dir.run(&format!("compare snake --level a.txt --roster class.csv {flags}"));
        assert_eq!((answer.status, &*answer.out), (2, ""), "{flags}");
    }
    assert_eq!([dir.read("class.csv"), dir.read("a.txt")], ["Ana,greedy", LEVEL]);
    assert!(!dir.0.path().join("x").exists());
}

#[cfg(unix)]
#[test]
fn an_invalid_entry_affects_only_its_own_row_and_names_are_escaped() {
    let roster =
        "Nombre;Comando\n=Ana <b>;sh ana.sh\nLuis;sh 'open\nEva;random\nSolo\nEva;nearest\n";
    let ana = format!("{} echo '<i>' >&2", bots::THREE_TICKS);
    let dir = TestDir::with(&[("class/list.csv", roster), ("class/ana.sh", &ana)]);
    let flags = "--level 1 --seed 1 --episodes 2 --summary grades.csv --report report.html";
    let answer =
        dir.run(&format!("compare vacuum --roster class/list.csv {flags} {}", bots::PATIENT));
    assert!(
        answer.status == 0 && answer.err.contains("=Ana <b> failed on tick 3"),
        "{}",
        answer.err
    );
    let grades =
        rows(&dir, "grades.csv").into_iter().map(|row| [1, 2, 3, 7].map(|at| &*row[at]).join("|"));
    assert_eq!(
        Vec::from_iter(grades),
        ["'=Ana <b>|3|2|2", "Luis||0|0", "Eva|2|2|0", "Solo||0|0", "Eva (2)|1|2|0"]
    );
    let page = dir.read("report.html");
    assert!(page.contains("=Ana &lt;b&gt;") && !page.contains("<b>") && !page.contains("<i>"));
    assert!(
        page.contains("class &amp;&amp; baldosa play vacuum --humans 0 --level classic --seed 1")
    );
}

#[test]
fn rosters_as_spreadsheets_save_them_name_their_students_and_bots() {
    let flags = "--level 1 --seed 1 --episodes 1 --max-ticks 200 --summary grades.csv";
    let grades = |roster: &str| {
        let dir = TestDir::with(&[("class.csv", roster)]);
        let answer = dir.run(&format!("compare snake --roster class.csv {flags}"));
        assert_eq!(answer.status, 0, "{}", answer.err);
        (rows(&dir, "grades.csv"), answer.err)
    };
    let (expected, _) = grades("Student One,greedy\nStudent Two,random\nStudent Three,planner");
    for (roster, warnings) in [
        (include_str!("../rosters/a-cell-of-two-lines.csv"), 0),
        (include_str!("../rosters/ids-with-a-hash.csv"), 0),
        (include_str!("../rosters/other-headings.csv"), 0),
        (include_str!("../rosters/several-name-columns.csv"), 0),
        (include_str!("../rosters/title-in-cells.csv"), 2),
    ] {
        let (found, errors) = grades(roster);
        assert_eq!((&found, errors.lines().count()), (&expected, warnings), "{roster}");
    }
}

#[test]
fn a_zip_or_a_workbook_given_as_the_roster_is_named() {
    for (content, kind) in [
        ("PK\x03\x04\0\0Ana/bot.py", "zip archive"),
        ("PK\x03\x04\0\0xl/workbook.xml", "workbook"),
        ("A\0n\0a\0", "not plain text"),
    ] {
        let answer =
            TestDir::with(&[("class.csv", content)]).run("compare snake --roster class.csv");
        assert!(answer.status == 1 && answer.err.contains(kind), "{}", answer.err);
    }
}

#[cfg(unix)]
#[test]
fn the_problem_column_has_the_error_and_its_line_however_long_the_error_is() {
    let dir = TestDir::with(&[
        ("class.csv", "Ana,python3 ana.py\nEva,sh eva.sh"),
        ("ana.py", "input()\n\nraise ValueError('x' + 'ñ' * 9000)"),
        ("eva.sh", "echo first >&2; echo no luck >&2; exit 3"),
    ]);
    let flags = "--level 1 --episodes 1 --summary grades.csv";
    dir.run(&format!("compare snake --roster class.csv {flags} {}", bots::PATIENT));
    let grades = dir.read("grades.csv");
    assert!(grades.contains(". ana.py, line 3: ValueError: xññ"), "{grades}");
    assert!(grades.ends_with(". It last wrote: no luck\n"), "{grades}");
}

#[test]
fn a_roster_with_no_usable_entry_is_invalid() {
    let dir = TestDir::with(&[("class.csv", "Ana"), ("grades.csv", "earlier")]);
    let answer = dir.run("compare snake --roster class.csv --summary grades.csv");
    assert_eq!(dir.read("grades.csv"), "earlier");
    assert!(answer.status == 1 && answer.out.contains("line 1 of the roster"), "{}", answer.out);
}

#[cfg(unix)]
#[test]
fn a_failure_in_a_paired_game_names_the_bot_that_failed() {
    // The bot works in both seats of its own game, and fails in the next game.
    let bot = r#"echo >>starts; [ $(wc -l <starts) -gt 2 ] && exit 1
        read line; echo '{"tick":0,"action":"wait"}'; read line"#;
    let dir = TestDir::with(&[("bot.sh", bot), ("class.csv", "Ana,idle\nAna,sh bot.sh")]);
    let flags = "--level 1 --episodes 1 --max-ticks 1 --jobs 1 --csv games.csv";
    let answer = dir.run(&format!("compare workshop --roster class.csv {flags} {}", bots::PATIENT));
    assert!(answer.err.contains("Ana (2) failed on tick 0"), "{}", answer.err);
    assert!(rows(&dir, "games.csv").iter().map(|row| &row[10]).eq(["", "", "Ana (2)"]));
}

#[cfg(unix)]
#[test]
fn finished_episodes_survive_ctrl_c() {
    // The bot fails at once in its first seven games, and hangs in the eighth.
    let dir = TestDir::with(&[("bot.sh", "echo >>games; [ $(wc -l <games) = 8 ] && sleep 600")]);
    let words = "compare snake --seed 1 --jobs 1 --start-time off --bot greedy --bot 'exec:sh bot.sh' \
                 --level campaign --csv games.csv --summary bots.csv --report report.html";
    let output = dir.interrupt(words, || dir.read("games").len() == 8);
    assert_eq!((output.status.code(), rows(&dir, "games.csv").len()), (Some(130), 15));
    assert!(
        rows(&dir, "bots.csv").iter().map(|row| &row[3]).eq(["5"; 2]),
        "only whole seeds count"
    );
    assert!(String::from_utf8(output.stdout).unwrap().contains("Games for each bot: 5."));
    assert!(dir.read("report.html").ends_with("</html>"));
}
