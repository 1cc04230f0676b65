//! Watching a replay, and taking one over.

use baldosa_arcade::{Level, Playback};

use super::*;

/// A replay of 30 ticks of Snake.
fn watching() -> Driver {
    watching_of(&built_in("snake")[0], &Options::default())
}

fn watching_of(source: &LevelSource, options: &Options) -> Driver {
    let mut played = source.configure(options).unwrap().start(1).recorded();
    played.finish(30);
    let playback = Playback::read("replay", &played.replay().unwrap().to_json()).unwrap();
    Driver::open(Content::replay(playback, || 7), false)
}

#[test]
fn a_replay_needs_no_countdown_pauses_at_its_end_and_then_plays_from_the_start() {
    let mut driver = watching();
    assert_eq!(driver.phase_and_tick(), (Phase::Running, 0));
    assert_eq!(driver.play_to_end().phase_and_tick(), (Phase::Paused, 30));
    assert_eq!(driver.send(0, Command::Play).phase_and_tick(), (Phase::Running, 0));
    assert_eq!(driver.close().store.counts(), [0, 0, 0]);
}

#[test]
fn only_the_host_seeks_and_never_past_the_end() {
    let mut driver = watching();
    assert_eq!(driver.join(1, "b", "1").send(1, Command::Seek(9)).phase_and_tick().1, 0);
    assert_eq!(driver.send(0, Command::Seek(9)).phase_and_tick().1, 9);
    assert_eq!(driver.send(0, Command::Seek(u64::MAX)).phase_and_tick().1, 30);
}

#[test]
fn a_game_that_is_taken_over_is_recorded_but_has_no_stars_and_no_ranking() {
    let mut driver = watching();
    assert!(driver.send(0, Command::TakeOver(1)).status().replay.is_some());
    driver.send(0, Command::Seek(9)).send(0, Command::TakeOver(0));
    assert_eq!(driver.phase_and_tick(), (Phase::Running, 9));
    assert_eq!(driver.play_to_end().status().results.unwrap().stars, None);
    assert_eq!(driver.store.counts(), [1, 0, 0]);
}

#[test]
fn playing_again_after_a_take_over_counts_only_on_a_level_that_is_really_built_in() {
    let options = Options { settings: patient_vacuum(), ..people(0) };
    let rooms = built_in("vacuum");
    let small = "+------+\n|(O)ooo|\n+------+";
    let impostor = Level::read(rooms[0].game, "studio", small).unwrap().into();
    for (source, counts) in [(&rooms[0], [2, 1, 1]), (&rooms[1], [2, 1, 1]), (&impostor, [2, 0, 0])]
    {
        let mut driver = watching_of(source, &options);
        driver.send(0, Command::TakeOver(0)).play_to_end().send(0, Command::Restart).play_to_end();
        assert_eq!((driver.store.counts(), driver.session.current().seed), (counts, 7));
        assert_eq!(driver.status().results.unwrap().stars, Some(1));
    }
}
