//! What is saved of people's games, and what happens to a store that cannot be used.

use std::fs;
use std::path::Path;
use std::time::{Duration, SystemTime};

use baldosa_arcade::GameEntry;
use baldosa_arcade::store::{Entry, Progress, Ranking, Store};
use baldosa_core::Message;
use baldosa_host::atomic::{self, IfSame::*};
use baldosa_saves::Saves;
use rusqlite::Connection;
use tempfile::TempDir;

fn open(home: &Path) -> (Saves, Option<Message>) {
    Saves::open(Ok(home.to_owned()))
}

fn ranking(digest: &str) -> Ranking {
    Ranking {
        game: "snake".into(),
        level: "nivel1".into(),
        digest: digest.into(),
        rules: 1,
        settings: Default::default(),
        players: 1,
    }
}

fn add(saves: &mut Saves, ranking: &Ranking, name: &str, score: i64, milliseconds: i64) {
    saves
        .add_entry(ranking, &Entry { name: name.into(), score, milliseconds, ..Entry::default() })
        .unwrap();
}

fn names(saves: &Saves, ranking: &Ranking) -> Vec<String> {
    saves.best(ranking).unwrap().into_iter().map(|entry| entry.name).collect()
}

#[test]
fn the_top_five_are_ranked_by_score_then_time_and_persist() {
    let home = TempDir::new().unwrap();
    let mut saves = open(home.path()).0;
    let games = [
        ("slow", 50, 9),
        ("low", 1, 1),
        ("quick", 50, 2),
        ("top", 90, 99),
        ("tie", 50, 9),
        ("'); --", 7, 1),
    ];
    games
        .into_iter()
        .for_each(|(name, score, time)| add(&mut saves, &ranking("a"), name, score, time));
    drop(saves);
    assert_eq!(
        names(&Saves::read(home.path()).unwrap(), &ranking("a")),
        ["top", "quick", "slow", "tie", "'); --"]
    );
}

#[test]
fn rankings_are_keyed_by_everything_except_the_level_name() {
    let mut saves = Saves::in_memory();
    let settings = [("pace".to_owned(), "9".to_owned())].into();
    let others = [
        ranking("b"),
        Ranking { rules: 2, ..ranking("a") },
        Ranking { players: 2, ..ranking("a") },
        Ranking { settings, ..ranking("a") },
    ];
    others.iter().for_each(|other| add(&mut saves, other, "other", 1, 1));
    add(&mut saves, &Ranking { level: "renamed.txt".into(), ..ranking("a") }, "same", 1, 1);
    assert_eq!(
        (names(&saves, &ranking("a")), saves.rankings().unwrap().len()),
        (vec!["same".to_owned()], 5)
    );
}

#[test]
fn progress_never_falls_and_a_star_unlocks_the_next_level() {
    let mut saves = Saves::in_memory();
    for (stars, score) in [(3, 10), (1, 20)] {
        saves
            .add_progress(&Progress { game: "workshop".into(), level: "1".into(), stars, score })
            .unwrap();
    }
    let progress = saves.progress().unwrap();
    assert_eq!((progress[0].stars, progress[0].score), (3, 20));
    assert_eq!(
        GameEntry::named("workshop").unwrap().stars(&progress)[..3],
        [Some(3), Some(0), None]
    );
}

#[test]
fn an_unusable_store_is_reported_and_left_untouched() {
    let make_read_only = |path: &Path| {
        let mut permissions = fs::metadata(path).unwrap().permissions();
        permissions.set_readonly(true);
        fs::set_permissions(path, permissions).unwrap();
    };
    let sql = |path: &Path, sql| Connection::open(path).unwrap().execute_batch(sql).unwrap();
    type Damage<'a> = &'a dyn Fn(&Path);
    let cases: [(Damage<'_>, &str, usize); 5] = [
        (
            &|path| {
                fs::write(path, "not a database, though long enough to be taken for one").unwrap()
            },
            "saves-damaged",
            1,
        ),
        (&|path| fs::write(path, &fs::read(path).unwrap()[..9000]).unwrap(), "saves-damaged", 1),
        (&|path| sql(path, "PRAGMA application_id = 7"), "saves-damaged", 1),
        (&|path| sql(path, "PRAGMA user_version = 2"), "saves-newer", 1),
        (&make_read_only, "saves-read-only", 2),
    ];
    for (damage, cause, entries) in cases {
        let home = TempDir::new().unwrap();
        let file = home.path().join("baldosa.sqlite");
        add(&mut open(home.path()).0, &ranking("a"), "before", 1, 1);
        damage(&file);
        let bytes = fs::read(&file).unwrap();

        let (mut saves, problem) = open(home.path());
        assert!(format!("{problem:?}").contains(cause), "{cause}: {problem:?}");
        add(&mut saves, &ranking("a"), "after", 2, 1);
        assert_eq!(names(&saves, &ranking("a")).len(), entries);
        assert_eq!(
            (fs::read(&file).unwrap(), fs::read_dir(home.path()).unwrap().count()),
            (bytes, 1)
        );
    }
}

#[test]
fn reading_creates_nothing() {
    let home = TempDir::new().unwrap();
    assert!(Saves::read(&home.path().join("new")).unwrap().rankings().unwrap().is_empty());
    assert_eq!(fs::read_dir(home.path()).unwrap().count(), 0);
}

#[test]
fn a_replay_never_replaces_another() {
    let folder = TempDir::new().unwrap();
    let name = |(text, if_same)| {
        atomic::write_new(folder.path(), "game", text, if_same)
            .unwrap()
            .file_name()
            .unwrap()
            .to_owned()
    };
    assert_eq!(
        [("a", Reuse), ("b", Reuse), ("a", Reuse), ("a", WriteAnother)].map(name),
        ["game.json", "game~2.json", "game.json", "game~3.json"]
    );
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 3);
}

#[test]
fn stale_temporary_files_are_cleared_on_opening() {
    let home = TempDir::new().unwrap();
    let folder = home.path().join("replays");
    fs::create_dir(&folder).unwrap();
    let files = [(".tmpAbC123", 9), (".tmp-baldosa-x", 9), (".tmp-baldosa-y", 0), ("old.json", 9)];
    for (name, minutes) in files {
        let time = SystemTime::now() - Duration::from_secs(60 * minutes);
        fs::File::create(folder.join(name)).unwrap().set_modified(time).unwrap();
    }
    open(home.path());
    assert_eq!(files.map(|(name, _)| folder.join(name).exists()), [false, false, true, true]);
}

#[test]
fn the_database_file_alone_has_every_game_even_while_it_is_open() {
    let (home, copy) = (TempDir::new().unwrap(), TempDir::new().unwrap());
    let mut saves = open(home.path()).0;
    add(&mut saves, &ranking("a"), "Ana", 1, 1);
    fs::copy(home.path().join("baldosa.sqlite"), copy.path().join("baldosa.sqlite")).unwrap();
    assert_eq!(names(&Saves::read(copy.path()).unwrap(), &ranking("a")), ["Ana"]);
    assert_eq!(fs::read_dir(copy.path()).unwrap().count(), 1);
}

#[test]
fn a_ranking_under_other_rules_than_the_latest_says_so() {
    let names_rules =
        |rules| format!("{:?}", Ranking { rules, ..ranking("a") }.title()).contains("under-rules");
    assert_eq!([1, 2].map(names_rules), [false, true]);
}

#[test]
fn a_crews_names_are_not_suggested_as_the_last_used_name() {
    let mut saves = Saves::in_memory();
    for name in ["Ana", "Ana, Beto", ""] {
        add(&mut saves, &ranking("a"), name, 1, 1);
    }
    assert_eq!(saves.last_name().unwrap(), "Ana");
}
