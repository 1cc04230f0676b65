//! Replays: one that is truncated, altered or from a later version is reported as such, and a valid
//! one can be taken over.

use baldosa_arcade::{Error, GameEntry, LevelSource, MAX_TICKS, Occupant, Options, Playback};
use serde_json::{Value, json};

const GOLDEN: &str = include_str!("golden/workshop-5-1.json");

fn code(text: &str) -> &'static str {
    match Playback::read("replay", text) {
        Err(Error::Invalid(file)) => file.diagnostics.iter().next().unwrap().code,
        Err(other) => panic!("{other:?}"),
        Ok(_) => "accepted",
    }
}

#[test]
fn any_change_is_noticed() {
    let golden: Value = serde_json::from_str(GOLDEN).unwrap();
    let actions = golden["actions"][0].as_str().unwrap();
    let changes = [
        ("/version", json!(2), "newer-version"),
        ("/start/rules", json!(99), "newer-version"),
        ("/version", json!(0), "invalid-replay"),
        ("/start/rules", json!(0), "invalid-replay"),
        ("/format", json!("other"), "invalid-replay"),
        ("/start/game", json!("chess"), "invalid-replay"),
        ("/start/text", json!(""), "invalid-replay"),
        ("/start/settings/time", json!("triple"), "invalid-replay"),
        ("/start/players", json!([]), "invalid-replay"),
        ("/ticks", json!(u64::MAX), "invalid-replay"),
        ("/actions/0", json!(format!("z{}", &actions[1..])), "invalid-replay"),
        ("/actions/0", json!(actions.replacen('0', "6", 1)), "replay-mismatch"),
        ("/start/seed", json!(2), "replay-mismatch"),
        ("/start/players/0", json!("person"), "replay-mismatch"),
        ("/score", json!(9999), "replay-mismatch"),
        ("/outcome", json!("timeout"), "replay-mismatch"),
        ("/checksums", json!([]), "replay-mismatch"),
    ];
    assert_eq!(code(&golden.to_string()), "accepted");
    for (pointer, value, expected) in changes {
        let mut altered = golden.clone();
        *altered.pointer_mut(pointer).unwrap() = value;
        assert_eq!(code(&altered.to_string()), expected, "{pointer}");
    }
}

#[test]
fn a_game_that_is_taken_over_and_covered_by_a_bot_makes_a_valid_replay() {
    let mut playback = Playback::read("replay", GOLDEN).unwrap();
    playback.seek(40);
    let mut taken = playback.take_over(1).0;
    assert_eq!(taken.seats(), [Occupant::Bot("crew"), Occupant::Person("crew")]);
    assert_eq!((taken.ticks(), taken.score()), (40, playback.current().score()));
    assert_eq!(taken.scene().focus, playback.current().scene().focus);

    taken.set_attended(1, false);
    taken.finish(MAX_TICKS);
    let again = Playback::read("again", &taken.replay().unwrap().to_json()).unwrap();
    assert_eq!((again.result.outcome.id, again.players()[1].as_str()), ("complete", "person"));
    // The person left before they had played a tick.
    assert!(!(0..again.result.ticks).flat_map(|tick| again.replay().people_at(tick)).any(|it| it));
}

#[test]
fn a_replay_records_each_change_of_seats_that_lasts_until_a_tick() {
    let settings = vec![("starts".to_owned(), "random".to_owned())];
    let options = Options { humans: Some(1), settings, ..Options::default() };
    let level = LevelSource::built_in_at(GameEntry::named("workshop").unwrap(), 0);
    let mut game = level.configure(&options).unwrap().start(1).recorded();
    // The second of these swaps there and back, and the last comes after the last tick.
    for (ticks, swaps) in [(3, 1), (2, 2), (2, 1), (2, 1)] {
        (0..ticks).for_each(|_| game.tick(&mut Vec::new()));
        (0..swaps).for_each(|_| game.swap_with_next(0));
    }
    let replay: Value = serde_json::from_str(&game.replay().unwrap().to_json()).unwrap();
    assert_eq!(replay["seat_changes"], json!({ "3": ["mate", "person"], "7": ["person", "mate"] }));
    assert_eq!(code(&replay.to_string()), "accepted");
    for (changes, expected) in [
        (json!({ "3": ["mate", "person"] }), "replay-mismatch"),
        (
            json!({ "3": ["mate", "person"], "7": ["person", "mate"], "99": ["a", "b"] }),
            "replay-mismatch",
        ),
        (json!({ "3": ["person"] }), "invalid-replay"),
    ] {
        let mut changed = replay.clone();
        changed["seat_changes"] = changes;
        assert_eq!(code(&changed.to_string()), expected);
    }
}

#[test]
fn a_truncated_replay_is_invalid() {
    for end in (0..GOLDEN.len() - 2).step_by(97) {
        assert_eq!(code(&GOLDEN[..GOLDEN.floor_char_boundary(end)]), "invalid-replay");
    }
}
