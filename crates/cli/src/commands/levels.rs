//! The levels that a command's flags ask for.

use std::path::Path;

use baldosa_arcade::{Error, GameEntry, LevelSource, MatchConfig, Options};
use baldosa_core::msg;
use baldosa_host::files;

use crate::args::GameArgs;
use crate::console::Console;

/// The levels that `--level` names, or else all the built-in ones.
pub(super) fn sources(game: GameEntry, level: Option<&Path>) -> Result<Vec<LevelSource>, Error> {
    level.map_or_else(|| Ok(LevelSource::built_in(game)), |level| files::find_levels(game, level))
}

/// The levels that `--level` names, or else the usual ones, configured for bots to play.
pub(super) fn match_configs(
    setup: &GameArgs,
    options: &Options,
    console: &mut Console,
) -> Result<Vec<MatchConfig>, Error> {
    let game = GameEntry::named(&setup.game)?;
    let sources = match &setup.level {
        Some(level) => files::find_levels(game, level)?,
        None => LevelSource::usual(game),
    };
    warn_of_unused_settings(&sources, options, console);
    sources.iter().map(|source| source.configure(options)).collect()
}

/// Warns of settings that shape only some levels, when no such level was chosen.
pub(super) fn warn_of_unused_settings(
    sources: &[LevelSource],
    options: &Options,
    console: &mut Console,
) {
    let is_given = |key: &&&str| {
        options.settings.iter().any(|(given, _)| given.trim().eq_ignore_ascii_case(key))
    };
    if !sources.iter().any(LevelSource::takes_level_settings) {
        for &key in sources[0].game.about.level_settings.iter().filter(is_given) {
            let level = LevelSource::example_of_level_settings(sources[0].game);
            console.warn(&msg!("cli-unused-setting", key = key, level = level));
        }
    }
}
