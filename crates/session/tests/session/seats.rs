//! Who holds each seat as clients join, leave and lose their connection.

use baldosa_core::{Control, Input};

use super::*;

/// Client 0, on device `a`, holds seat 0. Client 1, on device `b`, holds seat 1.
fn pair() -> Driver {
    let mut driver = Driver::solo("workshop");
    driver.join(1, "b", "1").send(1, Command::Sit).wait(COUNTDOWN);
    driver
}

fn people_in_seats(driver: &Driver) -> Vec<bool> {
    driver.session.current().seats().iter().map(|seat| seat.is_person()).collect()
}

#[test]
fn a_room_that_invites_waits_for_its_host_and_grows_meanwhile() {
    let mut driver = Driver::open(game(&built_in("workshop"), Some(8), &people(1)), true);
    for (client, device) in [(1, "b"), (2, "c")] {
        driver.join(client, device, "1").send(client, Command::Sit);
    }
    assert_eq!(driver.send(1, Command::Play).wait(9000).phase_and_tick(), (Phase::Waiting, 0));
    assert_eq!(people_in_seats(&driver), [true; 3]);
    assert_eq!(people_in_seats(driver.send(2, Command::Leave)), [true; 2]);

    driver.send(0, Command::Play).join(3, "d", "1").send(3, Command::Sit);
    assert_eq!(
        (driver.session.phase(), driver.session.seats_of(3)),
        (Phase::Countdown(3), &[][..])
    );
}

#[test]
fn a_bot_plays_for_someone_who_is_away_and_the_game_pauses_when_all_are() {
    let mut driver = pair();
    assert_eq!(people_in_seats(driver.send(1, Command::Disconnect)), [true, false]);
    assert_eq!(driver.session.phase(), Phase::Running);
    assert_eq!(driver.send(0, Command::Disconnect).session.phase(), Phase::Paused);
    driver.join(2, "b", "1").send(2, Command::Play);
    assert_eq!((people_in_seats(&driver), driver.session.host()), (vec![false, true], Some(2)));
}

#[test]
fn a_seat_is_kept_for_a_while_and_then_anyone_may_take_it() {
    let mut driver = pair();
    driver.send(0, Command::Pause).send(1, Command::Disconnect).join(2, "c", "1");
    assert_eq!(driver.session.next_deadline(), Some(driver.now + GRACE_PERIOD));
    driver.wait(GRACE_PERIOD.as_millis() as u64 - 1).send(2, Command::Sit);
    assert_eq!(driver.session.seats_of(2), [0; 0]);
    assert_eq!(driver.wait(1).send(2, Command::Sit).session.seats_of(2), [1]);
}

#[test]
fn a_new_tab_gets_the_seat_only_once_the_old_one_has_disconnected() {
    let mut driver = pair();
    assert_eq!(driver.join(2, "b", "2").session.seats_of(2), [0; 0]);
    assert_eq!(driver.send(1, Command::Disconnect).join(3, "b", "3").session.seats_of(3), [1]);
    // A tab that was already open has to ask for it.
    assert_eq!(driver.send(3, Command::Disconnect).send(2, Command::Sit).session.seats_of(2), [1]);
}

#[test]
fn a_tab_that_reconnects_before_its_old_connection_closes_keeps_its_seat() {
    let mut driver = pair();
    driver.join(2, "b", "1").send(1, Command::Disconnect);
    assert_eq!((driver.session.seats_of(2), people_in_seats(&driver)), (&[1][..], vec![true; 2]));
}

#[test]
fn a_player_is_host_rather_than_a_watcher_who_cannot_even_pause() {
    let mut driver = pair();
    driver.send(0, Command::Stand).send(0, Command::Pause);
    assert_eq!((driver.session.host(), driver.session.phase()), (Some(1), Phase::Running));
}

#[test]
fn nobody_swaps_into_a_seat_that_is_held() {
    let (mut driver, swap) =
        (pair(), Command::Input { person: 0, input: Input::Tap(Control::SWAP) });
    assert_eq!(driver.send(0, swap.clone()).session.seats_of(0), [0]);
    assert_eq!(driver.send(1, Command::Leave).send(0, swap).session.seats_of(0), [1]);
    assert_eq!(people_in_seats(&driver), [false, true]);
}

#[test]
fn a_game_is_ranked_under_the_names_of_those_who_played_and_only_they_may_rename_it() {
    let mut driver = pair();
    driver.send(1, Command::Leave).join(2, "c", "1").play_to_end().send(2, Command::Sit);
    driver.send(2, Command::RenameEntry("c".into()));
    assert_eq!(driver.store.entries[0].1.name, "a, b");
    driver.send(0, Command::RenameEntry(" us ".into()));
    assert_eq!(
        [&driver.store.entries[0].1.name, &driver.status().results.unwrap().best[0].name],
        ["us"; 2]
    );
}

#[test]
fn a_name_is_made_short_and_printable() {
    let mut driver = pair();
    driver.send(0, Command::Name("  \x1b[2Jñandú de la pampa".into()));
    assert_eq!(driver.status().members[0].name, "␛[2Jñandú de l");
}

#[test]
fn a_watcher_is_never_the_host_of_a_game_that_people_play() {
    let mut driver = Driver::solo("snake");
    driver.wait(COUNTDOWN).join(1, "b", "1").send(0, Command::Disconnect).send(1, Command::Restart);
    assert_eq!((driver.session.host(), driver.session.status(1).round), (None, 0));
}

#[test]
fn the_host_is_the_player_who_has_sat_longest() {
    let mut driver = Driver::solo("workshop");
    driver.join(1, "b", "1").join(2, "c", "1").send(2, Command::Sit).send(0, Command::Leave);
    assert_eq!(driver.send(1, Command::Sit).session.host(), Some(2));
}

#[test]
fn a_friend_who_leaves_and_comes_back_is_ranked_once() {
    for (device, name) in [("b", "b"), ("b", "Bea"), ("phone", "b")] {
        let mut driver = pair();
        driver.send(1, Command::Leave).join(2, device, "2").send(2, Command::Name(name.into()));
        driver.send(2, Command::Sit).play_to_end();
        assert_eq!(driver.store.entries[0].1.name, format!("a, {name}"));
    }
}

#[test]
fn a_late_joiner_waits_for_a_seat_to_be_added_or_to_come_free() {
    let mut driver = Driver::open(game(&built_in("workshop"), Some(8), &people(2)), false);
    driver.wait(COUNTDOWN).join(1, "b", "1").send(1, Command::Sit);
    let status = driver.status();
    assert_eq!(
        (status.can_queue, status.members[1].is_queued, status.free_seats()),
        (true, true, 0)
    );
    assert_eq!(people_in_seats(driver.send(0, Command::Restart)), [true; 3]);
    assert_eq!(driver.session.seats_of(1), [2]);

    driver.wait(COUNTDOWN).join(2, "c", "1").send(2, Command::Sit).send(1, Command::Leave);
    assert_eq!(driver.session.seats_of(2), [2]);
}

#[test]
fn a_full_lobby_that_can_grow_has_a_free_seat() {
    let lobby = |id, first| Driver::open(game(&built_in(id), Some(first), &people(1)), true);
    assert_eq!(lobby("snake", 0).status().free_seats(), 0);
    assert_eq!(lobby("workshop", 8).send(0, Command::Sit).status().free_seats(), 1);
}
