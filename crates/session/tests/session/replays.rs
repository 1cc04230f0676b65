//! Watching a replay, and taking one over.

use baldosa_arcade::Playback;

use super::*;

/// A replay of 30 ticks of Snake.
fn watching() -> Driver {
    let mut played =
        built_in("snake")[0].configure(&Options::default()).unwrap().start(1).recorded();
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
fn a_replay_that_is_taken_over_is_recorded_but_never_ranked_even_after_a_restart() {
    let mut driver = watching();
    assert!(driver.send(0, Command::TakeOver(1)).status().replay.is_some());
    driver.send(0, Command::Seek(9)).send(0, Command::TakeOver(0));
    assert_eq!(driver.phase_and_tick(), (Phase::Countdown(3), 9));
    driver.play_to_end().send(0, Command::Restart).play_to_end();
    assert_eq!((driver.store.counts(), driver.session.current().seed), ([2, 0, 0], 7));
}
