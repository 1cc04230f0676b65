//! Workshop in the level editor.

mod brush;
mod drawing;
mod file;
mod palette;
mod settings;

use baldosa_core::Message;
use baldosa_core::editor::{self, Choices, Edit, Editor, Toolbox};

use crate::level::Level;
use brush::Brush;
use file::LevelFile;

pub(crate) const EDITOR: Editor =
    Editor { extension: "toml", blank: include_str!("blank.toml"), grows: true, toolbox, edit };

fn toolbox(text: &str, choices: &Choices) -> Toolbox {
    let level = Level::sketch_text(text);
    let settings = LevelFile::read(text).zip(level.as_ref());
    Toolbox {
        palette: palette::sections(level.as_ref(), choices),
        settings: settings
            .map(|(file, level)| settings::sections(&file, level))
            .unwrap_or_default(),
    }
}

fn edit(text: &str, edit: &Edit) -> Result<String, Message> {
    let (mut file, level) =
        LevelFile::read(text).zip(Level::sketch_text(text)).ok_or_else(editor::unreadable)?;
    match edit {
        Edit::Paint { tool, cells } => {
            let brush = Brush::named(tool).ok_or_else(|| editor::unknown(tool))?;
            drawing::paint(&mut file, &level, brush, cells)?;
        }
        Edit::Set { key, value } => settings::set(&mut file, &level, key, value)?,
        Edit::Tune(tuning) => settings::tune(&mut file, tuning)?,
    }
    if let Some(after) = Level::sketch_text(&file.text())
        && after.crew_sizes() != level.crew_sizes()
    {
        settings::complete_stars(&mut file, &after)?;
    }
    Ok(file.text())
}

#[cfg(test)]
mod tests;
