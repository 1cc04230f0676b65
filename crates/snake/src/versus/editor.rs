//! The editor of arenas. In one of Snake's levels it paints only floor and walls.

use baldosa_core::editor::{
    self, Choices, Edit, Editor, Field, FieldKind, FieldValue, Section, Tool, Toolbox,
};
use baldosa_core::scene::Stack;
use baldosa_core::{Grid, Message, Size, msg};

use super::about::STANDARD;
use super::arena::SIDES;
use super::arena::drawing::{Drawing, FLOOR, START, WALL, name_line};
use super::scene::START_MARK;
use crate::scene;

pub(super) const EDITOR: Editor =
    Editor { extension: "txt", blank: STANDARD, grows: false, toolbox, edit };

fn tools() -> [Tool; 3] {
    let tool = |id, name, symbol, sprites: Stack| Tool {
        symbol: Some(symbol),
        ..Tool::new(id, name, Stack::of("grass").extended(sprites))
    };
    let start = tool("start", msg!("snake-versus-start"), START, START_MARK.sprites);
    [
        tool("floor", msg!("snake-floor"), FLOOR, Stack::EMPTY),
        tool("wall", msg!("snake-wall"), WALL, scene::WALL.sprites),
        start.about(msg!("snake-versus-start-about")).single(),
    ]
}

fn fields(Size { rows, cols }: Size) -> [Field; 2] {
    let sides = || FieldKind::Number(*SIDES.start() as u32..=*SIDES.end() as u32);
    [
        Field::new("width", msg!("snake-versus-width"), cols, sides()),
        Field::new("height", msg!("snake-versus-height"), rows, sides()),
    ]
}

fn toolbox(text: &str, _: &Choices) -> Toolbox {
    let tools = tools().into_iter().take(if name_line(text).is_some() { 3 } else { 2 });
    let size = Drawing::parse(text).and_then(Result::ok).map(|drawing| drawing.symbols.size());
    let settings =
        size.map(|size| Section::of_fields(msg!("snake-versus-label-size"), fields(size)));
    let palette = vec![Section::of_tools(msg!("edit-ground"), tools)];
    Toolbox { palette, settings: Vec::from_iter(settings) }
}

fn edit(text: &str, edit: &Edit) -> Result<String, Message> {
    let Some(drawing) = Drawing::parse(text) else {
        return (crate::editor::EDITOR.edit)(text, edit);
    };
    let mut drawing = drawing.map_err(|_| editor::unreadable())?;
    let (old, size) = (drawing.symbols.clone(), drawing.symbols.size());
    match edit {
        Edit::Paint { tool: id, cells } => {
            let tool = tools().into_iter().find(|tool| tool.id == *id);
            let symbol = tool.and_then(|tool| tool.symbol).ok_or_else(|| editor::unknown(id))?;
            let inside = cells.iter().filter(|&&cell| size.contains(cell));
            inside.for_each(|&cell| drawing.symbols[cell] = symbol);
        }
        Edit::Set { key, value } => {
            let field = fields(size).into_iter().find(|field| field.key == *key);
            let field = field.ok_or_else(|| editor::unknown(key))?;
            let size = match (field.accept(value)?, key.as_str()) {
                (FieldValue::Number(cols), "width") => Size { cols: cols as i16, ..size },
                (FieldValue::Number(rows), _) => Size { rows: rows as i16, ..size },
                _ => size,
            };
            drawing.symbols = Grid::from_fn(size, |cell| old.get(cell).copied().unwrap_or(FLOOR));
        }
        Edit::Tune(_) => {}
    }
    Ok(if drawing.symbols == old { text.to_owned() } else { drawing.text() })
}
