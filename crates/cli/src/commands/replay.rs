//! `replay`: plays a replay back, or verifies it.

use std::path::Path;

use baldosa_arcade::Playback;
use baldosa_core::{Message, msg};
use baldosa_saves::Saves;
use baldosa_tui::Start;

use super::{arcade, final_report};
use crate::console::{Console, Stop};

pub(super) fn replay(path: &Path, verify: bool, console: &mut Console) -> Result<(), Stop> {
    let mut playback = Playback::open(path)?;
    if verify {
        let verdict = &playback.verdict;
        let line = msg!(
            "cli-verified",
            path = path,
            outcome = verdict.outcome.id,
            score = verdict.score,
            ticks = verdict.ticks
        );
        return Ok(console.print([console.say(&line).into()])?);
    }
    if arcade::has_terminal() {
        return arcade::enter(Start::Replay(Box::new(playback)), Saves::in_memory(), None, console);
    }
    playback.seek(u64::MAX);
    let players = Message::list(playback.players().iter().map(String::as_str));
    Ok(console.print(final_report(
        playback.now(),
        &playback.verdict,
        players,
        console.painter(),
    ))?)
}
