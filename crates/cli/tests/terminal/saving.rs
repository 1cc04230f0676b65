//! Names, times and failed saves, as the terminal shows them.

use baldosa_arcade::{GameEntry, Options};

use super::*;

/// Two levels that are one lane round the board, with food at the end of the top row.
fn campaign() -> TempDir {
    let walls: String =
        (1..19).flat_map(|row| (1..19).map(move |col| format!("{row},{col};"))).collect();
    let home = TempDir::new().unwrap();
    fs::create_dir(home.path().join("lanes")).unwrap();
    for name in ["nivel1.txt", "nivel2.txt"] {
        fs::write(home.path().join("lanes").join(name), format!("{walls}\n1,0,19;\n;")).unwrap();
    }
    home
}

/// A seed with which the snake starts in the top row, heading for the food.
fn easy_seed(home: &Path) -> u64 {
    let sources =
        baldosa_host::files::find_levels(GameEntry::named("snake").unwrap(), &home.join("lanes"));
    let config =
        sources.unwrap()[0].configure(&Options { humans: Some(1), ..Options::default() }).unwrap();
    let wins = |&seed: &u64| {
        let mut game = config.start(seed);
        game.finish(20);
        game.result().outcome.won
    };
    (0..200).find(wins).unwrap()
}

#[test]
fn leaving_a_campaign_asks_for_a_name_and_the_ranking_has_the_local_time() {
    let home = campaign();
    let words = format!("play snake --level lanes --seed {}", easy_seed(home.path()));
    let mut game = Terminal::baldosa(home.path(), &words);
    game.sees("Press a direction").types(RIGHT).sees("next level").types("q");
    game.sees("Type your name").types("Ana\r").sees("play again");
    assert_eq!(game.types("q").ends(), 0);

    let store = rusqlite::Connection::open(home.path().join("baldosa.sqlite")).unwrap();
    store.execute("UPDATE entries SET played_at = '2030-01-01T01:30:00Z'", []).unwrap();
    let mut command =
        Terminal::command(env!("CARGO_BIN_EXE_baldosa").as_ref(), home.path(), "rankings");
    command.env("TZ", "ART3");
    Terminal::start(command).sees_figure("1. Ana", "25").sees("2029-12-31 22:30");
}

#[test]
fn a_save_that_fails_is_shown_and_still_made_after_the_next_level_has_begun() {
    let home = TempDir::new().unwrap();
    drop(Saves::open(Ok(home.path().to_owned())));
    let other = rusqlite::Connection::open(home.path().join("baldosa.sqlite")).unwrap();
    other.execute_batch("BEGIN IMMEDIATE").unwrap();
    let words = "play vacuum --level random --set size=3x3 --set cat=off --set empty-bag=auto \
        --set battery=unlimited";
    let mut game = Terminal::baldosa(home.path(), words);
    game.sees("Get ready").types("+++++").sees("next level").sees("Not saved yet");
    game.types("\rp").sees("Paused").sees("another program is using baldosa.sqlite");
    drop(other);
    game.until("no warning", |screen| !screen.contains("Not saved yet")).types("q").ends();
    let saves = Saves::read(home.path()).unwrap();
    assert_eq!((saves.rankings().unwrap().len(), saves.progress().unwrap().len()), (1, 1));
}
