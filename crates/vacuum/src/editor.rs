//! The vacuum's level editor, with tools for dirt, furniture, the vacuum, the cat and the size.

use std::collections::BTreeSet;

use baldosa_core::editor::{
    self, Choices, Edit, Editor, Field, FieldKind, FieldValue, LONGEST_SIDE, Section, Tool, Toolbox,
};
use baldosa_core::scene::Stack;
use baldosa_core::{Cell, Diagnostics, Grid, Message, Size, msg};

use crate::room::{
    CAT, CLEAN, Content, Drawing, Frame, Glyph, Layout, MAX_DIRT, Notation, VACUUM, glyph,
    without_screen_codes,
};
use crate::scene::{self, LONGEST_SOFA};

pub(crate) const EDITOR: Editor = Editor {
    extension: "txt",
    blank: include_str!("rooms/blank.txt"),
    grows: false,
    toolbox,
    edit,
};

pub(crate) const CAT_TOOL: &str = "cat";
const SOFA: [&str; 4] = ["[##", "[##", "###", "##]"];

/// What a tool draws.
#[derive(Clone, Copy)]
enum Brush {
    Plain(&'static str),
    /// The glyphs for a single cell, and for the left end, middle and right end of a row.
    Joined([&'static str; 4]),
    /// A level of dirt, which is written as the room's notation has it.
    Dirt(u8),
    /// Something that a room has at most one of, and its glyph.
    Unique(Content, &'static str),
}

impl Brush {
    /// The glyph that it draws on a single cell, if the notation has one for it.
    fn alone(self, notation: &Notation) -> Option<Glyph> {
        match self {
            Self::Plain(text) | Self::Joined([text, ..]) | Self::Unique(_, text) => {
                Some(glyph(text))
            }
            Self::Dirt(level) => notation.dirt_glyph(level),
        }
    }
}

/// A tool's id, name and brush.
type ToolSpec = (String, Message, Brush);

/// Returns the palette's sections, each with its title and tools.
fn sections() -> [(Message, Vec<ToolSpec>); 3] {
    let named = |id: &str, brush| (id.to_owned(), msg!(format!("vacuum-{id}")), brush);
    let dirt = |level: u8| {
        let name = msg!("vacuum-dirt-level", level = level);
        (format!("dirt-{level}"), name, Brush::Dirt(level))
    };
    let ground = vec![
        named("floor", Brush::Plain(CLEAN[0])),
        named("wall", Brush::Plain("###")),
        named("table", Brush::Joined(["+-+", "+--", "---", "--+"])),
        named("sofa", Brush::Joined(SOFA)),
        named("cabinet", Brush::Plain("[#]")),
    ];
    let actors = vec![
        named("vacuum", Brush::Unique(Content::Vacuum, VACUUM[0])),
        named(CAT_TOOL, Brush::Unique(Content::Cat, CAT)),
    ];
    [
        (msg!("edit-ground"), ground),
        (msg!("vacuum-dirt"), (1..=MAX_DIRT).map(dirt).collect()),
        (msg!("vacuum-movers"), actors),
    ]
}

/// Makes a tool's icon by drawing a room of one cell.
fn icon(brush: Brush) -> Stack {
    let cell = String::from_iter(brush.alone(&Notation::PLAIN).into_iter().flatten());
    let text = format!("+---+\n|{cell}|\n+---+");
    let layout = Layout::read(&text, &mut Diagnostics::default()).expect("a valid frame");
    scene::sketch(&layout).sprites(Cell::default()).fold(Stack::EMPTY, Stack::and)
}

fn size_fields(size: Size) -> [Field; 2] {
    let side = |key, label, cells| {
        Field::new(key, label, cells, FieldKind::Number(1..=LONGEST_SIDE as u32))
    };
    [
        side("width", msg!("vacuum-width"), size.cols),
        side("height", msg!("vacuum-height"), size.rows),
    ]
}

pub(crate) fn toolbox(text: &str, _: &Choices) -> Toolbox {
    let tool = |(id, name, brush)| match brush {
        Brush::Unique(..) => Tool::new(id, name, icon(brush)).single(),
        _ => Tool::new(id, name, icon(brush)),
    };
    let palette =
        sections().map(|(title, tools)| Section::of_tools(title, tools.into_iter().map(tool)));
    let size = Drawing::find(&without_screen_codes(text), &mut Diagnostics::default())
        .map(|drawing| Section::of_fields(msg!("vacuum-size"), size_fields(drawing.size())));
    Toolbox { palette: palette.into(), settings: Vec::from_iter(size) }
}

pub(crate) fn edit(text: &str, edit: &Edit) -> Result<String, Message> {
    let (text, found) = (without_screen_codes(text), &mut Diagnostics::default());
    let drawing = Drawing::find(&text, found).ok_or_else(editor::unreadable)?;
    let layout = drawing.layout(found);
    match drawing {
        Drawing::Framed(frame, notation) => {
            let edited = edit_frame(&text, &frame, &notation, edit)?;
            // In a room with errors, a change of scale may be just what the author is after.
            Ok(if found.has_errors() { edited } else { keep_scale(edited, &notation) })
        }
        Drawing::Textbook(_) if found.has_errors() => Err(editor::unreadable()),
        Drawing::Textbook(world) => {
            let edited = Layout::read(&self::edit(&layout.to_string(), edit)?, found);
            let edited = edited.and_then(|layout| world.redraw(&text, &layout));
            edited.ok_or_else(|| msg!("vacuum-not-in-textbook"))
        }
    }
}

/// Adds a legend if an edit has erased the last cell that showed which scale the room is on.
fn keep_scale(text: String, before: &Notation) -> String {
    match Drawing::find(&text, &mut Diagnostics::default()) {
        Some(Drawing::Framed(frame, after)) if after.scale != before.scale => {
            frame.with_lines_below(&text, &before.scale.legend())
        }
        _ => text,
    }
}

fn edit_frame(
    text: &str,
    frame: &Frame<'_>,
    notation: &Notation,
    edit: &Edit,
) -> Result<String, Message> {
    let mut glyphs = frame.glyphs();
    match edit {
        Edit::Paint { tool, cells } => {
            let mut tools = sections().into_iter().flat_map(|(_, tools)| tools);
            let (_, _, brush) = tools.find(|(id, ..)| id == tool).ok_or(editor::unknown(tool))?;
            let inside = cells.iter().copied().filter(|&cell| frame.size.contains(cell));
            let cells = BTreeSet::from_iter(inside);
            cut_sofas(&mut glyphs, |cell| cells.contains(&cell));
            let (cells, single) = (Vec::from_iter(cells), brush.alone(notation));
            let single = single.ok_or_else(|| msg!("vacuum-not-in-legend"))?;
            match brush {
                Brush::Plain(_) | Brush::Dirt(_) => {
                    cells.iter().for_each(|&cell| glyphs[cell] = single)
                }
                Brush::Joined(parts) => paint_joined(&mut glyphs, parts, &cells),
                Brush::Unique(content, _) => {
                    let is_same = |old| notation.content(old) == Some(content);
                    move_to(&mut glyphs, cells.last().copied(), single, is_same);
                }
            }
        }
        Edit::Set { key, value } => {
            let mut sides = [frame.size.cols, frame.size.rows];
            let mut fields = size_fields(frame.size).into_iter().zip(&mut sides);
            let (field, side) =
                fields.find(|(field, _)| field.key == *key).ok_or(editor::unknown(key))?;
            if let FieldValue::Number(cells) = field.accept(value)? {
                *side = cells as i16;
            }
            let size = Size::new(sides[1], sides[0]);
            cut_sofas(&mut glyphs, |cell| !size.contains(cell));
            let old = |cell| glyphs.get(cell).copied().unwrap_or(glyph(CLEAN[0]));
            glyphs = Grid::from_fn(size, old);
        }
        Edit::Tune(_) => {}
    }
    Ok(frame.redraw(text, &glyphs))
}

/// Gives new ends to the parts of each sofa that remain after a cut. Without its ends, the middle
/// of a sofa is the same as a wall.
fn cut_sofas(glyphs: &mut Grid<Glyph>, is_cut: impl Fn(Cell) -> bool) {
    let sofas = Vec::from_iter(glyphs.size().cells().filter_map(|cell| sofa_from(cell, glyphs)));
    for mut sofa in sofas.into_iter().filter(|sofa| sofa.iter().any(|&cell| is_cut(cell))) {
        sofa.retain(|&cell| !is_cut(cell));
        paint_joined(glyphs, SOFA, &sofa);
    }
}

/// Returns the cells of the sofa that has its left end at `first`, if it also has a right end.
fn sofa_from(first: Cell, glyphs: &Grid<Glyph>) -> Option<Vec<Cell>> {
    let [_, left, middle, right] = SOFA;
    let cell = |offset| first + Cell::new(0, offset);
    let has = |offset, part| glyphs.get(cell(offset)) == Some(&glyph(part));
    if !has(0, left) {
        return None;
    }
    let last = (1..=LONGEST_SOFA as i16).find(|&offset| !has(offset, middle))?;
    has(last, right).then(|| (0..=last).map(cell).collect())
}

/// Paints the `parts` of [`Brush::Joined`] on `cells`, which must be in reading order.
fn paint_joined(glyphs: &mut Grid<Glyph>, parts: [&str; 4], cells: &[Cell]) {
    let rows = cells.chunk_by(|&left, &right| right - left == Cell::new(0, 1));
    for row in rows.flat_map(|row| row.chunks(row.len().div_ceil(row.len().div_ceil(LONGEST_SOFA))))
    {
        for (index, &cell) in row.iter().enumerate() {
            let part = match (index == 0, index + 1 == row.len()) {
                (true, true) => 0,
                (true, false) => 1,
                (false, false) => 2,
                (false, true) => 3,
            };
            glyphs[cell] = glyph(parts[part]);
        }
    }
}

/// Paints `new` on a cell, and erases the glyphs that stood for the same thing.
fn move_to(
    glyphs: &mut Grid<Glyph>,
    cell: Option<Cell>,
    new: Glyph,
    is_same: impl Fn(Glyph) -> bool,
) {
    if let Some(cell) = cell {
        *glyphs = glyphs.map(|&old| if is_same(old) { glyph(CLEAN[0]) } else { old });
        glyphs[cell] = new;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const ROOM: &str = "My room
  +------------+ the top
  |(o) . ???ooo| a note
  |   \u{200b}### • ***|
  +------------+
Below.";

    fn painted(text: &str, tool: &str, cells: &[[i16; 2]]) -> String {
        let cells = cells.iter().map(|&[row, col]| Cell::new(row, col)).collect();
        edit(text, &Edit::Paint { tool: tool.to_owned(), cells }).unwrap()
    }

    fn set(text: &str, key: &str, value: &str) -> Result<String, Message> {
        edit(text, &Edit::Set { key: key.to_owned(), value: value.to_owned() })
    }

    #[test]
    fn painting_preserves_notes_invalid_cells_and_other_rows() {
        assert_eq!(painted(ROOM, "dirt-4", &[[0, 3], [9, 9]]), ROOM.replace("ooo", "000"));
        assert_eq!(painted(ROOM, "wall", &[[1, 1]]), ROOM);
    }

    #[test]
    fn painting_the_vacuum_removes_the_old_one() {
        assert_eq!(painted(ROOM, "vacuum", &[[0, 1]]), ROOM.replace("(o) . ", " · (O)"));
    }

    #[test]
    fn furniture_gets_end_pieces_and_long_sofas_are_split() {
        let row = |tool, cols: std::ops::Range<i16>| {
            let text = painted(EDITOR.blank, tool, &Vec::from_iter(cols.map(|col| [0, col])));
            text.lines().nth(1).unwrap().replace(" · ", "")
        };
        assert_eq!(row("table", 1..4), "|+-------+|");
        assert_eq!(row("sofa", 0..9), "|[#############][##########]|");
    }

    #[test]
    fn what_remains_of_a_cut_sofa_is_sofas() {
        let room = "+------------------+\n|###[#############]|\n+------------------+";
        let row = |text: String| text.lines().nth(1).unwrap().to_owned();
        assert_eq!(row(painted(room, "floor", &[[0, 3]])), "|###[####] · [####]|");
        assert_eq!(row(painted(room, "wall", &[[0, 3]])), "|###[####]###[####]|");
        assert_eq!(row(painted(room, "cat", &[[0, 1]])), "|###\"^\"[##########]|");
        assert_eq!(row(painted(room, "sofa", &[[0, 4], [0, 5]])), "|###[#######][####]|");
        assert_eq!(row(set(room, "width", "4").unwrap()), "|###[#######]|");
    }

    #[test]
    fn a_room_is_painted_in_its_own_notation() {
        let room = "+=========+\n|^w^(O)...|\n+=========+";
        assert_eq!(painted(room, "dirt-4", &[[0, 2]]), room.replace("...", "***"));
        assert_eq!(painted(room, "cat", &[[0, 2]]), room.replace("^w^(O)...", " · (O)\"^\""));
    }

    #[test]
    fn erasing_the_only_sign_of_the_newer_scale_keeps_the_scale() {
        let erased = painted("+---------+\n|...(O)***|\n+---------+\n", "floor", &[[0, 0]]);
        let layout = Layout::read(&erased, &mut Diagnostics::default()).unwrap();
        assert_eq!(layout.to_string(), "+---------+\n| · (O)000|\n+---------+\n");
    }

    #[test]
    fn a_textbook_world_stays_one() {
        let world = "Mine\n3\n1\n@_*\n";
        assert_eq!(painted(world, "wall", &[[0, 1]]), "Mine\n3\n1\n@#*\n");
        assert_eq!(set(world, "height", "2").unwrap(), "Mine\n3\n2\n@_*\n___\n");
        let cat = Edit::Paint { tool: "cat".to_owned(), cells: vec![Cell::new(0, 1)] };
        assert_eq!(edit(world, &cat), Err(msg!("vacuum-not-in-textbook")));
    }

    #[test]
    fn a_room_grows_and_shrinks_at_its_right_and_bottom() {
        let resized = set(&set(ROOM, "width", " 2").unwrap(), "height", "3").unwrap();
        assert_eq!(
            resized,
            "My room\n  +------+ the top\n  |(o) . | a note\n  |   ###|\n  | ·  · |\n  +------+\nBelow."
        );
        assert_eq!(set(&resized, "height", "1").unwrap().lines().count(), 5);
        assert!(["0", "101", "2.5", ""].iter().all(|wrong| set(ROOM, "width", wrong).is_err()));
    }
}
