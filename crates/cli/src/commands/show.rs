//! `show`: prints a level's board.

use baldosa_arcade::{Cabinet, Stage, fresh_seed};
use baldosa_core::msg;
use baldosa_paint::Line;

use crate::args::Setup;
use crate::console::{Console, Stop};

pub(super) fn show(setup: &Setup, console: &mut Console) -> Result<(), Stop> {
    let (game, options) = (Cabinet::named(&setup.game)?, setup.options(None, &[])?);
    let stages = match &setup.level {
        Some(level) => Stage::chosen(game, level)?,
        None => Stage::built_in(game).into_iter().take(1).collect(),
    };
    super::warn_of_unused_settings(&stages, &options, console);
    let seed = setup.seed.unwrap_or_else(fresh_seed);
    for stage in stages {
        let scene = stage.prepare(&options)?.begin(seed).scene();
        let mut lines = vec![console.heading(&msg!(
            "cli-level",
            game = game.says("name"),
            level = stage.title(),
            seed = seed
        ))];
        lines.extend(console.painter().scene(&scene));
        lines.extend(scene.prompts.iter().map(|prompt| Line::from(console.say(&prompt.text))));
        console.print(lines)?;
    }
    Ok(())
}
