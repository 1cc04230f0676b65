//! Recording games, and `replay`.

use std::fs;

use crate::dir::TestDir;

#[test]
fn recorded_episodes_verify_until_they_are_altered() {
    let dir = TestDir::with(&[]);
    let games = dir.run("run vacuum --level random --episodes 2 --seed 4 --record kept --json");
    let verified = dir.run("replay --verify kept/vacuum-random-5.json");
    assert!(
        verified.status == 0
            && verified.out.contains(&format!("score {}", games.json()[1]["score"]))
    );
    assert!(dir.run("replay kept/vacuum-random-4.json").out.contains("(O)"));

    let text = fs::read_to_string(dir.0.path().join("kept/vacuum-random-5.json")).unwrap();
    dir.write("altered.json", &text.replace("\"seed\": 5", "\"seed\": 6"));
    assert_eq!(dir.run("replay --verify altered.json").status, 1);
    assert_eq!(dir.run("run snake --record altered.json").status, 2);
}

#[test]
fn a_replay_becomes_a_gif_of_its_own_length() {
    let dir = TestDir::with(&[]);
    dir.run("run vacuum --level classic --seed 1 --max-ticks 16 --record .");
    assert_eq!(dir.run("replay vacuum-classic-1.json --gif game.gif").status, 0);
    let film = gif::Decoder::new(fs::File::open(dir.0.path().join("game.gif")).unwrap()).unwrap();
    assert_eq!([film.width(), film.height()], [15 * 24, 8 * 24]);
    let delays = Vec::from_iter(film.into_iter().map(|frame| frame.unwrap().delay));
    // Eight ticks a second, and then the last board for two seconds.
    assert_eq!((delays.len(), delays.iter().sum::<u16>()), (17, 200 + 200));

    assert_eq!(dir.run("replay vacuum-classic-1.json --gif ./vacuum-classic-1.json").status, 2);
    assert_eq!(dir.run("replay vacuum-classic-1.json --verify").status, 0);
}
