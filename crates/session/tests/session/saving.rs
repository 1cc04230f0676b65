//! What is saved, and when.

use baldosa_arcade::Level;
use baldosa_core::msg;

use super::*;

const RANDOM_ROOM: usize = 1;

/// A game that the bot which the person guides wins by itself.
fn easy_win() -> Driver {
    easy_win_with(0, Seeds::Fixed(1), &[])
}

fn easy_win_with(room: usize, seeds: Seeds, more: &[(&str, &str)]) -> Driver {
    let more = more.iter().map(|&(key, value)| (key.into(), value.into()));
    let options =
        Options { settings: patient_vacuum().into_iter().chain(more).collect(), ..people(1) };
    let playthrough = Playthrough::new(&built_in("vacuum"), Some(room), &options, seeds);
    Driver::open(Content::game(playthrough.unwrap()), false)
}

/// Two Snake levels that are one lane round the board.
fn campaign() -> Driver {
    let walls: String =
        (1..19).flat_map(|row| (1..19).map(move |col| format!("{row},{col};"))).collect();
    let snake = GameEntry::named("snake").unwrap();
    let level = |food| Level::read(snake, "lane.txt", &format!("{walls}\n{food},0,0\n;")).unwrap();
    Driver::open(game(&LevelSource::series(vec![level(1), level(5)]), None, &people(1)), false)
}

fn clear_lane(driver: &mut Driver) -> &mut Driver {
    driver.set_off().step();
    while driver.session.phase().is_live() {
        let scene = driver.session.frame(0).scene;
        let head = scene.focus[0];
        if head.row % 19 == 0 && head.col % 19 == 0 {
            let is_going_across = scene.board.actors.last().unwrap().tile.ascii.contains(':');
            driver.tap(match is_going_across {
                true if head.row == 0 => "down",
                true => "up",
                false if head.col == 0 => "right",
                false => "left",
            });
        }
        driver.step();
    }
    driver
}

#[test]
fn a_win_saves_a_replay_an_entry_and_a_star_exactly_once() {
    let mut driver = easy_win();
    let results = driver.play_to_end().status().results.unwrap();
    assert_eq!((results.won, results.place, results.replay), (true, Some(0), Some("0".into())));
    assert_eq!(driver.store.counts(), [1, 1, 1]);
    assert_eq!(driver.send(0, Command::Restart).close().store.counts(), [1, 1, 1]);
}

#[test]
fn results_are_shown_only_once_the_save_has_been_answered() {
    let mut session = easy_win().session;
    while let Some(deadline) = session.next_deadline() {
        session.advance(deadline);
    }
    assert_eq!((session.phase(), session.status(0).results.is_some()), (Phase::Saving, false));
}

#[test]
fn a_game_that_is_left_halfway_keeps_its_replay_but_is_not_ranked() {
    assert_eq!(easy_win().close().store.counts(), [0, 0, 0]);
    assert_eq!(easy_win().wait(COUNTDOWN).close().store.counts(), [1, 0, 0]);
    assert_eq!(easy_win().wait(COUNTDOWN).send(0, Command::Restart).store.counts(), [1, 0, 0]);
}

#[test]
fn nothing_is_saved_of_a_game_that_only_bots_play() {
    let mut driver = Driver::open(game(&built_in("snake"), Some(0), &people(0)), false);
    assert!(driver.play_to_end().status().results.unwrap().won);
    assert_eq!(driver.close().store.counts(), [0, 0, 0]);
}

#[test]
fn a_game_in_progress_is_saved_every_few_seconds_to_one_replay() {
    let mut driver = Driver::solo("workshop");
    for _ in 0..4 {
        let played = driver.wait(4500).session.current().elapsed();
        let tick = driver.session.current().tick_length();
        let saved = tick * driver.store.replays[0].result.ticks as u32;
        assert!(played - saved <= Duration::from_secs(3), "{played:?} {saved:?}");
    }
    assert_eq!(driver.close().store.counts(), [1, 0, 0]);
    assert_eq!(driver.store.replays[0].result.ticks, driver.session.current().ticks());
}

#[test]
fn a_game_that_stands_still_is_saved_too_and_then_has_no_deadline() {
    let mut puzzle = Driver::solo("vacuum-puzzle");
    puzzle.tap("right").wait(200).tap("right");
    let mut paused = Driver::solo("workshop");
    paused.wait(4500).send(0, Command::Pause);
    for mut driver in [puzzle, paused] {
        let ticks = driver.wait(3500).session.current().ticks();
        assert_eq!((driver.store.replays[0].result.ticks, ticks > 1), (ticks, true));
        assert_eq!(driver.session.next_deadline(), None);
    }
}

#[test]
fn a_failed_save_is_reported_on_the_next_level_too_until_a_retry_writes_what_is_missing() {
    let mut driver = easy_win();
    driver.store.refuses_entries = true;
    let problems = [msg!("save-retrying", cause = "full")];
    assert_eq!(driver.play_to_end().status().problems, problems);
    assert_eq!(driver.store.counts(), [1, 0, 1]);
    let status = driver.send(0, Command::NextLevel).retry().status();
    assert_eq!((status.round, status.problems), (1, problems.into()));
    driver.store.refuses_entries = false;
    assert_eq!(driver.retry().status().problems, []);
    assert_eq!(driver.store.counts(), [1, 1, 1]);
}

#[test]
fn random_rooms_of_one_size_share_a_ranking() {
    let ranking = |seed, settings| {
        easy_win_with(RANDOM_ROOM, Seeds::Fixed(seed), settings)
            .play_to_end()
            .store
            .entries
            .remove(0)
            .0
    };
    assert_eq!(ranking(1, &[]), ranking(2, &[]));
    assert_ne!(ranking(1, &[]), ranking(1, &[("size", "5x5")]));
}

#[test]
fn the_previewed_seed_is_played_first_and_a_restart_takes_a_fresh_one() {
    let mut driver = easy_win_with(RANDOM_ROOM, Seeds::Previewed(5, || 9), &[]);
    assert_eq!(driver.session.current().seed, 5);
    assert_eq!(driver.send(0, Command::Restart).session.current().seed, 9);
}

#[test]
fn a_game_is_ranked_even_if_other_rankings_cannot_be_read() {
    let mut driver = easy_win();
    driver.store.cannot_list_rankings = true;
    assert_eq!(driver.play_to_end().store.counts(), [1, 1, 1]);
}

#[test]
fn a_rename_that_fails_keeps_the_old_name_and_is_reported_until_it_succeeds() {
    let mut driver = easy_win();
    driver.play_to_end().store.refuses_entries = true;
    let status = driver.send(0, Command::RenameEntry("new".into())).status();
    assert_eq!((&*status.results.unwrap().best[0].name, status.problems.len()), ("a", 1));
    driver.store.refuses_entries = false;
    let status = driver.retry().status();
    assert_eq!((&*status.results.unwrap().best[0].name, status.problems.len()), ("new", 0));
}

#[test]
fn a_campaign_carries_its_score_and_time_and_is_ranked_once() {
    let mut driver = campaign();
    let first = clear_lane(&mut driver).status().results.unwrap();
    assert_eq!(
        (first.total, first.is_between_levels, driver.store.counts()),
        (Some(25), true, [1, 0, 0])
    );
    assert_eq!(driver.session.current().tick_length().as_millis(), 166);

    let last = clear_lane(driver.send(0, Command::NextLevel)).status().results.unwrap();
    assert_eq!(driver.session.current().tick_length().as_millis(), 100);
    assert_eq!(
        (last.best[0].score, last.time),
        (125, first.time + driver.session.current().elapsed())
    );
    assert_eq!(driver.close().store.counts(), [2, 1, 0]);
    assert_eq!(driver.store.replays.iter().map(|replay| replay.result.score).sum::<i64>(), 125);
}

#[test]
fn a_campaign_that_is_left_between_levels_is_ranked_as_abandoned() {
    let mut driver = campaign();
    let entry = &clear_lane(&mut driver).close().store.entries[0].1;
    assert_eq!((entry.score, entry.outcome.as_str()), (25, "abandoned"));
}

#[test]
fn a_campaign_that_is_ended_early_shows_its_entry_to_be_named() {
    for is_in_next_level in [false, true] {
        let mut driver = campaign();
        assert!(!driver.send(0, Command::EndCampaign).status().can_end_campaign);
        clear_lane(&mut driver);
        if is_in_next_level {
            driver.send(0, Command::NextLevel).set_off().step().send(0, Command::Pause);
        }
        assert!(driver.status().can_end_campaign);
        let status = driver.send(0, Command::EndCampaign).status();
        let results = status.results.unwrap();
        assert_eq!(
            (results.place, results.has_next, status.can_end_campaign),
            (Some(0), false, false)
        );
        driver.send(0, Command::RenameEntry("Ana".into())).send(0, Command::Restart);
        let [(_, entry)] = &driver.store.entries[..] else { panic!("one entry") };
        assert_eq!((&*entry.name, &*entry.outcome), ("Ana", "abandoned"));
        assert!(clear_lane(&mut driver).status().results.unwrap().has_next);
    }
}
