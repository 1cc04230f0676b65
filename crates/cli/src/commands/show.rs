//! `show`: prints a level's board, or draws it as a picture.

use baldosa_arcade::{Cabinet, Error, Stage, fresh_seed};
use baldosa_core::msg;
use baldosa_paint::Line;

use super::levels::warn_of_unused_settings;
use super::output;
use crate::args::Show;
use crate::console::{Console, Stop};

pub(super) fn show(Show { setup, png }: &Show, console: &mut Console) -> Result<(), Stop> {
    let (game, options) = (Cabinet::named(&setup.game)?, setup.options(None, &[], None)?);
    let stages = match &setup.level {
        Some(level) => Stage::chosen(game, level)?,
        None => Stage::built_in(game).into_iter().take(1).collect(),
    };
    warn_of_unused_settings(&stages, &options, console);
    if png.is_some() && stages.len() > 1 {
        return Err(Error::Usage(msg!("cli-one-picture", levels = stages.len())).into());
    }
    let seed = setup.seed.unwrap_or_else(fresh_seed);
    for stage in stages {
        let scene = stage.prepare(&options)?.begin(seed).scene();
        let mut lines = vec![console.heading(&msg!(
            "cli-level",
            game = game.says("name"),
            level = stage.title(),
            seed = seed
        ))];
        if let Some(path) = png {
            output::keep_apart(path, &output::level_files([&stage]))?;
            output::replace(path, baldosa_paint::png(game.about.art, &scene.board))?;
        } else {
            lines.extend(console.painter().scene(&scene));
            lines.extend(
                scene.prompts.iter().map(|prompt| Line::from(console.translate(&prompt.text))),
            );
        }
        console.print(lines)?;
    }
    Ok(())
}
