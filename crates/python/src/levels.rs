//! Levels as Python holds them: by name, and with the text of any that came from a file, so that an
//! environment can be sent to a machine that lacks the file.

use std::path::PathBuf;

use baldosa_arcade::{CATALOG, Error, GameEntry, Level, LevelPool, LevelSource, Options};
use baldosa_core::generator::Difficulty;
use baldosa_core::msg;
use baldosa_host::in_parallel;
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

/// The names and texts of a pool. Python has checked the numbers.
#[pyfunction]
pub(crate) fn generate_levels(
    py: Python<'_>,
    game: &str,
    difficulty: usize,
    count: u32,
    seed: u64,
    prove: bool,
) -> PyResult<Vec<(String, String)>> {
    let (game, difficulty) =
        (GameEntry::named(game).map_err(exception)?, Difficulty::ALL[difficulty - 1]);
    let pool = LevelPool { game, difficulty, seed, is_proved: prove };
    on_all_cores(py, count as usize, |index| (pool.name(index as u32), pool.text(index as u32)))
}

/// The results of `work` for each index, in order. It releases the GIL, and stops on Ctrl-C.
pub(crate) fn on_all_cores<T: Send>(
    py: Python<'_>,
    count: usize,
    work: impl Fn(usize) -> T + Sync + Send,
) -> PyResult<Vec<T>> {
    let mut results = Vec::from_iter((0..count).map(|_| None));
    let receive = |index: usize, result| {
        results[index] = Some(result);
        Python::attach(|py| py.check_signals())
    };
    py.detach(|| in_parallel(count, work, receive))?;
    Ok(results.into_iter().flatten().collect())
}

pub(crate) fn source(game: GameEntry, (name, text): &NamedLevel) -> Result<LevelSource, Error> {
    match text {
        Some(text) => Level::read(game, name, text).map(LevelSource::from),
        None => LevelSource::named(game, name)
            .ok_or_else(|| Error::Usage(msg!("unknown-level", name = name.as_str(), known = ""))),
    }
}
