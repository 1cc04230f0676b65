use baldosa_arcade::Backup;

use super::*;

fn tab(fresh_seed: fn() -> u64) -> BrowserStore {
    BrowserStore::new(Clock { now: || Timestamp::UNIX_EPOCH, offset: || Offset::UTC, fresh_seed })
}

fn ranking() -> Ranking {
    let [game, level, digest] = ["snake", "nivel1", "0"].map(String::from);
    Ranking { game, level, digest, rules: 1, settings: BTreeMap::new(), players: 1 }
}

fn play(store: &mut BrowserStore, name: &str, stars: u8, score: i64) {
    let Ranking { game, level, .. } = ranking();
    store.add_entry(&ranking(), &Entry { name: name.into(), score, ..Entry::default() }).unwrap();
    store.add_progress(&Progress { game, level, stars, score }).unwrap();
}

fn names(store: &BrowserStore) -> Vec<String> {
    store.best(&ranking()).unwrap().into_iter().map(|entry| entry.name).collect()
}

#[test]
fn two_tabs_that_save_at_the_same_moment_lose_nothing() {
    let (mut one, mut other, later) = (tab(|| 7), tab(|| 8), tab(|| 0));
    play(&mut one, "stars", 3, 10);
    play(&mut other, "score", 1, 90);
    let database = BTreeMap::from_iter([one, other].iter().flat_map(BrowserStore::take_unwritten));
    database.iter().for_each(|(key, value)| later.load(key, value));
    assert_eq!(names(&later), ["score", "stars"]);
    assert!(matches!(later.progress().unwrap()[..], [Progress { stars: 3, score: 90, .. }]));
}

/// These are what the first version of the site wrote, and must always be read.
#[test]
fn released_records_are_read_and_unknown_ones_are_passed_over() {
    let store = tab(|| 0);
    let entry = r#"[{"game":"snake","level":"nivel1","digest":"0","rules":1,"settings":{},"players":1},
        {"name":"Ñu","score":5,"milliseconds":9,"outcome":"crashed","played_at":"2027-01-31T12:00:00Z"}]"#;
    let progress = r#"{"game":"snake","level":"nivel1","stars":2,"score":5}"#;
    store.load("entry/180139680000000042", entry);
    store.load(&format!("progress/{progress}"), progress);
    store.load("replay/2027-01-31-120000-snake-nivel1", "text");
    store.load("medal/1", "{}");
    store.load("entry/2", "{");
    assert_eq!((names(&store), store.progress().unwrap()[0].stars), (vec!["Ñu".to_owned()], 2));
    let path = &store.replays().unwrap()[0];
    assert_eq!(store.read_replay(path).unwrap(), "text");
    assert_eq!(store.played_at(path).unwrap(), "2027-01-31T12:00:00");
}

#[test]
fn a_backup_holds_every_game_and_a_second_import_adds_nothing() {
    let (mut from, mut to) = (tab(|| 1), tab(|| 2));
    (0..9).for_each(|game| play(&mut from, &game.to_string(), 1, game / 2));
    from.import_replay("a", "one").unwrap();
    to.import_replay("a", "another").unwrap();
    let backup = Backup::of(&from).unwrap();
    (0..2).for_each(|_| backup.add_to(&mut to).unwrap());
    assert_eq!(to.entries(&ranking()).unwrap().len(), 9);
    assert_eq!(names(&to), ["8", "6", "7", "4", "5"]);
    assert_eq!(to.replays().unwrap(), ["a~2", "a"].map(path_of));
}
