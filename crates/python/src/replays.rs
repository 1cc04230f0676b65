//! Reads a replay file, so that Python can play it again in an environment.

use std::path::PathBuf;

use baldosa_arcade::Playback;
use pyo3::prelude::*;

use crate::messages::exception;

#[derive(IntoPyObject)]
pub(crate) struct ReplayFields {
    /// The whole file.
    text: String,
    game: &'static str,
    level: String,
    seed: u64,
    /// Each has a byte for each tick and seat.
    actions: Vec<u8>,
    is_person: Vec<u8>,
}

/// It verifies the replay too.
#[pyfunction]
pub(crate) fn read_replay(path: PathBuf) -> PyResult<ReplayFields> {
    let text = baldosa_host::files::read(&path).map_err(exception)?;
    let playback = Playback::read(&path.to_string_lossy(), &text).map_err(exception)?;
    let (replay, result, current) = (playback.replay(), &playback.result, playback.current());
    let mut actions = vec![0; result.ticks as usize * playback.players().len()];
    for (actions, tick) in actions.chunks_mut(playback.players().len()).zip(0..) {
        replay.read_actions(tick, actions);
    }
    Ok(ReplayFields {
        game: current.level.game.about.id,
        level: current.level.name.clone(),
        seed: current.seed,
        actions,
        is_person: (0..result.ticks)
            .flat_map(|tick| replay.people_at(tick))
            .map(u8::from)
            .collect(),
        text,
    })
}
