//! Kills, failed writes and other processes never damage what was already saved.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::mpsc;
use std::time::Duration;
use std::{env, fs, thread};

use baldosa_arcade::store::{Progress, SharedStore, Store};
use baldosa_arcade::{GameEntry, LevelSource, Options, Save};
use baldosa_core::{Message, msg};
use baldosa_host::Saver;
use baldosa_host::files::read_replay;
use baldosa_saves::Saves;
use baldosa_session::{Content, Effect, Identity, Playthrough, Seeds, Session, Setup};
use tempfile::TempDir;

/// The save of a game that its player has just won: a replay, an entry and a star.
fn won_game(seed: u64) -> Save {
    let sources = LevelSource::built_in(GameEntry::named("vacuum").unwrap());
    let settings = [("empty-bag", "auto"), ("cat", "off"), ("battery", "unlimited")]
        .map(|(a, b)| (a.into(), b.into()))
        .into();
    let options = Options { humans: Some(1), settings, ..Options::default() };
    let content =
        Content::game(Playthrough::new(&sources, Some(0), &options, Seeds::Fixed(seed)).unwrap());
    let setup = Setup {
        content,
        opener: Identity::default(),
        waits_for_players: false,
        seat_grace_period: Duration::ZERO,
    };
    let mut session = Session::new(setup, Duration::ZERO);
    session.handle(0, baldosa_session::Command::Join(Identity::default()), Duration::ZERO);
    loop {
        if let Some(Effect::Save(save)) = session.advance(session.next_deadline().unwrap()).pop()
            && save.entries.is_some()
        {
            return *save;
        }
    }
}

/// Returns the problems, if there were any.
fn save_a_game(home: &Path, seed: u64) -> Vec<Message> {
    let ((mut saves, problem), save) = (Saves::open(Ok(home.to_owned())), won_game(seed));
    let busy = [msg!("saves-busy", file = "baldosa.sqlite")];
    let mut tries = std::iter::repeat_with(|| save.write(&mut saves).problems);
    tries.find(|problems| *problems != busy).into_iter().flatten().chain(problem).collect()
}

/// The child process of the tests below. It reopens the store for each game, and prints whether the
/// game was saved.
#[test]
#[ignore = "it is the program that the other tests start"]
fn saver() {
    let Some(home) = env::var_os("SAVER_HOME") else { return };
    let number = |name| env::var(name).unwrap().parse::<u64>().unwrap();
    for seed in (number("SAVER_SEED")..).take(number("SAVER_GAMES") as usize) {
        let problems = save_a_game(home.as_ref(), seed);
        println!("\n{} {problems:?}", if problems.is_empty() { "saved" } else { "refused" });
    }
}

fn start(mut command: Command, home: &Path, seed: u64, games: u64) -> Child {
    command.args(["saver", "--exact", "--ignored", "--nocapture"]).stdout(Stdio::piped());
    command.env("SAVER_HOME", home).env("SAVER_SEED", seed.to_string());
    command.env("SAVER_GAMES", games.to_string()).spawn().unwrap()
}

fn this_program() -> Command {
    Command::new(env::current_exe().unwrap())
}

fn reports(child: &mut Child) -> impl Iterator<Item = String> + use<> {
    let lines = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
    lines.filter(|line| line.starts_with("saved") || line.starts_with("refused"))
}

/// Checks that the store is intact, and counts its entries and replays.
fn contents(home: &Path) -> [usize; 2] {
    let (saves, problem) = Saves::open(Ok(home.to_owned()));
    assert_eq!(problem, None);
    assert!(matches!(saves.progress().unwrap()[..], [Progress { stars: 1, .. }]));
    let replays = saves.replays().unwrap();
    assert!(replays.iter().all(|path| read_replay(path).is_ok()));
    let database = rusqlite::Connection::open(home.join("baldosa.sqlite")).unwrap();
    let entries: i64 =
        database.query_row("SELECT count(*) FROM entries", [], |row| row.get(0)).unwrap();
    [entries as usize, replays.len()]
}

#[test]
fn a_kill_at_any_moment_loses_nothing_that_was_saved() {
    let (home, mut saved) = (TempDir::new().unwrap(), 0);
    for round in 0..40 {
        let mut child = start(this_program(), home.path(), 1000 * round, 1000);
        let mut reports = reports(&mut child);
        let first = reports.next().unwrap();
        thread::sleep(Duration::from_micros(170 * round));
        child.kill().unwrap();
        child.wait().unwrap();
        for report in [first].into_iter().chain(reports) {
            assert!(report.starts_with("saved"), "{report}");
            saved += 1;
        }
        assert!(contents(home.path()).iter().all(|&count| count >= saved), "round {round}");
    }
}

#[test]
fn several_processes_can_share_a_new_store() {
    let home = TempDir::new().unwrap();
    let copies = [0, 100, 200, 300].map(|seed| start(this_program(), home.path(), seed, 15));
    for mut copy in copies {
        assert_eq!(Vec::from_iter(reports(&mut copy)), ["saved []"; 15]);
        copy.wait().unwrap();
    }
    assert_eq!(contents(home.path()), [60; 2]);
}

#[cfg(unix)]
#[test]
fn writes_that_fail_partway_are_reported_and_corrupt_nothing() {
    let home = TempDir::new().unwrap();
    assert_eq!(save_a_game(home.path(), 0), []);
    // Limit the size of every file to this many 512-byte blocks.
    for blocks in [0, 1, 9, 17] {
        let mut shell = Command::new("sh");
        shell.args(["-c", &format!("trap '' XFSZ; ulimit -f {blocks}; exec \"$0\" \"$@\"")]);
        shell.arg(env::current_exe().unwrap());
        let mut child = start(shell, home.path(), 1 + blocks, 1);
        assert!(reports(&mut child).next().unwrap().starts_with("refused"), "{blocks}");
        child.wait().unwrap();
        let [entries, replays] = contents(home.path());
        assert_eq!(
            (entries, replays),
            (1, home.path().join("replays").read_dir().unwrap().count())
        );
    }
}

fn saver_at(home: &Path) -> (Saver, mpsc::Receiver<Message>) {
    let (store, (warn, warnings)) = (Saves::open(Ok(home.to_owned())).0, mpsc::channel());
    let warn = move |problem: &Message| drop(warn.send(problem.clone()));
    (Saver::start(SharedStore::new(store), warn).unwrap(), warnings)
}

/// Another program's connection, in the middle of these statements.
fn other_program(home: &Path, sql: &str) -> rusqlite::Connection {
    let connection = rusqlite::Connection::open(home.join("baldosa.sqlite")).unwrap();
    connection.execute_batch(sql).unwrap();
    connection
}

const READING: &str = "BEGIN; CREATE TEMP TABLE copy AS SELECT * FROM entries";

#[test]
fn a_program_that_reads_the_store_keeps_nothing_from_being_saved() {
    let home = TempDir::new().unwrap();
    assert_eq!(save_a_game(home.path(), 0), []);
    let _reader = other_program(home.path(), READING);
    let (mut saves, problem) = Saves::open(Ok(home.path().to_owned()));
    assert_eq!((problem, won_game(1).write(&mut saves).problems), (None, vec![]));
    assert_eq!(contents(home.path()), [2, 2]);
}

#[test]
fn a_save_is_kept_and_tried_again_until_the_store_is_free() {
    // An earlier release's store is not in WAL mode, so even a reader blocks it.
    for sql in ["BEGIN IMMEDIATE", &format!("PRAGMA journal_mode = DELETE; {READING}")] {
        let home = TempDir::new().unwrap();
        assert_eq!(save_a_game(home.path(), 0), []);
        let other = other_program(home.path(), sql);
        let ((saver, warnings), (reply, replies)) = (saver_at(home.path()), mpsc::channel());
        saver.save(won_game(1), move |saved| _ = reply.send(saved.problems.len()));
        assert_eq!([replies.recv(), replies.recv()], [Ok(1); 2]);
        assert!(saver.is_busy() && saver.problem().is_some());
        drop(other);
        assert_eq!(replies.iter().last(), Some(0));
        assert_eq!((saver.finish(), warnings.iter().count()), (vec![], 1));
        assert_eq!(contents(home.path()), [2, 2]);
        assert!(home.path().join("baldosa.sqlite-wal").exists());
    }
}

#[test]
fn what_can_never_be_saved_is_reported_at_the_end() {
    let home = TempDir::new().unwrap();
    fs::write(home.path().join("replays"), "a file in the folder's place").unwrap();
    let (saver, _warnings) = saver_at(home.path());
    saver.save(won_game(1), drop);
    let [Message::Id(id, _)] = &saver.finish()[..] else { panic!("one problem") };
    assert_eq!((&**id, saver.store.lock().rankings().unwrap().len()), ("save-lost", 1));
}

#[test]
fn a_disk_that_does_not_allow_wal_mode_is_used_without_it() {
    let home = TempDir::new().unwrap();
    fs::create_dir(home.path().join("baldosa.sqlite-shm")).unwrap();
    assert_eq!([0, 1].map(|seed| save_a_game(home.path(), seed)), [[], []]);
    assert_eq!(contents(home.path()), [2, 2]);
}

#[test]
fn nothing_is_written_when_nothing_has_changed() {
    let home = TempDir::new().unwrap();
    assert_eq!(save_a_game(home.path(), 0), []);
    let _writer = other_program(home.path(), "BEGIN IMMEDIATE");
    let (mut saves, problem) = Saves::open(Ok(home.path().to_owned()));
    assert_eq!((problem, saves.add_progress(&won_game(0).progress.unwrap())), (None, Ok(())));
}
