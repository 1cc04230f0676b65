//! An environment's arguments, as Python passes them.

use std::collections::BTreeMap;

use baldosa_arcade::{GameEntry, MatchConfig, Options};
use baldosa_gym::{EnvConfig, Envs};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

use crate::levels::{NamedLevel, on_all_cores, source};
use crate::messages::exception;

/// The attributes of `baldosa._spec.Spec`.
#[derive(FromPyObject)]
pub(crate) struct Spec {
    game: String,
    levels: Vec<NamedLevel>,
    settings: Vec<(String, String)>,
    players: Option<usize>,
    pub(crate) all_learn: bool,
    mate: Option<String>,
    window: Option<u8>,
    envs: usize,
    threads: usize,
    max_steps: Option<u64>,
    shaping: BTreeMap<String, f64>,
    record: bool,
    rules: u32,
}

impl Spec {
    pub(crate) fn open(&self, py: Python<'_>) -> PyResult<Box<dyn Envs>> {
        let mut envs = baldosa_gym::open(self.config(self.match_configs(py)?));
        if let Some(problem) = self.problem(&*envs) {
            return Err(PyValueError::new_err(problem));
        }
        envs.set_shaping(self.weights(envs.shaping()).map_err(PyValueError::new_err)?);
        Ok(envs)
    }

    /// The index of each shaping term among the game's `names`, and its weight.
    fn weights(&self, names: &[&str]) -> Result<Vec<(usize, f64)>, String> {
        let weight = |(name, &weight): (&String, &f64)| {
            let index = names.iter().position(|known| known == name).ok_or_else(|| {
                format!("there is no shaping “{name}” in this game; it has: {}", names.join(", "))
            })?;
            Ok((index, weight))
        };
        self.shaping.iter().map(weight).collect()
    }

    /// Reads the levels. The first decides the number of seats.
    fn match_configs(&self, py: Python<'_>) -> PyResult<Vec<MatchConfig>> {
        let game = GameEntry::named(&self.game).map_err(exception)?;
        let mut options = Options {
            players: self.players,
            bots: Vec::from_iter(self.mate.clone()),
            settings: self.settings.clone(),
            rules: Some(self.rules),
            ..Options::default()
        };
        let read = |level, options: &Options| source(game, level)?.configure(options);
        let first = read(&self.levels[0], &options).map_err(exception)?;
        options.players = Some(first.seats.len());
        let others = &self.levels[1..];
        let others = on_all_cores(py, others.len(), |index| read(&others[index], &options))?;
        [Ok(first)].into_iter().chain(others).collect::<Result<_, _>>().map_err(exception)
    }

    fn config(&self, levels: Vec<MatchConfig>) -> EnvConfig {
        EnvConfig {
            learners: if self.all_learn { levels[0].seats.len() } else { 1 },
            levels,
            radius: self.window.map(|side| (side / 2).into()),
            envs: self.envs,
            threads: self.threads,
            max_steps: self.max_steps.unwrap_or(u64::MAX),
            shaping: Vec::new(),
            is_recorded: self.record,
        }
    }

    /// Finds an argument that would have no effect, or would need too much memory.
    fn problem(&self, envs: &dyn Envs) -> Option<String> {
        const MAX_CELLS: usize = 1 << 28;
        /// Each level keeps a picture of its board, with a margin for the window.
        const MAX_LEVEL_CELLS: usize = 1 << 30;
        let config = envs.config();
        let (about, seats) = (config.levels[0].source.game.about, config.levels[0].seats.len());
        let is_seeded = config.levels.iter().any(|level| level.source.is_seeded());
        let mut keys = self.settings.iter().map(|(key, _)| key.to_lowercase());
        let unused = keys.find(|key| !is_seeded && about.level_settings.contains(&&**key));
        let (board, margin) = (envs.largest_board(), usize::from(self.window.unwrap_or(0)));
        let cells = config.envs.saturating_mul(board.area());
        let padded = (board.rows as usize + margin) * (board.cols as usize + margin);
        match unused {
            Some(key) => {
                Some(format!("{key} shapes only a level made from the seed, such as “random”"))
            }
            None if self.mate.is_some() && seats == 1 => {
                Some("there is no mate in a game for one".into())
            }
            None if padded.saturating_mul(config.levels.len()) > MAX_LEVEL_CELLS => Some(format!(
                "{} levels with this window would need too much memory; use fewer, or a smaller window",
                config.levels.len()
            )),
            None => (cells > MAX_CELLS).then(|| {
                format!(
                    "{} boards would have {cells} cells in all, and the most is {MAX_CELLS}",
                    config.envs
                )
            }),
        }
    }
}
