//! The calls that only version 1 of the environments makes.

use baldosa_arcade::GameEntry;
use baldosa_core::training::{Feature, Schema};
use baldosa_gym::LevelChoice;
use baldosa_gym::v1::{Observed, Subject, channel_names, schema_of, write_one_hot};
use numpy::{Element, PyArray1, PyReadwriteArrayDyn};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

use crate::batch::{Batch, detached};
use crate::levels::NamedLevel;
use crate::messages::exception;
use crate::spec::{Spec, campaign_board};

pub(crate) fn schema_named(game: &str) -> PyResult<&'static Schema> {
    let id = GameEntry::named(game).map_err(exception)?.about.id;
    schema_of(id).ok_or_else(|| PyValueError::new_err(format!("{id} has only version=0")))
}

/// The names and largest codes of some features, and the names of their one-hot channels.
type Features = (Vec<&'static str>, Vec<u8>, Vec<String>);

fn described(features: &[Feature]) -> Features {
    let (names, largest) = features.iter().map(|it| (it.name, it.codes.largest())).unzip();
    (names, largest, channel_names(features))
}

/// The fields of `baldosa._v1.format.Schema`.
#[derive(IntoPyObject)]
pub(crate) struct SchemaFields {
    rules: u32,
    settings: &'static [(&'static str, &'static str)],
    board: Features,
    window: Features,
    vector: Features,
    events: &'static [&'static str],
    partners: [&'static [&'static str]; 2],
    best_bot: &'static str,
    setting_keys: Vec<&'static str>,
    step_limit: Option<u32>,
}

#[pyfunction]
pub(crate) fn schema(game: &str) -> PyResult<SchemaFields> {
    let (schema, game) = (schema_named(game)?, GameEntry::named(game).map_err(exception)?);
    Ok(SchemaFields {
        rules: schema.rules,
        settings: schema.settings,
        board: described(schema.planes),
        window: described(&schema.planes[..schema.window_planes]),
        vector: described(schema.vector),
        events: schema.events,
        partners: schema.partners,
        best_bot: game.about.default_bot,
        setting_keys: game.about.settings.iter().map(|setting| setting.key).collect(),
        step_limit: game.about.training_ticks,
    })
}

/// The ids of the games that have a version 1.
#[pyfunction]
pub(crate) fn games_with_v1() -> Vec<&'static str> {
    let ids = baldosa_arcade::CATALOG.iter().map(|game| game.about.id);
    ids.filter(|id| schema_of(id).is_some()).collect()
}

/// The rows and columns to which a game's built-in levels are padded.
#[pyfunction]
pub(crate) fn built_in_board(game: &str) -> PyResult<(i16, i16)> {
    let size = campaign_board(GameEntry::named(game).map_err(exception)?);
    Ok((size.rows, size.cols))
}

/// Turns the codes of a `part`, which is `board`, `window` or `vector`, into channels.
#[pyfunction]
pub(crate) fn one_hot<'py>(
    py: Python<'py>,
    game: &str,
    part: &str,
    codes: &[u8],
) -> PyResult<Bound<'py, PyArray1<f32>>> {
    let schema = schema_named(game)?;
    let features = match part {
        "board" => schema.planes,
        "window" => &schema.planes[..schema.window_planes],
        _ => schema.vector,
    };
    let area = codes.len() / features.len();
    let is_valid = |(feature, codes): (&Feature, &[u8])| {
        codes.iter().all(|&code| code <= feature.codes.largest())
    };
    if area == 0
        || area * features.len() != codes.len()
        || !features.iter().zip(codes.chunks(area)).all(is_valid)
    {
        return Err(PyValueError::new_err(format!("these are not the codes of {game}'s {part}")));
    }
    let mut channels = vec![0.0; channel_names(features).len() * area];
    write_one_hot(features, codes, &mut channels);
    Ok(PyArray1::from_vec(py, channels))
}

type Array<'py, T> = Option<PyReadwriteArrayDyn<'py, T>>;

/// The attributes of `baldosa._v1.format.Report`. See [`Observed`].
#[derive(FromPyObject)]
pub(crate) struct Report<'py> {
    codes: Array<'py, u8>,
    one_hot: Array<'py, f32>,
    vectors: Array<'py, f32>,
    masks: Array<'py, bool>,
    events: Array<'py, i32>,
    contributions: Array<'py, i32>,
    seeds: Array<'py, u64>,
    choices: Array<'py, i64>,
}

fn slice<'a, T: Element>(array: &'a mut Array<'_, T>) -> PyResult<&'a mut [T]> {
    Ok(array.as_mut().map(|array| array.as_slice_mut()).transpose()?.unwrap_or_default())
}

/// Fills `out` for a range of seats, or without one with the state. `wanted` has a byte for each
/// environment, and the rows of those whose byte is 0 are left as they are.
#[pyfunction]
pub(crate) fn report(
    py: Python<'_>,
    batch: &mut Batch,
    seats: Option<(usize, usize)>,
    wanted: Option<&[u8]>,
    mut out: Report<'_>,
) -> PyResult<()> {
    let observed = Observed {
        codes: slice(&mut out.codes)?,
        one_hot: slice(&mut out.one_hot)?,
        vectors: slice(&mut out.vectors)?,
        masks: slice(&mut out.masks)?,
        events: slice(&mut out.events)?,
        contributions: slice(&mut out.contributions)?,
        seeds: slice(&mut out.seeds)?,
        choices: slice(&mut out.choices)?,
    };
    let subject = seats.map_or(Subject::State, |(first, end)| Subject::Seats(first..end));
    let wanted = wanted.map(|bytes| Vec::from_iter(bytes.iter().map(|&byte| byte != 0)));
    let envs = batch.ready()?;
    py.detach(|| envs.report(&subject, wanted.as_deref(), observed));
    Ok(())
}

/// A level that is not one of a batch's, set up as they are.
#[pyclass(frozen, module = "baldosa._native")]
pub(crate) struct OtherLevel(baldosa_arcade::MatchConfig);

#[pymethods]
impl OtherLevel {
    #[new]
    fn new(batch: &mut Batch, spec: Spec, level: NamedLevel) -> PyResult<Self> {
        Ok(Self(spec.configure(&level, Some(batch.envs().config().seats()))?))
    }

    /// Its rows and columns.
    #[getter]
    fn size(&self) -> (i16, i16) {
        let size = self.0.largest_board();
        (size.rows, size.cols)
    }
}

#[derive(FromPyObject)]
pub(crate) enum GivenLevel<'py> {
    Listed(usize),
    Other(Bound<'py, OtherLevel>),
}

/// Starts new episodes. Each start has an environment's index, a seed or `None` for the next of its
/// series, and a level or `None` for the one that the seed picks.
#[pyfunction]
pub(crate) fn restart(
    py: Python<'_>,
    batch: &mut Batch,
    starts: Vec<(usize, Option<u64>, Option<GivenLevel<'_>>)>,
) -> PyResult<()> {
    let starts = Vec::from_iter(starts.iter().map(|(index, seed, level)| {
        let level = level.as_ref().map_or(LevelChoice::BySeed, |level| match level {
            GivenLevel::Listed(index) => LevelChoice::Listed(*index),
            GivenLevel::Other(other) => LevelChoice::Other(&other.get().0),
        });
        (*index, *seed, level)
    }));
    let envs = batch.ready()?;
    detached(py, |keep_going| {
        for (index, seed, level) in starts {
            let seed = seed.unwrap_or_else(|| baldosa_gym::next_seed(envs.env(index).seed()));
            envs.restart(index, seed, level, keep_going);
        }
    })
}
