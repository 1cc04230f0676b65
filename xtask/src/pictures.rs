//! Has bots play a level of each game, and records it as a GIF for the README.

use std::fs;

use crate::programs::{baldosa, command, passes, target};

/// Each game, with its level, its seed and any other flags.
const FILMS: [(&str, &str, u32, &str); 4] = [
    ("snake", "nivel3", 1, ""),
    ("vacuum", "flat", 1, "--set cat=30"),
    ("workshop", "9", 1, "--players 4"),
    ("snake-versus", "pillars", 3, "--players 4 --max-ticks 70"),
];

pub(crate) fn record() -> bool {
    let (Some(program), replays) = (baldosa("release"), target().join("pictures")) else {
        return false;
    };
    // Otherwise an older replay would keep the file name, and the GIF would be made from it.
    fs::remove_dir_all(&replays).ok();
    FILMS.into_iter().all(|(game, level, seed, flags)| {
        let play = format!("run {game} --level {level} --seed {seed} {flags} --json --record");
        let film = format!("replay --gif docs/pictures/{game}.gif");
        passes(command(&program, &play).arg(&replays))
            && passes(
                command(&program, &film).arg(replays.join(format!("{game}-{level}-{seed}.json"))),
            )
    })
}
