//! A game in which people play against each other, and against bots.

use super::*;

/// Two people at one keyboard who never steer, and two bots, for one round.
fn against_bots() -> Driver {
    let (bots, settings) = (vec!["flood-fill".into(); 2], vec![("rounds".into(), "1".into())]);
    let options = Options { bots, settings, ..people(2) };
    Driver::open(game(&built_in("snake-versus"), Some(0), &options), false)
}

#[test]
fn the_bots_finish_a_round_quickly_once_every_person_is_out() {
    let mut driver = against_bots();
    let tick_length = |driver: &Driver| driver.session.frame(0).tick_length.as_millis();
    assert_eq!(tick_length(driver.set_off()), 250);
    while !driver.session.current().is_left_to_bots() {
        driver.step();
    }
    assert!(driver.session.current().ticks() <= 11 && tick_length(&driver) == 25);
}

#[test]
fn people_who_share_a_screen_have_no_total_and_do_not_win_by_a_bot() {
    let mut driver = against_bots();
    let results = driver.play_to_end().status().results.unwrap();
    assert!(driver.session.current().outcome().unwrap().won);
    assert_eq!((results.won, results.total, results.stars), (false, None, Some(0)));
}

#[test]
fn a_loser_shares_their_own_score_and_no_star() {
    let (versus, today) =
        (GameEntry::named("snake-versus").unwrap(), baldosa_arcade::Date::constant(2027, 1, 31));
    let daily = LevelSource::named_on(today, versus, "daily").unwrap();
    let mut driver = Driver::open(game(&[daily], Some(0), &people(1)), false);
    let results = driver.play_to_end().status().results.unwrap();
    let line = format!("{:?}", results.share_line.unwrap());
    assert!(results.total == Some(0) && line.contains('☆'), "{line}");

    let played = driver.session.current();
    let playback = baldosa_arcade::Playback::of_link(&played.replay().unwrap()).unwrap();
    assert_eq!((played.score(), playback.challenge("Ana").score), (3, 0));
    assert_eq!(playback.own_result().outcome.id, "lost");
}
