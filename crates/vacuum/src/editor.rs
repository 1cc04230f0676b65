//! The vacuum's level editor, with tools for dirt, furniture, the vacuum, the cat and the size.

use std::collections::BTreeSet;

use baldosa_core::editor::{
    self, Choices, Edit, Editor, Field, FieldKind, FieldValue, LONGEST_SIDE, Section, Tool, Toolbox,
};
use baldosa_core::scene::Stack;
use baldosa_core::{Cell, Diagnostics, Grid, Message, Size, msg};

use crate::room::{CAT, DIRT, Frame, Glyph, Layout, VACUUM, glyph};
use crate::scene::{self, LONGEST_SOFA};

pub(crate) const EDITOR: Editor = Editor {
    extension: "txt",
    blank: include_str!("rooms/blank.txt"),
    grows: false,
    toolbox,
    edit,
};

const SOFA: [&str; 4] = ["[##", "[##", "###", "##]"];

/// What a tool draws.
#[derive(Clone, Copy)]
enum Brush {
    Plain(&'static str),
    /// The glyphs for a single cell, and for the left end, middle and right end of a row.
    Joined([&'static str; 4]),
    /// Something that a room has at most one of, written as any of these glyphs.
    Unique(&'static [&'static str]),
}

impl Brush {
    fn alone(self) -> &'static str {
        match self {
            Self::Plain(text) | Self::Joined([text, ..]) => text,
            Self::Unique(spellings) => spellings[0],
        }
    }
}

/// A tool's id, name and brush.
type ToolSpec = (String, Message, Brush);

/// Returns the palette's sections, each with its title and tools.
fn sections() -> [(Message, Vec<ToolSpec>); 3] {
    let named = |id: &str, brush| (id.to_owned(), msg!(format!("vacuum-{id}")), brush);
    let dirt = |level: usize| {
        let name = msg!("vacuum-dirt-level", level = level);
        (format!("dirt-{level}"), name, Brush::Plain(DIRT[level]))
    };
    let ground = vec![
        named("floor", Brush::Plain(DIRT[0])),
        named("wall", Brush::Plain("###")),
        named("table", Brush::Joined(["+-+", "+--", "---", "--+"])),
        named("sofa", Brush::Joined(SOFA)),
        named("cabinet", Brush::Plain("[#]")),
    ];
    let actors = vec![named("vacuum", Brush::Unique(&VACUUM)), named("cat", Brush::Unique(&[CAT]))];
    [
        (msg!("edit-ground"), ground),
        (msg!("vacuum-dirt"), (1..DIRT.len()).map(dirt).collect()),
        (msg!("vacuum-movers"), actors),
    ]
}

/// Makes a tool's icon by drawing a room of one cell.
fn icon(brush: Brush) -> Stack {
    let text = format!("+---+\n|{}|\n+---+", brush.alone());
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

fn toolbox(text: &str, _: &Choices) -> Toolbox {
    let tool = |(id, name, brush)| match brush {
        Brush::Unique(_) => Tool::new(id, name, icon(brush)).single(),
        _ => Tool::new(id, name, icon(brush)),
    };
    let palette =
        sections().map(|(title, tools)| Section::of_tools(title, tools.into_iter().map(tool)));
    let frame = Frame::find(text, &mut Diagnostics::default());
    let size = frame.map(|frame| Section::of_fields(msg!("vacuum-size"), size_fields(frame.size)));
    Toolbox { palette: palette.into(), settings: Vec::from_iter(size) }
}

fn edit(text: &str, edit: &Edit) -> Result<String, Message> {
    let frame = Frame::find(text, &mut Diagnostics::default()).ok_or_else(editor::unreadable)?;
    let mut glyphs = frame.glyphs();
    match edit {
        Edit::Paint { tool, cells } => {
            let mut tools = sections().into_iter().flat_map(|(_, tools)| tools);
            let (_, _, brush) = tools.find(|(id, ..)| id == tool).ok_or(editor::unknown(tool))?;
            let inside = cells.iter().copied().filter(|&cell| frame.size.contains(cell));
            let cells = BTreeSet::from_iter(inside);
            cut_sofas(&mut glyphs, |cell| cells.contains(&cell));
            paint(&mut glyphs, brush, &Vec::from_iter(cells));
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
            let old = |cell| glyphs.get(cell).copied().unwrap_or(glyph(DIRT[0]));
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
        paint(glyphs, Brush::Joined(SOFA), &sofa);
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

/// Applies a brush to `cells`, which must be in reading order.
fn paint(glyphs: &mut Grid<Glyph>, brush: Brush, cells: &[Cell]) {
    match brush {
        Brush::Plain(text) => cells.iter().for_each(|&cell| glyphs[cell] = glyph(text)),
        Brush::Joined(parts) => {
            let rows = cells.chunk_by(|&left, &right| right - left == Cell::new(0, 1));
            for row in rows
                .flat_map(|row| row.chunks(row.len().div_ceil(row.len().div_ceil(LONGEST_SOFA))))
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
        Brush::Unique(spellings) => {
            let Some(&cell) = cells.last() else { return };
            let is_same = |old: Glyph| spellings.iter().any(|&spelling| glyph(spelling) == old);
            *glyphs = glyphs.map(|&old| if is_same(old) { glyph(DIRT[0]) } else { old });
            glyphs[cell] = glyph(brush.alone());
        }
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
