//! A batch of environments, which writes into arrays that Python has made.

use std::collections::BTreeMap;
use std::sync::{Mutex, OnceLock, PoisonError};

use baldosa_arcade::{Error, GameEntry, Options};
use baldosa_gym::{Env, EnvConfig, Envs, KeepGoing, Outputs, next_seed};
use baldosa_paint::{ColorDepth, RgbRenderer};
use numpy::{PyReadonlyArrayDyn, PyReadwriteArrayDyn};
use pyo3::exceptions::{PyIndexError, PyRuntimeError, PyValueError};
use pyo3::prelude::*;

use crate::levels::{NamedLevel, source};
use crate::messages::{exception, painter, text};

/// The attributes of `baldosa._spec.Spec`.
#[derive(FromPyObject)]
pub(crate) struct Spec {
    game: String,
    levels: Vec<NamedLevel>,
    settings: Vec<(String, String)>,
    players: Option<usize>,
    all_learn: bool,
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
    fn config(&self) -> Result<EnvConfig, Error> {
        let game = GameEntry::named(&self.game)?;
        let bots = Vec::from_iter(self.mate.clone());
        let mut options = Options {
            players: self.players,
            bots,
            settings: self.settings.clone(),
            rules: Some(self.rules),
            ..Options::default()
        };
        let mut levels = Vec::new();
        for named in &self.levels {
            let level = levels.push_mut(source(game, named)?.configure(&options)?);
            options.players = Some(level.seats.len());
        }
        Ok(EnvConfig {
            learners: if self.all_learn { levels[0].seats.len() } else { 1 },
            levels,
            radius: self.window.map(|side| (side / 2).into()),
            envs: self.envs,
            threads: self.threads,
            max_steps: self.max_steps.unwrap_or(u64::MAX),
            shaping: Vec::new(),
            is_recorded: self.record,
        })
    }

    /// Finds an argument that would have no effect, or would need too much memory.
    fn problem(&self, config: &EnvConfig) -> Option<String> {
        const MAX_CELLS: usize = 1 << 28;
        let (source, seats) = (&config.levels[0].source, config.levels[0].seats.len());
        let mut keys = self.settings.iter().map(|(key, _)| key.to_lowercase());
        let unused = keys
            .find(|key| !source.is_seeded() && source.game.about.level_settings.contains(&&**key));
        let cells = config.envs.saturating_mul(config.largest_board().area());
        match unused {
            Some(key) => {
                Some(format!("{key} shapes only a level made from the seed, such as “random”"))
            }
            None if self.mate.is_some() && seats == 1 => {
                Some("there is no mate in a game for one".into())
            }
            None => (cells > MAX_CELLS).then(|| {
                format!(
                    "{} boards would have {cells} cells in all, and the most is {MAX_CELLS}",
                    config.envs
                )
            }),
        }
    }
}

#[pyclass(module = "baldosa._native")]
pub(crate) struct Batch {
    /// Python wants a class to be `Sync`. The mutex is never locked, as PyO3 admits one caller at a
    /// time.
    inner: Mutex<(Box<dyn Envs>, Option<RgbRenderer>)>,
    /// The number of learners, and then the rows, columns and configes of each one's observation.
    #[pyo3(get)]
    shape: [usize; 4],
    #[pyo3(get)]
    actions: Vec<&'static str>,
    /// How many rewards a step gives for each environment: one for each learner, or a shared one.
    #[pyo3(get)]
    results: usize,
    /// The last step's actions, once checked.
    checked: Vec<u8>,
}

impl Batch {
    fn envs(&mut self) -> &mut dyn Envs {
        &mut *self.inner.get_mut().unwrap_or_else(PoisonError::into_inner).0
    }

    fn ready(&mut self) -> PyResult<&mut dyn Envs> {
        let envs = Some(self.envs()).filter(|envs| envs.is_ready());
        envs.ok_or_else(|| PyRuntimeError::new_err("call reset() first"))
    }

    fn env(&mut self, index: isize) -> PyResult<Box<dyn Env + '_>> {
        let (count, envs) = (self.envs().config().envs, self.ready()?);
        let position = usize::try_from(index).ok().filter(|&position| position < count);
        let missing =
            || PyIndexError::new_err(format!("there is no environment {index} among {count}"));
        Ok(envs.env(position.ok_or_else(missing)?))
    }

    fn check_actions(&mut self, actions: &[i64]) -> PyResult<()> {
        let count = self.actions.len() as u64;
        // An action out of range sets the sign bit. With no branches, the check is vectorised.
        if actions
            .iter()
            .fold(0, |signs, &action| signs | action | (count as i64 - 1).wrapping_sub(action))
            < 0
        {
            let position = actions.iter().position(|&action| action as u64 >= count).unwrap_or(0);
            let (wrong, env, names) =
                (actions[position], position / self.shape[0], self.actions.join(", "));
            let whose = if actions.len() > self.shape[0] {
                format!(" of environment {env}")
            } else {
                String::new()
            };
            return Err(PyValueError::new_err(format!(
                "action {wrong}{whose} is not one of 0 to {} ({names})",
                count - 1
            )));
        }
        self.checked.clear();
        self.checked.extend(actions.iter().map(|&action| action as u8));
        Ok(())
    }
}

/// Works with the GIL released, and gives up if Python has a signal such as Ctrl-C to handle.
fn detached(py: Python<'_>, work: impl FnOnce(KeepGoing<'_>) + Send) -> PyResult<()> {
    let signal = OnceLock::new();
    let keep_going = || {
        if let Err(error) = Python::attach(|py| py.check_signals()) {
            signal.set(error).ok();
        }
        signal.get().is_none()
    };
    py.detach(|| work(&keep_going));
    signal.into_inner().map_or(Ok(()), Err)
}

fn unrecorded() -> PyErr {
    PyRuntimeError::new_err(
        "a vector environment is saved, copied or pickled only if it was made with record=True",
    )
}

#[pymethods]
impl Batch {
    #[new]
    fn new(spec: Spec) -> PyResult<Self> {
        let config = spec.config().map_err(exception)?;
        if let Some(problem) = spec.problem(&config) {
            return Err(PyValueError::new_err(problem));
        }
        let mut envs = baldosa_gym::open(config);
        let names = envs.shaping();
        let weight = |(name, &weight): (&String, &f64)| {
            let unknown = || {
                format!("there is no shaping “{name}” in this game; it has: {}", names.join(", "))
            };
            Ok((
                names
                    .iter()
                    .position(|known| known == name)
                    .ok_or_else(|| PyValueError::new_err(unknown()))?,
                weight,
            ))
        };
        envs.set_shaping(spec.shaping.iter().map(weight).collect::<PyResult<_>>()?);
        let ([rows, cols, configes], actions) = (envs.shape(), envs.actions());
        let shape = [envs.config().learners, rows, cols, configes];
        let results = envs.config().results_per_env();
        Ok(Self { inner: Mutex::new((envs, None)), shape, actions, results, checked: Vec::new() })
    }

    #[getter]
    fn is_ready(&mut self) -> bool {
        self.envs().is_ready()
    }

    fn reset(
        &mut self,
        py: Python<'_>,
        seeds: Vec<u64>,
        mut observations: PyReadwriteArrayDyn<'_, u8>,
    ) -> PyResult<()> {
        let (envs, observations) = (self.envs(), observations.as_slice_mut()?);
        detached(py, |keep_going| envs.reset(&seeds, observations, keep_going))
    }

    /// `flags` has a row each for terminated, truncated and won, and `rewards` a second for
    /// shaping.
    fn step(
        &mut self,
        py: Python<'_>,
        actions: PyReadonlyArrayDyn<'_, i64>,
        mut observations: PyReadwriteArrayDyn<'_, u8>,
        mut rewards: PyReadwriteArrayDyn<'_, f64>,
        mut flags: PyReadwriteArrayDyn<'_, bool>,
        mut scores: PyReadwriteArrayDyn<'_, i64>,
    ) -> PyResult<()> {
        self.check_actions(actions.as_slice()?)?;
        let count = self.ready()?.config().envs * self.results;
        let (rewards, shaping) = rewards.as_slice_mut()?.split_at_mut(count);
        let (terminated, flags) = flags.as_slice_mut()?.split_at_mut(count);
        let (truncated, won) = flags.split_at_mut(count);
        let (observations, scores) = (observations.as_slice_mut()?, scores.as_slice_mut()?);
        let outputs =
            Outputs { observations, rewards, terminated, truncated, scores, won, shaping };
        let ((envs, _), actions) =
            (self.inner.get_mut().unwrap_or_else(PoisonError::into_inner), &self.checked);
        detached(py, |keep_going| envs.step(actions, outputs, keep_going))
    }

    fn seed(&mut self, index: isize) -> PyResult<u64> {
        Ok(self.env(index)?.seed())
    }

    fn next_seed(&mut self, index: isize) -> PyResult<u64> {
        self.seed(index).map(next_seed)
    }

    fn is_done(&mut self, index: isize) -> PyResult<bool> {
        Ok(self.env(index)?.is_done())
    }

    /// A seat's outcome, and the game's stats as JSON.
    fn result(&mut self, index: isize, seat: usize) -> PyResult<(&'static str, String)> {
        let result = self.env(index)?.result();
        Ok((result.seen_from(Some(seat)).outcome.id, result.stats.to_string()))
    }

    /// A bot's action for each learner of each environment.
    fn advice(&mut self, py: Python<'_>, bot: Option<&str>) -> PyResult<Vec<u8>> {
        let envs = self.ready()?;
        let EnvConfig { envs: count, learners, ref levels, .. } = *envs.config();
        let about = levels[0].source.game.about;
        let bot = baldosa_arcade::Occupant::bot(about, bot.unwrap_or(about.default_bot), None);
        let bot = bot.map_err(|unknown| exception(Error::Usage(unknown)))?;
        let mut advice = Vec::new();
        detached(py, |keep_going| {
            for index in (0..count).take_while(|index| index % 64 != 63 || keep_going()) {
                let mut env = envs.env(index);
                advice.extend((0..learners).flat_map(|seat| env.advice(seat, bot.name())));
            }
        })?;
        Ok(advice)
    }

    fn history(&mut self, index: isize) -> PyResult<Vec<u8>> {
        self.env(index)?.history().ok_or_else(unrecorded)
    }

    fn catch_up(&mut self, index: isize, history: &[u8]) -> PyResult<()> {
        self.check_actions(&Vec::from_iter(history.iter().copied().map(i64::from)))?;
        self.env(index)?.catch_up(history);
        Ok(())
    }

    fn replay(&mut self, index: isize) -> PyResult<String> {
        Ok(self.env(index)?.replay().ok_or_else(unrecorded)?.to_json())
    }

    fn ansi(&mut self, index: isize) -> PyResult<String> {
        Ok(text(&painter().scene(&self.env(index)?.scene()), ColorDepth::Palette256))
    }

    /// Its height, its width and its pixels.
    fn picture(&mut self, index: isize) -> PyResult<(usize, usize, Vec<u8>)> {
        let board = self.env(index)?.scene().board;
        let (envs, renderer) = self.inner.get_mut().unwrap_or_else(PoisonError::into_inner);
        let art = envs.config().levels[0].source.game.about.art;
        Ok(renderer
            .get_or_insert_with(|| RgbRenderer::new(art, envs.config().largest_board()))
            .rgb(&board))
    }
}
