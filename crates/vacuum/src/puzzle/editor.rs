//! The puzzle's level editor, which is the simulation's without the cat.

use baldosa_core::editor::{self, Choices, Edit, Editor, Toolbox};
use baldosa_core::{Message, msg};

use crate::editor::{self as simulation, CAT_TOOL};

pub(super) const EDITOR: Editor =
    Editor { blank: include_str!("rooms/blank.txt"), toolbox, edit, ..simulation::EDITOR };

fn toolbox(text: &str, choices: &Choices) -> Toolbox {
    let mut toolbox = simulation::toolbox(text, choices);
    for section in &mut toolbox.palette {
        if let Some(cat) = section.tools.iter().position(|tool| tool.id == CAT_TOOL) {
            section.tools.remove(cat);
            section.title = msg!("vacuum-puzzle-start");
        }
    }
    toolbox
}

fn edit(text: &str, edit: &Edit) -> Result<String, Message> {
    match edit {
        Edit::Paint { tool, .. } if tool == CAT_TOOL => Err(editor::unknown(tool)),
        _ => simulation::edit(text, edit),
    }
}
