//! A batch of environments, which writes into arrays that Python has made.

use std::collections::BTreeMap;
use std::sync::{Mutex, OnceLock, PoisonError};

use baldosa_arcade::{Cabinet, Error, Options};
use baldosa_gym::{Env, Envs, GoOn, Outputs, Plan, next_seed};
use baldosa_paint::{Camera, Colors};
use numpy::{PyReadonlyArrayDyn, PyReadwriteArray1, PyReadwriteArrayDyn};
use pyo3::exceptions::{PyIndexError, PyRuntimeError, PyValueError};
use pyo3::prelude::*;

use crate::levels::{Source, stage};
use crate::words::{exception, painter, text};

/// The attributes of `baldosa._spec.Spec`.
#[derive(FromPyObject)]
pub(crate) struct Spec {
    game: String,
    levels: Vec<Source>,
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
}

impl Spec {
    fn plan(&self) -> Result<Plan, Error> {
        let game = Cabinet::named(&self.game)?;
        let bots = Vec::from_iter(self.mate.clone());
        let mut options = Options {
            players: self.players,
            bots,
            settings: self.settings.clone(),
            ..Options::default()
        };
        let mut levels = Vec::new();
        for source in &self.levels {
            let prepared = levels.push_mut(stage(game, source)?.prepare(&options)?);
            options.players = Some(prepared.seats.len());
        }
        Ok(Plan {
            learners: if self.all_learn { levels[0].seats.len() } else { 1 },
            levels,
            reach: self.window.map(|side| (side / 2).into()),
            envs: self.envs,
            threads: self.threads,
            max_steps: self.max_steps.unwrap_or(u64::MAX),
            shaping: Vec::new(),
            is_recorded: self.record,
        })
    }

    /// What would do nothing, or take more memory than a machine has.
    fn objection(&self, plan: &Plan) -> Option<String> {
        const MOST_CELLS: usize = 1 << 28;
        let (stage, seats) = (&plan.levels[0].stage, plan.levels[0].seats.len());
        let mut keys = self.settings.iter().map(|(key, _)| key.to_lowercase());
        let unused = keys
            .find(|key| !stage.is_seeded() && stage.game.about.level_settings.contains(&&**key));
        let cells = plan.envs.saturating_mul(plan.largest_board().area());
        match unused {
            Some(key) => {
                Some(format!("{key} shapes only a level made from the seed, such as “random”"))
            }
            None if self.mate.is_some() && seats == 1 => {
                Some("there is no mate in a game for one".into())
            }
            None => (cells > MOST_CELLS).then(|| {
                format!(
                    "{} boards would have {cells} cells in all, and the most is {MOST_CELLS}",
                    plan.envs
                )
            }),
        }
    }
}

#[pyclass(module = "baldosa._native")]
pub(crate) struct Batch {
    /// Python wants a class to be `Sync`. It is never locked, as PyO3 already lends it to one caller.
    inner: Mutex<(Box<dyn Envs>, Option<Camera>)>,
    /// Seats that learn, and then the rows, columns and planes of each one's observation.
    #[pyo3(get)]
    shape: [usize; 4],
    #[pyo3(get)]
    actions: Vec<&'static str>,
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
        let (count, envs) = (self.envs().plan().envs, self.ready()?);
        let place = usize::try_from(index).ok().filter(|&place| place < count);
        let missing =
            || PyIndexError::new_err(format!("there is no environment {index} among {count}"));
        Ok(envs.env(place.ok_or_else(missing)?))
    }

    fn check_actions(&mut self, actions: &[i64]) -> PyResult<()> {
        let count = self.actions.len() as u64;
        // With no branch in it, this takes a small part of a nanosecond for each.
        if actions.iter().fold(0, |signs, &own| signs | own | (count as i64 - 1).wrapping_sub(own))
            < 0
        {
            let place = actions.iter().position(|&own| own as u64 >= count).unwrap_or(0);
            let (wrong, env, names) =
                (actions[place], place / self.shape[0], self.actions.join(", "));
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
        self.checked.extend(actions.iter().map(|&own| own as u8));
        Ok(())
    }
}

/// Works with the GIL released, and gives up if Python has a signal such as Ctrl-C to handle.
fn detached(py: Python<'_>, work: impl FnOnce(GoOn<'_>) + Send) -> PyResult<()> {
    let signal = OnceLock::new();
    let go_on = || {
        if let Err(error) = Python::attach(|py| py.check_signals()) {
            signal.set(error).ok();
        }
        signal.get().is_none()
    };
    py.detach(|| work(&go_on));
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
        let plan = spec.plan().map_err(exception)?;
        if let Some(objection) = spec.objection(&plan) {
            return Err(PyValueError::new_err(objection));
        }
        let mut envs = baldosa_gym::open(plan);
        let names = envs.shaping();
        let weight = |(name, &weight): (&String, &f64)| {
            let unknown = || {
                format!("there is no shaping “{name}” in this game; it has: {}", names.join(", "))
            };
            Ok((
                names
                    .iter()
                    .position(|own| own == name)
                    .ok_or_else(|| PyValueError::new_err(unknown()))?,
                weight,
            ))
        };
        envs.set_shaping(spec.shaping.iter().map(weight).collect::<PyResult<_>>()?);
        let ([rows, cols, planes], actions) = (envs.shape(), envs.actions());
        let shape = [envs.plan().learners, rows, cols, planes];
        Ok(Self { inner: Mutex::new((envs, None)), shape, actions, checked: Vec::new() })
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
        detached(py, |go_on| envs.reset(&seeds, observations, go_on))
    }

    /// `flags` has a row each for terminated, truncated and won, and `rewards` a second for shaping.
    fn step(
        &mut self,
        py: Python<'_>,
        actions: PyReadonlyArrayDyn<'_, i64>,
        mut observations: PyReadwriteArrayDyn<'_, u8>,
        mut rewards: PyReadwriteArrayDyn<'_, f64>,
        mut flags: PyReadwriteArrayDyn<'_, bool>,
        mut scores: PyReadwriteArray1<'_, i64>,
    ) -> PyResult<()> {
        self.check_actions(actions.as_slice()?)?;
        let count = self.ready()?.plan().envs;
        let (rewards, shaping) = rewards.as_slice_mut()?.split_at_mut(count);
        let (terminated, flags) = flags.as_slice_mut()?.split_at_mut(count);
        let (truncated, won) = flags.split_at_mut(count);
        let (observations, scores) = (observations.as_slice_mut()?, scores.as_slice_mut()?);
        let outputs =
            Outputs { observations, rewards, terminated, truncated, scores, won, shaping };
        let ((envs, _), actions) =
            (self.inner.get_mut().unwrap_or_else(PoisonError::into_inner), &self.checked);
        detached(py, |go_on| envs.step(actions, outputs, go_on))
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

    /// The outcome, and the stats as JSON.
    fn verdict(&mut self, index: isize) -> PyResult<(&'static str, String)> {
        let verdict = self.env(index)?.verdict();
        Ok((verdict.outcome.id, verdict.stats.to_string()))
    }

    /// For each learner of each environment.
    fn advice(&mut self, py: Python<'_>, bot: Option<&str>) -> PyResult<Vec<u8>> {
        let envs = self.ready()?;
        let Plan { envs: count, learners, ref levels, .. } = *envs.plan();
        let about = levels[0].stage.game.about;
        let bot = baldosa_arcade::Occupant::bot(about, bot.unwrap_or(about.default_bot), None);
        let bot = bot.map_err(|unknown| exception(Error::Usage(unknown)))?;
        let mut advice = Vec::new();
        detached(py, |go_on| {
            for index in (0..count).take_while(|index| index % 64 != 63 || go_on()) {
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
        Ok(text(&painter().scene(&self.env(index)?.scene()), Colors::Palette256))
    }

    /// Its height, its width and its pixels.
    fn picture(&mut self, index: isize) -> PyResult<(usize, usize, Vec<u8>)> {
        let board = self.env(index)?.scene().board;
        let (envs, camera) = self.inner.get_mut().unwrap_or_else(PoisonError::into_inner);
        let art = envs.plan().levels[0].stage.game.about.art;
        Ok(camera.get_or_insert_with(|| Camera::new(art, envs.plan().largest_board())).rgb(&board))
    }
}
