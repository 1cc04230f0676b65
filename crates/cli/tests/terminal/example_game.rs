//! Plays the example game, for which no front end has any special code.
#![cfg(feature = "example-game")]

use super::*;

#[test]
fn the_example_game_is_played_by_keys_ranked_and_replayed() {
    let home = home_with("a.txt", &format!("$.......\n{}", "........\n".repeat(7)));
    let mut game = Terminal::baldosa(home.path(), "play monedas --level a.txt --seed 1");
    game.sees("Coins left").until("the start", |screen| !screen.contains("Get ready"));
    for key in [UP, LEFT].repeat(100) {
        if !game.screen().contains("Rich!") {
            std::thread::sleep(Duration::from_millis(125));
            game.types(key).read(Duration::from_millis(10));
        }
    }
    game.sees("Rich!").types("\x03").ends();
    assert_eq!(outcomes(home.path()), ["rich"]);
    assert_eq!(Saves::read(home.path()).unwrap().rankings().unwrap()[0].game, "coins");
    let replay = format!("replay {}", replays(home.path())[0].display());
    Terminal::baldosa(home.path(), &replay).sees("Coins left").sees_figure("Score", "20");
}
