//! Links, `export` and `import`.

use std::fs;
use std::path::Path;

use baldosa_arcade::{Link, Playback};

use crate::dir::{LEVEL, TestDir, run};

fn released(file: &str) -> std::path::PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/releases/0.1.0").join(file)
}

fn with_old_store() -> TestDir {
    let dir = TestDir::with(&[("home/replays/año 1.json", "kept, though it is no replay")]);
    fs::copy(released("baldosa.sqlite"), dir.0.path().join("home/baldosa.sqlite")).unwrap();
    dir
}

#[test]
fn an_import_gives_the_same_rankings_and_a_second_one_changes_nothing() {
    let (from, to) = (with_old_store(), TestDir::with(&[]));
    assert_eq!(from.run("export b.json").status, 0);
    to.write("b.json", &from.read("b.json"));
    let mut exports = Vec::new();
    assert!(to.run("export b.json").err.contains("already there"));
    for file in ["first.json", "second.json"] {
        assert_eq!(to.run("import b.json").status, 0);
        assert_eq!(to.run("rankings --json").json(), from.run("rankings --json").json());
        to.run(&format!("export {file}"));
        exports.push(to.read(file));
    }
    assert_eq!(exports[0], exports[1]);
    assert_eq!(to.read("home/replays/año_1.json"), "kept, though it is no replay");
}

#[test]
fn a_backup_of_version_1_still_opens() {
    let dir = TestDir::with(&[("b.json", include_str!("backup-1.json"))]);
    assert_eq!(dir.run("import b.json").status, 0);
    assert_eq!(dir.run("rankings --json").json(), with_old_store().run("rankings --json").json());
    assert_eq!(dir.run("replay --verify home/replays/kept.json").status, 0);
}

#[test]
fn a_bad_backup_is_refused_whole_and_a_name_is_never_a_path() {
    let from = with_old_store();
    from.run("export b.json");
    let backup = from.read("b.json");
    let cases = [
        (backup[..backup.len() / 2].to_owned(), "stops before"),
        (backup.replace("baldosa-backup", "baldosa-replay"), "not a file that Baldosa exported"),
        (String::new(), "not a file that Baldosa exported"),
        (backup.replace(r#""version":1"#, r#""version":2"#), "update Baldosa"),
        (backup.replace(r#""played_at":""#, r#""played_at":"on "#), "not a time"),
        (backup.replace(r#""stars":"#, r#""stars":1"#), "more stars"),
    ];
    for (text, cause) in cases {
        let dir = TestDir::with(&[("b.json", &text)]);
        let answer = dir.run("import b.json");
        assert!(answer.status == 1 && answer.err.contains(cause), "{cause}: {}", answer.err);
        assert!(!dir.0.path().join("home").exists());
    }
    let dir = TestDir::with(&[("b.json", &backup.replace("año 1", "../../out"))]);
    assert_eq!(dir.run("import b.json").status, 0);
    assert!(dir.0.path().join("home/replays/______out.json").exists());
    assert!(from.run("export home/baldosa.sqlite").status != 0);
}

#[test]
fn play_and_replay_take_links() {
    let golden = include_str!("../../../arcade/tests/golden/workshop-5-1.json");
    let replay = Link::Replay(Playback::read("replay", golden).unwrap().replay().clone());
    let level = |text: &str| Link::Level {
        game: "snake".into(),
        name: "\x1b[2J".into(),
        text: text.into(),
    };
    let [replay, level, invalid] = [replay, level(LEVEL), level("x")]
        .map(|link| format!("https://a.example/{}", link.fragment().unwrap()));
    let cases = [
        (format!("replay --verify '{replay}'"), "workshop-5"),
        (format!("replay '{level}'"), "baldosa play"),
        (format!("replay '{}'", &replay[..99]), "cut short"),
        (format!("play '{replay}' --seed 1"), "leave those flags out"),
        (format!("play '{level}' --seed 1"), "needs a terminal"),
        (format!("play '{invalid}'"), "three lines"),
        ("play https://a.example/".to_owned(), "not a link"),
    ];
    for (words, wanted) in cases {
        let answer = run(&words);
        let said = answer.out + &answer.err;
        assert!(said.contains(wanted) && !said.contains('\x1b'), "{wanted}: {said}");
    }
}
