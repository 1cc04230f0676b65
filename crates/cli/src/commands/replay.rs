//! `replay`: plays a replay back, verifies it, or saves it as a GIF.

use std::path::Path;

use baldosa_arcade::{Error, Link, Playback};
use baldosa_core::{Language, Message, msg};
use baldosa_host::files;
use baldosa_saves::Saves;
use baldosa_tui::Start;

use super::report::{final_report, player_names};
use super::{arcade, output};
use crate::console::{Console, Exit};

fn to_gif(playback: &mut Playback) -> std::io::Result<Vec<u8>> {
    let (art, ticks) = (playback.current().level.game.about.art, playback.result.ticks);
    baldosa_paint::gif(art, ticks, |tick| {
        playback.seek(tick);
        (playback.current().scene(), playback.current().tick_length())
    })
}

/// Also returns what to call the replay, since a link is too long for that.
fn read(path: &Path) -> Result<(Playback, Message), Error> {
    let Some(link) = path.to_str().filter(|text| Link::is_in(text) && !path.exists()) else {
        return Ok((files::read_replay(path)?, path.into()));
    };
    match Link::read(link).map_err(arcade::invalid_link)? {
        Link::Replay(replay) => Ok((Playback::of_link(&replay)?, replay.label().into())),
        Link::Level { .. } | Link::Challenge(_) => Err(Error::Usage(msg!("cli-link-to-play"))),
    }
}

pub(super) fn replay(
    path: &Path,
    verify: bool,
    gif: Option<&Path>,
    console: &mut Console,
) -> Result<(), Exit> {
    let (mut playback, name) = read(path)?;
    if let Some(target) = gif {
        output::check_not_in_use(target, &[path])?;
        output::replace(target, to_gif(&mut playback))?;
    }
    if verify || gif.is_some() {
        let result = &playback.result;
        // An outcome's id is an English word, and scripts may read it.
        let outcome = match console.translator.language() {
            Language::English => result.outcome.id.into(),
            _ => playback.current().level.game.outcome_name(result.outcome),
        };
        let line = msg!(
            "cli-verified",
            path = name,
            outcome = outcome,
            score = result.score,
            ticks = result.ticks
        );
        return Ok(console.print([console.translate(&line).into()])?);
    }
    if arcade::has_terminal() {
        return arcade::run_terminal(
            Start::Replay(Box::new(playback)),
            Saves::in_memory(),
            None,
            console,
        );
    }
    playback.seek(u64::MAX);
    let players = player_names(playback.players().iter().map(String::as_str));
    Ok(console.print(final_report(
        playback.current(),
        &playback.result,
        players,
        console.painter(),
    ))?)
}
