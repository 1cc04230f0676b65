//! The vacuum in the level editor: dirt, furniture, the two who move, and the room's size.

use std::collections::BTreeSet;

use baldosa_core::editor::{
    self, Choices, Edit, Editor, Field, FieldKind, FieldValue, LONGEST_SIDE, Section, Tool, Toolbox,
};
use baldosa_core::scene::Stack;
use baldosa_core::{Cell, Diagnostics, Grid, Message, Size, msg};

use crate::room::{CAT, DIRT, Frame, Glyph, Picture, VACUUM, glyph};
use crate::scene::{self, LONGEST_SOFA};

pub(crate) const EDITOR: Editor = Editor {
    extension: "txt",
    blank: include_str!("rooms/blank.txt"),
    grows: false,
    toolbox,
    edit,
};

/// What a tool draws.
#[derive(Clone, Copy)]
enum Ink {
    Plain(&'static str),
    /// Alone; and at the left end, in the middle and at the right end of a row of them.
    Joined([&'static str; 4]),
    /// There is one at most, in any of these spellings.
    Unique(&'static [&'static str]),
}

impl Ink {
    fn alone(self) -> &'static str {
        match self {
            Self::Plain(own) | Self::Joined([own, ..]) => own,
            Self::Unique(spellings) => spellings[0],
        }
    }
}

/// A tool's id, name and ink.
type Pen = (String, Message, Ink);

/// The sections, by name.
fn inks() -> [(Message, Vec<Pen>); 3] {
    let named = |id: &str, ink| (id.to_owned(), msg!(format!("vacuum-{id}")), ink);
    let dirt = |level: usize| {
        let name = msg!("vacuum-dirt-level", level = level);
        (format!("dirt-{level}"), name, Ink::Plain(DIRT[level]))
    };
    let ground = vec![
        named("floor", Ink::Plain(DIRT[0])),
        named("wall", Ink::Plain("###")),
        named("table", Ink::Joined(["+-+", "+--", "---", "--+"])),
        named("sofa", Ink::Joined(["[##", "[##", "###", "##]"])),
        named("cabinet", Ink::Plain("[#]")),
    ];
    let movers = vec![named("vacuum", Ink::Unique(&VACUUM)), named("cat", Ink::Unique(&[CAT]))];
    [
        (msg!("edit-ground"), ground),
        (msg!("vacuum-dirt"), (1..DIRT.len()).map(dirt).collect()),
        (msg!("vacuum-movers"), movers),
    ]
}

/// A room of one cell, as it is drawn.
fn icon(ink: Ink) -> Stack {
    let text = format!("+---+\n|{}|\n+---+", ink.alone());
    let picture = Picture::read(&text, &mut Diagnostics::default()).expect("a sound frame");
    scene::sketch(&picture).sprites(Cell::default()).fold(Stack::EMPTY, Stack::and)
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
    let tool = |(id, name, ink)| match ink {
        Ink::Unique(_) => Tool::new(id, name, icon(ink)).single(),
        _ => Tool::new(id, name, icon(ink)),
    };
    let palette = inks().map(|(title, inks)| Section::of_tools(title, inks.into_iter().map(tool)));
    let frame = Frame::find(text, &mut Diagnostics::default());
    let size = frame.map(|frame| Section::of_fields(msg!("vacuum-size"), size_fields(frame.size)));
    Toolbox { palette: palette.into(), settings: Vec::from_iter(size) }
}

fn edit(text: &str, edit: &Edit) -> Result<String, Message> {
    let frame = Frame::find(text, &mut Diagnostics::default()).ok_or_else(editor::unreadable)?;
    let mut glyphs = frame.glyphs();
    match edit {
        Edit::Paint { tool, cells } => {
            let mut inks = inks().into_iter().flat_map(|(_, inks)| inks);
            let (_, _, ink) = inks.find(|(id, ..)| id == tool).ok_or(editor::unknown(tool))?;
            let inside = cells.iter().copied().filter(|&cell| frame.size.contains(cell));
            paint(&mut glyphs, ink, &Vec::from_iter(BTreeSet::from_iter(inside)));
        }
        Edit::Set { key, value } => {
            let mut sides = [frame.size.cols, frame.size.rows];
            let mut fields = size_fields(frame.size).into_iter().zip(&mut sides);
            let (field, side) =
                fields.find(|(own, _)| own.key == *key).ok_or(editor::unknown(key))?;
            if let FieldValue::Number(cells) = field.accept(value)? {
                *side = cells as i16;
            }
            let old = |cell| glyphs.get(cell).copied().unwrap_or(glyph(DIRT[0]));
            glyphs = Grid::from_fn(Size::new(sides[1], sides[0]), old);
        }
        Edit::Tune(_) => {}
    }
    Ok(frame.redraw(text, &glyphs))
}

/// `cells` are in reading order.
fn paint(glyphs: &mut Grid<Glyph>, ink: Ink, cells: &[Cell]) {
    match ink {
        Ink::Plain(own) => cells.iter().for_each(|&cell| glyphs[cell] = glyph(own)),
        Ink::Joined(parts) => {
            let rows = cells.chunk_by(|&left, &right| right - left == Cell::new(0, 1));
            for row in rows
                .flat_map(|row| row.chunks(row.len().div_ceil(row.len().div_ceil(LONGEST_SOFA))))
            {
                for (place, &cell) in row.iter().enumerate() {
                    let part = match (place == 0, place + 1 == row.len()) {
                        (true, true) => 0,
                        (true, false) => 1,
                        (false, false) => 2,
                        (false, true) => 3,
                    };
                    glyphs[cell] = glyph(parts[part]);
                }
            }
        }
        Ink::Unique(spellings) => {
            let Some(&cell) = cells.last() else { return };
            let is_it = |own: Glyph| spellings.iter().any(|&spelling| glyph(spelling) == own);
            *glyphs = glyphs.map(|&own| if is_it(own) { glyph(DIRT[0]) } else { own });
            glyphs[cell] = glyph(ink.alone());
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const NOTED: &str = "My room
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
    fn painting_keeps_notes_faults_and_other_rows_as_they_were_typed() {
        assert_eq!(painted(NOTED, "dirt-4", &[[0, 3], [9, 9]]), NOTED.replace("ooo", "000"));
        assert_eq!(painted(NOTED, "wall", &[[1, 1]]), NOTED);
    }

    #[test]
    fn the_vacuum_moves_to_where_it_is_set_down() {
        assert_eq!(painted(NOTED, "vacuum", &[[0, 1]]), NOTED.replace("(o) . ", " · (O)"));
    }

    #[test]
    fn furniture_gets_its_ends_and_no_sofa_is_too_long_to_be_one() {
        let row = |tool, cols: std::ops::Range<i16>| {
            let text = painted(EDITOR.blank, tool, &Vec::from_iter(cols.map(|col| [0, col])));
            text.lines().nth(1).unwrap().replace(" · ", "")
        };
        assert_eq!(row("table", 1..4), "|+-------+|");
        assert_eq!(row("sofa", 0..9), "|[#############][##########]|");
    }

    #[test]
    fn a_room_grows_and_shrinks_at_its_right_and_bottom() {
        let resized = set(&set(NOTED, "width", " 2").unwrap(), "height", "3").unwrap();
        assert_eq!(
            resized,
            "My room\n  +------+ the top\n  |(o) . | a note\n  |   ###|\n  | ·  · |\n  +------+\nBelow."
        );
        assert_eq!(set(&resized, "height", "1").unwrap().lines().count(), 5);
        assert!(["0", "101", "2.5", ""].iter().all(|wrong| set(NOTED, "width", wrong).is_err()));
    }
}
