//! What a game offers to a level editor: painting tools, setting fields, and edits to the text.
//!
//! The text is the only state. It need not be valid, and an edit leaves alone all that it is not
//! about: comments, notes, and even errors.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

// The names of release 0.1.0. An enum is re-exported, so that its variants can be imported.
#[doc(hidden)]
pub use self::{FieldKind as Takes, FieldValue as Accepted};
#[allow(deprecated)]
pub use crate::deprecated::Drawer;
use crate::scene::Sprite;
use crate::tuning::Tuning;
use crate::{Cell, Message, msg};

/// The largest width and height of a board in the editor, in cells.
pub const LONGEST_SIDE: i16 = 100;

/// The values of the palette's fields, by key. One that is missing or unknown has its default.
pub type Choices = BTreeMap<String, String>;

#[derive(Debug)]
pub struct Editor {
    pub extension: &'static str,
    /// A board with nothing on it yet.
    pub blank: &'static str,
    /// Whether painting beyond the edge makes the board larger.
    pub grows: bool,
    pub toolbox: fn(&str, &Choices) -> Toolbox,
    /// Applies an edit to a level's text. The error says why the edit cannot be made.
    pub edit: fn(&str, &Edit) -> Result<String, Message>,
}

#[derive(Clone, Debug)]
pub enum Edit {
    Paint { tool: String, cells: Vec<Cell> },
    Set { key: String, value: String },
    Tune(Tuning),
}

#[derive(Debug, Default)]
pub struct Toolbox {
    /// The first tool erases, and the second is selected at first. Fields here are [`Choices`].
    pub palette: Vec<Section>,
    /// Fields here are the level's own, for [`Edit::Set`].
    pub settings: Vec<Section>,
}

impl Toolbox {
    pub fn tools(&self) -> impl Iterator<Item = &Tool> {
        self.palette.iter().flat_map(|section| &section.tools)
    }

    pub fn fields(&self) -> impl Iterator<Item = &Field> {
        self.settings.iter().flat_map(|section| &section.fields)
    }
}

/// A titled group of tools or fields.
#[derive(Debug)]
pub struct Section {
    pub title: Message,
    pub fields: Vec<Field>,
    pub tools: Vec<Tool>,
}

impl Section {
    pub fn of_tools(title: Message, tools: impl IntoIterator<Item = Tool>) -> Self {
        Self { title, fields: Vec::new(), tools: Vec::from_iter(tools) }
    }

    pub fn of_fields(title: Message, fields: impl IntoIterator<Item = Field>) -> Self {
        Self { title, fields: Vec::from_iter(fields), tools: Vec::new() }
    }
}

#[derive(Debug)]
pub struct Tool {
    pub id: String,
    pub name: Message,
    pub about: Option<Message>,
    pub icon: Vec<Sprite>,
    /// The character that it writes in the text, if any. It is shown to tell similar icons apart.
    pub symbol: Option<char>,
    /// The shape that one click paints, as offsets from the pointer, which the user can rotate and
    /// mirror. If empty, the tool paints freehand.
    pub stamp: Vec<Cell>,
}

impl Tool {
    pub fn new(
        id: impl Into<String>,
        name: Message,
        icon: impl IntoIterator<Item = Sprite>,
    ) -> Self {
        let icon = Vec::from_iter(icon);
        Self { id: id.into(), name, about: None, icon, symbol: None, stamp: Vec::new() }
    }

    pub fn about(self, about: Message) -> Self {
        Self { about: Some(about), ..self }
    }

    /// Makes the tool paint one cell for each click.
    pub fn single(self) -> Self {
        Self { stamp: vec![Cell::default()], ..self }
    }
}

#[derive(Debug)]
pub struct Field {
    pub key: String,
    pub label: Message,
    /// Empty if the text has none that can be shown.
    pub value: String,
    pub takes: FieldKind,
}

#[derive(Debug)]
pub enum FieldKind {
    Line,
    Number(RangeInclusive<u32>),
    /// `true` or `false`.
    Flag,
    /// Values, each with its name.
    Word(Vec<(String, Message)>),
}

impl Field {
    pub fn new(
        key: impl Into<String>,
        label: Message,
        value: impl ToString,
        takes: FieldKind,
    ) -> Self {
        Self { key: key.into(), label, value: value.to_string(), takes }
    }

    /// Parses a value typed into this field.
    pub fn accept<'a>(&self, value: &'a str) -> Result<FieldValue<'a>, Message> {
        let (word, label) = (value.trim(), self.label.clone());
        match &self.takes {
            FieldKind::Line => Ok(FieldValue::Text(value)),
            FieldKind::Number(range) => {
                let number = word.parse().ok().filter(|number| range.contains(number));
                number.map(FieldValue::Number).ok_or_else(|| {
                    msg!(
                        "edit-wants-number",
                        label = label,
                        min = *range.start(),
                        max = *range.end()
                    )
                })
            }
            FieldKind::Flag => word.parse().map(FieldValue::Flag).map_err(|_| unknown(value)),
            FieldKind::Word(words) if words.iter().any(|(known, _)| known == word) => {
                Ok(FieldValue::Text(word))
            }
            FieldKind::Word(_) => Err(unknown(value)),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FieldValue<'a> {
    Text(&'a str),
    Number(u32),
    Flag(bool),
}

/// The error for an edit that names an unknown tool, field or value.
pub fn unknown(name: &str) -> Message {
    msg!("edit-unknown", name = Message::excerpt(name))
}

/// The error for an edit to a text that has no readable board.
pub fn unreadable() -> Message {
    msg!("edit-unreadable")
}
