//! What a game offers to a level editor: tools and fields, and the text that each makes.
//!
//! The text is the only state. It need not be valid, and an edit leaves alone all that it is not
//! about: comments, notes, and even faults.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use crate::generator::Tuning;
use crate::scene::Sprite;
use crate::{Cell, Message, msg};

/// The most cells on a side of a board that is edited.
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
    /// The new text, or why there is none.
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
    /// The first tool erases, and the second is the one to begin with. Fields here are [`Choices`].
    pub palette: Vec<Drawer>,
    /// Fields here are the level's own, for [`Edit::Set`].
    pub settings: Vec<Drawer>,
}

impl Toolbox {
    pub fn tools(&self) -> impl Iterator<Item = &Tool> {
        self.palette.iter().flat_map(|drawer| &drawer.tools)
    }

    pub fn fields(&self) -> impl Iterator<Item = &Field> {
        self.settings.iter().flat_map(|drawer| &drawer.fields)
    }
}

#[derive(Debug)]
pub struct Drawer {
    pub title: Message,
    pub fields: Vec<Field>,
    pub tools: Vec<Tool>,
}

impl Drawer {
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
    /// What it writes in the text, where that is one character. It tells like icons apart.
    pub symbol: Option<char>,
    /// The cells around the pointer that it lays in one go, turned or mirrored at will. With none,
    /// it paints any cells.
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

    /// For a thing that is set down one at a time.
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
    pub takes: Takes,
}

#[derive(Debug)]
pub enum Takes {
    Line,
    Number(RangeInclusive<u32>),
    /// `true` or `false`.
    Flag,
    /// Values, each with its name.
    Word(Vec<(String, Message)>),
}

impl Field {
    pub fn new(key: impl Into<String>, label: Message, value: impl ToString, takes: Takes) -> Self {
        Self { key: key.into(), label, value: value.to_string(), takes }
    }

    /// The value as the field takes it, or why it does not.
    pub fn accept<'a>(&self, value: &'a str) -> Result<Accepted<'a>, Message> {
        let (word, label) = (value.trim(), self.label.clone());
        match &self.takes {
            Takes::Line => Ok(Accepted::Text(value)),
            Takes::Number(range) => {
                let number = word.parse().ok().filter(|number| range.contains(number));
                number.map(Accepted::Number).ok_or_else(|| {
                    msg!(
                        "edit-wants-number",
                        label = label,
                        min = *range.start(),
                        max = *range.end()
                    )
                })
            }
            Takes::Flag => word.parse().map(Accepted::Flag).map_err(|_| unknown(value)),
            Takes::Word(words) if words.iter().any(|(own, _)| own == word) => {
                Ok(Accepted::Text(word))
            }
            Takes::Word(_) => Err(unknown(value)),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Accepted<'a> {
    Text(&'a str),
    Number(u32),
    Flag(bool),
}

/// Why nothing is done with a tool, a field or a value that the level does not have.
pub fn unknown(name: &str) -> Message {
    msg!("edit-unknown", name = Message::excerpt(name))
}

/// Why nothing is done to a text in which no board can be found.
pub fn unreadable() -> Message {
    msg!("edit-unreadable")
}
