//! An environment's arguments, as Python passes them.

use std::collections::BTreeMap;

use baldosa_arcade::{Error, GameEntry, LevelSource, MatchConfig, Options, Playback};
use baldosa_core::training::Schema;
use baldosa_core::{About, Message, Size, msg};
use baldosa_gym::v1::V1Config;
use baldosa_gym::{EnvConfig, Envs};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

use crate::levels::{NamedLevel, on_all_cores, source};
use crate::messages::exception;
use crate::v1::schema_named;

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
    v1: Option<V1Spec>,
}

/// The attributes of `baldosa._spec.V1Spec`.
#[derive(FromPyObject)]
struct V1Spec {
    board: Option<(i16, i16)>,
    gamma: f64,
    mates: Vec<Option<String>>,
    /// If this is set, the level's text is a whole replay, whose level and settings are meant.
    is_replay: bool,
}

/// The name of a built-in bot or, with a schema, of a scripted partner.
pub(crate) fn bot_named(
    about: &About,
    schema: Option<&Schema>,
    name: &str,
) -> PyResult<&'static str> {
    let partners = schema.into_iter().flat_map(|schema| schema.partners).flatten();
    let known = about.bots.iter().chain(partners).copied();
    known.clone().find(|bot| bot.eq_ignore_ascii_case(name)).ok_or_else(|| {
        let (name, known) = (Message::excerpt(name), Message::list(known));
        exception(Error::Usage(msg!("unknown-bot", name = name, known = known)))
    })
}

/// A size that holds each of a game's usual and generated levels. Where seats compete, most games are
/// played on the first level, so it holds only that.
pub(crate) fn campaign_board(game: GameEntry) -> Size {
    let size = |source: LevelSource| {
        source.configure(&Options::default()).ok().map(|it| it.largest_board())
    };
    let generated = game.about.generator.largest.into_iter().filter(|_| !game.is_per_seat);
    let usual = LevelSource::usual(game).into_iter().filter_map(size);
    usual.chain(generated).fold(Size::default(), Size::max)
}

impl Spec {
    pub(crate) fn open(&self, py: Python<'_>) -> PyResult<Box<dyn Envs>> {
        let mut envs = baldosa_gym::open(self.config(self.match_configs(py)?)?);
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

    pub(crate) fn configure(
        &self,
        level: &NamedLevel,
        players: Option<usize>,
    ) -> PyResult<MatchConfig> {
        if let ((name, Some(text)), Some(V1Spec { is_replay: true, .. })) = (level, &self.v1) {
            return Ok(Playback::read(name, text).map_err(exception)?.config());
        }
        let options = Options {
            players,
            bots: Vec::from_iter(self.mate.clone()),
            settings: self.settings.clone(),
            rules: Some(self.rules),
            ..Options::default()
        };
        let read = |game| source(game, level)?.configure(&options);
        GameEntry::named(&self.game).and_then(read).map_err(exception)
    }

    /// Reads the levels. The first decides the number of seats.
    fn match_configs(&self, py: Python<'_>) -> PyResult<Vec<MatchConfig>> {
        let first = self.configure(&self.levels[0], self.players)?;
        let (others, players) = (&self.levels[1..], Some(first.seats.len()));
        let others =
            on_all_cores(py, others.len(), |index| self.configure(&others[index], players))?;
        [Ok(first)].into_iter().chain(others).collect()
    }

    fn v1_config(&self, v1: &V1Spec, config: &EnvConfig) -> PyResult<V1Config> {
        let (schema, game) = (schema_named(&self.game)?, config.levels[0].source.game);
        let needed = config.largest_board();
        let board = match v1.board {
            Some((rows, cols)) => Size::new(rows, cols),
            None if !v1.is_replay && config.levels.iter().all(|level| level.source.is_file()) => {
                needed
            }
            // One policy can then play every level of the campaign.
            None => needed.max(campaign_board(game)),
        };
        if board.max(needed) != board {
            let Size { rows, cols } = needed;
            return Err(PyValueError::new_err(format!(
                "these levels need a board_size of at least ({rows}, {cols})"
            )));
        }
        let mate = |name: &Option<String>| {
            name.as_deref().map(|name| bot_named(game.about, Some(schema), name)).transpose()
        };
        let mut mates: Vec<_> = v1.mates.iter().map(mate).collect::<PyResult<_>>()?;
        if mates.is_empty() {
            mates.push(Some(game.usual_bot(Some(1))));
        }
        Ok(V1Config { schema, board, gamma: v1.gamma, mates })
    }

    fn config(&self, levels: Vec<MatchConfig>) -> PyResult<EnvConfig> {
        let config = EnvConfig {
            learners: if self.all_learn { levels[0].seats.len() } else { 1 },
            levels,
            radius: self.window.map(|side| (side / 2).into()),
            envs: self.envs,
            threads: self.threads,
            max_steps: self.max_steps.unwrap_or(u64::MAX),
            shaping: Vec::new(),
            is_recorded: self.record,
            v1: None,
        };
        let v1 = self.v1.as_ref().map(|v1| self.v1_config(v1, &config)).transpose()?;
        Ok(EnvConfig { v1, ..config })
    }

    /// Finds an argument that would have no effect, or would need too much memory.
    fn problem(&self, envs: &dyn Envs) -> Option<String> {
        const MAX_CELLS: usize = 1 << 28;
        /// Each level keeps a picture of its board, with a margin for the window.
        const MAX_LEVEL_CELLS: usize = 1 << 30;
        let config = envs.config();
        let (about, seats) = (config.levels[0].source.game.about, config.levels[0].seats.len());
        let is_shaped = config.levels.iter().any(|level| level.source.takes_level_settings());
        let mut keys = self.settings.iter().map(|(key, _)| key.to_lowercase());
        let unused = keys.find(|key| !is_shaped && about.level_settings.contains(&&**key));
        let (board, margin) = (envs.largest_board(), usize::from(self.window.unwrap_or(0)));
        let cells = config.envs.saturating_mul(board.area());
        let padded = (board.rows as usize + margin) * (board.cols as usize + margin);
        let names_mate =
            self.mate.is_some() || self.v1.as_ref().is_some_and(|v1| !v1.mates.is_empty());
        match unused {
            Some(key) => {
                let example = LevelSource::example_of_level_settings(config.levels[0].source.game);
                Some(format!("{key} shapes only some levels, such as “{example}”"))
            }
            None if names_mate && seats == 1 => Some("there is no mate in a game for one".into()),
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
