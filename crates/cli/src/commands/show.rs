//! `show`: prints a level's board, or draws it as a picture.

use baldosa_arcade::{Error, GameEntry, LevelSource};
use baldosa_core::msg;
use baldosa_host::files;
use baldosa_paint::Line;

use super::levels::warn_of_unused_settings;
use super::output;
use crate::args::Show;
use crate::console::{Console, Exit};

pub(super) fn show(Show { setup, png }: &Show, console: &mut Console) -> Result<(), Exit> {
    let (game, options) = (GameEntry::named(&setup.game)?, setup.options(None, &[], None)?);
    let sources = match &setup.level {
        Some(level) => files::find_levels(game, level)?,
        None => LevelSource::built_in(game).into_iter().take(1).collect(),
    };
    warn_of_unused_settings(&sources, &options, console);
    if png.is_some() && sources.len() > 1 {
        return Err(Error::Usage(msg!("cli-one-picture", levels = sources.len())).into());
    }
    let seed = setup.first_seed(&sources[0], 1)?;
    for source in sources {
        let scene = source.configure(&options)?.start(seed).scene();
        let mut lines = vec![console.heading(&msg!(
            "cli-level",
            game = game.message("name"),
            level = source.title(),
            seed = seed
        ))];
        if let Some(path) = png {
            output::check_not_in_use(path, &output::level_files([&source]))?;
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
