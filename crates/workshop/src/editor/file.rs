//! Edits a level's TOML one value at a time, keeping its layout and comments.
//!
//! A path names a value by its keys and indices, as in `structure.0.name.en`.

use baldosa_core::{Message, msg};
use toml_edit::{ArrayOfTables, DocumentMut, Item, Table, Value};
use toml_parser::Source;
use toml_parser::lexer::TokenKind;

pub(super) struct LevelFile<'a> {
    original: &'a str,
    document: DocumentMut,
    is_changed: bool,
}

impl<'a> LevelFile<'a> {
    pub(super) fn read(text: &'a str) -> Option<Self> {
        Some(Self { original: text, document: text.parse().ok()?, is_changed: false })
    }

    /// Returns the edited text. A comment whose value was removed moves to the end.
    pub(super) fn text(&self) -> String {
        if !self.is_changed {
            return self.original.to_owned();
        }
        let text = self.document.to_string();
        let mut lost = comments(self.original);
        for kept in comments(&text) {
            lost.iter().position(|&comment| comment == kept).map(|index| lost.remove(index));
        }
        match lost.is_empty() {
            true => text,
            false => format!("{}\n\n{}\n", text.trim_end(), lost.join("\n")),
        }
    }

    pub(super) fn get(&self, path: &str) -> Option<&Item> {
        path.split('.').try_fold(self.document.as_item(), |item, step| {
            match array_index(item, step) {
                Some(index) => item.get(index),
                None => item.get(step),
            }
        })
    }

    pub(super) fn string(&self, path: &str) -> Option<&str> {
        self.get(path)?.as_str()
    }

    /// The paths of the items of a list.
    pub(super) fn items(&self, list: &str) -> Vec<String> {
        let paths = (0..).map(|index| format!("{list}.{index}"));
        paths.take_while(|path| self.get(path).is_some()).collect()
    }

    /// Returns the item at `path`, creating any tables that are missing on the way.
    fn entry(&mut self, path: &str) -> Result<&mut Item, Message> {
        self.is_changed = true;
        let entry = path.split('.').try_fold(self.document.as_item_mut(), |item, step| {
            match array_index(item, step) {
                Some(index) => item.get_mut(index),
                None => item.get_mut(step),
            }
        });
        entry.ok_or_else(|| conflict_error(path))
    }

    pub(super) fn set(&mut self, path: &str, value: impl Into<Value>) -> Result<(), Message> {
        let (mut value, entry) = (value.into(), self.entry(path)?);
        if let Some(old) = entry.as_value() {
            *value.decor_mut() = old.decor().clone();
        }
        *entry = Item::Value(value);
        Ok(())
    }

    /// Adds the table `[name]`, unless the file already has it.
    pub(super) fn open_table(&mut self, name: &str) {
        self.document.entry(name).or_insert_with(|| {
            self.is_changed = true;
            Table::new().into()
        });
    }

    /// Adds a `[[list]]`, and returns its path.
    pub(super) fn push_table(&mut self, list: &str) -> Result<String, Message> {
        let path = format!("{list}.{}", self.items(list).len());
        match self.entry(list)?.or_insert(ArrayOfTables::new().into()) {
            Item::ArrayOfTables(tables) => tables.push(Table::new()),
            Item::Value(Value::Array(tables)) => tables.push(toml_edit::InlineTable::new()),
            _ => return Err(conflict_error(list)),
        }
        Ok(path)
    }

    pub(super) fn remove(&mut self, path: &str) {
        if self.get(path).is_none() {
            return;
        }
        self.is_changed = true;
        let (parent, step) = match path.rsplit_once('.') {
            Some((parent, step)) => (self.entry(parent).ok(), step),
            None => (Some(self.document.as_item_mut()), path),
        };
        match (parent, step.parse()) {
            (Some(Item::ArrayOfTables(tables)), Ok(index)) => drop(tables.remove(index)),
            (Some(Item::Value(Value::Array(values))), Ok(index)) => drop(values.remove(index)),
            (parent, _) => drop(parent.and_then(|table| table.as_table_like_mut()?.remove(step))),
        }
    }
}

fn array_index(item: &Item, step: &str) -> Option<usize> {
    step.parse().ok().filter(|_| item.is_array() || item.is_array_of_tables())
}

fn conflict_error(path: &str) -> Message {
    msg!("workshop-edit-in-the-way", key = path.split('.').next().unwrap_or(path))
}

fn comments(text: &str) -> Vec<&str> {
    let tokens = Source::new(text).lex().filter(|token| token.kind() == TokenKind::Comment);
    tokens.map(|token| &text[token.span().start()..token.span().end()]).collect()
}
