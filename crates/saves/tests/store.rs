//! What is saved of people's games, and what happens to a store that cannot be used.

use std::fs;
use std::path::Path;

use baldosa_arcade::store::{Entry, Progress, Store, Table};
use baldosa_arcade::{Cabinet, Options, Outing, Playback, Stage};
use baldosa_core::{Input, Message};
use baldosa_saves::Saves;
use rusqlite::Connection;
use tempfile::TempDir;

fn open(home: &Path) -> (Saves, Option<Message>) {
    Saves::open(Ok(home.to_owned()))
}

fn table(digest: &str) -> Table {
    Table {
        game: "snake".into(),
        level: "nivel1".into(),
        digest: digest.into(),
        rules: 1,
        settings: Default::default(),
        players: 1,
    }
}

fn add(saves: &mut Saves, table: &Table, name: &str, score: i64, milliseconds: i64) {
    saves
        .add_entry(table, &Entry { name: name.into(), score, milliseconds, ..Entry::default() })
        .unwrap();
}

fn names(saves: &Saves, table: &Table) -> Vec<String> {
    saves.best(table).unwrap().into_iter().map(|entry| entry.name).collect()
}

#[test]
fn the_five_best_rank_by_score_then_time_and_outlive_the_program() {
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
        .for_each(|(name, score, time)| add(&mut saves, &table("a"), name, score, time));
    drop(saves);
    assert_eq!(
        names(&Saves::read(home.path()).unwrap(), &table("a")),
        ["top", "quick", "slow", "tie", "'); --"]
    );
}

#[test]
fn rankings_are_kept_apart_by_all_but_the_levels_name() {
    let mut saves = Saves::in_memory();
    let settings = [("pace".to_owned(), "9".to_owned())].into();
    let others = [
        table("b"),
        Table { rules: 2, ..table("a") },
        Table { players: 2, ..table("a") },
        Table { settings, ..table("a") },
    ];
    others.iter().for_each(|other| add(&mut saves, other, "other", 1, 1));
    add(&mut saves, &Table { level: "renamed.txt".into(), ..table("a") }, "same", 1, 1);
    assert_eq!(
        (names(&saves, &table("a")), saves.tables().unwrap().len()),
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
    assert_eq!(Cabinet::named("workshop").unwrap().stars(&progress)[..3], [Some(3), Some(0), None]);
}

#[test]
fn an_unusable_store_is_reported_and_left_untouched() {
    let make_read_only = |path: &Path| {
        let mut permissions = fs::metadata(path).unwrap().permissions();
        permissions.set_readonly(true);
        fs::set_permissions(path, permissions).unwrap();
    };
    let sql = |path: &Path, sql| Connection::open(path).unwrap().execute_batch(sql).unwrap();
    type Spoil<'a> = &'a dyn Fn(&Path);
    let spoilers: [(Spoil<'_>, &str, usize); 5] = [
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
    for (spoil, cause, entries) in spoilers {
        let home = TempDir::new().unwrap();
        let file = home.path().join("baldosa.sqlite");
        add(&mut open(home.path()).0, &table("a"), "before", 1, 1);
        spoil(&file);
        let bytes = fs::read(&file).unwrap();

        let (mut saves, problem) = open(home.path());
        assert!(format!("{problem:?}").contains(cause), "{cause}: {problem:?}");
        add(&mut saves, &table("a"), "after", 2, 1);
        assert_eq!(names(&saves, &table("a")).len(), entries);
        assert_eq!(
            (fs::read(&file).unwrap(), fs::read_dir(home.path()).unwrap().count()),
            (bytes, 1)
        );
    }
}

#[test]
fn reading_creates_nothing() {
    let home = TempDir::new().unwrap();
    assert!(Saves::read(&home.path().join("new")).unwrap().tables().unwrap().is_empty());
    assert_eq!(fs::read_dir(home.path()).unwrap().count(), 0);
}

#[test]
fn a_replay_never_replaces_another() {
    let folder = TempDir::new().unwrap();
    let name = |text| {
        baldosa_saves::write_new(folder.path(), "game", text)
            .unwrap()
            .file_name()
            .unwrap()
            .to_owned()
    };
    assert_eq!(["a", "b", "a"].map(name), ["game.json", "game~2.json", "game.json"]);
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 2);
}

#[test]
fn a_campaign_carries_its_score_and_clock_and_is_ranked_once() {
    // Two levels of one lane round the board, which the snake clears by turning at each corner.
    let (home, levels) = (TempDir::new().unwrap(), TempDir::new().unwrap());
    let walls: String =
        (1..19).flat_map(|row| (1..19).map(move |col| format!("{row},{col};"))).collect();
    fs::write(levels.path().join("nivel2.txt"), format!("{walls}\n1,0,0\n;")).unwrap();
    fs::write(levels.path().join("NIVEL10.TXT"), format!("{walls}\n5,0,0\n;")).unwrap();
    let stages = Stage::chosen(Cabinet::named("snake").unwrap(), levels.path()).unwrap();
    let mut outing =
        Outing::new(&stages, None, &Options { humans: Some(1), ..Options::default() }, Some(1))
            .unwrap();
    let mut saves = open(home.path()).0;

    let mut clear = |outing: &mut Outing| {
        while outing.now.outcome().is_none() {
            let head = outing.scene().focus[0];
            if head.row % 19 == 0 && head.col % 19 == 0 {
                let turns = [
                    if head.row == 0 { "down" } else { "up" },
                    if head.col == 0 { "right" } else { "left" },
                ];
                let sideways = outing.scene().board.actors.last().unwrap().tile.ascii.contains(':');
                outing.now.on_input(0, Input::Tap(turns[usize::from(!sideways)]));
            }
            outing.now.tick(&mut Vec::new());
        }
        (outing.now.tick_length().as_millis(), outing.time(), outing.conclude(&mut saves))
    };
    let (tick, first_time, receipt) = clear(&mut outing);
    assert_eq!((tick, outing.score(), receipt.ranking, outing.has_next()), (166, 25, None, true));
    outing.next();
    let (tick, time, receipt) = clear(&mut outing);
    assert_eq!((tick, time), (100, first_time + outing.now.elapsed()));
    assert_eq!(receipt.ranking.unwrap().0[0].score, 125);

    outing.leave(&mut saves);
    assert_eq!(saves.best(&saves.tables().unwrap()[0]).unwrap().len(), 1);
    let scores = saves
        .replays()
        .unwrap()
        .into_iter()
        .map(|path| Playback::open(&path).unwrap().verdict.score);
    assert_eq!(scores.sum::<i64>(), 125);
}

#[test]
fn a_crews_names_are_not_offered_as_the_last_name() {
    let mut saves = Saves::in_memory();
    for name in ["Ana", "Ana, Beto", ""] {
        add(&mut saves, &table("a"), name, 1, 1);
    }
    assert_eq!(saves.last_name().unwrap(), "Ana");
}

#[test]
fn a_game_that_was_taken_over_is_never_ranked_even_when_restarted() {
    let home = TempDir::new().unwrap();
    let mut saves = open(home.path()).0;
    let stages = Stage::built_in(Cabinet::named("snake").unwrap());
    let replay = stages[0].prepare(&Options::default()).unwrap().begin(1).recorded().replay();
    let mut outing = Playback::read("theirs", &replay.unwrap().to_json()).unwrap().take_over(0);
    for _ in 0..2 {
        outing.now.finish(100);
        assert!(outing.conclude(&mut saves).replay.is_some());
        outing.restart();
    }
    assert_eq!(saves.tables().unwrap(), []);
}
