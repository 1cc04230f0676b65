//! The levels that a command's flags ask for.

use std::path::Path;

use baldosa_arcade::{Cabinet, Error, Options, Prepared, Stage};
use baldosa_core::msg;

use crate::args::Setup;
use crate::console::Console;

/// The levels that `--level` names, or else all the built-in ones.
pub(super) fn stages(game: Cabinet, level: Option<&Path>) -> Result<Vec<Stage>, Error> {
    level.map_or_else(|| Ok(Stage::built_in(game)), |level| Stage::chosen(game, level))
}

/// Those levels, for bots to play.
pub(super) fn prepared(
    setup: &Setup,
    options: &Options,
    console: &mut Console,
) -> Result<Vec<Prepared>, Error> {
    let stages = stages(Cabinet::named(&setup.game)?, setup.level.as_deref())?;
    warn_of_unused_settings(&stages, options, console);
    stages.iter().map(|stage| stage.prepare(options)).collect()
}

/// A setting that shapes seeded levels does nothing when there is none.
pub(super) fn warn_of_unused_settings(stages: &[Stage], options: &Options, console: &mut Console) {
    let is_given = |key: &&&str| {
        options.settings.iter().any(|(given, _)| given.trim().eq_ignore_ascii_case(key))
    };
    if !stages.iter().any(Stage::is_seeded) {
        for &key in stages[0].game.about.level_settings.iter().filter(is_given) {
            console.warn(&msg!("cli-unused-setting", key = key));
        }
    }
}
