//! The daily level: its seed, its streak and its line to share.

use baldosa_arcade::store::{Progress, Store};
use baldosa_arcade::{Date, texts};
use baldosa_core::{Language, Translator};

use super::*;

const TODAY: Date = Date::constant(2027, 1, 31);

/// Wins a vacuum's daily level, with a star on yesterday's already saved.
fn win(name: &str) -> Driver {
    let source = LevelSource::named_on(TODAY, built_in("vacuum")[0].game, name).unwrap();
    let options = Options { settings: patient_vacuum(), ..people(1) };
    let playthrough = Playthrough::new(&[source], Some(0), &options, Seeds::Fresh(|| 5));
    let mut driver = Driver::open(Content::game(playthrough.unwrap()), false);
    let (game, level) = ("vacuum".into(), "daily-2027-01-30".into());
    driver.store.add_progress(&Progress { game, level, stars: 1, score: 1 }).unwrap();
    driver.play_to_end();
    driver
}

#[test]
fn todays_level_is_played_with_its_own_seed_and_extends_the_streak() {
    let driver = win("daily");
    let results = driver.status().results.unwrap();
    assert_eq!((results.seed, &*driver.store.entries[0].0.level), (20_270_131, "daily-2027-01-31"));
    let line = Translator::new(Language::English, texts()).translate(&results.share_line.unwrap());
    assert!(line.starts_with("Baldosa · Vacuum · 2027-01-31 · ★ · "), "{line}");
    assert!(line.contains("a streak of 2 days") && line.contains("unlimited"), "{line}");
}

#[test]
fn the_level_of_a_named_day_is_ranked_but_cannot_mend_a_streak() {
    assert_eq!(win("daily-2027-01-29").store.counts(), [1, 1, 1]);
}
