//! Levels as Python holds them: by name, and with the text of any that came from a file, so that an
//! environment can be sent to a machine that lacks the file.

use std::path::PathBuf;

use baldosa_arcade::{CATALOG, Error, GameEntry, Level, LevelSource, Options};
use baldosa_core::msg;
use pyo3::prelude::*;

use crate::messages::exception;

pub(crate) type NamedLevel = (String, Option<String>);

/// Each game's id, and the default step limit of its episodes.
#[pyfunction]
pub(crate) fn games() -> Vec<(&'static str, Option<u32>)> {
    CATALOG.iter().map(|game| (game.about.id, game.about.training_ticks)).collect()
}

/// The id of the game with this id or alias.
#[pyfunction]
pub(crate) fn game_named(name: &str) -> PyResult<&'static str> {
    Ok(GameEntry::named(name).map_err(exception)?.about.id)
}

/// The levels that `--level` would mean.
#[pyfunction]
pub(crate) fn read_levels(game: &str, level: PathBuf) -> PyResult<Vec<NamedLevel>> {
    let named = |source: LevelSource| {
        let text =
            || Ok::<_, Error>(source.configure(&Options::default())?.level(0).text.to_string());
        Ok((source.lasting_name(), source.is_file().then(text).transpose()?))
    };
    let read =
        |game| baldosa_host::files::find_levels(game, &level)?.into_iter().map(named).collect();
    GameEntry::named(game).and_then(read).map_err(exception)
}

pub(crate) fn source(game: GameEntry, (name, text): &NamedLevel) -> Result<LevelSource, Error> {
    match text {
        Some(text) => Level::read(game, name, text).map(LevelSource::from),
        None => LevelSource::named(game, name)
            .ok_or_else(|| Error::Usage(msg!("unknown-level", name = name.as_str(), known = ""))),
    }
}
