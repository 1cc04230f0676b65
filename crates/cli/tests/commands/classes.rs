//! A class's submissions as Moodle and Canvas hand them out, and what goes back.
#![cfg(target_os = "linux")]

use std::fs;
use std::io::{Cursor, Write};
use std::process::Command;

use serde_json::{Value, json};
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use crate::bots::has;
use crate::dir::{Answer, TestDir};
use crate::grade::{PERFECT, RIGHT, TINY};

fn zip_of(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(*name, SimpleFileOptions::default().compression_level(Some(1))).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn grade_zip(files: &[(&str, &[u8])], sheet: &str, flags: &str) -> (TestDir, Answer) {
    let dir = TestDir::with(&[("a.toml", TINY), ("sheet.csv", sheet)]);
    fs::write(dir.0.path().join("class.zip"), zip_of(files)).unwrap();
    let answer = dir.run(&format!("grade a.toml class.zip --json {flags}"));
    (dir, answer)
}

fn rows(answer: &Answer, fields: &[&str]) -> Value {
    assert_eq!(answer.status, 0, "{}", answer.err);
    answer
        .json()
        .iter()
        .map(|row| Value::from_iter(fields.iter().map(|&field| row[field].clone())))
        .collect()
}

#[test]
fn moodles_zip_is_marked_and_its_spanish_worksheet_is_filled_in() {
    let (perfect, right) = (PERFECT.as_bytes(), RIGHT.as_bytes());
    let nested = zip_of(&[
        ("tarea/src/bot (1).py", b"from ayuda import choose"),
        ("tarea/src/ayuda.py", right),
        ("__MACOSX/._bot.py", b"x"),
    ]);
    let files: [(&str, &[u8]); 8] = [
        ("Núñez_de la Peña, Ana-Lía_11_assignsubmission_file/bot.py", perfect),
        ("Núñez_de la Peña, Ana-Lía_11_assignsubmission_file/Bot.class", b"\0"),
        ("Ben_12_assignsubmission_file_/entrega.ZIP", &nested),
        ("Grupo 2-Cora_13_assignsubmission_file_bot.py", right),
        ("Grupo 2-Cora_13_assignsubmission_onlinetext/onlinetext.html", b"<p>hola</p>"),
        ("=Dan<i>_14_assignsubmission_onlinetext/onlinetext.html", b"<p>hola</p>"),
        ("Participante_16_assignsubmission_file/bot.py", perfect),
        ("stray.py", right),
    ];
    let header = "\u{feff}Identificador,Nombre completo,Dirección de correo,Calificación,Calificación máxima,Extra,Comentarios de retroalimentación\n";
    let sheet = [
        "Participante11,Ana-Lía Núñez,ana@example.org,,\"10,00\",=1+1,\n",
        "Participante12,Ben,ben@example.org,,\"100,00\",,Bien hecho\n",
        "Participante13,Cora,,\"1,00\",\"1.000,00\", x ,\n",
        "Participante14,=Dan<i>,,,\"10,00\",,\n",
        "Participante15,Eva,eva@example.org,\"3,00\",\"10,00\",,\n",
    ];
    let (dir, answer) = grade_zip(
        &files,
        &(header.to_owned() + &sheet.concat()),
        "--worksheet sheet.csv --out out --lang es",
    );
    assert_eq!(
        rows(&answer, &["student", "id", "email", "mark"]),
        json!([
            ["=Dan<i>", "14", null, 0.0],
            ["Ben", "12", "ben@example.org", 6.0],
            ["Cora", "13", null, 6.0],
            ["Ana-Lía Núñez", "11", "ana@example.org", 8.0],
            ["Participante", "16", null, 8.0],
            ["Eva", "15", "eva@example.org", 0.0],
        ])
    );
    assert!(
        answer.err.contains("stray.py") && answer.err.contains("Participante no tiene fila"),
        "{}",
        answer.err
    );
    let filled = [
        "Participante11,Ana-Lía Núñez,ana@example.org,\"10,00\",\"10,00\",=1+1,tiny: Derecha 6/6 · Down 2/2\n",
        "Participante12,Ben,ben@example.org,\"75,00\",\"100,00\",,Bien hecho\n",
        "Participante13,Cora,,\"750,00\",\"1.000,00\", x ,tiny: Derecha 6/6 · Down 0/2\n",
        "Participante14,=Dan<i>,,,\"10,00\",,\"tiny: No se ejecutó: solo se escribió texto en la página, y no se entregó ningún archivo\"\n",
        "Participante15,Eva,eva@example.org,\"3,00\",\"10,00\",,tiny: No se ejecutó: no se hizo ninguna entrega\n",
    ];
    assert_eq!(dir.read("out/worksheet.csv"), header.to_owned() + &filled.concat());

    let mut feedback =
        ZipArchive::new(fs::File::open(dir.0.path().join("out/feedback.zip")).unwrap()).unwrap();
    assert!(
        feedback.len() == 6
            && feedback.by_name("Ana-Lía Núñez_11_assignsubmission_file/feedback.html").is_ok()
    );
    let (report, page) = (dir.read("out/report.html"), dir.read("out/feedback/Ben_12.html"));
    assert!(report.contains("=Dan&lt;i&gt;") && report.find(">Down<") < report.find(">Derecha<"));
    assert!(
        page.contains("Nota: 6 de 8")
            && page.contains("data:image/png")
            && page.contains("tiny-down.json")
    );
    assert!(dir.read("out/marks.csv").contains("\n'=Dan<i>,14,,,8,,,"));
}

#[test]
fn canvass_zip_is_marked_and_its_gradebook_is_filled_in() {
    let java =
        r#"package hw; public class Bot { static String choose(View v) { return Helper.WAY; } }"#;
    let files: [(&str, &[u8]); 4] = [
        ("onestudent_5120_90311_my_bot.py", PERFECT.as_bytes()),
        ("twostudent_LATE_5121_90312_Bot-1.java", java.as_bytes()),
        (
            "twostudent_LATE_5121_90313_Helper-1.java",
            br#"package hw; class Helper { static String WAY = "right"; }"#,
        ),
        ("twostudent_LATE_5121_90314_report.pdf", b"%PDF"),
    ];
    let sheet = |one, two| {
        format!(
            "Student,ID,SIS Login ID,Section,Quiz (7),Lab 1 (8),Current Score\n    Points Possible,,,,5.00,20.00,(read only)\n\"Student, One\",5120,one@example.org,A,4.00,{one},80\n\"Student, Two\",5121,two,A,,{two},\n"
        )
    };
    let (_, answer) = grade_zip(&files, &sheet("", ""), "--worksheet sheet.csv --out out");
    assert!(
        answer.status == 1
            && answer.err.contains("--column")
            && answer.err.contains("Quiz (7), Lab 1 (8)"),
        "{}",
        answer.err
    );
    if has("javac") {
        let (dir, answer) =
            grade_zip(&files, &sheet("", ""), "--worksheet sheet.csv --column 'lab 1' --out out");
        let wanted = json!([
            ["Student, One", "5120", "one@example.org", 8.0],
            ["Student, Two", "5121", null, 6.0]
        ]);
        assert_eq!(rows(&answer, &["student", "id", "email", "mark"]), wanted);
        assert_eq!(dir.read("out/gradebook.csv"), format!("\u{feff}{}", sheet("20.00", "15.00")));
    }
}

#[test]
fn a_bad_submission_spoils_only_its_own_row() {
    let right = RIGHT.as_bytes();
    let deep =
        (0..4).fold(zip_of(&[("bot.py", right)]), |inner, _| zip_of(&[("again.zip", &inner)]));
    let bomb = zip_of(&[("bot.py", right), ("zeros.txt", &vec![0; 9 << 20])]);
    let files: [(&str, &[u8]); 11] = [
        ("class/a/bot.py", right),
        ("class/a/bot (1).py", PERFECT.as_bytes()),
        ("class/b/bot.py", right),
        ("class/b/copy/bot.py", right),
        ("class/c/work.zip", b"not a zip"),
        ("class/d/work.zip", &deep),
        ("class/e/work.zip", &bomb),
        ("class/f/../../../escaped.py", right),
        ("class/g/work.rar", b"Rar!"),
        ("class/Hal (hal@example.org).py", right),
        ("class/notes.txt", b"x"),
    ];
    let (dir, answer) = grade_zip(&files, "", "--out out");
    let wanted = [
        ("a", 0.0, "several different bots"),
        ("b", 6.0, ""),
        ("c", 0.0, "“work.zip” cannot be read"),
        ("d", 0.0, "nested more than 3"),
        ("e", 0.0, "over 8 MiB"),
        ("f", 0.0, "leads out of its folder"),
        ("g", 0.0, "only: work.rar"),
        ("Hal", 6.0, ""),
    ];
    let found = rows(&answer, &["student", "mark", "problem", "email"]);
    assert_eq!(
        (found.as_array().unwrap().len(), &found[7][3]),
        (wanted.len(), &json!("hal@example.org"))
    );
    for (row, (name, mark, words)) in found.as_array().unwrap().iter().zip(wanted) {
        assert!(
            row[0] == name && row[1] == mark && row[2].as_str().unwrap_or_default().contains(words),
            "{row}"
        );
    }
    assert!(
        !dir.0.path().join("escaped.py").exists()
            && !std::env::temp_dir().join("escaped.py").exists()
    );
}

#[test]
fn a_folder_follows_no_link_and_matches_the_worksheet_by_name() {
    let sheet = "Grades\n\nidentifier;FULL NAME;Grade;Maximum grade\nParticipant 7;Ana Núñez;;4.00\nParticipant 8;Ben;;4.00\n";
    let dir = TestDir::with(&[
        ("a.toml", TINY),
        ("sheet.csv", sheet),
        ("class/nunez_ana/bot.py", RIGHT),
        ("solution.py", PERFECT),
    ]);
    fs::create_dir(dir.0.path().join("class/Ben")).unwrap();
    std::os::unix::fs::symlink(
        dir.0.path().join("solution.py"),
        dir.0.path().join("class/Ben/bot.py"),
    )
    .unwrap();
    for _ in 0..2 {
        let answer = dir.run("grade a.toml class --json --worksheet sheet.csv --out class/out");
        assert_eq!(
            rows(&answer, &["student", "id", "mark"]),
            json!([["Ben", "8", 0.0], ["Ana Núñez", "7", 6.0]])
        );
    }
    assert!(dir.read("class/out/worksheet.csv").starts_with(
        "\u{feff}identifier;FULL NAME;Grade;Maximum grade\nParticipant 7;Ana Núñez;3.00;4.00\n"
    ));
    let over_itself =
        dir.run("grade a.toml class --worksheet class/out/worksheet.csv --out class/out");
    assert_eq!(over_itself.status, 2);
}

#[test]
fn code_that_is_alike_after_renaming_is_flagged_and_starters_are_not() {
    let dir = TestDir::with(&[]);
    dir.run("start vacuum-search class/starter1");
    dir.run("start vacuum-search class/starter2 --lang es");
    let solution = include_str!("../assignments/vacuum-search/solution.py");
    let renamed =
        solution.replace("state", "estado").replace(".estado", ".state").replace("path", "camino");
    dir.write("class/ana/bot.py", solution);
    dir.write("class/ben/bot.py", &format!("# mío\n\n{}", renamed.replace(":\n", ":  # paso\n")));
    dir.write("class/cora/bot.py", include_str!("../assignments/vacuum-basics/solution.py"));
    let first = dir.run("assignments --json").json()[1]["steps"][0]["id"].take();
    let answer = dir.run(&format!("grade vacuum-search class --json --step {first}"));
    let pairs = Vec::from_iter(answer.json().iter().map(|row| row["alike"][0]["student"].clone()));
    assert_eq!(json!(pairs), json!(["ben", "ana", null, null, null]));
    assert!(answer.field("mark")[0] == answer.field("mark")[1] && answer.field("mark")[0] != 0.0);
}

#[test]
fn grading_goes_on_after_an_interruption() {
    let dir = TestDir::with(&[("a.toml", &TINY.replace("seconds = 1", "seconds = 60"))]);
    let (log, go_on) = (dir.0.path().join("log"), dir.0.path().join("go-on"));
    dir.write("class/a/bot.py", &format!("open({log:?}, 'a').write('a')\n{RIGHT}"));
    let waits = format!(
        "import os, time\nopen({log:?}, 'a').write('b')\nwhile not os.path.exists({go_on:?}): time.sleep(0.1)\n"
    );
    dir.write("class/b/bot.py", &(waits + PERFECT));
    let words = "grade a.toml class --json --no-sandbox --jobs 1";
    let stopped = dir.interrupt(words, || dir.read("log").contains('b'));
    assert!(
        stopped.status.code() == Some(130)
            && String::from_utf8_lossy(&stopped.stderr).contains("1 of 2")
    );
    dir.write("go-on", "");
    dir.write("log", "");
    assert_eq!((dir.run(words).field("mark"), &*dir.read("log")), (json!([6.0, 8.0]), "bbb"));
    assert_eq!(fs::read_dir(dir.0.path().join("home/grading")).unwrap().count(), 0);
}

#[test]
fn gradescopes_scripts_write_results_whatever_the_submission_does() {
    // The zip holds a stand-in, since packing this large build would take long.
    let dir = TestDir::with(&[("a.toml", TINY), ("mac", "not for Linux")]);
    assert!(dir.run("gradescope a.toml --program mac").err.contains("Linux download"));
    assert_eq!(dir.run("gradescope a.toml --program /bin/false --seed 5").status, 0);
    let (root, source) = (dir.0.path().join("root"), dir.0.path().join("root/source"));
    ZipArchive::new(fs::File::open(dir.0.path().join("autograder.zip")).unwrap())
        .unwrap()
        .extract(&source)
        .unwrap();
    fs::copy(source.join("run_autograder"), root.join("run_autograder")).unwrap();
    if ["python3", "node", "javac"].into_iter().all(has) {
        assert!(Command::new(source.join("setup.sh")).status().unwrap().success());
    }
    let results = || {
        assert!(Command::new(root.join("run_autograder")).status().unwrap().success());
        serde_json::from_str::<Value>(&dir.read("root/results/results.json")).unwrap()
    };
    assert!(results()["output"].as_str().unwrap().contains("could not run"));

    fs::remove_file(source.join("baldosa")).unwrap();
    std::os::unix::fs::symlink(env!("CARGO_BIN_EXE_baldosa"), source.join("baldosa")).unwrap();
    assert!(results()["output"].as_str().unwrap().contains("submission"));
    dir.write("root/submission/notes.txt", "");
    assert!(results()["output"].as_str().unwrap().contains("there is only: notes.txt"));
    dir.write("root/submission/work/bot.py", RIGHT);
    let results = results();
    let tests = results["tests"]
        .as_array()
        .unwrap()
        .iter()
        .map(|test| json!([test["name"], test["score"], test["max_score"], test["status"]]));
    assert_eq!(
        (&results["score"], Value::from_iter(tests)),
        (&json!(6.0), json!([["Right", 6.0, 6, "passed"], ["Down", 0.0, 2, "failed"]]))
    );
}
