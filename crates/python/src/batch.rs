//! A batch of environments, which writes into arrays that Python has made.

use std::sync::{Mutex, OnceLock, PoisonError};

use baldosa_arcade::MAX_SEATS;
use baldosa_gym::{Env, EnvConfig, Envs, KeepGoing, Outputs, next_seed};
use baldosa_paint::{ColorDepth, RgbRenderer};
use numpy::{PyArrayDyn, PyArrayMethods, PyReadonlyArrayDyn, PyReadwriteArrayDyn};
use pyo3::exceptions::{PyIndexError, PyRuntimeError, PyValueError};
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::PyDict;

use crate::messages::{painter, text};
use crate::spec::{Spec, bot_named};

pyo3::import_exception!(gymnasium.error, ResetNeeded);

type Observations<'py> = Bound<'py, PyArrayDyn<u8>>;
/// A reward, whether the seat has terminated, and its info.
type SeatStep<'py> = (f64, bool, Bound<'py, PyDict>);

/// The mutex is there because Python wants a class to be `Sync`.
#[pyclass(frozen, module = "baldosa._native")]
pub(crate) struct Snapshot(Mutex<baldosa_gym::Snapshot>);

#[pyclass(module = "baldosa._native")]
pub(crate) struct Batch {
    /// Python wants a class to be `Sync`. The mutex is never locked, as PyO3 admits one caller at a
    /// time.
    inner: Mutex<(Box<dyn Envs>, Option<RgbRenderer>)>,
    /// The number of learners, and then the rows, columns and planes of each one's observation.
    #[pyo3(get)]
    shape: [usize; 4],
    /// Whether observations have an axis for seats.
    all_learn: bool,
    #[pyo3(get)]
    actions: Vec<&'static str>,
    /// How many rewards a step gives for each environment: one for each learner, or a shared one.
    #[pyo3(get)]
    results: usize,
    /// How many seats there are, and for how many of them a step takes actions.
    #[pyo3(get)]
    seats: usize,
    #[pyo3(get)]
    acting_seats: usize,
    /// The rows and columns of version 1's whole board.
    #[pyo3(get)]
    board: Option<(i16, i16)>,
    /// The last step's actions, once checked.
    checked: Vec<u8>,
}

impl Batch {
    pub(crate) fn envs(&mut self) -> &mut dyn Envs {
        &mut *self.inner.get_mut().unwrap_or_else(PoisonError::into_inner).0
    }

    pub(crate) fn ready(&mut self) -> PyResult<&mut dyn Envs> {
        let envs = Some(self.envs()).filter(|envs| envs.is_ready());
        envs.ok_or_else(|| PyRuntimeError::new_err("call reset() first"))
    }

    fn position(&mut self, index: isize) -> PyResult<usize> {
        let count = self.ready()?.config().envs;
        let position = usize::try_from(index).ok().filter(|&position| position < count);
        position.ok_or_else(|| {
            PyIndexError::new_err(format!("there is no environment {index} among {count}"))
        })
    }

    fn env(&mut self, index: isize) -> PyResult<Box<dyn Env + '_>> {
        let position = self.position(index)?;
        Ok(self.envs().env(position))
    }

    /// A new array for the observations of one environment.
    fn observations<'py>(&self, py: Python<'py>) -> Observations<'py> {
        PyArrayDyn::zeros(py, &self.shape[usize::from(!self.all_learn)..], false)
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
                (actions[position], position / self.acting_seats, self.actions.join(", "));
            let whose = if actions.len() > self.acting_seats {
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
pub(crate) fn detached(py: Python<'_>, work: impl FnOnce(KeepGoing<'_>) + Send) -> PyResult<()> {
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
    fn new(py: Python<'_>, spec: Spec) -> PyResult<Self> {
        let envs = spec.open(py)?;
        let [rows, cols, planes] = envs.shape();
        Ok(Self {
            shape: [envs.config().learners, rows, cols, planes],
            all_learn: spec.all_learn,
            actions: envs.actions(),
            results: envs.config().results_per_env(),
            seats: envs.config().seats(),
            acting_seats: envs.config().acting_seats(),
            board: envs.config().v1.as_ref().map(|v1| (v1.board.rows, v1.board.cols)),
            checked: Vec::new(),
            inner: Mutex::new((envs, None)),
        })
    }

    #[getter]
    fn is_ready(&mut self) -> bool {
        self.envs().is_ready()
    }

    #[getter]
    fn has_mates(&mut self) -> bool {
        self.envs().config().has_mates()
    }

    #[getter]
    fn default_mate(&mut self) -> &'static str {
        self.envs().config().levels[0].source.game.usual_bot(Some(1))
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

    /// Steps a batch of one without restarting it. The list has an item for each learner.
    fn step_single<'py>(
        &mut self,
        py: Python<'py>,
        actions: Vec<i64>,
    ) -> PyResult<(Observations<'py>, Vec<SeatStep<'py>>)> {
        if !self.is_ready() {
            return Err(ResetNeeded::new_err("call reset() before step()"));
        }
        if self.envs().env(0).is_done() {
            return Err(ResetNeeded::new_err("the episode has ended; call reset()"));
        }
        self.check_actions(&actions)?;
        let (observations, count) = (self.observations(py), self.results);
        let ([mut rewards, mut shaping], mut scores) = ([[0.0; MAX_SEATS]; 2], [0; MAX_SEATS]);
        let [mut terminated, mut truncated, mut won] = [[false; MAX_SEATS]; 3];
        let mut written = observations.readwrite();
        let outputs = Outputs {
            observations: written.as_slice_mut()?,
            rewards: &mut rewards[..count],
            terminated: &mut terminated[..count],
            truncated: &mut truncated[..count],
            scores: &mut scores[..count],
            won: &mut won[..count],
            shaping: &mut shaping[..count],
        };
        let ((envs, _), actions) =
            (self.inner.get_mut().unwrap_or_else(PoisonError::into_inner), &self.checked);
        py.detach(|| envs.step(actions, outputs, &|| true));
        drop(written);
        static LOADS: PyOnceLock<Py<PyAny>> = PyOnceLock::new();
        let seat_step = |seat| {
            let (at, info) = (seat % count, PyDict::new(py));
            info.set_item(intern!(py, "score"), scores[at])?;
            info.set_item(intern!(py, "won"), won[at])?;
            if !envs.config().shaping.is_empty() {
                info.set_item(intern!(py, "shaping"), shaping[at])?;
            }
            if terminated[at] {
                let result = envs.env(0).result();
                info.set_item(intern!(py, "outcome"), result.seen_from(Some(seat)).outcome.id)?;
                info.set_item(
                    intern!(py, "stats"),
                    LOADS.import(py, "json", "loads")?.call1((result.stats.to_string(),))?,
                )?;
            }
            Ok((rewards[at], terminated[at], info))
        };
        Ok((observations, (0..self.shape[0]).map(seat_step).collect::<PyResult<_>>()?))
    }

    fn snapshot(&mut self, index: isize) -> PyResult<Snapshot> {
        let refusal = || PyRuntimeError::new_err("this game's bots cannot be put in a snapshot");
        Ok(Snapshot(Mutex::new(self.env(index)?.snapshot().ok_or_else(refusal)?)))
    }

    /// The caller has checked that the snapshot is of the same levels, seats and shaping.
    fn restore<'py>(
        &mut self,
        py: Python<'py>,
        index: isize,
        snapshot: &Snapshot,
    ) -> PyResult<Observations<'py>> {
        let (position, observations) = (self.position(index)?, self.observations(py));
        let snapshot = snapshot.0.lock().unwrap_or_else(PoisonError::into_inner);
        self.envs().restore(position, &snapshot, observations.readwrite().as_slice_mut()?);
        Ok(observations)
    }

    fn seed(&mut self, index: isize) -> PyResult<u64> {
        Ok(self.env(index)?.seed())
    }

    /// The id of the episode's outcome.
    fn outcome(&mut self, index: isize) -> PyResult<&'static str> {
        Ok(self.env(index)?.result().seen_from(Some(0)).outcome.id)
    }

    /// The steps played in the episode, and the learners' seats that have no outcome yet.
    fn progress(&mut self, index: isize) -> PyResult<(u64, Vec<usize>)> {
        let env = self.env(index)?;
        Ok((env.steps(), env.playing_seats()))
    }

    fn next_seed(&mut self, index: isize) -> PyResult<u64> {
        self.seed(index).map(next_seed)
    }

    /// A bot's action for each learner of each environment.
    fn advice(&mut self, py: Python<'_>, bot: Option<&str>) -> PyResult<Vec<u8>> {
        let envs = self.ready()?;
        let EnvConfig { envs: count, learners, ref levels, ref v1, .. } = *envs.config();
        let about = levels[0].source.game.about;
        let bot =
            bot_named(about, v1.as_ref().map(|v1| v1.schema), bot.unwrap_or(about.default_bot))?;
        let mut advice = vec![0; count * learners];
        detached(py, |keep_going| envs.advise(bot, &mut advice, keep_going))?;
        Ok(advice)
    }

    fn fingerprint(&mut self, index: isize) -> PyResult<String> {
        Ok(self.env(index)?.fingerprint())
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
        Ok(renderer.get_or_insert_with(|| RgbRenderer::new(art, envs.largest_board())).rgb(&board))
    }
}
