//! Snake's level editor, with tools for floor, walls and the eight consumables.

use baldosa_core::editor::{self, Choices, Edit, Editor, Section, Tool, Toolbox};
use baldosa_core::scene::Stack;
use baldosa_core::{Message, msg};

use crate::consumable::Consumable;
use crate::ground::Ground;
use crate::variant::Variant::Standard;
use crate::{level, scene};

pub(crate) const EDITOR: Editor =
    Editor { extension: "txt", blank: ";\n;\n;\n", grows: false, toolbox, edit };

fn tool(ground: Ground) -> Tool {
    let grass = Stack::of("grass");
    match ground {
        Ground::Floor => Tool::new("floor", msg!("snake-floor"), grass),
        Ground::Wall => Tool::new("wall", msg!("snake-wall"), grass.extended(scene::WALL.sprites)),
        Ground::Item(item) => {
            let icon = grass.extended(scene::item_tile(item).sprites);
            let description =
                msg!("snake-worth", points = item.points(Standard), growth = item.growth(Standard));
            Tool::new(item.id(), item.name(), icon).about(description)
        }
    }
}

fn toolbox(_: &str, _: &Choices) -> Toolbox {
    let items = |kinds: &'static [Consumable]| kinds.iter().map(|&item| tool(Ground::Item(item)));
    let palette = vec![
        Section::of_tools(msg!("edit-ground"), [Ground::Floor, Ground::Wall].map(tool)),
        Section::of_tools(msg!("snake-foods"), items(Consumable::FOODS)),
        Section::of_tools(msg!("snake-power-ups"), items(Consumable::POWER_UPS)),
    ];
    Toolbox { palette, settings: Vec::new() }
}

fn edit(text: &str, edit: &Edit) -> Result<String, Message> {
    match edit {
        Edit::Paint { tool: id, cells } => {
            let items = Consumable::all().map(Ground::Item);
            let mut grounds = [Ground::Floor, Ground::Wall].into_iter().chain(items);
            let ground = grounds.find(|&g| tool(g).id == *id).ok_or(editor::unknown(id))?;
            level::repaint(text, ground, cells).ok_or_else(editor::unreadable)
        }
        Edit::Set { key, .. } => Err(editor::unknown(key)),
        Edit::Tune(_) => Ok(text.to_owned()),
    }
}

#[cfg(test)]
mod tests {
    use baldosa_core::Cell;

    use super::*;

    fn paint(text: &str, tool: &str, cells: &[[i16; 2]]) -> Result<String, Message> {
        let cells = cells.iter().map(|&[row, col]| Cell::new(row, col)).collect();
        edit(text, &Edit::Paint { tool: tool.to_owned(), cells })
    }

    #[test]
    fn painting_a_cell_replaces_its_content() {
        let walled = paint(EDITOR.blank, "wall", &[[4, 5], [4, 4], [4, 5], [20, 0]]).unwrap();
        assert_eq!(walled, "4,4;4,5\n;\n;\n");
        let fed = paint(&walled, "cherry", &[[4, 4]]).unwrap();
        assert_eq!(fed, "4,5\n5,4,4\n;\n");
        assert_eq!(paint(&fed, "swan", &[[4, 4], [4, 5]]).unwrap(), ";\n;\n3,4,4;3,4,5\n");
    }

    #[test]
    fn painting_preserves_invalid_entries_and_other_lines() {
        let text = "> 04, 4 ; 25,3;oops;1,1\n\n> 9,2,2 ;; 1,3,3\n>  ;";
        assert_eq!(
            paint(text, "floor", &[[1, 1]]).unwrap(),
            "> 04, 4;25,3;oops\n\n> 9,2,2 ;; 1,3,3\n>  ;"
        );
        assert_eq!(paint(text, "wall", &[[4, 4]]).unwrap(), text);
    }

    #[test]
    fn painting_fails_unless_the_text_has_three_lines() {
        assert_eq!(paint("My level\n;\n;\n;", "wall", &[[1, 1]]), Err(editor::unreadable()));
    }
}
