//! Levels as Python holds them: by name, and with the text of any that came from a file, so that an
//! environment can be sent to a machine that lacks the file.

use std::path::PathBuf;

use baldosa_arcade::{CATALOG, Cabinet, Error, Level, Options, Stage};
use baldosa_core::msg;
use pyo3::prelude::*;

use crate::words::exception;

pub(crate) type Source = (String, Option<String>);

/// Each game's id, the version of its rules, and where its episodes are cut short.
#[pyfunction]
pub(crate) fn games() -> Vec<(&'static str, u32, Option<u32>)> {
    CATALOG
        .iter()
        .map(|game| (game.about.id, game.about.rules, game.about.training_ticks))
        .collect()
}

/// The id of the game with this id or alias.
#[pyfunction]
pub(crate) fn game_named(name: &str) -> PyResult<&'static str> {
    Ok(Cabinet::named(name).map_err(exception)?.about.id)
}

/// The levels that `--level` would mean.
#[pyfunction]
pub(crate) fn read_levels(game: &str, level: PathBuf) -> PyResult<Vec<Source>> {
    let source = |stage: Stage| {
        let text = || Ok::<_, Error>(stage.prepare(&Options::default())?.level(0).text.to_string());
        Ok((stage.name.clone(), stage.is_file().then(text).transpose()?))
    };
    let read = |game| Stage::chosen(game, &level)?.into_iter().map(source).collect();
    Cabinet::named(game).and_then(read).map_err(exception)
}

pub(crate) fn stage(game: Cabinet, (name, text): &Source) -> Result<Stage, Error> {
    match text.as_ref().map(|text| Level::check(game, name, text)) {
        Some((level, faults)) => level.map(Stage::from).ok_or(Error::Invalid(Box::new(faults))),
        None => Stage::named(game, name)
            .ok_or_else(|| Error::Usage(msg!("unknown-level", name = name.as_str(), known = ""))),
    }
}
