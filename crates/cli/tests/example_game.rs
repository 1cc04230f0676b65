//! End-to-end tests of rules versions, settings added in a later release, and per-seat results.
//!
//! The example game has all three. The files in `releases/0.1.0/coins` were written before it had
//! any of them.
#![cfg(feature = "example-game")]

use std::fs;
use std::time::Duration;

use assert_cmd::cargo::cargo_bin_cmd;
use baldosa_arcade::store::Store;
use baldosa_arcade::{GameEntry, LevelSource, Options};
use baldosa_gym::{EnvConfig, Outputs};
use baldosa_saves::Saves;
use baldosa_session::{Command, Content, Effect, Identity, Playthrough, Seeds, Session, Setup};
use serde_json::{Value, json};
use tempfile::TempDir;

const RELEASED: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/releases/0.1.0/coins");

/// Returns the exit status, and standard output followed by standard error.
fn baldosa(folder: &TempDir, words: &str) -> (i32, String) {
    let mut command = cargo_bin_cmd!("baldosa");
    let output =
        command.args(words.split(' ')).args(["--lang", "en"]).current_dir(folder).output().unwrap();
    (
        output.status.code().unwrap(),
        String::from_utf8([output.stdout, output.stderr].concat()).unwrap(),
    )
}

fn run(flags: &str) -> Value {
    let (_, line) =
        baldosa(&TempDir::new().unwrap(), &format!("run coins --seed 1 --json {flags}"));
    serde_json::from_str(&line).unwrap()
}

fn ring() -> Vec<LevelSource> {
    LevelSource::built_in(GameEntry::named("coins").unwrap())
}

fn identity(name: &str) -> Identity {
    Identity { device: name.to_owned(), tab: String::new(), name: name.to_owned() }
}

/// A session that has yet to start, with Ana as client 0 in the first seat.
fn session(options: Options) -> Session {
    let options = Options { humans: Some(1), ..options };
    let content =
        Content::game(Playthrough::new(&ring(), Some(0), &options, Seeds::Fixed(1)).unwrap());
    let setup = Setup {
        content,
        opener: identity("Ana"),
        waits_for_players: true,
        seat_grace_period: Duration::ZERO,
    };
    let mut session = Session::new(setup, Duration::ZERO);
    session.handle(0, Command::Join(identity("Ana")), Duration::ZERO);
    session
}

fn play_to_end(session: &mut Session, saves: &mut Saves) {
    session.handle(0, Command::Play, Duration::ZERO);
    while let Some(now) = session.next_deadline() {
        if let Some(Effect::Save(save)) = session.advance(now).pop() {
            session.on_saved(save.write(saves));
        }
    }
}

#[test]
fn the_rules_flag_picks_a_version_and_the_default_is_the_latest() {
    let scores =
        ["--rules 1", "--rules 2", "--level ring"].map(|flags| run(flags)["score"].clone());
    assert_eq!(scores, [120, 130, 130]);
    let (status, error) = baldosa(&TempDir::new().unwrap(), "run coins --rules 3");
    assert!(status == 2 && error.contains("1, 2"), "{error}");
}

#[test]
fn a_replay_is_played_by_the_rules_that_made_it() {
    for (rules, score) in [(1, "120"), (2, "130")] {
        let folder = TempDir::new().unwrap();
        baldosa(&folder, &format!("run coins --seed 1 --rules {rules} --record ."));
        let path = folder.path().read_dir().unwrap().next().unwrap().unwrap().path();
        let verify = format!("replay --verify {}", path.file_name().unwrap().display());
        let (status, text) = baldosa(&folder, &verify);
        assert!(status == 0 && text.contains(score), "{text}");

        let mut replay: Value = serde_json::from_slice(&fs::read(&path).unwrap()).unwrap();
        replay["start"]["rules"] = json!(3 - rules);
        fs::write(&path, replay.to_string()).unwrap();
        assert_eq!(baldosa(&folder, &verify).0, 1);
    }
}

#[test]
fn a_replay_from_before_rules_2_and_before_a_setting_still_verifies() {
    let folder = TempDir::new().unwrap();
    fs::copy(format!("{RELEASED}/replay.json"), folder.path().join("old.json")).unwrap();
    let (status, text) = baldosa(&folder, "replay --verify old.json");
    assert!(status == 0 && text.contains("120"), "{text}");
}

#[test]
fn a_later_setting_at_its_default_continues_an_old_ranking() {
    let home = TempDir::new().unwrap();
    fs::copy(format!("{RELEASED}/baldosa.sqlite"), home.path().join("baldosa.sqlite")).unwrap();
    let mut saves = Saves::open(Ok(home.path().to_owned())).0;
    let mut entries_after = |rules, ticks: &str| {
        let settings = vec![("ticks".to_owned(), ticks.to_owned())];
        let mut session = session(Options { rules: Some(rules), settings, ..Options::default() });
        play_to_end(&mut session, &mut saves);
        session.status(0).results.unwrap().best.len()
    };
    assert_eq!(
        [entries_after(1, "200"), entries_after(1, "100"), entries_after(2, "200")],
        [2, 1, 1]
    );
}

#[test]
fn run_reports_each_seats_result() {
    let seats = &run("--players 2 --bot random --bot nearest --rules 1")["seats"];
    assert_eq!([&seats[0]["outcome"], &seats[1]["outcome"]], ["beaten", "rich"]);
    assert_eq!(seats[0]["score"].as_i64().unwrap() + seats[1]["score"].as_i64().unwrap(), 120);
}

#[test]
fn in_a_session_each_player_has_a_view_results_and_a_ranking_entry() {
    let (mut session, mut saves) = (session(Options::default()), Saves::in_memory());
    let input = |id| Command::Input { person: 0, input: baldosa_core::Input::Hold(id) };
    for command in [Command::Join(identity("Beto")), Command::Sit] {
        session.handle(1, command, Duration::ZERO);
    }
    let walker = |client| session.frame(client).scene.board.actors.last().unwrap().cell;
    assert_eq!(session.frame(0).scene.focus, [walker(0), walker(1)]);
    assert_ne!(walker(0), walker(1));

    // Ana stands still, and Beto walks across the ring.
    let start = walker(1);
    let across = if (1..7).contains(&start.row) {
        ["right", "left"][usize::from(start.col > 3)]
    } else {
        ["down", "up"][usize::from(start.row > 3)]
    };
    session.handle(0, Command::Play, Duration::ZERO);
    session.handle(1, input(across), Duration::ZERO);
    play_to_end(&mut session, &mut saves);

    let [ana, beto] = [0, 1].map(|client| session.status(client).results.unwrap());
    assert!(ana.total == Some(0) && beto.total > Some(0) && ana.outcome != beto.outcome);
    assert_eq!([ana.place, beto.place], [Some(1), Some(0)]);
    let best = saves.best(&saves.rankings().unwrap()[0]).unwrap();
    let entries = Vec::from_iter(best.iter().map(|entry| (&*entry.name, &*entry.outcome)));
    assert_eq!(entries, [("Beto", "late"), ("Ana", "beaten")]);
}

#[test]
fn in_a_batch_each_learner_has_its_own_observation_and_rewards() {
    const ENVS: usize = 3;
    let level = ring()[0].configure(&Options { players: Some(2), ..Options::default() }).unwrap();
    let config = EnvConfig { learners: 2, envs: ENVS, threads: 2, ..EnvConfig::new(vec![level]) };
    let (mut envs, observations) = (baldosa_gym::open(config), &mut [0; ENVS * 2 * 64]);
    envs.reset(&[1; ENVS], observations, &|| true);
    let find = |seat: usize, code| {
        observations[64 * seat..][..64].iter().position(|&byte| byte == code).unwrap()
    };
    assert_eq!([find(0, 3), find(0, 4)], [find(1, 4), find(1, 3)]);

    // The first seat waits, and the second does what a bot would.
    let (mut totals, [terminated, truncated, won]) = ([0.0; ENVS * 2], &mut [[false; ENVS * 2]; 3]);
    while !envs.env(0).is_done() {
        let actions = [0, envs.env(0).advice(1, "nearest").unwrap()].repeat(ENVS);
        let (rewards, scores) = (&mut [0.0; ENVS * 2], &mut [0; ENVS * 2]);
        let outputs =
            Outputs { observations, rewards, terminated, truncated, scores, won, shaping: &mut [] };
        envs.step(&actions, outputs, &|| true);
        totals.iter_mut().zip(rewards).for_each(|(total, reward)| *total += *reward);
    }
    assert_eq!(totals[..], [0.0, 130.0].repeat(ENVS));
    assert_eq!((&won[..], *terminated), (&[false, true].repeat(ENVS)[..], [true; ENVS * 2]));
}
