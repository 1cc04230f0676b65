//! What the results earn and offer.

use baldosa_arcade::store::ASSIST;

use super::*;

#[test]
fn a_game_that_a_planning_bot_drove_earns_no_star_and_is_ranked_apart() {
    let options = Options { bots: vec!["planner".into()], settings: patient_vacuum(), ..people(1) };
    let mut driver = Driver::open(game(&built_in("vacuum"), Some(0), &options), false);
    let results = driver.play_to_end().status().results.unwrap();
    assert_eq!((results.won, results.stars, driver.store.counts()), (true, Some(0), [1, 1, 0]));
    assert_eq!(driver.store.entries[0].0.settings[ASSIST], "planner");
}

#[test]
fn a_flat_battery_offers_an_unlimited_one() {
    let options = Options { settings: patient_vacuum()[..2].into(), ..people(1) };
    let mut driver = Driver::open(game(&built_in("vacuum"), Some(0), &options), false);
    assert_eq!(driver.send(0, Command::AcceptOffer).status().round, 0);
    let results = driver.play_to_end().status().results.unwrap();
    assert!(!results.won && results.offer.is_some());
    assert!(driver.send(0, Command::AcceptOffer).play_to_end().status().results.unwrap().won);
    assert_eq!(driver.store.entries[1].0.settings["battery"], "unlimited");
}

#[test]
fn watching_the_par_route_saves_nothing_and_the_next_level_is_the_players_again() {
    let puzzle = built_in("vacuum-puzzle")[0].game;
    let room =
        || baldosa_arcade::Level::read(puzzle, "room", "+------+\n|(O)ooo|\n+------+").unwrap();
    let levels = LevelSource::series(vec![room(), room()]);
    let mut driver = Driver::open(game(&levels, Some(0), &people(1)), false);
    assert_eq!(driver.play_to_end().status().results.unwrap().stars, Some(3));
    driver.send(0, Command::AcceptOffer).send(0, Command::Speed(1));
    let results = driver.play_to_end().status().results.unwrap();
    assert_eq!((results.won, results.stars, driver.store.counts()), (true, None, [1, 1, 0]));
    driver.send(0, Command::NextLevel);
    assert!(driver.session.current().is_waiting() && driver.status().speed.is_none());
}
