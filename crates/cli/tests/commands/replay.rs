//! Recording games, and `replay`.

use std::fs;

use crate::desk::Desk;

#[test]
fn recorded_episodes_verify_until_they_are_altered() {
    let desk = Desk::with(&[]);
    let games = desk.run("run vacuum --level random --episodes 2 --seed 4 --record kept --json");
    let verified = desk.run("replay --verify kept/vacuum-random-5.json");
    assert!(
        verified.status == 0
            && verified.out.contains(&format!("score {}", games.json()[1]["score"]))
    );
    assert!(desk.run("replay kept/vacuum-random-4.json").out.contains("(O)"));

    let text = fs::read_to_string(desk.0.path().join("kept/vacuum-random-5.json")).unwrap();
    desk.write("altered.json", &text.replace("\"seed\": 5", "\"seed\": 6"));
    assert_eq!(desk.run("replay --verify altered.json").status, 1);
    assert_eq!(desk.run("run snake --record altered.json").status, 2);
}

#[test]
fn a_replay_becomes_a_gif_of_its_own_length() {
    let desk = Desk::with(&[]);
    desk.run("run vacuum --level classic --seed 1 --max-ticks 16 --record .");
    assert_eq!(desk.run("replay vacuum-classic-1.json --gif game.gif").status, 0);
    let film = gif::Decoder::new(fs::File::open(desk.0.path().join("game.gif")).unwrap()).unwrap();
    assert_eq!([film.width(), film.height()], [15 * 24, 8 * 24]);
    let delays = Vec::from_iter(film.into_iter().map(|frame| frame.unwrap().delay));
    // Eight ticks a second, and then the last board for two seconds.
    assert_eq!((delays.len(), delays.iter().sum::<u16>()), (17, 200 + 200));

    assert_eq!(desk.run("replay vacuum-classic-1.json --gif ./vacuum-classic-1.json").status, 2);
    assert_eq!(desk.run("replay vacuum-classic-1.json --verify").status, 0);
}
