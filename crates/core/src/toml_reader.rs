//! Takes typed values out of a TOML document, and reports each error at its position.

use std::cell::RefCell;
use std::ops::{Range, RangeInclusive};

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use crate::{Diagnostic, Diagnostics, Message, Span, msg, text};

const MAX_LINE: usize = 200;

pub struct TomlDocument<'a> {
    text: &'a str,
    root: Spanned<DeTable<'a>>,
    found: RefCell<&'a mut Diagnostics>,
    is_top_key: fn(&str) -> bool,
}

/// Gives a value access to its document's text and diagnostics.
trait Reporter {
    fn text(&self) -> &str;
    fn report(&self, diagnostic: Diagnostic);
    fn is_top_key(&self, key: &str) -> bool;
}

impl Reporter for TomlDocument<'_> {
    fn text(&self) -> &str {
        self.text
    }

    fn report(&self, diagnostic: Diagnostic) {
        self.found.borrow_mut().push(diagnostic);
    }

    fn is_top_key(&self, key: &str) -> bool {
        (self.is_top_key)(key)
    }
}

impl<'a> TomlDocument<'a> {
    /// `is_top_key` tells the keys that people add at the end of a file, where by TOML's rules they
    /// land in the last table.
    pub fn parse(
        text: &'a str,
        is_top_key: fn(&str) -> bool,
        found: &'a mut Diagnostics,
    ) -> Option<Self> {
        match DeTable::parse(text) {
            Ok(root) => Some(Self { text, root, found: RefCell::new(found), is_top_key }),
            Err(error) => {
                let span = Span::of(text, error.span().unwrap_or_default());
                let line = text.lines().nth(span.line - 1).unwrap_or_default();
                let message = text::paste_error(line)
                    .unwrap_or_else(|| msg!("toml-syntax", detail = error.message()));
                found.push(Diagnostic::error("syntax", message).at(span));
                None
            }
        }
    }

    pub fn root(&self) -> TomlTable<'_> {
        TomlTable { reporter: self, entries: self.root.get_ref(), bytes: 0..0, known: Vec::new() }
    }
}

pub struct TomlTable<'a> {
    reporter: &'a dyn Reporter,
    entries: &'a DeTable<'a>,
    bytes: Range<usize>,
    /// The keys that were asked for.
    known: Vec<&'static str>,
}

impl<'a> TomlTable<'a> {
    pub fn optional(&mut self, key: &'static str) -> Option<TomlValue<'a>> {
        self.known.push(key);
        self.entries.get(key).map(|value| TomlValue { reporter: self.reporter, value })
    }

    pub fn required(&mut self, key: &'static str) -> Option<TomlValue<'a>> {
        self.optional(key).or_else(|| {
            let span = Span::of(self.reporter.text(), self.bytes.clone());
            self.reporter
                .report(Diagnostic::error("missing-key", msg!("missing-key", key = key)).at(span));
            None
        })
    }

    pub fn entries(&self) -> impl Iterator<Item = (TomlKey<'a>, TomlValue<'a>)> + use<'a> {
        let reporter = self.reporter;
        self.entries.iter().map(move |(key, value)| {
            (
                TomlKey { reporter, text: key.get_ref(), bytes: key.span() },
                TomlValue { reporter, value },
            )
        })
    }

    /// Reports every key that was not asked for.
    pub fn finish(self) {
        for (key, _) in self.entries().filter(|(key, _)| !self.known.contains(&key.text)) {
            let known = Message::list(self.known.iter().copied());
            let message = match self.reporter.is_top_key(key.text) {
                true if !self.bytes.is_empty() => msg!("key-too-low", key = key.text),
                _ => msg!("unknown-key", key = Message::excerpt(key.text), known = known),
            };
            key.fail("unknown-key", message);
        }
    }
}

pub struct TomlKey<'a> {
    reporter: &'a dyn Reporter,
    pub text: &'a str,
    bytes: Range<usize>,
}

impl TomlKey<'_> {
    pub fn fail(&self, code: &'static str, message: Message) {
        let span = Span::of(self.reporter.text(), self.bytes.clone());
        self.reporter.report(Diagnostic::error(code, message).at(span));
    }
}

#[derive(Clone, Copy)]
pub struct TomlValue<'a> {
    reporter: &'a dyn Reporter,
    value: &'a Spanned<DeValue<'a>>,
}

impl<'a> TomlValue<'a> {
    pub fn span(self) -> Span {
        Span::of(self.reporter.text(), self.value.span())
    }

    pub fn fail(self, code: &'static str, message: Message) {
        self.reporter.report(Diagnostic::error(code, message).at(self.span()));
    }

    pub fn warn(self, code: &'static str, message: Message) {
        self.reporter.report(Diagnostic::warning(code, message).at(self.span()));
    }

    /// Reports what was `wanted` if there is no value.
    pub fn expect<T>(self, value: Option<T>, wanted: impl FnOnce() -> Message) -> Option<T> {
        value.or_else(|| {
            self.fail("bad-value", wanted());
            None
        })
    }

    /// The value as the file spells it.
    pub fn source(self) -> &'a str {
        &self.reporter.text()[self.value.span()]
    }

    pub fn as_str(self) -> Option<&'a str> {
        self.value.get_ref().as_str()
    }

    pub fn text(self) -> Option<&'a str> {
        self.expect(self.as_str(), || msg!("wants-text"))
    }

    pub fn number(self, range: RangeInclusive<u32>) -> Option<u32> {
        let integer = self.value.get_ref().as_integer();
        let number =
            integer.and_then(|integer| u32::from_str_radix(integer.as_str(), integer.radix()).ok());
        self.expect(number.filter(|number| range.contains(number)), || {
            msg!("wants-number", min = *range.start(), max = *range.end())
        })
    }

    pub fn flag(self) -> Option<bool> {
        self.expect(self.value.get_ref().as_bool(), || msg!("wants-flag"))
    }

    /// One line of text.
    pub fn line(self) -> Option<String> {
        let fits = |text: &&str| text.chars().count() <= MAX_LINE && !text.contains('\n');
        let line = self.as_str().filter(fits).map(str::to_owned);
        self.expect(line, || msg!("wants-line", most = MAX_LINE))
    }

    /// One of `choices`, by its name in any letter case.
    pub fn word<T: Copy>(self, choices: &[(T, &str)]) -> Option<T> {
        let text = self.as_str().unwrap_or_default();
        let choice = choices.iter().find(|(_, name)| name.eq_ignore_ascii_case(text));
        self.expect(choice.map(|&(choice, _)| choice), || {
            msg!("wants-word", known = Message::list(choices.iter().map(|&(_, name)| name)))
        })
    }

    pub fn table(self) -> Option<TomlTable<'a>> {
        let entries = self.expect(self.value.get_ref().as_table(), || msg!("wants-object"))?;
        Some(TomlTable {
            reporter: self.reporter,
            entries,
            bytes: self.value.span(),
            known: Vec::new(),
        })
    }

    /// A table with a text for each language.
    pub fn bilingual(self) -> Option<TomlTable<'a>> {
        self.expect(self.value.get_ref().as_table(), || msg!("wants-wording"))?;
        self.table()
    }

    /// A list that is not empty.
    pub fn list(self) -> Option<Vec<Self>> {
        let items = self.value.get_ref().as_array().filter(|items| !items.is_empty());
        let items = self.expect(items, || msg!("wants-items"))?;
        Some(items.iter().map(|value| Self { value, ..self }).collect())
    }
}
