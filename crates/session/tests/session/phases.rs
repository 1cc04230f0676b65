//! Countdown, ticks, pause, speed and restart.

use super::*;

#[test]
fn a_game_counts_down_and_then_plays_a_tick_at_each_deadline() {
    let mut driver = Driver::solo("workshop");
    let tick = driver.session.current().tick_length().as_millis() as u64;
    for (milliseconds, expected) in [
        (649, (Phase::Countdown(3), 0)),
        (1, (Phase::Countdown(2), 0)),
        (650, (Phase::Countdown(1), 0)),
        (650, (Phase::Running, 1)),
        (10 * tick - 1, (Phase::Running, 10)),
        (1, (Phase::Running, 11)),
    ] {
        assert_eq!(driver.wait(milliseconds).phase_and_tick(), expected);
    }
}

#[test]
fn a_pause_stops_time_and_resuming_counts_down_again() {
    let mut driver = Driver::solo("workshop");
    driver.wait(COUNTDOWN).send(0, Command::Pause);
    assert_eq!(driver.session.next_deadline(), None);
    assert_eq!(driver.wait(60_000).phase_and_tick(), (Phase::Paused, 1));
    assert_eq!(driver.send(0, Command::Play).phase_and_tick(), (Phase::Countdown(3), 1));
    assert_eq!(driver.wait(COUNTDOWN).phase_and_tick(), (Phase::Running, 2));
}

#[test]
fn a_front_end_that_was_suspended_plays_one_tick_and_not_all_that_it_missed() {
    let mut driver = Driver::solo("workshop");
    driver.wait(COUNTDOWN).now += Duration::from_secs(60);
    assert_eq!(driver.step().phase_and_tick(), (Phase::Running, 2));
}

#[test]
fn a_step_counts_during_the_countdown_but_not_during_a_pause() {
    let cell_after = |commands: &[Command]| {
        let mut driver = Driver::solo("workshop");
        commands.iter().for_each(|command| _ = driver.send(0, command.clone()));
        driver.wait(COUNTDOWN).session.frame(0).scene.focus[0]
    };
    let step = Command::Input { person: 0, input: Input::Tap("up") };
    assert_ne!(cell_after(std::slice::from_ref(&step)), cell_after(&[]));
    assert_eq!(cell_after(&[Command::Pause, step, Command::Play]), cell_after(&[]));
}

#[test]
fn snake_waits_for_its_first_key_and_saves_nothing_without_one() {
    let mut driver = Driver::solo("snake");
    assert_eq!(driver.wait(60_000).phase_and_tick(), (Phase::Running, 0));
    assert_eq!(Driver::solo("snake").wait(60_000).close().store.counts(), [0, 0, 0]);
    assert_eq!(driver.tap("right").wait(0).phase_and_tick(), (Phase::Running, 1));
    driver.send(0, Command::Pause).send(0, Command::Play);
    assert_eq!(driver.phase_and_tick(), (Phase::Countdown(3), 1));
}

#[test]
fn the_vacuum_stands_still_until_its_full_bag_is_emptied() {
    let settings = [("bag", "1"), ("empty-bag", "manual")].map(|(k, v)| (k.into(), v.into()));
    let options = baldosa_arcade::Options { settings: settings.into(), ..crate::people(1) };
    let content = crate::game(&crate::built_in("vacuum"), Some(0), &options);
    let mut driver = Driver::open(content, false);
    let (phase, tick) = driver.wait(600_000).phase_and_tick();
    assert_eq!((phase, driver.session.next_deadline()), (Phase::Running, None));
    assert!(driver.tap("empty").wait(1000).phase_and_tick().1 > tick + 1);
}

#[test]
fn a_puzzle_plays_one_tick_for_each_key() {
    let mut driver = Driver::solo("vacuum-puzzle");
    assert_eq!(driver.tap("right").tap("left").wait(5000).phase_and_tick(), (Phase::Running, 2));
    assert_eq!(driver.session.next_deadline(), None);
}

#[test]
fn a_key_that_is_released_during_a_pause_does_not_stay_held() {
    let input = |input| Command::Input { person: 0, input };
    let cell_after = |in_pause: Command| {
        let mut driver = Driver::solo("workshop");
        driver.send(0, input(Input::Hold("right"))).wait(COUNTDOWN).send(0, Command::Pause);
        driver.send(0, in_pause).send(0, Command::Play).wait(COUNTDOWN + 1000);
        driver.session.frame(0).scene.focus[0]
    };
    let released = cell_after(input(Input::Release("right")));
    assert_eq!(cell_after(Command::ReleaseAll), released);
    assert!(cell_after(Command::Pause).col > released.col);
}

#[test]
fn the_speed_can_change_only_where_bots_play() {
    assert_eq!(Driver::solo("snake").send(0, Command::Speed(1)).status().speed, None);

    let ticks_in_two_seconds = |steps| {
        let mut driver = Driver::open(game(&built_in("workshop"), Some(0), &people(0)), false);
        driver.send(0, Command::Speed(steps)).step().wait(2000);
        (driver.status().speed, driver.session.current().ticks() - 1)
    };
    let (_, normal) = ticks_in_two_seconds(0);
    assert_eq!(ticks_in_two_seconds(1), (Some(2.0), 2 * normal));
    assert_eq!(ticks_in_two_seconds(isize::MIN), (Some(0.25), normal / 4));
}

#[test]
fn a_restart_begins_a_new_round_and_only_the_host_may_ask_for_one() {
    let mut driver = Driver::solo("workshop");
    driver.wait(COUNTDOWN).join(1, "b", "1").send(1, Command::Sit).send(1, Command::Restart);
    assert_eq!((driver.status().round, driver.phase_and_tick()), (0, (Phase::Running, 1)));
    driver.send(0, Command::Restart);
    assert_eq!((driver.status().round, driver.phase_and_tick()), (1, (Phase::Countdown(3), 0)));
}

#[test]
fn the_next_level_opens_only_after_a_win() {
    let mut driver = Driver::solo("snake");
    driver.send(0, Command::NextLevel).play_to_end().send(0, Command::NextLevel);
    let status = driver.status();
    let results = status.results.unwrap();
    assert_eq!((status.round, results.won, results.has_next), (0, false, false));
}
